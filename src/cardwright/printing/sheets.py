"""Laying cards out on paper, with each back behind its front."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.printing.pages import Face, Placed
from cardwright.printing.sizes import Size

Mirror = Literal["columns", "rows"]

MARGIN = 5.0
"""What most home printers cannot reach."""
CLEAR_EDGE = 2.5
"""Nothing at all is drawn nearer the paper's edge, or PDF readers shrink the page to fit."""
_SPINE = 3.0
"""From a fold to the nearest card."""


@dataclass(frozen=True, slots=True)
class SheetLayout:
    """The places on a sheet. They are the same on every sheet, so that a stack can be cut at once."""

    page: Size
    card: Size
    across: int
    down: int
    gap: float
    left: float
    top: float
    fold: Mirror | None = None
    """Set where fronts take half of the page, and backs the other half."""

    @property
    def places(self) -> int:
        return self.across * self.down

    @property
    def right(self) -> float:
        return self.x(self.across) - self.gap

    @property
    def bottom(self) -> float:
        return self.y(self.down) - self.gap

    def x(self, column: int) -> float:
        return self.left + column * (self.card.width + self.gap)

    def y(self, row: int) -> float:
        return self.top + row * (self.card.height + self.gap)

    def lay(self, faces: Sequence[Face], bleed: float) -> list[Placed]:
        """Faces row by row. Each bleeds up to halfway to its neighbour, or by `bleed` where it has none."""
        filled = {divmod(number, self.across) for number in range(len(faces))}
        free = (self.left, self.top, self.page.width - self.right, self.page.height - self.bottom)
        placed = []
        for number, face in enumerate(faces):
            row, column = divmod(number, self.across)
            beside = ((row, column - 1), (row - 1, column), (row, column + 1), (row + 1, column))
            left, top, right, bottom = (
                min(bleed, self.gap / 2 if neighbour in filled else room - CLEAR_EDGE)
                for neighbour, room in zip(beside, free, strict=True)
            )
            placed.append(Placed(face, self.x(column), self.y(row), (left, top, right, bottom)))
        return placed

    def behind(self, placed: Placed, mirror: Mirror, offset: tuple[float, float] = (0, 0)) -> Placed:
        """The same place seen from the other side. It mirrors about the page, not the grid."""
        left, top, right, bottom = placed.bleed
        x, y = placed.x, placed.y
        if mirror == "columns":
            x, bleed = self.page.width - x - self.card.width, (right, top, left, bottom)
        else:
            y, bleed = self.page.height - y - self.card.height, (left, bottom, right, top)
        x, y = x + offset[0], y + offset[1]
        rooms = (x, y, self.page.width - x - self.card.width, self.page.height - y - self.card.height)
        left, top, right, bottom = (
            max(0, min(side, room - CLEAR_EDGE)) for side, room in zip(bleed, rooms, strict=True)
        )
        return replace(placed, x=x, y=y, bleed=(left, top, right, bottom), turned=mirror == "rows")


def mirror_for(page: Size, flip: str) -> Mirror:
    """A sheet turned about its upright edge swaps columns; about the other edge, rows."""
    return "columns" if (page.width < page.height) == (flip == "long-edge") else "rows"


def best_grid(
    paper: Size, card: Size, *, gap: float = 0, fold: bool = False, margin: float = MARGIN
) -> SheetLayout:
    """The most cards a sheet, on upright paper where turning it gains nothing."""
    grid = max(_grids(paper, card, gap, fold, margin), key=lambda grid: grid.places)
    if not grid.places:
        message = (
            tr(
                "A card of {size} does not fit with its back beside it on {paper} paper.",
                size=card.text,
                paper=paper.name,
            )
            if fold
            else tr("A card of {size} does not fit on {paper} paper.", size=card.text, paper=paper.name)
        )
        fix = Fix(
            tr("Try A3 paper."), terminal=tr("Try --paper a3."), setting=("job", "paper"), values=("a3",)
        )
        raise CardwrightError(Problem("card-too-big-for-paper", message, fix))
    return grid


def _grids(paper: Size, card: Size, gap: float, fold: bool, margin: float) -> Iterator[SheetLayout]:
    margin = max(margin, gap / 2 + CLEAR_EDGE)
    halves: tuple[Mirror | None, ...] = ("columns", "rows") if fold else (None,)
    for page in (paper, paper.turned()):
        for half in halves:
            across, left = _span(page.width, card.width, gap, margin, folded=half == "columns")
            down, top = _span(page.height, card.height, gap, margin, folded=half == "rows")
            yield SheetLayout(page, card, across, down, gap, left, top, half)


def _span(length: float, side: float, gap: float, margin: float, *, folded: bool) -> tuple[int, float]:
    """How many cards fit along one side of the page, and where the first starts."""
    room = length / 2 - margin - _SPINE if folded else length - 2 * margin
    count = int((room + gap + 1e-6) // (side + gap))
    spare = room - (count * (side + gap) - gap)
    return count, margin + (spare if folded else spare / 2)
