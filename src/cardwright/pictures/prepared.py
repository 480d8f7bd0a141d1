"""The ways in. A picture that is already in the cache is found without loading an imaging library."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from cardwright.pictures.frame import CleanPicture, Frame, Prepared
from cardwright.pictures.limits import PictureError, UnusableError
from cardwright.pictures.source import FolderPictures, PictureSource
from cardwright.pictures.store import store

_REVISION = 2
"""Raise it when the same request should give different pixels."""


def prepare(picture_source: PictureSource, source: str, frame: Frame) -> Prepared:
    """The picture cropped and sized for the frame. Safe to call from many threads and processes."""
    group, key = picture_source.stamp(source), (_REVISION, source, frame)
    path = store.find(group, key)
    if path is None:
        from cardwright.pictures.fitting import fit

        trusted = isinstance(picture_source, FolderPictures) and not picture_source.confined
        try:
            picture, whole, sharpness = fit(picture_source.read(source), frame, trusted=trusted)
        except UnusableError as fault:
            # A download may have been at fault, and the next may be whole.
            store.forget(group)
            raise fault.about(source) from fault
        # The name carries the findings, so that one rename stores them with the pixels.
        ending = f"_{'whole' if whole else 'cropped'}_{sharpness:.4f}{picture.suffix}"
        path = store.keep(group, key, picture.data, ending)
    _, shape, figure = path.stem.split("_")
    return Prepared(path, shape == "whole", float(figure), group)


def reencode(data: bytes, name: str = "", *, longest: int = 2400) -> CleanPicture:
    """The pixels alone, upright and in sRGB, at most `longest` each way. `name` is for the error."""
    from cardwright.pictures.fitting import clean

    try:
        return clean(data, longest)
    except UnusableError as fault:
        raise fault.about(name) from fault


def forget(picture_source: PictureSource, sources: Iterable[str]) -> None:
    """Remove all that was made from these pictures. Call it while the shelf still has them."""
    for source in sources:
        with suppress(PictureError):
            store.forget(picture_source.stamp(source))


def prepared_folder() -> Path:
    """The folder under which every prepared file lies."""
    return store.folder
