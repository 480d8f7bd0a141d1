"""Prepared pictures and their proxies. One that is in the cache is found without loading Pillow."""

import hashlib
import io
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from cardwright.pictures.frame import CleanPicture, Frame, Prepared
from cardwright.pictures.limits import PictureError, UnusableError
from cardwright.pictures.source import FolderPictures, PictureSource
from cardwright.pictures.store import store

_REVISION = 4
"""Raise it when the same request should give different pixels."""

_MOST_ROWS = 100
"""With no more, a proxy's proportions are within 0.5% of its picture's, and mostly within 0.01%."""


def prepare(picture_source: PictureSource, source: str, frame: Frame) -> Prepared:
    """The picture cropped and sized for the frame. Safe to call from many threads and processes."""
    group, key = picture_source.stamp(source), (_REVISION, source, frame)
    path = store.find(group, key)
    if path is None:
        from cardwright.pictures.fit import fit

        trusted = isinstance(picture_source, FolderPictures) and not picture_source.confined
        try:
            picture, whole, sharpness = fit(picture_source.read(source), frame, trusted=trusted)
        except UnusableError as error:
            # A download may have been at fault, and the next may be whole.
            store.forget(group)
            raise error.about(source) from error
        # The name carries the findings, so that one rename stores them with the pixels.
        ending = f"_{'whole' if whole else 'cropped'}_{sharpness:.4f}{picture.suffix}"
        path = store.keep(group, key, picture.data, ending)
    _, shape, figure = path.stem.split("_")
    return Prepared(path, shape == "whole", float(figure), group)


def reencode(data: bytes, name: str = "", *, longest: int = 2400) -> CleanPicture:
    """The pixels alone, upright and in sRGB, at most `longest` each way. `name` is for the error."""
    from cardwright.pictures.fit import clean

    try:
        return clean(data, longest)
    except UnusableError as error:
        raise error.about(name) from error


def forget(picture_source: PictureSource, sources: Iterable[str]) -> None:
    """Remove all that was made from these pictures. Call it before they are deleted."""
    for source in sources:
        with suppress(PictureError):
            store.forget(picture_source.stamp(source))


def prepared_folder() -> Path:
    """The folder under which every prepared file lies."""
    return store.folder


@dataclass(frozen=True, slots=True)
class Proxy:
    """A few grey pixels in the shape of a photograph, to lay out a page without decoding the photograph."""

    path: Path
    """A JPEG whose bytes no different picture's proxy has."""
    original: Path
    width: int
    height: int
    """Of the original."""


def proxy_for(picture: Prepared) -> Proxy | None:
    """None for a picture with clear parts, which a PDF cannot hold as it is."""
    jpeg, group = picture.path, picture.group
    if jpeg.suffix != ".jpg":
        return None
    key = ("proxy", jpeg.name)
    path = store.find(group, key) or store.keep(group, key, *_made_for(jpeg.read_bytes()))
    _, width, height = path.stem.split("_")
    return Proxy(path, jpeg, int(width), int(height))


def _made_for(jpeg: bytes) -> tuple[bytes, str]:
    from PIL import Image

    width, height = Image.open(io.BytesIO(jpeg), formats=["JPEG"]).size
    shape = Fraction(max(width, height), min(width, height)).limit_denominator(_MOST_ROWS)
    long, short = shape.as_integer_ratio()
    file = io.BytesIO()
    grey = Image.new("RGB", (long, short) if width > height else (short, long), "grey")
    grey.save(file, "JPEG", comment=hashlib.sha256(jpeg).hexdigest())
    return file.getvalue(), f"_{width}_{height}.jpg"
