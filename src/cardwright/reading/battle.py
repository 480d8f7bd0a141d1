"""A battle deck's table: each card's kind, suit, amount, powers and the rest of what it plays by."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import get_args

from cardwright.deck import EFFECTS, SIZED_EFFECTS, SUIT_COLOURS, BattleRole, Kind
from cardwright.deck.parts import ACTIONS, MOST_AMOUNT, TRIGGERS
from cardwright.errors import suggestion
from cardwright.messages import Fix, Problem, listing, shortened, tr
from cardwright.reading.powers import PowerError, action_named, read_powers, suit_name
from cardwright.reading.settings.model import Role
from cardwright.reading.shape.table import TableColumn
from cardwright.reading.text import fold
from cardwright.reading.values.quantity import is_blank

KINDS: tuple[Kind, ...] = get_args(Kind)
# Beside each proper name are the words that the studio and the standard cards use for it.
_HEADERS: dict[str, Role] = {
    "kind": "kind", "suit": "suit", "amount": "amount", "effect": "effect", "copies": "copies",
    "type": "kind", "hit points": "amount", "hp": "amount", "power": "amount", "element": "suit",
    "weak to": "weak_to", "resists": "resists", "evolves from": "evolves_from", "rarity": "rarity",
}  # fmt: skip
_SUIT_HEADERS: dict[str, Role] = {"weakness": "weak_to", "resistance": "resists"}
"""Such a column may as well hold figures or a joke, so it counts only if it names the deck's suits."""
_KIND_NAMES: dict[str, Kind] = {kind: kind for kind in KINDS} | {"hero": "character", "attack": "number"}
_LONGEST_RARITY = 24

Complain = Callable[[Role, Problem], None]
"""Told which of a row's cells is wrong, and why."""


def battle_roles(columns: Sequence[TableColumn], chosen: Mapping[int, Role]) -> dict[int, Role]:
    """The battle columns by position, or nothing if this is not a battle deck."""
    found: dict[Role, TableColumn] = {}
    for column in sorted(columns, key=lambda column: fold(column.header) not in _HEADERS.values()):
        role = chosen.get(column.position) or _HEADERS.get(fold(column.header))
        if (
            column.position not in chosen
            and fold(column.header) in ("power", "powers")
            and holds_powers(column.cells)
        ):
            role = "effect"
        if role and role in _HEADERS.values() and (role not in found or column.position in chosen):
            found[role] = column
    if "kind" not in found:
        return {}
    found = _columns_of_suits(columns, chosen, found["suit"].cells if "suit" in found else ()) | found
    # "Type", "Hero" and "Power" are in many a stat deck, so such words count only beside a suit.
    proper = {role for role, column in found.items() if fold(column.header) == role}
    suited = "suit" in proper or "suit" in chosen.values()
    known = _KIND_NAMES if suited else KINDS if "kind" in proper and len(proper) > 1 else ()
    kinds = [fold(cell) for cell in found["kind"].cells if cell]
    spelt_right = 2 * sum(kind in known for kind in kinds) > len(kinds)
    if spelt_right or "kind" in chosen.values() or {"kind", "suit", "amount", "effect"} <= proper:
        return {column.position: role for role, column in found.items()}
    return {}


def _columns_of_suits(
    columns: Sequence[TableColumn], chosen: Mapping[int, Role], suits: Sequence[str]
) -> dict[Role, TableColumn]:
    return {
        role: column
        for column in columns
        if (role := _SUIT_HEADERS.get(fold(column.header))) and column.position not in chosen
        if holds_suits(column.cells, suits)
    }


def holds_suits(cells: Sequence[str], suits: Sequence[str]) -> bool:
    """Whether most of the filled cells name one of these suits."""
    known, filled = set(map(suit_name, suits)), [suit_name(cell) for cell in cells if not is_blank(cell)]
    return 2 * sum(suit in known for suit in filled) > len(filled)


def holds_powers(cells: Sequence[str]) -> bool:
    """Whether most of the filled cells start as a power does."""
    filled = [fold(cell) for cell in cells if not is_blank(cell)]
    starts = tuple(f"{name} " for name in (*ACTIONS, *TRIGGERS) if name)
    return 2 * sum(f"{words} ".startswith(starts) for words in filled) > len(filled)


def kind_of(cell: str) -> Kind | None:
    return _KIND_NAMES.get(fold(cell))


class RoleReader:
    """Reads a row at a time, knowing the suits and the characters that the other rows name."""

    def __init__(
        self, names: Sequence[str], kinds: Sequence[str], suits: Sequence[str], bases: Sequence[str]
    ) -> None:
        """Each has a cell for every row. `bases` is the column "Evolves from"."""
        rows = list(zip(names, map(kind_of, kinds), suits, bases, strict=True))
        self._suits = dict.fromkeys(
            suit_name(suit) for _, kind, suit, _ in rows if suit and kind != "special"
        )
        self._characters = {_key(name): name for name, kind, _, _ in rows if name and kind == "character"}
        self._bases = {_key(name): _key(base) for name, kind, _, base in rows if base and kind == "character"}

    def role(self, cells: Mapping[Role, str], complain: Complain) -> BattleRole | None:
        """None if the row makes no card that can be played."""
        kind = kind_of(cells.get("kind", ""))
        if kind is None:
            complain("kind", _unknown_kind(cells.get("kind", "")))
            return None
        role = BattleRole(
            kind,
            None if kind == "special" else suit_name(cells.get("suit", "")) or None,
            whole_number(cells.get("amount", "")),
            rarity=shortened(_filled(cells, "rarity").lower(), _LONGEST_RARITY) or None,
        )
        mistakes: list[tuple[Role, Problem]] = []
        try:
            role = self._with_powers(role, cells, complain)
        except PowerError as error:
            mistakes.append(("effect", error.problem))
        mistakes += _mistakes(role, cells)
        if kind == "character":
            role = self._as_character(role, cells, complain)
            mistakes += self._evolution_mistakes(_filled(cells, "evolves_from"))
        else:
            _report_unused(cells, complain)
        for column, problem in mistakes:
            complain(column, replace(problem, severity="error"))
        return None if mistakes else role

    def _with_powers(self, role: BattleRole, cells: Mapping[Role, str], complain: Complain) -> BattleRole:
        written = _filled(cells, "effect")
        if role.kind == "character":
            return replace(role, powers=read_powers(written, "character", self._suits))
        if role.kind == "number":
            if written:
                fix = Fix(tr('Empty this cell, or make its kind "special".'))
                raise PowerError(Problem("effect-not-allowed", tr("A number card has no effect."), fix))
            return role
        action = action_named(fold(written))
        if effect := next((each for each in EFFECTS if action and action.name == each), None):
            return replace(role, effect=effect)
        powers = read_powers(written, "special", self._suits, role.amount)
        if not powers and not cells.get("description"):
            fix = Fix(tr("Give it an effect, or a text for the players to follow."), values=tuple(ACTIONS))
            raise PowerError(Problem("missing-effect", tr("This card needs an effect."), fix))
        amounts = {step.amount for power in powers for step in power.steps}
        if role.amount and powers and role.amount not in amounts:
            message = tr("This amount is not used, because the power has its own.")
            complain("amount", Problem("amount-unused", message, Fix(tr("Empty this cell."))))
        return replace(role, amount=role.amount if role.amount in amounts else None, powers=powers)

    def _as_character(self, role: BattleRole, cells: Mapping[Role, str], complain: Complain) -> BattleRole:
        def suit_in(column: Role) -> str | None:
            suit = suit_name(_filled(cells, column))
            if suit and suit not in self._suits:
                message = tr('No card has the suit "{name}".', name=shortened(suit))
                complain(column, Problem("unknown-suit", message, suggestion(shortened(suit), self._suits)))
            return suit or None

        base = self._characters.get(_key(_filled(cells, "evolves_from")))
        return replace(role, weak_to=suit_in("weak_to"), resists=suit_in("resists"), evolves_from=base)

    def _evolution_mistakes(self, written: str) -> Iterator[tuple[Role, Problem]]:
        if written and _key(written) not in self._characters:
            message = tr('There is no character "{name}".', name=shortened(written))
            near = get_close_matches(shortened(written), self._characters.values(), 5, 0)
            yield "evolves_from", Problem("unknown-character", message, suggestion(shortened(written), near))
        seen, base = set(), _key(written)
        while base in self._bases and base not in seen:
            seen.add(base)
            base = self._bases[base]
        if base in seen:
            message = tr("These evolutions go in a circle, so none of them can come into play.")
            fix = Fix(tr("Empty this cell for the character that comes first."))
            yield "evolves_from", Problem("evolution-circle", message, fix)


def _key(name: str) -> str:
    return fold(name) or name


def _filled(cells: Mapping[Role, str], role: Role) -> str:
    cell = cells.get(role, "")
    return "" if is_blank(cell) else cell


def _report_unused(cells: Mapping[Role, str], complain: Complain) -> None:
    columns: tuple[Role, ...] = ("weak_to", "resists", "evolves_from")
    for column in columns:
        if _filled(cells, column):
            message = tr("Only a character uses this column.")
            complain(column, Problem("only-for-characters", message, Fix(tr("Empty this cell."))))


def whole_number(cell: str) -> int | None:
    digits = cell.removeprefix("+").removesuffix(".0").removesuffix(",0")
    return int(digits) if digits.isdecimal() and len(digits) < 10 else None


def _mistakes(role: BattleRole, cells: Mapping[Role, str]) -> Iterator[tuple[Role, Problem]]:
    if role.kind != "special" and role.suit is None:
        fix = Fix(tr("Type one of your own, or {suits}.", suits=listing(SUIT_COLOURS, "or")))
        yield "suit", Problem("missing-suit", tr("This card needs a suit."), fix)
    written = cells.get("amount", "")
    if written and not 0 < (whole_number(written) or 0) <= MOST_AMOUNT:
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
