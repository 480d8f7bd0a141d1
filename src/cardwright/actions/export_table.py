"""Write a deck back out, as a table or as the zip of a deck folder."""

import tempfile
from pathlib import Path
from typing import Literal
from zipfile import ZIP_DEFLATED, ZipFile

from cardwright.actions.decks import OpenDeck
from cardwright.actions.refresh_handover import carry_source
from cardwright.actions.save_deck import write_deck
from cardwright.atomic import new_file, write_file
from cardwright.errors import CardwrightError
from cardwright.messages import Problem, untranslated
from cardwright.reading.text import tidy
from cardwright.reading.writing import csv_bytes, deck_table
from cardwright.sources.last_fetch import LAST_FETCH_FILE, read_last_fetch
from cardwright.sources.result import NAME

TableKind = Literal["xlsx", "csv", "zip"]


def export_table(opened: OpenDeck, kind: TableKind, path: Path) -> list[Problem]:
    """Returns a warning for each picture or source that a zip had to go without."""
    if kind == "csv":
        write_file(path, csv_bytes(deck_table(opened.deck)[0]))
        return []
    if kind == "xlsx":
        from cardwright.reading.spreadsheet import xlsx_bytes

        write_file(path, xlsx_bytes(opened.deck))
        return []
    with new_file(path) as draft, tempfile.TemporaryDirectory() as scratch:
        problems = write_deck(opened, Path(scratch)) + _with_source(opened, Path(scratch))
        with ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            for file in sorted(each for each in Path(scratch).rglob("*") if each.is_file()):
                archive.write(file, file.relative_to(scratch).as_posix())
    return problems


def _with_source(opened: OpenDeck, copy: Path) -> list[Problem]:
    """A zip is for passing on, and the record of a fetch still names anyone who has been taken out."""
    if opened.folder is None or not (opened.folder / LAST_FETCH_FILE).is_file():
        return []
    names = {card.name for card in opened.deck.cards}
    try:
        fetched = read_last_fetch(opened.folder).cards.values()
    except CardwrightError as error:
        return [untranslated(f"The zip cannot be refreshed. {error}")]
    if not all(tidy(card.cells.get(NAME, "")) in names for card in fetched):
        message = "The zip leaves out [source] and cannot be refreshed, since that would give away the cards"
        return [untranslated(f"{message} that you have removed or renamed.")]
    carry_source(opened.folder, copy)
    return []
