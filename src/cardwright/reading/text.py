"""Users' words in the forms in which they are compared."""

import re
import unicodedata
from collections.abc import Container

_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z]|ID$|URL$)")
SENTENCE_ENDS = tuple(".?!…。？！؟")
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u4e00-\u9fff]")
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\u2060\ufeff\ud800-\udfff\ufffe\uffff]"
)


def tidy(text: str) -> str:
    """A cell on one line, without stray spaces or invisible characters."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(text.split())


def tidy_lines(text: str) -> str:
    """As `tidy`, but it keeps line breaks, and one empty line between paragraphs."""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(tidy, text.splitlines()))).strip()


class MultilineCell(str):
    """A cell on one line, as all guesses want it, that remembers how it was typed."""

    typed: str


def tidy_cell(text: str) -> str:
    if text.isascii() and text.isprintable():
        return " ".join(text.split()) if " " in text else text
    if "\n" not in text and "\r" not in text:
        return tidy(text)
    cell = MultilineCell(tidy(text))
    cell.typed = tidy_lines(text)
    return cell


def is_sentence(text: str) -> bool:
    """By its length, or by a stop at its end. Chinese, Japanese and Thai have no spaces."""
    words, ended = text.count(" ") + 1, text.endswith(SENTENCE_ENDS)
    return words >= (2 if ended else 4) or (
        len(text) >= (5 if ended else 12) and bool(_UNSPACED.search(text))
    )


def unaccented(text: str) -> str:
    """In lower case too."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text))).casefold()


def fold(text: str) -> str:
    """Its bare words: "ISO-Größe" is "iso grosse"."""
    return " ".join(_WORD.findall(unaccented(text)))


def header_words(header: str) -> str:
    """As `fold`, with the words of "imagePath" separated."""
    return fold(_HUMP.sub(" ", header))


def unused(name: str, taken: Container[str], joint: str) -> str:
    """The name, or the first of name-2, name-3 and so on that is free."""
    free, number = name, 1
    while free in taken:
        number += 1
        free = f"{name}{joint}{number}"
    return free


def words_in_file_name(stem: str) -> str:
    """Hyphens separate words only in a name that has no spaces."""
    return " ".join(re.split(r"[_\s]+" if " " in stem else r"[-_]+", stem)).strip()


def capitalised(text: str) -> str:
    """A header or a file's name as a label. Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]
