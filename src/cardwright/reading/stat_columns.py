"""Tells a column of figures to play on from ids, flags, numbers of copies and text."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from cardwright.messages import Fix, Problem, shortened, tr
from cardwright.reading.column_profile import ColumnProfile
from cardwright.reading.shape.table import ProblemLog, Table, TableColumn
from cardwright.reading.text import header_words
from cardwright.reading.values.column import is_figure
from cardwright.reading.vocabulary import means, mentions, words

_NEARLY_FIGURE = re.compile(r"\d[\d\W]*$|\d+[^\w\s]|\d+(?:d| in | ?x ?)\d")
_NO_RESULT = re.compile(r"=[A-Z($\d]|#[A-Z/0]+[!?]$")
_FEWEST_CARDS = 5
"""Among fewer, any stat may look like a flag or an id by chance."""
_MOST_COPIES = 500


def is_stat(each: ColumnProfile, table: Table, log: ProblemLog) -> bool:
    header, column = each.header, each.column
    if not header and each.fullness < 0.5:
        return False
    parts = header_words(each.heading.label).split()
    if header in ("#", "№", "N°", "Nº") or (parts and parts[-1] in words("identifier")):
        return False
    if means(header, "clerical"):
        return False
    if means(header, "serial") and (each.variety == 1 or parts == ["id"]):
        return False
    if each.flags is not None and (header.endswith("?") or parts[:1] in (["is"], ["has"], ["can"])):
        return False
    if not each.figures:
        _report_unread(each, log)
        return False
    first = column is table.columns[0] and not mentions(header, "measure", "rank") and not each.heading.unit
    if each.counts_rows and (
        not header or (first and len(each.filled) > 4 and each.filled[1] > each.filled[0])
    ):
        if header:
            message = tr("It counts the rows, so it is not a stat.")
            log.add(Problem("row-numbers", message, play_it(column), severity="note"), column=column)
        return False
    if table.header_line and not header and column.position == 1 and each.whole_numbers:
        return False
    if table.header_line and not header:
        message = tr("It has figures but no header, so it is left out.")
        fix = Fix(tr("Give it a header to play it, and check that the others are over the right columns."))
        log.add(Problem("column-without-header", message, fix), column=column)
        return False
    return True


def without_flags_and_ids(
    stats: Sequence[ColumnProfile], first_name: int, log: ProblemLog
) -> Sequence[ColumnProfile]:
    """`first_name` is the position of the names. All are kept if there would be nothing left to play on."""
    problems = [(each, _why_no_stat(each, first_name)) for each in stats]
    if all(problem for _, problem in problems):
        return stats
    for each, problem in problems:
        if problem:
            log.add(problem, column=each.column)
    return [each for each, problem in problems if problem is None]


def copies_column(free: Sequence[ColumnProfile], first_name: int, log: ProblemLog) -> list[ColumnProfile]:
    """Most cards come a few times, though one may come often."""
    for each in free:
        leads = each.column.position < first_name and means(each.header, "count")
        numbers = each.whole_numbers if leads or means(each.header, "copies") else []
        if numbers and median(numbers) <= (6 if leads else 12) and 0 < max(numbers) <= _MOST_COPIES:
            if max(numbers) > 1:
                message = tr("It is read as the number of copies of each card, so it is not a stat.")
                log.add(
                    Problem("copies-guessed", message, play_it(each.column), severity="note"),
                    column=each.column,
                )
            return [each]
    return []


def top_card_column(free: Sequence[ColumnProfile], log: ProblemLog) -> list[ColumnProfile]:
    """The only column that says yes of one card, and no or nothing of all the others."""
    marking = [each for each in free if each.flags == 1 and not _is_measure(each) and _may_mark_top(each)]
    if len(marking) != 1 or sum(each.figures for each in free if each not in marking) == 0:
        return []
    column = marking[0].column
    fix = Fix(
        terminal=tr(
            'If it is not, set "{column}" = "ignore" under [columns] in deck.toml.', column=column.name
        ),
        page=tr("If it is not, choose another use for the column."),
        setting=("columns", column.name),
        values=("top", "ignore", "stat"),
    )
    message = tr("It marks a single card, which is taken to be the top card.")
    log.add(Problem("top-card-guessed", message, fix, severity="note"), column=column)
    return marking


def _may_mark_top(each: ColumnProfile) -> bool:
    """ "Can fly" and "Extinct?" are facts about a card. A lone tick with no header may be a stray cell."""
    is_fact = each.header.endswith("?") or header_words(each.header).split()[:1] in (["has"], ["can"])
    return len(each.column.cells) >= _FEWEST_CARDS and not is_fact and bool(each.header or each.fullness == 1)


def _is_measure(each: ColumnProfile) -> bool:
    stated = each.heading.unit or each.column.declared.unit
    return bool(stated) or mentions(each.header, "measure", "rank", "year", "date")


def _why_no_stat(each: ColumnProfile, first_name: int) -> Problem | None:
    cards = len(each.column.cells)
    if cards >= _FEWEST_CARDS and 0 < (each.flags or 0) < cards and not _is_measure(each):
        message = tr("It holds only 0 and 1, for no and yes, so it is not a stat.")
        return Problem("yes-or-no-column", message, play_it(each.column), severity="note")
    if _are_record_numbers(each, each.column.position < first_name):
        message = tr("It seems to number the records, so it is not a stat.")
        return Problem("record-numbers", message, play_it(each.column), severity="note")
    return None


def _are_record_numbers(each: ColumnProfile, before_names: bool) -> bool:
    """Whole numbers that hardly repeat. Rows may have been deleted, which leaves gaps, or added later."""
    last_word = header_words(each.header).rpartition(" ")[2]
    short = last_word.endswith("nr") or each.header.endswith("#") or last_word in words("record")
    spelt_out = last_word.endswith(tuple(words("number")))
    if (
        not (short or spelt_out or before_names)
        or _is_measure(each)
        or len(numbers := each.whole_numbers) < 3
    ):
        return False
    long = min(numbers) > 9999
    if each.variety < 0.85:
        return short and long
    steps = [later - earlier for earlier, later in pairwise(numbers)]
    rising = sum(step > 0 for step in steps) >= 0.85 * len(steps)
    if short or spelt_out:
        # An atomic number or a shirt number is a stat, and is spelt out.
        return long or (rising or before_names if short else rising and before_names)
    if not rising or len(numbers) < _FEWEST_CARDS or (min(numbers) > 1500 and max(numbers) < 2100):
        return False
    # A table may be sorted by a stat that comes first, but a stat's values seldom follow one another.
    return (not each.header and each.column.position == 1) or median(steps) <= 2 or (long and 1 in steps)


def _report_unread(each: ColumnProfile, log: ProblemLog) -> None:
    numeric = [cell for cell in each.sample if is_figure(cell) or _NEARLY_FIGURE.match(cell)]
    unread = next((cell for cell in each.sample if not is_figure(cell)), None)
    if 2 * sum(bool(_NO_RESULT.match(cell)) for cell in each.sample) > len(each.sample):
        message = tr("Its formulas have no saved results, so it is not a stat.")
        fix = Fix(tr("Open the file in a spreadsheet, fix any errors, and save it again."))
        log.add(Problem("formulas-without-results", message, fix), column=each.column)
    elif unread and each.flags is None and len(numeric) > max(1, len(each.sample) / 4):
        message = tr(
            'Too many of its cells, such as "{cell}", are not one number each, so it is not a stat.',
            cell=shortened(unread),
        )
        fix = Fix(
            terminal=tr(
                'Fix them, or set "{column}" = "stat" under [columns] in deck.toml to play the rest.',
                column=each.column.name,
            ),
            page=tr("Fix them, or make the column a stat to play the rest."),
            setting=("columns", each.column.name),
            values=("stat",),
        )
        log.add(Problem("too-few-numbers", message, fix), column=each.column)


def play_it(column: TableColumn) -> Fix:
    return Fix(
        terminal=tr('To play it, set "{column}" = "stat" under [columns] in deck.toml.', column=column.name),
        page=tr("To play it, make the column a stat."),
        setting=("columns", column.name),
        values=("stat",),
    )
