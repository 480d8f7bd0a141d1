"""What this computer keeps between prints: its printer's offsets, and which cards it has printed."""

import hashlib
import json
from pathlib import Path
from typing import Any

from cardwright.atomic import write_file
from cardwright.folders import data_folder
from cardwright.printing.sizes import Size


def remembered_offset(page: Size, backs: str) -> tuple[float, float] | None:
    match _read(_offsets_file()).get(_offset_key(page, backs)):
        case [int() | float() as right, int() | float() as down]:
            return right, down
    return None


def is_calibrated() -> bool:
    """For any kind of page."""
    return bool(_read(_offsets_file()))


def remember_offset(page: Size, backs: str, offset: tuple[float, float]) -> None:
    _write(_offsets_file(), _read(_offsets_file()) | {_offset_key(page, backs): offset})


def last_printed(deck: str) -> dict[str, str]:
    """Each card's fingerprint when it was last printed. `deck` is whatever tells this deck from others."""
    return _read(_printed_file(deck))


def remember_printed(deck: str, fingerprints: dict[str, str]) -> None:
    _write(_printed_file(deck), last_printed(deck) | fingerprints)


def _offset_key(page: Size, backs: str) -> str:
    """A printer's error turns with the page, and changes with the flip. This is stored: keep its words."""
    return f"{page.name} {'portrait' if page.width < page.height else 'landscape'} pages with {backs} backs"


def _offsets_file() -> Path:
    return data_folder() / "printer-offsets.json"


def _printed_file(deck: str) -> Path:
    return data_folder() / "printed" / f"{hashlib.sha256(ascii(deck).encode()).hexdigest()[:24]}.json"


def _read(path: Path) -> dict[str, Any]:
    """A lost or damaged file is the same as never having printed."""
    try:
        content = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return {}
    return content if isinstance(content, dict) else {}


def _write(path: Path, content: dict[str, Any]) -> None:
    write_file(path, json.dumps(content, indent=1).encode())
