"""From a game's or preset's name, a deck's house rules and the players' wishes to one set of rules."""

from collections.abc import Mapping
from typing import Any

from cardwright.deck import Deck
from cardwright.engine import GameSpec, Options, RuleError, Rules
from cardwright.errors import unknown
from cardwright.games.registry import GAMES
from cardwright.messages import Problem, untranslated


def choose_rules(
    deck: Deck | None, name: str | None = None, rules: Mapping[str, object] | None = None
) -> Rules:
    """Each overrides the last: the deck's own preset, its house rules, a preset named here, `rules`."""
    usual = _usual_game(deck)
    name = (name or usual).strip().lower()
    spec = _spec_of(name)
    options: Options = spec.options()
    if name in (spec.id, usual) and usual in spec.presets:
        options = spec.presets[usual].options
    if deck:
        try:
            options = options.with_rules(deck.rules.get(spec.id, {}))
        except RuleError as error:
            raise RuleError(f"deck.toml, [rules.{spec.id}]: {error}") from error
    if name != usual and name in spec.presets:
        options = options.with_rules(spec.presets[name].options.changes())
    return Rules(spec, options.with_rules(rules or {}))


def playable_games(deck: Deck) -> list[Rules]:
    """The games that this deck can be dealt for under its house rules, its own game first."""
    usual = _spec_of(_usual_game(deck))
    each = [choose_rules(deck, game) for game in sorted(GAMES, key=lambda game: game != usual.id)]
    return [rules for rules in each if rules.seat_counts(deck)]


def rule_problems(deck: Deck) -> list[Problem]:
    """Every mistake in the game and the house rules that a deck names."""
    messages = []
    if deck.game and deck.game.lower() not in _names():
        messages.append(f"game: {unknown('game or preset', deck.game, _names())}")
    for game, rules in deck.rules.items():
        if game not in GAMES:
            messages.append(f"[rules.{game}]: {unknown('game', game, GAMES)}")
            continue
        for key, value in rules.items():
            try:
                GAMES[game].options().with_rules({key: value})
            except RuleError as error:
                messages.append(f"[rules.{game}]: {error}")
    if messages:
        return [untranslated(message, file="deck.toml", severity="error") for message in messages]
    return [untranslated(reason) for reason in _refusals(deck)]


def _refusals(deck: Deck) -> list[str]:
    named = (choose_rules(deck, game) for game in (None, *deck.rules))
    unplayable = [rules for rules in named if not rules.seat_counts(deck)]
    reasons = (rules.refusal(deck, rules.spec.seats[0]) for rules in unplayable)
    return [reason for reason in dict.fromkeys(reasons) if reason]


def _usual_game(deck: Deck | None) -> str:
    if deck and deck.game:
        return deck.game.lower()
    battle = deck is not None and deck.is_battle
    return next(spec.id for spec in GAMES.values() if spec.battle_deck == battle)


def _names() -> dict[str, GameSpec[Any]]:
    return GAMES | {preset: spec for spec in GAMES.values() for preset in spec.presets}


def _spec_of(name: str) -> GameSpec[Any]:
    names = _names()
    if name not in names:
        raise RuleError(unknown("game or preset", name[:40], names))
    return names[name]
