"""The letters that stand for a card with no picture or icon."""

import re

_ARTICLE = re.compile(r"^(?:(?:The|An?|Der|Die|Das|L[ae]s?|El|Los|Os?) |ال)(?=\w)")


def initials(name: str) -> str:
    """As a chemical symbol is written: the first two letters, or two words' capitals."""
    # A username runs its words together, as in NoDigRobin.
    spaced = name if " " in name else re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", name)
    words: list[str] = re.findall(r"[^\W_]+", re.split(r"\s[-–—(]|[:,]", _ARTICLE.sub("", spaced))[0])
    if not words:
        return name[:1]
    first = words[0]
    if first[0].upper() == first[0].lower():
        return first[:2] if first[0].isdigit() else first[0]
    capitals = [word[0] for word in words[1:] if word.istitle()]
    return first[0].upper() + (capitals[0] if capitals else first[1:2].lower())
