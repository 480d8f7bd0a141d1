"""Shapes in an array of true and false."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Mask = NDArray[np.bool_]
PixelBox = tuple[int, int, int, int]
"""Left, top, right and bottom."""


def as_image(mask: Mask) -> Image.Image:
    return Image.fromarray(mask.astype(np.uint8) * 255)


def grown(mask: Mask, reach: int) -> Mask:
    return np.asarray(as_image(mask).filter(ImageFilter.BoxBlur(reach))) > 0


def shrunk(mask: Mask, reach: int) -> Mask:
    return ~grown(~mask, reach)


def bounds(mask: Mask) -> PixelBox:
    return as_image(mask).getbbox() or (0, 0, 0, 0)


def connected_parts(mask: Mask, least: float) -> Iterator[Mask]:
    """Those that have at least this share of all the pixels, the largest first."""
    labels = _labels(mask)
    names, sizes = np.unique(labels[mask], return_counts=True)
    return (labels == names[at] for at in np.argsort(-sizes) if sizes[at] >= least * mask.size)


def reaching_the_edge(mask: Mask) -> Mask:
    """Its parts that touch a side of the array."""
    labels = _labels(np.pad(mask, 1, constant_values=True))
    return np.asarray(labels[1:-1, 1:-1] == labels[0, 0])


def filled(mask: Mask) -> Mask:
    """Without its holes."""
    return ~reaching_the_edge(~mask)


def solidity(mask: Mask) -> float:
    """The share of it that its largest rectangle fills. That of a diamond or a triangle is a half."""
    return box_area(largest_box(mask)) / int(mask.sum())


def box_area(box: PixelBox) -> int:
    return (box[2] - box[0]) * (box[3] - box[1])


def _labels(mask: Mask) -> NDArray[np.int64]:
    """A number for each connected part, and 0 between them."""
    labels = np.arange(1, mask.size + 1).reshape(mask.shape) * mask
    while not np.array_equal(spread := _spread(_spread(labels).T).T, labels):
        labels = spread
    return labels


def _spread(labels: NDArray[np.int64]) -> NDArray[np.int64]:
    """Each run along a row takes its highest label."""
    inside = labels > 0
    starts = np.flatnonzero(np.diff(inside, axis=1, prepend=~inside[:, :1]))
    highest = np.maximum.reduceat(labels.ravel(), starts)
    return np.repeat(highest, np.diff(starts, append=labels.size)).reshape(labels.shape)


def largest_box(mask: Mask) -> PixelBox:
    """The largest upright rectangle that is true throughout."""
    width = mask.shape[1]
    across = np.arange(width)
    heights, lefts, rights = np.zeros(width, int), np.zeros(width, int), np.full(width, width)
    most, best = 0, (0, 0, 0, 0)
    first, last = bounds(mask)[1::2]
    for bottom, row in enumerate(mask[first:last], first + 1):
        # For each pixel, the tallest rectangle that ends on it, made as wide as it can be.
        heights = np.where(row, heights + 1, 0)
        lefts = np.where(row, np.maximum(lefts, np.maximum.accumulate(np.where(row, 0, across + 1))), 0)
        ends = np.minimum.accumulate(np.where(row, width, across)[::-1])[::-1]
        rights = np.where(row, np.minimum(rights, ends), width)
        at = int((areas := heights * (rights - lefts)).argmax())
        if areas[at] > most:
            most, best = areas[at], (int(lefts[at]), bottom - int(heights[at]), int(rights[at]), bottom)
    return best
