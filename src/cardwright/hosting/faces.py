"""All that a page needs to draw a deck's cards and read them aloud."""

from collections.abc import Callable, Mapping
from urllib.parse import quote

from msgspec import Struct

from cardwright.actions.decks import OpenDeck
from cardwright.deck import Card, Deck, Power
from cardwright.deck.battle import Effect, Kind
from cardwright.deck.stat import Wins
from cardwright.messages import Text


class FaceBox(Struct):
    """In fractions of the card."""

    x: float
    y: float
    width: float
    height: float
    drawn: bool = True
    """False where the card's picture does not show the stat, so that the page has to."""


class FaceRole(Struct):
    kind: Kind
    suit: str | None
    colour: str | None
    amount: int | None
    effect: Effect | None
    text: Text
    powers: tuple[Power, ...]
    weak_to: str | None
    resists: str | None
    evolves_from: str | None
    rarity: str | None
    foil: bool


class FaceCard(Struct):
    id: str
    name: str
    code: str | None
    top: bool
    admin: bool
    description: str
    figures: dict[str, str]
    ranks: dict[str, int]
    battle: FaceRole | None
    image: str
    rows: dict[str, FaceBox]
    fields: list[tuple[str, str]]
    """The label and the plain text of each."""


class FaceStat(Struct):
    key: str
    label: str
    wins: Wins


class FaceSet(Struct):
    key: str
    name: str
    cards: list[str]


class DeckFaces(Struct):
    title: str
    description: str
    language: str
    credits: list[str]
    link: str
    aspect: float
    back: str
    stats: list[FaceStat]
    sets: list[FaceSet]
    cards: list[FaceCard]


def describe_faces(opened: OpenDeck, address: Callable[[str], str]) -> DeckFaces:
    """It blocks. `address` gives a picture's address from its path below the deck's."""
    from cardwright.actions.faces import stat_positions

    deck, positions = opened.deck, stat_positions(opened)
    rows = {stat: FaceBox(*box) for stat, box in positions.stats.items()}
    cards = [
        FaceCard(
            id=card.id,
            name=card.name,
            code=card.code,
            top=card.top,
            admin=card.admin,
            description=deck.spoken_description(card),
            fields=deck.spoken_fields(card) + deck.spoken_cells(card),
            figures={stat.key: card.say(stat) for stat in deck.shown_stats},
            ranks={stat.key: deck.ranking.rank[stat.key][card.id] for stat in deck.shown_stats},
            battle=_role(card, deck),
            image=address(f"cards/{quote(card.id, safe='')}"),
            rows=_own_rows(deck, positions.own_stats[card.id]) if card.id in positions.own_stats else rows,
        )
        for card in deck.cards
    ]
    return DeckFaces(
        title=deck.title,
        description=deck.description,
        language=deck.language,
        credits=list(deck.credits),
        link=deck.link,
        aspect=positions.aspect,
        back=address("back"),
        stats=[FaceStat(stat.key, stat.label, stat.wins) for stat in deck.shown_stats],
        sets=[FaceSet(each.key, each.name, [card.id for card in each.cards]) for each in deck.sets],
        cards=cards,
    )


def _own_rows(deck: Deck, boxes: Mapping[str, tuple[float, float, float, float]]) -> dict[str, FaceBox]:
    """A stat that a layout leaves out can still be played, so it gets a row at the foot of the card."""
    left_out = [stat.key for stat in deck.shown_stats if stat.key not in boxes]
    height = min(0.09, 0.6 / max(1, len(left_out)))
    top = 0.97 - height * len(left_out)
    added = {
        key: FaceBox(0.05, top + at * height, 0.9, height, drawn=False) for at, key in enumerate(left_out)
    }
    return {key: FaceBox(*box) for key, box in boxes.items()} | added


def _role(card: Card, deck: Deck) -> FaceRole | None:
    if (role := card.battle) is None:
        return None
    colour = role.suit and deck.suit_colour(role.suit)
    return FaceRole(
        role.kind,
        role.suit,
        colour,
        role.amount,
        role.effect,
        role.explain(),
        role.powers,
        role.weak_to,
        role.resists,
        role.evolves_from,
        role.rarity,
        deck.is_foil(card),
    )
