"""Labels that turn an ordinary pack of playing cards into a battle deck."""

from collections.abc import Sequence

from cardwright.deck import Card, Deck
from cardwright.messages import Reader, Text, tr, trc
from cardwright.printing.marks import crop_marks, ruler
from cardwright.printing.pages import Caption, Face, Page
from cardwright.printing.sheets import SheetLayout

LABEL_SIZE = "mini"
"""It covers a playing card's middle and leaves the corner indices showing."""
LABEL_GAP, LABEL_MARGIN = 4.0, 8.0
"""Both leave room for the name of a playing card below each label."""

_SUITS = {
    "hearts": trc("a suit of playing cards", "hearts"),
    "diamonds": trc("a suit of playing cards", "diamonds"),
    "clubs": trc("a suit of playing cards", "clubs"),
    "spades": trc("a suit of playing cards", "spades"),
}
_COURTS = ("King", "Queen", "Jack")
_ACES = [("Ace", suit) for suit in _SUITS]
_JOKERS = [("Joker", "red"), ("Joker", "black")]
_PACK = [*((rank, suit) for suit in _SUITS for rank in (*map(str, range(2, 11)), *_COURTS)), *_ACES, *_JOKERS]


def playing_cards(deck: Deck) -> dict[str, Text]:
    """By card id, the playing card to stick it on: its match if that is free, else any other."""
    spare_suits = iter(suit for suit in _SUITS if suit not in deck.suits)
    suits = {suit: suit if suit in _SUITS else next(spare_suits, "") for suit in deck.suits}
    hosts: dict[str, Text] = {}
    waiting, pack = list(deck.cards), 1
    while waiting:
        free = list(_PACK)
        for any_will_do in (False, True):
            for card in list(waiting):
                host = next(
                    (each for each in (free if any_will_do else _matches(card, suits)) if each in free), None
                )
                if host:
                    name = _playing_card(*host)
                    hosts[card.id] = (
                        name if pack == 1 else tr("{card}, pack {number}", card=name, number=pack)
                    )
                    free.remove(host)
                    waiting.remove(card)
        pack += 1
    return hosts


def _playing_card(rank: str, suit: str) -> Text:
    if rank == "Joker":
        return tr("Red joker") if suit == "red" else tr("Black joker")
    named = {
        "Ace": tr("Ace of {suit}", suit=_SUITS[suit]),
        "King": tr("King of {suit}", suit=_SUITS[suit]),
        "Queen": tr("Queen of {suit}", suit=_SUITS[suit]),
        "Jack": tr("Jack of {suit}", suit=_SUITS[suit]),
    }
    return named.get(rank) or trc("a playing card", "{number} of {suit}", number=rank, suit=_SUITS[suit])


def _matches(card: Card, suits: dict[str, str]) -> list[tuple[str, str]]:
    if card.battle is None:
        return []
    if card.battle.kind == "special":
        return _JOKERS if card.battle.effect == "revive" else _ACES
    ranks = _COURTS if card.battle.kind == "character" else (str(card.battle.amount),)
    return [(rank, suits.get(card.battle.suit or "", "")) for rank in ranks]


def label_pages(deck: Deck, faces: Sequence[Face], grid: SheetLayout) -> list[Page]:
    reader = Reader(deck.language)
    hosts = {card: name.words(reader) for card, name in playing_cards(deck).items()}
    pages = []
    for start in range(0, len(faces), grid.places):
        placed = grid.lay(faces[start : start + grid.places], 0.6)
        lines, captions = ruler(
            grid, tr("Print on sticky paper. Stick each label on the card named below it."), reader
        )
        captions += [
            Caption(hosts[one.face.id], one.x, one.y + grid.card.height + 1.1, grid.card.width, centred=True)
            for one in placed
        ]
        lines += crop_marks(grid, len(placed), 0.6)
        pages.append(Page(grid.page.width, grid.page.height, tuple(placed), tuple(lines), tuple(captions)))
    return pages
