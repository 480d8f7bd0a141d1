"""What a careful player knows of the cards that they cannot see, and the odds that follow from it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from cardwright.deck import CardId
from cardwright.engine import Event, Seat
from cardwright.games.battle.card_index import CardIndex
from cardwright.games.battle.threats import Threats
from cardwright.games.battle.types import (
    Attacked,
    BattleView,
    Dealt,
    Drew,
    Got,
    HandScrapped,
    Healed,
    Hit,
    Lost,
    Out,
    Passed,
    PlayedEvent,
    Refilled,
    Reinforced,
    Revived,
    Stole,
)

_TELL_NOTHING = frozenset({Drew, Passed})


class CardMemory:
    def __init__(self, index: CardIndex, seat: Seat) -> None:
        self._index, self._seat = index, seat
        self.unseen: dict[CardId, Seat | None] = dict.fromkeys(index.amount)
        """The cards in rivals' hands, in the pile or discarded face down, each with its holder if known."""
        self.discarded: list[CardId] = []
        """Seen to go to the discards since the last refill."""
        self._lying_on: dict[CardId, tuple[CardId, ...]] = {}
        self._thief: Seat | None = None

    def note(self, event: Event) -> None:
        # A class pattern is slow to say no, and these are half of all events.
        if type(event) in _TELL_NOTHING:
            return
        match event:
            case Got():
                self._see(event.cards)
            case Hit(_, _, fighter):
                self._lay(fighter.card, fighter.hits + fighter.heals, stay=fighter.hit_points > 0)
            case Lost() if self._thief is not None:
                self.unseen |= dict.fromkeys(event.cards, self._thief)
                self._thief = None
            case Lost():
                self.discarded += event.cards
            case Refilled():
                self.unseen |= dict.fromkeys(self.discarded)
                self.discarded = []
            case Out():
                self._forget_hand(event.seat)
            case Dealt():
                self._see(fighter.card for team in event.teams for fighter in team)
            case _ if isinstance(event, PlayedEvent):
                self._note_play(event)

    def _note_play(self, event: PlayedEvent) -> None:
        card = event.fighter.card if isinstance(event, Reinforced) else event.card
        played = (card, event.bonus) if isinstance(event, (Attacked, Healed)) and event.bonus else (card,)
        self._see(played)
        if isinstance(event, Revived):
            if event.seat != self._seat:
                self.unseen[event.character] = event.seat
            return
        self.discarded += [each for each in played if each in self._index.effect]
        match event:
            case Healed(fighter=fighter):
                lying = self._lying_on[fighter.card] + (() if card in self._index.effect else (card,))
                self._lay(fighter.card, lying, stay=fighter.hit_points < fighter.full)
            case Stole() if event.victim == self._seat and event.count:
                self._thief = event.seat
            case Stole() | HandScrapped():
                self._forget_hand(event.victim)

    def _lay(self, character: CardId, cards: tuple[CardId, ...], *, stay: bool) -> None:
        self._lying_on[character] = cards if stay else ()
        if not stay:
            self.discarded += cards

    def _see(self, cards: Iterable[CardId]) -> None:
        for card in cards:
            self.unseen.pop(card, None)

    def _forget_hand(self, seat: Seat) -> None:
        self.unseen = {card: None if holder == seat else holder for card, holder in self.unseen.items()}


DRAWS_AHEAD = 5


class Odds:
    """Sets of cards are the bits of `Threats`."""

    def __init__(self, index: CardIndex, threats: Threats, memory: CardMemory, view: BattleView) -> None:
        self._threats, self._hands, unseen = threats, view.hands, memory.unseen
        self._places, self._unseen = len(unseen), threats.bits(unseen)
        self._known = [(threats.bits([card]), seat) for card, seat in unseen.items() if seat is not None]
        boosts = [card for card in index.boosts if card in unseen]
        self._boosts = threats.bits(boosts)
        self._most_boost = max(map(index.amount.__getitem__, boosts)) if boosts else 0

    def held(self, cards: int, seats: Sequence[Seat]) -> float:
        """That these rivals, after their next draw, have any of these cards."""
        cards &= self._unseen
        for card, holder in self._known:
            if card & cards and holder in seats:
                return 1
            cards &= ~card
        elsewhere = self._places
        for seat in seats:
            elsewhere -= self._hands[seat] + 1
        return _any_held(cards.bit_count(), elsewhere, self._places)

    def knock_out(self, character: CardId, hit_points: int, seats: Sequence[Seat]) -> float:
        """That these rivals can finish a character on their next turn."""
        exposure = self._threats.against(character)
        plain = self.held(exposure.cards_doing(hit_points), seats)
        if not self._boosts:
            return plain
        boosted = self.held(exposure.cards_doing(hit_points - self._most_boost), seats)
        return plain + (boosted - plain) * self.held(self._boosts, seats)

    def finisher_drawn(self, character: CardId, hit_points: int) -> float:
        """That this seat soon draws a card that finishes a character."""
        finishers = self._threats.against(character).cards_doing(hit_points) & self._unseen
        return 1 - (1 - finishers.bit_count() / self._places) ** DRAWS_AHEAD if finishers else 0


@lru_cache(maxsize=20_000)
def _any_held(cards: int, elsewhere: int, places: int) -> float:
    missing = 1.0
    for placed in range(cards):
        missing *= max(elsewhere - placed, 0) / (places - placed)
    return 1 - missing
