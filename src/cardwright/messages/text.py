"""Sentences that wait for their reader: an English source text with its arguments."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from cardwright.messages.languages import SOURCE_LANGUAGE, format_list, format_number, translated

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


class Text:
    """Made by `tr` and the functions below it, and never changed. `str()` gives English for a terminal.

    A table words every move for every seat, so these are plain classes, which are the quickest to make.
    It also makes msgspec ask a hook how to write one.
    """

    __slots__ = ()

    def words(self, reader: Reader = TERMINAL) -> str:
        raise NotImplementedError

    @property
    def arguments(self) -> dict[str, Any]:
        """What it was filled in with, by name."""
        return {}

    def _data(self) -> Any:
        """It is stored with decks and jobs: keep each form's names."""
        raise NotImplementedError

    @staticmethod
    def store(value: object) -> object:
        """The `enc_hook` that keeps a Text as data, to be worded when it is read."""
        if not isinstance(value, Text):
            raise NotImplementedError(f"{type(value)} cannot be written as JSON")
        return value._data()

    @staticmethod
    def restore(_kind: type, data: Any) -> "Text":
        """The `dec_hook` for that. Release 0.1 stored finished English, which stays as it is."""
        restored = _restored(data)
        if not isinstance(restored, Text | str):
            raise TypeError("Expected a text")
        return verbatim(restored) if isinstance(restored, str) else restored

    def __str__(self) -> str:
        return self.words(TERMINAL)

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and self._data() == other._data()

    def __hash__(self) -> int:
        return hash(str(self))


Argument = Text | str | int | float


class _Verbatim(Text):
    __slots__ = ("_text",)

    def __init__(self, text: str) -> None:
        self._text = text

    def words(self, reader: Reader = TERMINAL) -> str:
        return self._text

    def _data(self) -> Any:
        return self._text

    def __bool__(self) -> bool:
        return bool(self._text)


class _Sentence(Text):
    __slots__ = ("_arguments", "_context", "_plural", "_source")

    def __init__(
        self, source: str, arguments: dict[str, Any], plural: str | None = None, context: str | None = None
    ) -> None:
        self._source, self._arguments, self._plural, self._context = source, arguments, plural, context

    def words(self, reader: Reader = TERMINAL) -> str:
        filled = arguments = self._arguments
        count = 1 if self._plural is None else arguments["count"]
        sentence, has_patterns = translated(reader.language, self._source, self._plural, count, self._context)
        for name, each in arguments.items():
            kind = type(each)
            if kind is str or (kind is int and not has_patterns):
                continue
            if filled is arguments:
                filled = arguments.copy()
            if isinstance(each, Text):
                filled[name] = each.words(reader)
            elif isinstance(each, int | float):
                filled[name] = _Number(each, reader.language)
        return sentence.format_map(filled)

    @property
    def arguments(self) -> dict[str, Any]:
        return {name: _as_argument(each) for name, each in self._arguments.items()}

    def _data(self) -> Any:
        arguments = {name: _data_of(each) for name, each in self._arguments.items()}
        optional = {"arguments": arguments, "plural": self._plural, "context": self._context}
        return {"type": "sentence", "source": self._source} | {
            key: each for key, each in optional.items() if each
        }


class _List(Text):
    __slots__ = ("_style", "items")

    def __init__(self, items: list[Text | str], style: ListStyle) -> None:
        self.items, self._style = items, style

    def words(self, reader: Reader = TERMINAL) -> str:
        items = [item if isinstance(item, str) else item.words(reader) for item in self.items]
        return format_list(items, self._style, reader.language)

    def _data(self) -> Any:
        return {"type": "list", "items": list(map(_data_of, self.items)), "style": self._style}


class _Sequence(Text):
    __slots__ = ("_parts", "_separator")

    def __init__(self, parts: list[Text | str], separator: str) -> None:
        self._parts, self._separator = parts, separator

    def words(self, reader: Reader = TERMINAL) -> str:
        parts = [part if isinstance(part, str) else part.words(reader) for part in self._parts]
        separator = _COLON.words(reader) if self._separator == ": " else self._separator
        return separator.join(filter(None, parts))

    @property
    def arguments(self) -> dict[str, Any]:
        texts = (part for part in self._parts if isinstance(part, Text))
        return {name: each for text in texts for name, each in text.arguments.items()}

    def _data(self) -> Any:
        return {"type": "sequence", "parts": list(map(_data_of, self._parts)), "separator": self._separator}


class _ByMedium(Text):
    __slots__ = ("_page", "_terminal")

    def __init__(self, terminal: Text, page: Text) -> None:
        self._terminal, self._page = terminal, page

    def words(self, reader: Reader = TERMINAL) -> str:
        return (self._terminal if reader.medium == "terminal" else self._page).words(reader)

    @property
    def arguments(self) -> dict[str, Any]:
        return self._page.arguments

    def _data(self) -> Any:
        return {"type": "by-medium", "terminal": self._terminal._data(), "page": self._page._data()}


class _Capitalised(Text):
    __slots__ = ("_text",)

    def __init__(self, text: Text) -> None:
        self._text = text

    def words(self, reader: Reader = TERMINAL) -> str:
        words = self._text.words(reader)
        return words[:1].title() + words[1:]

    def _data(self) -> Any:
        return {"type": "capitalised", "text": self._text._data()}


_NOTHING = _Verbatim("")


def tr(source: str, /, **arguments: Argument) -> Text:
    """`source` is a literal, so that it can be extracted, with `{name}` for each argument."""
    return _Sentence(source, arguments)


def trn(singular: str, plural: str, count: int, /, **arguments: Argument) -> Text:
    """As `tr`, in the form that the reader's language has for `count`, which is also `{count}`."""
    arguments["count"] = count
    return _Sentence(singular, arguments, plural)


def trc(context: str, source: str, /, **arguments: Argument) -> Text:
    """As `tr`, for a word with several meanings: `trc("a drawn game", "Draw")`."""
    return _Sentence(source, arguments, None, context)


def from_data_file(source: str, context: str | None = None) -> Text:
    """As `trc`, for the words of a bundled data file. `scripts/messages.py` must extract them."""
    return _Sentence(source, {}, None, context)


# Translators: Only the colon and its spaces can change. Keep the order.
_COLON = tr("{label}: {text}", label="", text="")


def verbatim(text: str) -> Text:
    """A user's own words, or a name, which no language changes."""
    return _Verbatim(text)


def shortened(text: str, most: int = 40) -> str:
    """A user's words, cut to fit in a sentence."""
    return text if len(text) <= most else f"{text[: most - 1]}…"


def listing(items: Iterable[Text | str], style: ListStyle = "and", *, most: int | None = None) -> Text:
    """ "A, B and C"; or, with at most three, "A, B and 5 more"."""
    kept: list[Text | str] = list(filter(None, items))
    if most is not None and len(kept) > most:
        kept[most - 1 :] = [trn("{count} more", "{count} more", len(kept) - most + 1)]
    return _List(kept, style) if kept else _NOTHING


def joined(texts: Iterable[Text | str | None], separator: str = " ") -> Text:
    """Whole sentences, one after another. Never use it to build one.

    With ": " the first is a label, such as a place, and the colon is spaced as the reader's language does.
    """
    parts: list[Text | str] = list(filter(None, texts))
    if len(parts) > 1:
        return _Sequence(parts, separator)
    return _NOTHING if not parts else _Verbatim(parts[0]) if isinstance(parts[0], str) else parts[0]


def capitalised(sentence: Text) -> Text:
    """For a sentence that may start with an argument. The capital is added once it is translated."""
    return _Capitalised(sentence)


def by_medium(*, terminal: Text | None = None, page: Text | None = None) -> Text:
    """One text for a terminal and another for a page. Either may be left unsaid."""
    return _ByMedium(terminal or _NOTHING, page or _NOTHING)


@dataclass(slots=True)
class _Number:
    value: float
    language: str

    def __format__(self, pattern: str) -> str:
        return format_number(self.value, pattern, self.language)


def _as_argument(value: Argument) -> object:
    return list(map(_as_argument, value.items)) if isinstance(value, _List) else value


def _data_of(value: Argument) -> Any:
    return value._data() if isinstance(value, Text) else value


def _restored(data: Any) -> Any:
    match data:
        case {"type": "sentence", "source": source}:
            arguments = {name: _restored(each) for name, each in data.get("arguments", {}).items()}
            return _Sentence(source, arguments, data.get("plural"), data.get("context"))
        case {"type": "list", "items": items, "style": style}:
            return _List(list(map(_restored, items)), style)
        case {"type": "sequence", "parts": parts, "separator": separator}:
            return _Sequence(list(map(_restored, parts)), separator)
        case {"type": "capitalised", "text": text}:
            return _Capitalised(Text.restore(Text, text))
        case {"type": "by-medium", "terminal": terminal, "page": page}:
            return _ByMedium(Text.restore(Text, terminal), Text.restore(Text, page))
    return data
