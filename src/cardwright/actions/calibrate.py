"""Measure and remember how far a printer lands the backs from the fronts."""

from pathlib import Path

from cardwright.actions.decks import OpenDeck
from cardwright.actions.print_plan import home_grid
from cardwright.actions.rendering import renderer_for, size_for
from cardwright.atomic import write_file
from cardwright.deck import Deck
from cardwright.pictures import FolderPictures
from cardwright.printing.calibration import calibration_pages
from cardwright.printing.choices import PrintChoices
from cardwright.printing.document import draw
from cardwright.printing.memory import feed, remember_offset
from cardwright.printing.sizes import Size
from cardwright.progress import silent

_NO_CARDS = Deck("Calibration", (), ())


def calibration_sheet(path: Path, choices: PrintChoices, destination: str = "") -> None:
    """It lies the same way as these choices' pages. `destination` takes its readings, if not the command."""
    renderer = renderer_for(OpenDeck(_NO_CARDS, FolderPictures(path.parent)), choices)
    page = home_grid(renderer.size, choices).page
    command = calibrate_command(renderer.size, choices)
    destination = destination or f"{command} --right NUMBER --down NUMBER"
    pdf, _ = draw(renderer, calibration_pages(page, choices.backs, destination), silent, choices.backs)
    write_file(path, pdf)


def calibrate_command(card: Size, choices: PrintChoices) -> str:
    """The command, less its last options, for the pages on which these choices print such cards."""
    paper = home_grid(card, choices).page.name.lower()
    bleed = f" --bleed {choices.bleed:g}" if choices.bleed else ""
    return f"cardwright calibrate --paper {paper} --size {card.name} --backs {choices.backs}{bleed}"


def set_offset(choices: PrintChoices) -> str:
    """Remember the choices' offset, and say for which pages it holds."""
    page = home_grid(size_for(_NO_CARDS, choices), choices).page
    remember_offset(page, choices.backs, choices.offset)
    return feed(page, choices.backs)
