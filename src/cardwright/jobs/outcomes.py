"""What each kind of job has found or made. These are stored, so a new field needs a default."""

from msgspec import Struct, field

from cardwright.actions.report.verdict import Fact, Verdict
from cardwright.messages import FixView, Severity, Text
from cardwright.sources.questions import SourceQuestion


class CardFinding(Struct, frozen=True):
    message: Text
    severity: Severity
    row: str | None
    place: str
    """The card's name and the column's label."""
    code: str = "unspecified"
    fix: FixView | None = None


class CheckOutcome(Struct, frozen=True):
    findings: list[CardFinding]


class PrintOutcome(Struct, frozen=True):
    cards: int
    extras: dict[str, int]
    left_out: tuple[str, ...]
    size: Text
    paper: str | None
    pages: int
    instruction: Text
    checked: list[Text]
    findings: list[CardFinding]


class ExportOutcome(Struct, frozen=True):
    cards: int
    instruction: Text
    findings: list[CardFinding]


class FigureView(Struct, frozen=True):
    value: Text
    interval: Text


class StoredCell(Struct, frozen=True):
    """A figure or, with no interval, words. msgspec cannot read a union that has Text in it."""

    value: Text
    interval: Text | None = None


class StoredFigureTable(Struct, frozen=True):
    title: Text
    headers: list[Text]
    rows: list[list[StoredCell | str]]
    note: Text
    meanings: tuple[Text, ...] = ()


HouseRules = dict[str, str | int | bool | None]


class BalanceFinding(Struct, frozen=True):
    severity: str
    text: Text
    fix: Text = field(name="mend")
    kind: str = ""
    story: tuple[Text, ...] = ()
    """Of its example game, move by move."""
    rules: HouseRules | None = None
    """Those that its fix advises."""


class HeadlineView(Struct, frozen=True):
    label: Text
    figure: FigureView
    meaning: Text


class StoredVariants(Struct, frozen=True):
    table: StoredFigureTable
    rules: list[HouseRules]
    """Those of each row."""


class BalanceSummary(Struct, frozen=True, kw_only=True):
    game: str
    subtitle: Text
    games: int
    findings: list[BalanceFinding]
    headlines: list[HeadlineView]
    verdict: Verdict | None = None
    method: Text | None = None
    """Where the headlines come from."""


class BalanceOutcome(BalanceSummary, frozen=True):
    variants: list[StoredVariants]


class RebalanceOutcome(Struct, frozen=True):
    """Of pick and tune."""

    changes: StoredFigureTable
    figures: StoredFigureTable
    unmet: list[Text]
    notes: list[Text]
    facts: tuple[Fact, ...] = ()
    """How the new deck plays."""


class FetchOutcome(Struct, frozen=True):
    """Of fetch and refresh."""

    questions: list[SourceQuestion]
    """With any, nothing has been fetched: send the order again, with the answers in its `source`."""
    notes: list[Text]


Outcome = FetchOutcome | CheckOutcome | PrintOutcome | ExportOutcome | BalanceOutcome | RebalanceOutcome
