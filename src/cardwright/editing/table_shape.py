"""Where a table's headers and cards are: as they were read, and as its owner says."""

from dataclasses import dataclass, replace
from typing import Literal

from cardwright.editing.draft import Draft
from cardwright.reading import DeckFiles

CardsIn = Literal["rows", "columns"]

_LINES_SHOWN = 15
_LONGEST_CELL = 40


@dataclass(frozen=True, slots=True)
class TableShape:
    """As the keys of [table] in deck.toml. What is None is left to the file, or guessed."""

    cards_in: CardsIn | None = None
    header_row: int | None = None

    def imposed_on(self, files: DeckFiles) -> DeckFiles:
        if self == TableShape():
            return files
        said = files.settings.with_table(plain=False, cards_in=self.cards_in, header_row=self.header_row)
        return replace(files, settings=said)


def laid_out_like(draft: Draft, files: DeckFiles) -> DeckFiles:
    """A newer file is read as the first one was, unless the guess finds more of the draft's headers."""
    first = draft.settings.table
    alike = TableShape(first.cards_in, first.header_row).imposed_on(files)
    if alike is files:
        return files
    headers = {column.header for column in draft.columns}
    return max(alike, files, key=lambda each: sum(read.header in headers for read in each.read().columns))


@dataclass(frozen=True, slots=True)
class Corner:
    """The top left of a file, and how it is read."""

    cells: list[list[str]]
    cards_in: CardsIn
    header_row: int


def corner_of(files: DeckFiles) -> Corner:
    table = files.read().table
    rows = files.grid.rows[:_LINES_SHOWN]
    cells = [[cell[:_LONGEST_CELL] for cell in row[:_LINES_SHOWN]] for row in rows]
    return Corner(cells, "columns" if table.transposed else "rows", table.header_line)
