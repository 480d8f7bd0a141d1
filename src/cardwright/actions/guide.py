"""What a lobby explains: the games on offer with their forms, and how to play."""

from msgspec import Struct

from cardwright.deck import Deck
from cardwright.engine import Option, Paragraph, Rules
from cardwright.games import playable_games
from cardwright.messages import Text


class PresetView(Struct):
    id: str
    title: Text
    about: Text


class GameInfo(Struct):
    id: str
    title: Text
    about: Text
    score: str
    seats: list[int]
    bots: list[str]
    presets: list[PresetView]
    options: list[Option]


class Guide(Struct):
    how_to_play: list[Paragraph]
    notices: list[Text]
    games: list[GameInfo]


def games_for(deck: Deck, chosen: Rules | None = None) -> list[GameInfo]:
    games = {rules.spec.id: rules for rules in playable_games(deck)}
    if chosen:
        games[chosen.spec.id] = chosen
    return [_game(deck, rules) for rules in games.values()]


def guide_for(deck: Deck, rules: Rules) -> Guide:
    notices = [notice.text for notice in rules.notices(deck)]
    return Guide(rules.how_to_play(deck), notices, games_for(deck, rules))


def _game(deck: Deck, rules: Rules) -> GameInfo:
    spec = rules.spec
    return GameInfo(
        id=spec.id,
        title=spec.title,
        about=spec.about,
        score=spec.score,
        seats=rules.seat_counts(deck),
        bots=list(spec.bots),
        presets=[PresetView(name, each.title, each.about) for name, each in spec.presets.items()],
        options=list(spec.options.described().values()),
    )
