"""What a watchful player knows of the cards that they cannot see."""

from collections.abc import Iterable

from cardwright.deck import CardId
from cardwright.engine import Event, Seat
from cardwright.games.battle.roster import Roster
from cardwright.games.battle.types import (
    Attacked,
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
    def __init__(self, roster: Roster, seat: Seat) -> None:
        self._roster, self._seat = roster, seat
        self.unseen: dict[CardId, Seat | None] = dict.fromkeys(roster.amount)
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
        self.discarded += [each for each in played if each in self._roster.effect]
        match event:
            case Healed(fighter=fighter):
                lying = self._lying_on[fighter.card] + (() if card in self._roster.effect else (card,))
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
