"""The report's charts, drawn by Matplotlib as SVG."""

import io
import threading
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from textwrap import fill
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from cardwright.actions.report.summary import ranked_cards
from cardwright.balance.estimates import Estimate
from cardwright.balance.measures import PRESENT_RULES, Report, Spread
from cardwright.messages import (
    Reader,
    Text,
    joined,
    shortened,
    tr,
)

_INK, _BLUE, _PALE, _RED = "#2b2a33", "#2563a8", "#c9d9ec", "#b3261e"
_STYLE: dict[Any, Any] = {
    # Text stays text, so the reader's browser sets any script; and "$" in a name is not mathematics.
    "svg.fonttype": "none",
    "text.parse_math": False,
    "svg.hashsalt": "cardwright",
    "font.sans-serif": ["Helvetica Neue", "Arial", "Liberation Sans", "DejaVu Sans"],
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#b9b6ad",
    **dict.fromkeys(["text.color", "axes.labelcolor", "xtick.labelcolor", "ytick.labelcolor"], _INK),
    **dict.fromkeys(["xtick.color", "ytick.color"], "#b9b6ad"),
}
_PLACES = (
    tr("Starter"),
    tr("Second to play"),
    tr("Third to play"),
    tr("Fourth to play"),
    tr("Fifth to play"),
    tr("Sixth to play"),
)
_MINUTES = tr("Minutes")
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
_MOST_ROWS = 24
_drawing = threading.Lock()  # Matplotlib's settings are global.


@dataclass(frozen=True, slots=True)
class Chart:
    title: Text
    caption: Text
    svg: bytes


def charts(report: Report, reader: Reader) -> list[Chart]:
    play, fair = report.play, report.fair_share
    places = [(place.words(reader), wins) for place, wins in zip(_PLACES, play.wins_by_place, strict=False)]
    made = [
        _chart(
            tr("Game length"),
            tr("The last bar holds all longer games."),
            0,
            lambda axes: _lengths(axes, report, reader),
        ),
        _shares(tr("Wins by place"), tr("The dashed line is a fair share."), places, fair),
    ]
    if report.stats:
        picked = sorted(((stat.label, stat.picked) for stat in report.stats), key=lambda row: -row[1].value)
        made.append(
            _shares(tr("Stats picked"), tr("The dashed line is an even share."), picked, 1 / len(picked))
        )
        caption = tr("Each dot is a card. A cross is one that is unbeatable or hopeless.")
        made.append(_chart(tr("What a card is worth"), caption, 0, lambda axes: _worth(axes, report, reader)))
    for kind, (title, caption) in _WORTH_OF_KIND.items():
        rows = [(c.name, c.holder_wins) for c in ranked_cards(report) if c.kind == kind and c.holder_wins]
        if rows:
            made.append(_shares(title, caption, rows[:_MOST_ROWS], fair))
    if variants := (*report.compared, *report.recommended):
        spreads = {PRESENT_RULES.words(reader): play.minutes}
        spreads |= {each.name.words(reader): each.play.minutes for each in variants}
        caption = tr("Four games in five end within the bar. The dot is the median.")
        made.append(
            _chart(
                tr("Length by house rules"),
                caption,
                2 * len(spreads),
                lambda axes: _ranges(axes, spreads, reader),
            )
        )
    return made


def _chart(title: Text, caption: Text, rows: int, draw: Callable[[Axes], None]) -> Chart:
    with _drawing, matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        figure = Figure(figsize=(4.8, max(2.8, 0.7 + 0.24 * rows)), layout="constrained")
        draw(figure.subplots())
        svg = io.BytesIO()
        figure.savefig(svg, format="svg", transparent=True, metadata={"Date": None})
    return Chart(title, caption, svg.getvalue())


def _shares(title: Text, caption: Text, rows: Sequence[tuple[str, Estimate]], even: float) -> Chart:
    def draw(axes: Axes) -> None:
        shares = [share for _, share in rows]
        whiskers = [[max(0, s.value - s.low) for s in shares], [max(0, s.high - s.value) for s in shares]]
        places = _label_rows(axes, [shortened(label, 24) for label, _ in rows])
        axes.barh(places, [s.value for s in shares], 0.6, xerr=whiskers, color=_PALE, ecolor=_BLUE, capsize=3)
        axes.axvline(even, color=_INK, linestyle="--", linewidth=0.8)
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))

    return _chart(title, joined([caption, tr("The thin lines are 95% intervals.")]), len(rows), draw)


def _lengths(axes: Axes, report: Report, reader: Reader) -> None:
    play = report.play
    # Whole moves to a bar, or the bars would be unevenly filled.
    move = report.seconds_per_move / 60
    end = min(play.lengths[-1][0], 1.8 * play.minutes.p90.value)
    width = move * max(1, round(end / move / 24))
    edges = [move / 2 + width * at for at in range(int(end / width) + 2)]
    lengths = [min(length, end) for length, _ in play.lengths]
    weights = [games / play.source.games for _, games in play.lengths]
    axes.hist(lengths, edges, weights=weights, color=_BLUE, rwidth=0.88)
    axes.set(xlabel=_MINUTES.words(reader), ylabel=tr("Games").words(reader), xlim=(0, None))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))


def _worth(axes: Axes, report: Report, reader: Reader) -> None:
    for at_fault, style in (
        (False, {"color": _BLUE, "alpha": 0.7, "lw": 0}),
        (True, {"color": _RED, "marker": "x"}),
    ):
        points = [
            (card.strength, card.holder_wins.value)
            for card in report.cards
            if card.holder_wins and (card.unbeatable or card.hopeless) == at_fault
        ]
        if points:
            axes.scatter(*zip(*points, strict=True), **style)
    axes.axhline(report.fair_share, color=_INK, linestyle="--", linewidth=0.8)
    axes.set(xlabel=tr("Strength").words(reader), ylabel=tr("Holder wins").words(reader))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1, decimals=0))
        axis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))


def _ranges(axes: Axes, by_rules: dict[str, Spread], reader: Reader) -> None:
    labels = [fill(label, 26, max_lines=3, placeholder="…") for label in by_rules]
    places, spreads = _label_rows(axes, labels), by_rules.values()
    starts, widths = [s.p10.value for s in spreads], [s.p90.value - s.p10.value for s in spreads]
    axes.barh(places, widths, 0.5, starts, color=_PALE)
    axes.scatter([s.median.value for s in spreads], places, color=_BLUE, zorder=3)
    axes.set(xlabel=_MINUTES.words(reader), xlim=(0, 1.05 * max(s.p90.value for s in spreads)))


def _label_rows(axes: Axes, labels: Sequence[str]) -> range:
    places = range(len(labels))
    axes.set_yticks(places, labels)
    axes.tick_params(axis="y", length=0)
    spare = max(0, 4 - len(labels)) / 2  # or two bars would be as thick as they are long
    axes.set_ylim(len(labels) - 0.4 + spare, -0.6 - spare)
    return places
