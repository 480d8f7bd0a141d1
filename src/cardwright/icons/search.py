"""Finding icons by what a person types."""

from functools import cache

from cardwright.icons.bundle import BundledIcon, icon_names, read_icon
from cardwright.icons.vocabulary import LANGUAGES, Topic, entries, look_up, singulars, words_of

_TOPICS: tuple[Topic, ...] = ("groups", "things", "stats")


def bundled_icon(name: str) -> BundledIcon | None:
    """By its own name, or by the English word for what it shows: "coin" finds "crown-coin"."""
    if name in icon_names():
        return read_icon(name)
    entry = entries("things", "en").get(name.replace("-", " "))
    return read_icon(entry["icon"]) if entry else None


def search_icons(text: str) -> list[str]:
    """Their names, the best first. With no text, the everyday ones."""
    words = words_of(text)[:6]
    if not words:
        everyday = (entry["icon"] for topic in _TOPICS for entry in entries(topic, "en").values())
        return list(dict.fromkeys(filter(None, everyday)))
    phrase = " ".join(words)
    known = [look_up(topic, phrase, language) for language in LANGUAGES for topic in _TOPICS]
    meant = [entry for entry in known if entry and entry["icon"]]
    # A word of another language also finds all that its English word does.
    english = [words_of(entry["en"].split("/")[0] or entry["icon"]) for entry in meant]
    exact = icon_names() & {"-".join(words)}
    named = [name for wanted in (words, *english) for name in _named(wanted)]
    return list(dict.fromkeys([*exact, *(entry["icon"] for entry in meant), *named]))


def _named(words: list[str]) -> list[str]:
    """Those with all these words in their names. Whole words come first, then beginnings, then parts."""
    ranked = []
    forms = [singulars(word, "en") for word in words]
    for name, parts in _name_parts().items():
        if all(any(form in name for form in each) for each in forms):
            whole = sum(not parts.isdisjoint(each) for each in forms)
            begun = sum(f"-{word}" in f"-{name}" for word in words)
            ranked.append((-whole, -begun, len(parts), name))
    return [name for *_, name in sorted(ranked)]


@cache
def _name_parts() -> dict[str, frozenset[str]]:
    return {name: frozenset(name.split("-")) for name in icon_names()}
