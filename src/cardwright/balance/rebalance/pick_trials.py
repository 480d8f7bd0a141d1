"""Playing the decks that `pick` arrives at: how good each is, and what to aim for next."""

import math
from dataclasses import dataclass, replace
from typing import Self

from cardwright.balance.analysis import measure_skill
from cardwright.balance.quick import MOST_ROUNDS, PLAYERS, QuickCheck, check, judged_rules
from cardwright.balance.rebalance.aims import (
    AIMED_SHUT_OUTS,
    Aim,
    near_the_limits,
    wins_for_fewer_shut_outs,
    wins_for_length,
)
from cardwright.balance.rebalance.standings import CandidateDecks
from cardwright.balance.series import Series
from cardwright.balance.workers import Workers
from cardwright.deck import Deck
from cardwright.progress import silent

ACCEPTED_SHUT_OUTS, LEAST_EXPERT_WINS = 0.06, 0.7
"""Of a picked deck, which is held to more than the report asks of any deck."""
_ROUNDS_A_CARD, _FEWEST_ROUNDS_A_CARD = 2, 1.6
"""A typical game's most, unless a length is asked for; and its least, below which shut-outs come back."""
_NEAR_ENOUGH = 0.1
_LEAST_WINS, _MOST_WINS = 0.76, 0.88
"""With fewer some card is hopeless, and for more a search would have to spoil the deck."""
_SLACK = 0.002


@dataclass(frozen=True, slots=True)
class Trial:
    deck: Deck
    played: QuickCheck
    miss: float
    """0 where every target is met with room for chance."""


@dataclass(frozen=True, slots=True)
class Targets:
    each: int
    """The cards dealt to each of two players."""
    rounds: float | None
    """Of a typical game, where a length was asked for."""

    @classmethod
    def within_reach(cls, each: int, rounds: float | None) -> Self:
        """Without a length that only house rules could give."""
        shortest = max(_FEWEST_ROUNDS_A_CARD * PLAYERS * each, _rounds_when(each, _MOST_WINS))
        return cls(each, rounds if rounds and shortest <= rounds <= _rounds_when(each, _LEAST_WINS) else None)

    @property
    def too_few_cards(self) -> bool:
        """Whether no cards could make shut-outs as rare as is wanted."""
        return _LEAST_WINS**self.each > AIMED_SHUT_OUTS

    def first_aim(self) -> Aim:
        wins = AIMED_SHUT_OUTS ** (1 / self.each)
        if self.rounds:
            wins = min(wins, wins_for_length(wins, _rounds_when(self.each, wins), self.rounds))
        return _aiming_at(Aim(), wins)

    def next_aim(self, aim: Aim, deck: CandidateDecks, played: QuickCheck) -> Aim:
        now = float(deck.picker_wins[0])
        wins = wins_for_fewer_shut_outs(now, played, self.each)
        if self.rounds:
            wins = min(wins, wins_for_length(now, played.play.rounds.median.value, self.rounds))
        elif not (played.play.shut_outs and played.play.shut_outs.value):
            # A house rule or a big deal prevents them, so only the length is left to aim for.
            wins = min(wins, wins_for_length(now, played.play.rounds.median.value, self._usual_rounds))
        return _aiming_at(aim.against_deciding_cards(deck, played), wins)

    def judge(self, deck: Deck, seed: int) -> Trial:
        played = check(deck, seed, effort=3, most_rounds=max(MOST_ROUNDS, round(2 * (self.rounds or 0))))
        play, median = played.play, played.play.rounds.median
        assert play.shut_outs
        if self.rounds:
            off = abs(math.log(median.value / self.rounds)) - _NEAR_ENOUGH
        else:
            off = math.log(median.high / self._usual_rounds)
        misses = (
            off,
            10 * (play.shut_outs.high - ACCEPTED_SHUT_OUTS + 0.003),
            10 * sum(near_the_limits(played)),
            2 * (LEAST_EXPERT_WINS - _expert_wins(deck, seed, play.source.games // 4)),
        )
        return Trial(deck, played, sum(max(0, each) for each in misses))

    @property
    def _usual_rounds(self) -> int:
        return _ROUNDS_A_CARD * PLAYERS * self.each


def _rounds_when(each: int, wins: float) -> float:
    """About how long a game is if the picker wins so often: a pile's size is a random walk, in runs."""
    return each**2 * (1 - wins) / wins


def _aiming_at(aim: Aim, wins: float) -> Aim:
    wins = min(_MOST_WINS, max(_LEAST_WINS, wins))
    return replace(aim, least_wins=wins - _SLACK, most_wins=wins + _SLACK)


def _expert_wins(deck: Deck, seed: int, games: int) -> float:
    """What an expert surely wins against a casual player."""
    rules = judged_rules(deck)
    options = replace(rules.options, round_limit=min(rules.options.round_limit, MOST_ROUNDS))
    series = Series(deck, rules.spec.id, options, ("casual",) * PLAYERS, seed)
    return measure_skill(series, games, Workers(1), silent).expert_wins.low
