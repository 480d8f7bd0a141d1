"""Export a deck as pictures, for a print-on-demand site or a virtual table."""

import dataclasses
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cardwright.actions.decks import OpenDeck
from cardwright.actions.renderer import renderer_for, rules_of, size_for
from cardwright.atomic import new_file, new_folder
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, Text, by_medium, joined, tr
from cardwright.printing.choices import ExportChoices
from cardwright.printing.exports.images import bleed_for, image_files, pixels_for
from cardwright.printing.exports.rasteriser import Rasteriser
from cardwright.printing.findings import find_problems
from cardwright.printing.pack import Pack, make_pack
from cardwright.progress import Progress, silent

__all__ = ["ExportChoices", "ExportReport", "export_pictures"]

AS_PNG = ExportChoices()

_EXPORTED = re.compile(
    r"(\d{3,}-.+|back(-\d{3,}-.+)?)\.png|(sheet-\d+|back)-\w{8}\.jpg|.+\.json|\.DS_Store|Thumbs\.db"
)


@dataclass(frozen=True, slots=True)
class ExportReport:
    cards: int
    """Extras included."""
    instruction: Text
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
    size = size_for(opened.deck, choices, "poker" if choices.to in ("mpc", "gamecrafter") else "")
    renderer = renderer_for(
        opened, dataclasses.replace(choices, size=size.name), bleed=bleed_for(choices.to, size)
    )
    pack = make_pack(renderer, choices, rules_of(opened.deck) if choices.rules else ())
    rasteriser = Rasteriser(renderer, progress)
    if choices.to == "vtt":
        from cardwright.printing.exports.virtual_tabletop import tabletop_file

        with new_file(path) as staged:
            staged.write_bytes(tabletop_file(rasteriser, pack.faces, renderer.content.backs_of(pack.faces)))
    elif _is_zip(path):
        with new_file(path) as staged, zipfile.ZipFile(staged, "w") as archive:
            for name, data in _files(rasteriser, pack, choices, ""):
                archive.writestr(name, data)
    else:
        if replace:
            _refuse_others_files(path)
        with new_folder(path, replace=replace) as folder:
            for name, data in _files(rasteriser, pack, choices, path.resolve().as_uri()):
                (folder / name).write_bytes(data)
    problems = tuple(find_problems(renderer, rasteriser.reports))
    return ExportReport(len(pack.faces), _instruction(rasteriser, choices, path), problems)


def _refuse_others_files(folder: Path) -> None:
    """Replacing a folder deletes it, so only an earlier export may be replaced."""
    entries = list(folder.iterdir()) if folder.is_dir() else []
    has_back = any(entry.name.startswith("back") for entry in entries)
    for entry in entries:
        if not (has_back and entry.is_file() and _EXPORTED.fullmatch(entry.name)):
            message, fix = tr("This did not come from an export."), Fix(tr("Choose another folder."))
            raise CardwrightError(Problem("not-an-export-folder", message, fix, file=str(entry)))


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def _files(
    rasteriser: Rasteriser, pack: Pack, choices: ExportChoices, local_address: str
) -> Iterator[tuple[str, bytes]]:
    backs = rasteriser.renderer.content.backs_of(pack.faces)
    if choices.to == "tts":
        from cardwright.printing.exports.tabletop_simulator import simulator_files

        return simulator_files(rasteriser, pack.faces, backs, choices.hosted_at or local_address or ".")
    return image_files(rasteriser, pack.faces, backs, choices.to)


def _instruction(rasteriser: Rasteriser, choices: ExportChoices, path: Path) -> Text:
    if choices.to == "vtt":
        return tr("In VirtualTabletop.io, add a game and upload this file.")
    if choices.to != "tts":
        size = rasteriser.renderer.size.name
        width, height = pixels_for(choices.to, rasteriser.renderer.size)
        width, height = (width, height) if choices.to == "png" else sorted((width, height))
        each = (
            tr(
                "Each is {size} size, {width} x {height} pixels at 300 dpi.",
                size=size,
                width=width,
                height=height,
            )
            if choices.to == "png"
            else tr(
                "Each is {size} size, {width} x {height} pixels at 300 dpi, with bleed.",
                size=size,
                width=width,
                height=height,
            )
        )
        several = sum(face.facts["kind"] == "back" for face in rasteriser.renderer.faces.values()) > 1
        backs = (
            tr('Each card\'s back has its name, with "back-" in front.')
            if several
            else tr("See back.png too.")
        )
        return joined([each, backs])
    load = tr("Copy the .json file to Tabletop Simulator's Saved Objects folder.")
    if choices.hosted_at:
        return joined([tr("Upload the .jpg files to {address}.", address=choices.hosted_at), load])
    if _is_zip(path):
        return joined(
            [tr("Put the .jpg files on the web, and write their addresses into the .json file."), load]
        )
    private = by_medium(
        terminal=tr("Only you will see the faces until they are on the web: see --hosted-at."),
        page=tr("Only you will see the faces until they are on the web."),
    )
    return joined([load, private])
