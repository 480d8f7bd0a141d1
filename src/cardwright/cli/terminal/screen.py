"""The terminal as play uses it: lines out, a line in, and a screen that keeps no scrollback."""

import io
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rich.console import Group, RenderableType
from rich.segment import Segment, Segments
from rich.text import Text

from cardwright.cli.output import console, plain

_WIDEST = 110
_PROMPT_LINES = 2
_YES, _NO = ("y", "yes"), ("n", "no", "q", "quit", "")


class Screen:
    def __init__(self) -> None:
        self._console = console()
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")

    @property
    def width(self) -> int:
        return min(self._console.width, _WIDEST)

    @property
    def can_hide(self) -> bool:
        shown = self._console
        return shown.is_terminal and not (shown.is_dumb_terminal or shown.legacy_windows)

    def show(self, *parts: RenderableType) -> None:
        self._write(self._lines(parts))

    def say(self, line: str) -> None:
        """Left for the terminal to wrap, so that a path in it can be copied whole."""
        self._console.print(plain(line), soft_wrap=True)

    def warn(self, text: str) -> None:
        self.show(Text(text, "yellow"))

    def redraw(self, news: Sequence[RenderableType], *parts: RenderableType) -> None:
        """Wipe the screen and draw the parts, under as much of the latest news as fits."""
        lines, room = self._lines(parts), max(1, self._console.height - _PROMPT_LINES)
        for item in reversed(news):
            above = self._lines([item])
            if self.can_hide and len(above) + len(lines) > room:
                break
            lines = above + lines
        self.wipe()
        # What scrolled off the top of a private screen would be gone for good.
        while self.can_hide and len(lines) > room:
            self._write(lines[:room])
            del lines[:room]
            self.ask("Press Enter for more")
        self._write(lines)

    def wipe(self) -> None:
        self._console.clear()

    @contextmanager
    def private(self) -> Iterator[None]:
        """What is drawn meanwhile never reaches the terminal's scrollback."""
        self._console.set_alt_screen(True)
        self.wipe()
        try:
            yield
        finally:
            self.wipe()
            self._console.set_alt_screen(False)

    def ask(self, question: str) -> str:
        """Raises EOFError when the input ends."""
        self._console.print(Text.assemble((plain(question), "bold"), (" › ", "cyan")), end="", soft_wrap=True)
        try:
            line = sys.stdin.readline() if sys.stdin else ""
            if not line:
                raise EOFError
        except (EOFError, KeyboardInterrupt):
            self.say("")
            raise
        if not sys.stdin.isatty():
            self.say(line.strip())
        return plain(line).strip()

    def confirm(self, question: str) -> bool:
        while (typed := self.ask(f"{question} (y/N)").lower()) not in (*_YES, *_NO):
            self.warn("Type y for yes, or n for no.")
        return typed in _YES

    def pause(self, seconds: float) -> None:
        if self._console.is_terminal and seconds > 0:
            time.sleep(seconds)

    def _lines(self, parts: Sequence[RenderableType]) -> list[list[Segment]]:
        options = self._console.options.update(width=self.width)
        return self._console.render_lines(Group(*parts), options, pad=False)

    def _write(self, lines: list[list[Segment]]) -> None:
        # All that is drawn passes here, so no name in a deck or a record can steer the terminal.
        cleaned = [
            Segment(plain(text), style) for line in lines for text, style, _ in (*line, Segment.line())
        ]
        self._console.print(Segments(cleaned), end="")
