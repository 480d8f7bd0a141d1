"""What goes into the app, and what stays out."""

import tomllib
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src/cardwright"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

# Libraries mention these, and the app never runs them. readline is also under the GPL.
_UNUSED = ("_pytest", "curses", "doctest", "pdb", "pydoc_data", "pygments", "readline", "test", "tkinter")


def dependencies() -> dict[str, Distribution]:
    """By name: those that Cardwright needs on this system, and all that they need."""
    found: dict[str, Distribution] = {}
    waiting = [(line, "") for line in PROJECT["dependencies"]]
    seen = set()
    while waiting:
        line, extra = waiting.pop()
        needed = Requirement(line)
        if (line, extra) in seen or (needed.marker and not needed.marker.evaluate({"extra": extra})):
            continue
        seen.add((line, extra))
        found[canonicalize_name(needed.name)] = package = distribution(needed.name)
        waiting += [(each, asked) for each in package.requires or () for asked in ("", *needed.extras)]
    return dict(sorted(found.items()))


def excluded_modules() -> list[str]:
    """Whatever else is installed here, since a library's optional import would draw it in."""
    wanted = {"cardwright", "pyinstaller", *dependencies()}
    others = [
        module
        for module, owners in packages_distributions().items()
        if wanted.isdisjoint(map(canonicalize_name, owners))
    ]
    return [*_UNUSED, *others]


def own_modules() -> list[str]:
    """All of them, since commands, jobs and public names are imported by name."""
    paths = (file.relative_to(PACKAGE.parent).with_suffix("") for file in sorted(PACKAGE.rglob("*.py")))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def own_files() -> list[tuple[str, str]]:
    """Each with its folder in the app. Alembic reads the migrations as files."""
    return [
        (str(file), str(file.parent.relative_to(PACKAGE.parent)))
        for file in sorted(PACKAGE.rglob("*"))
        if file.is_file()
        and file.suffix not in (".pyc", ".pot", ".ts")
        and (file.suffix != ".py" or file.is_relative_to(PACKAGE / "storage/migrations"))
    ]
