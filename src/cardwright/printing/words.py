"""The few words that a theme adds to a card, in the deck's language."""

from cardwright.messages import Reader, Text, tr, trc, verbatim

_WORDS = {
    "top": trc("on a card", "Top card"),
    "admin": trc("on a card", "Admin"),
    "lowest": trc("on a card", "lowest wins"),
    "earliest": trc("on a card", "earliest wins"),
    "hit_points": trc("on a card", "Hit points"),
    "attack": trc("on a card", "Attack or heal"),
    "special": trc("on a card", "Special"),
    "character": trc("on a card", "Character"),
    "credits": trc("on a card", "Credits"),
    "pictures": trc("on a card", "Pictures"),
    "icons": trc("on a card", "Icons"),
}
_REPLACEMENTS = {"rules": tr("Heading of the rules card"), "contents": tr("Number of cards, on the box")}
"""Labels whose usual words depend on the deck, each with what it is."""
_OF_STAT_DECKS = ("top", "admin", "lowest", "earliest")
_OF_ALL_DECKS = ("credits", "pictures", "icons")
LABELS = (*_WORDS, *_REPLACEMENTS)
"""The keys under which a deck may reword them."""


def theme_words(reader: Reader) -> dict[str, str]:
    return {key: text.words(reader) for key, text in _WORDS.items()}


def label_names(usual: dict[str, str], *, battle: bool) -> dict[str, Text]:
    """By key, what to call each label that this kind of deck prints. `usual` is from `theme_words`."""
    keys = (key for key in usual if key in _OF_ALL_DECKS or (key in _OF_STAT_DECKS) != battle)
    return {key: verbatim(usual[key]) for key in keys} | _REPLACEMENTS
