"""Drafts to begin with, for someone who has no spreadsheet."""

from collections.abc import Sequence

from cardwright.deck import SUIT_COLOURS, Look
from cardwright.deck.parts.phrases import suit_title
from cardwright.editing.column_edits import AddColumn, RollDice
from cardwright.editing.draft import Column, Draft, Row
from cardwright.editing.edit import apply_all
from cardwright.editing.ids import header_for, new_row_id
from cardwright.messages import PAGE, Reader, Text, tr, trc
from cardwright.reading import Role, Settings

_STATS = {
    "power": trc("a stat", "Power"),
    "speed": trc("a stat", "Speed"),
    "brains": trc("a stat", "Brains"),
    "courage": trc("a stat", "Courage"),
    "mischief": trc("a stat", "Mischief"),
}
_SPECIALS = (
    (trc("a card's name", "Reshuffle"), "redraw", "", "1"),
    (trc("a card's name", "Bonus"), "boost", "5", "1"),
    (trc("a card's name", "PayBack"), "reflect", "", "1"),
    (trc("a card's name", "Stun"), "stun", "3", "1"),
    (trc("a card's name", "Revive"), "revive", "", "2"),
)


def stat_deck(names: Sequence[str], seed: int, reader: Reader = PAGE) -> Draft:
    """A card for each name, or a numbered one where it is empty. It can be played at once."""
    rows = (
        Row(new_row_id(), {"name": name or tr("Card {number}", number=at).words(reader)})
        for at, name in enumerate(names, 1)
    )
    settings = Settings(title=tr("My deck").words(reader), language=_language(reader), rich_description=True)
    return with_made_up_stats(Draft(_columns(reader, "name"), tuple(rows), settings), seed, reader)


def with_made_up_stats(draft: Draft, seed: int, reader: Reader = PAGE) -> Draft:
    added = [AddColumn(f"made-up-{key}", label.words(reader)) for key, label in _STATS.items()]
    return apply_all([*added, RollDice(tuple(edit.column for edit in added), seed)], draft)


def battle_deck(reader: Reader = PAGE) -> Draft:
    """The standard 54 cards, waiting for names and drawings."""
    characters = [
        {"name": name, "kind": "character", "suit": suit} for name, suit in stand_ins(reader).items()
    ]
    cards = (*characters, *special_cards(reader), *number_cards(list(SUIT_COLOURS), reader))
    rows = (Row(new_row_id()).with_cells(cells) for cells in cards)
    columns = _columns(reader, "name", "kind", "suit", "amount", "effect", "copies", "description")
    title = tr("My battle").words(reader)
    settings = Settings(title=title, language=_language(reader), game="battle", look=Look(theme="kids"))
    return Draft(columns, tuple(rows), settings)


def stand_ins(reader: Reader) -> dict[str, str]:
    """What a new battle deck calls its characters, each with its suit."""
    return {
        name.words(reader): suit
        for suit in SUIT_COLOURS
        for name in (
            trc("a card's name", "King of {suit}", suit=suit_title(suit)),
            trc("a card's name", "Queen of {suit}", suit=suit_title(suit)),
            trc("a card's name", "Jack of {suit}", suit=suit_title(suit)),
        )
    }


def special_cards(reader: Reader) -> list[dict[str, str]]:
    return [
        {"name": name.words(reader), "kind": "special", "effect": effect, "amount": amount, "copies": copies}
        for name, effect, amount, copies in _SPECIALS
    ]


def number_cards(suits: Sequence[str], reader: Reader) -> list[dict[str, str]]:
    """2 to 10 of each suit. With few suits there are copies, so that the pile is as deep as usual."""
    copies = len(SUIT_COLOURS) // max(len(suits), 1)
    return [
        {
            "name": _number_name(amount, suit).words(reader),
            "kind": "number",
            "suit": suit,
            "amount": str(amount),
        }
        | ({"copies": str(copies)} if copies > 1 else {})
        for suit in suits
        for amount in range(2, 11)
    ]


def _number_name(number: int, suit: str) -> Text:
    # Translators: As in "7 of Hearts". {suit} may also be the user's own word, such as "Fire".
    return trc("a card's name", "{number} of {suit}", number=number, suit=suit_title(suit))


def _language(reader: Reader) -> str | None:
    """With none stated, the deck's own words decide."""
    return None if reader.language == PAGE.language else reader.language


def _columns(reader: Reader, *roles: Role) -> tuple[Column, ...]:
    return tuple(Column(role, role, header_for(role).words(reader), role) for role in roles)
