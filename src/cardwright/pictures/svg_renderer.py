"""Typst as an SVG renderer. Run as a program, it draws one SVG from standard input to standard output."""

import subprocess
import sys
import tempfile
from contextlib import suppress
from functools import cache

import typst

from cardwright.messages import Fix, Problem, tr
from cardwright.pictures.limits import UnusableError

MOST_SECONDS = 20
UNDRAWABLE = Problem(
    "svg-undrawable",
    tr("The picture is an SVG that cannot be drawn."),
    Fix(tr("Export it again, as plain SVG or as PNG.")),
)

_MOST_MEMORY = 1_000_000_000
_PAGE = b"""
#let (width, height) = (sys.inputs.width, sys.inputs.height).map(side => int(side) * 1pt)
#set page(width: width, height: height, margin: 0pt, fill: none)
#image(bytes(sys.inputs.svg), format: "svg", width: width, height: height, fit: "stretch")
"""


def draw(svg: str, width: int, height: int) -> bytes:
    """As a PNG."""
    inputs = {"svg": svg, "width": str(width), "height": str(height)}
    try:
        # An empty root: were a link to slip through, it would find nothing.
        with tempfile.TemporaryDirectory() as empty:
            compiler = typst.Compiler(_PAGE, root=empty, font_paths=_fonts("text" in svg), sys_inputs=inputs)
            pages = compiler.compile(format="png", ppi=72)
    except RuntimeError as error:
        raise UnusableError(UNDRAWABLE) from error
    return pages[0] if isinstance(pages, list) else pages or b""


def draw_in_subprocess(svg: str, width: int, height: int) -> bytes:
    """In a process that can be stopped: a few lines of SVG filters can take hours and gigabytes."""
    command = [sys.executable, "-P", "-m", __name__, str(width), str(height)]
    try:
        done = subprocess.run(
            command, input=svg.encode(), capture_output=True, timeout=MOST_SECONDS, check=True
        )
    except subprocess.TimeoutExpired as error:
        raise UnusableError(
            Problem(
                "svg-too-slow",
                tr("The picture is an SVG that takes too long to draw."),
                Fix(tr("Export it as PNG.")),
            )
        ) from error
    except subprocess.CalledProcessError as error:
        raise UnusableError(UNDRAWABLE) from error
    return done.stdout


@cache
def _fonts(wanted: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=wanted, include_embedded_fonts=wanted)


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    sys.stdout.buffer.write(draw(sys.stdin.buffer.read().decode(), int(sys.argv[1]), int(sys.argv[2])))
