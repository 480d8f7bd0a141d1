"""What the scripts that build the example decks share: fetching packages and writing a deck folder."""

import csv
import io
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from string import ascii_uppercase
from typing import TypeVar

Entry = TypeVar("Entry")
EXAMPLES = Path(__file__).resolve().parents[2] / "src" / "cardwright" / "examples"


def npm_files(package: str) -> dict[str, bytes]:
    """Every file of an npm package, by its path inside the package."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([shutil.which("npm") or "npm", "pack", "--silent", package], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            files = {member.name: archive.extractfile(member) for member in archive}
            return {name.removeprefix("package/"): file.read() for name, file in files.items() if file}


def write_deck(name: str, rows: Sequence[Mapping[str, object]], files: Mapping[str, bytes]) -> None:
    """Replace an example's folder with this table and these other files."""
    table = io.StringIO()
    writer = csv.DictWriter(table, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    folder = EXAMPLES / name
    shutil.rmtree(folder, ignore_errors=True)
    for path, content in {"cards.csv": table.getvalue().encode(), **files}.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    print(f"Wrote {len(rows)} cards to {folder}")


def in_sets(sets: Mapping[str, Iterable[Entry]]) -> Iterator[tuple[dict[str, str], Entry]]:
    """Each entry with its Code and Set cells: 1A, 1B and so on."""
    for number, (name, entries) in enumerate(sets.items(), start=1):
        for letter, entry in zip(ascii_uppercase, entries, strict=False):
            yield {"Code": f"{number}{letter}", "Set": name}, entry


def picture_path(name: str) -> str:
    return f"pictures/{name.lower().replace(' ', '-')}.svg"
