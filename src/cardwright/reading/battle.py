"""A battle deck's table: each card's kind, suit, amount and effect."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import get_args

from cardwright.deck import SIZED_EFFECTS, SUIT_COLOURS, BattleRole, Effect, Kind
from cardwright.errors import suggestion
from cardwright.messages import (
    Fix,
    Problem,
    listing,
    shortened,
    tr,
)
from cardwright.reading.settings.model import Role
from cardwright.reading.shape.table import TableColumn
from cardwright.reading.text import fold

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

Complain = Callable[[Role, Problem], None]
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
        complain("kind", _unknown_kind(cells.get("kind", "")))
        return None
    suit = cells.get("suit", "").lower().rstrip("\ufe0f")
    effect = _EFFECT_NAMES.get(fold(cells.get("effect", "")))
    amount = whole_number(cells.get("amount", ""))
    role = BattleRole(
        kind, None if kind == "special" else _SUIT_NAMES.get(suit, suit) or None, amount, effect
    )
    mistakes = list(_mistakes(role, cells))
    for column, problem in mistakes:
        complain(column, replace(problem, severity="error"))
    return None if mistakes else role


def whole_number(cell: str) -> int | None:
    digits = cell.removeprefix("+").removesuffix(".0").removesuffix(",0")
    return int(digits) if digits.isdecimal() and len(digits) < 10 else None


def _mistakes(role: BattleRole, cells: Mapping[Role, str]) -> Iterator[tuple[Role, Problem]]:
    if role.kind == "special" and role.effect is None:
        yield "effect", _unknown_effect(cells.get("effect", ""))
    if role.kind != "special" and cells.get("effect"):
        fix = Fix(tr('Empty this cell, or make its kind "special".'))
        yield "effect", Problem("effect-not-allowed", tr("Only a special card has an effect."), fix)
    if role.kind != "special" and role.suit is None:
        fix = Fix(tr("Type one of your own, or {suits}.", suits=listing(SUIT_COLOURS, "or")))
        yield "suit", Problem("missing-suit", tr("This card needs a suit."), fix)
    written = cells.get("amount", "")
    if written and not 0 < (role.amount or 0) <= MOST_AMOUNT:
        message = tr('"{cell}" is not an amount.', cell=shortened(written))
        fix = Fix(tr("Type a whole number from 1 to {most}.", most=MOST_AMOUNT))
        yield "amount", Problem("not-an-amount", message, fix)
    elif not written and (role.kind == "number" or role.effect in SIZED_EFFECTS):
        fix = Fix(tr("Type a whole number, such as 3."))
        yield "amount", Problem("missing-amount", tr("This card needs an amount."), fix)


def _unknown_kind(written: str) -> Problem:
    fix = suggestion(shortened(written), KINDS)
    if not written:
        return Problem("missing-kind", tr("This card needs a kind."), fix, severity="error")
    message = tr('There is no kind "{name}".', name=shortened(written))
    return Problem("unknown-kind", message, fix, severity="error")


def _unknown_effect(written: str) -> Problem:
    fix = suggestion(shortened(written), EFFECTS)
    if not written:
        return Problem("missing-effect", tr("This card needs an effect."), fix)
    return Problem("unknown-effect", tr('There is no effect "{name}".', name=shortened(written)), fix)
