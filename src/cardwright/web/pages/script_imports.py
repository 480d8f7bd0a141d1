"""What a script imports. A browser that is not told needs a round trip for each level of imports."""

import posixpath
import re
from functools import cache
from pathlib import Path

_SCRIPTS = Path(__file__).parents[1] / "static/js"
_IMPORT = re.compile(r'^(?:import|export) (?:[^";=]*? from )?"(\.[^"]+)";', re.MULTILINE)


@cache
def imported_by(script: str) -> tuple[str, ...]:
    """Directly or not, as paths inside the scripts' folder."""
    found = [script]
    for each in found:
        for relative in _IMPORT.findall((_SCRIPTS / each).read_text(encoding="utf-8")):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(each), relative))
            if path not in found:
                found.append(path)
    return tuple(found[1:])
