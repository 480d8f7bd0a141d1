"""What is asked of a picture, and what comes back."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Fit = Literal["auto", "crop", "whole"]


@dataclass(frozen=True, slots=True)
class Frame:
    """The place that a picture must fill, in pixels."""

    width: int
    height: int
    focus: tuple[float, float] | None = None
    """The point to keep central, as fractions of the upright picture. None finds the subject."""
    zoom: float = 1.0
    fit: Fit = "auto"

    @property
    def automatic(self) -> bool:
        """Whether the kind of picture decides how it is fitted. A focus or a zoom asks for a crop."""
        return self.fit == "auto" and self.focus is None and self.zoom <= 1


@dataclass(frozen=True, slots=True)
class Prepared:
    path: Path
    """A JPEG, or a PNG where it has transparency, in sRGB and without metadata."""
    whole: bool
    """It has its own shape, to be shown entire. Otherwise it has the frame's, though maybe fewer pixels."""
    sharpness: float
    """Pixels of the original to each pixel of the frame; infinite for vectors and for pixel art."""
    group: str
    """In the cache, of all that is made from the same original."""


@dataclass(frozen=True, slots=True)
class CleanPicture:
    data: bytes
    suffix: str
    """With its dot."""
