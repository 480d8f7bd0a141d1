"""Comparing a stored deck with what its site has now. It blocks: run it in `pools.slow`."""

from collections.abc import Iterator, Mapping
from zipfile import ZipFile

import msgspec
from msgspec.structs import replace

from cardwright.actions.fetch_record import site_table
from cardwright.actions.refresh.newer import SITE_DATA_FILE, SiteCard, SiteData
from cardwright.editing.card_edits import AddCard, SetCells
from cardwright.editing.column_edits import AddColumn
from cardwright.editing.draft import Draft, Photo
from cardwright.editing.edits import AnyEdit
from cardwright.editing.last_import import DeckSource, Download
from cardwright.editing.merge import Difference, differences
from cardwright.editing.pairs import NewerTable, Pairs, find_pairs
from cardwright.editing.picture_edits import SetPicture
from cardwright.editing.sameness import is_same
from cardwright.editing.source_edits import SetSource
from cardwright.sources.last_fetch import fingerprint
from cardwright.studio.editor import DraftEditor
from cardwright.studio.update import Cautions, SiteChanges, is_the_same_picture, pictures_in


def compare_with_site(
    editor: DraftEditor, with_cautions: Cautions, archive: ZipFile, same: Pairs | None
) -> SiteChanges:
    """`archive` has a SiteData and its pictures. Otherwise as `compare`."""
    stored, snapshot = editor.latest()
    draft, site = snapshot.draft, msgspec.json.decode(archive.read(SITE_DATA_FILE), type=SiteData)
    with editor.uploader() as uploader:
        photos = {
            card.id: Photo(uploader.keep_picture(archive.read(card.picture.file), card.picture.file))
            for card in site.cards
            if card.picture and card.picture.file
        }
    table = _table(site, photos)
    pairs, fetched = find_pairs(draft, table, same), {row.id for row in draft.imported.rows if row.key}
    new_cards = {card.id: card for card in site.cards}
    own_cards = {row: new_cards[card] for card, row in pairs.rows.items()}
    found = [
        _completed(each, (new_cards if each.kind == "added" else own_cards).get(each.row), draft)
        for each in differences(draft, table, pairs, lambda row: _row_id(table.keys[row.id]))
        if (each.kind != "removed" or each.row in fetched)
        and not (each.picture and is_the_same_picture(editor.pictures, draft, each))
    ]
    found = with_cautions([*found, *_new_credits(draft, own_cards)])
    editor.drafts.hold(stored, needed := pictures_in(found))
    editor.pictures.discard({photo.hash for photo in photos.values()} - needed)
    old = draft.imported.source or DeckSource({})
    added = (edit.column for each in found for edit in each.edits if isinstance(edit, AddColumn))
    source = DeckSource(site.source, tuple(dict.fromkeys([*old.columns, *pairs.columns.values(), *added])))
    record = SetSource(source, {row: card.key for row, card in own_cards.items()})
    return SiteChanges(found, [record], source.settings != old.settings, site.has_own_sets)


def _row_id(key: str) -> str:
    """The same in every comparison, so that two tabs that take a new card add it once."""
    return f"card-{fingerprint(key.encode())[:8]}"


def _table(site: SiteData, photos: Mapping[str, Photo]) -> NewerTable:
    cells, keys = ({card.id: getattr(card, part) for card in site.cards} for part in ("cells", "key"))
    table = site_table(site.columns, cells, keys)
    return NewerTable(
        table.columns, [replace(row, photo=photos.get(row.id)) for row in table.rows], table.keys
    )


def _completed(change: Difference, card: SiteCard | None, draft: Draft) -> Difference:
    """A new card takes its key and private cells along, and a new picture its credit."""
    edits = list(change.edits)
    for edit in change.edits:
        if card and isinstance(edit, AddCard):
            private = {
                each.id: card.private[each.header]
                for each in draft.with_role("ignore")
                if each.header in card.private
            }
            edits += [SetCells(edit.row, private), SetSource(keys={edit.row: card.key})]
        elif card and card.picture and isinstance(edit, SetPicture):
            edits += _crediting(edit.row, Download(card.picture.downloaded, card.picture.credit))
    return replace(change, edits=edits)


def _new_credits(draft: Draft, cards: Mapping[str, SiteCard]) -> Iterator[Difference]:
    """For pictures that are themselves unchanged."""
    imported = {row.id: row for row in draft.imported.rows}
    label = "".join(each.label for each in draft.with_role("credit")[:1])
    for row in draft.rows:
        card, was = cards.get(row.id), imported.get(row.id)
        if not (card and card.picture and was and was.download and row.shown_picture == was.picture):
            continue
        mine, new = draft.text(row, "credit"), Download(card.picture.downloaded, card.picture.credit)
        if not card.picture.file and new.credit not in (was.download.credit, mine):
            yield Difference(
                "changed",
                draft.text(row, "name"),
                row.id,
                _crediting(row.id, new),
                [(label, mine, new.credit)],
                None if is_same(mine, was.download.credit) else "corrected",
                column="credit",
            )


def _crediting(row: str, download: Download) -> list[AnyEdit]:
    return [SetCells(row, fields={"credit": download.credit}), SetSource(downloads={row: download})]
