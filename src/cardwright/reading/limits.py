"""How much Cardwright will read."""

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, Text, tr

MEGABYTE = 1024 * 1024
MOST_ROWS = 10_000
MOST_COLUMNS = 200
SPARE_ROWS = 100
"""Allowed beyond the cards, for titles, headers and notes."""
MOST_TABLE_BYTES = 50 * MEGABYTE
MOST_SETTINGS_BYTES = 5 * MEGABYTE
MOST_CELL_LENGTH = 32_767
MOST_NESTING = 20
MOST_SHEET_BYTES = 150 * MEGABYTE
"""The unzipped size of a workbook, its pictures aside."""
MOST_UNZIPPED_BYTES = 1024 * MEGABYTE
MOST_ZIP_MEMBERS = 20_000


def check_extent(file: str, rows: int, columns: int) -> None:
    if rows > MOST_ROWS + SPARE_ROWS:
        raise too_many_rows(file)
    if columns > MOST_COLUMNS:
        message = tr("The table has more than {most} columns.", most=MOST_COLUMNS)
        fix = Fix(tr("Delete those that the cards do not need, and any stray cell far to the right."))
        raise CardwrightError(Problem("too-many-columns", message, fix, file=file or None))


def too_many_rows(file: str) -> CardwrightError:
    message = tr("The table has more than {most:,} rows.", most=MOST_ROWS)
    fix = Fix(tr("Keep those that should be cards, and delete any stray cell far below them."))
    return CardwrightError(Problem("too-many-rows", message, fix, file=file or None))


def too_many_cards(file: str, most: int) -> CardwrightError:
    message = tr(
        "The table makes more than {most:,} cards, which is the most that a deck can have here.", most=most
    )
    fix = Fix(tr("Keep fewer rows, or ask for fewer copies."))
    return CardwrightError(Problem("too-many-cards", message, fix, file=file or None))


def check_size(file: str, size: int, most: int, advice: Text) -> None:
    if size > most:
        message = tr("The file is larger than {most:,} MB.", most=most // MEGABYTE)
        raise CardwrightError(Problem("file-too-large", message, Fix(advice), file=file))


def check_unzipped_size(file: str, size: int, most: int, advice: Text) -> None:
    if size > most:
        message = tr("Once unzipped, the file is larger than {most:,} MB.", most=most // MEGABYTE)
        raise CardwrightError(Problem("unzipped-too-large", message, Fix(advice), file=file))
