"""Turning a list of characters into a battle deck, by adding the cards that they fight with."""

import re
from dataclasses import replace
from itertools import cycle, islice
from typing import cast

from msgspec import structs

from cardwright.deck import SUIT_COLOURS
from cardwright.editing.card_edits import AddCard, SetCells
from cardwright.editing.compile import DraftReading, compile_draft
from cardwright.editing.draft import Column, Draft
from cardwright.editing.edit import Edit, apply_all
from cardwright.editing.new_drafts import number_cards, special_cards
from cardwright.messages import Reader
from cardwright.reading import Role
from cardwright.reading.battle import holds_powers, kind_of
from cardwright.reading.identity import card_id
from cardwright.reading.powers import suit_name
from cardwright.reading.text import fold, header_words
from cardwright.reading.vocabulary import lists, means

_BATTLE_ROLES: tuple[Role, ...] = ("suit", "amount", "effect", "weak_to", "resists", "evolves_from", "rarity")
_KEPT_ROLES: tuple[Role, ...] = ("name", "id", "description", "picture", "credit", "copies")
_MOST_SUITS = 6


class MakeBattle(Edit, frozen=True):
    """Each card becomes a character. A table with a Kind column only gets the kinds that it lacks."""

    keep_theme: bool = False

    def apply(self, draft: Draft) -> Draft:
        draft = _with_missing_cards(
            compile_draft(draft if draft.with_role("kind") else _as_characters(draft))
        )
        look = draft.settings.look if self.keep_theme else replace(draft.settings.look, theme="kids")
        return draft.changed(settings=replace(draft.settings, game="battle", look=look))


def _as_characters(draft: Draft) -> Draft:
    """The table's other columns stay in it, unused."""
    roles = {column.id: role for role in _BATTLE_ROLES if (column := _column_for(role, draft))}
    if not draft.with_role("description"):
        found = (_column_for("description", draft), *draft.with_role("flavour"), *draft.with_role("rules"))
        texts = (each for each in found if each and each.id not in roles)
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
        SetCells(
            row.id,
            fields={
                "kind": "character",
                "suit": draft.text(row, "suit") or next(spare_suits),
                "amount": _bare_amount(draft.text(row, "amount")),
            },
        )
        for row in draft.rows
    ]
    return apply_all(edits, draft)


def _bare_amount(cell: str) -> str:
    """People write "12 HP"."""
    found = re.fullmatch(r"(\d+) ?(\D+)", cell)
    return found[1] if found and means(found[2], "battle_amount") else cell


def _column_for(role: Role, draft: Draft) -> Column | None:
    headed = {header_words(column.header): column for column in draft.columns if not column.computed}
    found = (headed[word] for words in lists(f"battle_{role}") for word in words if word in headed)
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
    # A character with a mistake in its row is no card yet, but its suit will need numbers too.
    written = (
        suit_name(draft.text(row, "suit"))
        for row in draft.rows
        if kind_of(draft.text(row, "kind")) == "character"
    )
    suits = list(dict.fromkeys(filter(None, (*deck.suits, *written))))
    for cells in (*number_cards(suits, reader), *special_cards(reader)):
        if cells["kind"] not in kinds and (row := card_id(cells["name"])) not in deck.card:
            draft = apply_all([AddCard(row), SetCells(row, fields=cast("dict[Role, str]", cells))], draft)
    return draft
