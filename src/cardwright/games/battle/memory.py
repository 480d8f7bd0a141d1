"""What a careful player knows of the cards that they cannot see, and the odds that follow from it."""

from collections.abc import Iterable, Sequence

from cardwright.deck import CardId
from cardwright.engine import Event, Seat
from cardwright.games.battle.card_index import CardIndex
from cardwright.games.battle.types import (
    Attacked,
    BattleView,
    Dealt,
    Got,
    HandScrapped,
    Healed,
    Hit,
    Lost,
    Out,
    PlayedEvent,
    Refilled,
    Reinforced,
    Revived,
    Stole,
)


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
    def __init__(self, index: CardIndex, memory: CardMemory, view: BattleView) -> None:
        self._index, self._unseen, self._hands = index, memory.unseen, view.hands

    def held(self, cards: Iterable[CardId], seats: Sequence[Seat]) -> float:
        """That these rivals, after their next draw, have any of these cards."""
        unseen, places, missing = self._unseen, len(self._unseen), 1.0
        elsewhere = places - len(seats) - sum(map(self._hands.__getitem__, seats))
        for card in cards:
            if card not in unseen:
                continue
            if unseen[card] is None:
                missing *= max(elsewhere, 0) / places
                elsewhere, places = elsewhere - 1, places - 1
            elif unseen[card] in seats:
                return 1
        return 1 - missing

    def knock_out(self, character: CardId, hit_points: int, seats: Sequence[Seat]) -> float:
        """That these rivals can finish a character on their next turn."""
        index = self._index
        plain = self.held(self._finishers(character, hit_points), seats)
        if not (boosts := [card for card in index.boosts if card in self._unseen]):
            return plain
        most = max(map(index.amount.__getitem__, boosts))
        boosted = self.held(self._finishers(character, hit_points - most), seats)
        return plain + (boosted - plain) * self.held(boosts, seats)

    def finisher_drawn(self, character: CardId, hit_points: int) -> float:
        """That this seat soon draws a card that finishes a character."""
        finishers = self._finishers(character, hit_points)
        return 1 - (1 - len(finishers) / len(self._unseen)) ** DRAWS_AHEAD if finishers else 0

    def _finishers(self, character: CardId, hit_points: int) -> list[CardId]:
        amount, unseen = self._index.amount, self._unseen
        return [
            card for card in self._index.attacks[character] if card in unseen and amount[card] >= hit_points
        ]
