"""The bots for a deck with powers. They know no card: they try each move and judge what it leaves."""

from collections.abc import Sequence

from cardwright.deck import CardId
from cardwright.engine import Briefing, Event
from cardwright.games.battle.game import Battle
from cardwright.games.battle.lookahead import FixedLuck, Sightings, after, imagine, some_of
from cardwright.games.battle.options import BattleOptions
from cardwright.games.battle.prospects import Judge
from cardwright.games.battle.threats import threats_in
from cardwright.games.battle.types import BattleMove, BattleView

MOST_TRIED = 60
"""Moves in one position."""
TRIALS = 4
_FINALISTS = 4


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
        weak = {each.card for each in view.teams[briefing.seat] if 2 * each.hit_points < each.full}
        # Poison and other powers act whatever is played, so a move is judged by how it differs from none.
        idle = self._tally(after(game, tried[-1], FixedLuck(0), defended=False), view, weak)
        luck, best, best_result = FixedLuck(briefing.random.randrange(6)), tried[-1], (idle, 0)
        for move in tried[:-1]:
            tally = self._tally(after(game, move, luck, defended=False), view, weak)
            if (result := (tally, 1 if getattr(move, "bonus", None) else 2)) > best_result:
                best, best_result = move, result
        return best

    def _tally(self, game: Battle, view: BattleView, weak: set[CardId]) -> tuple[int, ...]:
        """In order: staying in, knock-outs, new characters, healing one that is under half, and damage."""
        seat, teams = self._briefing.seat, game.battlefield.teams
        enemies = forms = healed = lead = 0
        for owner, team in enumerate(teams):
            for each in team:
                if owner != seat:
                    enemies, lead = enemies + 1, lead - each.hit_points
                    continue
                forms += 1 + len(each.under)
                healed += each.hit_points if each.card in weak else 0
                lead += each.hit_points if view.attack else 0
        own = len(teams[seat])
        return own > 0, min(own, len(view.teams[seat])) - enemies, forms, healed, lead


class ExpertPowerBot:
    """Remembers where cards went, and tries each move in several games that fit what it knows."""

    def __init__(self, briefing: Briefing[BattleOptions]) -> None:
        self._briefing, self._threats = briefing, threats_in(briefing.deck, briefing.options)
        self._sightings = Sightings(briefing.seat)

    def choose(self, view: BattleView, moves: Sequence[BattleMove], events: Sequence[Event]) -> BattleMove:
        for event in events:
            self._sightings.note(event)
        if len(moves) == 1:
            return moves[0]
        worth = self.likely_moves(view, moves)
        return max(worth, key=worth.__getitem__)

    def judge(self, view: BattleView) -> Judge:
        return Judge(self._threats, self._briefing.seat, view, self._sightings.places)

    def likely_moves(self, view: BattleView, moves: Sequence[BattleMove]) -> dict[BattleMove, float]:
        """The best few, each with the seat's average prospects after it."""
        briefing, judge, held = self._briefing, self.judge(view), set(view.hand)
        worth = dict.fromkeys(some_of(moves, MOST_TRIED, briefing.random), 0.0)
        # A move that meets no luck and no answer comes out the same in every game, so it is tried once.
        certain: dict[BattleMove, float] = {}
        for trial in range(TRIALS):
            game = imagine(briefing, view, self._sightings.places)
            hands, answers = game.piles.hands, game.index.answers.keys()
            answerable = any(not answers.isdisjoint(hands[rival]) for rival in game.rivals[briefing.seat])
            for move in worth:
                if (prospects := certain.get(move)) is None or answerable:
                    result = after(game, move, luck := FixedLuck(trial), defended=True)
                    prospects = judge.prospects(result)
                    if not (answerable or luck.mattered) and held.issuperset(
                        result.piles.hands[briefing.seat]
                    ):
                        certain[move] = prospects
                worth[move] += prospects / TRIALS
            # Heads and tails have both been tried by now, and only the likely moves get more.
            if trial == 1:
                best = sorted(worth, key=worth.__getitem__, reverse=True)[:_FINALISTS]
                worth = {move: worth[move] for move in best}
        return worth
