"""What a source brings back, and what it is told of the last time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from cardwright.reading import Settings, cell_text
from cardwright.reading.limits import MOST_CELL_LENGTH
from cardwright.reading.text import tidy

NAME, DESCRIPTION = "Name", "Description"
PICTURE, CREDIT, CARD_ID = "Picture", "Picture credit", "Card id"

Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class PictureLink:
    address: str
    """On the web, or in the session's scratch folder."""
    credit: str = ""
    pixel_art: bool = False


@dataclass(frozen=True, slots=True)
class Entry:
    """One card to be."""

    key: str
    """What the site knows it by, which outlasts a change of name."""
    cells: dict[str, str]
    """By header. One that could not be found out is absent, and a refresh leaves it as it was."""
    picture: PictureLink | None = None
    handle: str = ""
    """What to make its id from, if not its name."""
    grade: float = 0
    """Sets are made in this order."""
    private: dict[str, str] = field(default_factory=dict)
    """Cells of the maker's own. They go on no card, and stay out of the record that a zip passes on."""

    @property
    def name(self) -> str:
        return self.cells.get(NAME) or self.handle


@dataclass(frozen=True, slots=True)
class FetchResult:
    columns: Sequence[str]
    entries: Sequence[Entry]
    """The most important first."""
    settings: Settings
    remember: Mapping[str, Any] = field(default_factory=dict)
    """Values for the source's fields, so that a refresh chooses as this fetch did."""


@dataclass(frozen=True, slots=True)
class Known:
    """A deck that is being refreshed."""

    wanted: Mapping[str, str] = field(default_factory=dict)
    """The names of its cards, by key. They are fetched even if they have slipped down the list."""
    dropped: frozenset[str] = frozenset()
    """The keys of the rows that its maker deleted, which need cost no request."""
    columns: Sequence[str] = ()

    def first(self, by_key: Mapping[str, Item], count: int | None) -> list[Item]:
        """The first so many, and any others that the deck has."""
        places = enumerate(by_key.items())
        return [item for at, (key, item) in places if not count or at < count or key in self.wanted]


def cells(values: Mapping[str, object]) -> dict[str, str]:
    return {header: tidy(cell_text(value))[:MOST_CELL_LENGTH] for header, value in values.items()}
