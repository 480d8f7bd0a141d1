"""What `pick` and `tune` made, as tables for the terminal and the page alike."""

from collections.abc import Mapping, Sequence

from cardwright.actions.report.summary import (
    NOTHING,
    RANGES,
    SummaryCell,
    SummaryFigure,
    SummaryTable,
    count,
    minutes,
    percent,
)
from cardwright.balance.measures import Report
from cardwright.balance.observations import card_group
from cardwright.balance.rebalance.tune import Change
from cardwright.deck import BattleRole, Deck
from cardwright.games import GAMES
from cardwright.messages import Text, joined, listing, tr, trc, trn, verbatim


def set_table(picked: Deck) -> SummaryTable:
    rows = [
        [tr("Set {key}", key=each.key), listing((card.name for card in each.cards), "commas")]
        for each in picked.sets
    ]
    return SummaryTable(
        tr("The cards"), [trc("of cards", "Set"), tr("Cards, the strongest first")], rows, NOTHING
    )


def change_table(changes: Sequence[Change], before: Deck, after: Deck) -> SummaryTable:
    rows: list[list[SummaryCell]] = []
    for change in changes:
        names = before.card[change.card].name, before.stat[change.stat].label
        figures = [verbatim(deck.card[change.card].say(deck.stat[change.stat])) for deck in (before, after)]
        rows.append([*map(verbatim, names), *map(SummaryFigure, figures)])
    return SummaryTable(tr("Changes"), [tr("Card"), tr("Stat"), tr("Was"), tr("Now")], rows, NOTHING)


def battle_change_table(before: Deck, after: Deck) -> SummaryTable:
    """The two decks have the same cards in the same order. Copies are listed once."""
    rows: dict[str, list[SummaryCell]] = {}
    for old, new in zip(before.cards, after.cards, strict=True):
        if old.battle and new.battle and old.battle != new.battle:
            was, now = _described(old.battle, new.battle), _described(new.battle, old.battle)
            rows[card_group(old)] = [verbatim(old.name), was, now]
    return SummaryTable(tr("Changes"), [tr("Card"), tr("Was"), tr("Now")], list(rows.values()), NOTHING)


def _described(role: BattleRole, other: BattleRole) -> Text:
    """What it has that the other lacks."""
    size = None
    if role.amount != other.amount and role.kind == "character":
        size = tr("The usual hit points.")
        if role.amount:
            size = trn("{count} hit point.", "{count} hit points.", role.amount)
    elif role.kind == "number":
        size = verbatim(str(role.amount))
    return joined([size, role.explain() if role.powers != other.powers else None])


def outcome_table(reports: Mapping[Text, Report]) -> SummaryTable:
    """What pick and tune aim at, for one deck or for before and after. The keys head the columns."""
    rows: list[list[SummaryCell]] = [[label] for label, _ in _outcome(next(iter(reports.values())))]
    for report in reports.values():
        for row, (_, figure) in zip(rows, _outcome(report), strict=True):
            row.append(figure)
    last = list(reports.values())[-1]
    games = min(report.play.source.games for report in reports.values())
    played = trn(
        "Bots played at least {count:,} game of {game} for these figures.",
        "Bots played at least {count:,} games of {game} for these figures.",
        games,
        game=GAMES[last.game].title,
    )
    title = trn("In a game for {count} player", "In a game for {count} players", last.players)
    return SummaryTable(title, [NOTHING, *reports], rows, joined([played, RANGES]))


def _outcome(report: Report) -> list[tuple[Text, SummaryFigure]]:
    holders = [card.holder_wins for card in report.cards if card.holder_wins]
    if report.game == "battle":
        faults = [
            (tr("Loopholes"), count(sum(bool(each.example) for each in report.findings))),
            (tr("Unfinished games"), percent(report.play.unfinished)),
        ]
    else:
        faults = [
            (tr("Unbeatable cards"), count(sum(card.unbeatable for card in report.cards))),
            (tr("Hopeless cards"), count(sum(card.hopeless for card in report.cards))),
            (tr("Stats not worth picking"), count(sum(stat.dead for stat in report.stats))),
            (tr("Rounds that are ties"), percent(report.play.ties)),
            (tr("Games in which someone never picks"), percent(report.play.shut_outs)),
            (tr("Rounds in which the pick changes hands"), percent(report.play.pick_changes)),
        ]
    return [
        *faults,
        (
            tr("Games won by the best card's holder"),
            percent(max(holders, key=lambda wins: wins.value, default=None)),
        ),
        (tr("Games won from far behind"), percent(report.play.comebacks)),
        (tr("Games won by the more skilful player"), percent(report.skill.expert_wins)),
        (tr("Typical game"), minutes(report.play.minutes.median)),
    ]
