"""A battle deck's table: each card's kind, suit, amount and effect."""

from collections.abc import Callable, Mapping, Sequence
from typing import get_args

from cardwright.deck import SIZED_EFFECTS, SUIT_COLOURS, BattleRole, Effect, Kind
from cardwright.errors import unknown
from cardwright.reading.settings.model import Role
from cardwright.reading.shape.table import TableColumn
from cardwright.reading.text import fold, quoted

KINDS: tuple[Kind, ...] = get_args(Kind)
EFFECTS: tuple[Effect, ...] = get_args(Effect)
MOST_AMOUNT = 999

# Beside each proper name are the words that the studio and the standard cards use for it.
_HEADERS: dict[str, Role] = {
    "kind": "kind", "suit": "suit", "amount": "amount", "effect": "effect", "copies": "copies",
    "type": "kind", "hit points": "amount", "hp": "amount", "power": "amount",
}  # fmt: skip
_KIND_NAMES: dict[str, Kind] = {kind: kind for kind in KINDS} | {"hero": "character", "attack": "number"}
_EFFECT_NAMES: dict[str, Effect] = {effect: effect for effect in EFFECTS} | {
    "zap": "damage", "bonus": "boost", "draw more": "draw", "reshuffle": "redraw",
    "pay back": "reflect", "payback": "reflect",
}  # fmt: skip
_SUIT_NAMES = {suit[:-1]: suit for suit in SUIT_COLOURS} | dict(zip("♥♦♣♠", SUIT_COLOURS, strict=True))

Complain = Callable[[Role, str], None]
"""Told which of a row's cells is wrong, and why."""


def battle_roles(columns: Sequence[TableColumn], chosen: Mapping[int, Role]) -> dict[int, Role]:
    """The battle columns by position, or nothing if this is not a battle deck."""
    found: dict[Role, TableColumn] = {}
    for column in sorted(columns, key=lambda column: fold(column.header) not in _HEADERS.values()):
        role = chosen.get(column.position) or _HEADERS.get(fold(column.header))
        if role and role in _HEADERS and (role not in found or column.position in chosen):
            found[role] = column
    if "kind" not in found:
        return {}
    # "Type", "Hero" and "Power" are in many a stat deck, so such words count only beside a suit.
    proper = {role for role, column in found.items() if fold(column.header) == role}
    known = _KIND_NAMES if "suit" in found else KINDS if "kind" in proper and len(proper) > 1 else ()
    kinds = [fold(cell) for cell in found["kind"].cells if cell]
    spelt_right = 2 * sum(kind in known for kind in kinds) > len(kinds)
    if spelt_right or "kind" in chosen.values() or {"kind", "suit", "amount", "effect"} <= proper:
        return {column.position: role for role, column in found.items()}
    return {}


def kind_of(cell: str) -> Kind | None:
    return _KIND_NAMES.get(fold(cell))


def battle_role(cells: Mapping[Role, str], complain: Complain) -> BattleRole | None:
    """None if the row makes no card that can be played."""
    kind = kind_of(cells.get("kind", ""))
    if kind is None:
        complain("kind", _choose("kind", cells.get("kind", ""), KINDS))
        return None
    suit = cells.get("suit", "").lower().rstrip("\ufe0f")
    effect = _EFFECT_NAMES.get(fold(cells.get("effect", "")))
    amount = whole_number(cells.get("amount", ""))
    role = BattleRole(
        kind, None if kind == "special" else _SUIT_NAMES.get(suit, suit) or None, amount, effect
    )
    mistakes = _mistakes(role, cells)
    for column, message in mistakes.items():
        complain(column, message)
    return None if mistakes else role


def whole_number(cell: str) -> int | None:
    digits = cell.removeprefix("+").removesuffix(".0").removesuffix(",0")
    return int(digits) if digits.isdecimal() and len(digits) < 10 else None


def _mistakes(role: BattleRole, cells: Mapping[Role, str]) -> dict[Role, str]:
    found: dict[Role, str] = {}
    if role.kind == "special" and role.effect is None:
        found["effect"] = _choose("effect", cells.get("effect", ""), EFFECTS)
    if role.kind != "special" and cells.get("effect"):
        found["effect"] = f'A {role.kind} card has no effect. Empty this cell, or make its kind "special".'
    if role.kind != "special" and role.suit is None:
        found["suit"] = f"A {role.kind} card needs a suit: {', '.join(SUIT_COLOURS)}, or one of your own."
    written = cells.get("amount", "")
    if written and not 0 < (role.amount or 0) <= MOST_AMOUNT:
        found["amount"] = f"{quoted(written)} is not an amount. Type a whole number from 1 to {MOST_AMOUNT}."
    elif not written and (role.kind == "number" or role.effect in SIZED_EFFECTS):
        found["amount"] = (
            f"A {role.effect or role.kind} card needs an amount. Type a whole number, such as 3."
        )
    return found


def _choose(what: str, written: str, valid: Sequence[str]) -> str:
    if written:
        return unknown(what, written[:40], valid)
    return f"This card needs {'an' if what == 'effect' else 'a'} {what}. Choose from: {', '.join(valid)}."
