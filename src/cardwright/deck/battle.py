"""What a card of a battle deck is and does."""

from dataclasses import dataclass
from typing import Literal, get_args

from cardwright.deck.parts import ACTIONS, WORDS_ALONE, Sign
from cardwright.deck.power import Power, powers_text, usual_power
from cardwright.messages import Text, joined

Kind = Literal["character", "number", "special"]
Effect = Literal["boost", "reflect", "stun", "redraw", "revive", "damage", "heal", "draw", "steal"]
"""The actions that a special may name in one word, with their size in its amount."""

SUIT_COLOURS = {"hearts": "red", "diamonds": "red", "clubs": "black", "spades": "black"}
"""The standard suits. A deck may have any others, and gives their colours in `Deck.suit_colours`."""

EFFECTS: tuple[Effect, ...] = get_args(Effect)
SIZED_EFFECTS: frozenset[Effect] = frozenset(effect for effect in EFFECTS if ACTIONS[effect].counts)
"""The effects that need an amount."""

RARITIES = ("common", "uncommon", "rare", "super rare", "epic", "ultra rare", "legendary", "mythic")
"""The usual words, the rarest last. A deck may have any others."""


@dataclass(frozen=True, slots=True)
class BattleRole:
    kind: Kind
    suit: str | None = None
    """In lower case. None for a special."""
    amount: int | None = None
    """A number card's value, an effect's size, or a character's own hit points (None: as the rules say)."""
    effect: Effect | None = None
    """Only where the card's power is written as this one word."""
    powers: tuple[Power, ...] = ()
    """Made from `effect`, where there is one. A special with none is words alone."""
    weak_to: str | None = None
    resists: str | None = None
    evolves_from: str | None = None
    """A character's name."""
    rarity: str | None = None
    """In lower case."""

    def __post_init__(self) -> None:
        if self.effect:
            object.__setattr__(self, "powers", (usual_power(self.effect, self.amount),))

    @property
    def effect_text(self) -> str:
        """What its Effect cell says."""
        return self.effect or powers_text(self.powers)

    @property
    def sign(self) -> Sign | None:
        """That of the first thing that the card does."""
        if self.powers:
            return ACTIONS[self.powers[0].steps[0].action].sign
        return WORDS_ALONE if self.kind == "special" else None

    def takes(self, damage: int, suit: str | None) -> int:
        """What a card of this suit does to the character, after its weakness and its resistance."""
        if suit and suit == self.weak_to:
            damage *= 2
        return damage // 2 if suit and suit == self.resists else damage

    def explain(self) -> Text:
        """A sentence for each of its powers. Empty if it has none."""
        if self.effect and (alone := ACTIONS[self.effect].alone):
            return alone(self.amount or 0)
        return joined(power.explain() for power in self.powers)
