"""How a file is to be read, where its owner overrules the guess."""

from dataclasses import dataclass, fields, replace
from typing import Literal

from msgspec import Struct

from cardwright.messages import Problem
from cardwright.reading import DeckFiles

CardsIn = Literal["rows", "columns"]

_LINES_SHOWN = 15
_LONGEST_CELL = 40


@dataclass(frozen=True, slots=True)
class TableShape:
    """The keys of [table] in deck.toml that cannot be changed without reading the file again.

    What is None is left to the file, or guessed.
    """

    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    cards_in: CardsIn | None = None
    header_row: int | None = None
    last_row: int | None = None

    def imposed_on(self, files: DeckFiles) -> DeckFiles:
        """For files that were loaded with its sheet, encoding and separator."""
        if (self.cards_in, self.header_row, self.last_row) == (None, None, None):
            return files
        last_row = self.last_row or files.settings.table.last_row
        settings = files.settings.with_table(
            plain=False, cards_in=self.cards_in, header_row=self.header_row, last_row=last_row
        )
        return replace(files, settings=settings)


def needs_rereading(problem: Problem) -> bool:
    """Whether its fix is one of the settings of a TableShape."""
    return problem.fix is not None and problem.fix.setting in {
        ("table", each.name) for each in fields(TableShape)
    }


class TableCorner(Struct, frozen=True):
    """The top left of a file, and how it is read."""

    cells: list[list[str]]
    cards_in: CardsIn
    header_row: int


def corner_of(files: DeckFiles, most_cards: int) -> TableCorner:
    table = files.read(most_cards=most_cards).table
    rows = files.grid.rows[:_LINES_SHOWN]
    cells = [[cell[:_LONGEST_CELL] for cell in row[:_LINES_SHOWN]] for row in rows]
    return TableCorner(cells, "columns" if table.transposed else "rows", table.header_line)
