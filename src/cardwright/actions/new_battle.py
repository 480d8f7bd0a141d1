"""Start a battle deck from a list of characters, adding the cards that they fight with."""

from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path
from typing import cast

from msgspec import structs

from cardwright.actions.deck_folder import check_apart, draft_of, new_deck_folder, save_draft
from cardwright.actions.decks import OpenDeck, checked_reading, find_deck, open_deck
from cardwright.actions.retouch import drawing_in
from cardwright.deck import SUIT_COLOURS
from cardwright.editing.card_edits import AddCard, SetCells
from cardwright.editing.compile import DraftReading, compile_draft
from cardwright.editing.draft import Column, Draft
from cardwright.editing.edit import apply_all
from cardwright.editing.starters import number_cards, special_cards
from cardwright.errors import CardwrightError
from cardwright.messages import Reader
from cardwright.pictures import PictureSource, reencode
from cardwright.reading import Reading, Role
from cardwright.reading.battle import holds_powers
from cardwright.reading.identity import card_id
from cardwright.reading.text import fold

_HEADERS: dict[Role, tuple[str, ...]] = {
    "suit": ("suit", "element", "team", "type"),
    "amount": ("hit points", "hp", "health", "life", "amount"),
    "effect": ("effect", "power", "powers", "ability", "special", "special power"),
    "weak_to": ("weak to", "weakness", "weak against"),
    "resists": ("resists", "resistance"),
    "evolves_from": ("evolves from",),
    "rarity": ("rarity",),
}
_KEPT_ROLES: tuple[Role, ...] = ("name", "id", "description", "picture", "credit", "copies")
_MOST_SUITS = 6


@dataclass(frozen=True, slots=True)
class _CutOut:
    """Pictures in which photos of drawings are the drawings alone."""

    pictures: PictureSource

    def read(self, source: str) -> bytes:
        photo = self.pictures.read(source)
        return drawing_in(reencode(photo, source, longest=1600).data, "auto") or photo

    def stamp(self, source: str) -> str:
        return f"cut out {self.pictures.stamp(source)}"


def new_battle_deck(source: str, folder: Path, *, sheet: str | None = None, force: bool = False) -> OpenDeck:
    """A table with a Kind column keeps its cards, and gets only the kinds that it lacks."""
    files = find_deck(source, sheet=sheet)
    check_apart(files.table, folder)
    reading = files.read()
    has_kinds = any(column.role == "kind" for column in reading.columns)
    opened = draft_of(files, checked_reading(files) if has_kinds or not reading.deck.cards else reading)
    own = opened.compiled if has_kinds else _as_characters(opened.compiled, reading, files.table.name)
    look = own.draft.settings.look if files.has_settings else replace(own.draft.settings.look, theme="kids")
    draft = _with_missing_cards(own).changed(settings=replace(own.draft.settings, game="battle", look=look))
    with new_deck_folder(folder, force=force) as staged:
        problems = save_draft(
            replace(opened, compiled=compile_draft(draft), pictures=_CutOut(opened.pictures)), staged
        )
    made = open_deck(folder)
    return replace(made, problems=(*problems, *made.problems))


def _as_characters(compiled: DraftReading, reading: Reading, file: str) -> DraftReading:
    """The table's other columns stay in it, unused."""
    draft = compiled.draft
    roles = {column.id: role for role in _HEADERS if (column := _column_for(role, draft))}
    if not draft.with_role("description"):
        texts = (
            each for each in (*draft.with_role("flavour"), *draft.with_role("rules")) if each.id not in roles
        )
        roles |= {each.id: "description" for each in islice(texts, 1)}
    columns = (
        structs.replace(
            each, role=roles.get(each.id) or (each.role if each.role in _KEPT_ROLES else "ignore")
        )
        for each in draft.columns
        if not each.computed
    )
    draft = draft.changed(columns=tuple(columns), settings=replace(draft.settings, sets={}))
    spare_suits = cycle(
        dict.fromkeys(filter(None, (draft.text(row, "suit") for row in draft.rows))) or SUIT_COLOURS
    )
    edits = [
        SetCells(row.id, fields={"kind": "character", "suit": draft.text(row, "suit") or next(spare_suits)})
        for row in draft.rows
    ]
    characters = compile_draft(apply_all(edits, draft))
    # Placed as the user's file has them, and not as the draft does.
    lines = {row.id: line for row, line in zip(draft.rows, reading.table.lines, strict=True)}
    errors = [
        replace(error, file=file, row=lines[row.id] if (row := characters.row_of(error)) else None)
        for error in characters.reading.errors
    ]
    if errors:
        raise CardwrightError(*errors)
    return characters


def _column_for(role: Role, draft: Draft) -> Column | None:
    headed = {fold(column.header): column for column in draft.columns if not column.computed}
    found = (headed[header] for header in _HEADERS[role] if header in headed)
    return next((each for each in found if _can_hold(role, each, draft)), None)


def _can_hold(role: Role, column: Column, draft: Draft) -> bool:
    cells = [row.cells[column.id] for row in draft.rows if column.id in row.cells]
    if role == "suit":
        # With a suit for nearly every character, hardly a card would match.
        return len(set(map(fold, cells))) <= _MOST_SUITS
    if role == "effect":
        return holds_powers(cells)
    # "Resistance" may as well be a figure.
    return role not in ("weak_to", "resists") or not any(cell[0].isdecimal() for cell in cells)


def _with_missing_cards(compiled: DraftReading) -> Draft:
    deck, draft = compiled.deck, compiled.draft
    kinds = {card.battle.kind for card in deck.cards if card.battle}
    reader = Reader(deck.language)
    for cells in (*number_cards(deck.suits, reader), *special_cards(reader)):
        if cells["kind"] not in kinds and (row := card_id(cells["name"])) not in deck.card:
            draft = apply_all([AddCard(row), SetCells(row, fields=cast("dict[Role, str]", cells))], draft)
    return draft
