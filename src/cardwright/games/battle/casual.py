"""The casual bot of battle."""

from collections.abc import Sequence

from cardwright.engine import Briefing, Event
from cardwright.games.battle.field import strength
from cardwright.games.battle.offers import PASS, TAKE_HIT
from cardwright.games.battle.options import BattleOptions
from cardwright.games.battle.roster import roster_of
from cardwright.games.battle.types import Attack, BattleMove, BattleView, Heal, PayBack, Reinforce, Use


class CasualBot:
    """Always pays back, and on its turn does the first thing that it can from a fixed list."""

    def __init__(self, briefing: Briefing[BattleOptions]) -> None:
        self._seat, self._roster = briefing.seat, roster_of(briefing.deck, briefing.options)

    def choose(self, view: BattleView, moves: Sequence[BattleMove], events: Sequence[Event]) -> BattleMove:
        if len(moves) == 1:
            return moves[0]
        power = self._roster.power
        health = {fighter.card: fighter.hit_points for team in view.teams for fighter in team}
        if view.attack:
            paybacks = [move for move in moves if type(move) is PayBack]
            return min(paybacks, key=lambda move: health[move.target], default=TAKE_HIT)
        attacks = [move for move in moves if type(move) is Attack]
        if kills := [move for move in attacks if power(move) >= health[move.target]]:
            return min(kills, key=lambda move: (move.bonus is not None, power(move)))
        if reinforcements := [move for move in moves if type(move) is Reinforce]:
            return reinforcements[0]
        weak = [fighter.card for fighter in view.teams[self._seat] if fighter.hit_points * 2 < fighter.full]
        if heals := [move for move in moves if type(move) is Heal and move.target in weak]:
            return max(heals, key=lambda move: (move.bonus is None, power(move)))
        if attacks:
            return max(attacks, key=lambda move: (move.bonus is None, power(move), -health[move.target]))
        return self._special(view, [move for move in moves if type(move) is Use])

    def _special(self, view: BattleView, uses: list[Use]) -> BattleMove:
        for move in uses:
            if self._roster.effect[move.card] == "revive":
                return move
        rivals = (seat for seat in range(len(view.teams)) if seat != self._seat)
        leader = max(rivals, key=lambda seat: strength(view.teams[seat]))
        return next((move for move in uses if move.seat in (leader, None)), PASS)
