"""What a deck's cards can do under given rules, worked out once for all the games played with it."""

from cardwright.deck import CardId, Deck, Effect
from cardwright.games.battle.options import BattleOptions
from cardwright.games.battle.types import Attack, Fighter, Heal, Reinforce
from cardwright.games.per_deck import per_deck


class CardIndex:
    def __init__(self, deck: Deck, match: str, hit_points: int) -> None:
        roles = {card.id: card.battle for card in deck.cards if card.battle}
        self.amount = {card: role.amount or 0 for card, role in roles.items()}
        self.effect: dict[CardId, Effect] = {card: role.effect for card, role in roles.items() if role.effect}
        self.numbers = [card for card, role in roles.items() if role.kind == "number"]
        self.others = [card for card, role in roles.items() if role.kind != "character"]
        self.fresh = {
            card: Fighter(card, full := role.amount or hit_points, full, (), ())
            for card, role in roles.items()
            if role.kind == "character"
        }
        """Each character as it comes into play."""
        self.reinforcements = {card: Reinforce(card) for card in self.fresh}
        self.boosts, self.reflects = self.with_effect("boost"), self.with_effect("reflect")
        self.group = group = {card: _group(deck, role.suit, match) for card, role in roles.items()}
        damage_specials, heal_specials = self.with_effect("damage"), self.with_effect("heal")
        self.without_target = frozenset(roles) - {
            *self.numbers,
            *damage_specials,
            *heal_specials,
            *self.reflects,
        }
        """The cards that give a move other than a plain attack, heal or PayBack."""
        self.attacks: dict[CardId, dict[CardId, Attack]] = {}
        """By character, the cards that can attack it, each with its move."""
        self.heals: dict[CardId, dict[CardId, Heal]] = {}
        for target in self.fresh:
            wanted = group[target]
            matching = [card for card in self.numbers if wanted is None or group[card] in (wanted, None)]
            self.attacks[target] = {card: Attack(card, target) for card in matching + damage_specials}
            self.heals[target] = {card: Heal(card, target) for card in matching + heal_specials}

    def with_effect(self, effect: Effect) -> list[CardId]:
        return [card for card, own in self.effect.items() if own == effect]

    def power(self, move: Attack | Heal) -> int:
        return self.amount[move.card] + (self.amount[move.bonus] if move.bonus else 0)


def _group(deck: Deck, suit: str | None, match: str) -> str | None:
    """Cards of one group match. None matches all."""
    if suit is None or match == "any":
        return None
    return deck.suit_colour(suit) if match == "colour" else suit


_index = per_deck(CardIndex)


def card_index(deck: Deck, options: BattleOptions) -> CardIndex:
    return _index(deck, options.match, options.hit_points)
