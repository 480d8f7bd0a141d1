"""What a lobby explains: the games on offer with their forms, and how to play."""

from typing import Any

from cardwright.deck import Deck
from cardwright.engine import Rules
from cardwright.games import playable_games


def games_for(deck: Deck, chosen: Rules | None = None) -> list[dict[str, Any]]:
    games = {rules.spec.id: rules for rules in playable_games(deck)}
    if chosen:
        games[chosen.spec.id] = chosen
    return [_game(deck, rules) for rules in games.values()]


def guide(deck: Deck, rules: Rules) -> dict[str, Any]:
    return {
        "how_to_play": rules.how_to_play(deck),
        "notices": rules.notices(deck),
        "games": games_for(deck, rules),
    }


def _game(deck: Deck, rules: Rules) -> dict[str, Any]:
    spec = rules.spec
    return {
        "id": spec.id,
        "title": spec.title,
        "about": spec.about,
        "score": spec.score,
        "seats": rules.seat_counts(deck),
        "bots": list(spec.bots),
        "presets": [
            {"id": name, "title": each.title, "about": each.about} for name, each in spec.presets.items()
        ],
        "options": list(spec.options.described().values()),
    }
