"""Build the app for this system, and its archive: `python -m scripts.app.build [FOLDER]`."""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import PyInstaller.__main__

from scripts.app.contents import PROJECT, ROOT

SYSTEM = {"linux": "linux", "win32": "windows", "darwin": "macos"}[sys.platform]


def build(dist: Path) -> None:
    places = ["--distpath", str(dist), "--workpath", str(ROOT / "build" / SYSTEM)]
    recipe = str(Path(__file__).with_name("cardwright.spec"))
    PyInstaller.__main__.run([recipe, *places, "--noconfirm", "--log-level", "WARN"])
    folder = dist / "Cardwright"
    if SYSTEM == "linux":
        strip(folder)
    archive = pack(folder)
    size = sum(file.lstat().st_size for file in folder.rglob("*") if file.is_file())
    print(f"{folder}: {size / 1e6:.0f} MB\n{archive}: {archive.stat().st_size / 1e6:.0f} MB")


def strip(folder: Path) -> None:
    """Drop the debugging symbols, but for the libraries that wheels have patched: `strip` breaks those."""
    libraries = [
        file for file in folder.rglob("*.so*") if not file.is_symlink() and file.parent.suffix != ".libs"
    ]
    subprocess.run(["strip", "--strip-unneeded", *libraries], check=True)


def pack(folder: Path) -> Path:
    name = folder.with_name(f"Cardwright-{PROJECT['version']}-{SYSTEM}-{platform.machine().lower()}")
    if SYSTEM == "windows":
        return Path(shutil.make_archive(str(name), "zip", folder.parent, folder.name))
    # A tar keeps the links and the right to run, which Python's zip would lose.
    archive = Path(f"{name}.tar.gz")
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        if SYSTEM == "macos":
            tar.add(folder.with_suffix(".app"), "Cardwright/Cardwright.app")
            tar.add(folder / "licences", "Cardwright/licences")
        else:
            tar.add(folder, folder.name)
    return archive


if __name__ == "__main__":
    build(Path(sys.argv[1]).resolve() if sys.argv[1:] else ROOT / "dist")
