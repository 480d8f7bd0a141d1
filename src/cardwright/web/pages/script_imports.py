"""What a script imports. A browser that is not told needs a round trip for each level of imports."""

import posixpath
import re
from functools import cache
from pathlib import Path

_SCRIPTS = Path(__file__).parents[1] / "static/js"
_IMPORT = re.compile(r'^(?:import|export) (?:[^";=]*? from )?"(\.[^"]+)";', re.MULTILINE)
_LATER_IMPORT = re.compile(r'await import\(["`](\.[^"`]+)["`]\)')
_VARIABLE = re.compile(r"\$\{\w+\}")


@cache
def all_scripts() -> frozenset[str]:
    """As paths inside the scripts' folder."""
    return frozenset(file.relative_to(_SCRIPTS).as_posix() for file in _SCRIPTS.rglob("*.js"))


def source_of(script: str) -> str:
    return (_SCRIPTS / script).read_text(encoding="utf-8")


@cache
def imported_by(script: str, *, later_too: bool = False) -> tuple[str, ...]:
    """Directly or not. `later_too` adds whatever an `await import()` may ask for."""
    found = [script]
    for each in found:
        source = source_of(each)
        for relative in _IMPORT.findall(source) + (_LATER_IMPORT.findall(source) if later_too else []):
            pattern = posixpath.normpath(
                posixpath.join(posixpath.dirname(each), _VARIABLE.sub("*", relative))
            )
            paths = [file.relative_to(_SCRIPTS).as_posix() for file in _SCRIPTS.glob(pattern)]
            found += [path for path in paths if path not in found]
    return tuple(found[1:])
