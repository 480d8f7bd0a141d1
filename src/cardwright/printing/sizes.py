"""Sizes of cards and of paper, in millimetres."""

import locale
import os
import re
import sys
from dataclasses import dataclass, replace

from cardwright.errors import CardwrightError, suggestion
from cardwright.messages import Fix, Problem, SettingPath, Text, joined, shortened, tr

INCH = 25.4


@dataclass(frozen=True, slots=True)
class Size:
    name: str
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.name, self.height, self.width)

    def pixels_at(self, width: int) -> tuple[int, int]:
        return width, round(width * self.height / self.width)

    @property
    def text(self) -> Text:
        return tr("{width:g} x {height:g} mm", width=self.width, height=self.height)

    def __str__(self) -> str:
        return str(self.text)


def _by_name(*sizes: Size) -> dict[str, Size]:
    return {size.name.lower(): size for size in sizes}


CARD_SIZES = _by_name(
    Size("trump", 62, 100),
    Size("poker", 63.5, 88.9),
    Size("euro", 63, 88),
    Size("bridge", 57.15, 88.9),
    Size("tarot", 69.85, 120.65),
    Size("mini", 44.45, 63.5),
)
LANDSCAPE_SIZES = _by_name(
    *(Size(f"{name}-landscape", size.height, size.width) for name, size in CARD_SIZES.items())
)
PAPERS = _by_name(
    Size("A4", 210, 297),
    Size("Letter", 215.9, 279.4),
    Size("A3", 297, 420),
    Size("Legal", 215.9, 355.6),
    Size("Tabloid", 279.4, 431.8),
)

_SHORTEST_SIDE, _LONGEST_SIDE = 40, 200
_MILLIMETRES = re.compile(r"(\d+(?:[.,]\d+)?)\s*[x×]\s*(\d+(?:[.,]\d+)?)\s*(?:mm)?")
_LETTER_COUNTRIES = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


def usual_size(*, battle: bool) -> str:
    return "poker" if battle else "trump"


def card_size(name: str, setting: SettingPath = ("look", "size")) -> Size:
    """A name such as "poker" or "poker-landscape", or "60x90" in mm. `setting` is where it was chosen."""
    key = name.strip().lower()
    if key in CARD_SIZES:
        return CARD_SIZES[key]
    if landscape := LANDSCAPE_SIZES.get(key.replace(" ", "-")):
        return landscape
    measured = _MILLIMETRES.fullmatch(key)
    if not measured:
        fix = suggestion(name, CARD_SIZES, setting=setting)
        fix = replace(fix, advice=joined([fix.advice, tr('Or give millimetres, as "60x90".')]))
        message = tr('There is no card size "{name}".', name=shortened(name))
        raise CardwrightError(Problem("unknown-card-size", message, fix))
    width, height = (float(side.replace(",", ".")) for side in measured.groups())
    if min(width, height) < _SHORTEST_SIDE or max(width, height) > _LONGEST_SIDE:
        message = tr('A card cannot be "{size}".', size=shortened(name))
        advice = tr("Give sides of {least} to {most} millimetres.", least=_SHORTEST_SIDE, most=_LONGEST_SIDE)
        raise CardwrightError(Problem("card-size-out-of-range", message, Fix(advice, setting=setting)))
    return Size(f"{width:g}x{height:g}", width, height)


def paper_size(name: str, locale_tag: str | None = None) -> Size:
    """The named paper or, given no name, the one sold in that locale. None is this computer's."""
    key = name.strip().lower() or paper_for(_local_tag() if locale_tag is None else locale_tag)
    if key not in PAPERS:
        message = tr('There is no paper "{name}".', name=shortened(name))
        raise CardwrightError(
            Problem("unknown-paper", message, suggestion(name, PAPERS, setting=("job", "paper")))
        )
    return PAPERS[key]


def paper_for(tag: str) -> str:
    """The usual paper for a locale such as "en_US.UTF-8" or "fr-CA"."""
    parts = re.split(r"[-_]", re.split(r"[.@]", tag)[0].upper())
    return "letter" if _LETTER_COUNTRIES.intersection(parts[1:]) else "a4"


def _local_tag() -> str:
    for variable in ("LC_ALL", "LC_PAPER", "LANG"):
        if tag := os.environ.get(variable):
            return tag
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    return locale.getlocale()[0] or ""
