"""The members' names: a bare list, or the sheet on which they signed up."""

import re
from collections.abc import Sequence
from pathlib import Path

from cardwright.errors import CardwrightError
from cardwright.messages import (
    Fix,
    Problem,
    listing,
    tr,
)
from cardwright.reading import Grid, read_grid
from cardwright.reading.files import TABLE_SUFFIXES, check_table_size
from cardwright.reading.text import header_words, tidy
from cardwright.sources.validation import read_text, unreadable

_EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.[^@\s]+")
_NAME_HEADERS = (
    r"^member$",
    r"\b(user ?names?|handle|nick(name)?|login|(forum|screen|site|account|profile|member) name)\b",
    r"\b(members?|users?)$",
    r"\bnames?\b",
)
"""The surest first: a sign-up form often asks for a real name too."""
_TITLE_ROWS = 5


def read_names(file: str) -> dict[str, str]:
    """Each name with its email address, or with "" if the file gives none."""
    path = Path(file)
    if path.suffix.lower() not in set(TABLE_SUFFIXES) - {".txt"}:
        return {line.strip(): "" for line in read_text(file).splitlines() if line.strip() and line[0] != "#"}
    try:
        check_table_size(file, path.stat().st_size)
        return _from_sheet(read_grid(path.name, path.read_bytes()))
    except OSError as error:
        raise unreadable(file, error) from error


def _from_sheet(grid: Grid) -> dict[str, str]:
    rows = [cells for row in grid.rows if any(cells := [tidy(cell) for cell in row])]
    width = max((sum(map(bool, row)) for row in rows), default=0)
    if width <= 1:
        names = ["".join(row) for row in rows]
        return dict.fromkeys(names[_name_column(names[:1]) is not None :], "")
    start = next((at for at, row in enumerate(rows[:_TITLE_ROWS]) if sum(map(bool, row)) > 1), 0)
    if (column := _name_column(rows[start])) is None:
        message = tr(
            "The sheet has the columns {columns}, and none is clearly the members' names on the site.",
            columns=listing(rows[start], most=6),
        )
        raise CardwrightError(
            Problem("no-member-column", message, Fix(tr('Head that one "Member".')), file=grid.file)
        )
    return {
        row[column]: next((cell for cell in row if _EMAIL.fullmatch(cell)), "")
        for row in rows[start + 1 :]
        if column < len(row) and row[column]
    }


def _name_column(headers: Sequence[str]) -> int | None:
    words = [header_words(header) for header in headers]
    found = (at for pattern in _NAME_HEADERS for at, text in enumerate(words) if re.search(pattern, text))
    return next(found, None)
