"""Judge a deck under given rules, by playing it through the real engine."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from msgspec import structs

from cardwright.balance.analysis import (
    affordable_games,
    card_figures,
    measure_deal,
    measure_skill,
    play_figures,
    stat_figures,
)
from cardwright.balance.findings import find, needs_other_rules
from cardwright.balance.house_rules import TargetLength, measure_variant, search_livelier, search_rules
from cardwright.balance.limits import minutes_off, too_many_shut_outs
from cardwright.balance.loophole_findings import loophole_finding
from cardwright.balance.loopholes import find_loopholes
from cardwright.balance.measures import PRESENT_RULES, ExampleGame, Finding, Report, Variant
from cardwright.balance.series import Series
from cardwright.balance.simulation import observe
from cardwright.balance.workers import Workers
from cardwright.deck import CardId, Deck
from cardwright.engine import Options, Rules
from cardwright.messages import tr
from cardwright.progress import Progress, silent

_COMFORTABLE_MINUTES = 15


@dataclass(frozen=True, slots=True)
class ReportOptions:
    """What to judge."""

    rules: Rules
    players: int
    games: int | None = None
    """For the main series; the others take a part of it. None suits it to the games' length."""
    seed: int = 1
    compare: Sequence[Options] = ()
    minutes: float | None = None
    """A length to recommend rules for."""
    remedy: bool = True
    """Whether to search for better rules when games are too long or do not end."""


def judge(deck: Deck, asked: ReportOptions, workers: Workers, progress: Progress = silent) -> Report:
    rules = asked.rules
    series = Series(deck, rules.spec.id, rules.options, ("casual",) * asked.players, asked.seed)
    rivals = [replace(series, options=options) for options in asked.compare if options != rules.options]
    games = asked.games or affordable_games(series, most=4000, moves=_moves_to_play(deck))

    def variant(trial: Series) -> Variant:
        count = asked.games or affordable_games(trial, most=1000, moves=150_000)
        return measure_variant(trial, rules.options, count, workers, progress)

    def recommend(target: TargetLength, most: int) -> tuple[Variant, ...]:
        found = search_rules(series, target, workers, progress)
        return tuple(variant(replace(series, options=options)) for options in found[:most])

    seen = observe(series, games, workers, progress)
    play = play_figures(series, seen)
    skill = measure_skill(series, max(1, games // 4), workers, progress)
    present = Variant(PRESENT_RULES, rules.options.changes(), "", play, skill)
    report = Report(
        title=deck.title,
        game=rules.spec.id,
        players=asked.players,
        rules=rules.options.changes(),
        seconds_per_move=rules.spec.seconds_per_move,
        findings=(),
        play=play,
        skill=skill,
        deal=measure_deal(series, seen, max(1, games // (4 * asked.players)), workers, progress),
        cards=card_figures(deck, seen),
        stats=stat_figures(deck, seen),
        compared=(present, *map(variant, rivals)) if asked.compare else (),
        wanted_minutes=asked.minutes,
    )
    loopholes = find_loopholes(series, games, workers, progress) if deck.is_battle else []
    # No house rule fixes a card that holds games up, and searching for one would take very long.
    culprit = next((each.cards[0] for each in loopholes if each.kind in ("loop", "unfinished")), None)
    if wanted := asked.minutes:
        # The search also prizes a steady length, but the wanted length comes first.
        nearest = sorted(recommend(TargetLength(wanted), 3), key=lambda each: minutes_off(each.play, wanted))
        report = structs.replace(report, recommended=tuple(nearest))
    elif asked.remedy and not culprit and needs_other_rules(play):
        # A fix must shorten the longest games as well as the usual one.
        target = TargetLength(min(_COMFORTABLE_MINUTES, play.minutes.median.value), steadiness=1)
        report = structs.replace(report, recommended=recommend(target, 1))
    if too_many_shut_outs(play) and (livelier := search_livelier(series, play, workers)):
        report = structs.replace(report, livelier=variant(replace(series, options=livelier)))
    findings = find(report, deck, rules, next(iter(report.recommended), None))
    if deck.is_battle:
        findings = (
            *(loophole_finding(each, series) for each in loopholes),
            *(_with_example(each, series, seen.first_unfinished, culprit) for each in findings),
        )
    return structs.replace(report, findings=findings)


def _moves_to_play(deck: Deck) -> int:
    """Bots try each move out in a deck with powers of its own, which takes ten times as long."""
    invented = any(card.battle and card.battle.powers and not card.battle.effect for card in deck.cards)
    return 60_000 if invented else 600_000


def _with_example(
    finding: Finding, series: Series, unfinished: int | None, culprit: CardId | None
) -> Finding:
    if finding.kind != "unfinished" or unfinished is None:
        return finding
    if culprit:
        fix = tr("Change {card} first, then play the games again.", card=series.deck.card[culprit].name)
        finding = structs.replace(finding, fix=fix)
    return structs.replace(finding, example=ExampleGame(series.seed, unfinished))
