"""A picture that every row of a table names, beside the card's own, is the cards' frame."""

import io
from dataclasses import replace

from msgspec import structs

from cardwright.deck import Deck
from cardwright.deck.layout import Element, Layout, PictureElement
from cardwright.errors import CardwrightError
from cardwright.pictures import FolderPictures, PictureError, reencode
from cardwright.pictures.limits import STORED_SIDE
from cardwright.reading import DeckFiles, Reading
from cardwright.reading.layouts.files import Design, is_inside
from cardwright.reading.picture_names import PictureFinder, is_picture
from cardwright.reading.vocabulary import mentions

_MOST_RATIO = 2


def with_shared_frame(files: DeckFiles) -> DeckFiles:
    """With a layout made from that frame, unless the settings say how the deck is read or looks."""
    settings = files.settings
    if settings.are_recorded or settings.look.layouts or settings.look.theme.endswith(".typ"):
        return files
    if not _repeats_a_picture(files):
        return files
    try:
        reading = files.read()
        file = _frame_file(reading, files)
        made = file and _design(reading.deck, FolderPictures(files.folder).read(file), file)
    except (CardwrightError, PictureError):
        # Whoever reads the deck next reports a bad table, and the theme draws the cards without the frame.
        return files
    if not made:
        return files
    front, size = made
    design = replace(files.design or Design(), layouts=(Layout(name="frame", front=front),), pictures=(file,))
    return replace(files, design=design, settings=replace(settings, look=replace(settings.look, size=size)))


def _repeats_a_picture(files: DeckFiles) -> bool:
    """A quick look, which spares most tables a second reading."""
    columns = zip(*files.grid.rows[-2:], strict=False)
    return len(files.grid.rows) > 2 and any(one == other and is_picture(one) for one, other in columns)


def _frame_file(reading: Reading, files: DeckFiles) -> str:
    if not any(card.picture for card in reading.deck.cards):
        return ""
    for column, read in zip(reading.table.columns, reading.columns, strict=True):
        shared = len(set(column.cells)) == 1 and is_picture(column.cells[0])
        guessed = read.role == "ignore" and read.name not in files.settings.columns
        if shared and guessed and not mentions(column.header, "no_frame"):
            file = PictureFinder(files.pictures).named(column.cells[0])
            return file if is_inside(files.folder, file) else ""
    return ""


def _design(deck: Deck, data: bytes, file: str) -> tuple[tuple[Element, ...], str] | None:
    """The front and the card's size. None for a picture that is no frame, or has no room for the card's."""
    from PIL import Image

    from cardwright.editing.frame_layout import framed_front
    from cardwright.editing.frame_shape import frame_shape
    from cardwright.pictures.frame_regions import find_regions
    from cardwright.printing.sizes import card_size

    image = Image.open(io.BytesIO(reencode(data, file, longest=STORED_SIDE).data)).convert("RGBA")
    if min(image.size) < 100 or max(image.size) > _MOST_RATIO * min(image.size):
        return None
    regions, present = find_regions(image), card_size(deck.look.size or "poker")
    shape = frame_shape(regions.image.width / regions.image.height, present, keep_size=bool(deck.look.size))
    front = list(framed_front(deck, regions, shape, file))
    pictures = [each for each in front if isinstance(each, PictureElement)]
    frame = next(each for each in pictures if each.file)
    own = next((each for each in pictures if each.is_the_cards_own), None)
    if own is None:
        return None
    # The user's file is shown as it is: a clear margin is still around it, and a painted window still opaque.
    if regions.window and image.getchannel("A").histogram()[0] < 0.05 * image.width * image.height:
        front.remove(own)
        front.insert(front.index(frame) + 1, own)
    if image.size != regions.image.size:
        x, y, width, height = frame.rectangle(shape.size.width, shape.size.height)
        wider, taller = (
            width * image.width / regions.image.width,
            height * image.height / regions.image.height,
        )
        box = (x - (wider - width) / 2, y - (taller - height) / 2, wider, taller)
        front[front.index(frame)] = structs.replace(frame, box=box)
    return tuple(front), shape.size.name
