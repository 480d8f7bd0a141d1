"""Turning screen colours into the four inks, within a limit on their sum."""

import io
from pathlib import Path

import numpy as np
from PIL import Image, ImageCms

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr

Rgb = tuple[float, ...]
Cmyk = tuple[float, ...]
"""Each from 0 to 1."""

_RICH_BLACK = (0.6, 0.4, 0.4, 1.0)
_NEARLY_BLACK = 0.12
_MOSTLY_BLACK_INK = 0.85
_FINE_WEIGHT = 1.2
"""Small grey type is broken up by the press's screen, so it is printed darker."""
_JPEG_ALLOWANCE = 4
"""Per cent of ink left for compression to add at sharp edges."""


def total_ink(image: Image.Image) -> float:
    """The most ink on any pixel of a CMYK picture, in per cent."""
    return float(np.asarray(image).sum(axis=2, dtype=np.uint16).max()) / 2.55


class Inks:
    def __init__(self, profile: Path, limit: int) -> None:
        self.limit = limit
        self._colours: dict[Rgb, Cmyk] = {}
        fix = Fix(tr("Ask the shop for its CMYK profile, a file that ends in .icc."))
        try:
            self.profile = profile.read_bytes()
            output = ImageCms.ImageCmsProfile(io.BytesIO(self.profile))
            if output.profile.xcolor_space.strip() != "CMYK":
                message = tr("This is not a CMYK profile.")
                raise CardwrightError(Problem("profile-not-cmyk", message, fix, file=str(profile)))
            self._transform = ImageCms.buildTransform(
                ImageCms.createProfile("sRGB"),
                output,
                "RGB",
                "CMYK",
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                # With no cache of its last pixel, the transform can be shared between threads.
                ImageCms.Flags.BLACKPOINTCOMPENSATION | ImageCms.Flags.NOCACHE,
            )
        except (OSError, ImageCms.PyCMSError) as error:
            message = tr("The file could not be read as a colour profile.")
            raise CardwrightError(Problem("profile-unreadable", message, fix, file=str(profile))) from error
        self.name = output.profile.profile_description or profile.stem

    def colour(self, rgb: Rgb) -> Cmyk:
        if rgb not in self._colours:
            pixel = Image.new("RGB", (1, 1), tuple(round(part * 255) for part in rgb))
            inks = np.asarray(self._held(self._transform.apply(pixel), self.limit))[0, 0]
            self._colours[rgb] = tuple(float(ink) / 255 for ink in inks)
        return self._colours[rgb]

    def paint(self, rgb: Rgb, *, fine: bool) -> Cmyk:
        """Black text and lines, which are `fine`, take black ink alone: four plates never meet exactly."""
        if max(rgb) - min(rgb) > 0.01:
            mixed = self.colour(rgb)
            return (0, 0, 0, 1) if fine and mixed[3] > _MOSTLY_BLACK_INK else mixed
        if rgb[0] > _NEARLY_BLACK:
            return (0, 0, 0, min(1, (1 - rgb[0]) * (_FINE_WEIGHT if fine else 1)))
        return (0, 0, 0, 1) if fine or rgb[0] == 0 else _RICH_BLACK

    def jpeg(self, image: Image.Image) -> bytes:
        """As CMYK, inverted as Adobe's JPEGs are, and within the limit even after compression."""
        separated = self._transform.apply(image.convert("RGB"))
        limit: float = self.limit - _JPEG_ALLOWANCE
        while True:
            buffer = io.BytesIO()
            self._held(separated, limit).save(buffer, "JPEG", quality=94, subsampling=0, icc_profile=None)
            excess = total_ink(Image.open(buffer)) - self.limit
            if excess <= 0:
                return buffer.getvalue()
            limit -= excess + 1

    @staticmethod
    def _held(image: Image.Image, limit: float) -> Image.Image:
        """Where there is too much ink the three colours give way, and the black stays."""
        inks = np.array(image)
        over = inks.sum(axis=2, dtype=np.uint16) > limit * 2.55
        heavy = inks[over].astype(np.float32)
        room = np.maximum(limit * 2.55 - heavy[:, 3:], 0)
        heavy[:, :3] *= room / np.maximum(heavy[:, :3].sum(axis=1, keepdims=True), 1)
        inks[over] = heavy.astype(np.uint8)
        return Image.frombytes("CMYK", image.size, inks.tobytes())
