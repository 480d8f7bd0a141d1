"""A deck folder as a draft: loading one, and saving one to a new folder."""

import hashlib
import re
import shutil
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Literal

import msgspec

from cardwright.actions.decks import checked_reading, find_deck
from cardwright.atomic import new_folder, refuse_occupied
from cardwright.deck import Deck
from cardwright.editing.compile import DraftReading, compile_draft
from cardwright.editing.draft import Draft, Row
from cardwright.editing.exporting import own_table, with_files_moved
from cardwright.editing.importing import Layers, exact_draft
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.pictures import CleanPicture, FolderPictures, PictureError, PictureSource, reencode
from cardwright.printing.theme import is_own_theme, own_theme_parts
from cardwright.reading import SETTINGS_FILE, DeckFiles, Reading
from cardwright.reading.layouts.files import is_font
from cardwright.reading.layouts.parse import layout_text
from cardwright.reading.picture_names import ICON_FOLDER, PICTURE_FOLDER, is_address
from cardwright.reading.settings.write import settings_text
from cardwright.reading.text import fold, unused
from cardwright.reading.writing import TABLE_FILE, csv_bytes

LAYERS_FOLDER = "layers"
_LAYERS_FILE = f"{LAYERS_FOLDER}/layers.json"
_SVG = re.compile(rb"\s*(?:<\?xml[^>]*>\s*)?<svg\b")
_NOT_SHAPES = re.compile(
    rb"""(?i)<!|[<:](?:image|feImage|metadata|desc|script|foreignObject)|data:|href\s*=\s*["'][^#]"""
)
_CARRIED = {"fonts": (".ttf", ".otf", ".ttc", ".txt", ".md"), "licences": (".txt", ".md", "")}


@dataclass(frozen=True, slots=True)
class OpenDraft:
    """A draft, and where its pictures and other files are."""

    compiled: DraftReading
    pictures: PictureSource
    sources: Mapping[str, str]
    """What `pictures` calls each of the draft's hashes."""
    folder: Path | None = None
    """None for a stored deck, whose pictures are clean already."""
    problems: tuple[Problem, ...] = ()


class _SavedLayers(msgspec.Struct, frozen=True):
    """Each hash is the SHA-256 of a file: the card's picture, or one beside this that is named after it."""

    cards: tuple[Row, ...]
    format: Literal[1] = 1


def open_draft(name: str | Path, *, sheet: str | None = None) -> OpenDraft:
    files = find_deck(name, sheet=sheet)
    return draft_of(files, checked_reading(files))


def draft_of(files: DeckFiles, reading: Reading) -> OpenDraft:
    """No picture is opened, so each is known by the hash of its name."""
    pictures = FolderPictures(files.folder)
    layers = read_layers(files.folder, reading.deck, pictures)
    hashes = {source: _hash(source.encode(errors="replace")) for source in all_sources(reading.deck, layers)}
    compiled = compile_draft(exact_draft(reading, files.settings, hashes, layers))
    sources = {name: source for source, name in hashes.items()}
    return OpenDraft(compiled, pictures, sources, files.folder, reading.problems)


def read_layers(folder: Path, deck: Deck, pictures: PictureSource) -> Layers:
    """Only those of cards whose picture is still the one that was saved. The others stay flat pictures."""
    try:
        saved = msgspec.json.decode((folder / _LAYERS_FILE).read_bytes(), type=_SavedLayers)
    except (OSError, ValueError, RecursionError):
        return {}
    files = {file.stem: f"{LAYERS_FOLDER}/{file.name}" for file in (folder / LAYERS_FOLDER).iterdir()}
    found = {}
    for row in {row.id: row for row in saved.cards if row.id in deck.card}.values():
        with suppress(PictureError, KeyError):
            picture = deck.card[row.id].picture
            if picture and row.shown_picture == _hash(pictures.read(picture.source)):
                found[row.id] = row.with_hashes((files | {row.shown_picture: picture.source}).__getitem__)
    return found


def all_sources(deck: Deck, layers: Layers) -> list[str]:
    return list(
        dict.fromkeys(
            [*deck.pictures, *deck.fonts, *(source for row in layers.values() for source in row.pictures())]
        )
    )


def check_vacant(folder: Path, *, force: bool) -> None:
    """`force` replaces a deck and nothing else: a slip of the hand must not cost someone their Documents."""
    is_deck = (folder / SETTINGS_FILE).is_file()
    if is_deck and not force:
        fix = Fix(
            tr("Choose another folder."), terminal=tr("Choose another folder, or add --force to replace it.")
        )
        raise CardwrightError(Problem("deck-exists", tr("{folder} already exists.", folder=str(folder)), fix))
    refuse_occupied(folder, replace=is_deck)


def check_apart(original: Path, folder: Path) -> None:
    if original.resolve().is_relative_to(folder.resolve()):
        message = tr("{folder} holds the original deck, which is never changed.", folder=str(folder))
        raise CardwrightError(Problem("folder-holds-original", message, Fix(tr("Choose another folder."))))


@contextmanager
def new_deck_folder(folder: Path, *, force: bool) -> Iterator[Path]:
    check_vacant(folder, force=force)
    with new_folder(folder, replace=force) as staged:
        yield staged


def save_draft(opened: OpenDraft, folder: Path) -> list[Problem]:
    """Fill an empty folder. Returns a warning for each picture that is unusable."""
    (folder / PICTURE_FOLDER).mkdir(exist_ok=True)
    files, digests, problems = _write_pictures(opened, folder)
    _write_layers(opened.compiled.draft, digests, folder)
    shown = {name: file for name, file in files.items() if not file.startswith(f"{LAYERS_FOLDER}/")}
    moved, failures = _write_layout_files(opened, folder)
    draft = with_files_moved(opened.compiled.draft, moved, [*files.values(), *moved.values()])
    for layout in draft.layouts:
        (folder / layout.file).parent.mkdir(exist_ok=True)
        (folder / layout.file).write_text(layout_text(layout), encoding="utf-8")
    rows, settings = own_table(replace(opened.compiled, draft=draft), shown)
    settings = replace(
        settings, look=replace(settings.look, layouts=tuple(each.file for each in draft.layouts))
    )
    (folder / TABLE_FILE).write_bytes(csv_bytes(rows))
    (folder / SETTINGS_FILE).write_text(settings_text(settings.with_table(file=TABLE_FILE)), encoding="utf-8")
    for path, within in _carried_files(opened):
        (folder / within).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / within)
    return problems + failures


def _write_pictures(opened: OpenDraft, folder: Path) -> tuple[dict[str, str], dict[str, str], list[Problem]]:
    """Returns each picture's file and the hash of what was written, both by the draft's hash."""
    draft = opened.compiled.draft.changed(files={})
    owners = {row.shown_picture: row for row in reversed(draft.rows)}
    sources = {
        name: opened.sources[name] for name in sorted(draft.pictures(), key=opened.sources.__getitem__)
    }
    files = {name: source for name, source in sources.items() if is_address(source)}
    local = [name for name in sources if name not in files]
    digests, stems, problems = {}, set[str](), []
    with ThreadPoolExecutor(2) as pool:
        cleaned = pool.map(lambda name: _clean(opened, sources[name]), local)
        for name, picture in zip(local, cleaned, strict=True):
            owner = owners.get(name)
            if isinstance(picture, PictureError):
                problems.append(
                    replace(picture.problem, severity="warning", card=owner.id if owner else None)
                )
                continue
            digests[name] = _hash(picture.data)
            if owner or name == draft.logo:
                stems.add(stem := unused(_stem(opened, sources[name], owner), stems, "-"))
                files[name] = f"{PICTURE_FOLDER}/{stem}{picture.suffix}"
            elif icon := next((key for key, each in draft.icons.items() if each == name), None):
                stems.add(stem := unused(fold(icon)[:60].replace(" ", "-") or "icon", stems, "-"))
                files[name] = f"{ICON_FOLDER}/{stem}{picture.suffix}"
            else:
                files[name] = f"{LAYERS_FOLDER}/{digests[name]}{picture.suffix}"
            (folder / files[name]).parent.mkdir(exist_ok=True)
            (folder / files[name]).write_bytes(picture.data)
    return files, digests, problems


def _write_layout_files(opened: OpenDraft, folder: Path) -> tuple[dict[str, str], list[Problem]]:
    """The layouts' pictures and fonts. Returns each one's new path by its old, and any warnings."""
    draft, moved, problems = opened.compiled.draft, {}, []
    for path, name in draft.files.items():
        source = opened.sources[name]
        clean = CleanPicture(opened.pictures.read(source), "") if is_font(path) else _clean(opened, source)
        if isinstance(clean, PictureError):
            problems.append(replace(clean.problem, severity="warning"))
            continue
        file = PurePosixPath(path)
        file = file.with_suffix(clean.suffix or file.suffix)
        # A card's own picture may have taken the name.
        while (folder / file).exists() and (folder / file).read_bytes() != clean.data:
            file = file.parent / "layout" / file.name
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_bytes(clean.data)
        moved[path] = str(file)
    return moved, problems


def _clean(opened: OpenDraft, source: str) -> CleanPicture | PictureError:
    """A user's own file is re-encoded, so that where a photo was taken is not passed on."""
    try:
        data = opened.pictures.read(source)
        if opened.folder is None:
            return CleanPicture(data, ".png" if data.startswith(b"\x89PNG") else ".jpg")
        return CleanPicture(data, ".svg") if _only_shapes(data) else reencode(data, source)
    except PictureError as error:
        return error


def _only_shapes(data: bytes) -> bool:
    """An SVG with no photo, note or link in it has no location to give away, and stays sharp as it is."""
    return _SVG.match(data) is not None and _NOT_SHAPES.search(data) is None


def _stem(opened: OpenDraft, source: str, owner: Row | None) -> str:
    """That of the user's own file, or else one by which its card finds it."""
    own = (
        fold(PurePosixPath(source).stem)[:60].replace(" ", "-") if opened.folder and "#" not in source else ""
    )
    return own or (owner.id if owner else "logo")


def _write_layers(draft: Draft, digests: Mapping[str, str], folder: Path) -> None:
    cards = tuple(
        Row(row.id, photo=row.photo, drawing=row.drawing).with_hashes(digests.__getitem__)
        for row in draft.rows
        if (row.drawing or (row.photo and row.photo.original))
        and all(name in digests for name in row.pictures())
    )
    if cards:
        (folder / LAYERS_FOLDER).mkdir(exist_ok=True)
        (folder / _LAYERS_FILE).write_bytes(msgspec.json.encode(_SavedLayers(cards)))


def _carried_files(opened: OpenDraft) -> Iterator[tuple[Path, Path]]:
    """The deck's own fonts, licences and theme."""
    if opened.folder is None:
        return
    home, theme = opened.folder.resolve(), opened.compiled.deck.look.theme
    found = [
        path
        for name, kinds in _CARRIED.items()
        for path in (home / name).rglob("*")
        if path.suffix.lower() in kinds
    ]
    if is_own_theme(theme):
        found += own_theme_parts(theme, home)
    for path in map(Path.resolve, found):
        if path.is_file() and path.is_relative_to(home):
            yield path, path.relative_to(home)


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
