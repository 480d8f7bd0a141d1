"""Takes one cell apart: "~£1.2m*" is the numeral "1.2", the currency "£" and the tail "m"."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

from cardwright.reading.text import unaccented
from cardwright.reading.values.marks import ambiguous, number, well_formed
from cardwright.reading.values.units import CURRENCY, known_unit, split_scale, unit_identity
from cardwright.reading.vocabulary import words

LONGEST = 80
"""A longer cell is neither a number nor a date."""
SCORES = (5, 10, 20, 50, 100)
"""What a rating such as 8/10 may be out of."""


class Quantity(NamedTuple):
    numeral: str
    """With its marks, which only the whole column can settle."""
    factor: float = 1
    """The sign, an exponent or a divisor."""
    tail: str = ""
    """A unit, a word such as "million", or both."""
    currency: str = ""
    form: Literal["number", "feet", "clock", "fraction", "era"] = "number"
    denominator: int = 0
    has_hours: bool = False
    """False for a clock time such as 1:30, which only its header can show to be in hours."""


_SIGNS = str.maketrans(
    dict.fromkeys("−–—‒‑‐", "-")
    | dict.fromkeys("’‘′´`", "'")
    | dict.fromkeys("”“″", '"')
    | {"⁄": "/", "º": "°"}
)
_DIGIT = re.compile(r"\d")
_UNRAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_ROUGHLY = re.compile(
    r"^(?:[~≈<>≤≥±#]=?|(?:up to|about|around|approx(?:imately)?|circa|ca|c|est|over|under|max|min"
    r"|nearly|almost|roughly|at least|(?:more|less) than|from|bis(?: zu)?|etwa|rund|über|unter|um"
    r"|mehr als|at[eé]|hasta|cerca de|aprox|m[aá]s de|mais de|menos de|de"
    r"|jusqu'[aà]|environ|env|vers|plus de|moins de)\b\.?) ?",
    re.IGNORECASE,
)
_FOOTNOTE = re.compile(r"(?:[*†‡§+?]|\[[^\[\]]*\]|(?<=\S) ?\([^()]*\)|(?<=\d)[¹²³⁴⁵⁶⁷⁸⁹]| )+$")
_ADJECTIVE = re.compile(r"(?<=\D) (?:long|tall|high|wide|deep|old|lang|hoch|breit|tief|alt|schwer)$")
_PLACING = re.compile(
    r"=?(\d{1,4})(?:(?:(?<=1)(?<!11)st|(?<=2)nd|(?<=3)rd|th|er|ème|\.?ª|\.º)=?(?: place)?|=|º lugar)"
)
_NUMERAL = r"\d(?:[\d.,]|[ '](?=\d{3}(?!\d)))*|[.,]\d+"
_TAIL = (
    r"(?:[^\W\d]|[%‰°$€£¥₹'\"]|/(?!\d))"
    r"(?:[^\W\d]|[%°/$€£¥.·^ -]|(?<=[/^])\d+|(?<=[a-zA-Z])[23](?!\d)){0,24}"
)
_AMOUNT = re.compile(
    rf"(?P<sign>[-+])? ?(?:(?P<currency>{CURRENCY}) ?(?P<late>-)?)?(?P<numeral>{_NUMERAL})"
    rf"(?:(?:[eE]| ?[x×*·] ?10\^)(?P<power>[-+]?\d{{1,3}}))?(?P<last>-$)?\+? ?(?P<tail>{_TAIL})?"
)
_ONE_NUMERAL = re.compile(
    r"([-$€£~]{0,2})([0-9](?:[0-9.,]*[0-9])?)([^\d⁰¹²³⁴-⁹]{0,16}|[^\d⁰¹²³⁴-⁹]{1,8}[²³])"
)
_DIGITS_AND_SIGNS = re.compile(r"[0-9][0-9:'\" /-]*[0-9'\"]")
"""Clock times, feet and inches, ranges and fractions, with nothing around them to take off."""
_TELLING_NUMERALS = ("1", "2", "3", "1990", "7.5")
"""A tail may mean something else after these: 1st, 2nd, 3rd and the 1990s."""
_RANGE = re.compile(
    r"(.*?\d[^\d\s-]{0,6}(?: [^\d\s-]{1,8})??)"
    r"(?: ?(?:-|~|\.\.\.?) ?| (?:to|or|bis|oder|a|à|até|o|ou) )(.+)"
)
_BETWEEN = re.compile(r"^(?:between|zwischen|entre) (.+) (?:and|und|et|e|y) ", re.IGNORECASE)
_FEET = re.compile(
    r"(\d{1,4}) ?(?:'|ft\.?|feet|foot)[ ,-]*(\d{1,2}(?:[.,]\d+)?) ?(?:\"|''|in\.?|ins|inch(?:es)?)?",
    re.IGNORECASE,
)
_CLOCK = re.compile(r"(-)?(?:(\d{1,5}):)?(\d{1,4}):([0-5]\d(?:[.,]\d+)?)(?: ?(h|hrs?|min|mins|s))?")
_FRACTION = re.compile(
    r"(?:(\d+) )?(\d+(?:[.,]\d+)?) ?(?:/| out of | of | von | sur ) ?([1-9]\d{0,3})( \D+)?"
)
_PART = re.compile(r"(\d+(?:[.,]\d+)?) ?([^\W\d]+)\.?,? ?(?:(?:and|und|et|e|y) )?")
_SPLIT_UNIT = re.compile(r"(\d+) ?(?:([hm]) ?(?=\d\d)|(st)(?:one)? ?)(\d\d?)")
_SMALLER = {"h": "min", "m": "cm", "st": "lb"}
_BEFORE_ERA = re.compile(r"bce?|ac|vchr|avjc")
_IN_ERA = re.compile(r"ad|ce|dc|nchr|apjc")


def is_blank(cell: str) -> bool:
    """Whether the cell says that there is no value."""
    if cell[:1].isdecimal() or len(cell) > 24:
        return False
    text = unaccented(cell).strip("-–—_?.*†… ")
    return not text or text in words("blank")


def is_bare_number(cell: str) -> bool:
    parsed = quantity(cell)
    return parsed is not None and parsed.form == "number" and not parsed.tail and not parsed.currency


def placing_in(cell: str) -> str:
    """The digits of "1st", or of a shared "3=". Empty for "12st", which is a weight."""
    if not _PLACING.match(cell):
        return ""
    found = _PLACING.fullmatch(_FOOTNOTE.sub("", cell[:LONGEST]))
    return found[1] if found else ""


def quantity(cell: str) -> Quantity | None:
    if len(cell) > LONGEST:
        return None
    return Quantity(cell) if cell.isdecimal() else _scan(cell)


@lru_cache(maxsize=50_000)
def _scan(cell: str) -> Quantity | None:
    plain = _ONE_NUMERAL.fullmatch(cell)
    if plain and (around := _around_any_numeral(plain[1], plain[3])) and well_formed(plain[2]):
        return Quantity(plain[2], *around)
    if _DIGITS_AND_SIGNS.fullmatch(cell):
        return _single(cell) or _upper_end(cell)
    return parse_quantity(cell)


@lru_cache(maxsize=2000)
def _around_any_numeral(before: str, after: str) -> tuple[float, str, str] | None:
    """The factor, tail and currency that these give whatever the number, so that "kg" is parsed only once."""
    meanings = set()
    for numeral in _TELLING_NUMERALS:
        parsed = parse_quantity(f"{before}{numeral}{after}")
        if parsed is None or (parsed.numeral, parsed.form) != (numeral, "number"):
            return None
        meanings.add((parsed.factor, parsed.tail, parsed.currency))
    return meanings.pop() if len(meanings) == 1 else None


def parse_quantity(cell: str) -> Quantity | None:
    """As `quantity`, with no short cuts."""
    if stars := re.fullmatch("([★⭐]*)(½?)☆*", cell.replace("\ufe0f", "")):
        return _exactly(len(stars[1]) + len(stars[2]) / 2) if cell else None
    if placing := placing_in(cell):
        return Quantity(placing)
    if cell.isascii() and not _DIGIT.search(cell):
        return None
    text = _bare(cell)
    if not _DIGIT.search(text):
        return None
    if owed := re.fullmatch(r"\((.+)\)", text):
        amount = _amount(owed[1])
        return amount and amount._replace(factor=-amount.factor)
    return _single(text) or _upper_end(text)


def _bare(cell: str) -> str:
    text = re.sub(r"(?<=\d)[.,]-(?= |$)|(?:(?<=^1[5-9]\d0)|(?<=^20\d0))'?s$", "", cell.translate(_SIGNS))
    text = re.sub(r"^A\.?D\.? ?(\d+)$", r"\1 AD", text)
    text = re.sub(r"^(\d+) ?€ ?(\d\d)$", r"\1,\2 €", _BETWEEN.sub(r"\1 to ", _ADJECTIVE.sub("", text)))
    text = re.sub(r"^(\d+) ?h ?(\d\d)'(\d\d)(?:\"|'')?$", r"\1:\2:\3", text)
    if text.isascii():
        return _ROUGHLY.sub("", _FOOTNOTE.sub("", text))
    text = re.sub("(?<=10)[⁻⁰¹²³⁴-⁹]+(?= |$)", _exponent, text)
    text = re.sub("(?<=\\d)(?=[¼-¾⅐-⅞])", " ", _FOOTNOTE.sub("", text))
    text = "".join(char if char in "²³" else unicodedata.normalize("NFKC", char) for char in text)
    return _ROUGHLY.sub("", text.translate(_SIGNS))


def _exponent(raised: re.Match[str]) -> str:
    multiplied = re.search(r"[x×*·] ?10$", raised.string[: raised.start()])
    return "^" + raised[0].translate(_UNRAISED) if multiplied else raised[0]


def _single(text: str) -> Quantity | None:
    if text.isdecimal():
        return Quantity(text)
    return _feet(text) or _clock(text) or _fraction(text) or _compound(text) or _amount(text)


def _upper_end(text: str) -> Quantity | None:
    ends = _RANGE.fullmatch(text)
    low, high = (_single(ends[1]), _single(ends[2])) if ends else (None, None)
    if low is None or high is None:
        return None
    falls = number(low.numeral, ".") * low.factor > number(high.numeral, ".") * high.factor
    comparable = low.tail in ("", high.tail) and not (ambiguous(low.numeral) or ambiguous(high.numeral))
    if high.tail and low.tail not in ("", high.tail) and not (_measured(low.tail) and _measured(high.tail)):
        # "2 cats or 1 dog" is no range, though "1 day to 3 days" is.
        return high if unit_identity(low.tail) == unit_identity(high.tail) else None
    if falls and comparable and high.form != "era":
        # "68-66 million years ago" is a range, but "3-1" is a score and "2019-20" a season.
        return low._replace(tail=high.tail) if high.tail else None
    return high._replace(currency=high.currency or low.currency, tail=high.tail or low.tail)


def _measured(tail: str) -> bool:
    return bool(known_unit(tail) or split_scale(tail)[1])


def _exactly(value: float, tail: str = "") -> Quantity:
    return Quantity("1", value, tail)


def _decimal(text: str) -> float:
    return float(text.replace(",", "."))


def _amount(text: str) -> Quantity | None:
    found = _AMOUNT.fullmatch(text)
    if found is None or not well_formed(found["numeral"]) or abs(int(found["power"] or 0)) > 200:
        return None
    negative = "-" in (found["sign"], found["late"], found["last"])
    factor = (-1 if negative else 1) * 10 ** int(found["power"] or 0)
    tail = (found["tail"] or "").strip()
    letters = re.sub(r"[ .-]", "", tail.lower())
    if _BEFORE_ERA.fullmatch(letters) or _IN_ERA.fullmatch(letters):
        return Quantity(found["numeral"], 1 if _IN_ERA.fullmatch(letters) else -1, form="era")
    return Quantity(found["numeral"], factor, tail, found["currency"] or "")


def _feet(text: str) -> Quantity | None:
    found = _FEET.fullmatch(text)
    if found is None or _decimal(found[2]) > 12:
        return None
    return Quantity("1", int(found[1]) * 12 + _decimal(found[2]), "in", form="feet")


def _clock(text: str) -> Quantity | None:
    found = _CLOCK.fullmatch(text)
    if found is None:
        return None
    sign, hours, minutes, seconds, unit = found.groups()
    total = (int(hours or 0) * 3600 + int(minutes) * 60 + _decimal(seconds)) * (-1 if sign else 1)
    if not hours and unit and unit.startswith("h"):
        return Quantity("1", total * 60, "s", form="clock", has_hours=True)
    return Quantity("1", total, "s", form="clock", has_hours=bool(hours))


def _fraction(text: str) -> Quantity | None:
    found = _FRACTION.fullmatch(text)
    if found is None:
        return None
    whole, upper, lower, tail = found.groups(default="")
    if int(lower) not in SCORES and not (0 < _decimal(upper) < int(lower) <= 16 and upper[0] != "0"):
        # "110/150" is two figures, and "03/04" a date.
        return None
    if whole or tail:
        return _exactly(int(whole or 0) + _decimal(upper) / int(lower), tail.strip())
    return Quantity("1", _decimal(upper), form="fraction", denominator=int(lower))


def _compound(text: str) -> Quantity | None:
    """Such as "1h 30m", "5 lb 3 oz", "11 stone 2" and "1m85"."""
    if split := _SPLIT_UNIT.fullmatch(text):
        larger = split[2] or split[3]
        text = f"{split[1]}{larger} {split[4]}{_SMALLER[larger]}"
    parts = _PART.findall(text)
    if len(parts) < 2 or _PART.sub("", text):
        return None
    timed = any((unit := known_unit(name)) and unit.measures == "time" for _, name in parts)
    units = [unit for _, name in parts if (unit := known_unit("min" if timed and name == "m" else name))]
    if len(set(units)) < len(parts) or len({unit.measures for unit in units}) > 1:
        return None
    total = sum(_decimal(amount) * unit.size for (amount, _), unit in zip(parts, units, strict=True))
    if timed and units[0].size <= 3600:
        return Quantity("1", total, "s", form="clock", has_hours=True)
    return _exactly(total / units[0].size, units[0].symbol)
