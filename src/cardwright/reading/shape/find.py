"""From a grid to its table, by the settings where they say and by the cells where they do not."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import count
from operator import attrgetter

from cardwright.memo import remembered, remembered_columns, remembered_each
from cardwright.messages import Fix, Problem, Severity, shortened, tr, trn
from cardwright.reading.grid import Declared, Grid
from cardwright.reading.heading import read_heading
from cardwright.reading.limits import MOST_ROWS, check_extent, too_many_rows
from cardwright.reading.picture_names import is_picture
from cardwright.reading.settings.model import Settings, TableSettings
from cardwright.reading.shape.blocks import block_starts, labelled_values, stacked
from cardwright.reading.shape.body import card_lines
from cardwright.reading.shape.header import Header, find_header, read_header
from cardwright.reading.shape.orientation import cards_are_columns
from cardwright.reading.shape.short_header import realigned
from cardwright.reading.shape.split_units import rejoined
from cardwright.reading.shape.table import ProblemLog, Table, TableColumn, TableLine, TypicalLine, is_text
from cardwright.reading.text import MultilineCell, tidy_cell
from cardwright.reading.values.column_formats import normalised, own_label
from cardwright.reading.vocabulary import mentions

_RULE = re.compile(r"[-=_:+*~─━ ]{3,}|```\w*|")


def find_table(grid: Grid, chosen: Settings, log: ProblemLog) -> Table:
    settings = chosen.table
    width = max(map(len, grid.rows), default=0)
    check_extent(grid.file, len(grid.rows), width)
    start = 0 if grid.records else 1
    numbers = range(start, start + len(grid.rows))
    lines = list(filter(None, remembered_each(_tidy_line, numbers, grid.rows, given=(width,))))
    if not lines:
        return Table((), (), 0)
    if settings.plain or grid.records:
        headers = _tidy_cells(width, grid.rows[0])
        declared = [grid.declared.get(cell, Declared()) for cell in headers]
        body = lines[1:] if lines[0].number == start else lines
        return _table(Header(headers, declared, 0, 1), body, 1, "", log, plain=settings.plain)
    title = _title(lines)
    lines, labels = _labelled(lines, chosen)
    if not labels and _is_transposed(lines, settings, log):
        lines = _transpose(lines, log)
    if settings.last_row:
        lines = [line for line in lines if line.number <= settings.last_row]
    return _cleaned_table(lines, labels, chosen, title, log)


def _labelled(lines: list[TableLine], settings: Settings) -> tuple[list[TableLine], dict[int, str]]:
    found = None if settings.table.cards_in == "columns" else labelled_values(lines)
    if found is None:
        return lines, {}
    # Release 0.1 saw no labels, and the settings that it recorded have other keys for these stats.
    keys = {read_heading(label).key for label in found[1].values()}
    return (lines, {}) if settings.are_recorded and keys.isdisjoint(settings.stats) else found


def _tidy_cells(width: int, row: Sequence[str]) -> list[str]:
    return [*map(tidy_cell, row), *[""] * (width - len(row))]


def _tidy_line(width: int, number: int, row: Sequence[str]) -> TableLine | None:
    return _line(number, _tidy_cells(width, row))


def _line(number: int, cells: Sequence[str]) -> TableLine | None:
    """None for one that is empty, or only a drawn rule."""
    return None if all(map(_RULE.fullmatch, cells)) else TableLine(number, cells)


def _title(lines: Sequence[TableLine]) -> str:
    """A line by itself at the top, if it is the only such line and reads like a title."""
    alone = lines[0].filled == 1 and len(lines) > 2 and lines[1].filled > 1
    set_apart = alone and (lines[1].number > lines[0].number + 1 or lines[1].filled >= lines[2].filled)
    text = lines[0].first
    fits = is_text(text) and len(text) <= 50 and text[0].isalnum() and not mentions(text, "remark")
    return str(text) if set_apart and fits else ""


def _is_transposed(lines: Sequence[TableLine], settings: TableSettings, log: ProblemLog) -> bool:
    if settings.cards_in or settings.header_row is not None:
        return settings.cards_in == "columns"
    verdict = cards_are_columns(lines)
    if verdict != "no":
        fix = Fix(
            terminal=tr('If the rows are the cards, set cards_in = "rows" under [table] in deck.toml.'),
            page=tr("Choose whether the rows or the columns are the cards."),
            setting=("table", "cards_in"),
            values=("rows", "columns"),
        )
        severity: Severity = "note" if verdict == "yes" else "warning"
        log.add(Problem("cards-in-columns", tr("Each column is read as a card."), fix, severity=severity))
    return verdict != "no"


def _transpose(lines: Sequence[TableLine], log: ProblemLog) -> list[TableLine]:
    rows = [[""] * len(lines[0].cells) for _ in range(lines[-1].number)]
    for line in lines:
        if line.filled > 1:
            rows[line.number - 1] = list(line.cells)
    transposed = list(filter(None, map(_line, count(1), map(list, zip(*rows, strict=True)))))
    check_extent(log.file, len(transposed), sum(map(any, rows)))
    log.transposed = True
    log.line_names = {line.number: str(line.first) for line in transposed}
    return transposed


def _cleaned_table(
    lines: list[TableLine], labels: dict[int, str], chosen: Settings, title: str, log: ProblemLog
) -> Table:
    settings = chosen.table
    if settings.header_row:
        lines = [line for line in lines if line.number >= settings.header_row]
    if not lines:
        return Table((), (), 0)
    profile = TypicalLine(lines)
    moved = realigned(lines, profile, log) if settings.header_row is None else None
    lines = moved or lines
    if moved or settings.header_row is not None:
        index = 0 if moved or settings.header_row else None
    else:
        index = find_header(lines, profile)
    if index is None:
        first = next((at for at, line in enumerate(lines) if 2 * line.filled >= profile.filled), 0)
        first += len(lines) > 1 and lines[first].filled == 1 < profile.filled
        width = len(lines[0].cells)
        header = Header([""] * width, [Declared()] * width, first, first)
    else:
        header = read_header(lines, index, profile)
    header = header._replace(cells=[labels.get(at, cell) for at, cell in enumerate(header.cells)])
    for line in lines[: header.start]:
        if profile.has_figure(line) and profile.is_full(line):
            fix = Fix(
                terminal=tr("If that is wrong, set header_row under [table] in deck.toml."),
                page=tr("If that is wrong, say which row is the header."),
                setting=("table", "header_row"),
            )
            log.add(
                Problem("above-header", tr("This is above the header, and is left out."), fix), line.number
            )
    header, blocks = _blocks(header, lines[header.end :], profile, log)
    if not settings.last_row:
        rules = not chosen.are_recorded or "rules" in chosen.columns.values()
        blocks = [
            card_lines(block, header.cells, TypicalLine(block), log, may_be_rules=rules)
            for block in blocks
            if block
        ]
    body = [line for block in blocks for line in block]
    return _table(header, body, 0 if index is None else lines[index].number, title, log)


def _blocks(
    header: Header, body: list[TableLine], profile: TypicalLine, log: ProblemLog
) -> tuple[Header, list[list[TableLine]]]:
    starts, width = block_starts(header.cells)
    # "Min, Max, Min, Max" repeats too, but has no names in it.
    if not body or not starts or not any(starts[-1] <= at < starts[-1] + width for at in profile.texts):
        return header, [body]
    message = trn(
        "The header comes {count} time across, so the blocks are read as one list of cards.",
        "The header comes {count} times across, so the blocks are read as one list of cards.",
        len(starts),
    )
    fix = Fix(tr("If they are not, reword the headers that repeat."))
    log.add(Problem("blocks-side-by-side", message, fix, severity="note"))
    cells = [cell if at < starts[1] else "" for at, cell in enumerate(header.cells)]
    return header._replace(cells=cells), stacked(body, starts, width)


def _table(
    header: Header,
    body: Sequence[TableLine],
    header_line: int,
    title: str,
    log: ProblemLog,
    *,
    plain: bool = False,
) -> Table:
    if len(body) > MOST_ROWS:
        raise too_many_rows(log.file)
    by_column = remembered_columns(list(map(attrgetter("cells"), body)), len(header.cells), "table")
    headed = list(zip(map(str, header.cells), by_column, strict=True))
    if not plain:
        headed = [own_label(text, cells) for text, cells in headed]
    counts = Counter(text for text, _ in headed)
    columns = []
    for at, (text, cells) in enumerate(headed):
        if text or any(cells):
            name = text if text and counts[text] == 1 else f"#{at + 1}"
            multiline = _multiline(cells, at)
            one_line = remembered(normalised, text, list(map(str, cells)) if multiline else cells, key=at)
            columns.append(TableColumn(at + 1, text, name, one_line, header.declared[at], multiline))
    _report_overflow(columns, body, log)
    columns = columns if plain else rejoined(columns)
    return Table(tuple(columns), tuple(map(attrgetter("number"), body)), header_line, title, log.transposed)


def _multiline(cells: Sequence[str], column: int) -> dict[int, str]:
    if MultilineCell not in set(remembered_each(type, cells, key=column)):
        return {}
    return {row: cell.typed for row, cell in enumerate(cells) if isinstance(cell, MultilineCell)}


def _report_overflow(columns: Sequence[TableColumn], body: Sequence[TableLine], log: ProblemLog) -> None:
    """A separator typed inside a cell pushes the rest of its row one column along."""
    used = [column for column in columns if column.header or 2 * sum(map(bool, column.cells)) > len(body)]
    beyond = next((c for c in columns if used and c.position == used[-1].position + 1), None)
    if beyond is None or log.transposed:
        return
    for line, cell in zip(body, beyond.cells, strict=True):
        if cell and not is_picture(cell):
            message = tr('"{cell}" is past the last column, and is left out.', cell=shortened(cell))
            fix = Fix(
                tr("If a comma inside a cell has pushed this row's values along, put that cell in quotes.")
            )
            log.add(Problem("past-last-column", message, fix), line.number, beyond)
