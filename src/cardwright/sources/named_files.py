"""A recipe, query or list in a file that the user named on the command line."""

from pathlib import Path

from cardwright.errors import unreadable_file
from cardwright.messages import Fix, tr
from cardwright.reading.encoding import decode
from cardwright.reading.limits import MOST_SETTINGS_BYTES, check_size

CHECK_NAME = Fix(tr("Check its name."))


def read_text(file: str) -> str:
    path = Path(file)
    try:
        check_text_size(file, path.stat().st_size)
        return decode(file, path.read_bytes()).text
    except OSError as error:
        raise unreadable_file(file, error, CHECK_NAME) from error


def check_text_size(file: str, size: int) -> None:
    check_size(file, size, MOST_SETTINGS_BYTES, tr("Check that it is the right file."))
