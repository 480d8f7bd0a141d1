"""What the app remembers from one start to the next. Losing it loses no work."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from cardwright.hosting.server_lock import beside


class Preferences(Struct):
    port: int | None = None
    """A browser keeps seats and unsaved edits by address, so the app goes back to the port that it had."""
    tunnel_services: list[str] = []
    """Those that the owner has agreed to."""


def read_preferences(database_file: Path | None) -> Preferences:
    if database_file:
        with suppress(OSError, ValueError):
            return msgspec.json.decode(beside(database_file, "app").read_bytes(), type=Preferences)
    return Preferences()


def change_preferences(database_file: Path | None, **changes: object) -> None:
    if database_file:
        changed = msgspec.structs.replace(read_preferences(database_file), **changes)
        with suppress(OSError):
            beside(database_file, "app").write_bytes(msgspec.json.encode(changed))
