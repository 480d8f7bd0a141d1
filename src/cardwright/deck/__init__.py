"""The frozen model of a deck. No I/O."""

from cardwright.deck.battle import EFFECTS, RARITIES, SIZED_EFFECTS, SUIT_COLOURS, BattleRole, Effect, Kind
from cardwright.deck.card import ADMIN_TAG, NO_ICON, SET_SIZES, Card, CardId, Fit, Picture, code_at
from cardwright.deck.deck import CardSet, Deck, Look, RuleValue
from cardwright.deck.field import MOST_FIELD_LENGTH, MOST_FIELDS, MOST_ICONS, SLOTS, Field, Slot
from cardwright.deck.power import Power, PowerStep, powers_text
from cardwright.deck.ranking import BLANK, Ranking, magnitude
from cardwright.deck.stat import MOST_SHOWN, Stat, StatKind, Value, Wins

__all__ = [
    "ADMIN_TAG",
    "BLANK",
    "EFFECTS",
    "MOST_FIELDS",
    "MOST_FIELD_LENGTH",
    "MOST_ICONS",
    "MOST_SHOWN",
    "NO_ICON",
    "RARITIES",
    "SET_SIZES",
    "SIZED_EFFECTS",
    "SLOTS",
    "SUIT_COLOURS",
    "BattleRole",
    "Card",
    "CardId",
    "CardSet",
    "Deck",
    "Effect",
    "Field",
    "Fit",
    "Kind",
    "Look",
    "Picture",
    "Power",
    "PowerStep",
    "Ranking",
    "RuleValue",
    "Slot",
    "Stat",
    "StatKind",
    "Value",
    "Wins",
    "code_at",
    "magnitude",
    "powers_text",
]
