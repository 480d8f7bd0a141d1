"""What there is to say of a deck as a whole, once it has been read."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cardwright.deck import Card, Deck
from cardwright.errors import suggestion
from cardwright.messages import Fix, Problem, tr
from cardwright.reading.roles import Roles
from cardwright.reading.settings.model import Settings, settings_warning
from cardwright.reading.shape.table import ProblemLog, Table
from cardwright.reading.stats import StatColumn
from cardwright.reading.vocabulary import means


def report_guesses(stats: Iterable[StatColumn], log: ProblemLog) -> None:
    for each in stats:
        if each.low_because and each.stat.shown:
            fix = Fix(
                terminal=tr(
                    'If the highest should, set wins = "high" under [stats.{key}] in deck.toml.',
                    key=each.stat.key,
                ),
                page=tr("Choose which value wins {stat}.", stat=each.stat.label),
                setting=("stats", each.stat.key, "wins"),
                values=("low", "high"),
            )
            log.add(
                Problem("lowest-wins-guessed", each.low_because, fix, severity="note"), column=each.column
            )


def report_gaps(
    table: Table,
    roles: Roles,
    stats: Sequence[StatColumn],
    cards: Sequence[Card],
    log: ProblemLog,
    *,
    needs_stats: bool,
) -> None:
    if not cards and not any(problem.row and problem.severity == "error" for problem in log.problems):
        fix = Fix(tr("Below the header, give each card a row."))
        log.add(Problem("no-cards", tr("There are no cards in the table."), fix, severity="error"))
    elif (
        needs_stats
        and {"kind", "rules"}.isdisjoint(roles.values())
        and not any(each.stat.shown for each in stats)
    ):
        log.add(_no_stats(table))
    elif {"name", "rules"}.isdisjoint(roles.values()):
        fix = Fix(
            terminal=tr('Add a "Name" column, or choose one under [columns] in deck.toml.'),
            page=tr('Add a "Name" column, or choose the column that has the names.'),
        )
        log.add(Problem("no-names", tr("No column holds names, so the cards are numbered."), fix))
    if cards and any(each.column and not each.column.header for each in stats) and not table.header_line:
        key = stats[0].stat.key
        fix = Fix(
            terminal=tr(
                "Add a first row that names the columns, or set label under [stats.{key}] and the others in "
                "deck.toml.",
                key=key,
            ),
            page=tr("Give each stat a name."),
            setting=("stats", key, "label"),
        )
        log.add(Problem("no-header", tr("There is no header, so the stats are numbered."), fix))


def _no_stats(table: Table) -> Problem:
    message = tr("No column holds numbers or dates, so there is nothing to play on.")
    fix = Fix(tr("Give each card a name and some figures, each in a column of its own."))
    if len(table.columns) == 1 and any(char.isdecimal() for cell in table.columns[0].cells for char in cell):
        # The figures may be there, behind a separator that was not found.
        fix = replace(fix, setting=("table", "separator"), values=(",", ";", "\t", "|", " "))
    return Problem("no-stats", message, fix, severity="error")


def report_empty_names(table: Table, roles: Roles, log: ProblemLog) -> None:
    names = [column.name for column in table.columns if roles[column.position] == "name"]
    for column in table.columns:
        if (
            names
            and roles[column.position] == "ignore"
            and means(column.header, "name")
            and not any(column.cells)
        ):
            message = tr('It is empty, so the names are taken from "{column}".', column=names[0])
            log.add(
                Problem("empty-name-column", message, Fix(tr("Type the names here if those are wrong."))),
                column=column,
            )


def report_long_form(table: Table, roles: Roles, log: ProblemLog) -> None:
    """Rows such as "Lion, Speed, 80" would pass for many cards with one stat."""
    names, stats, others = (
        [column for column in table.columns if roles[column.position] in wanted]
        for wanted in (("name",), ("stat",), ("ignore", "set", "type", "detail"))
    )
    if len(names) != 1 or len(stats) != 1 or 2 * len(set(names[0].cells)) > len(table.lines):
        return
    for column in others:
        pairs = set(zip(names[0].cells, column.cells, strict=True))
        if len(pairs) == len(table.lines) >= 2 * len(set(column.cells)):
            message = tr("Each row seems to hold one stat of a card, but is read as a whole card.")
            fix = Fix(tr("Give each card one row, and each stat a column."))
            log.add(Problem("row-for-each-stat", message, fix), column=column)
            return


def report_unused_names(deck: Deck, settings: Settings, log: ProblemLog) -> None:
    sets = [each.key for each in deck.sets]
    for name in sorted(set(settings.sets).difference(sets))[:20]:
        message = tr('There is no set "{name}".', name=name) if sets else tr("The table has no sets.")
        log.problems.append(
            settings_warning(Problem("unknown-set", message, suggestion(name, sets)), "sets", name)
        )
    for name in sorted(set(deck.suit_colours).difference(deck.suits))[:20]:
        message = tr('There is no suit "{name}".', name=name) if deck.suits else tr("The table has no suits.")
        problem = Problem("unknown-suit", message, suggestion(name, deck.suits))
        log.problems.append(settings_warning(problem, "suits", name))
