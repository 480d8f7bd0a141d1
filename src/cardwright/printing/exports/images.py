"""A PNG for each card: plain, or at the size that a print-on-demand site asks for."""

from collections.abc import Iterator, Sequence
from functools import partial

from PIL.Image import Image

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, listing, tr
from cardwright.pictures.encoding import as_print_png
from cardwright.printing.exports.rasteriser import Rasteriser, file_word
from cardwright.printing.pages import Face
from cardwright.printing.renderer import PRINT_DPI
from cardwright.printing.sizes import CARD_SIZES, INCH, LANDSCAPE_SIZES, Size

_MPC_BLEED_PIXELS = 72
_GAME_CRAFTER = {
    "poker": (825, 1125),
    "euro": (825, 1125),
    "bridge": (750, 1125),
    "tarot": (900, 1500),
    "mini": (600, 825),
}


def pixels_for(kind: str, size: Size) -> tuple[int, int]:
    if kind == "gamecrafter" and size.name in LANDSCAPE_SIZES:
        return pixels_for(kind, CARD_SIZES[size.name.removesuffix("-landscape")])[::-1]
    if kind == "gamecrafter":
        if size.name not in _GAME_CRAFTER:
            sizes = listing(_GAME_CRAFTER, "or")
            fix = Fix(
                tr("Choose {sizes}.", sizes=sizes),
                terminal=tr("Choose {sizes} with --size.", sizes=sizes),
                setting=("job", "size"),
                values=tuple(_GAME_CRAFTER),
            )
            message = tr("The Game Crafter has no {size} size.", size=size.name)
            raise CardwrightError(Problem("size-not-sold", message, fix))
        return _GAME_CRAFTER[size.name]
    extra = _MPC_BLEED_PIXELS if kind == "mpc" else 0
    # The site gives its euro size in inches to two places, which is 63 x 87.9 mm.
    width, height = (
        round(round(side / INCH, 2 if extra else 6) * PRINT_DPI) + extra for side in (size.width, size.height)
    )
    return width, height


def bleed_for(kind: str, size: Size) -> float:
    """In millimetres, from the card to its picture's furthest edge. It differs between a site's sizes."""
    width, height = (side / PRINT_DPI * INCH for side in pixels_for(kind, size))
    return max(width - size.width, height - size.height) / 2


def image_files(
    rasteriser: Rasteriser, fronts: Sequence[Face], backs: Sequence[Face], kind: str
) -> Iterator[tuple[str, bytes]]:
    """Numbered, so that an upload form keeps the deck's order. If backs differ, each card gets one."""
    digits = max(3, len(str(len(fronts))))
    names = [f"{number:0{digits}}-{file_word(face.id)}.png" for number, face in enumerate(fronts, start=1)]
    pixels = pixels_for(kind, rasteriser.renderer.size)
    files: dict[Face, list[str]] = {face: [name] for face, name in zip(fronts, names, strict=True)}
    if len(set(backs)) == 1:
        files[backs[0]] = ["back.png"]
    else:
        for back, name in zip(backs, names, strict=True):
            files.setdefault(back, []).append(f"back-{name}")
    # The sites take upright pictures. A back turns the other way, so its top lies behind the front's.
    sideways = kind != "png" and pixels[0] > pixels[1]
    for faces, turn in ((fronts, -90), (list(dict.fromkeys(backs)), 90)):
        pngs = rasteriser.draw(faces, pixels, PRINT_DPI, partial(_as_png, turn if sideways else 0))
        yield from ((name, png) for face, png in zip(faces, pngs, strict=True) for name in files[face])


def _as_png(turn: int, image: Image) -> bytes:
    return as_print_png(image.rotate(turn, expand=True) if turn else image, PRINT_DPI)
