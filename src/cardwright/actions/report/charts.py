"""The report's charts as data. Places are shares of a chart's width or height, so it fits any screen."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cardwright.actions.report.summary import minutes, percent, ranked_cards
from cardwright.balance.estimates import Estimate
from cardwright.balance.measures import PRESENT_RULES, Report, Spread
from cardwright.messages import Text, joined, tr, verbatim

_PLACES = (
    tr("Starter"),
    tr("Second to play"),
    tr("Third to play"),
    tr("Fourth to play"),
    tr("Fifth to play"),
    tr("Sixth to play"),
)
_WORTH_OF_KIND = {
    "special": (
        tr("What a special is worth"),
        tr("Wins of a player who starts with the special or draws it early."),
    ),
    "character": (
        tr("What a character is worth"),
        tr("Wins of a player who starts with the character or draws it early."),
    ),
}
_EVEN_CHANCE = tr("The dashed line is an even chance.")
_MOST_BARS = 24


@dataclass(frozen=True, slots=True)
class Bar:
    label: Text
    figure: Text
    start: float
    end: float
    mark: tuple[float, float]
    """The thin line on it: an interval or, with both ends alike, a point."""


@dataclass(frozen=True, slots=True)
class BarChart:
    title: Text
    caption: Text
    bars: Sequence[Bar]
    line: float | None = None


@dataclass(frozen=True, slots=True)
class Axis:
    title: Text
    ticks: Sequence[tuple[float, Text]]
    least: float
    most: float

    def place(self, value: float) -> float:
        return (value - self.least) / (self.most - self.least)


@dataclass(frozen=True, slots=True)
class Dot:
    name: str
    x: float
    y: float
    at_fault: bool


@dataclass(frozen=True, slots=True)
class Plot:
    title: Text
    caption: Text
    x: Axis
    y: Axis
    columns: Sequence[tuple[float, float, float]] = ()
    """Left, width and height."""
    dots: Sequence[Dot] = ()
    line: float | None = None


def charts(report: Report) -> list[BarChart | Plot]:
    play, fair = report.play, report.fair_share
    places = list(zip(_PLACES, play.wins_by_place, strict=False))
    made: list[BarChart | Plot] = [_lengths(report)]
    if report.stats and any(card.holder_wins for card in report.cards):
        made.append(_worth(report))
    made.append(_shares(tr("Who wins"), _EVEN_CHANCE, places, fair))
    if report.stats:
        stats = sorted(report.stats, key=lambda stat: -stat.picked.value)
        picked = [(verbatim(stat.label), stat.picked) for stat in stats]
        caption = tr("The dashed line is an equal share.")
        made.append(_shares(tr("Stats picked"), caption, picked, 1 / len(picked)))
    for kind, (title, caption) in _WORTH_OF_KIND.items():
        cards = (card for card in ranked_cards(report) if card.kind == kind)
        if rows := [(verbatim(card.name), card.holder_wins) for card in cards if card.holder_wins]:
            made.append(_shares(title, joined([caption, _EVEN_CHANCE]), rows[:_MOST_BARS], fair))
    if variants := (*report.compared, *report.recommended):
        by_rules = {PRESENT_RULES: play.minutes} | {each.name: each.play.minutes for each in variants}
        made.append(_ranges(by_rules))
    return made


def _shares(title: Text, caption: Text, rows: Sequence[tuple[Text, Estimate]], even: float) -> BarChart:
    most = 1.05 * max(even, *(share.high for _, share in rows))
    bars = [
        Bar(label, percent(share).value, 0, share.value / most, (share.low / most, share.high / most))
        for label, share in rows
    ]
    doubt = tr("A thin line shows how far a figure may be off.")
    return BarChart(title, joined([caption, doubt]), bars, even / most)


def _ranges(by_rules: dict[Text, Spread]) -> BarChart:
    most = 1.05 * max(spread.p90.value for spread in by_rules.values()) or 1
    bars = []
    for name, spread in by_rules.items():
        short, median, long = (each.value / most for each in (spread.p10, spread.median, spread.p90))
        bars.append(Bar(name, minutes(spread.median).value, short, long, (median, median)))
    caption = tr("Four games in five end within the bar. The mark is a typical game.")
    return BarChart(tr("Length by house rules"), caption, bars)


def _lengths(report: Report) -> Plot:
    play, move = report.play, report.seconds_per_move / 60
    last = round(min(play.lengths[-1][0], 1.8 * play.minutes.p90.value) / move)
    # Whole moves to a column, or the columns would be unevenly filled.
    step = max(1, round(last / _MOST_BARS))
    shares: defaultdict[int, float] = defaultdict(float)
    for length, games in play.lengths:
        shares[max(0, min(round(length / move), last) - 1) // step] += games / play.source.games
    width = step * move
    x = _axis(tr("Minutes"), 0, (max(shares) + 1) * width, lambda at: tr("{number:g}", number=at))
    y = _axis(tr("Share of games"), 0, max(shares.values()), _as_percent)
    columns = [(x.place(at * width), x.place(width), y.place(share)) for at, share in shares.items()]
    return Plot(tr("Game length"), tr("The last bar holds all longer games."), x, y, columns)


def _worth(report: Report) -> Plot:
    cards = [(card, card.strength or 0, card.holder_wins.value) for card in report.cards if card.holder_wins]
    strengths, wins = [each[1] for each in cards], [report.fair_share, *(each[2] for each in cards)]
    x = _axis(tr("Strength"), max(0, min(strengths) - 0.02), min(1, max(strengths) + 0.02), _as_percent)
    y = _axis(tr("Holder wins"), max(0, min(wins) - 0.02), min(1, max(wins) + 0.02), _as_percent)
    dots = [
        Dot(card.name, x.place(strength), y.place(share), card.unbeatable or card.hopeless)
        for card, strength, share in cards
    ]
    caption = joined([tr("Each dot is a card. A red ring is an unbeatable or hopeless one."), _EVEN_CHANCE])
    return Plot(tr("What a card is worth"), caption, x, y, dots=dots, line=y.place(report.fair_share))


def _axis(title: Text, least: float, most: float, label: Callable[[float], Text]) -> Axis:
    """With some five round steps."""
    rough = (most - least) / 6
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
    first, last = math.floor(least / step + 1e-9), math.ceil(most / step - 1e-9)
    ticks = [((at - first) / (last - first), label(round(at * step, 9))) for at in range(first, last + 1)]
    return Axis(title, ticks, first * step, last * step)


def _as_percent(share: float) -> Text:
    return tr("{number:g}%", number=round(100 * share, 6))
