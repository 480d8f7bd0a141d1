"""The archive of icons. It is opened when the first one is asked for.

Icons are stored in groups, a line each: a zip with a member for each takes a twentieth of a second to open.
"""

import zlib
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from zipfile import ZipFile

ICON_CREDIT = "Lorc, Delapouite et al., game-icons.net, CC BY 3.0 (creativecommons.org/licenses/by/3.0)"
"""Names and addresses alone, so that it reads in any language."""
NAMES = "names"
_GROUPS = 128


@dataclass(frozen=True, slots=True)
class BundledIcon:
    name: str
    outline: str
    """An SVG path in a square of 512 units."""

    def svg(self) -> str:
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><path d="{self.outline}"/></svg>'
        )


@cache
def _archive() -> "ZipFile":
    import io
    from zipfile import ZipFile

    # From memory, since forked workers would share an open file's position.
    return ZipFile(io.BytesIO(Path(__file__).with_name("game-icons.zip").read_bytes()))


@cache
def icon_names() -> frozenset[str]:
    return frozenset(_archive().read(NAMES).decode().split())


@lru_cache(maxsize=512)
def read_icon(name: str) -> BundledIcon:
    lines = _archive().read(group_of(name)).decode().splitlines()
    return BundledIcon(name, dict(line.split(" ", 1) for line in lines)[name])


def group_of(name: str) -> str:
    return str(zlib.crc32(name.encode()) % _GROUPS)
