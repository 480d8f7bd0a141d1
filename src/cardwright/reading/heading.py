"""Takes a header apart: "Lap (s, lowest wins)" is a label, a unit and a direction."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from cardwright.deck import Wins
from cardwright.reading.text import capitalised, header_words, unaccented
from cardwright.reading.values.units import (
    header_scale,
    is_currency,
    known_unit,
    second_of_two_units,
    split_scale,
)
from cardwright.reading.vocabulary import direction, mentions

NOT_SHOWN = "not shown"

_WIDE_BRACKETS = str.maketrans("（）［］", "()[]")
_BRACKETS = re.compile(r" ?(?:\(([^()]*)\)|\[([^\[\]]*)\])")
_FOOTNOTE = re.compile(r"(?<=\S)\[(?:[a-f]|\d{1,3}|note \d+)\]")
_SCALED_UNIT = re.compile(r"(.+?),? (?:in|en|em) (.{2,20})")
_TRAILING_UNIT = re.compile(
    r"(.+?)(,? (?:in|en|em) |, | / |[ _]|(?<=[a-z])(?=K[gm]$|Cm$|Kmh$|Mph$))([^\s_]+)"
)
_OTHER_UNITS = re.compile(r"10\^?\d+ ?kg|points|stars|people|calories")
_STATED_UNIT = re.compile(r"(.+?)(?:, ([^\W\d_]{1,3})| ?(/(?:5|10|20|100)))")
_SYMBOL = re.compile(r"[^\W\d_]{1,3}|[a-z]{1,2}[A-Z][a-zA-Z]{0,2}")
_QUALIFIER = re.compile(r"max|min|avg|est|all|old|new|top|low|net|raw|men|air|sea|us|uk|eu|ca", re.IGNORECASE)
_SCORE = re.compile(r"(?:[01] ?(?:-|–|to) ?|/ ?|out of )(5|10|20|100)")
# As a header's last word these are more often plain words: "Rainy days", "Vitamin C", "Base HP".
_ALSO_WORDS = re.compile(
    r"[a-z]|in|min|st|an|go|ko|ae|ua|ly|ch|hp|ps|gr|bar|[a-z]{4,}|ano|dia|day|tag|ton|mes|yr"
)


@dataclass(frozen=True, slots=True)
class Heading:
    label: str
    key: str = ""
    unit: str = ""
    wins: Wins | None = None
    words: tuple[str, ...] = ()
    hidden: bool = False


@lru_cache(maxsize=2000)
def read_heading(header: str) -> Heading:
    heading, label = Heading(""), _FOOTNOTE.sub("", header[:300].translate(_WIDE_BRACKETS))
    for found in _BRACKETS.finditer(label):
        read: Heading | None = heading
        inside = found[1] or found[2] or ""
        for part in re.split("; " if "<" in inside or "=" in inside else "[;,] ", inside):
            read = read and _with_remark(read, part.strip())
        if read:
            heading, label = read, label.replace(found[0], "", 1)
    if label.endswith(("↑", "↓", "▲", "▼")):
        heading, label = replace(heading, wins=direction(label[-1])), label[:-1]
    label = re.sub(r"_+(km|m|u)_(h|s|min)$", r"_\1/\2", label.strip(" :*_")) or header
    if not heading.unit:
        label, unit = _trailing_unit(label)
        heading = replace(heading, unit=unit)
    return replace(heading, label=_readable(label), key=heading.key or header_words(label).replace(" ", "_"))


def looks_like_unit(text: str) -> bool:
    if known_unit(text) or is_currency(text) or re.search(r"[/%°²³$€£]|^h*:?m+:?s*$", text):
        return len(text) <= 20
    if header_scale(text)[0] and len(text) > 1:
        return len(text) <= 24
    parts = text.split()
    measured = any(len(part) > 1 and (known_unit(part) or split_scale(part)[1]) for part in parts)
    return (measured and len(parts) <= 3) or _OTHER_UNITS.fullmatch(text) is not None


def _with_remark(heading: Heading, remark: str) -> Heading | None:
    """None if the remark is part of the label, as in "Attack (melee)"."""
    name, equals, value = remark.partition("=")
    if equals and name in ("key", "unit"):
        return replace(heading, key=value) if name == "key" else replace(heading, unit=value)
    if remark == NOT_SHOWN:
        return replace(heading, hidden=True)
    if " < " in remark:
        return replace(heading, words=tuple(remark.split(" < ")))
    if (wins := direction(remark)) and (len(remark) == 1 or mentions(remark, "better")):
        return replace(heading, wins=wins)
    if score := _SCORE.fullmatch(remark):
        return replace(heading, unit=f"/{score[1]}")
    unit = re.sub(r"^(?:in|en|em) (?=\S)", "", remark)
    unit = second_of_two_units(unit) or unit
    symbol = _SYMBOL.fullmatch(unit) and not _QUALIFIER.fullmatch(unit)
    return (
        replace(heading, unit=_raised(unit))
        if (symbol or looks_like_unit(unit)) and not heading.unit
        else None
    )


def _trailing_unit(label: str) -> tuple[str, str]:
    stated = _STATED_UNIT.fullmatch(label)
    if stated and not _QUALIFIER.fullmatch(stated[2] or ""):
        return stated[1], stated[2] or stated[3]
    if (scaled := _SCALED_UNIT.fullmatch(label)) and header_scale(scaled[2])[0]:
        return scaled[1], scaled[2]
    found = _TRAILING_UNIT.fullmatch(label)
    unit = found and known_unit(found[3])
    if (
        not found
        or not unit
        or re.search(r"(?:\b|_)(?:per|pro|por|par|of|de|to)$|\d$", found[1], re.IGNORECASE)
    ):
        return label, ""
    spelt_out = len(found[2]) > 1 or (
        found[2] == "_" and found[3] in ("m", "g", "s", "t", "hp", "years", "days")
    )
    if not spelt_out and _ALSO_WORDS.fullmatch(unaccented(found[3])):
        return label, ""
    return found[1], _raised(found[3]) if len(found[2]) > 1 else unit.symbol


def _raised(unit: str) -> str:
    return re.sub(r"(?<=[ms])\^?([23])\b", lambda power: "²" if power[1] == "2" else "³", unit)


def _readable(label: str) -> str:
    """A programmer's "top_speed", "top.speed" or "topSpeed" as "Top speed"."""
    if re.fullmatch(r"[a-z]{2,}(?:[A-Z][a-z]+)+", label):
        label = header_words(label)
    label = " ".join(re.sub(r"_|(?<=[a-z]{3})\.(?=[a-z]{3})(?!com|org|net)", " ", label).split()) or label
    return capitalised(label) if label.split(" ")[0].islower() else label
