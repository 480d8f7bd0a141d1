"""The members' names: a bare list, or the sheet on which they signed up."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from cardwright.errors import CardwrightError, unreadable_file
from cardwright.messages import Fix, Problem, listing, tr
from cardwright.reading import Grid, read_grid
from cardwright.reading.encoding import decode
from cardwright.reading.files import TABLE_SUFFIXES, check_table_size
from cardwright.reading.text import header_words, tidy
from cardwright.sources.named_files import CHECK_NAME, check_text_size

_EMAIL = re.compile(r"[^@\s]{1,64}@[^@\s]{1,255}\.[^@\s]{1,63}")
_NAME_HEADERS = (
    r"^(member|mitglied|miembro|membre|membro|participante)$",
    r"\b(user ?names?|handle|nick(name)?|login|(forum|screen|site|account|profile|member) name)\b",
    r"\b((benutzer|nutzer|foren|spitz)name|usuario|apodo|apelido|pseudo|utilisateur|utente)\b",
    r"\b(members?|users?|mitglied(er)?|miembros?|membres?|membr[oi]s?|participantes?)$",
    r"\b(names?|nombres?|noms?|nom[ei]s?)\b",
)
"""The surest first: a sign-up form often asks for a real name too."""
_TITLE_ROWS = 5


def read_names(file: str) -> dict[str, str]:
    """Each name with its email address, or with "" if the file gives none."""
    path = Path(file)
    try:
        check_table_size(file, path.stat().st_size)
        return names_in(path.name, path.read_bytes())
    except OSError as error:
        raise unreadable_file(file, error, CHECK_NAME) from error


def names_in(file: str, data: bytes, language: str | None = None) -> dict[str, str]:
    if Path(file).suffix.lower() in set(TABLE_SUFFIXES) - {".txt"}:
        return _from_sheet(read_grid(file, data, language=language))
    check_text_size(file, len(data))
    return dict.fromkeys(_lines(decode(file, data, language=language).text), "")


def typed_names(text: str) -> dict[str, str]:
    """Lines that each have a name and perhaps an email address, or cells copied from a sign-up sheet."""
    rows = [line.split("\t") for line in text.splitlines() if line.strip()]
    if rows and len(rows[0]) > 1 and "@" not in "".join(rows[0]) and _name_column(rows[0]) is not None:
        return _from_sheet(Grid(rows))
    return dict(map(_name_and_email, _lines(text)))


def names_text(names: Mapping[str, str]) -> str:
    """What `typed_names` reads back."""
    return "\n".join(f"{name}, {email}" if email else name for name, email in names.items())


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip() and line[0] != "#"]


def _name_and_email(line: str) -> tuple[str, str]:
    last = re.split(r"[\s,;<]", line)[-1]
    name, email = line.removesuffix(last).rstrip(" \t,;<"), last.rstrip(">")
    return (name, email) if name and _EMAIL.fullmatch(email) else (line, "")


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
        # Translators: Keep "Member", unless sources/members/names.py knows your language's word.
        fix = Fix(tr('Head that one "Member".'))
        raise CardwrightError(Problem("no-member-column", message, fix, file=grid.file))
    return {
        row[column]: next((cell for cell in row if _EMAIL.fullmatch(cell)), "")
        for row in rows[start + 1 :]
        if column < len(row) and row[column]
    }


def _name_column(headers: Sequence[str]) -> int | None:
    words = [header_words(header) for header in headers]
    found = (at for pattern in _NAME_HEADERS for at, text in enumerate(words) if re.search(pattern, text))
    return next(found, None)
