"""Reads a column of dates: one order of day and month for all its cells."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import partial
from itertools import chain
from operator import attrgetter

from cardwright.deck import Value
from cardwright.memo import remembered_each
from cardwright.messages import Fix, Problem, shortened, tr
from cardwright.reading.text import fold
from cardwright.reading.values.column import CellProblem, Context, Values, scanned
from cardwright.reading.values.dates import ORDERS, DateOrder, from_count, readings
from cardwright.reading.values.quantity import is_blank, quantity
from cardwright.reading.vocabulary import mentions


def order_votes(cells: Iterable[str]) -> Counter[DateOrder]:
    """How many of the cells are dates under each order."""
    return Counter(chain.from_iterable(map(attrgetter("dates"), map(scanned, cells))))


def proven_order(fits: Counter[DateOrder]) -> DateOrder | None:
    """The order under which more of the cells are dates than under the other."""
    if fits["ymd"] > max(fits["dmy"], fits["mdy"]):
        return "ymd"
    return None if fits["dmy"] == fits["mdy"] else "dmy" if fits["dmy"] > fits["mdy"] else "mdy"


def are_dates(cells: Sequence[str], context: Context) -> bool:
    scans = remembered_each(scanned, cells, key=context.key)
    filled = len(cells) - sum(map(attrgetter("blank"), scans))
    if 2 * sum(map(bool, map(attrgetter("dates"), scans))) >= max(filled, 1):
        return True
    if not filled or context.header_unit or not mentions(context.label, "date"):
        return False
    words = fold(context.label).split()
    # "Views to date" is no date, however like day numbers its values are.
    return words[-2:-1] != ["to"] and all(is_blank(cell) or _counted_date(cell) for cell in cells)


def _counted_date(cell: str) -> date | None:
    whole = cell.partition(".")[0]
    return from_count(int(whole)) if whole.isdecimal() and len(cell) < 20 and quantity(cell) else None


def read_dates(cells: Sequence[str], context: Context) -> Values:
    settled = context.date_order or proven_order(order_votes(cells)) or context.table_date_order
    order = settled or ORDERS[0]
    read = remembered_each(_read_date, cells, given=(order, context), key=context.key)
    values: list[Value] = [day for day, _ in read]
    problems = [CellProblem(index, problem) for index, (_, problem) in enumerate(read) if problem]
    for index, cell in enumerate(() if settled else cells):
        options = readings(cell)
        if options.get("dmy") != options.get("mdy") and order in options:
            problems.append(CellProblem(index, _ambiguous_order(cell, values[index], context)))
            break
    counted = next((index for index, cell in enumerate(cells) if _counted_date(cell)), None)
    if counted is not None and context.kind is None:
        problems.append(CellProblem(counted, _day_number(cells[counted], values[counted], context)))
    if context.kind is None and _typed_as_numbers(values, context):
        first = next(index for index, day in enumerate(values) if day)
        problems.append(CellProblem(first, _maybe_scores(cells[first], context)))
    return Values("date", values, problems=problems)


def _ambiguous_order(cell: str, day: Value, context: Context) -> Problem:
    message = tr(
        '"{cell}" could have the day or the month first, and no other date shows which. '
        "It is read as {date}.",
        cell=shortened(cell),
        date=str(day),
    )
    fix = Fix(
        terminal=tr('Set date_order = "dmy" or "mdy" under [stats.{key}] in deck.toml.', key=context.key),
        page=tr("Choose whether the dates in {stat} have the day or the month first.", stat=context.name),
        setting=context.setting("date_order"),
        values=("dmy", "mdy"),
    )
    return Problem("ambiguous-date-order", message, fix)


def _day_number(cell: str, day: Value, context: Context) -> Problem:
    message = tr('"{cell}" is read as the date {date}, as a computer counts them.', cell=cell, date=str(day))
    fix = Fix(
        terminal=tr(
            'If it is a plain number, set kind = "number" under [stats.{key}] in deck.toml.', key=context.key
        ),
        page=tr("Choose whether {stat} holds dates or plain numbers.", stat=context.name),
        setting=context.setting("kind"),
        values=("date", "number"),
    )
    return Problem("number-read-as-date", message, fix, severity="note")


def _maybe_scores(cell: str, context: Context) -> Problem:
    message = tr(
        '"{cell}" and the other dates may be scores or ranges, such as 7/10 or 8-14, that a spreadsheet '
        "turned into dates.",
        cell=shortened(cell),
    )
    fix = Fix(
        terminal=tr(
            'Set the column\'s format to Text and type them again, or set kind = "date" under '
            "[stats.{key}] in deck.toml.",
            key=context.key,
        ),
        page=tr("Type them again, or say that {stat} holds dates.", stat=context.name),
        setting=context.setting("kind"),
        values=("date",),
    )
    return Problem("scores-made-dates", message, fix)


def _typed_as_numbers(values: Sequence[Value], context: Context) -> bool:
    """A spreadsheet puts them all in the year in which they were typed."""
    days = {day for day in values if isinstance(day, date)}
    if len(days) < 2 or len({day.year for day in days}) > 1 or mentions(context.label, "date", "year"):
        return False
    out_of = any(
        all(day.month == most >= day.day for day in days) or all(day.day == most >= day.month for day in days)
        for most in (5, 10)
    )
    return out_of or mentions(context.label, "measure")


def _read_date(
    order: DateOrder, context: Context, cell: str
) -> tuple[date | None, Problem | Callable[[str], Problem] | None]:
    options = scanned(cell).dates
    if order in options and options[order] > context.today and str(options[order].year) not in cell:
        day = options[order].replace(year=options[order].year - 100)
        message = tr('"{cell}" has no century, and is read as {date}.', cell=shortened(cell), date=str(day))
        return day, Problem("date-without-century", message, Fix(tr("Type the whole year to be sure.")))
    if order in options or is_blank(cell):
        return options.get(order), None
    if options:
        day = next(iter(options.values()))
        message = tr(
            '"{cell}" is not written in the same order as the other dates, and is read as {date}.',
            cell=shortened(cell),
            date=str(day),
        )
        return day, Problem("other-date-order", message, Fix(tr("Write them all as YYYY-MM-DD to be sure.")))
    if len(cell) == 4 and cell.isdecimal() and int(cell):
        message = tr("{cell} is only a year, so it counts as 1 January.", cell=cell)
        return date(int(cell), 1, 1), Problem("year-among-dates", message, Fix(tr("Type the whole date.")))
    if counted := _counted_date(cell):
        return counted, None
    return None, partial(_not_a_date, cell, context)


def _not_a_date(cell: str, context: Context, card: str) -> Problem:
    message = tr(
        '"{cell}" is not a date, so {card} has no {stat}.', cell=shortened(cell), card=card, stat=context.name
    )
    return Problem("not-a-date", message, Fix(tr("Write it as YYYY-MM-DD.")))
