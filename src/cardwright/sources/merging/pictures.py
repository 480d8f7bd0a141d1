"""A card takes the site's new picture only if it still has the one that was fetched, or never had one."""

from pathlib import Path

import msgspec

from cardwright.progress import Progress
from cardwright.reading import Role
from cardwright.reading.settings.model import CardSettings
from cardwright.sources.last_fetch import KeptPicture
from cardwright.sources.merging.merge import Merge
from cardwright.sources.merging.sameness import is_same
from cardwright.sources.merging.sheet import Row, Sheet
from cardwright.sources.picture_downloads import PictureDownloads
from cardwright.sources.result import CREDIT, PICTURE, Entry


def merge_pictures(merge: Merge, downloads: PictureDownloads, progress: Progress) -> None:
    for done, (entry, row) in enumerate(merge.live):
        progress("Pictures", done, len(merge.live))
        old, own = merge.cards[entry.key].picture, row.card.picture if row.card else None
        if not _is_makers(row, old, merge.sheet.files.folder):
            _follow_site(merge, downloads, entry, row)
        elif old and own and own.credit == old.credit != "":
            warning = f'{merge.name_of(row)} has your own picture, still credited to "{old.credit}".'
            merge.changes.warnings.append(warning)


def _follow_site(merge: Merge, downloads: PictureDownloads, entry: Entry, row: Row) -> None:
    sheet, card, name = merge.sheet, merge.cards[entry.key], merge.name_of(row)
    chosen = sheet.files.settings.cards.get(row.id, CardSettings())
    old = card.picture if card.picture and (sheet.files.folder / card.picture.file).exists() else None
    new = downloads.fetch(entry, row.id, old) if chosen.picture is None else None
    if new is None:
        return
    merge.cards[entry.key] = msgspec.structs.replace(card, picture=new)
    credit = card.picture.credit if card.picture else ""
    if new.credit != credit and is_same(row[sheet.column("credit")], credit):
        _put(sheet, row, "credit", CREDIT, new.credit)
    if old and old.written == new.written:
        return
    _put(sheet, row, "picture", PICTURE, new.file)
    if old and old.file != new.file:
        merge.needless.append(old)
    if row.card:
        merge.changes.pictures.append(name)
    if chosen.focus or chosen.zoom != 1:
        merge.changes.warnings.append(f"{name} has a new picture under your crop: check how it looks.")


def _is_makers(row: Row, old: KeptPicture | None, folder: Path) -> bool:
    """Whether the maker gave the card another picture, changed its file, or took it away."""
    source = row.card.picture.source if row.card and row.card.picture else None
    if old is None:
        return source is not None
    return source != old.file or not old.is_untouched(folder)


def _put(sheet: Sheet, row: Row, role: Role, header: str, text: str) -> None:
    column = sheet.column(role)
    row[sheet.add_column(header, role) if column is None else column] = text
