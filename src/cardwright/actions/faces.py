"""Cards as the browser shows them, drawn by the theme that prints them; and what is wrong with them."""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice

from cardwright.actions.decks import OpenDeck
from cardwright.actions.renderer import AS_THE_DECK_SAYS, renderer_for
from cardwright.cache import Cache, digest
from cardwright.deck import Card, CardId
from cardwright.deck.layout import BLEED, Side
from cardwright.errors import CardwrightError
from cardwright.messages import Problem, shortened, tr
from cardwright.pictures import PictureError
from cardwright.printing.artwork import Artwork
from cardwright.printing.choices import CardChoices
from cardwright.printing.content import Content
from cardwright.printing.document import lay_out
from cardwright.printing.findings import blurry_pictures, find_problems
from cardwright.printing.layout_findings import Overflow, overflows
from cardwright.printing.layouts.faces import without_pictures
from cardwright.printing.layouts.stats import stat_boxes
from cardwright.printing.pages import Face, pixel_page
from cardwright.printing.renderer import PRINT_DPI
from cardwright.printing.sizes import INCH
from cardwright.printing.typefaces import choose_fonts, stored_fonts
from cardwright.progress import Progress, silent

Box = tuple[float, float, float, float]
"""Left, top, width and height, as fractions of the card."""

WIDTHS = range(32, 2001)
_COVER_WIDTH = 400
_EDITOR_DPI = 200

_cache = Cache("faces", most_bytes=200_000_000)


@dataclass(frozen=True, slots=True)
class StatPositions:
    aspect: float
    """The card's width over its height."""
    stats: dict[str, Box]
    """By key, on the cards that the theme draws."""
    own_stats: dict[CardId, dict[str, Box]] = field(default_factory=dict)
    """Those of each card that has a layout."""


def card_image(
    opened: OpenDeck,
    card_id: CardId | None,
    *,
    width: int = 620,
    choices: CardChoices = AS_THE_DECK_SAYS,
    side: Side = "front",
    quick: bool = False,
) -> bytes:
    """One face as WebP, `width` pixels wide. None is the common back, and `side` gives a card's own.

    `quick` is for a picture that is looked at once: it comes sooner, as a larger file.
    """
    return card_images(opened, [card_id], width=width, choices=choices, side=side, quick=quick)[0]


def card_images(
    opened: OpenDeck,
    card_ids: Sequence[CardId | None],
    *,
    width: int = 620,
    choices: CardChoices = AS_THE_DECK_SAYS,
    side: Side = "front",
    quick: bool = False,
) -> list[bytes]:
    """As `card_image`, for a few faces, which cost less when they are drawn together."""
    if width not in WIDTHS:
        message = tr(
            "A card's picture can be {least} to {most} pixels wide, not {width}.",
            least=WIDTHS[0],
            most=WIDTHS[-1],
            width=width,
        )
        raise CardwrightError(Problem("image-width-out-of-range", message))
    renderer = renderer_for(opened, choices, dpi=PRINT_DPI if width <= 900 else 2 * PRINT_DPI)
    content = renderer.content
    faces = [content.back() if each is None else content.front(_card(opened, each)) for each in card_ids]
    if side == "back":
        faces = content.backs_of(faces)
    shared = digest(renderer.stamp, width, quick)
    places = {
        face: (renderer.artwork.stamp(face) or face.id, (shared, face.facts, face.picture)) for face in faces
    }
    images = {face: kept for face, place in places.items() if (kept := _cache.read(*place))}
    if missing := [face for face in places if face not in images]:
        from cardwright.pictures.encoding import as_webp

        for face, pixels in zip(missing, renderer.face_pixels(missing, width), strict=True):
            images[face] = as_webp(pixels, quick=quick)
            # A picture that failed may load next time, so the card without it is not kept.
            if not isinstance(renderer.artwork.found.get(face.id), PictureError):
                _cache.keep(*places[face], images[face], ".webp")
    return [images[face] for face in faces]


def cover_image(opened: OpenDeck) -> bytes:
    """The top card, or the first. It has a width of its own, so it shares no cached picture with a game."""
    return card_image(opened, (opened.deck.top_card or opened.deck.cards[0]).id, width=_COVER_WIDTH)


def card_image_with_bleed(opened: OpenDeck, card_id: CardId, side: Side, *, longest: int) -> bytes:
    """As WebP, for the layout editor. It is not cached, since each edit makes a new one."""
    from cardwright.pictures.encoding import as_webp

    renderer = renderer_for(opened, bleed=BLEED, dpi=_EDITOR_DPI)
    face = renderer.content.front(_card(opened, card_id))
    if side == "back":
        [face] = renderer.content.backs_of([face])
    width, height = renderer.size.width + 2 * BLEED, renderer.size.height + 2 * BLEED
    scale = longest / max(width, height)
    page = pixel_page(face, renderer.size, (round(width * scale), round(height * scale)), scale * INCH)
    return as_webp(renderer.pixels([page], scale * INCH)[0], quick=True)


def stat_positions(opened: OpenDeck) -> StatPositions:
    """Where each stat lies on a card, so that a page can put real buttons over them."""
    renderer = renderer_for(opened)
    deck, own = opened.deck, {}
    for card in deck.cards if deck.layouts else ():
        if layout := deck.layout_of(card):
            shown = [each for _, each in layout.shown("front", partial(deck.cell, card))]
            own[card.id] = stat_boxes(deck, shown, renderer.size)
    themed = (card for card in deck.cards if card.id not in own)
    if len(own) == len(deck.cards):
        return StatPositions(renderer.size.width / renderer.size.height, {}, own)
    if not (kept := _cache.read("layouts", renderer.stamp)):
        # A theme puts its stats in the same places on every card, so one card answers for all.
        sample = [replace(renderer.content.front(card), picture=None) for card in islice(themed, 1)]
        facts = (fact for said in lay_out(renderer, sample, silent).values() for fact in said)
        kept = json.dumps({fact["key"]: fact["box"] for fact in facts if fact["kind"] == "stat"}).encode()
        _cache.keep("layouts", renderer.stamp, kept, ".json")
    boxes = {stat: tuple(box) for stat, box in json.loads(kept).items()}
    return StatPositions(renderer.size.width / renderer.size.height, boxes, own)


def picture_window(opened: OpenDeck, card_id: CardId) -> Box:
    """The box that a cropped picture fills on this card. It may reach past the cut."""
    renderer = renderer_for(opened)
    left, top, width, height = renderer.windows()[
        renderer.content.front(_card(opened, card_id)).facts["window"]
    ]
    size = renderer.size
    return left / size.width, top / size.height, width / size.width, height / size.height


def face_problems(opened: OpenDeck, progress: Progress = silent) -> list[Problem]:
    """Missing, broken and blurry pictures; text that is small, cut or faint; characters that no font has."""
    try:
        renderer = renderer_for(opened)
        faces = _both_sides(renderer.content, opened.deck.cards)
        return find_problems(renderer, lay_out(renderer, faces, progress))
    except CardwrightError as error:
        return error.problems


def card_problems(opened: OpenDeck, card_ids: Collection[CardId]) -> list[Problem]:
    """As `face_problems`, for these cards alone. What several share is said of each."""
    renderer = renderer_for(opened)
    faces = [renderer.content.front(card) for card in opened.deck.cards if card.id in card_ids]
    found = find_problems(renderer, lay_out(renderer, faces, silent), grouped=False)
    return [problem for problem in found if problem.card in card_ids]


def layout_overflows(opened: OpenDeck, card_ids: Collection[CardId] | None = None) -> list[Overflow]:
    """Each element that has more than its box holds, on these cards or on all. No picture is opened."""
    renderer = renderer_for(opened)
    cards = [card for card in opened.deck.cards if card_ids is None or card.id in card_ids]
    faces = [
        without_pictures(face) for face in _both_sides(renderer.content, cards) if "layout" in face.facts
    ]
    return overflows(renderer, lay_out(renderer, faces, silent)) if faces else []


def font_choices(opened: OpenDeck) -> list[str]:
    """The families that this deck may name: the bundled ones, and its own."""
    own = () if opened.folder else stored_fonts(opened.deck.fonts, opened.picture_source)
    return sorted(choose_fonts("", [], opened.folder, own).fonts.families())


def has_blurry_picture(opened: OpenDeck, card_id: CardId) -> bool:
    """Whether it has too few pixels to print well. The card is not laid out."""
    renderer = renderer_for(opened)
    renderer.gather_pictures([renderer.content.front(_card(opened, card_id))])
    return card_id in blurry_pictures(renderer)


def forget_faces(opened: OpenDeck) -> None:
    """Remove the cached images of a deck's cards. Call it before their pictures are deleted."""
    artwork, content = Artwork(opened.picture_source, PRINT_DPI), Content(opened.deck)
    for face in (*map(content.front, opened.deck.cards), content.back()):
        _cache.forget(artwork.stamp(face) or face.id)


def _both_sides(content: Content, cards: Iterable[Card]) -> list[Face]:
    fronts = [*map(content.front, cards)]
    return [*fronts, *{back.id: back for back in (content.back(), *content.backs_of(fronts))}.values()]


def _card(opened: OpenDeck, card_id: CardId) -> Card:
    if card_id not in opened.deck.card:
        raise CardwrightError(
            Problem("unknown-card", tr('There is no card "{name}".', name=shortened(card_id)))
        )
    return opened.deck.card[card_id]
