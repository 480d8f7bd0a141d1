"""Labels that turn an ordinary pack of playing cards into a battle deck."""

from collections.abc import Sequence

from cardwright.deck import Card, Deck
from cardwright.printing.marks import crop_marks, ruler
from cardwright.printing.pages import Caption, Face, Page
from cardwright.printing.sheets import SheetLayout

LABEL_SIZE = "mini"
"""It covers a playing card's middle and leaves the corner indices showing."""
LABEL_GAP, LABEL_MARGIN = 4.0, 8.0
"""Both leave room for the name of a playing card below each label."""

_SUITS = ("hearts", "diamonds", "clubs", "spades")
_COURTS = ("King", "Queen", "Jack")
_NUMBERS = tuple(map(str, range(2, 11)))
_ACES = [f"Ace of {suit}" for suit in _SUITS]
_JOKERS = ["Red joker", "Black joker"]
_PACK = [*(f"{rank} of {suit}" for suit in _SUITS for rank in (*_NUMBERS, *_COURTS)), *_ACES, *_JOKERS]


def playing_cards(deck: Deck) -> dict[str, str]:
    """By card id, the playing card to stick it on: its like where that is free, else any that is left."""
    spare_suits = iter(suit for suit in _SUITS if suit not in deck.suits)
    suits = {suit: suit if suit in _SUITS else next(spare_suits, "") for suit in deck.suits}
    hosts: dict[str, str] = {}
    waiting, pack = list(deck.cards), 1
    while waiting:
        free, suffix = list(_PACK), "" if pack == 1 else f", pack {pack}"
        for any_will_do in (False, True):
            for card in list(waiting):
                host = next(
                    (name for name in (free if any_will_do else _likes(card, suits)) if name in free), None
                )
                if host:
                    hosts[card.id] = host + suffix
                    free.remove(host)
                    waiting.remove(card)
        pack += 1
    return hosts


def _likes(card: Card, suits: dict[str, str]) -> list[str]:
    if card.battle is None:
        return []
    if card.battle.kind == "special":
        return _JOKERS if card.battle.effect == "revive" else _ACES
    ranks = _COURTS if card.battle.kind == "character" else (str(card.battle.amount),)
    return [f"{rank} of {suits.get(card.battle.suit or '')}" for rank in ranks]


def label_pages(deck: Deck, faces: Sequence[Face], grid: SheetLayout) -> list[Page]:
    hosts = playing_cards(deck)
    pages = []
    for start in range(0, len(faces), grid.places):
        placed = grid.lay(faces[start : start + grid.places], 0.6)
        lines, captions = ruler(grid, "Print on sticky paper. Stick each label on the card named below it.")
        captions += [
            Caption(hosts[one.face.id], one.x, one.y + grid.card.height + 1.1, grid.card.width, centred=True)
            for one in placed
        ]
        lines += crop_marks(grid, len(placed), 0.6)
        pages.append(Page(grid.page.width, grid.page.height, tuple(placed), tuple(lines), tuple(captions)))
    return pages
