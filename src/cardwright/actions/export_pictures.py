"""Export a deck as pictures, for a print-on-demand site or a virtual table."""

import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cardwright.actions.decks import OpenDeck
from cardwright.actions.rendering import renderer_for, rules_of
from cardwright.atomic import new_file, new_folder
from cardwright.errors import CardwrightError
from cardwright.messages import Problem
from cardwright.printing.choices import ExportChoices
from cardwright.printing.exports.drawing import Drawer
from cardwright.printing.exports.images import image_files, pixels_for
from cardwright.printing.findings import find_problems
from cardwright.printing.pack import Pack, make_pack
from cardwright.progress import Progress, silent

__all__ = ["ExportChoices", "ExportReport", "export_pictures"]

AS_PNG = ExportChoices()

_EXPORTED = re.compile(r"(\d{3,}-.+|back)\.png|(sheet-\d+|back)-\w{8}\.jpg|.+\.json|\.DS_Store|Thumbs\.db")


@dataclass(frozen=True, slots=True)
class ExportReport:
    cards: int
    """Extras included."""
    instruction: str
    problems: tuple[Problem, ...]


def export_pictures(
    opened: OpenDeck,
    path: Path,
    choices: ExportChoices = AS_PNG,
    progress: Progress = silent,
    *,
    replace: bool = False,
) -> ExportReport:
    """To a folder or, where `path` ends in .zip, an archive; `vtt` is always one file."""
    renderer = renderer_for(
        opened, choices, usual_size="poker" if choices.to in ("mpc", "gamecrafter") else ""
    )
    pack = make_pack(renderer, choices, rules_of(opened.deck) if choices.rules else ())
    drawer = Drawer(renderer, progress)
    if choices.to == "vtt":
        from cardwright.printing.exports.virtual_tabletop import tabletop_file

        with new_file(path) as draft:
            draft.write_bytes(tabletop_file(drawer, pack.faces, renderer.content.back()))
    elif _is_zip(path):
        with new_file(path) as draft, zipfile.ZipFile(draft, "w") as archive:
            for name, data in _files(drawer, pack, choices, ""):
                archive.writestr(name, data)
    else:
        if replace:
            _refuse_others_files(path)
        with new_folder(path, replace=replace) as folder:
            for name, data in _files(drawer, pack, choices, path.resolve().as_uri()):
                (folder / name).write_bytes(data)
    problems = tuple(find_problems(renderer, drawer.reports))
    return ExportReport(len(pack.faces), _instruction(drawer, choices, path), problems)


def _refuse_others_files(folder: Path) -> None:
    """Replacing a folder deletes it, so only an earlier export may be replaced."""
    entries = list(folder.iterdir()) if folder.is_dir() else []
    has_back = any(entry.name.startswith("back") for entry in entries)
    for entry in entries:
        if not (has_back and entry.is_file() and _EXPORTED.fullmatch(entry.name)):
            raise CardwrightError(f"{entry} did not come from an export: choose another folder.")


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def _files(
    drawer: Drawer, pack: Pack, choices: ExportChoices, local_address: str
) -> Iterator[tuple[str, bytes]]:
    back = drawer.renderer.content.back()
    if choices.to == "tts":
        from cardwright.printing.exports.tabletop_simulator import simulator_files

        return simulator_files(drawer, pack.faces, back, choices.hosted_at or local_address or ".")
    return image_files(drawer, pack.faces, back, choices.to)


def _instruction(drawer: Drawer, choices: ExportChoices, path: Path) -> str:
    if choices.to == "vtt":
        return "In VirtualTabletop.io, add a game and upload this file."
    if choices.to != "tts":
        size = drawer.renderer.size
        width, height = pixels_for(choices.to, size)
        bleed = "" if choices.to == "png" else ", with bleed"
        return f"Each is {size.name} size, {width} x {height} pixels at 300 dpi{bleed}. See back.png too."
    load = "Copy the .json file to Tabletop Simulator's Saved Objects folder."
    if choices.hosted_at:
        return f"Upload the .jpg files to {choices.hosted_at}. {load}"
    if _is_zip(path):
        return f"Put the .jpg files on the web, and write their addresses into the .json file. {load}"
    return f"{load} Only you will see the faces until they are on the web: see --hosted-at."
