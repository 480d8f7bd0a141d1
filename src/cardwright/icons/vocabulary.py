"""The everyday words for things, stats and groups of cards. Each table in words/ has a column a language."""

import csv
import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Literal

LANGUAGES = ("en", "de", "es", "fr", "it", "pt")
Topic = Literal["things", "stats", "groups"]
Entry = dict[str, str]

_FOLDER = Path(__file__).with_name("words")
_PLURALS = {
    "en": (("ies", "y"), ("ves", "f"), ("ves", "fe"), ("s", ""), ("es", "")),
    "de": (("n", ""), ("e", ""), ("en", "")),
    "es": (("s", ""), ("es", "")),
    "fr": (("s", ""), ("x", "")),
    "it": (("i", "o"), ("i", "e")),
    "pt": (("s", ""), ("es", "")),
}


def words_of(text: str) -> list[str]:
    """In lower case and without accents, as the tables have them."""
    letters = unicodedata.normalize("NFKD", text[:200].casefold().replace("œ", "oe"))
    return re.findall(r"[^\W_]+", "".join(each for each in letters if not unicodedata.combining(each)))


def singulars(phrase: str, language: str) -> list[str]:
    """The phrase, then what it may be the plural of."""
    endings = _PLURALS.get(language, ()) if len(phrase) > 3 else ()
    return [phrase, *(phrase.removesuffix(many) + one for many, one in endings if phrase.endswith(many))]


@cache
def entries(topic: Topic, language: str) -> dict[str, Entry]:
    """The rows of a table by each of their words. Empty for a language that it lacks."""
    if language not in LANGUAGES:
        return {}
    text = (_FOLDER / f"{topic}.csv").read_text("utf-8")
    return {
        word: row for row in csv.DictReader(text.splitlines()) for word in row[language].split("/") if word
    }


@cache
def word_list(name: Literal["first-names", "misleading"]) -> frozenset[str]:
    return frozenset(map(str.strip, (_FOLDER / f"{name}.txt").read_text("utf-8").split(",")))


def look_up(topic: Topic, phrase: str, language: str) -> Entry | None:
    known = entries(topic, language)
    return next((known[form] for form in singulars(phrase, language) if form in known), None)
