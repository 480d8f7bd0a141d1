"""What each card of a deck could do to each character. A set of cards is a number with a bit for each."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate
from operator import or_
from statistics import fmean

from cardwright.deck import CardId, Deck
from cardwright.deck.parts import ALWAYS, EACH_TURN, TARGETS, TURN, WHEN_HIT, WHEN_KNOCKED_OUT
from cardwright.games.battle.card_index import CardIndex, Plan, card_index
from cardwright.games.battle.options import BattleOptions
from cardwright.games.battle.types import Fighter
from cardwright.games.per_deck import per_deck


class Exposure:
    """Of one character, with a count of the powers that would be lost with it."""

    def __init__(
        self, index: CardIndex, card: CardId, damage: dict[CardId, float], blows: list[tuple[float, int]]
    ) -> None:
        """`blows` has the damage and the bit of each card or `once` power that can hurt it."""
        self.damage = damage
        """By card in a hand."""
        self._sizes = sorted(size for size, _ in blows)
        self._from_size = [*accumulate((bit for _, bit in sorted(blows, reverse=True)), or_, initial=0)][::-1]
        self.lasting_powers = sum(card in index.plans[when] for when in (ALWAYS, EACH_TURN, WHEN_HIT))
        self.once_powers = len(index.once.get(card, ()))
        self.acts_when_knocked_out = card in index.plans[WHEN_KNOCKED_OUT]

    def cards_doing(self, damage: int) -> int:
        """That much, or more."""
        return self._from_size[bisect_left(self._sizes, damage)]


class Threats:
    def __init__(self, deck: Deck, options: BattleOptions) -> None:
        self._index = index = card_index(deck, options)
        self._roles = {card.id: card.battle for card in deck.cards if card.battle}
        self._bit = {card: 1 << at for at, card in enumerate(self._roles)}
        self._exposures: dict[CardId, Exposure] = {}
        self.all_cards = self.bits(self._roles)
        self.usual = fmean(each.full for each in index.fresh.values())
        """Hit points, which every amount is measured against."""

    def bits(self, cards: Iterable[CardId]) -> int:
        """No card may come twice."""
        return sum(map(self._bit.__getitem__, cards))

    def with_unused_power(self, team: Iterable[Fighter]) -> int:
        """The `once` powers of these characters have bits of their own, as no hand can play them."""
        once, found = self._index.once, 0
        for each in team:
            if each.card in once and len(each.spent) < len(once[each.card]):
                found |= self._bit[each.card] << len(self._bit)
        return found

    def against(self, character: CardId) -> Exposure:
        if character not in self._exposures:
            self._exposures[character] = self._exposure(character)
        return self._exposures[character]

    def _exposure(self, character: CardId) -> Exposure:
        index, role = self._index, self._roles[character]
        own = index.lasting["armour"].get(character, ())
        armour = sum(step.amount or 0 for step in own if step.target != "all enemies" and not step.condition)
        from_hand: dict[CardId, float] = {
            card: role.takes(index.amount[card], index.suit[card]) for card in index.attacks[character]
        }
        from_hand |= {card: _damage(plan, role.suit) for card, plan in index.plans[TURN].items()}
        in_play = {
            card: max(_damage(plan, role.suit) for plan in plans) for card, plans in index.once.items()
        }
        damage = {card: size - armour for card, size in from_hand.items() if size > armour}
        blows = [(size, self._bit[card]) for card, size in damage.items()]
        blows += [
            (size - armour, self._bit[card] << len(self._bit))
            for card, size in in_play.items()
            if size > armour
        ]
        return Exposure(index, character, damage, blows)


def _damage(plan: Plan, suit: str | None) -> float:
    """To an enemy of this suit, on average."""
    return sum(
        (step.amount or 0) / (2 if step.condition == "heads" else 1)
        for step in plan.steps
        if step.action == "damage" and TARGETS[step.target or ""].side != "own" and step.suit in (None, suit)
    )


threats_in = per_deck(Threats)
