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
    box_area,
    connected_parts,
    filled,
    grown,
    largest_box,
    reaching_the_edge,
    shrunk,
    solidity,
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
_WIDEST_BORDER = 0.1
"""Of the picture's side. A white border that is wider is the paper around the card."""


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
    room: Box | None = None
    """The largest rectangle within the window."""


def find_regions(frame: Image.Image) -> FrameRegions:
    frame = _without_margin(_on_paper_if_outlines(_without_surround(frame.convert("RGBA"))))
    small = _small(frame)
    clear = _clear(small.getchannel("A"))
    # A panel that lets the picture through is judged on a picture of middling brightness.
    flat = Image.alpha_composite(Image.new("RGBA", small.size, "grey"), small).convert("RGB")
    pixels, edges = np.asarray(flat, np.int16), _edge_strength(flat)
    ring = np.pad(np.zeros(np.subtract(clear.shape, 4), bool), 2, constant_values=True)
    rim = _median(pixels[ring & ~clear]) if clear[ring].mean() < 0.5 else (255, 255, 255)

    window = _clear_window(clear)
    painted = next(_chequered_areas(pixels), None) if window is None else None
    taken = clear if painted is None else clear | painted
    areas = [area for area in _plain_areas(edges, ~taken) if not _is_background(area, pixels, rim)]
    if window is None and painted is None:
        painted = _blank_area(areas, pixels, edges)
    if painted is not None:
        painted = _without_marks(painted)
        frame = _cleared(frame, painted, pixels)
        window = _clear(frame.getchannel("A").resize(small.size)) & grown(painted, 4)
        areas = [area for area in areas if not (area & painted).any()]
    if window is not None and not _sides_touched(window):
        frame = _with_ground(frame, reaching_the_edge(clear), rim)
    for area in (*areas, *([] if window is None else [window])):
        taken = taken | _without_marks(area)

    def panel(box: PixelBox, *, enclosed: bool) -> Panel:
        left, top, right, bottom = box
        return Panel(_fractions(box, small), _median(pixels[top:bottom, left:right]), enclosed)

    panels = [panel(_room_in(area), enclosed=True) for area in areas if _is_meant(area)]
    panels += (panel(box, enclosed=False) for box in _calm_boxes(edges, ~taken))
    return FrameRegions(
        frame,
        None if window is None else _fractions(bounds(window), small),
        tuple(sorted(panels, key=lambda each: each.box[1::-1])),
        rim,
        None if window is None else _fractions(largest_box(window), small),
    )


def _small(frame: Image.Image) -> Image.Image:
    return ImageOps.contain(frame, (_WORKING_SIDE, _WORKING_SIDE), Image.Resampling.BOX)


def _clear(alpha: Image.Image) -> Mask:
    return np.asarray(alpha) < 100


def _neutral(pixels: _Pixels) -> Mask:
    """White, grey or black."""
    return np.asarray(np.ptp(pixels, axis=-1) < 14)


def _without_surround(frame: Image.Image) -> Image.Image:
    """Cuts off the white page or the grey squares on which a picture with no clear parts shows its card."""
    small = _small(frame)
    if min(small.getchannel("A").tobytes()) < 255:
        return frame
    pixels = np.asarray(small.convert("RGB"), np.int16)
    # A shadow is grey too.
    outside = reaching_the_edge(_neutral(pixels) & (pixels[..., 1] > 140))
    left, top, right, bottom = bounds(shrunk(~outside, 1))
    margins = min(left, small.width - right) / small.width, min(top, small.height - bottom) / small.height
    if min(margins) <= 0.01 or outside[top:bottom, left:right].mean() > 0.15:
        return frame
    if max(margins) < _WIDEST_BORDER and not any((each & outside).any() for each in _chequered_areas(pixels)):
        return frame
    # Only its rounded corners are cleared, since the card may have pale parts of its own at its edge.
    corner = (right - left) // 12
    outside[top + corner : bottom - corner] = outside[:, left + corner : right - corner] = False
    frame.putalpha(as_image(~grown(outside, 1)).resize(frame.size, Image.Resampling.BILINEAR))
    scale = frame.width / small.width
    return frame.crop((left * scale, top * scale, right * scale, bottom * scale))


def _on_paper_if_outlines(frame: Image.Image) -> Image.Image:
    """A frame that is only lines has clear panels as well as a clear window."""
    clear = _clear(_small(frame).getchannel("A"))
    if clear.mean() < 0.8 or sum(solidity(part) > 0.8 for part in connected_parts(clear, 0.1)) < 2:
        return frame
    return Image.alpha_composite(Image.new("RGBA", frame.size, "white"), frame)


def _clear_window(clear: Mask) -> Mask | None:
    """The clear part with the most room for a picture. What lies around a scroll or a shield has little."""
    rooms = [
        (box_area(largest_box(part)) / part.size, part) for part in connected_parts(clear, _LEAST_WINDOW)
    ]
    usable = [
        (room, part) for room, part in rooms if room > 0.2 or (room > 0.03 and _sides_touched(part) < 2)
    ]
    return max(usable, key=lambda each: each[0])[1] if usable else None


def _without_margin(frame: Image.Image) -> Image.Image:
    """Only round a closed outline. Panels that float on a clear card keep their places."""
    solid = np.asarray(frame.getchannel("A")) > 127
    left, top, right, bottom = box = bounds(solid)
    inner = solid[top:bottom, left:right]
    if inner.size < solid.size / 4:
        return frame
    sides = (inner[:8].any(0), inner[-8:].any(0), inner[:, :8].any(1), inner[:, -8:].any(1))
    all_round = min(left, top) > 0 and right < frame.width and bottom < frame.height
    return frame.crop(box) if all_round and all(side.mean() > 0.7 for side in sides) else frame


def _edge_strength(image: Image.Image) -> _Pixels:
    soft = image.filter(ImageFilter.GaussianBlur(1))
    spread = ImageChops.subtract(soft.filter(ImageFilter.MaxFilter(3)), soft.filter(ImageFilter.MinFilter(3)))
    return np.asarray(np.asarray(spread, np.int16).max(-1))


def _chequered_areas(pixels: _Pixels) -> Iterator[Mask]:
    """The grey squares by which a drawing program shows what is clear, saved into the picture."""
    grey, neutral = pixels[..., 1], _neutral(pixels)

    def alternating(step: int) -> Mask:
        here, right = grey[:-step, :-step], grey[:-step, step:]
        below, diagonal = grey[step:, :-step], grey[step:, step:]
        found = (abs(here - diagonal) < 6) & (abs(right - below) < 6) & (abs(here - right) > 12)
        return np.asarray(np.pad(found, (0, step)) & neutral)

    squares = max(map(alternating, range(2, min(32, *grey.shape))), key=np.count_nonzero)
    if squares.mean() < _LEAST_WINDOW / 4:
        return iter(())
    dark, light = np.quantile(grey[squares], (0.1, 0.9))
    parts = connected_parts(neutral & (grey > dark - 14) & (grey < light + 14), _LEAST_WINDOW)
    return (part for part in parts if squares[part].mean() > 0.2)


def _plain_areas(edges: _Pixels, free: Mask) -> list[Mask]:
    found: list[Mask] = []
    for strength in _EDGE_STRENGTHS:
        for part in connected_parts((edges <= strength) & free, _LEAST_PANEL):
            inside = [(area & part).any() for area in found]
            known = sum(area.sum() for area, within in zip(found, inside, strict=True) if within)
            # A weaker edge's panels stand, unless they were only smooth patches in a texture.
            patches = known < 0.4 * part.sum() or (sum(inside) == 1 and not _sides_touched(part))
            if patches and _is_panel(_without_marks(whole := shrunk(grown(part, 2), 2))):
                found = [area for area, within in zip(found, inside, strict=True) if not within] + [whole]
    return _with_triangles_joined(found)


def _with_triangles_joined(areas: list[Mask]) -> list[Mask]:
    """An empty window is often crossed from corner to corner."""
    triangles = [area for area in areas if area.mean() > 0.015 and solidity(area) < 0.65]
    if len(triangles) < 3:
        return areas
    for whole in connected_parts(shrunk(grown(np.logical_or.reduce(triangles), 6), 6), 0.12):
        if solidity(whole) > 0.7:
            areas = [*(area for area in areas if not (area & whole).any()), whole]
    return areas


def _without_marks(area: Mask) -> Mask:
    """A large panel may be ruled, or say "Your art here"."""
    if area.mean() < 0.1 or _sides_touched(area):
        return area
    whole = filled(area)
    return whole if whole.sum() < 1.3 * area.sum() else area


def _room_in(area: Mask) -> PixelBox:
    """Clear of its marks, unless they leave too little."""
    return largest_box(area if solidity(area) > 0.35 else _without_marks(area))


def _is_meant(area: Mask) -> bool:
    """A small panel is a regular shape. A smooth patch of stone or cloud is not."""
    left, top, right, bottom = bounds(area)
    shape = area[top:bottom, left:right]
    likeness = max((shape & mirrored).sum() for mirrored in (shape[::-1], shape[:, ::-1])) / shape.sum()
    return bool(area.mean() > 0.025 or likeness > 0.92)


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


def _blank_area(areas: list[Mask], pixels: _Pixels, edges: _Pixels) -> Mask | None:
    """The panel that was left empty for a picture: large, with no grain, and not the only large one."""

    def rank(area: Mask) -> float:
        colour = _median(pixels[area])
        unpainted = max(colour) - min(colour) < 12 or max(colour) - min(colour) > 200
        return float(area.mean() * (1.5 if unpainted else 1) * (1.5 - bounds(area)[1] / len(area)))

    flat = (area for area in areas if area.mean() > 0.12 and np.median(edges[area]) <= 2)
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


def _with_ground(frame: Image.Image, outside: Mask, colour: Rgb) -> Image.Image:
    """Or the corners of the picture in the window would show around a frame that is not a rectangle."""
    if not outside.any():
        return frame
    ground = Image.new("RGBA", frame.size, colour)
    ground.putalpha(as_image(grown(outside, 1)).resize(frame.size, Image.Resampling.NEAREST))
    return Image.alpha_composite(ground, frame)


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
