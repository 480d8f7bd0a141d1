"""What may be chosen when printing or exporting, as plain data that a command or a form can fill in."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NoReturn, get_args

from cardwright.errors import CardwrightError, suggestion
from cardwright.messages import Fix, Problem, Text, shortened, tr

Target = Literal["home", "press", "drivethru", "proof", "box", "labels"]
Backs = Literal["long-edge", "short-edge", "fold", "none"]
ExportKind = Literal["png", "mpc", "gamecrafter", "tts", "vtt"]

MOST_OFFSET = 10.0


@dataclass(frozen=True, slots=True, kw_only=True)
class CardChoices:
    """Which cards, and how they look. Empty text leaves it to the deck."""

    size: str = ""
    theme: str = ""
    only: tuple[str, ...] = ()
    """Ids, names, codes or sets."""
    rules: bool | None = None
    """None, here and in the next two, adds them only where a home sheet has places to spare."""
    credits: bool | None = None
    blanks: int | None = None

    def __post_init__(self) -> None:
        if self.blanks is not None and not 0 <= self.blanks <= 200:
            _refuse(
                "blanks",
                tr("The number of blank cards must be from 0 to 200, not {value}.", value=self.blanks),
            )


@dataclass(frozen=True, slots=True, kw_only=True)
class PrintChoices(CardChoices):
    target: Target = "home"
    paper: str = ""
    """Empty goes by `locale`."""
    backs: Backs = "long-edge"
    bleed: float | None = None
    """In millimetres, as are the next two. None is no bleed at home, and a shop's own."""
    offset: tuple[float, float] = (0, 0)
    """How far to move the backs, right and down."""
    thickness: float = 0.32
    """Of one card, for sizing a box."""
    profile: Path | None = None
    """A shop's own CMYK profile. It is a path on this machine, so a server must not take it from a form."""
    locale: str | None = None
    """Of whoever will print it, such as "en-US". None is this computer's."""
    complete: bool = False
    """Add the rules and any credits even if they need another sheet, for someone who is given no choices."""
    calibrated: bool = False
    """Take the offset that this computer remembers for its own printer, if it has one."""

    def __post_init__(self) -> None:
        CardChoices.__post_init__(self)
        _check_among("target", self.target, Target)
        _check_among("backs", self.backs, Backs)
        if self.bleed is not None and not 0 <= self.bleed <= 6:
            _refuse("bleed", tr("Bleed must be from 0 to 6 mm, not {value:.12g}.", value=self.bleed))
        if not 0.05 <= self.thickness <= 2:
            message = tr(
                "A card's thickness must be from 0.05 to 2 mm, not {value:.12g}.", value=self.thickness
            )
            _refuse("thickness", message)
        for shift in self.offset:
            if not abs(shift) <= MOST_OFFSET:
                message = tr(
                    "The offset must be from -{most:g} to {most:g} mm, not {value:.12g}.",
                    most=MOST_OFFSET,
                    value=shift,
                )
                _refuse("offset", message)


@dataclass(frozen=True, slots=True, kw_only=True)
class ExportChoices(CardChoices):
    to: ExportKind = "png"
    hosted_at: str = ""
    """For Tabletop Simulator, in which other players see only pictures that are on the web."""

    def __post_init__(self) -> None:
        CardChoices.__post_init__(self)
        _check_among("to", self.to, ExportKind)
        if self.hosted_at and not self.hosted_at.startswith(("https://", "http://")):
            message = tr('"{address}" is not a web address.', address=shortened(self.hosted_at, 100))
            fix = Fix(tr("Begin it with https://."), setting=("job", "hosted_at"))
            raise CardwrightError(Problem("not-a-web-address", message, fix))


def _check_among(field: str, value: str, choices: object) -> None:
    if value not in get_args(choices):
        message = tr('There is no choice "{name}".', name=value)
        fix = suggestion(value, get_args(choices), setting=("job", field))
        raise CardwrightError(Problem("unknown-print-choice", message, fix))


def _refuse(field: str, message: Text) -> NoReturn:
    raise CardwrightError(Problem("print-choice-out-of-range", message, Fix(setting=("job", field))))
