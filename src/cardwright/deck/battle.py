"""What a card of a battle deck is and does."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from cardwright.messages import (
    Text,
    tr,
    trn,
    verbatim,
)

Kind = Literal["character", "number", "special"]
Effect = Literal["boost", "reflect", "stun", "redraw", "revive", "damage", "heal", "draw", "steal"]

SUIT_COLOURS = {"hearts": "red", "diamonds": "red", "clubs": "black", "spades": "black"}
"""The standard suits. A deck may have any others, and gives their colours in `Deck.suit_colours`."""

SIZED_EFFECTS: frozenset[Effect] = frozenset({"boost", "stun", "damage", "heal", "draw", "steal"})
"""The effects that need an amount."""

_EXPLANATIONS: dict[Effect, Callable[[int], Text]] = {
    "boost": lambda amount: tr("Play with an attack or a heal to add {amount}.", amount=amount),
    "reflect": lambda _: tr("Play when attacked: the hit bounces back at one of their characters."),
    "stun": lambda turns: trn(
        "A player you pick only draws on their next turn.",
        "A player you pick only draws on their next {count} turns.",
        turns,
    ),
    "redraw": lambda _: tr("Pick any player. They swap their whole hand for new cards."),
    "revive": lambda _: tr("Take the top character of the graveyard into your hand."),
    "damage": lambda amount: tr("Hit any enemy character for {amount}, whatever its suit.", amount=amount),
    "heal": lambda amount: tr("Heal any of your characters by {amount}, whatever its suit.", amount=amount),
    "draw": lambda cards: trn("Draw a card.", "Draw {count} cards.", cards),
    "steal": lambda cards: trn(
        "Take a card from another player's hand. No peeking!",
        "Take {count} cards from another player's hand. No peeking!",
        cards,
    ),
}


@dataclass(frozen=True, slots=True)
class BattleRole:
    kind: Kind
    suit: str | None = None
    """In lower case. None for a special."""
    amount: int | None = None
    """A number card's value, an effect's size, or a character's own hit points (None: as the rules say)."""
    effect: Effect | None = None

    def explain(self) -> Text:
        """What a special does, in a sentence. Empty for other cards."""
        return _EXPLANATIONS[self.effect](self.amount or 0) if self.effect else verbatim("")
