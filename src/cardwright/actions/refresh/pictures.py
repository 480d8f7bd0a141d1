"""A card takes the site's new picture only if it still has the one that was fetched, or never had one."""

from collections.abc import Callable, Mapping
from pathlib import Path

from msgspec import structs

from cardwright.actions.refresh.cards import Refresh
from cardwright.editing.card_edits import SetCells
from cardwright.editing.sameness import is_same
from cardwright.messages import Text, tr
from cardwright.reading import DeckFiles
from cardwright.reading.settings.model import CardSettings
from cardwright.sources.last_fetch import KeptPicture
from cardwright.sources.picture_downloads import PictureDownloads
from cardwright.sources.result import Entry


def refresh_pictures(
    refresh: Refresh,
    files: DeckFiles,
    sources: Mapping[str, str],
    downloads: PictureDownloads,
    progress: Callable[[Text, int, int], None],
) -> None:
    """`sources` has the path of each picture that the draft has now."""
    rows = {row.id: row for row in refresh.draft.rows}
    for done, (entry, row_id) in enumerate(refresh.in_deck):
        progress(tr("Pictures"), done, len(refresh.in_deck))
        old, source = refresh.cards[entry.key].picture, sources.get(rows[row_id].shown_picture or "")
        if not _is_makers(source, old, files.folder):
            _follow_site(refresh, files, downloads, entry, row_id)
        elif old and source and refresh.draft.text(rows[row_id], "credit") == old.credit != "":
            warning = tr(
                '{card} has your own picture, still credited to "{credit}".',
                card=refresh.name_of(row_id),
                credit=old.credit,
            )
            refresh.report.warnings.append(warning)


def _is_makers(source: str | None, old: KeptPicture | None, folder: Path) -> bool:
    """Whether the maker gave the card another picture, changed its file, or took it away."""
    if old is None:
        return source is not None
    return source != old.file or not old.is_untouched(folder)


def _follow_site(
    refresh: Refresh, files: DeckFiles, downloads: PictureDownloads, entry: Entry, row_id: str
) -> None:
    card, name = refresh.cards[entry.key], refresh.name_of(row_id)
    chosen = files.settings.cards.get(row_id, CardSettings())
    old = card.picture if card.picture and (files.folder / card.picture.file).exists() else None
    new = downloads.fetch(entry, row_id, old) if chosen.picture is None else None
    if new is None:
        return
    refresh.cards[entry.key] = structs.replace(card, picture=new)
    credit = card.picture.credit if card.picture else ""
    if new.credit != credit and is_same(refresh.draft.text(refresh.draft.row(row_id), "credit"), credit):
        refresh.draft = SetCells(row_id, fields={"credit": new.credit}).apply(refresh.draft)
    if old and old.written == new.written:
        return
    refresh.draft = SetCells(row_id, fields={"picture": new.file}).apply(refresh.draft)
    if old and old.file != new.file:
        refresh.unused_pictures.append(old)
    if not refresh.is_new(row_id):
        refresh.report.pictures.append(name)
    if chosen.focus or chosen.zoom != 1:
        refresh.report.warnings.append(
            tr("{card} has a new picture under your crop: check how it looks.", card=name)
        )
