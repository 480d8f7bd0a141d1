"""A report's figures written out, for the terminal and the page alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardwright.balance.estimates import Estimate
from cardwright.balance.measures import CardFigures, Report, Sample, Variant
from cardwright.games import GAMES


@dataclass(frozen=True, slots=True)
class Figure:
    value: str
    interval: str = ""

    def __str__(self) -> str:
        return f"{self.value} ({self.interval})" if self.interval else self.value


@dataclass(frozen=True, slots=True)
class Headline:
    label: str
    figure: Figure
    meaning: str
    source: Sample


Cell = Figure | str


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    note: str


def percent(estimate: Estimate | None) -> Figure:
    if estimate is None:
        return Figure("–")
    places = 1 if estimate.high < 0.1 or estimate.high - estimate.low < 0.02 else 0
    value, low, high = (f"{100 * at:.{places}f}" for at in (estimate.value, estimate.low, estimate.high))
    return Figure(f"{value}%", f"{low}–{high}")


def amount(estimate: Estimate, unit: str = "") -> Figure:
    places = 0 if estimate.value >= 30 or isinstance(estimate.value, int) else 1
    value, low, high = (f"{at:,.{places}f}" for at in (estimate.value, estimate.low, estimate.high))
    return Figure(f"{value}{unit}", f"{low}–{high}")


def subtitle(report: Report) -> str:
    spec = GAMES[report.game]
    rules = ", ".join(spec.options.written(report.rules))
    return f"{spec.title} for {report.players} players, {rules or 'standard rules'}"


def headlines(report: Report) -> list[Headline]:
    play, fair = report.play, f"a fair share is {report.fair_share:.0%}"
    again = f"replayed, a deal has the same winner {percent(report.deal.same_winner)}"
    own = [
        ("Typical game", amount(play.minutes.median, " min"), f"{amount(play.rounds.median)} rounds"),
        ("Long game", amount(play.minutes.p90, " min"), "one in ten lasts longer"),
        ("Unfinished", percent(play.unfinished), "hit the round limit, or stalled"),
        ("Starter wins", percent(play.wins_by_place[0]), fair),
        *([("Ties", percent(play.ties), "of all rounds")] if play.ties else []),
        ("Lead changes", amount(play.lead_changes), "in a game, on average"),
    ]
    return [
        *(Headline(*each, play.source) for each in own),
        Headline("Expert wins", percent(report.skill.expert_wins), fair, report.skill.source),
        Headline("The deal decides", percent(report.deal.decides), again, report.deal.source),
    ]


def stat_table(report: Report) -> Table:
    labels = {stat.key: stat.label for stat in report.stats}
    rows: list[list[Cell]] = []
    for stat in report.stats:
        remarks = ["dead"] * stat.dead + [f"like {labels[key]}" for key in stat.alike]
        remarks += [f"{stat.blanks} blank"] * bool(stat.blanks)
        figures = [percent(stat.picked), percent(stat.ties), Figure(str(stat.best_for))]
        rows.append([stat.label, *figures, ", ".join(remarks)])
    headers = ["Stat", "Picked", "Ties when picked", "Cards' best", "Remarks"]
    width = len(headers) - (not any(row[-1] for row in rows))
    return Table("Stats", headers[:width], [row[:width] for row in rows], str(report.play.source))


def ranked_cards(report: Report) -> list[CardFigures]:
    """The strongest first; where there are no stats, the luckiest to be dealt."""
    return sorted(
        report.cards,
        key=lambda card: (card.strength or 0, card.holder_wins.value if card.holder_wins else 0),
        reverse=True,
    )


def card_remarks(card: CardFigures) -> list[str]:
    return ["unbeatable"] * card.unbeatable + ["hopeless"] * card.hopeless


def card_table(report: Report, cards: Sequence[CardFigures], title: str) -> Table:
    labels = {stat.key: stat.label for stat in report.stats}
    rows: list[list[Cell]] = []
    for card in cards:
        rows.append([card.name, percent(card.holder_wins)])
        if card.strength is not None and card.best_stat:
            rows[-1] += [
                Figure(f"{card.strength:.0%}"),
                labels[card.best_stat],
                ", ".join(card_remarks(card)),
            ]
        elif card.kind:
            rows[-1] += [card.kind, Figure(str(card.copies))]
    more = ["Strength", "Best stat", "Remarks"] if labels else ["Kind", "Copies"] * any(c.kind for c in cards)
    return Table(title, ["Card", "Holder wins", *more], rows, str(report.play.source))


def variant_tables(report: Report) -> list[Table]:
    wanted = f"Rules for {report.wanted_minutes:g} minutes" if report.wanted_minutes else "Suggested rules"
    groups = {"House rules side by side": report.compared, wanted: report.recommended}
    headers = ["Rules", "Typical", "Long", "Unfinished", "Starter wins", "Expert wins"]
    return [
        Table(title, headers, [_variant_row(variant) for variant in variants], _sources(variants))
        for title, variants in groups.items()
        if variants
    ]


def _variant_row(variant: Variant) -> list[Cell]:
    play = variant.play
    lengths = [amount(play.minutes.median, " min"), amount(play.minutes.p90, " min")]
    shares = [play.unfinished, play.wins_by_place[0], variant.skill.expert_wins]
    return [variant.name, *lengths, *map(percent, shares)]


def _sources(variants: Sequence[Variant]) -> str:
    play, skill = (
        min((getattr(variant, part).source for variant in variants), key=lambda source: source.games)
        for part in ("play", "skill")
    )
    return f"Each from at least {play}; the expert's from at least {skill}"
