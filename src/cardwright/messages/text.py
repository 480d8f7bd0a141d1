"""Sentences that wait for their reader: an English source text with its arguments."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

import msgspec
from msgspec import Struct

from cardwright.messages.languages import SOURCE_LANGUAGE, format_list, format_number, translations

Medium = Literal["terminal", "page"]
ListStyle = Literal["and", "or", "commas"]


@dataclass(frozen=True, slots=True)
class Reader:
    language: str = SOURCE_LANGUAGE
    medium: Medium = "page"
    """Only a terminal is told of flags, commands and the keys of deck.toml."""

    def encode(self, value: object) -> str:
        """The `enc_hook` with which msgspec puts every Text in an answer into words."""
        if not isinstance(value, Text):
            raise NotImplementedError(f"{type(value)} cannot be written as JSON")
        return value.words(self)


PAGE, TERMINAL = Reader(), Reader(medium="terminal")


# These four are stored with decks and jobs: keep their tags and their fields.
class _Sentence(Struct, frozen=True, tag="sentence", omit_defaults=True):
    source: str
    arguments: "dict[str, _Part | int | float]" = {}
    plural: str | None = None
    context: str | None = None


class _List(Struct, frozen=True, tag="list"):
    items: "tuple[_Part, ...]"
    style: ListStyle


class _Sequence(Struct, frozen=True, tag="sequence"):
    parts: "tuple[_Part, ...]"
    separator: str


class _ByMedium(Struct, frozen=True, tag="by-medium"):
    terminal: "_Part"
    page: "_Part"


_Part = str | _Sentence | _List | _Sequence | _ByMedium
"""A plain string is never translated."""


class Text:
    """Made by `tr` and the functions below it. `str()` gives English for a terminal."""

    # Not a dataclass or a Struct, so that msgspec asks a hook how to write it.
    __slots__ = ("_part",)

    def __init__(self, part: _Part) -> None:
        self._part = part

    def words(self, reader: Reader = TERMINAL) -> str:
        return _words(self._part, reader)

    @property
    def arguments(self) -> dict[str, Any]:
        """What it was filled in with, by name. A list's items are given one by one."""
        return _arguments(self._part)

    @staticmethod
    def store(value: object) -> object:
        """The `enc_hook` that keeps a Text as data, to be worded when it is read."""
        if not isinstance(value, Text):
            raise NotImplementedError(f"{type(value)} cannot be written as JSON")
        return value._part

    @staticmethod
    def restore(_kind: type, data: object) -> "Text":
        """The `dec_hook` for that. Release 0.1 stored finished English, which stays as it is."""
        return Text(msgspec.convert(data, _Part))

    def __str__(self) -> str:
        return _words(self._part, TERMINAL)

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"

    def __bool__(self) -> bool:
        return self._part != ""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and self._part == other._part

    def __hash__(self) -> int:
        return hash(getattr(self._part, "source", ""))


Argument = Text | str | int | float


def tr(source: str, /, **arguments: Argument) -> Text:
    """`source` is a literal, so that it can be extracted, with `{name}` for each argument."""
    return Text(_Sentence(source, _parts_by_name(arguments)))


def trn(singular: str, plural: str, count: int, /, **arguments: Argument) -> Text:
    """As `tr`, in the form that the reader's language has for `count`, which is also `{count}`."""
    return Text(_Sentence(singular, _parts_by_name(arguments) | {"count": count}, plural))


def trc(context: str, source: str, /, **arguments: Argument) -> Text:
    """As `tr`, for a word with several meanings: `trc("a drawn game", "Draw")`."""
    return Text(_Sentence(source, _parts_by_name(arguments), context=context))


def verbatim(text: str) -> Text:
    """A user's own words, or a name, which no language changes."""
    return Text(text)


def shortened(text: str, most: int = 40) -> str:
    """A user's words, cut to fit in a sentence."""
    return text if len(text) <= most else f"{text[: most - 1]}…"


def listing(items: Iterable[Text | str], style: ListStyle = "and", *, most: int | None = None) -> Text:
    """ "A, B and C"; or, with at most three, "A, B and 5 more"."""
    parts = [part for part in map(_part_of, items) if part != ""]
    if most is not None and len(parts) > most:
        parts[most - 1 :] = [trn("{count} more", "{count} more", len(parts) - most + 1)._part]
    return Text(_List(tuple(parts), style) if parts else "")


def joined(texts: Iterable[Text | str | None], separator: str = " ") -> Text:
    """Whole sentences, one after another. Never use it to build one."""
    parts = tuple(_part_of(text) for text in texts if text)
    return Text(_Sequence(parts, separator) if len(parts) > 1 else parts[0] if parts else "")


def by_medium(*, terminal: Text | None = None, page: Text | None = None) -> Text:
    """One text for a terminal and another for a page. Either may be left unsaid."""
    return Text(_ByMedium(terminal._part if terminal else "", page._part if page else ""))


def _part_of(text: Text | str) -> _Part:
    return text._part if isinstance(text, Text) else text


def _parts_by_name(arguments: Mapping[str, Argument]) -> dict[str, _Part | int | float]:
    return {name: each._part if isinstance(each, Text) else each for name, each in arguments.items()}


@dataclass(slots=True)
class _Number:
    value: float
    language: str

    def __format__(self, pattern: str) -> str:
        return format_number(self.value, pattern, self.language)


def _words(part: _Part, reader: Reader) -> str:
    match part:
        case str():
            return part
        case _Sentence():
            filled = {
                name: _Number(each, reader.language)
                if isinstance(each, int | float)
                else _words(each, reader)
                for name, each in part.arguments.items()
            }
            return _translated(part, reader.language).format_map(filled)
        case _List():
            return format_list([_words(item, reader) for item in part.items], part.style, reader.language)
        case _Sequence():
            return part.separator.join(filter(None, (_words(each, reader) for each in part.parts)))
        case _ByMedium():
            return _words(part.terminal if reader.medium == "terminal" else part.page, reader)


def _translated(sentence: _Sentence, language: str) -> str:
    catalog = translations(language)
    if sentence.plural is not None and isinstance(count := sentence.arguments["count"], int):
        return catalog.ngettext(sentence.source, sentence.plural, count)
    if sentence.context is not None:
        return catalog.pgettext(sentence.context, sentence.source)
    return catalog.gettext(sentence.source)


def _arguments(part: _Part) -> dict[str, Any]:
    match part:
        case _Sentence():
            return {name: _argument(each) for name, each in part.arguments.items()}
        case _Sequence():
            return {name: each for inner in part.parts for name, each in _arguments(inner).items()}
        case _ByMedium():
            return _arguments(part.page)
    return {}


def _argument(value: _Part | int | float) -> object:
    if isinstance(value, _List):
        return [_argument(item) for item in value.items]
    return value if isinstance(value, str | int | float) else Text(value)
