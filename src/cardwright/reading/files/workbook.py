"""A workbook to a grid: which sheet, its merged cells, and the pictures that lie on it."""

from collections import Counter

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.reading.files.archive import opened_zip
from cardwright.reading.files.sheet_choice import PLENTY, figure_count, named_sheet, others_note
from cardwright.reading.files.sheets import Workbook, Worksheet
from cardwright.reading.grid import Grid
from cardwright.reading.limits import MOST_COLUMNS, MOST_SHEET_BYTES, check_unzipped_size
from cardwright.reading.settings.model import SETTINGS_FILE

_MOST_SHEETS_TRIED = 12


def read_workbook(file: str, data: bytes, sheet: str | None) -> Grid:
    try:
        return _open(file, data, sheet)
    except (CardwrightError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:
        # Damage shows as any error at all, and a panic in calamine is not even an Exception.
        message = tr("The file is damaged, has a password or is not a workbook.")
        fix = Fix(tr("Open it, and save it again as XLSX or CSV."))
        raise CardwrightError(Problem("damaged-workbook", message, fix, file=file)) from error


def _open(file: str, data: bytes, sheet: str | None) -> Grid:
    if not data.startswith(b"PK"):
        from cardwright.reading.files.xls import Xls

        return _grid(file, Xls(file, data), sheet)
    with opened_zip(file, data) as archive:
        size = sum(each.file_size for each in archive.infolist() if each.filename.lower().endswith(".xml"))
        check_unzipped_size(file, size, MOST_SHEET_BYTES, tr("Copy the cards to a workbook of their own."))
        if "content.xml" in archive.namelist():
            from cardwright.reading.files.ods import Ods

            return _grid(file, Ods(file, archive), sheet)
        from cardwright.reading.files.xlsx import Xlsx

        return _grid(file, Xlsx(file, data, archive), sheet)


def _grid(file: str, book: Workbook, wanted: str | None) -> Grid:
    names = [name for name in book.names if name != SETTINGS_FILE]
    if not names:
        fix = Fix(tr("Save the table as CSV, XLSX, XLS, ODS or JSON."))
        raise CardwrightError(Problem("no-sheets", tr("The workbook has no sheets."), fix, file=file))
    if wanted is None:
        name, sheet, passed_over = _likeliest(book, names)
    else:
        name = named_sheet(file, wanted, names)
        sheet, passed_over = book.sheet(name), []
    _fill_merged(sheet)
    _place_pictures(sheet)
    settings = book.sheet(SETTINGS_FILE).rows if SETTINGS_FILE in book.names else []
    return Grid(
        sheet.rows,
        file,
        sheet=name if len(names) > 1 else None,
        sheets=tuple(names),
        hidden_sheets=tuple(name for name in names if name in book.hidden),
        settings_text="\n".join("".join(row) for row in settings),
        problems=others_note(file, name, passed_over),
    )


def _likeliest(book: Workbook, names: list[str]) -> tuple[str, Worksheet, list[str]]:
    """The first sheet with plenty of figures, else the one with most; and those that might also be decks."""
    visible = [name for name in names if name not in book.hidden] or names
    counts: dict[str, tuple[bool, int]] = {}
    sheets = {}
    for name in visible[:_MOST_SHEETS_TRIED]:
        sheets[name] = book.sheet(name)
        counts[name] = name not in book.hidden, figure_count(sheets[name].rows)
        if counts[name] >= (True, PLENTY):
            break
    best = max(counts, key=lambda name: counts[name])
    return best, sheets[best], [name for name in visible if name not in counts or counts[name][1]]


def _fill_merged(sheet: Worksheet) -> None:
    """A cell merged down beside several cards belongs to each. One in a header is left as it is."""
    numbered = [any(cell[:1].isdecimal() for cell in row) for row in sheet.rows]
    for column, top, bottom in sheet.merged:
        text = sheet.get(top, column)
        for row in range(top + 1, min(bottom + 1, len(sheet.rows))):
            if not (text and numbered[top] and numbered[row]) or sheet.get(row, column):
                break
            sheet.put(row, column, text)


def _place_pictures(sheet: Worksheet) -> None:
    """Name each in a new last column, or a new last row where they run across."""
    pictures = {
        at: name for at, name in sheet.pictures.items() if at[0] < len(sheet.rows) and at[1] < MOST_COLUMNS
    }
    if not pictures:
        return
    rows, columns = (Counter(at[axis] for at in pictures) for axis in (0, 1))
    height, width = len(sheet.rows), max(map(len, sheet.rows))
    if len(columns) > len(rows):
        for (_, column), member in pictures.items():
            sheet.put(height, column, f"{sheet.file}#{member}")
        return
    # Under a header of their own, such as "Photo", they stay where they are.
    usual = columns.most_common(1)[0][0]
    free = all(sheet.get(row, usual) in ("", "#VALUE!") for row, column in pictures if column == usual)
    figures_there = sum(bool(sheet.get(row, usual)) for row in range(height) if row not in rows) > 3
    for (row, _), member in sorted(pictures.items(), reverse=True):
        if any(sheet.rows[row]):
            sheet.put(row, usual if free and not figures_there else width, f"{sheet.file}#{member}")
