"""The list of games, and choosing one with its rules. A new game is a folder and a name in GAMES."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from cardwright.deck import Deck
from cardwright.engine import GameSpec, Options, RuleError, Rules
from cardwright.engine.options import rule_key
from cardwright.errors import suggestion
from cardwright.games.battle import BATTLE
from cardwright.games.hands import HANDS
from cardwright.games.pentadd import PENTADD
from cardwright.games.trumps import TRUMPS
from cardwright.messages import Fix, Problem, listing, shortened, tr

GAMES: dict[str, GameSpec[Any]] = {spec.id: spec for spec in (TRUMPS, HANDS, PENTADD, BATTLE)}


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
        options = _with_rules(spec, options, deck.rules.get(spec.id, {}), in_deck=True)
    if name != usual and name in spec.presets:
        options = options.with_rules(spec.presets[name].options.changes())
    return Rules(spec, _with_rules(spec, options, rules or {}))


def playable_games(deck: Deck) -> list[Rules]:
    """The games that this deck can be dealt for under its house rules, its own game first."""
    usual = _spec_of(_usual_game(deck))
    each = [choose_rules(deck, game) for game in sorted(GAMES, key=lambda game: game != usual.id)]
    return [rules for rules in each if rules.seat_counts(deck)]


def rule_problems(deck: Deck) -> list[Problem]:
    """Every mistake in the game and the house rules that a deck names."""
    mistakes = []
    if deck.game and deck.game.lower() not in _names():
        mistakes.append(_in_deck(_unknown_game(deck.game, _names()), "game"))
    for game, rules in deck.rules.items():
        if game not in GAMES:
            message = tr('There is no game "{name}".', name=shortened(game))
            mistakes.append(
                _in_deck(Problem("unknown-game", message, suggestion(game, GAMES)), "rules", game)
            )
            continue
        for key, value in rules.items():
            try:
                _with_rules(GAMES[game], GAMES[game].options(), {key: value}, in_deck=True)
            except RuleError as error:
                mistakes += error.problems
    return mistakes or _refusals(deck)


def _refusals(deck: Deck) -> list[Problem]:
    if (deck.has_rules_cards or deck.layouts) and not (deck.shown_stats or deck.is_battle):
        games = listing((game.title for game in GAMES.values()), "or")
        message = tr("The deck has no stats, so it cannot play {games}.", games=games)
        fix = Fix(
            tr("Print it, or export it to a virtual tabletop. To play it here, add columns of numbers.")
        )
        return [Problem("no-games", message, fix, severity="note")]
    named = (choose_rules(deck, game) for game in (None, *deck.rules))
    unplayable = [rules for rules in named if not rules.seat_counts(deck)]
    found = dict.fromkeys(rules.refusal(deck, rules.spec.seats[0]) for rules in unplayable)
    return [
        replace(each, setting=each.fix.setting) if each.fix and each.fix.setting[:1] == ("rules",) else each
        for each in found
        if each
    ]


def _with_rules(
    spec: GameSpec[Any], options: Options, rules: Mapping[str, object], *, in_deck: bool = False
) -> Options:
    """As `Options.with_rules`, whose errors cannot know which game's setting they are about."""
    for name, value in rules.items():
        try:
            options = options.with_rules({name: value})
        except RuleError as error:
            problem, key = error.problem, rule_key(name)
            if problem.fix and key in options.described():
                problem = replace(problem, fix=replace(problem.fix, setting=("rules", spec.id, key)))
            raise RuleError(_in_deck(problem, "rules", spec.id, name) if in_deck else problem) from error
    return options


def _in_deck(problem: Problem, *setting: str) -> Problem:
    return replace(problem, file="deck.toml", setting=setting, severity="error")


def _unknown_game(name: str, names: Iterable[str]) -> Problem:
    message = tr('There is no game or preset "{name}".', name=shortened(name))
    return Problem("unknown-game", message, suggestion(name, names, setting=("game",)))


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
        raise RuleError(_unknown_game(name, names))
    return names[name]
