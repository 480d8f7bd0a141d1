"""Finding a theme's files. A bundled theme is a folder under themes/ that holds theme.typ."""

import hashlib
import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from cardwright.errors import CardwrightError, suggestion, unreadable_file
from cardwright.messages import Fix, Problem, SettingPath, shortened, tr

DEFAULT_THEME = "classic"
ENTRY = "theme.typ"

_THEMES = Path(__file__).with_name("themes")
_LIBRARY = Path(__file__).with_name("typst")
_THEME_PARTS = {".typ", ".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".json", ".toml"}


@dataclass(frozen=True, slots=True)
class Theme:
    name: str
    digest: str
    files: dict[str, bytes] = field(compare=False, repr=False)
    """Everything that Typst compiles, by the path under which it is imported."""

    @property
    def sources(self) -> dict[str, bytes]:
        return {path: data for path, data in self.files.items() if path.lower().endswith(".typ")}

    @property
    def knows_icons(self) -> bool:
        """False for a designer's theme that was written without them, as all were for release 0.1."""
        own = (data for path, data in self.sources.items() if path.startswith("theme/"))
        return any(re.search(rb"\.icon\b|rules_cards", data) for data in own)

    @property
    def assets(self) -> dict[str, bytes]:
        """Its pictures and data files. Typst takes only UTF-8 from memory, so these must be on disk."""
        return {path: data for path, data in self.files.items() if not path.lower().endswith(".typ")}


def bundled_themes() -> dict[str, str]:
    """Each theme's name, and the comment with which its file opens."""
    entries = sorted(_THEMES.glob(f"*/{ENTRY}"))
    return {path.parent.name: path.read_text("utf-8").partition("\n")[0].lstrip("/ ") for path in entries}


def theme_folder(name: str, setting: SettingPath = ("look", "theme")) -> Path:
    themes = bundled_themes()
    if name not in themes:
        message = tr('There is no theme "{name}".', name=shortened(name))
        raise CardwrightError(Problem("unknown-theme", message, suggestion(name, themes, setting=setting)))
    return _THEMES / name


def is_own_theme(name: str) -> bool:
    return name.lower().endswith(".typ")


def load_theme(name: str, folder: Path | None) -> Theme:
    """A bundled theme, or a file in the deck's folder. A file is code, so with no folder it is never run."""
    if not is_own_theme(name):
        return _bundled(name or DEFAULT_THEME)
    if folder is None:
        return _bundled(DEFAULT_THEME)
    entry = folder / name
    if not entry.is_file():
        message = tr('The theme file "{name}" is not in {folder}.', name=name, folder=str(folder))
        fix = Fix(
            tr("Choose another theme."),
            terminal=tr("Fix `theme` under [look] in deck.toml, or make one with `cardwright theme copy`."),
            setting=("look", "theme"),
        )
        raise CardwrightError(Problem("theme-file-missing", message, fix))
    return _assemble(name, entry, own_theme_parts(name, folder))


def own_theme_parts(name: str, folder: Path) -> list[Path]:
    """The files that a deck's own theme is made of. One with no folder to itself has only Typst files."""
    home = (folder / name).parent
    return sorted(folder.glob("*.typ")) if home.resolve() == folder.resolve() else _parts(home)


@cache
def _bundled(name: str) -> Theme:
    folder = theme_folder(name)
    return _assemble(name, folder / ENTRY, _parts(folder))


def _parts(folder: Path) -> list[Path]:
    """Without the "._" files that macOS leaves beside others."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in _THEME_PARTS and path.is_file() and not path.name.startswith("._")
    )


def _assemble(name: str, entry: Path, parts: list[Path]) -> Theme:
    files = {path.relative_to(_LIBRARY).as_posix(): path.read_bytes() for path in _parts(_LIBRARY)}
    try:
        files |= {f"theme/{path.relative_to(entry.parent).as_posix()}": path.read_bytes() for path in parts}
        files[f"theme/{ENTRY}"] = entry.read_bytes()
    except OSError as error:
        raise unreadable_file(str(error.filename), error) from error
    digest = hashlib.sha256()
    for path, content in files.items():
        if path.lower().endswith(".typ"):
            _check_utf8(
                entry if path == f"theme/{ENTRY}" else entry.parent / path.removeprefix("theme/"), content
            )
        digest.update(f"{path}:{len(content)}:".encode() + content)
    return Theme(name, digest.hexdigest(), files)


def _check_utf8(file: Path, content: bytes) -> None:
    try:
        content.decode()
    except UnicodeDecodeError as error:
        message, fix = tr("A theme file must be in UTF-8."), Fix(tr("Save it again with that encoding."))
        raise CardwrightError(Problem("theme-not-utf8", message, fix, file=str(file))) from error
