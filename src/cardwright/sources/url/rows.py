"""A grid, however untidy, as entries: the table reader finds the header and says what each column is."""

import re
from collections.abc import Sequence

from cardwright.errors import CardwrightError
from cardwright.reading import Grid, Role, Settings, read_deck
from cardwright.reading.identity import card_ids
from cardwright.reading.picture_names import is_picture, written_source
from cardwright.reading.shape.table import TableColumn
from cardwright.reading.text import fold, unused
from cardwright.reading.values.column import is_figure
from cardwright.reading.values.quantity import is_blank
from cardwright.sources.markup import absolute_url
from cardwright.sources.result import CARD_ID, CREDIT, NAME, PICTURE, Entry, FetchResult, PictureLink
from cardwright.sources.session import FetchSession

_UNHEADED: dict[Role, str] = {"code": "Code", "set": "Set", "place": "Place in set", "top": "Top card"}
_IN_WORKBOOK = re.compile(r"[^/]+\.(?:xls[xm]|ods)#.+", re.IGNORECASE)


def result_from_grid(grid: Grid, settings: Settings, base: str, session: FetchSession) -> FetchResult:
    """`base` is the address from which the paths of pictures start."""
    reading = read_deck(grid, settings)
    if reading.errors:
        raise CardwrightError(*reading.errors[:5])
    session.warnings += [problem for problem in grid.problems if problem.severity == "warning"]
    session.notes += [problem for problem in grid.problems if problem.severity == "note"]
    roles = {each.position: each.role for each in reading.columns}
    columns = [(column, roles[column.position]) for column in reading.table.columns]
    rows = range(len(reading.table.lines))

    def cells_of(wanted: Role) -> list[str]:
        chosen = [column.cells for column, role in columns if role == wanted]
        joint = " " if wanted == "name" else ", "
        return [joint.join(filter(None, (cells[row] for cells in chosen))) for row in rows]

    names = cells_of("name")
    names = names if any(names) else [code or f"Card {row + 1}" for row, code in enumerate(cells_of("code"))]
    table = _kept_columns(columns, names)
    # Namesakes are told apart by what changes least.
    marks = [tuple(cells[row] for cells in table.values() if not is_figure(cells[row])) for row in rows]
    ids = card_ids([own or name for own, name in zip(cells_of("id"), names, strict=True)], marks)
    keys = _record_ids(reading.table.columns) if grid.records else None
    pictures = [_link(*each, base) for each in zip(cells_of("picture"), cells_of("credit"), strict=True)]
    entries = [
        Entry(
            (keys or ids)[row],
            {header: cells[row] for header, cells in table.items()},
            pictures[row],
            ids[row],
        )
        for row in rows
        if names[row]
    ]
    return FetchResult(
        list(table), entries, Settings(title=reading.deck.title, language=reading.deck.language)
    )


def _kept_columns(
    columns: Sequence[tuple[TableColumn, Role]], names: Sequence[str]
) -> dict[str, Sequence[str]]:
    table: dict[str, Sequence[str]] = {}
    for column, role in columns:
        if role == "name":
            table[NAME] = names
        elif (
            role not in ("picture", "credit", "id")
            and (column.header or role != "ignore")
            and any(column.cells)
        ):
            taken = {*table, NAME, PICTURE, CREDIT, CARD_ID}
            table[unused(_header(column, role), taken, " ")] = column.cells
    return table if NAME in table else {NAME: names, **table}


def _header(column: TableColumn, role: Role) -> str:
    """With what the file said of the column elsewhere."""
    header = column.header or _UNHEADED.get(
        role, f"{'Stat' if role == 'stat' else 'Column'} {column.position}"
    )
    unit, wins = column.declared.unit, column.declared.wins
    remarks = "; ".join(filter(None, (unit and f"unit={unit}", wins and f"{wins}est wins")))
    return f"{header} [{remarks}]" if remarks else header


def _record_ids(columns: Sequence[TableColumn]) -> Sequence[str] | None:
    """An API's own ids. In a spreadsheet, such a column is as likely to count the rows."""
    named = (column.cells for column in columns if fold(column.header) in ("id", "uuid"))
    return next((cells for cells in named if all(cells) and len(set(cells)) == len(cells)), None)


def _link(cell: str, credit: str, base: str) -> PictureLink | None:
    source = written_source(cell)
    if _IN_WORKBOOK.fullmatch(source):
        return PictureLink(source, credit)
    address = (
        "" if is_blank(cell) or not (is_picture(source) or "/" in source) else absolute_url(base, source)
    )
    return PictureLink(address, credit) if address else None
