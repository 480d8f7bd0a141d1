"""What there is to say of a deck as a whole, once it has been read."""

from collections.abc import Iterable, Sequence

from cardwright.deck import Card, Deck
from cardwright.errors import unknown
from cardwright.reading.roles import Roles
from cardwright.reading.settings.model import Settings
from cardwright.reading.settings.parse import settings_problem
from cardwright.reading.shape.table import ProblemLog, Table
from cardwright.reading.stats import StatColumn


def report_guesses(stats: Iterable[StatColumn], log: ProblemLog) -> None:
    for each in stats:
        if each.low_because and each.stat.shown:
            mend = f'If the highest should, set wins = "high" under [stats.{each.stat.key}] in deck.toml.'
            log.report(f"{each.low_because}. {mend}", None, each.column, "note")


def report_gaps(
    table: Table, roles: Roles, stats: Sequence[StatColumn], cards: Sequence[Card], log: ProblemLog
) -> None:
    if not cards and not any(problem.row and problem.severity == "error" for problem in log.problems):
        log.report("There are no cards in it: below the header, give each card a row.", severity="error")
    elif "kind" not in roles.values() and not any(each.stat.shown for each in stats):
        log.report(
            "No column holds numbers or dates, so there is nothing to play on: give each card a name and "
            "some figures, each in a column of its own.",
            severity="error",
        )
    elif "name" not in roles.values():
        log.report(
            'No column holds names, so the cards are numbered. Add a "Name" column, or choose one under '
            "[columns] in deck.toml."
        )
    if cards and any(each.column and not each.column.header for each in stats) and not table.header_line:
        log.report(
            "There is no header, so the stats are numbered. Add a first row that names the columns, or set "
            f"label under [stats.{stats[0].stat.key}] and the others in deck.toml."
        )


def report_long_form(table: Table, roles: Roles, log: ProblemLog) -> None:
    """Rows such as "Lion, Speed, 80" would pass for many cards with one stat."""
    names, stats, others = (
        [column for column in table.columns if roles[column.position] in wanted]
        for wanted in (("name",), ("stat",), ("ignore", "set"))
    )
    if len(names) != 1 or len(stats) != 1 or 2 * len(set(names[0].cells)) > len(table.lines):
        return
    for column in others:
        pairs = set(zip(names[0].cells, column.cells, strict=True))
        if len(pairs) == len(table.lines) >= 2 * len(set(column.cells)):
            message = "Each row seems to hold one stat of a card, but is read as a whole card."
            log.report(f"{message} Give each card one row, and each stat a column.", None, column)
            return


def report_unused_names(deck: Deck, settings: Settings, log: ProblemLog) -> None:
    sections = [
        ("set", settings.sets, [each.key for each in deck.sets]),
        ("suit", deck.suit_colours, deck.suits),
    ]
    for what, named, valid in sections:
        for name in sorted(set(named).difference(valid))[:20]:
            found = unknown(what, name, valid) if valid else f"The table has no {what}s."
            log.problems.append(settings_problem(f"Under [{what}s]: {found}", "warning"))
