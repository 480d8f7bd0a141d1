"""Lift a drawing off a photo of its paper: no table, no shadow, and a white edge like a sticker's."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter, ImageOps

Levels = NDArray[np.floating]
Mask = NDArray[np.bool_]

_SMALL_SIDE = 200
"""The longer side of the small copy on which the paper and its light are found."""
_LONGEST = 1100
_BLACK, _WHITE = 0.08, 0.88
"""Shares of the paper's brightness. Its grain lies above the second."""
_MARK = 215
_EDGE = 0.022
"""The white edge's width, as a share of the drawing's longer side."""


def cut_out(photo: Image.Image, *, if_sure: bool = False) -> Image.Image | None:
    """None if it shows no drawing. `if_sure` also leaves alone what may be a thing before a pale wall."""
    if photo.mode != "RGB":
        return None
    small = ImageOps.contain(photo, (_SMALL_SIDE, _SMALL_SIDE), Image.Resampling.BOX)
    if min(small.size) < _SMALL_SIDE // 4:
        return None
    pixels = np.asarray(small, np.float32) + 1
    paper, light = _find_paper(pixels)
    sheet = _shrunk(_spanned(_spanned(_opened(paper, 5))), 5)
    if sheet.mean() < 0.15 or (if_sure and not _is_drawing(pixels / light, paper, sheet, light)):
        return None
    page = _whitened(photo, light)
    page.paste("white", mask=_image(~sheet).resize(photo.size))
    return _with_edge(page)


def _find_paper(pixels: Levels) -> tuple[Mask, Levels]:
    """Which pixels are bare paper, and the colour that paper would have at every pixel."""
    height, width, _ = pixels.shape
    down, across = np.mgrid[-1 : 1 : height * 1j, -1 : 1 : width * 1j]
    terms = np.stack([np.ones_like(down), down, across, down * across, down**2, across**2], -1)
    darkest = pixels.min(-1)
    paper: Mask = darkest >= np.quantile(darkest, 0.7)
    # A lamp's light changes slowly, so a smooth surface through the palest pixels leads to the rest.
    for count in (1, 3, 3, 6, 6):
        weights = np.linalg.lstsq(terms[paper][:, :count], pixels[paper])[0]
        light = np.maximum(terms[..., :count] @ weights, 1)
        paper = _looks_like(pixels / light, darkest=0.8)
    # The shadow of the phone is darker than that, but it is broad and has the paper's hue.
    paper |= _opened(_looks_like(pixels / light, darkest=0.55), 15)
    # Pencil has that hue too, but has paler paper close by on both sides.
    grey = Image.fromarray(darkest.clip(0, 255).astype(np.uint8))
    bare = darkest > 0.94 * np.asarray(
        grey.filter(ImageFilter.MaxFilter(11)).filter(ImageFilter.MinFilter(11))
    )
    for reach in (12, 2):
        paper &= bare
        share = _blurred(paper[..., None].astype(np.float32), reach) + 0.01
        light = (_blurred(pixels * paper[..., None], reach) + 0.01 * light) / share
        paper = _looks_like(pixels / light, darkest=0.9) | _shrunk(paper, 3)
    return paper, light


def _looks_like(ratios: Levels, darkest: float) -> Mask:
    least, most = ratios.min(-1), ratios.max(-1)
    return np.asarray((least > darkest) & (least > 0.9 * most))


def _is_drawing(ratios: Levels, paper: Mask, sheet: Mask, light: Levels) -> bool:
    """Pale paper, most of it bare, with marks that are lines and patches rather than one shaded mass."""
    colour = light[sheet].mean(0)
    if colour.max() < 110 or colour.min() < 0.62 * colour.max() or sheet.mean() < 0.4:
        return False
    # A picture made on a computer is white already, and was laid out as its maker wanted.
    if colour.min() > 250:
        return False
    grain = ratios[_shrunk(paper, 3) & sheet]
    masses = _shrunk(sheet & ~paper, 11)
    return bool(paper[sheet].mean() > 0.6 and masses[sheet].mean() < 0.08 and grain.std() < 0.025)


def _whitened(photo: Image.Image, light: Levels) -> Image.Image:
    lamp = Image.fromarray(light.clip(1, 255).astype(np.uint8)).resize(photo.size, Image.Resampling.BILINEAR)
    ratios = (np.asarray(photo, np.float32) + 1) / np.asarray(lamp)
    # Darkening the middle tones brings back faint pencil.
    levels = ((ratios - _BLACK) / (_WHITE - _BLACK)).clip(0, 1) ** 1.3
    return Image.fromarray((levels * 255).astype(np.uint8))


def _with_edge(page: Image.Image) -> Image.Image | None:
    marks = _image(np.asarray(page).min(-1) < _MARK)
    # Blurred, a crumb or a speck of noise is too faint to count, and a line is not.
    box = marks.filter(ImageFilter.BoxBlur(max(page.size) / 130)).point(lambda level: level > 12).getbbox()
    if box is None:
        return None
    room = round(2 * _EDGE * max(box[2] - box[0], box[3] - box[1]))
    drawing = ImageOps.expand(page.crop(box), room, "white")
    drawing.thumbnail((_LONGEST, _LONGEST))
    edge = _EDGE * max(drawing.size)
    near = (
        np.asarray(_image(np.asarray(drawing).min(-1) < _MARK).filter(ImageFilter.GaussianBlur(edge / 2))) > 2
    )
    # Whatever has the drawing on all four sides is its inside, and stays white.
    shape = _image(_between(near, 0) & _between(near, 1)).filter(ImageFilter.GaussianBlur(edge / 2))
    drawing.putalpha(shape.point(lambda level: min(255, max(0, (level - 70) * 16))))
    return drawing


def _between(mask: Mask, axis: int) -> Mask:
    """From the first true value of each column, or row, to its last."""
    onwards = np.logical_or.accumulate(mask, axis)
    return np.asarray(onwards & np.flip(np.logical_or.accumulate(np.flip(mask, axis), axis), axis))


def _spanned(mask: Mask) -> Mask:
    return _between(mask, 0) | _between(mask, 1)


def _blurred(levels: Levels, reach: int) -> Levels:
    """A Gaussian blur as two products of matrices, since Pillow blurs whole numbers only."""
    down, across = (
        np.exp(-((np.subtract.outer(np.arange(length), np.arange(length)) / reach) ** 2) / 2) / (2.5 * reach)
        for length in levels.shape[:2]
    )
    return np.asarray(np.einsum("ab,bcz,cd->adz", down, levels, across, optimize=True))


def _image(mask: Mask) -> Image.Image:
    return Image.fromarray(mask).convert("L")


def _shrunk(mask: Mask, size: int) -> Mask:
    return np.asarray(_image(mask).filter(ImageFilter.BoxBlur(size // 2))) > 254


def _opened(mask: Mask, size: int) -> Mask:
    """Without whatever is narrower than `size`."""
    return ~_shrunk(~_shrunk(mask, size), size)
