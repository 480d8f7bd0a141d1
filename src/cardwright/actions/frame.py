"""Make a layout from a picture of a frame."""

import io
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from PIL import Image

from cardwright.actions.decks import open_deck
from cardwright.actions.renderer import AS_THE_DECK_SAYS, size_for
from cardwright.atomic import write_file
from cardwright.deck import Deck
from cardwright.deck.layout import Element, Layout, Side
from cardwright.editing.frame_layout import frame_elements, framed_front
from cardwright.editing.frame_shape import frame_shape
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, Text, joined, tr, trn
from cardwright.pictures import CleanPicture, FolderPictures, reencode
from cardwright.pictures.drawings import is_pixel_art
from cardwright.pictures.encoding import as_png
from cardwright.pictures.frame_regions import find_regions
from cardwright.pictures.limits import STORED_SIDE
from cardwright.reading import SETTINGS_FILE
from cardwright.reading.layouts.parse import layout_text
from cardwright.reading.picture_names import PICTURE_FOLDER
from cardwright.reading.settings.write import amended
from cardwright.reading.text import fold, unused

_SHORTEST_SIDE, _SHORTEST_SPRITE, _SMOOTH_SIDE = 100, 32, 300
_MOST_RATIO = 3


@dataclass(frozen=True, slots=True)
class FrameDesign:
    elements: tuple[Element, ...]
    size: str
    """For `look.size`."""
    file: str
    """What the elements call the picture. No other file of the deck has that name."""
    picture: CleanPicture
    found: Text


def design_from_frame(
    deck: Deck, data: bytes, name: str, *, side: Side = "front", keep_size: bool = False
) -> FrameDesign:
    """`keep_size` is for a deck that has other layouts, which were made for its present size."""
    picture = reencode(data, name, longest=STORED_SIDE)
    image: Image.Image = Image.open(io.BytesIO(picture.data))
    if _SHORTEST_SPRITE <= min(image.size) < _SMOOTH_SIDE and is_pixel_art(image):
        # Whatever enlarged it later would blur it.
        times = STORED_SIDE * 3 // 4 // max(image.size)
        image = image.resize((image.width * times, image.height * times), Image.Resampling.NEAREST)
        picture = as_png(image)
    if min(image.size) < _SHORTEST_SIDE or max(image.size) > _MOST_RATIO * min(image.size):
        message = tr("The picture is too small or too narrow to be a card's frame.")
        fix = Fix(tr("Use one in the shape of the card, such as 750 x 1050 pixels."))
        raise CardwrightError(Problem("not-a-frame", message, fix, file=name))
    regions, present = find_regions(image), size_for(deck, AS_THE_DECK_SAYS)
    if side == "front" and (regions.window or regions.image.size != image.size):
        image, picture = regions.image, as_png(regions.image)
    shape = frame_shape(image.width / image.height, present, keep_size=keep_size)
    stem = fold(PureWindowsPath(name).stem)[:40].replace(" ", "-") or "frame"
    stem = unused(stem, {Path(each).stem for each in deck.pictures}, "-")
    file = f"{PICTURE_FOLDER}/frames/{stem}{picture.suffix}"

    size = shape.size
    sentences = [
        tr("The card is {size}, and the picture includes bleed.", size=size.text)
        if shape.bleed
        else tr("The card is {size}, and the picture ends at the cut.", size=size.text)
    ]
    if side == "front":
        count = sum(panel.enclosed for panel in regions.panels)
        sentences.append(
            trn("It has a window and {count} panel.", "It has a window and {count} panels.", count)
            if regions.window
            else trn("It has {count} panel and no window.", "It has {count} panels and no window.", count)
        )
    return FrameDesign(
        framed_front(deck, regions, shape, file)
        if side == "front"
        else frame_elements(shape, file, regions.rim),
        size.name,
        file,
        picture,
        joined(sentences),
    )


def add_frame(frame: Path, folder: Path, *, side: Side = "front") -> tuple[Path, Text]:
    """Writes a new layout into a deck's folder, and returns its path and what was found. No file is replaced.

    The layout goes after those that are for some cards only, and before any that is for every card.
    """
    settings = folder / SETTINGS_FILE
    if not settings.is_file():
        message = tr("{path} is not a deck's folder.", path=str(folder))
        fix = Fix(terminal=tr("Make a deck folder from it with `cardwright new`."))
        raise CardwrightError(Problem("not-a-folder", message, fix))
    deck = open_deck(folder).deck
    others = any(each.when or not each.side(side) or (side == "back" and each.front) for each in deck.layouts)
    data = FolderPictures(frame.parent).read(frame.name)
    design = design_from_frame(deck, data, frame.name, side=side, keep_size=others)

    wanted = Path(design.file)
    there = (*(folder / "layouts").glob("*"), *(folder / wanted.parent).glob("*"))
    name = unused(wanted.stem, {path.stem for path in there}, "-")
    file = wanted.with_stem(name).as_posix()
    front, back = (design.elements, ()) if side == "front" else ((), design.elements)
    layout = Layout(name=name, front=front, back=back).with_files(lambda _: file)
    files = list(deck.look.layouts)
    files.insert(next((at for at, each in enumerate(deck.layouts) if not each.when), len(files)), layout.file)
    changed = amended(settings, "look", {"size": design.size, "layouts": files})
    for each in (file, layout.file):
        (folder / each).parent.mkdir(parents=True, exist_ok=True)
    write_file(folder / file, design.picture.data)
    write_file(folder / layout.file, layout_text(layout).encode())
    write_file(settings, changed)
    return folder / layout.file, design.found
