"""docs/architecture.md names real files, and every package."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src/cardwright"
QUOTED = set(re.findall(r"`([^` ]+)`", (ROOT / "docs/architecture.md").read_text("utf-8")))


def test_every_file_that_it_names_exists():
    files = [each.as_posix() for top in ("src", "tests", "scripts") for each in (ROOT / top).rglob("*.*")]
    named = {each for each in QUOTED if each.endswith((".py", ".js")) and "NAME" not in each}
    assert len(named) > 30
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []


def test_it_names_every_package():
    packages = {each.parent.name for each in PACKAGE.glob("*/__init__.py")}
    modules = {each.stem for each in PACKAGE.glob("[!_]*.py")}
    assert (packages | modules) - QUOTED == set()
