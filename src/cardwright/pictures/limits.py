"""What a picture may be, and the errors for one that is not."""

from dataclasses import replace

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, joined, tr

MOST_PIXELS = 100_000_000
MOST_BYTES = 60_000_000
MOST_SVG_BYTES = 10_000_000
STORED_SIDE = 1600
"""In pixels, the longest side of an upload or a frame as it is kept."""

_SMALLER_COPY = Fix(tr("Save a smaller copy."))


class PictureError(CardwrightError):
    """A picture that cannot be used. Its message starts with the picture's name."""


class UnusableError(Exception):
    """A problem found where the picture's name is not known."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem

    def about(self, source: str) -> PictureError:
        # Not as its place, which will be the row of the card that has the picture.
        message = joined([source and f'"{source}"', self.problem.message], ": ")
        return PictureError(replace(self.problem, message=message, file=None))


def too_many_pixels() -> UnusableError:
    message = tr("The picture has more than {most} megapixels.", most=MOST_PIXELS // 10**6)
    return UnusableError(Problem("picture-too-many-pixels", message, _SMALLER_COPY))


def too_many_bytes(most: int = MOST_BYTES) -> UnusableError:
    message = tr("The picture is larger than {most} MB.", most=most // 10**6)
    return UnusableError(Problem("picture-too-large", message, _SMALLER_COPY))
