"""A report's figures as headlines and tables, for the terminal and the page alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct

from cardwright.balance.estimates import Estimate
from cardwright.balance.measures import CardFigures, Report, Variant
from cardwright.balance.rule_meanings import explain_change
from cardwright.games import GAMES
from cardwright.messages import Text, by_medium, joined, tr, trc, trn, verbatim

NOTHING = verbatim("")
RANGES = by_medium(
    terminal=tr("In brackets is the range that a figure is very likely in (a 95% interval)."),
    page=tr("The small numbers are the range that a figure is very likely in (a 95% interval)."),
)
_CARDS_AT_EACH_END = 4
_SHUT_OUTS = tr("Someone never picks")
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


SummaryCell = SummaryFigure | Text


@dataclass(frozen=True, slots=True)
class SummaryTable:
    title: Text
    headers: Sequence[Text]
    rows: Sequence[Sequence[SummaryCell]]
    note: Text
    """Whole sentences on where its figures come from."""
    meanings: Sequence[Text] = ()
    """For each row, what its name means."""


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
    play, median = report.play, report.play.rounds.median
    rounds = trn("{figure} round", "{figure} rounds", round(median.value), figure=amount(median).text)
    shares = [
        (tr("Unfinished"), play.unfinished, tr("of games hit the round limit, or get stuck")),
        (
            tr("Starter wins"),
            play.wins_by_place[0],
            tr("an even chance is {share:.0%}", share=report.fair_share),
        ),
        (tr("Ties"), play.ties, tr("of all rounds")),
        (_SHUT_OUTS, play.shut_outs, tr("of all games")),
        (tr("The pick changes hands"), play.pick_changes, tr("of all rounds")),
        (tr("Comebacks"), play.comebacks, tr("of games are won from far behind")),
        (tr("Expert wins"), report.skill.expert_wins, tr("the higher, the more good choices pay off")),
        (tr("The deal decides"), report.deal.decides, tr("0% is not at all, and 100% is always")),
    ]
    return [
        Headline(tr("Typical game"), minutes(play.minutes.median), rounds),
        Headline(tr("Long game"), minutes(play.minutes.p90), tr("one in ten lasts longer")),
        *(Headline(label, percent(share), meaning) for label, share, meaning in shares if share),
        Headline(tr("Lead changes"), amount(play.lead_changes), tr("in a game, on average")),
    ]


def method(report: Report) -> Text:
    """Where the headlines come from."""
    pace = round(report.seconds_per_move)
    return joined(
        [
            RANGES,
            trn("Minutes assume {count} second a move.", "Minutes assume {count} seconds a move.", pace),
            tr("Expert wins: {games}.", games=report.skill.source.text),
            tr("The deal: {games}.", games=report.deal.source.text),
            tr("The rest: {games}.", games=report.play.source.text),
        ]
    )


def stat_table(report: Report) -> SummaryTable:
    labels = {stat.key: stat.label for stat in report.stats}
    rows: list[list[SummaryCell]] = []
    for stat in report.stats:
        remarks = [
            tr("not worth picking") if stat.dead else None,
            *(tr("like {stat}", stat=labels[key]) for key in stat.alike),
            trn("{count} blank", "{count} blanks", stat.blanks) if stat.blanks else None,
        ]
        figures = [percent(stat.picked), percent(stat.ties), count(stat.best_for)]
        rows.append([verbatim(stat.label), *figures, joined(remarks, ", ")])
    headers = [tr("Stat"), tr("Picked"), tr("Ties when picked"), tr("Best for"), tr("Remarks")]
    note = tr("“Best for” counts the cards on which it is the best stat to pick.")
    width = len(headers) - (not any(row[-1] for row in rows))
    return SummaryTable(tr("Stats"), headers[:width], [row[:width] for row in rows], note)


def ranked_cards(report: Report) -> list[CardFigures]:
    """The strongest first; where there are no stats, the luckiest to be dealt."""
    return sorted(
        report.cards,
        key=lambda card: (card.strength or 0, card.holder_wins.value if card.holder_wins else 0),
        reverse=True,
    )


def extreme_cards(report: Report) -> tuple[list[CardFigures], list[CardFigures]]:
    """The few strongest and the few weakest, the most extreme first. None where all play alike."""
    cards = [card for card in ranked_cards(report) if card.best_stat or card.kind]
    few = min(_CARDS_AT_EACH_END, len(cards) // 2)
    return cards[:few], cards[::-1][:few]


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
    if labels and not any(row[-1] for row in rows):
        headers, rows = headers[:-1], [row[:-1] for row in rows]
    return SummaryTable(title, headers, rows, card_note(report))


def card_note(report: Report) -> Text:
    wins = tr(
        "“Holder wins” is how often a player who gets the card wins. An even chance is {share:.0%}.",
        share=report.fair_share,
    )
    strength = tr("“Strength” is the share of the other cards that it beats, on an average stat.")
    return joined([wins, strength if report.stats else None])


def variant_tables(report: Report) -> list[SummaryTable]:
    wanted = tr("Suggested rules")
    if length := report.wanted_minutes:
        wanted = trn(
            "Rules for {length:g} minute", "Rules for {length:g} minutes", round(length), length=length
        )
    groups = {tr("House rules side by side"): report.compared, wanted: report.recommended}
    headers = [
        tr("Rules"),
        tr("Typical game"),
        tr("Long game"),
        tr("Unfinished") if report.play.shut_outs is None else _SHUT_OUTS,
        tr("Starter wins"),
        tr("Expert wins"),
    ]
    return [
        SummaryTable(
            title,
            headers,
            [_variant_row(variant) for variant in variants],
            _variants_note(variants),
            [_meaning(report, variant) for variant in variants],
        )
        for title, variants in groups.items()
        if variants
    ]


def _variant_row(variant: Variant) -> list[SummaryCell]:
    play = variant.play
    shares = [play.shut_outs or play.unfinished, play.wins_by_place[0], variant.skill.expert_wins]
    return [variant.name, minutes(play.minutes.median), minutes(play.minutes.p90), *map(percent, shares)]


def _meaning(report: Report, variant: Variant) -> Text:
    usual, unfinished = GAMES[report.game].options(), variant.play.unfinished.value
    change = explain_change(usual.with_rules(report.rules), usual.with_rules(variant.rules))
    # Where shut-outs have taken its column.
    if variant.play.shut_outs and unfinished >= 0.01:
        return joined([change, tr("{share:.0%} of games run to the round limit.", share=unfinished)])
    return change


def _variants_note(variants: Sequence[Variant]) -> Text:
    played = trn(
        "Bots played at least {count:,} game with each set of rules.",
        "Bots played at least {count:,} games with each set of rules.",
        min(variant.play.source.games for variant in variants),
    )
    return joined([played, RANGES])
