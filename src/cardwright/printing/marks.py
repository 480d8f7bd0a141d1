"""What is printed around the cards: crop marks, a fold line, and a ruler with a note."""

from dataclasses import replace

from cardwright.messages import Reader, Text, joined, tr
from cardwright.printing.pages import Caption, Line
from cardwright.printing.sheets import CLEAR_EDGE, SheetLayout

RULER = 50
_CROSS = 1.2
_INDENT = 12
_RULER_ROOM = 8.5
"""The narrowest margin that holds crop marks and a ruler."""


def crop_marks(grid: SheetLayout, count: int, bleed: float) -> list[Line]:
    """Marks in the margins, and a small cross at every corner for printers that cannot reach them."""
    columns, rows = min(count, grid.across), -(-count // grid.across)
    xs = sorted(
        {round(grid.x(column) + side, 4) for column in range(columns) for side in (0, grid.card.width)}
    )
    ys = sorted({round(grid.y(row) + side, 4) for row in range(rows) for side in (0, grid.card.height)})
    lines = []
    for edge, room, way in ((ys[0], ys[0], -1), (ys[-1], grid.page.height - ys[-1], 1)):
        lines += [Line(x, edge + way * bleed, x, edge + way * _reach(room)) for x in xs]
    for edge, room, way in ((xs[0], xs[0], -1), (xs[-1], grid.page.width - xs[-1], 1)):
        lines += [Line(edge + way * bleed, y, edge + way * _reach(room), y) for y in ys]
    crosses = [
        line
        for x in xs
        for y in ys
        for line in (Line(x - _CROSS, y, x + _CROSS, y), Line(x, y - _CROSS, x, y + _CROSS))
    ]
    return [*(replace(line, style="halo") for line in crosses), *crosses, *lines]


def fold_line(grid: SheetLayout) -> Line:
    width, height = grid.page.width, grid.page.height
    if grid.fold == "columns":
        return Line(width / 2, CLEAR_EDGE, width / 2, height - CLEAR_EDGE, "fold")
    return Line(CLEAR_EDGE, height / 2, width - CLEAR_EDGE, height / 2, "fold")


def ruler(grid: SheetLayout, note: Text, reader: Reader) -> tuple[list[Line], list[Caption]]:
    """A ruler to catch a printer that shrinks the page, then the note."""
    check = tr("{length} mm. If it is not, print at Actual size.", length=RULER)
    captions = margin_note(grid, joined([check, note], " " * 5).words(reader), RULER + 2)
    if not captions:
        return [], []
    lines = [Line(*_in_margin(grid, 0, 0), *_in_margin(grid, RULER, 0))]
    for tick in range(RULER + 1):
        height = 2.2 if tick % 10 == 0 else 1.5 if tick % 5 == 0 else 0.8
        lines.append(Line(*_in_margin(grid, tick, 0), *_in_margin(grid, tick, height)))
    return lines, captions


def margin_note(grid: SheetLayout, text: str, along: float = 0) -> list[Caption]:
    """A line in the wider margin, or nothing where neither has room."""
    if max(grid.left, grid.top) < _RULER_ROOM:
        return []
    upward = grid.left > grid.top
    length = (grid.page.height if upward else grid.page.width) - 2 * _INDENT - along
    return [Caption(text, *_in_margin(grid, along, 1.8), length, upward=upward)]


def _in_margin(grid: SheetLayout, along: float, out: float) -> tuple[float, float]:
    """A point so far along the wider margin, and so far out from the ends of the crop marks."""
    room = max(grid.left, grid.top)
    across = room - _reach(room) - 0.8 - out
    return (across, grid.page.height - _INDENT - along) if grid.left > grid.top else (_INDENT + along, across)


def _reach(room: float) -> float:
    """How far a mark runs from the cards. It leaves a wide margin room for the ruler."""
    return min(room - CLEAR_EDGE, max(2.5, min(5.0, room - _RULER_ROOM)))
