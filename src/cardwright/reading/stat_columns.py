"""Tells a column of figures to play on from ids, row numbers and text."""

import re

from cardwright.messages import (
    Fix,
    Problem,
    shortened,
    tr,
)
from cardwright.reading.column_profile import ColumnProfile
from cardwright.reading.shape.table import ProblemLog, Table, TableColumn
from cardwright.reading.text import header_words
from cardwright.reading.values.column import is_figure
from cardwright.reading.vocabulary import means, mentions, words

_NEARLY_FIGURE = re.compile(r"\d[\d\W]*$|\d+[^\w\s]|\d+(?:d| in | ?x ?)\d")
_NO_RESULT = re.compile(r"=[A-Z($\d]|#[A-Z/0]+[!?]$")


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
