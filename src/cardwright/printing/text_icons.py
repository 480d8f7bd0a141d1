"""Names in the cards' text that are meant as icons, and that no icon has."""

from collections.abc import Iterator

from cardwright.deck import MOST_FIELD_LENGTH, Card
from cardwright.deck.rich_text import parse_text
from cardwright.messages import Fix, Problem, tr
from cardwright.printing.content import Content
from cardwright.printing.rich_text import is_bundled


def missing_text_icons(content: Content) -> Iterator[tuple[Card, Problem]]:
    """Each name once, with the first card that has it."""
    deck = content.deck
    unknown = {name for name in content.icon_names if name not in deck.icons and not is_bundled(name, deck)}
    for card in deck.cards:
        if not unknown:
            return
        for name in (name for text in content.rich_texts_on(card) for name in _between_colons(text)):
            if name in unknown:
                unknown.remove(name)
                yield card, _no_icon(name)


def _between_colons(text: str) -> Iterator[str]:
    """Words in brackets may be meant as they stand, and so may the middle of "red:green:blue"."""
    for line in parse_text(text[:MOST_FIELD_LENGTH]) if ":" in text else ():
        before = ""
        for span in line.spans:
            if span.icon and span.text[0] == ":" and not before.isalpha():
                yield span.icon
            before = span.text[-1:]


def _no_icon(name: str) -> Problem:
    fix = Fix(
        terminal=tr("Correct its name, or put a picture of that name in the deck's icons folder."),
        page=tr("Correct its name, or choose what it shows."),
        setting=("icons", name),
    )
    message = tr("There is no icon :{name}:, so it is printed as text.", name=name)
    return Problem("text-icon-not-found", message, fix)
