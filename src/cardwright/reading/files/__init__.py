"""The bytes of a table file to a grid."""

import re
from dataclasses import replace

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.reading.encoding import decode
from cardwright.reading.files.delimited import read_delimited
from cardwright.reading.files.json_text import looks_like_json
from cardwright.reading.grid import Grid
from cardwright.reading.limits import MOST_TABLE_BYTES, check_size
from cardwright.reading.settings.model import TableSettings

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".json", ".jsonl", ".ndjson", ".txt")
ZIP_START = b"PK\x03\x04"

_WORKBOOK_STARTS = (ZIP_START, b"\xd0\xcf\x11\xe0")
_OTHER_STARTS = (b"%PDF", b"\xff\xd8\xff", b"\x89PNG", b"GIF8")
_SAVE_AS = Fix(tr("Save the table as CSV, XLSX, XLS, ODS or JSON."))


def safe_file_name(given: str) -> str:
    """The name of an upload or a download, made safe to write on any system."""
    return re.sub(r"[^\w .()-]", "_", re.split(r"[/\\]", given)[-1])[-60:].strip(". ") or "table"


def check_table_size(file: str, size: int) -> None:
    check_size(file, size, MOST_TABLE_BYTES, tr("Keep only the rows and columns that the cards need."))


def read_grid(
    file: str,
    data: bytes,
    settings: TableSettings | None = None,
    language: str | None = None,
    *,
    recorded: bool = False,
) -> Grid:
    """The contents decide the format, since a file's name is often wrong.

    `language` is as for `decode`, and `recorded` is `Settings.are_recorded`.
    """
    settings = settings or TableSettings()
    check_table_size(file, len(data))
    if data.startswith(_WORKBOOK_STARTS):
        from cardwright.reading.files.workbook import read_workbook

        return read_workbook(file, data, settings.sheet)
    text, problems, encoding = decode(file, data, settings.encoding, language)
    start = text[:4000].lstrip()
    _check_is_text(file, data, text, start)
    if looks_like_json(file, start):
        from cardwright.reading.files.json_cards import read_json

        grid = read_json(file, text, settings.sheet, recorded=recorded)
    elif settings.sheet is not None:
        message = tr("The file is not a workbook, so it has no sheets.")
        fix = Fix(tr("Leave out the sheet's name."), setting=("table", "sheet"))
        raise CardwrightError(Problem("not-a-workbook", message, fix, file=file))
    else:
        grid = read_delimited(
            file, text, settings.separator, value_lines=settings.value_lines or not recorded
        )
    return replace(
        grid, problems=(*problems, *grid.problems), guessed_encoding=encoding if problems else None
    )


def _check_is_text(file: str, data: bytes, text: str, start: str) -> None:
    if not text.strip("\0 \t\r\n"):
        fix = Fix(tr("Give it a header, and a row for each card."))
        raise CardwrightError(Problem("empty-file", tr("The file is empty."), fix, file=file))
    controls = sum(char < "\t" or "\r" < char < " " for char in start)
    if data.startswith(_OTHER_STARTS) or controls > 2 + len(start) / 50:
        raise CardwrightError(Problem("not-a-table", tr("The file is not a table."), _SAVE_AS, file=file))
    if start[:15].lower().startswith(("<!doctype", "<html", "<?xml", "<table")):
        message = tr("The file is a web page or XML, not a table.")
        fix = Fix(tr("Open it in a spreadsheet and save the table as CSV, XLSX, XLS, ODS or JSON."))
        raise CardwrightError(Problem("web-page-as-table", message, fix, file=file))
