"""Reads a deck from disk: a deck folder, or a bare table."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path

from cardwright.errors import CardwrightError, unreadable_file
from cardwright.examples import example_folders
from cardwright.messages import Fix, Problem, Text, listing, tr
from cardwright.reading.encoding import decode
from cardwright.reading.files import TABLE_SUFFIXES, check_table_size, read_grid
from cardwright.reading.grid import Grid
from cardwright.reading.interpret import Reading, read_deck, title_from
from cardwright.reading.layouts.files import Design, load_design
from cardwright.reading.limits import MOST_ROWS, MOST_SETTINGS_BYTES, MOST_ZIP_MEMBERS, check_size
from cardwright.reading.picture_names import (
    ICON_FOLDER,
    PICTURE_FOLDER,
    is_address,
    is_picture,
    written_source,
)
from cardwright.reading.settings.model import SETTINGS_FILE, Settings, settings_error
from cardwright.reading.settings.parse import parse_settings
from cardwright.reading.several_sheets import read_sheets

_PICTURE_FOLDERS = {
    PICTURE_FOLDER, "images", "img", "imgs", "pics", "photos", "art", "assets", "avatars",
    "fotos", "bilder", "imagens", "imagenes", ICON_FOLDER,
}  # fmt: skip
_PLAIN_NAMES = ("cards", "deck", "data", "table")


@dataclass(frozen=True, slots=True)
class DeckFiles:
    """All that a deck is read from, in memory."""

    folder: Path
    table: Path
    grid: Grid
    settings: Settings
    pictures: tuple[str, ...]
    """Paths from the folder."""
    has_settings: bool
    """Whether they came from the folder's deck.toml."""
    design: Design | None = None

    def read(self, *, most_cards: int = MOST_ROWS) -> Reading:
        return read_deck(self.grid, self.settings, self.pictures, most_cards=most_cards, design=self.design)


def load_files(
    path: Path,
    *,
    sheet: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    confined: bool = False,
    name: str = "",
    language: str | None = None,
) -> DeckFiles:
    """`confined` looks at nothing outside the folder. `name` stands in for the folder's own.

    `language` is the user's. It helps with a file that is not Unicode, in a deck that states no language.
    """
    if path.name == SETTINGS_FILE or _belongs_to_folder(path):
        path = path.parent
    whole_folder = path.is_dir()
    folder = path if whole_folder else path.parent
    settings, problems = _settings(folder, language) if whole_folder else (Settings(), [])
    has_settings = whole_folder and (folder / SETTINGS_FILE).exists()
    table = _table_in(folder, settings, confined, name or str(path)) if whole_folder else path
    chosen = {"sheet": sheet, "encoding": encoding, "separator": separator}
    settings = settings.with_table(**{key: value for key, value in chosen.items() if value is not None})
    check_table_size(table.name, _size(table))
    asked = replace(settings.table, encoding=settings.table.encoding or _known_encoding(folder))
    read = partial(
        read_grid,
        table.name,
        _content(table),
        language=settings.language or language,
        recorded=settings.are_recorded,
    )
    grid = read_sheets(asked.sheet, lambda one: read(replace(asked, sheet=one)))
    if grid.settings_text and not has_settings:
        settings, problems = parse_settings(grid.settings_text)
    if grid.origins and (added := grid.rows[0][-1]) not in settings.columns:
        settings = settings.with_role(added, "ignore")
    if whole_folder and not grid.title and table.stem.lower() in _PLAIN_NAMES:
        grid = replace(grid, title=title_from(name or folder.resolve().name))
    grid = replace(grid, problems=(*problems, *grid.problems))
    pictures = set(islice(_pictures_in(folder), MOST_ZIP_MEMBERS))
    if not confined:
        pictures.update(_pictures_named(folder, grid, settings))
    design = load_design(folder, settings.look.layouts) if whole_folder else None
    return DeckFiles(folder, table, grid, settings, tuple(sorted(pictures)), has_settings, design)


def _known_encoding(folder: Path) -> str | None:
    """Detection loads 27 MB of tables, which a server that shows only our own examples can do without."""
    return "utf-8" if folder in example_folders().values() else None


def _belongs_to_folder(table: Path) -> bool:
    """Naming a deck folder's own table is the same as naming the folder."""
    if not (table.parent / SETTINGS_FILE).is_file():
        return False
    settings, _ = _settings(table.parent, None)
    try:
        return _table_in(table.parent, settings, False, "") == table
    except CardwrightError:
        return False


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError as error:
        raise _unreadable(path, error) from error


def _content(path: Path) -> bytes:
    if not path.is_file():
        fix = Fix(tr("Save the table to one, and name that."))
        raise CardwrightError(Problem("not-a-file", tr("This is not an ordinary file."), fix, file=path.name))
    try:
        return path.read_bytes()
    except OSError as error:
        raise _unreadable(path, error) from error


def _unreadable(path: Path, error: OSError) -> CardwrightError:
    fix = Fix(tr("Check that you may open it, and that no other program has it locked."))
    return unreadable_file(path.name, error, fix)


def _settings(folder: Path, language: str | None) -> tuple[Settings, list[Problem]]:
    path = folder / SETTINGS_FILE
    if not os.path.lexists(path):
        return Settings(), []
    check_size(SETTINGS_FILE, _size(path), MOST_SETTINGS_BYTES, tr("Keep the cards' figures in the table."))
    text, guesses, _ = decode(SETTINGS_FILE, _content(path), _known_encoding(folder), language)
    settings, problems = parse_settings(text)
    # The encoding that deck.toml can state is that of the table, not its own.
    fix = Fix(tr("If that looks wrong, save the file as UTF-8."))
    return settings, [*(replace(guess, fix=fix) for guess in guesses), *problems]


def _table_in(folder: Path, settings: Settings, confined: bool, name: str) -> Path:
    try:
        tables = sorted(
            path
            for path in folder.iterdir()
            if path.suffix.lower() in TABLE_SUFFIXES and not path.name.startswith((".", "~$"))
        )
    except OSError as error:
        raise _unreadable(folder, error) from error
    if settings.table.file:
        written = written_source(settings.table.file)
        path = folder / written
        outside = confined and (Path(written).anchor or ".." in Path(written).parts)
        if outside or not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on an overlong name
            message = tr('The file "{name}" is not there.', name=written)
            fix = Fix(tr("The folder has {files}.", files=_names(tables))) if tables else None
            raise CardwrightError(settings_error(Problem("table-not-found", message, fix), "table", "file"))
        return path
    # A licence or read-me is a .txt too.
    likely = [path for path in tables if path.suffix.lower() != ".txt"] or tables
    likely = [path for path in likely if path.stem.lower() in _PLAIN_NAMES] or likely
    if not likely:
        fix = Fix(tr("Put a CSV, XLSX, XLS, ODS or JSON file there."))
        raise CardwrightError(Problem("no-table", tr("{folder} has no table in it.", folder=name), fix))
    if len(likely) > 1:
        message = tr("{folder} has several tables ({files}).", folder=name, files=_names(likely))
        fix = Fix(
            terminal=tr("Name one of them, or set file under [table] in its deck.toml."),
            page=tr("Keep only the one that has your cards."),
        )
        raise CardwrightError(Problem("several-tables", message, fix))
    return likely[0]


def _names(paths: list[Path]) -> Text:
    return listing((path.name for path in paths), most=6)


def _pictures_in(folder: Path) -> Iterator[str]:
    """Those beside the table or in a folder named for pictures; the table may lie in a home folder."""
    for place, folders, files in os.walk(folder):
        within = Path(place).relative_to(folder)
        wanted = [name for name in folders if within.parts or name.lower() in _PICTURE_FOLDERS]
        folders[:] = sorted(name for name in wanted if not name.startswith("."))
        yield from ((within / name).as_posix() for name in files if is_picture(name) and name[0] != ".")


def _pictures_named(folder: Path, grid: Grid, settings: Settings) -> Iterator[str]:
    cells = {cell.strip() for row in grid.rows for cell in row if len(cell) > 4 and is_picture(cell.strip())}
    for cell in cells.union(card.picture for card in settings.cards.values() if card.picture):
        source = written_source(cell)
        # Merely looking for a file on a Windows share signs in to that machine.
        if not is_address(source) and not source.startswith("//") and os.path.isfile(folder / source):  # noqa: PTH113
            yield source
