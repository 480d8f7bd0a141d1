"""Makes stats of the columns that hold them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import filterfalse
from typing import NamedTuple

from cardwright.deck import Stat, Value, Wins
from cardwright.memo import remembered
from cardwright.messages import Text, tr
from cardwright.reading.heading import read_heading
from cardwright.reading.settings.model import Settings, StatSettings, TableSettings
from cardwright.reading.shape.table import TableColumn
from cardwright.reading.text import fold, header_words, unused
from cardwright.reading.values.column import CellProblem, Context, is_figure, scanned
from cardwright.reading.values.date_column import order_votes, proven_order
from cardwright.reading.values.dates import DateOrder
from cardwright.reading.values.figures import suffix
from cardwright.reading.values.marks import Mark, has_three_decimals, mark_votes
from cardwright.reading.values.quantity import is_blank, placing_in
from cardwright.reading.values.read import read_values
from cardwright.reading.values.units import known_unit
from cardwright.reading.vocabulary import flag, lists, means, mentions

_SAMPLE = 500
_RANK = tr("It looks like a rank, so the lowest wins.")


@dataclass(frozen=True, slots=True)
class StatColumn:
    stat: Stat
    values: Sequence[Value]
    column: TableColumn | None = None
    problems: Sequence[CellProblem] = field(default_factory=list)
    low_because: Text | None = None
    """Why the lowest value is guessed to win, where nothing said which does."""
    decimal: Mark | None = None
    """As in `Values`."""


def column_keys(columns: Sequence[TableColumn]) -> dict[int, str]:
    """The key that each column has, or would have, as a stat."""
    headings = [read_heading(column.header) for column in columns]
    counts = Counter(heading.key for heading in headings)
    keys: dict[int, str] = {}
    for column, heading in zip(columns, headings, strict=True):
        key = header_words(column.header).replace(" ", "_") if counts[heading.key] > 1 else heading.key
        keys[column.position] = unused(key[:60] or f"stat_{column.position}", keys.values(), "_")
    return keys


def read_stats(
    columns: Sequence[TableColumn],
    keys: dict[int, str],
    settings: Settings,
    language: str,
    today: date,
) -> list[StatColumn]:
    found = [remembered(_evidence, column.cells[:_SAMPLE], key=column.position) for column in columns]
    votes = {mark for each in found for mark in each.marks}
    shared = Context(
        "",
        "",
        table_decimal=next(iter(votes)) if len(votes) == 1 else None,
        table_date_order=proven_order(sum((each.orders for each in found), Counter())),
        # A program that writes 0.125 writes 18 as 18.000.
        round_thousands=not settings.are_recorded and not any(each.three_decimals for each in found),
        language=language,
        today=today,
    )
    stats = []
    for column in columns:
        chosen = settings.stats.get(key := keys[column.position], StatSettings())
        stats.append(remembered(_read_stat, column, key, chosen, settings.table, shared, key=key))
    return stats


class _Evidence(NamedTuple):
    """What one column shows of how the whole table is written."""

    marks: Counter[Mark]
    orders: Counter[DateOrder]
    three_decimals: bool


def _evidence(sample: Sequence[str]) -> _Evidence:
    cells = list(filterfalse(str.isdecimal, sample))
    numerals = [parsed.numeral for cell in cells if (parsed := scanned(cell).quantity)]
    return _Evidence(mark_votes(numerals), order_votes(cells), any(map(has_three_decimals, numerals)))


def _read_stat(
    column: TableColumn, key: str, chosen: StatSettings, table: TableSettings, shared: Context
) -> StatColumn:
    heading = read_heading(column.header)
    label = chosen.label or heading.label or f"Stat {column.position}"
    context = replace(
        shared,
        key=key,
        label=heading.label or label,
        shown_label=label,
        header_unit=(column.declared.unit or heading.unit) if chosen.typed_in is None else chosen.typed_in,
        unit=chosen.unit,
        kind=None if chosen.kind == "words" else chosen.kind,
        words=chosen.words or heading.words,
        decimal=chosen.decimal or table.decimal,
        date_order=chosen.date_order or table.date_order,
    )
    read = read_values(column.cells, context)
    stat = Stat(
        key,
        label,
        unit=read.unit,
        # "Posts 68 posts" says it twice.
        suffix="" if _only_repeats(read.unit, label) else suffix(read.unit, read.kind, context.language),
        shown=not heading.hidden,
        kind=read.kind,
        words=context.words,
        header=column.header,
        column=column.position,
        invented=chosen.invented,
        cost=bool(chosen.cost),
        icon=chosen.icon or "",
    )
    stated = chosen.wins or heading.wins or column.declared.wins
    reason = None if stated else _guess_lowest(column.cells[:_SAMPLE], replace(stat, label=context.label))
    wins: Wins = stated or ("low" if reason else "high")
    return StatColumn(replace(stat, wins=wins), read.values, column, read.problems, reason, read.decimal)


def _guess_lowest(sample: Sequence[str], stat: Stat) -> Text | None:
    placings = sum(map(bool, map(placing_in, filterfalse(str.isdecimal, sample))))
    return _RANK if 2 * placings > len(sample) else why_lowest_wins(stat)


def _only_repeats(unit: str, label: str) -> bool:
    return unit.casefold() == label.casefold() and known_unit(unit) is None


def why_lowest_wins(stat: Stat) -> Text | None:
    """None where the highest should."""
    label, unit = stat.label, known_unit(stat.unit)
    if stat.kind in ("date", "year"):
        return tr("The earliest wins.")
    if stat.kind == "words":
        return None
    last_word = header_words(label).rpartition(" ")[2]
    if means(label, "rank") or (mentions(last_word, "rank") and not re.search("(?i)place$|seed$", label)):
        return _RANK
    in_seconds = unit is not None and unit.symbol in ("s", "ms")
    quick = in_seconds and re.search(r"accel|acel|beschleunig|time|zeit|temp[os]|tiempo", header_words(label))
    # "0-60 mph" is a time whatever its unit; "Sprint speed" is not.
    timed = (unit is None or unit.measures == "time") and not mentions(label, "measure")
    raced = mentions(label, "race") and (timed or label[:1].isdecimal())
    if (stat.kind == "duration" or quick or raced) and not mentions(label, "length"):
        return tr("It looks like a race time, so the lowest wins.")
    return None


_MOST_WORDS = 10


def offered_words(cells: Sequence[str]) -> tuple[str, ...]:
    """Least first where the words are of a known scale, else as the table first has them."""
    if len(set(cells)) > 4 * _MOST_WORDS:
        return ()
    filled = [cell for cell in cells if not is_blank(cell)]
    spellings: dict[str, str] = {}
    for cell in filled:
        spellings.setdefault(fold(cell), cell)
    words = list(spellings.values())
    if not 1 < len(words) <= _MOST_WORDS or all(flag(word) is not None or is_figure(word) for word in words):
        return ()
    for scale in lists("scales"):
        if all(word in scale for word in spellings):
            return tuple(spellings[word] for word in scale if word in spellings)
    return tuple(words) if 2 * len(words) <= len(filled) and max(map(len, words)) <= 24 else ()
