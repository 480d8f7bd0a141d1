"""Open a deck: a folder, its zip, a bare table, a bundled example or an upload."""

import atexit
import os
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from cardwright.actions.examples import example_named
from cardwright.actions.shared_frame import with_shared_frame
from cardwright.deck import Deck
from cardwright.errors import CardwrightError
from cardwright.examples import example_folders
from cardwright.messages import Fix, Problem, listing, tr, trn
from cardwright.pictures import FolderPictures, PictureSource
from cardwright.reading import SETTINGS_FILE, ColumnReading, DeckFiles, Reading, load_files
from cardwright.reading.files import safe_file_name

_MOST_ERRORS_TOLD = 10


@dataclass(frozen=True, eq=False)
class OpenDeck:
    deck: Deck
    picture_source: PictureSource
    problems: tuple[Problem, ...] = ()
    folder: Path | None = None
    """Where fonts and a theme file may be. None for an upload or a stored deck: they run no template."""
    columns: tuple[ColumnReading, ...] = ()
    """How its table was understood, where it has just been read."""


def open_deck(name: str | Path, *, sheet: str | None = None) -> OpenDeck:
    return open_files(find_deck(name, sheet=sheet))


def open_files(files: DeckFiles) -> OpenDeck:
    reading = checked_reading(files)
    return OpenDeck(
        reading.deck, FolderPictures(files.folder), reading.problems, files.folder, reading.columns
    )


def find_deck(name: str | Path, *, sheet: str | None = None) -> DeckFiles:
    """A deck's table and settings, not yet interpreted."""
    path = Path(os.path.expanduser(name))  # noqa: PTH111 - Path.expanduser raises for an unknown user
    if example := example_named(name):
        return example.files(sheet)
    if not os.path.lexists(path) or not str(name):
        raise CardwrightError(_not_found(path, list(example_folders())))
    if path.suffix.lower() == ".zip" and path.is_file():
        from cardwright.reading.files.archive import unpack

        folder = Path(tempfile.mkdtemp(prefix="cardwright-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        unpack(path.name, path, folder)
        return with_shared_frame(load_files(folder, sheet=sheet, name=path.name))
    return with_shared_frame(load_files(path, sheet=sheet))


def unpack_upload(
    file_name: str,
    data: bytes,
    scratch: Path,
    *,
    leave_empty: Callable[[str], bool] | None = None,
    **choices: Any,
) -> DeckFiles:
    """As `find_deck`, for an upload. `leave_empty` is for `unpack`, and `choices` for `load_files`."""
    name = safe_file_name(file_name)
    if name == SETTINGS_FILE:
        fix = Fix(tr("Send the table, or a zip of the deck's folder."))
        raise CardwrightError(Problem("settings-without-table", tr("It holds no cards."), fix, file=name))
    scratch.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(dir=scratch))
    if name.lower().endswith(".zip"):
        from cardwright.reading.files.archive import unpack

        unpack(name, data, folder, leave_empty)
        return with_shared_frame(load_files(folder, confined=True, name=name, **choices))
    (folder / name).write_bytes(data)
    return load_files(folder / name, confined=True, **choices)


def checked_reading(files: DeckFiles) -> Reading:
    """Raises with the errors, if the deck has any."""
    return refuse_errors(files.read())


def refuse_errors(reading: Reading) -> Reading:
    errors = reading.errors[:_MOST_ERRORS_TOLD]
    if untold := len(reading.errors) - len(errors):
        message = trn("There is {count} more error.", "There are {count} more errors.", untold)
        errors.append(Problem("more-errors", message, Fix(terminal=tr("`cardwright check` lists them all."))))
    if errors:
        raise CardwrightError(*errors)
    return reading


def _not_found(path: Path, examples: list[str]) -> Problem:
    try:
        beside = [entry.name for entry in path.parent.iterdir()]
    except (OSError, ValueError):
        beside = []
    if nearest := get_close_matches(path.name, beside + examples, n=1, cutoff=0.75):
        advice = tr('Did you mean "{name}"?', name=nearest[0])
    else:
        advice = tr(
            "Name a table, a deck folder or an example ({examples}).", examples=listing(examples, "commas")
        )
    return Problem("no-such-file", tr('There is no file or folder "{path}".', path=str(path)), Fix(advice))
