"""The settings as data. Each field is a key of deck.toml; what is left unset is guessed."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from cardwright.deck import Fit, Look, RuleValue, StatKind, Wins
from cardwright.messages import Problem
from cardwright.reading.values.dates import DateOrder
from cardwright.reading.values.marks import Mark

SETTINGS_FILE = "deck.toml"
FORMAT = 1

Role = Literal[
    "name", "id", "picture", "credit", "description", "tags", "code", "set", "place", "top", "copies",
    "stat", "ignore", "kind", "suit", "amount", "effect", "weak_to", "resists", "evolves_from", "rarity",
    "cost", "type", "rules", "flavour", "corner", "detail", "field",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class TableSettings:
    file: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    plain: bool = False
    """The header is the first row and every other row is a card: nothing about the shape is guessed."""
    value_lines: bool = False
    """A text file has one value on each line. This too is guessed, unless the settings are a record."""
    cards_in: Literal["rows", "columns"] | None = None
    header_row: int | None = None
    """0 where there is no header."""
    last_row: int | None = None
    decimal: Mark | None = None
    date_order: DateOrder | None = None


@dataclass(frozen=True, slots=True)
class StatSettings:
    column: str | None = None
    formula: str | None = None
    label: str | None = None
    unit: str | None = None
    """What the card shows. Figures are converted to it."""
    typed_in: str | None = None
    """What the table's bare numbers are in, where its header does not say or is wrong."""
    wins: Wins | None = None
    kind: StatKind | None = None
    words: tuple[str, ...] = ()
    decimals: int | None = None
    decimal: Mark | None = None
    date_order: DateOrder | None = None
    invented: tuple[float, float] | None = None
    cost: bool | None = None
    icon: str | None = None


@dataclass(frozen=True, slots=True)
class CardSettings:
    picture: str | None = None
    focus: tuple[float, float] | None = None
    zoom: float = 1.0
    fit: Fit = "auto"
    credit: str | None = None
    icon: str = ""


@dataclass(frozen=True, slots=True)
class Settings:
    format: int = FORMAT
    title: str | None = None
    description: str = ""
    language: str | None = None
    credits: tuple[str, ...] = ()
    link: str = ""
    game: str = ""
    own_rules: tuple[str, ...] = ()
    """In the makers' own words, for the rules cards and the lobby."""
    shown: tuple[str, ...] | None = None
    """The keys of the stats on the card's face, in order."""
    table: TableSettings = field(default_factory=TableSettings)
    columns: dict[str, Role] = field(default_factory=dict)
    """By header, or "#4" for the fourth."""
    stats: dict[str, StatSettings] = field(default_factory=dict)
    cards: dict[str, CardSettings] = field(default_factory=dict)
    sets: dict[str, str] = field(default_factory=dict)
    suits: dict[str, str] = field(default_factory=dict)
    look: Look = field(default_factory=Look)
    rules: dict[str, dict[str, RuleValue]] = field(default_factory=dict)
    source: dict[str, Any] = field(default_factory=dict)
    """Where the table was fetched from. Kept, and never looked into here."""
    field_labels: dict[str, str] = field(default_factory=dict)
    """What cards call a field, by its column as in `columns`."""
    icons: dict[str, str] = field(default_factory=dict)
    """The picture for each name, beside those in the icons folder."""
    rich_description: bool | None = None
    """Whether descriptions are rich text. Unset, they are, unless the settings are a record."""
    recorded: bool = False
    """Says `are_recorded` of a deck that has no stat to tell it by."""

    @property
    def are_recorded(self) -> bool:
        """Whether they record a reading of the table, as those of a draft and of `cardwright new` do.

        Release 0.1 left some roles in such settings unsaid. The guesses that came after it would give
        those decks other cards, so they are made only for a table with no record.
        """
        return (
            self.recorded or self.table.plain or any(stat.label and stat.wins for stat in self.stats.values())
        )

    @property
    def has_rich_description(self) -> bool:
        return not self.are_recorded if self.rich_description is None else self.rich_description

    def with_role(self, column: str, role: Role) -> "Settings":
        return replace(self, columns={**self.columns, column: role})

    def with_table(self, **changes: Any) -> "Settings":
        return replace(self, table=replace(self.table, **changes))


def settings_error(problem: Problem, *setting: str) -> Problem:
    """The problem as an error, placed at a key of deck.toml."""
    return replace(problem, file=SETTINGS_FILE, setting=setting, severity="error")


def settings_warning(problem: Problem, *setting: str) -> Problem:
    return replace(problem, file=SETTINGS_FILE, setting=setting, severity="warning")
