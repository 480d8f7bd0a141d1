"""The maker's table, open for changes. Whatever is not a card's cell is written back as it was."""

import csv
import io
from dataclasses import dataclass, replace

from cardwright.deck import Card
from cardwright.errors import CardwrightError
from cardwright.messages import Problem
from cardwright.reading import DeckFiles, Role, read_grid
from cardwright.reading.files.delimited import guarded
from cardwright.reading.files.encoding import decode
from cardwright.reading.identity import card_id
from cardwright.reading.text import tidy

_TEXT_SUFFIXES = (".csv", ".tsv", ".txt")


@dataclass(eq=False, slots=True)
class Row:
    cells: list[str]
    id: str = ""
    card: Card | None = None
    """None for a new row, or one with no copies."""

    def __getitem__(self, column: int | None) -> str:
        return tidy(self.cells[column]) if column is not None and column < len(self.cells) else ""

    def __setitem__(self, column: int, text: str) -> None:
        self.cells += [""] * (column + 1 - len(self.cells))
        self.cells[column] = text


class Sheet:
    def __init__(self, files: DeckFiles) -> None:
        self.files, self.reading = files, files.read()
        self.original = files.table.read_bytes()
        table = self.reading.table
        self._lines = [Row(list(cells)) for cells in files.grid.rows]
        self._refuse_unwritable()
        self._header = self._lines[table.header_line - 1]
        self._roles = {each.role: each.position - 1 for each in reversed(self.reading.columns)}
        self.rows = [self._lines[line - 1] for line in table.lines]
        cards = {card.row: card for card in reversed(self.reading.deck.cards)}
        for line, row in zip(table.lines, self.rows, strict=True):
            row.card = cards.get(line)
            row.id = row.card.id if row.card else card_id(row[self.column("id")] or row[self.column("name")])

    @property
    def is_changed(self) -> bool:
        return [row.cells for row in self._lines] != [list(cells) for cells in self.files.grid.rows]

    def column(self, role: Role) -> int | None:
        return self._roles.get(role)

    def add_column(self, header: str, role: Role = "stat") -> int:
        column = max(len(row.cells) for row in self._lines)
        self._header[column] = header
        self._roles.setdefault(role, column)
        return column

    def add_row(self, card: str) -> Row:
        row = Row([], card)
        self._lines.insert(self._lines.index((self.rows or [self._header])[-1]) + 1, row)
        self.rows.append(row)
        return row

    def remove(self, row: Row) -> None:
        self._lines.remove(row)
        self.rows.remove(row)

    def content(self) -> bytes:
        """With the separator that the maker's spreadsheet chose."""
        settings, file = self.files.settings.table, self.files.table.name
        start = decode(file, self.original, settings.encoding)[0].splitlines()[
            : self.reading.table.header_line
        ]
        separator = settings.separator or max(",;\t", key="".join(start).count)
        width, text = max(len(row.cells) for row in self._lines), io.StringIO()
        for row in self._lines:
            cells = [*map(guarded, row.cells), *[""] * (width - len(row.cells))]
            csv.writer(text, delimiter=separator).writerow(cells)
        try:
            return text.getvalue().encode(settings.encoding or "utf-8-sig")
        except UnicodeEncodeError as error:
            raise CardwrightError(
                f"{file} cannot hold the new names in {settings.encoding}: "
                "save it as CSV UTF-8, and remove encoding under [table] in deck.toml."
            ) from error

    def new_errors(self, content: bytes) -> list[Problem]:
        """What would be wrong with the deck that is not wrong now."""
        grid = read_grid(self.files.table.name, content, self.files.settings.table)
        old = {str(problem.text) for problem in self.reading.errors}
        return [each for each in replace(self.files, grid=grid).read().errors if str(each.text) not in old]

    def _refuse_unwritable(self) -> None:
        table, file = self.reading.table, self.files.table
        if file.suffix.lower() not in _TEXT_SUFFIXES or self.files.grid.records or self.original[:2] == b"PK":
            raise CardwrightError(
                f"{file.name} cannot be updated without losing its formatting: save it as cards.csv, "
                'and set file = "cards.csv" under [table] in deck.toml.'
            )
        upright = table.header_line and all(
            line <= len(self._lines) and self._lines[line - 1][column.position - 1] == cell
            for column in table.columns
            for line, cell in zip(table.lines, column.cells, strict=True)
        )
        if not upright or not table.lines:
            raise CardwrightError(
                f"{file.name} cannot be updated: give it a header, and a row for each card."
            )
