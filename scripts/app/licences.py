"""The licences of all that is in the app."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path

from scripts.app.contents import PACKAGE, ROOT, dependencies

_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice|authors|^ofl", re.IGNORECASE)
_INTRODUCTION = """\
Cardwright is under the MIT licence. This app also holds Python and the libraries below, each under its own
licence, which is in the folder of its name. cardwright/THIRD-PARTY.md lists the fonts, icons and pictures.

Each library publishes its source under the name and version below. Those parts that are under the LGPL, such
as libheif and libde265, are separate files in the app, which you may replace.
"""


def write_licences(folder: Path, binaries: Iterable[Path]) -> None:
    """`binaries` are the places that the app's shared libraries were taken from."""
    files = dict([*_of_cardwright(), _of_python(), *_of_libraries(), *_of_system_libraries(binaries)])
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / name)
    lines = [
        f"{name} {package.version}  {package.metadata.get('License-Expression', '')}".strip()
        for name, package in dependencies().items()
    ]
    (folder / "README.txt").write_text("\n".join([_INTRODUCTION, *lines, ""]), encoding="utf-8")


def _of_cardwright() -> Iterator[tuple[Path, Path]]:
    for name in ("LICENSE", "THIRD-PARTY.md"):
        yield Path("cardwright", name), ROOT / name
    for file in PACKAGE.rglob("*"):
        if file.is_file() and _LICENCE_NAME.search(file.name) and file.suffix not in (".py", ".pyc"):
            yield file.relative_to(PACKAGE.parent), file


def _of_python() -> tuple[Path, Path]:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for file in Path(folder).glob("LICENSE*.txt"):
            return Path("python/LICENSE.txt"), file
    raise SystemExit("This Python has no licence file to ship.")


def _of_libraries() -> Iterator[tuple[Path, Path]]:
    for name, package in dependencies().items():
        files = [
            file
            for file in package.files or ()
            if file.parts[0].endswith(".dist-info") and any(map(_LICENCE_NAME.search, file.parts[1:]))
        ]
        # A few have no file, and name their licence in their metadata.
        for file in files or [file for file in package.files or () if file.name == "METADATA"]:
            yield Path(name, *(part for part in file.parts[1:] if part != "licenses")), Path(file.locate())


def _of_system_libraries(binaries: Iterable[Path]) -> Iterator[tuple[Path, Path]]:
    """On Linux, Python uses the system's OpenSSL, SQLite and others. Elsewhere it brings its own."""
    if not shutil.which("dpkg"):
        return
    patterns = [
        f"*/{file.name}"
        for file in binaries
        if file.is_relative_to("/lib") or file.is_relative_to("/usr/lib")
    ]
    owners = subprocess.run(["dpkg", "--search", *patterns], capture_output=True, text=True).stdout
    for name in re.findall(r"^([\w.+-]+):", owners, re.MULTILINE):
        if (file := Path("/usr/share/doc", name, "copyright")).exists():
            yield Path(name, "copyright"), file
