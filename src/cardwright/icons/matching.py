"""Choosing an icon or a colour by a name. A wrong one is worse than none, so a doubtful name gets none."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from cardwright.icons.bundle import icon_names
from cardwright.icons.vocabulary import LANGUAGES, Topic, look_up, singulars, word_list, words_of

_ARTICLE = re.compile("the|an?|der|die|das|el|l[aeo]s?|l|il|os?|as")
_PREPOSITION = re.compile("of|in|per|at|on|with|from|von|de[rsl]?|pro|d[uiao]?|p[oa]r")
_NOUN_FIRST = ("es", "fr", "it", "pt")
_AFTERTHOUGHT = re.compile(r"\s[-–—(\[]|[:,]")
_SERIAL = re.compile(r"\d+|i{1,3}|iv|v")
_MOST_WORDS = 5


class _Match(NamedTuple):
    icon: str
    sure: bool
    """The whole name says it, in the deck's language."""


def icons_for_cards(names: Iterable[str], language: str) -> dict[str, str]:
    """By name. Part of a name counts only if half the deck matches: a deck of people has a Fox or two."""
    distinct = set(names)
    found = {name: match for name in distinct if (match := _card_match(name, language))}
    is_about_things = 2 * len(found) >= len(distinct) and not _are_people(distinct)
    return {name: match.icon for name, match in found.items() if match.sure or is_about_things}


def _are_people(names: set[str]) -> bool:
    """In a small club, half the surnames may be things by chance."""
    firsts = [words[0] for name in names if len(words := name.lower().split()) > 1]
    return 5 * sum(word in word_list("first-names") for word in firsts) > len(names)


def icons_for_stats(labels: Iterable[str], language: str) -> dict[str, str]:
    """By label."""
    found = {}
    for label in labels:
        words = _bare_words(label)
        phrases = (" ".join(words), _main_noun(words, language))
        for phrase, sure in zip(phrases, (True, False), strict=True):
            if label not in found and (icon := _in_any_language("stats", "icon", phrase, language)):
                found[label] = _Match(icon, sure)
    return _distinct(found)


def icon_for_cost(word: str, language: str) -> str:
    """For what is paid, such as mana or wood. A plain "Cost" does not say, and gets none."""
    phrase = " ".join(_bare_words(word))
    found = (look_up(topic, phrase, language) for topic in ("stats", "things", "groups"))
    return next((entry["icon"] for entry in found if entry and entry["icon"] != "price-tag"), "")


def icons_for_suits(names: Iterable[str], language: str) -> dict[str, str]:
    """By name. A suit called after a colour gets none."""
    found = {}
    for name in names:
        phrase = " ".join(_bare_words(name))
        if _in_any_language("groups", "colour", phrase, language):
            icon = _in_any_language("groups", "icon", phrase, language)
        else:
            icon = match.icon if (match := _card_match(name, language)) else ""
        if icon:
            found[name] = _Match(icon, sure=False)
    return _distinct(found)


def colours_for_groups(names: Iterable[str], language: str) -> dict[str, str]:
    """By name, for sets and suits such as "Fire", "Rot" and "Blue team"."""
    found = {}
    for name in names:
        words = _bare_words(name)
        colours = {
            _in_any_language("groups", "colour", word, language, others=len(words) == 1) for word in words
        }
        if len(words) <= 3 and len(colours - {""}) == 1:
            found[name] = max(colours)
    return _unshared(found)


def _distinct(found: dict[str, _Match]) -> dict[str, str]:
    sure = {name: match.icon for name, match in found.items() if match.sure}
    return _unshared({name: match.icon for name, match in found.items()}) | sure


def _unshared(found: dict[str, str]) -> dict[str, str]:
    """What two names would share could not tell them apart."""
    counts = Counter(found.values())
    return {name: value for name, value in found.items() if counts[value] == 1}


def _in_any_language(topic: Topic, column: str, phrase: str, language: str, *, others: bool = True) -> str:
    """A small table's language may have been guessed wrongly, so the others are tried after it."""
    languages = (language, *LANGUAGES) if others else (language,)
    return next((entry[column] for each in languages if (entry := look_up(topic, phrase, each))), "")


@lru_cache(maxsize=4096)
def _card_match(name: str, language: str) -> _Match | None:
    words = _bare_words(name)
    if not words or len(words) > _MOST_WORDS:
        return None
    phrase, is_first_name = " ".join(words), words[0] in word_list("first-names")
    if _is_misleading(phrase, language):
        return None
    if icon := _thing(phrase, language):
        return _Match(icon, sure=not is_first_name or len(words) > 1)
    if is_first_name:
        return None
    icon = (
        _thing(phrase, "en")
        or _in_any_language("things", "icon", phrase, language)
        or _thing(_main_noun(words, language), language)
    )
    return _Match(icon, sure=False) if icon else None


def _thing(phrase: str, language: str) -> str:
    if entry := look_up("things", phrase, language):
        return entry["icon"]
    if language != "en" or _is_misleading(phrase, language):
        return ""
    forms = [form.replace(" ", "-") for form in singulars(phrase, "en")]
    names = (form + ending for ending in ("", "-head", "-face") for form in forms)
    return next((name for name in names if name in icon_names()), "")


def _is_misleading(phrase: str, language: str) -> bool:
    """A guinea pig is no pig, and the icon called "crane" is no bird."""
    return not word_list("misleading").isdisjoint(singulars(phrase, language))


def _bare_words(name: str) -> list[str]:
    """ "The Magnet 2 (rare)" is a magnet."""
    words = words_of(_AFTERTHOUGHT.split(name[:200])[0])
    if len(words) > 1 and _ARTICLE.fullmatch(words[0]):
        del words[0]
    while words and _SERIAL.fullmatch(words[-1]):
        words.pop()
    return words


def _main_noun(words: list[str], language: str) -> str:
    """A "Rusty Sword of Fire" is a sword, and so is an "Espada oxidada"."""
    before = [*words[:1], *takewhile(lambda word: not _PREPOSITION.fullmatch(word), words[1:])]
    return before[0 if language in _NOUN_FIRST else -1] if before else ""
