"""Edits to pictures. Each names pictures that are already stored."""

import re
from pathlib import PurePosixPath
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from cardwright.deck.rich_text import icon_name, icons_named
from cardwright.editing.card_edits import AddCard, SetCells
from cardwright.editing.draft import Draft, Drawing, Hash, Photo, Row
from cardwright.editing.edit import Edit, NewId, TypedText
from cardwright.editing.icon_edits import SetTextIcon
from cardwright.editing.new_drafts import stand_ins
from cardwright.messages import PAGE
from cardwright.reading.battle import kind_of
from cardwright.reading.picture_names import PictureFinder
from cardwright.reading.text import capitalised, tidy, words_in_file_name

_CAMERA_NAME = re.compile(
    r"(?i)(img|dscn?|dscf|pxl|mvimg|gopr|p(?=\d)|image|photo|screenshot|whatsapp image)?"
    r"[\W_]*(\d([\d\W_]|at|mp|pm|am)*)?"
    r"|[\da-f-]{16,}"
)


class SetPicture(Edit, frozen=True):
    row: str
    photo: Photo | None = None
    drawing: Drawing | None = None
    from_file: bool = False

    def apply(self, draft: Draft) -> Draft:
        if self.from_file:
            shown = Row(self.row, photo=self.photo, drawing=self.drawing).shown_picture
            draft = draft.changed(last_import=draft.imported.with_picture(self.row, shown))
        return draft.with_row(replace(draft.row(self.row), photo=self.photo, drawing=self.drawing))


class SetIcon(Edit, frozen=True):
    row: str
    icon: Annotated[str, Meta(max_length=60)] = ""
    """The art of a card with no picture: an icon's name, or "none". Empty leaves it to the card's name."""

    def apply(self, draft: Draft) -> Draft:
        return draft.with_row(replace(draft.row(self.row), icon=tidy(self.icon)))


class SetLogo(Edit, frozen=True):
    hash: Hash | None

    def apply(self, draft: Draft) -> Draft:
        return draft.changed(logo=self.hash)


class Dropped(Struct, frozen=True):
    name: TypedText
    hash: Hash
    row: NewId
    """For its card, if it needs a new one."""
    original: Hash | None = None

    def put_on(self, row: str, draft: Draft) -> Draft:
        return SetPicture(row, Photo(self.hash, original=self.original)).apply(draft)


class PlacePhotos(Edit, frozen=True):
    """Each goes to the card that names its file or is called like it.

    One that is called like an icon in the cards' text becomes that icon.
    Any other goes to a battle deck's next character that has no picture, or else makes a card.
    """

    photos: tuple[Dropped, ...]

    def apply(self, draft: Draft) -> Draft:
        spare = {photo.name: photo for photo in self.photos}
        finder = PictureFinder(spare)
        wanted = {row.id: _file_for(draft, row, finder) for row in draft.rows}
        for row_id, name in wanted.items():
            if name in spare:
                draft = spare[name].put_on(row_id, draft)
        used = {spare[name] for name in wanted.values() if name in spare}
        for photo in (photo for photo in self.photos if photo not in used):
            name = icon_name(PurePosixPath(photo.name).stem)
            is_icon = _names_icon(draft, name)
            draft = SetTextIcon(name, photo.hash).apply(draft) if is_icon else _adopt(draft, photo)
        return draft


def _names_icon(draft: Draft, name: str) -> bool:
    start = name.partition("-")[0]
    cells = (cell for row in draft.rows for cell in row.cells.values() if start in cell.casefold())
    return name in icons_named(cells)


def _adopt(draft: Draft, photo: Dropped) -> Draft:
    # A request whose answer was lost is sent again.
    if any(photo.hash in row.pictures() for row in _characters(draft)):
        return draft
    name = card_name(photo.name)
    unnamed = stand_ins(PAGE) | stand_ins(draft.reader)
    waiting = (
        row.id
        for row in _characters(draft)
        if not (row.photo or row.drawing) and (not name or draft.text(row, "name") in unnamed)
    )
    if (row_id := next(waiting, None)) is None:
        row_id, draft = photo.row, AddCard(photo.row).apply(draft)
        if draft.with_role("kind"):
            draft = SetCells(row_id, fields={"kind": "character", "suit": _rarest_suit(draft)}).apply(draft)
    return photo.put_on(row_id, SetCells(row_id, fields={"name": name}).apply(draft) if name else draft)


def _characters(draft: Draft) -> list[Row]:
    return [row for row in draft.rows if kind_of(draft.text(row, "kind")) == "character"]


def _rarest_suit(draft: Draft) -> str:
    suits = [draft.text(row, "suit") for row in _characters(draft)]
    return min(filter(None, suits), key=suits.count, default="hearts")


def card_name(file_name: str) -> str:
    """ "grey_wolf.jpg" is "Grey wolf". Empty for a name that a camera gave."""
    stem = PurePosixPath(file_name).stem
    return "" if _CAMERA_NAME.fullmatch(stem) else capitalised(words_in_file_name(stem))


def _file_for(draft: Draft, row: Row, finder: PictureFinder) -> str | None:
    name, code, written = (draft.text(row, role) for role in ("name", "code", "picture"))
    return finder.matching(
        PurePosixPath(finder.named(written)).stem if written else None, f"{code} {name}", name, code
    )
