"""What is done to a photo itself, before it is cropped: turning it, and cutting a drawing out of it."""

import io
from typing import Literal

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr

Cutting = Literal["yes", "no", "auto"]


def turned(photo: bytes) -> bytes:
    """A quarter turn to the right. A phone held flat over a table cannot tell which way is up."""
    from PIL import Image

    from cardwright.pictures.encoding import as_png

    with Image.open(io.BytesIO(photo)) as image:
        return as_png(image.transpose(Image.Transpose.ROTATE_270)).data


def drawing_in(photo: bytes, cutting: Cutting) -> bytes | None:
    """The drawing alone, or None if the photo is to stay as it is."""
    if cutting == "no":
        return None
    from PIL import Image

    from cardwright.pictures.encoding import as_png
    from cardwright.pictures.paper import cut_out

    with Image.open(io.BytesIO(photo)) as image:
        drawing = cut_out(image, if_sure=cutting == "auto")
    if drawing is None and cutting == "yes":
        raise CardwrightError(
            Problem(
                "no-drawing-found",
                tr("No drawing was found here."),
                Fix(tr("Photograph it from above, on plain, pale paper.")),
            )
        )
    return as_png(drawing).data if drawing else None
