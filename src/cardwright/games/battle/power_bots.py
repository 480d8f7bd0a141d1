"""The bots for a deck with powers. They know no card: they try each move and judge what it leaves."""

from collections.abc import Sequence

from cardwright.engine import Briefing, Event
from cardwright.games.battle.game import Battle
from cardwright.games.battle.lookahead import FixedLuck, Sightings, after, imagine, some_of
from cardwright.games.battle.moves import PASS, TAKE_HIT
from cardwright.games.battle.options import BattleOptions
from cardwright.games.battle.prospects import judge_for
from cardwright.games.battle.types import BattleMove, BattleView

MOST_TRIED = 60
"""Moves in one position."""
TRIALS = 4


class CasualPowerBot:
    """Always answers an attack. On its turn it takes the first that it can of a fixed list of results."""

    def __init__(self, briefing: Briefing[BattleOptions]) -> None:
        self._briefing = briefing

    def choose(self, view: BattleView, moves: Sequence[BattleMove], events: Sequence[Event]) -> BattleMove:
        if len(moves) == 1:
            return moves[0]
        briefing = self._briefing
        game = imagine(briefing, view, {})
        tried = some_of(moves, MOST_TRIED, briefing.random)
        # Poison and other powers act whatever is played, so a move is judged by how it differs from none.
        idle = self._tally(after(game, tried[-1], FixedLuck(0), defended=False), view)
        trial = briefing.random.randrange(6)

        def result(move: BattleMove) -> tuple[int, ...]:
            if move in (PASS, TAKE_HIT):
                return (0,) * (len(idle) + 1)
            tally = self._tally(after(game, move, FixedLuck(trial), defended=False), view)
            return (
                *(now - was for now, was in zip(tally, idle, strict=True)),
                1 if getattr(move, "bonus", None) else 2,
            )

        return max(tried, key=result)

    def _tally(self, game: Battle, view: BattleView) -> tuple[int, ...]:
        """In order: staying in, knock-outs, new characters, healing one that is under half, and damage."""
        seat, teams = self._briefing.seat, game.battlefield.teams
        own, others = (
            teams[seat],
            [each for other, team in enumerate(teams) if other != seat for each in team],
        )
        before = view.teams[seat]
        weak = {each.card for each in before if 2 * each.hit_points < each.full}
        return (
            bool(own),
            min(len(own), len(before)) - len(others),
            sum(1 + len(each.under) for each in own),
            sum(each.hit_points for each in own if each.card in weak),
            sum(each.hit_points for each in own if view.attack) - sum(each.hit_points for each in others),
        )


class ExpertPowerBot:
    """Remembers where cards went, and tries each move in several games that fit what it knows."""

    def __init__(self, briefing: Briefing[BattleOptions]) -> None:
        self._briefing, self._judge = briefing, judge_for(briefing.deck, briefing.options)
        self._sightings = Sightings(briefing.seat)

    def choose(self, view: BattleView, moves: Sequence[BattleMove], events: Sequence[Event]) -> BattleMove:
        for event in events:
            self._sightings.note(event)
        if len(moves) == 1:
            return moves[0]
        worth = dict.fromkeys(some_of(moves, MOST_TRIED, self._briefing.random), 0.0)
        for trial in range(TRIALS):
            game = imagine(self._briefing, view, self._sightings.places)
            for move in worth:
                worth[move] += self._judge.prospects(
                    after(game, move, FixedLuck(trial), defended=True), self._briefing.seat
                )
            # Heads and tails have both been tried by now, and only the likely moves get more.
            if trial % 2:
                worth = {move: worth[move] for move in sorted(worth, key=worth.__getitem__, reverse=True)[:5]}
        return max(worth, key=worth.__getitem__)
