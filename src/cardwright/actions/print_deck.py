"""Print a deck to a PDF, or preview a page of it."""

from dataclasses import dataclass
from pathlib import Path

from cardwright.actions.decks import OpenDeck
from cardwright.actions.print_plan import PrintPlan, plan_print
from cardwright.atomic import new_file
from cardwright.deck import CardId
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, Text, joined, tr, trn
from cardwright.printing.choices import PrintChoices
from cardwright.printing.document import Reports, draw
from cardwright.printing.findings import find_problems
from cardwright.printing.press.shops import SHOPS
from cardwright.printing.sizes import INCH, Size
from cardwright.progress import Progress, silent

__all__ = ["PagePreview", "PrintChoices", "PrintReport", "preview_page", "print_deck", "print_pdf"]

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
    instruction: Text
    problems: tuple[Problem, ...]
    offset: tuple[float, float]
    """How far the backs were moved."""
    checked: tuple[Text, ...] = ()
    """For a print shop, what the finished file was found to satisfy."""


@dataclass(frozen=True, slots=True)
class PagePreview:
    image: bytes
    """WebP."""
    pages: int
    instruction: Text
    problems: tuple[Problem, ...]
    """Of the choices, not of the cards."""


def print_pdf(
    opened: OpenDeck, choices: PrintChoices = AT_HOME, progress: Progress = silent
) -> tuple[bytes, PrintReport]:
    """Every PDF of a deck is made here: for the command line, for a job and for a deck's link."""
    plan = plan_print(opened, choices)
    checked: tuple[Text, ...] = ()
    if choices.target in SHOPS:
        pdf, reports, checked = _for_shop(plan, progress)
    else:
        backs = choices.backs if choices.target == "home" else "none"
        pdf, reports = draw(plan.renderer, plan.pages, progress, backs)
    return pdf, PrintReport(
        cards=tuple(card.id for card in plan.pack.cards),
        extras=plan.pack.extras,
        left_out=plan.pack.no_room_for,
        size=plan.renderer.size,
        paper=plan.paper,
        pages=len(plan.pages),
        instruction=plan.instruction,
        problems=(*plan.problems, *find_problems(plan.renderer, reports)),
        offset=plan.choices.offset,
        checked=checked,
    )


def print_deck(
    opened: OpenDeck, path: Path, choices: PrintChoices = AT_HOME, progress: Progress = silent
) -> PrintReport:
    """`print_pdf`, to a file."""
    with new_file(path) as staged:
        staged.touch()  # A place that cannot be written is found before the work, not after.
        pdf, report = print_pdf(opened, choices, progress)
        staged.write_bytes(pdf)
    return report


def preview_page(
    opened: OpenDeck, choices: PrintChoices = AT_HOME, page: int = 1, *, width: int = 1000
) -> PagePreview:
    """One page of what `print_deck` would make, counted from 1, in screen colours."""
    from cardwright.pictures.encoding import as_webp

    plan = plan_print(opened, choices)
    if not 1 <= page <= len(plan.pages):
        message = trn(
            "There is no page {page}: these choices make {count} page.",
            "There is no page {page}: these choices make {count} pages.",
            len(plan.pages),
            page=page,
        )
        raise CardwrightError(Problem("no-such-page", message))
    chosen = plan.pages[page - 1]
    [image] = plan.renderer.pixels([chosen], min(max(width, 32), 2000) / chosen.width * INCH)
    return PagePreview(as_webp(image, quick=True), len(plan.pages), plan.instruction, plan.problems)


def _for_shop(plan: PrintPlan, progress: Progress) -> tuple[bytes, Reports, tuple[Text, ...]]:
    from cardwright.printing.press.flatten import flattened
    from cardwright.printing.press.inks import Inks
    from cardwright.printing.press.objects import as_bytes, editable
    from cardwright.printing.press.preflight import preflight
    from cardwright.printing.press.separation import label_for_press, separate

    choices, bleed = plan.choices, plan.choices.bleed or 0
    shop = SHOPS[choices.target]
    inks = Inks(choices.profile or shop.profile, shop.ink_limit)
    drawn, reports = draw(plan.renderer, flattened(plan.renderer, plan.pages, bleed, progress), progress)
    writer = editable(drawn)
    separate(writer, inks, progress)
    label_for_press(writer, inks, bleed, "Custom" if choices.profile else "FOGRA39")
    pdf = as_bytes(writer)
    progress(tr("Checking the file"), 0, 1)
    checks = preflight(pdf, plan.renderer.size, bleed, shop.ink_limit)
    if failed := [check.claim for check in checks if not check.passed]:
        message = tr(
            "The file was not written, as it fails these checks: {checks}.", checks=joined(failed, "; ")
        )
        fix = Fix(
            tr("Keep see-through colours, conic gradients and colour emoji out of the theme and its fonts.")
        )
        raise CardwrightError(Problem("preflight-failed", message, fix))
    return pdf, reports, tuple(check.claim for check in checks)
