"""Looks words up in vocabulary.toml, and tells a table's language by them."""

import tomllib
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from cardwright.deck import Wins
from cardwright.reading.text import header_words, unaccented

_LISTS: dict[str, dict[str, list[str]]] = {
    language: {topic: text.split(", ") for topic, text in topics.items()}
    for language, topics in tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).items()
}
_LANGUAGES = {language: topics for language, topics in _LISTS.items() if language != "any"}
ROLE_TOPICS = ("name", "thing", "id", "serial", "picture", "description", "tags", "code", "set", "top")


def lists(topic: str) -> list[list[str]]:
    """A topic's words in their order, for each language."""
    return [topics.get(topic, []) for topics in _LISTS.values()]


@cache
def words(*topics: str) -> frozenset[str]:
    return frozenset(word for topic in topics for found in lists(topic) for word in found)


def means(text: str, *topics: str) -> bool:
    """Whether the whole text is one of the topics' words."""
    return len(text) < 60 and header_words(text) in words(*topics)


def mentions(text: str, *topics: str) -> bool:
    """Whether one of the topics' words or phrases is in the text."""
    parts = header_words(text[:200]).split()
    phrases = (" ".join(parts[start : start + size]) for size in (1, 2, 3) for start in range(len(parts)))
    return not words(*topics).isdisjoint(phrases)


def flag(cell: str) -> bool | None:
    """A yes or a no. None for anything else."""
    text = unaccented(cell[:20]).rstrip("\ufe0f")
    if text in words("yes") or text in {"✓", "✔", "✅", "☑", "★", "⭐", "*"}:
        return True
    return False if text in words("no") or text in {"", "-", "✗", "❌", "☐"} else None


def direction(text: str) -> Wins | None:
    """Which way "higher", "lowest wins" or "less is better" points."""
    if len(header_words(text[:200]).split()) > 5:
        return None
    high = text in {"↑", "▲", ">"} or mentions(text, "high")
    low = text in {"↓", "▼", "<"} or mentions(text, "low")
    return None if high == low else "high" if high else "low"


def guess_language(headers: Iterable[str], prose: Iterable[str]) -> str | None:
    """By the headers and the small words of the text. None if they give no sign."""
    in_headers = {word for header in headers for word in header_words(header[:200]).split()}
    in_prose = {word for text in prose for word in text[:300].split() if word.islower()}
    known = {
        language: {
            word for found in topics.values() for word in in_headers.intersection(found) if len(word) > 2
        }
        for language, topics in _LANGUAGES.items()
    }
    # "Name" and "Total" are English, German and French, and so tell nothing.
    shared = known["en"] & set().union(*(found for language, found in known.items() if language != "en"))
    votes: Counter[str] = Counter()
    for language, topics in _LANGUAGES.items():
        small = set(map(unaccented, in_prose)).intersection(topics["common"])
        votes[language] = 2 * len(known[language] - shared) + len(small)
    language, most = votes.most_common(1)[0]
    return language if most >= 2 else None
