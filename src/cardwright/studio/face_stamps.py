"""Stamps that change when a face would look different, so that a page fetches only those faces."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter

from cardwright.actions.decks import OpenDeck
from cardwright.actions.renderer import renderer_for
from cardwright.cache import digest
from cardwright.deck import Card
from cardwright.memo import remembered_each
from cardwright.printing.content import Content
from cardwright.printing.renderer import Renderer

_LENGTH = 12


@dataclass(frozen=True, slots=True)
class FaceStamps:
    prefix: str
    """Of all that the cards share. Every front's stamp starts with it."""
    fronts: list[str]
    """In the deck's order."""
    back: str
    aspect: float
    content: Content


def face_stamps(opened: OpenDeck, hashes: Mapping[str, str]) -> FaceStamps:
    """They are made of what `Content.front` is given, which costs far less than what it makes."""
    renderer, deck = renderer_for(opened), opened.deck
    content, prefix = renderer.content, _shared(renderer)[:_LENGTH]
    pictures = remembered_each(_source, deck.cards)
    is_numbered = any("@number" in layout.names() for layout in deck.layouts)
    # A layout may show any stat.
    keys = [stat.key for stat in (deck.stats if deck.layouts else deck.shown_stats)]
    own = remembered_each(
        _own,
        deck.cards,
        list(map(hashes.get, pictures)),
        content.icons.of_cards,
        _sets(content),
        range(len(deck.cards)) if is_numbered else [None] * len(deck.cards),
        *content.totals.ranks.values(),
        given=(keys,),
    )
    back = content.back()
    return FaceStamps(
        prefix,
        remembered_each(str.__add__, own, given=(prefix,)),
        digest(prefix, back.facts, back.picture, renderer.artwork.stamp(back))[: 2 * _LENGTH],
        renderer.size.width / renderer.size.height,
        content,
    )


def _shared(renderer: Renderer) -> str:
    content = renderer.content
    deck, totals = content.deck, content.totals
    of_battle = (deck.suits, deck.rarities, deck.suit_colours, content.icons.of_suits, deck.game, deck.rules)
    of_layouts = (deck.layouts, deck.stats, deck.set_names, len(deck.cards), totals.colour_words)
    return digest(
        renderer.stamp,
        (deck.language, deck.fields, deck.rich_description, deck.icons, totals.types, bool(deck.sets)),
        deck.is_battle and of_battle,
        deck.layouts and of_layouts,
    )


def _source(card: Card) -> str:
    return card.picture.source if card.picture else ""


def _sets(content: Content) -> Sequence[str | None]:
    """For each card, what its face says of its set."""
    deck, lists_members = content.deck, content.facts["set_size"]
    said = {
        each.key: repr((at, each.name, lists_members and list(map(attrgetter("code", "name"), each.cards))))
        for at, each in enumerate(deck.sets)
    }
    return list(map(said.get, map(attrgetter("set_key"), deck.cards)))


def _own(keys: Sequence[str], card: Card, *around: object) -> str:
    figures = [(card.values.get(key), card.figures.get(key)) for key in keys]
    texts = (
        card.id,
        card.name,
        card.code,
        card.set_key,
        card.tags,
        card.description,
        card.fields,
        card.cells,
    )
    return digest(texts, figures, card.top, card.picture, card.battle, around)[:_LENGTH]
