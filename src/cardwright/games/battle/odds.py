"""The chances, from one seat at one moment, of what the unseen cards will do."""

from collections.abc import Iterable, Sequence

from cardwright.deck import CardId
from cardwright.engine import Seat
from cardwright.games.battle.memory import CardMemory
from cardwright.games.battle.roster import Roster
from cardwright.games.battle.types import BattleView

DRAWS_AHEAD = 5


class Odds:
    def __init__(self, roster: Roster, memory: CardMemory, view: BattleView) -> None:
        self._roster, self._unseen, self._hands = roster, memory.unseen, view.hands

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
        roster = self._roster
        plain = self.held(self._finishers(character, hit_points), seats)
        if not (boosts := [card for card in roster.boosts if card in self._unseen]):
            return plain
        most = max(map(roster.amount.__getitem__, boosts))
        boosted = self.held(self._finishers(character, hit_points - most), seats)
        return plain + (boosted - plain) * self.held(boosts, seats)

    def finisher_drawn(self, character: CardId, hit_points: int) -> float:
        """That this seat soon draws a card that finishes a character."""
        finishers = self._finishers(character, hit_points)
        return 1 - (1 - len(finishers) / len(self._unseen)) ** DRAWS_AHEAD if finishers else 0

    def _finishers(self, character: CardId, hit_points: int) -> list[CardId]:
        amount, unseen = self._roster.amount, self._unseen
        return [
            card for card in self._roster.attacks[character] if card in unseen and amount[card] >= hit_points
        ]
