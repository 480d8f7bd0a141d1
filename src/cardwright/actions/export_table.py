"""Write a draft out, as a table or as the zip of a deck folder."""

import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Literal
from zipfile import ZIP_DEFLATED, ZipFile

from cardwright.actions.deck_folder import OpenDraft, save_draft
from cardwright.actions.fetch_record import carry_source
from cardwright.atomic import new_file, write_file
from cardwright.editing.exporting import table_of_values, without_private_parts
from cardwright.errors import CardwrightError
from cardwright.messages import Problem, joined, tr
from cardwright.reading.settings.write import settings_text
from cardwright.reading.text import tidy
from cardwright.reading.writing import csv_bytes, xlsx_bytes
from cardwright.sources.last_fetch import LAST_FETCH_FILE, read_last_fetch
from cardwright.sources.result import NAME

TableKind = Literal["xlsx", "csv", "zip"]


def export_table(opened: OpenDraft, kind: TableKind, path: Path, *, private: bool = False) -> list[Problem]:
    """Returns a warning for each picture or source that a zip had to go without.

    With `private`, a zip keeps the columns that are on no card, and the cards that are left out.
    """
    if kind != "zip":
        table, settings = table_of_values(opened.compiled, opened.sources if opened.folder else {})
        write_file(
            path, csv_bytes(table.rows) if kind == "csv" else xlsx_bytes(table, settings_text(settings))
        )
        return []
    if not private:
        opened = replace(opened, compiled=without_private_parts(opened.compiled))
    with new_file(path) as staged, tempfile.TemporaryDirectory() as scratch:
        problems = save_draft(opened, Path(scratch)) + _with_source(opened, Path(scratch), private=private)
        with ZipFile(staged, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            for file in sorted(each for each in Path(scratch).rglob("*") if each.is_file()):
                archive.write(file, file.relative_to(scratch).as_posix())
    return problems


def _with_source(opened: OpenDraft, copy: Path, *, private: bool) -> list[Problem]:
    """A zip is for passing on, and the record of a fetch still has all that has been taken out."""
    draft, folder = opened.compiled.draft, opened.folder
    if not (draft.imported.source or (folder and (folder / LAST_FETCH_FILE).is_file())):
        return []
    from cardwright.actions.stored_fetch import last_fetch_of, write_source

    names = {card.name for card in opened.compiled.deck.cards}
    try:
        fetched = (read_last_fetch(folder) if folder else last_fetch_of(draft)).cards.values()
    except CardwrightError as error:
        return [Problem("zip-not-refreshable", joined([tr("The zip cannot be refreshed."), error.text]))]
    if not private and not all(tidy(card.cells.get(NAME, "")) in names for card in fetched):
        message = tr(
            "The zip leaves out its source and cannot be refreshed, since that would give away the cards "
            "that you have removed or renamed."
        )
        return [Problem("zip-without-source", message)]
    if draft.imported.source:
        write_source(draft, draft.imported.source, copy, private=private)
    else:
        carry_source(folder, copy, only_columns_of=None if private else draft)
    return []
