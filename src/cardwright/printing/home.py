"""Sheets for a home printer."""

from collections.abc import Sequence

from cardwright.messages import Reader, Text, joined, tr
from cardwright.printing.choices import Backs, PrintChoices
from cardwright.printing.marks import crop_marks, fold_line, margin_note, ruler
from cardwright.printing.pages import Face, Page
from cardwright.printing.sheets import SheetLayout, best_grid, mirror_for
from cardwright.printing.sizes import Size, paper_size

_FRONT_BLEED = 0.8
"""Free around the outside of the grid, and enough to hide an unsteady cut."""
_BACK_BLEED = 3.0
"""Home printers land the second side about this far off."""
_UPSIDE_DOWN = tr("These backs are upside down so that they come out upright once the sheet is flipped.")

HOW_TO_PRINT: dict[Backs, Text] = {
    "long-edge": tr("Print on both sides, flipping on the long edge."),
    "short-edge": tr("Print on both sides, flipping on the short edge."),
    "fold": tr("Print on one side, fold on the dashed line, glue, then cut."),
    "none": tr("Print on one side."),
}


def home_grid(card: Size, choices: PrintChoices) -> SheetLayout:
    paper = paper_size(choices.paper, choices.locale)
    return best_grid(paper, card, gap=2 * (choices.bleed or 0), fold=choices.backs == "fold")


def home_pages(
    grid: SheetLayout,
    fronts: Sequence[Face],
    reverses: Sequence[Face],
    backs: Backs,
    offset: tuple[float, float],
    reader: Reader,
) -> list[Page]:
    """`reverses` has each front's back."""
    width, height = grid.page.width, grid.page.height
    front_bleed = max(_FRONT_BLEED, grid.gap / 2)
    sheets = [slice(start, start + grid.places) for start in range(0, len(fronts), grid.places)]
    pages = []
    for number, sheet in enumerate(sheets, start=1):
        faces = fronts[sheet]
        placed = grid.lay(faces, front_bleed)
        reverse = grid.lay(reverses[sheet], max(_BACK_BLEED, grid.gap / 2))
        title = reverses[0].facts["name"][:60]
        note = tr("{title}, sheet {number} of {total}.", title=title, number=number, total=len(sheets))
        lines, captions = ruler(grid, joined([note, HOW_TO_PRINT[backs]]), reader)
        lines += crop_marks(grid, len(faces), _FRONT_BLEED)
        if grid.fold:
            placed += [grid.behind(one, grid.fold) for one in reverse]
            lines.append(fold_line(grid))
        pages.append(Page(width, height, tuple(placed), tuple(lines), tuple(captions)))
        if backs in ("long-edge", "short-edge"):
            mirror = mirror_for(grid.page, backs)
            placed = [grid.behind(one, mirror, offset) for one in reverse]
            why = margin_note(grid, _UPSIDE_DOWN.words(reader)) if mirror == "rows" else []
            pages.append(Page(width, height, tuple(placed), captions=tuple(why)))
    return pages
