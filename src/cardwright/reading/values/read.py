"""Reads a column as words, dates or numbers."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date

from cardwright.deck import Value
from cardwright.errors import unknown
from cardwright.reading.text import fold, quoted
from cardwright.reading.values.column import CellProblem, Context, Values
from cardwright.reading.values.dates import ORDERS, DateOrder, from_count, readings
from cardwright.reading.values.numbers import read_numbers
from cardwright.reading.values.quantity import is_blank, quantity
from cardwright.reading.vocabulary import mentions

_ORDER_NAMES = {"dmy": "day first", "mdy": "month first", "ymd": "year first"}


def read_values(cells: Sequence[str], context: Context) -> Values:
    if context.words:
        return _read_words(cells, context)
    filled = [cell for cell in cells if not is_blank(cell)]
    if context.kind == "date" or (context.kind is None and _are_dates(filled, context)):
        return _read_dates(cells, context)
    return read_numbers(cells, context)


def proven_order(cells: Iterable[str]) -> DateOrder | None:
    """The order under which more of the cells are dates than under the other."""
    fits = Counter(order for cell in cells for order in readings(cell))
    if fits["ymd"] > max(fits["dmy"], fits["mdy"]):
        return "ymd"
    return None if fits["dmy"] == fits["mdy"] else "dmy" if fits["dmy"] > fits["mdy"] else "mdy"


def _read_words(cells: Sequence[str], context: Context) -> Values:
    exact = {word: place for place, word in enumerate(context.words, start=1)}
    loose = {fold(word) or word: place for word, place in exact.items()}
    values: list[Value] = [exact.get(cell) or loose.get(fold(cell)) for cell in cells]
    mend = f"Mend the cell, or add the word to words {context.where}."
    findings = [
        CellProblem(index, f"{unknown('word', cell[:40], context.words)} {mend}")
        for index, cell in enumerate(cells)
        if values[index] is None and not is_blank(cell)
    ]
    return Values("words", values, findings=findings)


def _are_dates(filled: Sequence[str], context: Context) -> bool:
    if 2 * sum(bool(readings(cell)) for cell in filled) >= max(len(filled), 1):
        return True
    counted = bool(filled) and not context.header_unit and all(map(_counted_date, filled))
    words = fold(context.label).split()
    # "Views to date" is no date, however like day numbers its values are.
    return counted and mentions(context.label, "date") and (len(words) == 1 or words[-2] != "to")


def _counted_date(cell: str) -> date | None:
    whole = cell.partition(".")[0]
    return from_count(int(whole)) if whole.isdecimal() and len(cell) < 20 and quantity(cell) else None


def _read_dates(cells: Sequence[str], context: Context) -> Values:
    settled = context.date_order or proven_order(cells) or context.table_date_order
    order = settled or ORDERS[0]
    values: list[Value] = []
    findings = []
    for index, cell in enumerate(cells):
        day, doubt = _read_date(cell, order, context)
        values.append(day)
        if doubt:
            findings.append(CellProblem(index, doubt))
    for index, cell in enumerate(cells):
        options = readings(cell)
        if not settled and options.get("dmy") != options.get("mdy") and order in options:
            message = (
                f"{quoted(cell)} could have the day or the month first, and no other date shows which. "
                f'It is read as {values[index]}. Set date_order = "dmy" or "mdy" {context.where}.'
            )
            findings.append(CellProblem(index, message))
            break
    counted = next((index for index, cell in enumerate(cells) if _counted_date(cell)), None)
    if counted is not None and context.kind is None:
        message = (
            f"{quoted(cells[counted])} is read as the date {values[counted]}, as a computer counts them. "
            f'If it is a plain number, set kind = "number" {context.where}.'
        )
        findings.append(CellProblem(counted, message, "note"))
    if context.kind is None and _typed_as_numbers(values, context):
        first = next(index for index, day in enumerate(values) if day)
        message = (
            f"{quoted(cells[first])} and the other dates may be scores or ranges, such as 7/10 or 8-14, that "
            "a spreadsheet turned into dates. Set the column's format to Text and type them again, or set "
            f'kind = "date" {context.where}.'
        )
        findings.append(CellProblem(first, message))
    return Values("date", values, findings=findings)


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


def _read_date(cell: str, order: DateOrder, context: Context) -> tuple[date | None, str]:
    options = readings(cell)
    if order in options and options[order] > context.today and str(options[order].year) not in cell:
        day = options[order].replace(year=options[order].year - 100)
        return day, f"{quoted(cell)} has no century, and is read as {day}. Type the whole year to be sure."
    if order in options or is_blank(cell):
        return options.get(order), ""
    if options:
        day = next(iter(options.values()))
        return day, (
            f"{quoted(cell)} is not written {_ORDER_NAMES[order]} like the other dates, and is read "
            f"as {day}. "
            "Write them all as YYYY-MM-DD to be sure."
        )
    if len(cell) == 4 and cell.isdecimal() and int(cell):
        return date(
            int(cell), 1, 1
        ), f"{cell} is only a year, so it counts as 1 January. Type the whole date."
    if counted := _counted_date(cell):
        return counted, ""
    return None, f"{quoted(cell)} is not a date, so {{card}} has no {context.label}. Write it as YYYY-MM-DD."
