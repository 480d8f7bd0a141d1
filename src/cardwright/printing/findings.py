"""What a maker should know before printing, in words: bad pictures, cramped text, missing characters."""

from collections import defaultdict
from collections.abc import Iterator

from cardwright.deck import Deck
from cardwright.english import shortened, some_of
from cardwright.messages import Problem, untranslated
from cardwright.pictures import PictureError
from cardwright.printing.content import BACK
from cardwright.printing.pages import Facts
from cardwright.printing.renderer import Renderer
from cardwright.printing.theme import is_own_theme
from cardwright.printing.typefaces import font_families

SHARP_DPI = 200
_MANY = 4
"""The same fault on this many cards is the deck's, and is said once."""
_MOST_SOFT_LISTED = 12
"""More would bury every other finding. The studio checks no more at a time, so it still marks each card."""


def find_problems(renderer: Renderer, reports: dict[str, list[Facts]]) -> list[Problem]:
    """The problems of the faces that the renderer has drawn."""
    return [
        *_look_problems(renderer),
        *_picture_problems(renderer),
        *_missing_characters(renderer),
        *_text_problems(renderer.content.deck, reports),
    ]


def _about(deck: Deck, face: str, fault: str) -> Problem:
    if card := deck.card.get(face):
        return untranslated(f"{shortened(card.name, 40)}: {fault}", row=card.row, card=card.id)
    return untranslated(f"The back: {fault}" if face == BACK else f"{face.strip('()').capitalize()}: {fault}")


def _look_problems(renderer: Renderer) -> Iterator[Problem]:
    asked = renderer.content.deck.look.theme
    if is_own_theme(asked) and renderer.theme.name != asked:
        yield untranslated(
            f"The theme file {asked} is run only from a deck's own folder, on the command line, "
            f"so the {renderer.theme.name} theme is used here."
        )
    for family in renderer.typefaces.unknown:
        yield untranslated(
            f'The font "{family}" was not found, so another stands in. Put its .ttf or .otf file in the '
            "deck's fonts folder and name its family, without words such as Bold or Condensed; "
            f"or choose from: {', '.join(font_families())}."
        )


def _picture_problems(renderer: Renderer) -> Iterator[Problem]:
    deck = renderer.content.deck
    soft = soft_pictures(renderer)
    cards = sorted((face for face in soft if face in deck.card), key=soft.__getitem__)
    if len(cards) > _MOST_SOFT_LISTED:
        least, most = soft[cards[0]], soft[cards[-1]]
        names = some_of((shortened(deck.card[face].name, 40) for face in cards), 4)
        span = " to ".join(dict.fromkeys(f"{dpi:.0f}" for dpi in (least, most)))
        yield untranslated(
            f"On {len(cards)} cards, the picture will print at {span} dpi and look soft, the worst first: "
            f"{names}. Use pictures up to {_enlargement(least)} times as wide, or a smaller card size."
        )
        soft = {face: dpi for face, dpi in soft.items() if face not in deck.card}
    for face, found in renderer.artwork.found.items():
        if isinstance(found, PictureError):
            yield _about(deck, face, str(found))
        elif face in soft:
            yield _about(
                deck,
                face,
                f"the picture will print at {soft[face]:.0f} dpi and look soft. "
                f"Use one at least {_enlargement(soft[face])} times as wide, or zoom in less.",
            )


def soft_pictures(renderer: Renderer) -> dict[str, float]:
    """The dots per inch of each prepared picture that has too few, by face."""
    return {
        face: dpi
        for face, found in renderer.artwork.found.items()
        if not isinstance(found, PictureError) and (dpi := found.sharpness * renderer.artwork.dpi) < SHARP_DPI
    }


def _enlargement(dpi: float) -> str:
    return f"{SHARP_DPI / max(dpi, 1) + 0.05:.1f}"


def _missing_characters(renderer: Renderer) -> Iterator[Problem]:
    deck, missing = renderer.content.deck, renderer.typefaces.missing
    elsewhere = set(missing)
    for card in deck.cards if missing else ():
        if letters := missing.intersection(renderer.content.text_on(card)):
            elsewhere -= letters
            yield _about(deck, card.id, _no_font_has(letters))
    if elsewhere:
        yield untranslated(f"In the deck's title, labels or credits, {_no_font_has(frozenset(elsewhere))}")


def _no_font_has(letters: frozenset[str]) -> str:
    first = min(letters)
    more = f" or {len(letters) - 1} more" if len(letters) > 1 else ""
    return (
        f'no font has "{first}" (U+{ord(first):04X}){more}, so a box is printed. '
        "Put a font that has it, such as Noto's for that script, in the deck's fonts folder, or install one."
    )


def _text_problems(deck: Deck, reports: dict[str, list[Facts]]) -> Iterator[Problem]:
    faults: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
    for face, facts in reports.items():
        for fact in facts:
            if fact["kind"] in ("small", "cut", "contrast"):
                faults[fact["kind"], fact["what"]][face] = fact["amount"]
    for (kind, what), amounts in faults.items():
        if len(amounts) >= max(_MANY, len(reports) / 2):
            cards = sum(face in deck.card for face in amounts) or len(amounts)  # blanks are not counted
            yield untranslated(f"On {cards} cards, {_fault(kind, what, min(amounts.values()))}")
        else:
            yield from (_about(deck, face, _fault(kind, what, amount)) for face, amount in amounts.items())


def _fault(kind: str, what: str, amount: float) -> str:
    if kind == "contrast":
        return (
            f"the {what} is hard to read against its background (contrast {amount:.1f}, where 3 is the "
            "least). Choose a darker or lighter colour."
        )
    fault = (
        "does not fit and is cut short" if kind == "cut" else f"shrinks to {amount:.1f} pt, too small to read"
    )
    return f"the {what} {fault}. Shorten it, show fewer stats, or choose a bigger card size."
