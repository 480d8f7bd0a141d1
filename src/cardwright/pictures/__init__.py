"""Pictures made ready for a card: loaded, checked, cropped, resized and cached."""

from cardwright.pictures.frame import CleanPicture, Fit, Frame, Prepared
from cardwright.pictures.limits import MOST_BYTES, MOST_PIXELS, PictureError
from cardwright.pictures.prepared import Proxy, forget, prepare, prepared_folder, proxy_for, reencode
from cardwright.pictures.source import FolderPictures, PictureSource

__all__ = [
    "MOST_BYTES",
    "MOST_PIXELS",
    "CleanPicture",
    "Fit",
    "FolderPictures",
    "Frame",
    "PictureError",
    "PictureSource",
    "Prepared",
    "Proxy",
    "forget",
    "prepare",
    "prepared_folder",
    "proxy_for",
    "reencode",
]
