"""A header with fewer cells than the rows below it, which would put each figure under the wrong word."""

from collections.abc import Sequence

from cardwright.messages import Fix, Problem, tr
from cardwright.reading.heading import looks_like_unit
from cardwright.reading.shape.table import ProblemLog, TableLine, TypicalLine
from cardwright.reading.values.column import is_figure
from cardwright.reading.vocabulary import ROLE_TOPICS, means, mentions


def realigned(lines: list[TableLine], profile: TypicalLine, log: ProblemLog) -> list[TableLine] | None:
    """With the header, and any units under it, moved over their columns. None if it is not short."""
    top = lines[0]
    columns = _named_columns(top, profile) if _is_short(top, profile) else []
    count = 2 if len(lines) > 2 and _is_short(lines[1], profile) and lines[1].filled == top.filled else 1
    # Above another line of words, it is a title.
    if not columns or not any(map(profile.has_figure, lines[count : count + 1])):
        return None
    message = tr(
        "The header is shorter than the rows, so its words are matched to the columns that they fit."
    )
    fix = Fix(tr("Give every column a header to be sure."))
    log.add(Problem("short-header", message, fix, severity="note"), top.number)
    return [*(_moved(line, columns) for line in lines[:count]), *lines[count:]]


def _is_short(line: TableLine, profile: TypicalLine) -> bool:
    cells = line.cells[: line.filled]
    short = 1 < line.filled <= max(profile.figures, default=0)
    return short and all(cells) and not any(map(is_figure, cells))


def _named_columns(header: TableLine, profile: TypicalLine) -> Sequence[int]:
    first = header.first
    if means(first, "name", "thing"):
        # Row numbers that have no header.
        numbered = profile.figures[0] == 0 and profile.texts[:1] == [1]
        return range(1, header.filled + 1) if numbered and header.filled + 1 == profile.filled else []
    if not profile.texts or any(means(cell, *ROLE_TOPICS) for cell in header.cells):
        return []
    stats = [at for at in profile.figures if at > profile.texts[0]]
    only_stats = mentions(first, "measure") or looks_like_unit(first)
    return stats if only_stats and header.filled == len(stats) else []


def _moved(line: TableLine, columns: Sequence[int]) -> TableLine:
    placed = dict(zip(columns, line.cells, strict=False))
    return TableLine(line.number, [placed.get(at, "") for at in range(len(line.cells))])
