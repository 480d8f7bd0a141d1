"""Print a deck to a PDF, or preview a page of it."""

from dataclasses import dataclass
from pathlib import Path

from cardwright.actions.decks import OpenDeck
from cardwright.actions.print_plan import Plan, plan_print
from cardwright.atomic import new_file
from cardwright.deck import CardId
from cardwright.errors import CardwrightError
from cardwright.messages import Problem
from cardwright.printing.choices import PrintChoices
from cardwright.printing.document import Reports, draw
from cardwright.printing.findings import find_problems
from cardwright.printing.press.shops import SHOPS
from cardwright.printing.sizes import INCH, Size
from cardwright.progress import Progress, silent

__all__ = ["PagePreview", "PrintChoices", "PrintReport", "preview_page", "print_deck"]

AT_HOME = PrintChoices()


@dataclass(frozen=True, slots=True)
class PrintReport:
    cards: tuple[CardId, ...]
    extras: dict[str, int]
    """How many rules, credits and blank cards were added."""
    left_out: tuple[str, ...]
    """Of "rules" and "credits", those that were not asked for and found no spare place."""
    size: Size
    paper: Size | None
    """None for a print shop."""
    pages: int
    instruction: str
    problems: tuple[Problem, ...]
    checked: tuple[str, ...] = ()
    """For a print shop, what the finished file was found to satisfy."""


@dataclass(frozen=True, slots=True)
class PagePreview:
    image: bytes
    """WebP."""
    pages: int
    instruction: str


def print_deck(
    opened: OpenDeck, path: Path, choices: PrintChoices = AT_HOME, progress: Progress = silent
) -> PrintReport:
    plan = plan_print(opened, choices)
    checked: tuple[str, ...] = ()
    with new_file(path) as draft:
        draft.touch()  # A place that cannot be written is found before the work, not after.
        if choices.target in SHOPS:
            pdf, reports, checked = _for_shop(plan, choices, progress)
        else:
            backs = choices.backs if choices.target == "home" else "none"
            pdf, reports = draw(plan.renderer, plan.pages, progress, backs)
        draft.write_bytes(pdf)
    return PrintReport(
        cards=tuple(card.id for card in plan.pack.cards),
        extras=plan.pack.extras,
        left_out=plan.pack.no_room_for,
        size=plan.renderer.size,
        paper=plan.paper,
        pages=len(plan.pages),
        instruction=plan.instruction,
        problems=tuple(find_problems(plan.renderer, reports)),
        checked=checked,
    )


def preview_page(
    opened: OpenDeck, choices: PrintChoices = AT_HOME, page: int = 1, *, width: int = 1000
) -> PagePreview:
    """One page of what `print_deck` would make, counted from 1, in screen colours."""
    from cardwright.printing.encoding import as_webp

    plan = plan_print(opened, choices)
    if not 1 <= page <= len(plan.pages):
        raise CardwrightError(f"There is no page {page}: these choices make {len(plan.pages)}.")
    chosen = plan.pages[page - 1]
    png = plan.renderer.png(chosen, min(max(width, 32), 2000) / chosen.width * INCH)
    return PagePreview(as_webp(png), len(plan.pages), plan.instruction)


def _for_shop(
    plan: Plan, choices: PrintChoices, progress: Progress
) -> tuple[bytes, Reports, tuple[str, ...]]:
    from cardwright.printing.press.inks import Inks
    from cardwright.printing.press.objects import as_bytes, editable
    from cardwright.printing.press.preflight import preflight
    from cardwright.printing.press.separation import label_for_press, separate

    shop = SHOPS[choices.target]
    inks = Inks(choices.profile or shop.profile, shop.ink_limit)
    drawn, reports = draw(plan.renderer, plan.pages, progress)
    writer = editable(drawn)
    separate(writer, inks, progress)
    label_for_press(writer, inks, plan.bleed, "Custom" if choices.profile else "FOGRA39")
    pdf = as_bytes(writer)
    progress("Checking the file", 0, 1)
    checks = preflight(pdf, plan.renderer.size, plan.bleed, shop.ink_limit)
    if failed := [check.claim for check in checks if not check.passed]:
        raise CardwrightError(
            f"The file was not written, as it fails these checks: {'; '.join(failed)}. "
            "Keep see-through colours, conic gradients and colour emoji out of the theme and its fonts."
        )
    return pdf, reports, tuple(check.claim for check in checks)
