"""Start a deck folder from a table, or from a bundled example."""

import os
import shutil
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from cardwright.actions.deck_folder import check_apart, new_deck_folder
from cardwright.actions.decks import OpenDeck, checked_reading, find_deck, open_deck
from cardwright.actions.examples import example_named
from cardwright.deck import Deck
from cardwright.examples import example_folders
from cardwright.reading import SETTINGS_FILE
from cardwright.reading.commented_settings import commented_settings
from cardwright.reading.interpret import title_from
from cardwright.reading.layouts.parse import layout_text
from cardwright.reading.picture_names import PICTURE_FOLDER, is_address, is_icon_file
from cardwright.reading.settings.write import amended, settings_text
from cardwright.reading.writing import csv_bytes

BATTLE_EXAMPLE = "heroes"


def new_deck(source: str | Path, folder: Path, *, sheet: str | None = None, force: bool = False) -> OpenDeck:
    """A table is copied as it is, with the pictures that it uses. A whole deck keeps its settings."""
    files = find_deck(source, sheet=sheet)
    reading = checked_reading(files)
    check_apart(files.table, folder)
    with new_deck_folder(folder, force=force) as staged:
        if files.has_settings:
            _copy_deck(files.folder, staged, sheet)
            if (example := example_named(source)) and example.is_translated:
                (staged / files.table.name).write_bytes(csv_bytes(files.grid.rows))
                (staged / SETTINGS_FILE).write_text(settings_text(files.settings), encoding="utf-8")
        else:
            shutil.copyfile(files.table, staged / files.table.name)
            _copy_pictures(reading.deck, files.folder, staged)
            _copy_files(filter(is_icon_file, reading.deck.icons.values()), files.folder, staged)
            settings = files.settings.with_table(file=files.table.name, sheet=files.grid.sheet)
            titled = replace(reading, deck=replace(reading.deck, title=_title(reading.deck, folder)))
            text = (
                settings_text(settings) if files.grid.settings_text else commented_settings(titled, settings)
            )
            (staged / SETTINGS_FILE).write_text(text, encoding="utf-8")
            _write_frame(reading.deck, files.folder, staged)
        (staged / PICTURE_FOLDER).mkdir(exist_ok=True)
    return open_deck(folder)


def copy_heroes(folder: Path, *, force: bool = False) -> OpenDeck:
    return new_deck(example_folders()[BATTLE_EXAMPLE], folder, force=force)


def default_folder(source: str) -> Path:
    """Called after the table, in the working folder."""
    path = Path(source)
    return Path(path.stem if path.suffix else f"my-{path.name}")


def _title(deck: Deck, folder: Path) -> str:
    return (
        title_from(folder.resolve().name) if deck.title in ("Cards", "Data", "Deck", "Table") else deck.title
    )


def _copy_deck(source: Path, staged: Path, sheet: str | None) -> None:
    # File by file, without permissions: an installed example may be read-only.
    for path in sorted(source.rglob("*")):
        within = path.relative_to(source)
        if path.is_file() and not any(part.startswith((".", "__")) for part in within.parts):
            (staged / within).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, staged / within)
    if sheet is not None:
        (staged / SETTINGS_FILE).write_bytes(amended(staged / SETTINGS_FILE, "table", {"sheet": sheet}))


def _write_frame(deck: Deck, source: Path, staged: Path) -> None:
    """The only layout that a bare table can have is the one made from its cards' shared frame."""
    for layout in deck.layouts:
        _copy_files(deck.files, source, staged)
        (staged / layout.file).parent.mkdir()
        (staged / layout.file).write_text(layout_text(layout), encoding="utf-8")
        look = {"size": deck.look.size, "layouts": [layout.file]}
        (staged / SETTINGS_FILE).write_bytes(amended(staged / SETTINGS_FILE, "look", look))


def _copy_files(names: Iterable[str], source: Path, staged: Path) -> None:
    for name in names:
        if (source / name).is_file() and ".." not in Path(name).parts:
            (staged / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source / name, staged / name)


def _copy_pictures(deck: Deck, source: Path, staged: Path) -> None:
    """Each goes where the table's own words for it will find it again."""
    for name in sorted({card.picture.source for card in deck.cards if card.picture}):
        if is_address(name) or not os.path.isfile(source / name):  # noqa: PTH113 - never raises
            continue
        parts = Path(name).parts[1 if Path(name).anchor else 0 :]
        parts = tuple(part for part in parts if part != "..")
        kept = parts[1:] if parts[0] == PICTURE_FOLDER and len(parts) > 1 else parts[-1:]
        if (staged / PICTURE_FOLDER).joinpath(*kept).exists():
            kept = parts
        target = (staged / PICTURE_FOLDER).joinpath(*kept)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / name, target)
