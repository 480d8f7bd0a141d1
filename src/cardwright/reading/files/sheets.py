"""What the three kinds of workbook share: a sheet being filled, and number formats."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import IO, Protocol
from xml.parsers import expat

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.reading.grid import cell_text
from cardwright.reading.limits import MEGABYTE, MOST_TABLE_BYTES, check_extent

LONGEST_FORMAT = 255
"""Excel allows no more, and the patterns that read one take time by the square of its length."""
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|([$€£¥%])|([0#?]|General)')


class Worksheet:
    def __init__(self, file: str) -> None:
        self.file = file
        self.rows: list[list[str]] = []
        self.pictures: dict[tuple[int, int], str] = {}
        """The zip member anchored at each row and column, from 0."""
        self.merged: list[tuple[int, int, int]] = []
        """The column, first row and last row of each merged block."""
        self._size = 0

    def reserve(self, row: int, column: int, length: int) -> None:
        """Refuse a cell that is past the limits, before it takes any memory."""
        check_extent(self.file, row + 1, column + 1)
        self._size += length
        if self._size > MOST_TABLE_BYTES:
            message = tr("The text in the sheet is larger than {most} MB.", most=MOST_TABLE_BYTES // MEGABYTE)
            fix = Fix(tr("Shorten the longest cells."))
            raise CardwrightError(Problem("too-much-text", message, fix, file=self.file))

    def put(self, row: int, column: int, text: str) -> None:
        self.rows += [[] for _ in range(row + 1 - len(self.rows))]
        cells = self.rows[row]
        cells += [""] * (column + 1 - len(cells))
        cells[column] = text

    def get(self, row: int, column: int) -> str:
        return self.rows[row][column] if row < len(self.rows) and column < len(self.rows[row]) else ""


class Workbook(Protocol):
    names: list[str]
    hidden: set[str]

    def sheet(self, name: str) -> Worksheet: ...


def formatted(value: object, number_format: str) -> str:
    """A cell's text with the percent sign, currency or unit that its format shows."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        before, after, percent = _affixes(number_format)
        return f"{before}{cell_text(value * 100.0 if percent else value)}{after}"
    text = cell_text(value)
    # Typing 9:58 makes hours and minutes, and shows 9:58 again; the user meant what they see.
    if re.fullmatch(r"\[?h+\]?:mm(?:;@)?", number_format) and text.endswith(":00"):
        return text[:-3] if text.count(":") == 2 else f"0:{text[:-3]:0>2}"
    return text


@lru_cache(maxsize=500)
def _affixes(number_format: str) -> tuple[str, str, bool]:
    sides, side, percent = ["", ""], 0, False
    section = number_format[:LONGEST_FORMAT].partition(";")[0]
    for quoted, escaped, currency, sign, digit in _LITERAL.findall(section):
        side = 1 if digit else side
        sides[side] += quoted or escaped or currency or sign
        sides[1] = "" if digit else sides[1]
        percent |= sign == "%"
    before, after = (text.strip(" ()-") for text in sides)
    # Commas after the digits show the number in thousands or millions, and then a "k" is not its unit.
    if re.search(r"[0#],+(?![0#,])", section):
        after = ""
    return before if re.search("[$€£¥₹]|^[A-Z]{3}$", before) else "", after and f" {after}", percent


def scan_xml(
    stream: IO[bytes],
    start: Callable[[str, dict[str, str]], None],
    end: Callable[[str], None],
    text: Callable[[str], None],
) -> None:
    """Stream it, since a tree of a large sheet would take many times its size."""
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text
    parser.StartDoctypeDeclHandler = _refuse_doctype
    parser.ParseFile(stream)


def _refuse_doctype(*_: object) -> None:
    raise ValueError("a workbook declares no entities")
