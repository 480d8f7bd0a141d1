"""What `pick` and `tune` made, as tables for the terminal and the page alike."""

from collections.abc import Sequence

from cardwright.actions.report.summary import Cell, Figure, Table, amount, percent
from cardwright.balance.measures import Report
from cardwright.balance.rebalance.tune import Change
from cardwright.deck import Deck


def set_table(picked: Deck) -> Table:
    rows = [[f"Set {each.key}", ", ".join(card.name for card in each.cards)] for each in picked.sets]
    return Table("The cards", ["Set", "Cards, the strongest first"], rows, "")


def change_table(changes: Sequence[Change], before: Deck, after: Deck) -> Table:
    rows: list[list[Cell]] = []
    for change in changes:
        figures = [Figure(deck.card[change.card].say(deck.stat[change.stat])) for deck in (before, after)]
        rows.append([before.card[change.card].name, before.stat[change.stat].label, *figures])
    return Table("Changes", ["Card", "Stat", "Was", "Now"], rows, "")


def outcome_table(reports: dict[str, Report]) -> Table:
    """What mending aims at, for a deck or for the same one before and after."""
    rows: list[list[Cell]] = [[label] for label, _ in _outcome(next(iter(reports.values())))]
    for report in reports.values():
        for row, (_, figure) in zip(rows, _outcome(report), strict=True):
            row.append(figure)
    note = "; ".join(f"{name}: {each.play.source} and {each.skill.source}" for name, each in reports.items())
    return Table("In trumps for two", ["", *reports], rows, note)


def _outcome(report: Report) -> list[tuple[str, Figure]]:
    holders = [card.holder_wins for card in report.cards if card.holder_wins]
    return [
        ("Unbeatable cards", Figure(str(sum(card.unbeatable for card in report.cards)))),
        ("Hopeless cards", Figure(str(sum(card.hopeless for card in report.cards)))),
        ("Dead stats", Figure(str(sum(stat.dead for stat in report.stats)))),
        ("Ties", percent(report.play.ties)),
        ("Best card's holder wins", percent(max(holders, key=lambda wins: wins.value, default=None))),
        ("Expert wins", percent(report.skill.expert_wins)),
        ("Typical game", amount(report.play.minutes.median, " min")),
    ]
