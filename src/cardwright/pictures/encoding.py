"""Write pixels, and nothing but pixels, as a file."""

import io
import struct
import zlib

from PIL import Image, ImageChops

from cardwright.pictures.frame import CleanPicture

_UP_FILTER = 2


def as_jpeg(image: Image.Image, quality: int, *, full_colour: bool = False) -> CleanPicture:
    """`full_colour` keeps colour at every pixel, for the hard edges of a drawing."""
    opaque = image if image.mode in ("RGB", "YCbCr") else image.convert("RGB")
    data = _saved(opaque, "JPEG", quality=quality, subsampling="4:4:4" if full_colour else "4:2:0")
    return CleanPicture(data, ".jpg")


def as_png(image: Image.Image) -> CleanPicture:
    return CleanPicture(_saved(image, "PNG", compress_level=3), ".png")


def _saved(image: Image.Image, kind: str, **settings: int | str) -> bytes:
    # Pillow would carry comments and profiles over from here.
    image.info = {}
    file = io.BytesIO()
    image.save(file, kind, **settings)
    return file.getvalue()


def as_webp(image: Image.Image, *, quick: bool = False) -> bytes:
    """An RGB picture, for a screen. `quick` takes two thirds of the time, for a third more bytes."""
    return _saved(image, "WEBP", quality=88, method=0 if quick else 2)


def as_print_png(image: Image.Image, dpi: int) -> bytes:
    """An RGB picture, with one row filter throughout. Pillow tries each on every row, at thrice the cost."""
    width, height = image.size
    rows = Image.frombytes("L", (3 * width, height), image.tobytes())
    filtered = Image.new("L", (1 + rows.width, height), _UP_FILTER)
    filtered.paste(ImageChops.subtract_modulo(rows, rows.crop((0, -1, rows.width, height - 1))), (1, 0))
    packer = zlib.compressobj(1, strategy=zlib.Z_RLE)
    per_metre = round(dpi / 0.0254)
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
        b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1),
        b"IDAT" + packer.compress(filtered.tobytes()) + packer.flush(),
        b"IEND",
    )
    framed = (
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
    return b"".join([b"\x89PNG\r\n\x1a\n", *framed])
