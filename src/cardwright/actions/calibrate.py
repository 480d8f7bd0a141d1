"""Measure and remember how far a printer lands the backs from the fronts."""

from pathlib import Path

from cardwright.actions.decks import OpenDeck
from cardwright.actions.renderer import renderer_for, size_for
from cardwright.deck import Deck
from cardwright.messages import Problem, Reader, Text, by_medium, tr, verbatim
from cardwright.pictures import FolderPictures
from cardwright.printing.calibration import calibrate_command, calibration_pages, offset_problems, page_kind
from cardwright.printing.choices import PrintChoices
from cardwright.printing.document import draw
from cardwright.printing.home import home_grid
from cardwright.printing.stored import remember_offset
from cardwright.progress import silent

_NO_CARDS = Deck("Calibration", (), ())


def calibration_pdf(choices: PrintChoices, reader: Reader, deck: Deck = _NO_CARDS) -> bytes:
    """A sheet that lies the same way as the pages on which these choices print this deck."""
    grid = home_grid(size_for(deck, choices), choices)
    destination = by_medium(
        terminal=verbatim(f"{calibrate_command(grid, choices)} --right NUMBER --down NUMBER"),
        page=tr("Backs right and Backs down, under More choices in the Print tab."),
    )
    pages = calibration_pages(grid.page, choices.backs, destination, reader)
    return draw(renderer_for(OpenDeck(_NO_CARDS, FolderPictures(Path()))), pages, silent, choices.backs)[0]


def set_offset(choices: PrintChoices) -> tuple[Text, list[Problem]]:
    """Remember the choices' offset. Returns the pages for which it holds, and any warning."""
    grid = home_grid(size_for(_NO_CARDS, choices), choices)
    remember_offset(grid.page, choices.backs, choices.offset)
    return page_kind(grid.page, choices.backs), offset_problems(grid, choices)
