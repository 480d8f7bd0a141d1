"""Comparing house rules on one deck, and searching for those that give a wanted length."""

import math
import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

from cardwright.balance.analysis import measure_skill, play_figures
from cardwright.balance.limits import lasts_long, most_shut_outs
from cardwright.balance.measures import PRESENT_RULES, PlayFigures, Variant
from cardwright.balance.observations import Observations, observe_batch
from cardwright.balance.rule_meanings import changed_rules
from cardwright.balance.series import Series
from cardwright.balance.simulation import observe
from cardwright.balance.workers import Workers
from cardwright.deck import RuleValue
from cardwright.engine import Option, Options, Rules
from cardwright.messages import Text, by_medium, listing, tr, verbatim
from cardwright.progress import Progress

_MOST_CHANGES = 3
_FIRST_GAMES, _FINAL_GAMES, _FINALISTS = 20, 120, 5
_LONG_GAME = 160
"""In moves."""
_COST_OF_A_CHANGE = 0.06
"""In the units of `_miss`: one more rule to remember must bring the length 6% nearer."""
_AGAINST_SHUT_OUTS: tuple[Mapping[str, RuleValue], ...] = (
    *({"pass_after": wins} for wins in (5, 8, 3, 2)),
    {"picker": "rotate"},
)
"""In order of preference. The more often the pick must pass, the longer a game lasts."""
_SHUT_OUT_GAMES = 400


@dataclass(frozen=True, slots=True)
class TargetLength:
    """The length to search for."""

    minutes: float
    steadiness: float = 0.3
    """What a long tail of games costs, where missing the length by the same factor costs 1."""


def measure_variant(
    series: Series, base: Options, games: int, workers: Workers, progress: Progress
) -> Variant:
    """`base` is what the deck is played with anyway: the name and flags say how these rules differ."""
    name, flags = _describe(series.rules, base)
    play = play_figures(series, observe(series, games, workers, progress, tr("Trying {rules}", rules=name)))
    skill = measure_skill(series, max(1, games // 4), workers, progress)
    return Variant(name, series.options.changes(), flags, play, skill)


def search_rules(series: Series, target: TargetLength, workers: Workers, progress: Progress) -> list[Options]:
    """The few sets of rules nearest to this length, the best first. Changes are added one at a time."""
    series = _for_searching(series)

    def screen(rivals: list[Options], games: int, doing: Text) -> dict[Options, float]:
        found: dict[Options, float] = {}
        screened = workers.map(partial(_screen, series, target, games), rivals)
        for options, miss in zip(rivals, screened, strict=True):
            found[options] = miss + _COST_OF_A_CHANGE * len(changed_rules(series.options, options))
            progress(doing, len(found), len(rivals))
        return found

    best = series.options
    misses = screen([best], _FINAL_GAMES, tr("Searching house rules"))
    for step in range(1, _MOST_CHANGES + 1):
        fresh = [each for each in _neighbours(series, best) if each not in misses]
        # A few games show most changes to be no use, so only the promising get a proper trial.
        first_trial = screen(fresh, _FIRST_GAMES, tr("Searching house rules, pass {number}", number=step))
        finalists = sorted(first_trial, key=first_trial.__getitem__)[:_FINALISTS]
        misses |= screen(finalists, _FINAL_GAMES, tr("Trying the best of pass {number}", number=step))
        previous, best = best, min(misses, key=misses.__getitem__)
        if best == previous:
            break
    return _unlike_each_other(sorted(misses, key=misses.__getitem__), series.options)


def search_livelier(series: Series, present: PlayFigures, workers: Workers) -> Options | None:
    """The first rule that ends most shut-outs, if possible without making games long. None if none does."""
    series = _for_searching(series)
    helpful = []
    for change in _AGAINST_SHUT_OUTS:
        trial = replace(series, options=series.options.with_rules(change))
        play = play_figures(trial, observe(trial, _SHUT_OUT_GAMES, workers))
        if play.shut_outs and play.shut_outs.high < most_shut_outs(len(series.bots)):
            if lasts_long(present) or not lasts_long(play):
                return trial.options
            helpful.append((play.minutes.median.value, trial.options))
    return min(helpful, key=lambda each: each[0])[1] if helpful else None


def _for_searching(series: Series) -> Series:
    """With a seed of its own: the winners are measured afresh, without the luck that helped them to win."""
    return replace(series, seed=series.seed + 1_000_003)


def _screen(series: Series, target: TargetLength, games: int, options: Options) -> float:
    """Play so many games, or fewer where they are long."""
    trial, seen = replace(series, options=options), Observations()
    while seen.games < games and (seen.games < games / 3 or seen.total_moves < games * _LONG_GAME):
        seen.add(observe_batch(trial, range(seen.games, seen.games + 4)))
    return _miss(play_figures(trial, seen), target)


def _miss(play: PlayFigures, target: TargetLength) -> float:
    """How far from the wanted length, how unpredictable, and how often unfinished."""
    median, long = (max(each.value, 0.1) for each in (play.minutes.median, play.minutes.p90))
    off, spread = abs(math.log(median / target.minutes)), math.log(long / median)
    return off + target.steadiness * spread + 3 * play.unfinished.value


def _neighbours(series: Series, options: Options) -> Iterator[Options]:
    """One rule changed, unless the deck cannot support it or the players would be warned of it."""
    spec, common = series.rules.spec, Options.described()
    warnings = len(series.rules.notices(series.deck))
    for key, option in options.described().items():
        for value in () if key in common else _values(option, getattr(options, key)):
            rules = Rules(spec, options.with_rules({key: value}))
            if (
                not rules.refusal(series.deck, len(series.bots))
                and len(rules.notices(series.deck)) <= warnings
            ):
                yield rules.options


def _values(option: Option, now: RuleValue) -> list[RuleValue]:
    if option.kind == "switch":
        return [not now]
    if option.kind != "number":
        return [value for value in option.choices if value != now]
    if isinstance(now, int):
        near = [now - 2, now - 1, now + 1, now + 2, *(round(now * by) for by in (0.5, 0.7, 1.5, 2, 3, 5))]
    else:
        near = [5, 8, 10, 13, 16, 20, 25, 30, 40, 60]
    return [value for value in dict.fromkeys(near) if value != now and option.least <= value <= option.most]


def _unlike_each_other(ranked: list[Options], base: Options) -> list[Options]:
    """Up to three real alternatives, and not the best one again with some idle rule added."""
    chosen: list[Options] = []
    for options in ranked:
        keys = changed_rules(base, options).keys()
        if not any(changed_rules(base, other).keys() <= keys for other in chosen):
            chosen.append(options)
    return chosen[:3]


def _describe(rules: Rules, base: Options) -> tuple[Text, str]:
    changed = changed_rules(base, rules.options)
    if not changed:
        return PRESENT_RULES, ""
    flags = " ".join(f"--rule {shlex.quote(each)}" for each in rules.options.written(changed))
    for name, preset in rules.spec.presets.items():
        if preset.options.changes() == changed:
            return by_medium(terminal=verbatim(name), page=preset.title), flags
    return listing(rules.options.named(changed)), flags
