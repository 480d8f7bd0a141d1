"""Finds the file that a cell, or a card's name, means."""

import re
from collections.abc import Iterable
from urllib.parse import unquote

from cardwright.reading.text import fold

PICTURE_FOLDER = "pictures"
ICON_FOLDER = "icons"

_SUFFIX = re.compile(r"\.(?:jpe?g|jfif|png|webp|gif|hei[cf]|svg|bmp|tiff?|avif)(?=$|\?)", re.IGNORECASE)
_ADDRESS = re.compile(r"https?://", re.IGNORECASE)
_WRAPPED = re.compile(r"""(?:=\S*IMAGE\("|<img [^>]*src=["']|!\[[^\]]*\]\()([^"')]+)""", re.IGNORECASE)


def is_picture(cell: str) -> bool:
    return len(cell) < 2000 and bool(_SUFFIX.search(cell) or _WRAPPED.match(cell))


def is_address(cell: str) -> bool:
    return _ADDRESS.match(cell) is not None


def is_in_workbook(source: str) -> bool:
    return re.search(r"\.(?:xls[xm]|ods)#", source, re.IGNORECASE) is not None


def is_icon_file(path: str) -> bool:
    return path.lower().startswith(f"{ICON_FOLDER}/")


def written_source(cell: str) -> str:
    """A cell as a URL, or as a path with forward slashes."""
    wrapped = _WRAPPED.match(cell)
    text = wrapped[1] if wrapped else cell.strip('"')
    if is_address(text):
        return text
    if text.lower().startswith("file://"):
        text = re.sub(r"^/(?=[A-Za-z]:)", "", unquote(text[7:]))
    return re.sub(r"^(?:\./)+", "", text.replace("\\", "/"))


class PictureFinder:
    def __init__(self, files: Iterable[str]) -> None:
        """`files` are the pictures at hand, as paths from the deck's folder."""
        ordered = sorted(files, key=lambda path: (not path.startswith(f"{PICTURE_FOLDER}/"), len(path), path))
        self._paths = set(ordered)
        # The icon of a coin is not the picture of the card called Coin.
        ordered = [path for path in ordered if not is_icon_file(path)]
        self._by_ending: dict[str, str] = {}
        self._by_stem: dict[str, str] = {}
        for path in ordered:
            for ending in _endings(path):
                self._by_ending.setdefault(ending, path)
            self._by_stem.setdefault(_squashed(_stem(path)), path)
        for path in ordered:
            # "01 Lion", "lion (1)" and "Lion copy" are what cameras and downloads make of "Lion".
            trimmed = re.sub(r"^\d+[a-zA-Z]?[ ._-]+| ?\(\d+\)$|[ _-]+copy$", "", _stem(path))
            self._by_stem.setdefault(_squashed(trimmed), path)
        self._by_stem.pop("", None)

    def named(self, cell: str) -> str:
        """The file that a cell names, wherever it has been moved to; else the cell as it stands."""
        source = written_source(cell)
        if is_address(source) or source in self._paths or is_in_workbook(source):
            return source
        moved = next(filter(None, map(self._by_ending.get, _endings(source))), None)
        return moved or self._by_stem.get(_squashed(_stem(source))) or source

    def matching(self, *names: str | None) -> str | None:
        """The file called after the first of these names that has one."""
        if not self._by_stem:
            return None
        return next(filter(None, (self._by_stem.get(_squashed(name)) for name in names if name)), None)

    def nearly_matching(self, names: Iterable[str], used: Iterable[str]) -> dict[str, str]:
        """For names with no file of their own: an unused file spelt almost the same, if there is just one."""
        taken = set(used)
        spare = {stem: path for stem, path in self._by_stem.items() if path not in taken and len(stem) > 4}
        wanted = list(names)
        if not spare or not wanted or len(spare) * len(wanted) > 1_000_000:
            return {}
        from rapidfuzz import fuzz, process

        found = {}
        for name in wanted:
            close = process.extract(_squashed(name), list(spare), scorer=fuzz.ratio, score_cutoff=88, limit=2)
            # Apollo 11 is one letter from Apollo 13.
            if len(close) == 1 and re.findall(r"\d+", close[0][0]) == re.findall(r"\d+", _squashed(name)):
                found[name] = spare.pop(close[0][0])
        return found


def _endings(path: str) -> list[str]:
    parts = path.casefold().split("/")[-8:]
    return ["/".join(parts[start:]) for start in range(len(parts))]


def _stem(path: str) -> str:
    return _SUFFIX.sub("", unquote(path.rpartition("/")[2]))


def _squashed(name: str) -> str:
    return fold(name).removeprefix("the ").replace(" ", "")
