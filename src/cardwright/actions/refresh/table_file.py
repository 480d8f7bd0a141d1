"""A deck folder's own table, changed as its draft was. All else in the file stays as it is."""

from dataclasses import replace

from cardwright.editing.draft import Draft, Row
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.reading import DeckFiles, read_grid
from cardwright.reading.encoding import decode
from cardwright.reading.files import ZIP_START
from cardwright.reading.text import tidy
from cardwright.reading.writing import Rows, csv_text

_TEXT_SUFFIXES = (".csv", ".tsv", ".txt")


class TableFile:
    def __init__(self, files: DeckFiles) -> None:
        self.files, self.reading = files, files.read()
        self.original = files.table.read_bytes()
        self._refuse_unwritable()

    def content(self, before: Draft, after: Draft) -> bytes:
        """`before` is the draft of this table. It keeps the separator that the maker's spreadsheet chose."""
        lines = self._lines(before, after)
        if lines == [list(cells) for cells in self.files.grid.rows]:
            return self.original
        settings, file = self.files.settings.table, self.files.table.name
        text = decode(file, self.original, settings.encoding).text
        start = "".join(text.splitlines()[: self.reading.table.header_line])
        width = max(map(len, lines))
        rows = [[*cells, *[""] * (width - len(cells))] for cells in lines]
        try:
            return csv_text(rows, settings.separator or max(",;\t", key=start.count)).encode(
                settings.encoding or "utf-8-sig"
            )
        except UnicodeEncodeError as error:
            message = tr("It cannot hold the new names in {encoding}.", encoding=settings.encoding or "")
            fix = Fix(terminal=tr("Save it as CSV UTF-8, and remove encoding under [table] in deck.toml."))
            raise CardwrightError(Problem("encoding-too-narrow", message, fix, file=file)) from error

    def new_errors(self, content: bytes) -> list[Problem]:
        """What would be wrong with the deck that is not wrong now."""
        grid = read_grid(self.files.table.name, content, self.files.settings.table)
        old = {problem.message for problem in self.reading.errors}
        return [each for each in replace(self.files, grid=grid).read().errors if each.message not in old]

    def _lines(self, before: Draft, after: Draft) -> Rows:
        table, lines = self.reading.table, [list(cells) for cells in self.files.grid.rows]
        places = {f"c{column.position}": column.position - 1 for column in table.columns}
        headers = {column.id: column.header for column in after.columns}

        def put(line: list[str], at: int, text: str) -> None:
            line += [""] * (at + 1 - len(line))
            line[at] = text

        def place_of(column: str) -> int:
            if column not in places:
                places[column] = max(map(len, lines))
                put(lines[table.header_line - 1], places[column], headers[column])
            return places[column]

        for new in (each for each in after.columns if each not in before.columns):
            place_of(new.id)
        old = {row.id: (row, lines[line - 1]) for row, line in zip(before.rows, table.lines, strict=True)}
        added: Rows = []
        for row in after.rows:
            was, line = old.pop(row.id, (Row(row.id), []))
            added += [] if line else [line]
            for column in (each for each in headers if was.cells.get(each) != row.cells.get(each)):
                put(line, place_of(column), row.cells.get(column, ""))
        removed = {id(line) for _, line in old.values()}
        return [
            line
            for line in (*lines[: table.lines[-1]], *added, *lines[table.lines[-1] :])
            if id(line) not in removed
        ]

    def _refuse_unwritable(self) -> None:
        table, file, rows = self.reading.table, self.files.table, self.files.grid.rows
        is_text = file.suffix.lower() in _TEXT_SUFFIXES and not self.original.startswith(ZIP_START)
        if not is_text or self.files.grid.records:
            message = tr("It cannot be updated without losing its formatting.")
            fix = Fix(
                terminal=tr('Save it as cards.csv, and set file = "cards.csv" under [table] in deck.toml.')
            )
            raise CardwrightError(Problem("table-not-text", message, fix, file=file.name))
        upright = table.header_line and all(
            line <= len(rows) and tidy("".join(rows[line - 1][column.position - 1 : column.position])) == cell
            for column in table.columns
            for line, cell in zip(table.lines, column.cells, strict=True)
        )
        if not upright or not table.lines:
            fix = Fix(tr("Give it a header, and a row for each card."))
            raise CardwrightError(
                Problem("table-not-plain", tr("It cannot be updated."), fix, file=file.name)
            )
