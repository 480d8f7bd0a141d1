"""Everything that is wrong with a deck, found in one pass."""

from pathlib import Path

from cardwright.actions.decks import OpenDeck, find_deck
from cardwright.actions.faces import face_problems
from cardwright.errors import CardwrightError
from cardwright.games import rule_problems
from cardwright.messages import Problem
from cardwright.pictures import FolderPictures
from cardwright.progress import Progress, silent

_SEVERITY_ORDER = {"error": 0, "warning": 1, "note": 2}


def check_deck(name: str | Path, *, sheet: str | None = None, progress: Progress = silent) -> list[Problem]:
    """This carries on past errors, unless the deck cannot be read at all."""
    try:
        files = find_deck(name, sheet=sheet)
        reading = files.read()
    except CardwrightError as error:
        return error.problems
    return deck_problems(
        OpenDeck(reading.deck, FolderPictures(files.folder), reading.problems, files.folder), progress
    )


def deck_problems(opened: OpenDeck, progress: Progress = silent) -> list[Problem]:
    """Those of its table and settings, its rules and its printed faces, the most serious first."""
    deck, problems = opened.deck, list(opened.problems)
    if deck.cards and (deck.is_battle or deck.shown_stats or deck.layouts or deck.has_rules_cards):
        problems += rule_problems(deck)
        problems += face_problems(opened, progress)
    return sorted(problems, key=lambda problem: (_SEVERITY_ORDER[problem.severity], problem.row or 0))
