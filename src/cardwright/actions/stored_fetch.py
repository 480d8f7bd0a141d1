"""The record of a fetch between a deck folder and a stored draft, so that either can be refreshed."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from cardwright.actions.fetch_record import with_last_fetch, without_other_columns
from cardwright.editing.draft import Draft
from cardwright.editing.last_import import DeckSource, Download, ImportedRow
from cardwright.errors import CardwrightError
from cardwright.pictures import PictureError, PictureSource
from cardwright.reading import SETTINGS_FILE, DeckFiles, load_files
from cardwright.reading.settings.write import amended
from cardwright.sources.last_fetch import (
    LAST_FETCH_FILE,
    Fetched,
    KeptPicture,
    LastFetch,
    fingerprint,
    read_last_fetch,
)
from cardwright.sources.section import masked, section, stored_source

_MOST_RECORD_BYTES = 10_000_000
_REPLACED = "replaced"
"""Stands for the hash of a fetched picture that the folder no longer had."""


def with_source(draft: Draft, files: DeckFiles, pictures: PictureSource, hashes: Mapping[str, str]) -> Draft:
    """`draft` is that of `files`, and `hashes` names its pictures. A damaged record is left out."""
    try:
        settings = masked(section(stored_source(files.settings.source)))
        if (files.folder / LAST_FETCH_FILE).stat().st_size > _MOST_RECORD_BYTES:
            return draft
        last = read_last_fetch(files.folder)
    except (CardwrightError, OSError):
        return draft
    own, fetched = draft.imported, with_last_fetch(draft, last).imported
    site_columns, rows = fetched.headers, {row.id: row for row in own.rows}
    for row in fetched.rows:
        old, kept = rows.get(row.id, row), last.cards[row.key].picture
        others = {column: cell for column, cell in old.cells.items() if column not in site_columns}
        rows[row.id] = replace(
            row,
            cells=others | row.cells,
            picture=kept and _hash_if_untouched(kept, pictures, hashes),
            download=kept and Download(kept.downloaded, kept.credit),
        )
    columns = {column.id: column for column in (*own.columns, *fetched.columns)}
    source = DeckSource(msgspec.json.decode(msgspec.json.encode(settings)), tuple(site_columns))
    return draft.changed(
        last_import=replace(own, columns=tuple(columns.values()), rows=tuple(rows.values()), source=source)
    )


def last_fetch_of(draft: Draft, files: Mapping[str, tuple[str, str]] | None = None) -> LastFetch:
    """`files` has, by row id, the path and the fingerprint of each picture that is still the site's."""
    imported = draft.imported
    filled = imported.source.columns if imported.source else ()
    headers = {column: header for column, header in imported.headers.items() if column in filled}

    def card(row: ImportedRow) -> Fetched:
        file, written = (files or {}).get(row.id, ("", ""))
        got = row.download
        picture = KeptPicture(file, got.credit, got.fingerprint, written) if got else None
        return Fetched(
            row.id, {header: row.cells.get(column, "") for column, header in headers.items()}, picture
        )

    return LastFetch(
        columns=list(headers.values()), cards={row.key: card(row) for row in imported.rows if row.key}
    )


def write_source(draft: Draft, source: DeckSource, copy: Path, *, private: bool) -> None:
    """Lets `copy`, the deck folder just written from a stored draft, be refreshed."""
    fetched = {row.id: row.picture for row in draft.imported.rows}
    untouched = {row.id for row in draft.rows if row.shown_picture == fetched.get(row.id)}
    files = {
        card.id: (card.picture.source, fingerprint(path.read_bytes()))
        for card in load_files(copy).read().deck.cards
        if card.id in untouched and card.picture and (path := copy / card.picture.source).is_file()
    }
    last = last_fetch_of(draft, files)
    (last if private else without_other_columns(last, draft)).write(copy)
    (copy / SETTINGS_FILE).write_bytes(amended(copy / SETTINGS_FILE, "source", source.settings))


def _hash_if_untouched(kept: KeptPicture, pictures: PictureSource, hashes: Mapping[str, str]) -> str:
    with suppress(PictureError):
        if kept.file in hashes and fingerprint(pictures.read(kept.file)) == kept.written:
            return hashes[kept.file]
    return _REPLACED
