"""All that a page needs to draw a deck's cards and read them aloud. It blocks: run it in a workshop."""

from typing import Any
from urllib.parse import quote

from cardwright.deck import Card, Deck
from cardwright.hosting.loaded_deck import LoadedDeck

_SIDES = ("x", "y", "width", "height")


def describe_faces(loaded: LoadedDeck) -> dict[str, Any]:
    from cardwright.actions.faces import card_layout

    deck, layout = loaded.deck, card_layout(loaded.opened)
    rows = {stat: dict(zip(_SIDES, box, strict=True)) for stat, box in layout.stats.items()}
    cards = [
        {
            "id": card.id,
            "name": card.name,
            "code": card.code,
            "top": card.top,
            "admin": card.admin,
            "description": card.description,
            "figures": {stat.key: card.say(stat) for stat in deck.shown_stats},
            "ranks": {stat.key: deck.ranking.rank[stat.key][card.id] for stat in deck.shown_stats},
            "battle": _battle(card, deck),
            "image": loaded.address(f"cards/{quote(card.id, safe='')}"),
            "rows": rows,
        }
        for card in deck.cards
    ]
    return {
        "title": deck.title,
        "description": deck.description,
        "language": deck.language,
        "credits": deck.credits,
        "link": deck.link,
        "aspect": layout.aspect,
        "back": loaded.address("back"),
        "stats": [{"key": stat.key, "label": stat.label, "wins": stat.wins} for stat in deck.shown_stats],
        "sets": [
            {"key": each.key, "name": each.name, "cards": [card.id for card in each.cards]}
            for each in deck.sets
        ],
        "cards": cards,
    }


def _battle(card: Card, deck: Deck) -> dict[str, object] | None:
    if (role := card.battle) is None:
        return None
    return {
        "kind": role.kind,
        "suit": role.suit,
        "colour": role.suit and deck.suit_colour(role.suit),
        "amount": role.amount,
        "effect": role.effect,
        "text": role.explain(),
    }
