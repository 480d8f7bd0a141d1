"""A report's figures as headlines and tables, for the terminal and the page alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct

from cardwright.balance.estimates import Estimate
from cardwright.balance.measures import CardFigures, Report, SampleSource, Variant
from cardwright.games import GAMES
from cardwright.messages import (
    Text,
    joined,
    tr,
    trc,
    trn,
    verbatim,
)

NOTHING = verbatim("")
_KINDS = {"character": trc("a kind of card", "character"), "special": trc("a kind of card", "special")}


class SummaryFigure(Struct, frozen=True):
    value: Text
    interval: Text = NOTHING

    @property
    def text(self) -> Text:
        return (
            tr("{value} ({interval})", value=self.value, interval=self.interval)
            if self.interval
            else self.value
        )


class Headline(Struct, frozen=True):
    label: Text
    figure: SummaryFigure
    meaning: Text
    source: SampleSource


SummaryCell = SummaryFigure | Text


@dataclass(frozen=True, slots=True)
class SummaryTable:
    title: Text
    headers: Sequence[Text]
    rows: Sequence[Sequence[SummaryCell]]
    note: Text
    """Where its figures come from, with no full stop."""


def count(number: int) -> SummaryFigure:
    return SummaryFigure(_number(number, decimal=False))


def percent(estimate: Estimate | None) -> SummaryFigure:
    if estimate is None:
        return SummaryFigure(verbatim("–"))
    figure = _figure(estimate.scaled(100), decimal=estimate.high < 0.1 or estimate.high - estimate.low < 0.02)
    return SummaryFigure(tr("{number}%", number=figure.value), figure.interval)


def amount(estimate: Estimate) -> SummaryFigure:
    return _figure(estimate, decimal=estimate.value < 30 and not isinstance(estimate.value, int))


def minutes(estimate: Estimate) -> SummaryFigure:
    figure = amount(estimate)
    # Translators: minutes, in a narrow column.
    return SummaryFigure(tr("{number} min", number=figure.value), figure.interval)


def _figure(estimate: Estimate, *, decimal: bool) -> SummaryFigure:
    value, low, high = (_number(at, decimal=decimal) for at in (estimate.value, estimate.low, estimate.high))
    return SummaryFigure(value, joined([low, high], "–"))


def _number(number: float, *, decimal: bool) -> Text:
    return tr("{number:,.1f}", number=number) if decimal else tr("{number:,.0f}", number=number)


def subtitle(report: Report) -> Text:
    spec = GAMES[report.game]
    game = trn("{game} for {count} player", "{game} for {count} players", report.players, game=spec.title)
    return joined([game, *(spec.options.named(report.rules) or [tr("standard rules")])], ", ")


def headlines(report: Report) -> list[Headline]:
    play, fair = report.play, tr("a fair share is {share:.0%}", share=report.fair_share)
    again = tr("replayed, a deal has the same winner {share}", share=percent(report.deal.same_winner).text)
    median = play.rounds.median
    rounds = trn("{figure} round", "{figure} rounds", round(median.value), figure=amount(median).text)
    own = [
        (tr("Typical game"), minutes(play.minutes.median), rounds),
        (tr("Long game"), minutes(play.minutes.p90), tr("one in ten lasts longer")),
        (tr("Unfinished"), percent(play.unfinished), tr("hit the round limit, or stalled")),
        (tr("Starter wins"), percent(play.wins_by_place[0]), fair),
        *([(tr("Ties"), percent(play.ties), tr("of all rounds"))] if play.ties else []),
        (tr("Lead changes"), amount(play.lead_changes), tr("in a game, on average")),
    ]
    return [
        *(Headline(*each, play.source) for each in own),
        Headline(tr("Expert wins"), percent(report.skill.expert_wins), fair, report.skill.source),
        Headline(tr("The deal decides"), percent(report.deal.decides), again, report.deal.source),
    ]


def stat_table(report: Report) -> SummaryTable:
    labels = {stat.key: stat.label for stat in report.stats}
    rows: list[list[SummaryCell]] = []
    for stat in report.stats:
        remarks = [
            trc("a stat that is never worth picking", "dead") if stat.dead else None,
            *(tr("like {stat}", stat=labels[key]) for key in stat.alike),
            trn("{count} blank", "{count} blanks", stat.blanks) if stat.blanks else None,
        ]
        figures = [percent(stat.picked), percent(stat.ties), count(stat.best_for)]
        rows.append([verbatim(stat.label), *figures, joined(remarks, ", ")])
    headers = [tr("Stat"), tr("Picked"), tr("Ties when picked"), tr("Cards' best"), tr("Remarks")]
    width = len(headers) - (not any(row[-1] for row in rows))
    return SummaryTable(tr("Stats"), headers[:width], [row[:width] for row in rows], report.play.source.text)


def ranked_cards(report: Report) -> list[CardFigures]:
    """The strongest first; where there are no stats, the luckiest to be dealt."""
    return sorted(
        report.cards,
        key=lambda card: (card.strength or 0, card.holder_wins.value if card.holder_wins else 0),
        reverse=True,
    )


def card_remarks(card: CardFigures) -> list[Text]:
    return [tr("unbeatable")] * card.unbeatable + [tr("hopeless")] * card.hopeless


def card_table(report: Report, cards: Sequence[CardFigures], title: Text) -> SummaryTable:
    labels = {stat.key: verbatim(stat.label) for stat in report.stats}
    rows: list[list[SummaryCell]] = []
    for card in cards:
        rows.append([verbatim(card.name), percent(card.holder_wins)])
        if card.strength is not None and card.best_stat:
            strength = SummaryFigure(tr("{number}%", number=round(100 * card.strength)))
            rows[-1] += [strength, labels[card.best_stat], joined(card_remarks(card), ", ")]
        elif card.kind:
            rows[-1] += [_KINDS[card.kind], count(card.copies)]
    headers = [tr("Card"), tr("Holder wins")]
    if labels:
        headers += [tr("Strength"), tr("Best stat"), tr("Remarks")]
    elif any(card.kind for card in cards):
        headers += [tr("Kind"), tr("Copies")]
    return SummaryTable(title, headers, rows, report.play.source.text)


def variant_tables(report: Report) -> list[SummaryTable]:
    wanted = tr("Suggested rules")
    if length := report.wanted_minutes:
        wanted = trn(
            "Rules for {length:g} minute", "Rules for {length:g} minutes", round(length), length=length
        )
    groups = {tr("House rules side by side"): report.compared, wanted: report.recommended}
    headers = [
        tr("Rules"),
        trc("a game's length", "Typical"),
        trc("a game's length", "Long"),
        tr("Unfinished"),
        tr("Starter wins"),
        tr("Expert wins"),
    ]
    return [
        SummaryTable(title, headers, [_variant_row(variant) for variant in variants], _sources(variants))
        for title, variants in groups.items()
        if variants
    ]


def _variant_row(variant: Variant) -> list[SummaryCell]:
    play = variant.play
    shares = [play.unfinished, play.wins_by_place[0], variant.skill.expert_wins]
    return [variant.name, minutes(play.minutes.median), minutes(play.minutes.p90), *map(percent, shares)]


def _sources(variants: Sequence[Variant]) -> Text:
    play = min((variant.play.source for variant in variants), key=lambda source: source.games)
    skill = min((variant.skill.source for variant in variants), key=lambda source: source.games)
    return tr(
        "Each from at least {games}; the expert's from at least {expert_games}",
        games=play.text,
        expert_games=skill.text,
    )
