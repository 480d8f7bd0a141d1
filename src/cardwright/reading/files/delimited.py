"""CSV and similar text: finds the separator, and survives stray quotes."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, shortened, tr, trn
from cardwright.reading.files.plain_text import read_entries, read_value_lines, spaced_records
from cardwright.reading.grid import Grid
from cardwright.reading.limits import MOST_CELL_LENGTH, MOST_COLUMNS, MOST_ROWS, check_extent, too_many_rows
from cardwright.reading.text import SENTENCE_ENDS, is_sentence, tidy
from cardwright.reading.values.column import is_figure
from cardwright.reading.vocabulary import ROLE_TOPICS, means

_FORMULA_STARTS = ("=", "+", "-", "@")
_NEGATIVE = re.compile(r"-\d+(?:\.\d+)?(?:e[-+]?\d+)?", re.ASCII)

_SEPARATORS = "\t;|,: "
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_LEFT_OVER = re.compile(r"[\t;|]\S*\d|\d[\t;|]|[,;:]$|^[,;]|[^\d\s],\d")
_LONG_TEXT = re.compile(
    r'(?<![^\t;|, \r\n])"(?:(?:[^"\r\n]|"")*+(?:\r\n?|\n)){3,}+(?:[^"]|"")*+"(?![^\t;|,\r\n])'
)
_TABULAR = re.compile(r'[\t|]|[,;][^\s\d]|[^\d][,;]\d|^"|[:,;] \d+[,;]|\S {3,}\S')
_CONTENT = re.compile(r"[^\s,;]")
_MOST_LINES = 20 * MOST_ROWS
_LONGEST_LINE = 2_000_000


def read_delimited(file: str, text: str, separator: str | None, *, value_lines: bool) -> Grid:
    """`value_lines` is whether the text may have one value on each line."""
    if stated := _SEP_LINE.match(text):
        text = text[stated.end() :]
        separator = separator or stated[1].strip('"')
    lines = [found[0] for found in islice(_LINE.finditer(text), _MOST_LINES)]
    if _CONTENT.search(text, sum(map(len, lines))):
        raise too_many_rows(file)
    if any(len(line) > _LONGEST_LINE for line in lines):
        message = tr("The file has a line of over {most:,} characters.", most=_LONGEST_LINE)
        raise CardwrightError(
            Problem("line-too-long", message, Fix(tr("Put each card on its own line.")), file=file)
        )
    start = _start(lines)
    if not separator and _are_sentences(start):
        return Grid([[line.strip()] for line in lines], file)
    if not separator and (cards := read_entries(file, lines, start[:100])):
        return Grid(cards, file)
    if value_lines and not separator and (cards := read_value_lines(file, lines, start)):
        return Grid(cards, file, problems=tuple(_uneven_cards(file, cards)), value_lines=True)
    if _is_wrapped(lines):
        lines = [line.strip().rstrip(";")[1:-1].replace('""', '"') + "\n" for line in lines]
        start = _start(lines)
    rows: list[list[str]] = []
    widths: dict[int, int] = {}
    blanks = 0
    guards = "'" in text or '="' in text
    for record in _records(lines, separator or _separator(start), start):
        width = len(record)
        while record and not record[-1].strip():
            record.pop()
        if not record:
            blanks += 1
            continue
        check_extent(file, len(rows) + blanks + 1, len(record))
        rows += [[] for _ in range(blanks)] + [list(map(_unguarded, record)) if guards else record]
        blanks = 0
        widths[len(rows)] = width
    return Grid(rows, file, problems=tuple(_short_rows(file, rows, widths)))


def guarded(text: str) -> str:
    """Text that a spreadsheet will not run as a formula. A negative number stays a number."""
    if _NEGATIVE.fullmatch(text):
        return text
    return f"'{text}" if text.lstrip("'").startswith(_FORMULA_STARTS) else text


def _short_rows(file: str, rows: Sequence[Sequence[str]], widths: dict[int, int]) -> Iterator[Problem]:
    """A row with a separator too few may have lost any of its cells, not just the last."""
    full = [row for row, width in widths.items() if width > 2]
    if not full:
        return
    usual = Counter(widths[row] for row in full).most_common(1)[0][0]
    first = next(row for row in full if widths[row] == usual)
    short = [row for row in widths if row > first and max(2, usual - 2) <= widths[row] < usual]
    # Where many rows are short, whatever wrote the file leaves off blanks at the end.
    if len(short) > max(1, len(full) // 5):
        return
    for row in short:
        follows_a_card = len(rows[row - 2]) > 1
        if follows_a_card and any(is_figure(tidy(cell)) for cell in rows[row - 1][1:]):
            message = trn(
                "This row has {count} cell where the others have {usual}, "
                "so its values may be in the wrong columns.",
                "This row has {count} cells where the others have {usual}, "
                "so its values may be in the wrong columns.",
                widths[row],
                usual=usual,
            )
            yield Problem(
                "short-row", message, Fix(tr("Add a separator for each missing cell.")), file=file, row=row
            )


def _uneven_cards(file: str, cards: Sequence[Sequence[str]]) -> Iterator[Problem]:
    usual = Counter(map(len, cards)).most_common(1)[0][0]
    for row, card in enumerate(cards, start=1):
        if 1 < len(card) != usual:
            message = tr(
                'The card that starts with "{cell}" does not have as many lines as the others, so its values '
                "may be in the wrong columns.",
                cell=shortened(card[0]),
            )
            fix = Fix(tr("Give each card the same lines, and type - for a value that is missing."))
            yield Problem("uneven-card", message, fix, file=file, row=row)


def _unguarded(cell: str) -> str:
    if cell[:1] == "'" and cell.lstrip("'").startswith(_FORMULA_STARTS):
        return cell[1:]
    return cell[2:-1] if cell[:2] == '="' and cell[-1] == '"' and cell.count('"') == 2 else cell


def _start(lines: Sequence[str]) -> list[str]:
    """The first lines, without the long quoted texts that would outnumber the rows among them."""
    if not any('"' in line for line in lines[:200]):
        return list(lines[:200])
    text = "".join(lines[:5000])[: 2 * _LONGEST_LINE]
    return [found[0] for found in islice(_LINE.finditer(_LONG_TEXT.sub('"…"', text)), 200)]


def _are_sentences(lines: Sequence[str]) -> bool:
    """Whether each line is one card's text, whose commas and spaces separate nothing."""
    filled = [line.strip() for line in lines if line.strip()]
    if any(_TABULAR.search(line) for line in filled):
        return False
    # With no stops at their ends, lines of words and figures are a table separated by spaces.
    wordy = 2 * sum(any(map(str.isdecimal, line)) for line in filled) < len(filled)
    ended = sum((wordy or line.endswith(SENTENCE_ENDS)) and is_sentence(line) for line in filled)
    # Below a header with commas in it, they do separate.
    headed = bool(filled) and "," in filled[0] and not filled[0].endswith(SENTENCE_ENDS)
    return 10 * ended > 6 * len(filled) and not headed


def _is_wrapped(lines: Sequence[str]) -> bool:
    """What Excel does to a file that it opened as one column: it puts each whole line in quotes."""
    sample = [line for line in lines[:50] if line.strip()]
    return bool(sample) and all(re.fullmatch(r'"(?:[^",]|"")*+,(?:[^"]|"")*+";*\s*', line) for line in sample)


def _separator(lines: Sequence[str]) -> str:
    sample = [line[:5000] for line in lines[:100]]
    present = [mark for mark in _SEPARATORS if any(mark in line for line in sample)]
    # Where hardly a line has a figure or a wide gap, the spaces are those within a list of names.
    tabular = [bool(re.search(r"\d|\S {2,}\S", line)) for line in sample if line.strip()]
    if " " in present and 4 * sum(tabular) < len(tabular):
        present.remove(" ")

    def fitness(mark: str) -> float:
        # Trying spaces is slow, and nearly every file has some.
        return _fitness(list(_records(sample[:30] if mark == " " else sample, mark, sample)), mark)

    return max(present, key=fitness, default=",")


def _fitness(records: Sequence[Sequence[str]], separator: str) -> float:
    """The right separator gives rows of one length, whole numbers, and leaves no other separator behind."""
    rows = [record[: MOST_COLUMNS + 1] for record in records if len(record) > 1]
    if not rows:
        return -1
    steady = Counter(map(len, rows)).most_common(1)[0][1] / sum(map(bool, records))
    cells = [cell.strip(" ") for row in rows[:15] for cell in row]
    good = sum(is_figure(tidy(cell)) or means(cell, *ROLE_TOPICS) for cell in cells if "\t" not in cell)
    bad = sum(len(_LEFT_OVER.findall(cell[:200])) for cell in cells)
    worth = max(good - 2 * bad, 0) + 1 / (1 + bad)
    # Spaces and colons are in every kind of file, so they must fit far better to be believed.
    return (steady + len(rows) / len(records)) * worth * (0.2 if separator in " :" else 1)


def _records(lines: Sequence[str], separator: str, start: Sequence[str]) -> Iterator[list[str]]:
    if separator == " ":
        yield from spaced_records(lines)
        return
    counts = [line.count(separator) for line in start if separator in line] or [0]
    usual = Counter(counts).most_common(1)[0][0]
    at = 0
    while at < len(lines):
        line = lines[at]
        if '"' not in line:
            record, used = line.rstrip("\r\n").split(separator), 1
        else:
            record, used = _quoted_record(lines, at, separator, usual, counts[0])
        yield record if line.strip() else []
        at += used


def _quoted_record(
    lines: Sequence[str], at: int, separator: str, usual: int, in_header: int
) -> tuple[list[str], int]:
    """The record that starts at this line, and how many lines it takes. The numbers count separators."""
    reader = csv.reader(_following(lines, at), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        record = next(reader)
    except csv.Error:
        return _loose_record(lines[at], separator), 1
    taken = lines[at : at + reader.line_num]
    counts = {line.count(separator) for line in taken}
    # Where every row has cells of several lines, the usual line is only a part of a row.
    if len(record) - 1 == in_header > min(counts):
        return record, len(taken)
    # Two stray quotes can pair up across lines, each of which is a whole row by itself.
    if len(taken) > 1 and min(counts) >= usual > 0 and (len(record) != usual + 1 or counts == {usual}):
        return _loose_record(lines[at], separator), 1
    return record, len(taken)


def _following(lines: Sequence[str], first: int) -> Iterator[str]:
    """As far as one record could reach, so that stray quotes on every line take no more than linear time."""
    quoted = 0
    for at in range(first, len(lines)):
        quoted += '"' in lines[at].replace('""', "")
        if quoted > MOST_COLUMNS:
            return
        yield lines[at]


def _loose_record(line: str, separator: str) -> list[str]:
    """A quote counts only where it opens a field and another closes it."""
    mark = re.escape(separator)
    inside = rf'(?:[^"]|""|"(?! *(?:{mark}|$))(?<!{mark}")){{0,{MOST_CELL_LENGTH}}}+'
    field = rf'{mark}(?: *"({inside})" *(?={mark}|$)|([^{mark}]*))'
    found = re.finditer(field, separator + line.rstrip("\r\n"))
    return [
        match[1].replace('""', '"') if match[1] is not None else _without_lone_quote(match[2])
        for match in found
    ]


def _without_lone_quote(cell: str) -> str:
    return cell.lstrip(' "') if cell.lstrip().startswith('"') and cell.count('"') == 1 else cell
