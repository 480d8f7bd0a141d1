"""Drafts to begin with, for someone who has no spreadsheet."""

from collections.abc import Sequence

from cardwright.deck import SUIT_COLOURS, Look
from cardwright.editing.column_edits import AddColumn, RollDice
from cardwright.editing.draft import Column, Draft, Row
from cardwright.editing.edit import apply_all
from cardwright.editing.ids import new_row_id
from cardwright.messages import PAGE, Reader, tr, trc
from cardwright.reading import Role, Settings

_STATS = {
    "power": trc("a stat", "Power"),
    "speed": trc("a stat", "Speed"),
    "brains": trc("a stat", "Brains"),
    "courage": trc("a stat", "Courage"),
    "mischief": trc("a stat", "Mischief"),
}
STAND_INS = {
    f"{rank} of {suit.capitalize()}": suit for suit in SUIT_COLOURS for rank in ("King", "Queen", "Jack")
}
"""What a new battle deck calls its characters, each with its suit."""
_SPECIALS = (
    ("Reshuffle", "redraw", "", "1"),
    ("Bonus", "boost", "5", "1"),
    ("PayBack", "reflect", "", "1"),
    ("Stun", "stun", "3", "1"),
    ("Revive", "revive", "", "2"),
)


def stat_deck(names: Sequence[str], seed: int, reader: Reader = PAGE) -> Draft:
    """A card for each name, or a numbered one where it is empty. It can be played at once."""
    rows = (
        Row(new_row_id(), {"name": name or tr("Card {number}", number=at).words(reader)})
        for at, name in enumerate(names, 1)
    )
    return with_made_up_stats(
        Draft(
            _columns("name"), tuple(rows), Settings(title=tr("My deck").words(reader), rich_description=True)
        ),
        seed,
        reader,
    )


def with_made_up_stats(draft: Draft, seed: int, reader: Reader = PAGE) -> Draft:
    added = [AddColumn(f"made-up-{key}", label.words(reader)) for key, label in _STATS.items()]
    return apply_all([*added, RollDice(tuple(edit.column for edit in added), seed)], draft)


def battle_deck(reader: Reader = PAGE) -> Draft:
    """The standard 54 cards, waiting for names and drawings."""
    characters = [{"name": name, "kind": "character", "suit": suit} for name, suit in STAND_INS.items()]
    cards = (*characters, *special_cards(), *number_cards(list(SUIT_COLOURS)))
    rows = (Row(new_row_id()).with_cells(cells) for cells in cards)
    columns = _columns("name", "kind", "suit", "amount", "effect", "copies", "description")
    title = tr("My battle").words(reader)
    return Draft(columns, tuple(rows), Settings(title=title, game="battle", look=Look(theme="kids")))


def special_cards() -> list[dict[str, str]]:
    return [
        {"name": name, "kind": "special", "effect": effect, "amount": amount, "copies": copies}
        for name, effect, amount, copies in _SPECIALS
    ]


def number_cards(suits: Sequence[str]) -> list[dict[str, str]]:
    """2 to 10 of each suit. With few suits there are copies, so that the pile is as deep as usual."""
    copies = len(SUIT_COLOURS) // max(len(suits), 1)
    return [
        {"name": f"{amount} of {suit.capitalize()}", "kind": "number", "suit": suit, "amount": str(amount)}
        | ({"copies": str(copies)} if copies > 1 else {})
        for suit in suits
        for amount in range(2, 11)
    ]


def _columns(*roles: Role) -> tuple[Column, ...]:
    return tuple(Column(role, role, role.capitalize(), role) for role in roles)
