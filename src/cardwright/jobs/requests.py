"""What a job can be asked to do. The names are those of the command line's options."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import asdict

from cardwright.printing.choices import Backs, ExportChoices, ExportKind, PrintChoices, Target

_Word = Annotated[str, Meta(max_length=300)]
_Words = Annotated[tuple[_Word, ...], Meta(max_length=1_000)]
_Minutes = Annotated[int, Meta(ge=1, le=1440)]
_Seed = Annotated[int, Meta(ge=0, lt=2**31)]
_Limit = Annotated[float, Meta(ge=-1e15, le=1e15)]
_SourceValues = Annotated[
    dict[_Word, Annotated[str, Meta(max_length=200_000)] | int | bool | None], Meta(max_length=50)
]
"""The source's `kind`, and the fields of its form."""


def _kind(class_name: str) -> str:
    return class_name.removesuffix("Request").lower()


class JobRequest(Struct, frozen=True, tag=_kind, tag_field="kind", forbid_unknown_fields=True):
    @property
    def kind(self) -> str:
        return _kind(type(self).__name__)


class CheckRequest(JobRequest, frozen=True):
    pass


class BalanceRequest(JobRequest, frozen=True):
    game: _Word | None = None
    rules: dict[_Word, _Word | int | bool | None] = field(default_factory=dict)
    players: Annotated[int, Meta(ge=1, le=20)] | None = None
    games: Annotated[int, Meta(ge=20, le=20_000)] | None = None
    compare: Annotated[tuple[_Word, ...], Meta(max_length=30)] = ()
    minutes: _Minutes | None = None
    seed: _Seed = 1


class PickRequest(JobRequest, frozen=True):
    cards: int = 30
    stats: int = 6
    keep: _Words = ()
    keep_stats: _Words = ()
    without_stats: _Words = ()
    set_size: int | None = None
    seed: _Seed = 1
    minutes: _Minutes | None = None
    """How long a typical game of two should last."""
    prefer: _Word | None = None
    """A stat or an unused column of numbers, such as population, that marks the well-known cards."""


class TuneRequest(JobRequest, frozen=True):
    invented: dict[_Word, tuple[_Limit, _Limit] | None] = field(default_factory=dict)
    seed: _Seed = 1
    minutes: _Minutes | None = None
    """How long a typical game of two should last."""


class CardsRequest(JobRequest, frozen=True):
    size: _Word = ""
    theme: _Word = ""
    only: _Words = ()
    approved: bool = False
    """Only those that their members have approved as they now are."""
    rules: bool | None = None
    credits: bool | None = None
    blanks: int | None = None

    def _fields(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if name not in ("approved", "private")}


class PrintRequest(CardsRequest, frozen=True):
    target: Target = "home"
    paper: _Word = "a4"
    backs: Backs = "long-edge"
    bleed: float | None = None
    offset: tuple[float, float] = (0, 0)
    thickness: float = 0.32

    def choices(self) -> PrintChoices:
        return PrintChoices(**self._fields())


class ExportRequest(CardsRequest, frozen=True):
    to: ExportKind | Literal["xlsx", "csv", "zip"] = "png"
    hosted_at: _Word = ""
    private: bool = False
    """A zip keeps unused columns and left-out cards."""

    def choices(self) -> ExportChoices:
        return ExportChoices(**self._fields())


class WebRequest(JobRequest, frozen=True):
    """Its `token` and `contact` go to the job's process alone: they are neither stored nor shown."""

    token: _Word = ""
    contact: _Word = ""


class RefreshRequest(WebRequest, frozen=True):
    source: _SourceValues | None = None
    """In place of the deck's own."""
    force: bool = False


class FetchRequest(WebRequest, frozen=True):
    source: _SourceValues = field(default_factory=dict)
    title: Annotated[str, Meta(max_length=100)] = ""
    sets: Annotated[int, Meta(ge=2, le=1_000)] | None = None
    top: _Word = ""


AnyJobRequest = (
    CheckRequest | BalanceRequest | PickRequest | TuneRequest | PrintRequest | ExportRequest | RefreshRequest
)
"""Those for a deck that exists."""
Order = AnyJobRequest | FetchRequest
