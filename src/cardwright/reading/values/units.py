"""The units that convert into one another, and words such as "million"."""

import re
from functools import lru_cache
from typing import NamedTuple

from cardwright.reading.text import unaccented


class Unit(NamedTuple):
    symbol: str
    measures: str
    size: float
    zero: float = 0


_DAY = 86_400
_UNITS = {
    Unit("nm", "length", 1e-9): "nanometre nanometer",
    Unit("µm", "length", 1e-6): "micrometre micrometer micron",
    Unit("mm", "length", 0.001): "millimetre millimeter",
    Unit("cm", "length", 0.01): "centimetre centimeter centimetro zentimeter",
    Unit("m", "length", 1): "metre meter metro",
    Unit("km", "length", 1000): "kilometre kilometer kilometro quilometro",
    Unit("in", "length", 0.0254): 'inch inches zoll "',
    Unit("ft", "length", 0.3048): "foot feet '",
    Unit("yd", "length", 0.9144): "yard",
    Unit("mi", "length", 1609.344): "mile",
    Unit("AU", "length", 149_597_870_700): "ae ua",
    Unit("ly", "length", 9.4607304725808e15): "lightyear light-year lj lichtjahre",
    Unit("mg", "mass", 1e-6): "milligram",
    Unit("g", "mass", 0.001): "gram gramme gramm grama gramo gr",
    Unit("kg", "mass", 1): "kilo kilogram kilogramme kilogramm kilogramo quilo",
    Unit("t", "mass", 1000): "tonne ton tonnen tonelada",
    Unit("oz", "mass", 0.028349523125): "ounce",
    Unit("lb", "mass", 0.45359237): "pound",
    Unit("st", "mass", 6.35029318): "stone",
    Unit("ms", "time", 0.001): "millisecond",
    Unit("s", "time", 1): "sec second seconde sek sekunde sekunden seg segundo",
    Unit("min", "time", 60): "minute minuten minuto",
    Unit("h", "time", 3600): "hr hour std stunde stunden hora heure",
    Unit("days", "time", _DAY): "d day tag tage dia jour",
    Unit("weeks", "time", 7 * _DAY): "wk week woche wochen semana semaine",
    Unit("months", "time", 365.25 / 12 * _DAY): "month monat monate mes meses mois",
    Unit("years", "time", 365.25 * _DAY): "y yr year jahr jahre jahren ano an",
    Unit("km/h", "speed", 1 / 3.6): "kph kmh kmph km/hr",
    Unit("mph", "speed", 0.44704): "mi/h",
    Unit("m/s", "speed", 1): "",
    Unit("km/s", "speed", 1000): "",
    Unit("knots", "speed", 1852 / 3600): "knot knoten kt nudo noeud",
    Unit("m²", "area", 1): "sqm qm",
    Unit("ha", "area", 1e4): "hectare hektar",
    Unit("km²", "area", 1e6): "sqkm qkm",
    Unit("ft²", "area", 0.09290304): "sqft",
    Unit("mi²", "area", 2589988.110336): "sqmi",
    Unit("acres", "area", 4046.8564224): "acre",
    Unit("ml", "volume", 0.001): "millilitre",
    Unit("cl", "volume", 0.01): "",
    Unit("cm³", "volume", 0.001): "cc ccm",
    Unit("l", "volume", 1): "litre liter litro",
    Unit("m³", "volume", 1000): "",
    Unit("W", "power", 1): "watt",
    Unit("mW", "power", 1e-3): "milliwatt",
    Unit("kW", "power", 1e3): "kilowatt",
    Unit("MW", "power", 1e6): "megawatt",
    Unit("hp", "power", 745.69987158): "bhp",
    Unit("PS", "power", 735.49875): "cv ch",
    Unit("N", "force", 1): "newton",
    Unit("kN", "force", 1e3): "",
    Unit("Nm", "torque", 1): "",
    Unit("bytes", "data", 1): "byte",
    Unit("kB", "data", 1e3): "ko",
    Unit("MB", "data", 1e6): "",
    Unit("GB", "data", 1e9): "go",
    Unit("TB", "data", 1e12): "",
    Unit("KiB", "data", 2**10): "",
    Unit("MiB", "data", 2**20): "",
    Unit("GiB", "data", 2**30): "",
    Unit("Hz", "frequency", 1): "",
    Unit("kHz", "frequency", 1e3): "",
    Unit("MHz", "frequency", 1e6): "",
    Unit("GHz", "frequency", 1e9): "",
    Unit("kJ", "energy", 1): "",
    Unit("kcal", "energy", 4.184): "",
    Unit("°C", "temperature", 1, 273.15): "c oc celsius",
    Unit("°F", "temperature", 5 / 9, 459.67): "f fahrenheit",
    Unit("K", "temperature", 1): "kelvin",
    Unit("%", "share", 1): "percent pct prozent",
    Unit("$", "dollars", 1): "usd us$ dollar",
    Unit("€", "euros", 1): "eur euro",
    Unit("£", "pounds", 1): "gbp",
    Unit("°", "angle", 1): "deg degree grad",
    Unit("rpm", "turns", 1): "u/min",
    Unit("bar", "pressure", 1): "",
}
_BY_NAME = {
    name: unit for unit, others in _UNITS.items() for name in [unaccented(unit.symbol), *others.split()]
}
# Only its capitals tell a milliwatt from a megawatt, or a knot from a kilonewton.
_BY_SYMBOL = {unit.symbol: unit for unit in _UNITS} | {"kn": _BY_NAME["knots"]}
_POWERS = {
    3: "k thousand thousands grand tsd tausend mil mille milhares milliers",
    5: "lakh lakhs",
    6: "m mn mln million millions millionen mio mill millon millones milhao milhoes",
    7: "crore crores",
    9: "b bn bi bil billion billions mrd md mds milliard milliards milliarde milliarden bilhao bilhoes",
    12: "tn tri trillion trillions billionen bio billon billones trilhao trilhoes",
}
_SCALES = {word: power for power, names in _POWERS.items() for word in names.split()}
_SCALED = re.compile(r"([^\W\d_]+)\.?(?: (?:(?:of|de) )?|$|(?=[$€£¥]))(.*)")
CURRENCY = r"(?:[A-Z]{1,2} ?)?\$|[€£¥₹₩₽₺₪฿]|(?:USD|EUR|GBP|CHF|BRL|JPY|CAD|AUD|INR|MXN|SEK|PLN)"


@lru_cache(maxsize=2000)
def known_unit(text: str) -> Unit | None:
    if text in _BY_SYMBOL:
        return _BY_SYMBOL[text]
    name = unaccented(text).replace(" ", "").replace("^", "").replace(".", "")
    return _BY_NAME.get(name) or (_BY_NAME.get(name[:-1]) if len(name) > 2 and name[-1] == "s" else None)


@lru_cache(maxsize=2000)
def unit_identity(text: str) -> str:
    """The same for every spelling of a unit, known or not."""
    unit = known_unit(text)
    return unit.symbol if unit else unaccented(text).rstrip(".").removesuffix("s")


def second_of_two_units(text: str) -> str:
    """ "PS" from "kW/PS", which gives one figure in two ways. Empty for "km/h"."""
    first, _, second = text.partition("/")
    one, other = known_unit(first), known_unit(second)
    return second if one and other and one.measures == other.measures == "power" else ""


def is_currency(unit: str) -> bool:
    return re.fullmatch(CURRENCY, unit) is not None


def split_scale(text: str) -> tuple[str, int, str]:
    """ "million km" is ("million", 6, "km"). A text with no such word is ("", 0, text)."""
    found = _SCALED.fullmatch(text)
    power = _SCALES.get(unaccented(found[1]), 0) if found else 0
    if not found or not power:
        return "", 0, text
    if power == 3 and len(found[1]) > 2 and (larger := split_scale(found[2]))[1] >= 6 and len(larger[0]) > 2:
        # Spanish counts in "mil millones".
        return f"{found[1]} {larger[0]}", power + larger[1], larger[2]
    return found[1], power, found[2]


def header_scale(unit: str) -> tuple[int, str]:
    """The power of ten that a header counts in, and of what: "$bn" is (9, "$"), and "m" (0, "m")."""
    if known_unit(unit):
        return 0, unit
    if money := re.fullmatch(f"({CURRENCY}) ?(.+)", unit):
        _, power, rest = split_scale(money[2])
        return (power, money[1]) if power and not rest else (0, unit)
    if thousands := re.fullmatch(r"(?:x ?)?(?:1[.,]?|')?000s?(?: (.+))?", unit):
        return 3, thousands[1] or ""
    _, power, rest = split_scale(unit)
    return power, rest


def convert(value: float, source: str, target: str) -> float | None:
    """None where the two do not measure the same thing."""
    if unit_identity(source) == unit_identity(target):
        return value
    old, new = known_unit(source), known_unit(target)
    if old is None or new is None or old.measures != new.measures:
        return None
    return round((value + old.zero) * old.size / new.size - new.zero, 10 if old.zero or new.zero else 30)
