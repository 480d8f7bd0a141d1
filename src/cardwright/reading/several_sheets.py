"""Joins several sheets of a workbook into one table, with a column that says which sheet each card is on."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, listing, tr
from cardwright.reading.files.sheet_choice import ALL_SHEETS, named_sheet
from cardwright.reading.grid import Declared, Grid
from cardwright.reading.interpret import Reading, read_deck
from cardwright.reading.limits import check_extent
from cardwright.reading.shape.table import TableColumn
from cardwright.reading.text import fold, unused

SHEET_COLUMN = "Sheet"
_MOST_SHEETS = 30


def read_sheets(wanted: str | None, read: Callable[[str | None], Grid]) -> Grid:
    """`wanted` is one sheet, several with commas between them, or all. `read` gives one by its name."""
    try:
        return read(wanted)
    except CardwrightError as error:
        every = (wanted or "").strip().casefold() in (ALL_SHEETS, "all")
        if not wanted or error.problem.code != "unknown-sheet" or not (every or "," in wanted):
            raise
    first = read(None)
    names = [name for name in first.sheets if name not in first.hidden_sheets]
    if not every:
        names = [
            named_sheet(first.file, name.strip(), first.sheets) for name in wanted.split(",") if name.strip()
        ]
    if len(names) > _MOST_SHEETS:
        message = tr("A deck is read from {most} sheets at most.", most=_MOST_SHEETS)
        fix = Fix(tr("Choose fewer."), setting=("table", "sheet"))
        raise CardwrightError(Problem("too-many-sheets", message, fix, file=first.file))
    readings = {name: read_deck(read(name)) for name in dict.fromkeys(names)}
    kept = _with_cards(readings) if every else readings
    notes = _left_out(first.file, [name for name in readings if name not in kept])
    return replace(_joined(kept, first), sheet=wanted, problems=notes) if kept else first


def _with_cards(readings: dict[str, Reading]) -> dict[str, Reading]:
    """Without a cover page or notes, which share no header with another sheet and have no stats."""
    headers = {
        name: {fold(each.header) for each in reading.columns} - {""} for name, reading in readings.items()
    }
    return {
        name: reading
        for name, reading in readings.items()
        if reading.deck.cards
        and (reading.deck.stats or any(headers[name] & headers[other] for other in headers if other != name))
    }


def _left_out(file: str, names: Sequence[str]) -> tuple[Problem, ...]:
    if not names:
        return ()
    quoted = listing((f'"{name}"' for name in names), "or", most=6)
    fix = Fix(
        terminal=tr('To read others, name them all, as --sheet "One, Two".'), setting=("table", "sheet")
    )
    message = tr("No cards were found in {sheets}.", sheets=quoted)
    return (Problem("sheets-without-cards", message, fix, file=file, severity="note"),)


def _joined(readings: dict[str, Reading], first: Grid) -> Grid:
    """Columns are matched by their headers. The cards' names share one, whatever each sheet calls it."""
    headers: dict[str, str] = {}
    declared: dict[str, Declared] = {}
    records: list[tuple[str, int, dict[str, str]]] = []
    for sheet, reading in readings.items():
        named = [each.position for each in reading.columns if each.role == "name"]
        columns: dict[str, TableColumn] = {}
        for column in reading.table.columns:
            header = column.header or f"{sheet} {column.position}"
            same = (key for key, known in headers.items() if fold(known) == fold(header))
            key = "" if named == [column.position] else next(same, fold(header) or header)
            columns[key := unused(key, columns, " ")] = column
            declared.setdefault(headers.setdefault(key, header), column.declared)
        records += (
            (sheet, line, {key: column.cells[at] for key, column in columns.items()})
            for at, line in enumerate(reading.table.lines)
        )
        check_extent(first.file, len(records), len(headers))
    rows = [[*(cells.get(key, "") for key in headers), sheet] for sheet, _, cells in records]
    top = [*headers.values(), unused(SHEET_COLUMN, headers.values(), " ")]
    origins = tuple((sheet, line) for sheet, line, _ in records)
    return replace(first, rows=[top, *rows], records=True, declared=declared, origins=origins)
