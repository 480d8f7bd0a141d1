"""Finds the window and the plain panels in a picture of a card's frame."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageFilter, ImageOps

from cardwright.pictures.masks import (
    Mask,
    PixelBox,
    as_image,
    bounds,
    connected_parts,
    grown,
    largest_box,
    shrunk,
)

Box = tuple[float, float, float, float]
"""Left, top, width and height, as fractions of the frame."""
Rgb = tuple[int, int, int]
_Pixels = NDArray[np.int16]

_WORKING_SIDE = 440
"""About 5 pixels to the millimetre."""
_EDGE_STRENGTHS = (4, 8, 14, 24)
"""Of 255. The first finds a faint edge on a dark frame, and the last sees past the grain of parchment."""
_LEAST_WINDOW, _LEAST_PANEL = 0.05, 0.003
_LEAST_SOLID = 0.48
"""The share of a panel that its largest rectangle fills. That of a diamond is a half."""


@dataclass(frozen=True, slots=True)
class Panel:
    box: Box
    colour: Rgb
    enclosed: bool = True
    """False for a calm stretch of the frame's background."""


@dataclass(frozen=True, slots=True)
class FrameRegions:
    image: Image.Image
    """The frame without a clear margin, and with its window clear."""
    window: Box | None
    panels: tuple[Panel, ...]
    """From the top."""
    rim: Rgb
    """The colour along its edge."""


def find_regions(frame: Image.Image) -> FrameRegions:
    frame = _without_margin(frame.convert("RGBA"))
    small = ImageOps.contain(frame, (_WORKING_SIDE, _WORKING_SIDE), Image.Resampling.BOX)
    clear = np.asarray(small.getchannel("A")) < 100
    # A panel that lets the picture through is judged on a picture of middling brightness.
    flat = Image.alpha_composite(Image.new("RGBA", small.size, "grey"), small).convert("RGB")
    pixels, edges = np.asarray(flat, np.int16), _edge_strength(flat)
    ring = ~clear & np.pad(np.zeros(np.subtract(clear.shape, 4), bool), 2, constant_values=True)
    rim = _median(pixels[ring]) if ring.any() else (255, 255, 255)

    window = next(connected_parts(clear, _LEAST_WINDOW), None)
    painted = _chequered_area(pixels) if window is None else None
    taken = clear if painted is None else clear | painted
    areas = [area for area in _plain_areas(edges, ~taken) if not _is_background(area, pixels, rim)]
    if window is None and painted is None:
        painted = _blank_area(areas, pixels)
    if painted is not None:
        frame = _cleared(frame, painted, pixels)
        window = (np.asarray(frame.getchannel("A").resize(small.size)) < 100) & ~clear
        areas = [area for area in areas if not (area & painted).any()]
    for area in (*areas, *([] if window is None else [window])):
        taken = taken | area

    def panel(box: PixelBox, *, enclosed: bool) -> Panel:
        left, top, right, bottom = box
        return Panel(_fractions(box, small), _median(pixels[top:bottom, left:right]), enclosed)

    panels = [panel(largest_box(area), enclosed=True) for area in areas]
    panels += (panel(box, enclosed=False) for box in _calm_boxes(edges, ~taken))
    return FrameRegions(
        frame,
        None if window is None else _fractions(bounds(window), small),
        tuple(sorted(panels, key=lambda each: each.box[1::-1])),
        rim,
    )


def _without_margin(frame: Image.Image) -> Image.Image:
    """Only round a closed outline. Panels that float on a clear card keep their places."""
    solid = np.asarray(frame.getchannel("A")) > 127
    left, top, right, bottom = box = bounds(solid)
    inner = solid[top:bottom, left:right]
    if inner.size < solid.size / 2:
        return frame
    sides = (inner[:8].any(0), inner[-8:].any(0), inner[:, :8].any(1), inner[:, -8:].any(1))
    all_round = min(left, top) > 0 and right < frame.width and bottom < frame.height
    return frame.crop(box) if all_round and all(side.mean() > 0.7 for side in sides) else frame


def _edge_strength(image: Image.Image) -> _Pixels:
    soft = image.filter(ImageFilter.GaussianBlur(1))
    spread = ImageChops.subtract(soft.filter(ImageFilter.MaxFilter(3)), soft.filter(ImageFilter.MinFilter(3)))
    return np.asarray(np.asarray(spread, np.int16).max(-1))


def _chequered_area(pixels: _Pixels) -> Mask | None:
    """The grey squares by which a drawing program shows what is clear, saved into the picture."""
    grey, neutral = pixels[..., 1], np.ptp(pixels, axis=-1) < 14

    def alternating(step: int) -> Mask:
        here, right = grey[:-step, :-step], grey[:-step, step:]
        below, diagonal = grey[step:, :-step], grey[step:, step:]
        found = (abs(here - diagonal) < 6) & (abs(right - below) < 6) & (abs(here - right) > 12)
        return np.asarray(np.pad(found, (0, step)) & neutral)

    squares = max(map(alternating, range(2, min(32, *grey.shape))), key=np.count_nonzero)
    if squares.mean() < _LEAST_WINDOW / 4:
        return None
    dark, light = np.quantile(grey[squares], (0.1, 0.9))
    parts = connected_parts(neutral & (grey > dark - 14) & (grey < light + 14), _LEAST_WINDOW)
    return next((part for part in parts if squares[part].mean() > 0.2), None)


def _plain_areas(edges: _Pixels, free: Mask) -> list[Mask]:
    found: list[Mask] = []
    for strength in _EDGE_STRENGTHS:
        for part in connected_parts((edges <= strength) & free, _LEAST_PANEL):
            inside = [(area & part).any() for area in found]
            known = sum(area.sum() for area, within in zip(found, inside, strict=True) if within)
            # A weaker edge's panels stand, unless they were only smooth patches in a texture.
            patches = known < 0.4 * part.sum() or (sum(inside) == 1 and not _sides_touched(part))
            if patches and _is_panel(whole := shrunk(grown(part, 2), 2)):
                found = [area for area, within in zip(found, inside, strict=True) if not within] + [whole]
    return found


def _is_panel(area: Mask) -> bool:
    left, top, right, bottom = largest_box(area)
    surrounds = _sides_touched(area) == 4
    solid = (right - left) * (bottom - top) / area.sum()
    return bool(solid > (0.9 if surrounds else _LEAST_SOLID) and min(right - left, bottom - top) >= 14)


def _sides_touched(area: Mask) -> int:
    return sum(bool(side.any()) for side in (area[0], area[-1], area[:, 0], area[:, -1]))


def _is_background(area: Mask, pixels: _Pixels, rim: Rgb) -> bool:
    """A small gap between ornaments, or a strip along the edge."""
    small_or_outer = area.mean() < 0.04 or _sides_touched(area)
    return bool(small_or_outer and abs(np.subtract(_median(pixels[area]), rim)).max() < 20)


def _blank_area(areas: list[Mask], pixels: _Pixels) -> Mask | None:
    """The panel that was left empty for a picture: large, of one flat colour, and not the only large one."""

    def rank(area: Mask) -> float:
        colour = _median(pixels[area])
        unpainted = max(colour) - min(colour) < 12 or max(colour) - min(colour) > 200
        return float(area.mean() * (1.5 if unpainted else 1) * (1.5 - bounds(area)[1] / len(area)))

    flat = (area for area in areas if area.mean() > 0.12 and pixels[shrunk(area, 3)].std(0).max() < 4)
    best = max(flat, key=rank, default=None)
    others = [area for area in areas if area is not best]
    if best is None or sum(area.mean() for area in others) < 0.12:
        return None
    return best if all(rank(area) < rank(best) for area in others) else None


def _cleared(frame: Image.Image, window: Mask, pixels: _Pixels) -> Image.Image:
    """Its edge is found again at full size, so that a curve stays smooth."""
    least, most = np.quantile(pixels[shrunk(window, 2)], (0.02, 0.98), axis=0)
    full = np.asarray(frame)[..., :3]
    alike = ((full > least - 24) & (full < most + 24)).all(-1)
    near, sure = (
        np.asarray(as_image(each).resize(frame.size)) > 127 for each in (grown(window, 3), shrunk(window, 2))
    )
    hole = as_image(grown((alike & near) | sure, 1)).filter(ImageFilter.GaussianBlur(0.7))
    cleared = frame.copy()
    cleared.putalpha(ImageChops.subtract(frame.getchannel("A"), hole))
    return cleared


def _calm_boxes(edges: _Pixels, free: Mask) -> Iterator[PixelBox]:
    calm = (edges <= _EDGE_STRENGTHS[2]) & shrunk(free, 3)
    for _ in range(3):
        left, top, right, bottom = box = largest_box(calm)
        if (right - left) * (bottom - top) < 0.04 * calm.size:
            return
        calm[top:bottom, left:right] = False
        yield box


def _median(pixels: _Pixels) -> Rgb:
    red, green, blue = map(int, np.median(pixels.reshape(-1, 3), axis=0))
    return red, green, blue


def _fractions(box: PixelBox, image: Image.Image) -> Box:
    left, top, right, bottom = box
    return left / image.width, top / image.height, (right - left) / image.width, (bottom - top) / image.height
