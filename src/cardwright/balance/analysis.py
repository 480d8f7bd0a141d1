"""From observed series to the report's figures."""

from collections import Counter
from dataclasses import replace

from msgspec import structs

from cardwright.balance.estimates import Estimate, quantile_estimate, share
from cardwright.balance.fairness import fairness
from cardwright.balance.measures import (
    CardFigures,
    DealFigures,
    PlayFigures,
    SampleSource,
    SkillFigures,
    Spread,
    StatFigures,
)
from cardwright.balance.observations import UNFINISHED, Observations, card_group, observe_batch
from cardwright.balance.series import WIN, Series
from cardwright.balance.simulation import observe
from cardwright.balance.workers import Workers
from cardwright.deck import Card, Deck
from cardwright.messages import tr
from cardwright.progress import Progress


def affordable_games(series: Series, most: int, moves: int) -> int:
    """As many games as take about so many moves. Counted and not timed, so that a seed repeats."""
    pilot = observe_batch(series, range(8))
    each = pilot.total_moves / pilot.games
    games = min(most, moves / (each + len(series.deck.cards) / 4))
    return max(40, int(games // 20 * 20))


def play_figures(series: Series, seen: Observations) -> PlayFigures:
    minutes_a_move = series.rules.spec.seconds_per_move / 60
    return PlayFigures(
        source=SampleSource(series.bots, series.seed, seen.games),
        rounds=_spread(seen.rounds, 1),
        minutes=_spread(seen.moves, minutes_a_move),
        lengths=tuple((moves * minutes_a_move, games) for moves, games in sorted(seen.moves.items())),
        ended={reason: share(seen.ended[reason], seen.games) for reason in sorted(seen.ended)},
        unfinished=share(sum(seen.ended[reason] for reason in UNFINISHED), seen.games),
        wins_by_place=tuple(
            share(seen.wins_by_place[at] / WIN, seen.games) for at in range(len(series.bots))
        ),
        ties=seen.ties.estimate(most=1) if seen.ties.games else None,
        lead_changes=seen.lead_changes.estimate(),
        shut_outs=share(seen.shut_outs, seen.games) if seen.pick_changes.games else None,
        pick_changes=seen.pick_changes.estimate(most=1) if seen.pick_changes.games else None,
        comebacks=share(seen.comebacks, seen.games),
    )


def measure_skill(series: Series, games: int, workers: Workers, progress: Progress) -> SkillFigures:
    contest = replace(series, bots=("expert", *series.bots[1:]))
    seen = observe(contest, games, workers, progress, tr("Expert against casual"))
    return SkillFigures(
        SampleSource(contest.bots, series.seed, games), share(seen.wins_by_bot[0] / WIN, games)
    )


def measure_deal(
    series: Series, first: Observations, games: int, workers: Workers, progress: Progress
) -> DealFigures:
    """Two playings that share nothing but the deal agree only as far as the deal decides."""
    seats, games = len(series.bots), min(games, len(first.winners))
    again = replace(series, bots=("expert",) * seats, second_playing=True)
    second = observe(again, games, workers, progress, tr("Playing the same deals again"))
    pairs = ((first.winners[number], winners) for number, winners in sorted(second.winners.items()))
    same = share(sum(len({*a} & {*b}) / (len(a) * len(b)) for a, b in pairs), games)
    above_chance = (max(0, (at * seats - 1) / (seats - 1)) for at in (same.value, same.low, same.high))
    return DealFigures(SampleSource(again.bots, series.seed, games), same, Estimate(*above_chance))


def card_figures(deck: Deck, seen: Observations) -> tuple[CardFigures, ...]:
    if deck.is_battle:
        return _battle_figures(deck, seen)
    plain = [CardFigures(card.id, card.name, holder_wins(card, seen)) for card in deck.cards]
    if not seen.picks:
        return tuple(plain)
    fair, ranking = fairness(deck), deck.ranking
    unbeatable, hopeless = set(fair.unbeatable), set(fair.hopeless)
    return tuple(
        structs.replace(
            card,
            strength=ranking.strength[card.id],
            best_stat=ranking.best_stat[card.id],
            unbeatable=card.id in unbeatable,
            hopeless=card.id in hopeless,
        )
        for card in plain
    )


def stat_figures(deck: Deck, seen: Observations) -> tuple[StatFigures, ...]:
    """None for a game that is not played on stats."""
    if not seen.picks:
        return ()
    fair = fairness(deck)
    alike: dict[str, dict[str, float]] = {stat.key: {} for stat in deck.shown_stats}
    for first, second in fair.alike:
        alike[first][second] = alike[second][first] = fair.correlations[first, second]
    return tuple(
        StatFigures(
            key=key,
            label=deck.stat[key].label,
            picked=seen.picks[key].estimate(most=1),
            ties=seen.stat_ties[key].estimate(most=1) if seen.stat_ties[key].y else None,
            best_for=fair.best_for[key],
            equal_pairs=fair.equal_pairs[key],
            blanks=fair.blanks[key],
            dead=key in fair.dead,
            alike=alike[key],
        )
        for key in alike
    )


def _battle_figures(deck: Deck, seen: Observations) -> tuple[CardFigures, ...]:
    copies: dict[str, list[Card]] = {}
    for card in deck.cards:
        copies.setdefault(card_group(card), []).append(card)
    return tuple(
        CardFigures(
            card.id, card.name, holder_wins(card, seen), kind=card.battle.kind, copies=1 + len(others)
        )
        for card, *others in copies.values()
        if card.battle and card.battle.kind != "number"
    )


def holder_wins(card: Card, seen: Observations) -> Estimate | None:
    key = card_group(card)
    return share(seen.wins_when_dealt[key] / WIN, seen.dealt[key]) if seen.dealt[key] else None


def _spread(counts: Counter[int], unit: float) -> Spread:
    return Spread(*(quantile_estimate(counts, part).scaled(unit) for part in (0.1, 0.5, 0.9)))
