"""What the report needs from each game of a series, summed."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from cardwright.balance.estimates import Ratio
from cardwright.balance.series import WIN, Series
from cardwright.deck import Card
from cardwright.engine import BalanceData, Match, Seat, SeatedBot, turn_orders

KEPT_RESULTS = 5000
UNFINISHED = ("round-limit", "stalemate")
FAR_BEHIND = 3
"""A player is far behind when this many times their gap to the leader is the game's highest score."""


@dataclass
class Observations:
    """Wins are in parts of WIN."""

    games: int = 0
    rounds: Counter[int] = field(default_factory=Counter)
    moves: Counter[int] = field(default_factory=Counter)
    ended: Counter[str] = field(default_factory=Counter)
    wins_by_bot: Counter[int] = field(default_factory=Counter)
    wins_by_place: Counter[int] = field(default_factory=Counter)
    """Place 0 is the first player, and the others follow in playing order."""
    dealt: Counter[str] = field(default_factory=Counter)
    wins_when_dealt: Counter[str] = field(default_factory=Counter)
    lead_changes: Ratio = field(default_factory=Ratio)
    shut_outs: int = 0
    comebacks: int = 0
    pick_changes: Ratio = field(default_factory=Ratio)
    ties: Ratio = field(default_factory=Ratio)
    picks: defaultdict[str, Ratio] = field(default_factory=lambda: defaultdict(Ratio))
    stat_ties: defaultdict[str, Ratio] = field(default_factory=lambda: defaultdict(Ratio))
    winners: dict[int, tuple[Seat, ...]] = field(default_factory=dict)
    """By game, for the first KEPT_RESULTS."""
    first_unfinished: int | None = None
    """The number of that game."""

    @property
    def total_moves(self) -> int:
        return sum(length * games for length, games in self.moves.items())

    def add(self, other: "Observations") -> None:
        self.games += other.games
        for name in ("rounds", "moves", "ended", "wins_by_bot", "wins_by_place", "dealt", "wins_when_dealt"):
            getattr(self, name).update(getattr(other, name))
        self.lead_changes.add(other.lead_changes)
        self.shut_outs += other.shut_outs
        self.comebacks += other.comebacks
        self.pick_changes.add(other.pick_changes)
        self.ties.add(other.ties)
        for key in other.picks:
            self.picks[key].add(other.picks[key])
            self.stat_ties[key].add(other.stat_ties[key])
        self.winners |= other.winners
        if self.first_unfinished is None:
            self.first_unfinished = other.first_unfinished


def card_group(card: Card) -> str:
    """What a card counts as when dealt: in a battle deck, copies count together."""
    return f"{card.name}: {card.battle}" if card.battle else card.id


def observe_batch(series: Series, numbers: range) -> Observations:
    seen = Observations(len(numbers))
    groups = {card.id: card_group(card) for card in series.deck.cards}
    for number in numbers:
        match, bots = series.open(number)
        order = turn_orders(match.seats, series.options.direction)[match.turn or 0]
        scores = _play_noting_scores(match, bots)
        assert match.outcome
        winners = match.outcome.winners
        seen.lead_changes.count(_lead_changes(scores))
        seen.comebacks += _is_comeback(scores, winners)
        seen.rounds[match.rounds] += 1
        seen.moves[match.seq] += 1
        seen.ended[match.outcome.reason] += 1
        if seen.first_unfinished is None and match.outcome.reason in UNFINISHED:
            seen.first_unfinished = number
        if number < KEPT_RESULTS:
            seen.winners[number] = winners
        won = WIN // len(winners)
        for seat in winners:
            seen.wins_by_bot[series.bot_at(number, seat)] += won
            seen.wins_by_place[order.index(seat)] += won

        data = match.rules.spec.balance_data(match.events, match.seats)
        for seat, cards in enumerate(data.dealt):
            held = dict.fromkeys(map(groups.__getitem__, cards), won)
            seen.dealt.update(list(held))
            if seat in winners:
                seen.wins_when_dealt.update(held)
        if data.picks:
            _count_picks(seen, data, [stat.key for stat in series.deck.shown_stats])
        if pickers := data.pickers:
            seen.shut_outs += len(set(pickers)) < match.seats
            seen.pick_changes.count(sum(a != b for a, b in pairwise(pickers)), len(pickers))
    return seen


def _play_noting_scores(match: Match, bots: Sequence[SeatedBot]) -> list[tuple[int, ...]]:
    history = []
    while (seat := match.turn) is not None:
        match.play(seat, bots[seat].choose())
        history.append(match.scores())
    return history


def _is_comeback(history: Sequence[tuple[int, ...]], winners: Sequence[Seat]) -> bool:
    standings = set(history)
    gap = max((max(scores) - scores[seat] for scores in standings for seat in winners), default=0)
    return gap > 0 and FAR_BEHIND * gap >= max(map(max, standings))


def _lead_changes(history: Sequence[tuple[int, ...]]) -> int:
    changes, leader = 0, None
    for scores in history:
        best = max(scores)
        if leader is not None and scores[leader] == best:
            continue
        if scores.count(best) == 1:
            changes += leader is not None
            leader = scores.index(best)
    return changes


def _count_picks(seen: Observations, data: BalanceData, stats: Sequence[str]) -> None:
    picks, rounds = Counter(data.picks), len(data.picks)
    seen.ties.count(sum(picks[stat, True] for stat in stats), rounds)
    for stat in stats:
        picked = picks[stat, True] + picks[stat, False]
        seen.picks[stat].count(picked, rounds)
        seen.stat_ties[stat].count(picks[stat, True], picked)
