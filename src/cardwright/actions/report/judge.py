"""Ask for a balance report in a user's terms."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct, structs

from cardwright.balance.measures import Report
from cardwright.balance.report import ReportOptions, judge
from cardwright.balance.workers import Workers
from cardwright.deck import Deck
from cardwright.engine import Options, RuleError, Rules
from cardwright.errors import suggestion
from cardwright.games import choose_rules
from cardwright.messages import Fix, Problem, joined, shortened, tr
from cardwright.progress import Progress, silent

ALL_PRESETS = "presets"


def judge_deck(
    deck: Deck,
    game: str | None = None,
    rules: Mapping[str, object] | None = None,
    *,
    players: int | None = None,
    games: int | None = None,
    seed: int = 1,
    compare: Sequence[str] = (),
    minutes: float | None = None,
    jobs: int | None = None,
    progress: Progress = silent,
) -> Report:
    """Each of `compare` is a preset, KEY=VALUE, several of those joined by commas, or "presets"."""
    chosen = choose_rules(deck, game, rules)
    players = players or chosen.spec.seats[0]
    rivals = dict.fromkeys(each for text in compare for each in _rivals(text, chosen, deck, players))
    with Workers(jobs) as workers:
        return judge(
            deck, ReportOptions(chosen, players, games, seed, list(rivals), minutes), workers, progress
        )


def report_json(report: Report) -> Report:
    """As `balance --json` gives it: to four decimals."""
    rounded: Report = _rounded(report)
    return rounded


def _rivals(text: str, rules: Rules, deck: Deck, players: int) -> list[Options]:
    spec, options = rules.spec, rules.options
    if text == ALL_PRESETS:
        each = [options.with_rules(preset.options.changes()) for preset in spec.presets.values()]
        return [rival for rival in each if not Rules(spec, rival).refusal(deck, players)]
    for part in text.split(","):
        name, equals, value = (word.strip() for word in part.partition("="))
        if not equals and name not in spec.presets:
            message = tr('{game} has no preset "{name}".', game=spec.title, name=shortened(name))
            names = suggestion(name, spec.presets).text
            raise RuleError(
                Problem(
                    "unknown-preset", message, Fix(names, terminal=joined([names, tr("Or write KEY=VALUE.")]))
                )
            )
        options = options.with_rules({name: value} if equals else spec.presets[name].options.changes())
    return [options]


def _rounded(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _rounded(value) for key, value in data.items()}
    if isinstance(data, Struct):
        return type(data)(*_rounded(structs.astuple(data)))
    if isinstance(data, tuple):
        return tuple(map(_rounded, data))
    return round(data, 4) if isinstance(data, float) else data
