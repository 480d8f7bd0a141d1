"""A field's text as data: lines of spans, which may be bold, italic or an icon. All else is literal."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from cardwright.deck.field import MOST_FIELD_LENGTH

_BREAK = re.compile(r"\n|\\n|%n|<(?:br|BR) ?/?>")
_MARKER = re.compile(r"(?:[-–•*]|\d{1,2}[.)]|\d{1,2}(?:[-–]\d{1,2}|\+)? [-–]) (?=\S)")
_NAME = r"[^\W_](?:[\w -]{0,38}[^\W_])?"
_TOKEN = re.compile(
    r"\\(?P<escaped>[*:{\[])|(?P<stars>\*+)"
    rf"|(?<!\d):(?P<colons>[^\W_][\w-]{{0,39}}):|\{{(?P<braces>{_NAME})\}}|\[(?P<brackets>{_NAME})\]"
)


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    """For an icon, as it was typed: that is shown if there is no such icon."""
    bold: bool = False
    italic: bool = False
    icon: str = ""


@dataclass(frozen=True, slots=True)
class TextLine:
    spans: tuple[Span, ...]
    marker: str = ""
    """What begins an item of a list, such as "•" or "1."."""


def icon_name(text: str) -> str:
    """ "Gold Coin", "gold_coin" and "gold-coin" name one icon."""
    return re.sub(r"[\s_-]+", "-", text.strip().casefold())


def parse_text(text: str) -> list[TextLine]:
    texts = [line.strip() for line in _BREAK.split(text)]
    filled = [at for at, line in enumerate(texts) if line]
    if not filled:
        return []
    return [_line(line, listed=len(filled) > 1) for line in texts[filled[0] : filled[-1] + 1]]


def plain_text(text: str) -> str:
    """On one line and without the marks for bold and italic."""
    lines = ([line.marker, "".join(span.text for span in line.spans)] for line in parse_text(text))
    return " ".join(part for line in lines for part in line if part)


def emphasised(text: str, stars: str) -> str:
    """Each line between these stars, which reach over no line's end. One with stars of its own stays."""
    lines = map(str.strip, _BREAK.split(text))
    return "\n".join(f"{stars}{line}{stars}" if line and "*" not in line else line for line in lines)


def icons_named(texts: Iterable[str]) -> set[str]:
    lines = (line for text in set(texts) for line in parse_text(text[:MOST_FIELD_LENGTH]))
    return {span.icon for line in lines for span in line.spans if span.icon}


def _line(text: str, *, listed: bool) -> TextLine:
    if listed and (found := _MARKER.match(text)):
        marker = found[0].strip()
        return TextLine(tuple(_spans(text[found.end() :])), "•" if marker in "-–*" else marker)
    return TextLine(tuple(_spans(text)))


def _spans(text: str) -> Iterator[Span]:
    tokens = list(_TOKEN.finditer(text))
    marks = _paired_stars(text, [token for token in tokens if token["stars"]])
    bold = italic = False
    words, at = "", 0
    for token in tokens:
        words += text[at : token.start()]
        at = token.end()
        name = token["colons"] or token["braces"] or token["brackets"]
        if not name and token.start() not in marks:
            words += token["escaped"] or token[0]
            continue
        if words:
            yield Span(words, bold, italic)
        words = ""
        if name:
            yield Span(token[0], bold, italic, icon_name(name))
        else:
            bold, italic = bold != (len(token[0]) > 1), italic != (len(token[0]) != 2)
    if words := words + text[at:]:
        yield Span(words, bold, italic)


def _paired_stars(text: str, runs: list[re.Match[str]]) -> set[int]:
    """Where the runs of stars that open or close something start. Those of "2*3" and "2 * 3" do not."""
    paired: set[int] = set()
    opened: dict[int, int] = {}
    """By the number of stars."""
    for run in (each for each in runs if len(each[0]) <= 3):
        count = len(run[0])
        before, after = text[run.start() - 1 : run.start()], text[run.end() : run.end() + 1]
        if count == 1 and all(side.isascii() and side.isalnum() for side in (before, after)):
            continue
        closed = [count] if count in opened else [1, 2] if count == 3 else []
        if before.strip() and closed and all(each in opened for each in closed):
            paired.update([run.start(), *(opened.pop(each) for each in closed)])
        elif after.strip("/ ") and not (count == 1 and before.isdecimal()):
            opened[count] = run.start()
    return paired
