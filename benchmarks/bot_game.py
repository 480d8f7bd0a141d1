"""How long "Play a bot now" lasts at the table's pace, and how many choices the person gets.

`python -m benchmarks.bot_game [DECK ...]`. A bot stands in for the person.
"""

import sys
from statistics import quantiles

from cardwright import Deck, load_deck
from cardwright.balance.series import Series
from cardwright.engine import Rules, play_out
from cardwright.engine.steps import Step
from cardwright.games import playable_games
from cardwright.games.short_game import shortened_rules

GAMES = 100
PERSON_THINKS, BOT_THINKS = 5.0, 0.9
"""In seconds. The first is an assumption, and the second is from `table/beats.js`."""
ANIMATIONS = {
    "trumps": {"won": 2.9, "tied": 2.9, "pick-passed": 0.9, "out": 0.9, "streak-shuffle": 0.9},
    "hands": {"called": 0.8, "won": 3.1, "tied": 3.1, "drew": 0.7},
    "pentadd": {"asked": 2.1, "laid": 1.4},
    "battle": {"drew": 0.3, "passed": 0.35, "attacked": 1.4, "played": 1.4, "hit": 1.4, "reinforced": 1.1},
}
"""The seconds for which each game's script shows an event, to a tenth or two."""


def seconds(game: str, step: Step, person: int) -> float:
    seen = (event.__struct_config__.tag for event in step.events if event.to in (None, person))
    shown = sum(ANIMATIONS[game].get(str(kind), 0) for kind in seen)
    return shown + (PERSON_THINKS if step.seat == person else BOT_THINKS)


def describe(deck: Deck, rules: Rules, person: str = "casual") -> str:
    players = (person, *["casual"] * (rules.seat_counts(deck)[0] - 1))
    series = Series(deck, rules.spec.id, rules.options, players, seed=1)
    minutes, choices, shared, stopped = [], [], 0, 0
    for number in range(GAMES):
        match, bots = series.open(number)
        play_out(match, bots)
        assert match.outcome
        moves, seat = match.steps[1:], -number % len(players)
        minutes.append(sum(seconds(series.game, step, seat) for step in moves) / 60)
        choices.append(sum(step.seat == seat for step in moves))
        shared += len(match.outcome.winners) != 1
        stopped += match.outcome.reason == "round-limit"
    tenths = quantiles(minutes, n=10)
    return (
        f"{tenths[4]:.1f} min ({tenths[0]:.1f} to {tenths[8]:.1f}), {quantiles(choices)[1]:.0f} choices "
        f"(fewest {min(choices)}); {choices.count(0) / GAMES:.0%} with none, "
        f"{stopped / GAMES:.0%} at the limit, {shared / GAMES:.0%} drawn"
    )


def main() -> None:
    print(f"The median of {GAMES} games, and the range of four in five.")
    for name in sys.argv[1:] or ("countries", "elements", "heroes"):
        deck = load_deck(name)
        for rules in playable_games(deck):
            print(f"{name}, {rules.spec.id}\n  usual: {describe(deck, rules)}")
            print(f"  short: {describe(deck, shortened_rules(deck, rules))}")
            print(f"  short, choosing at random: {describe(deck, shortened_rules(deck, rules), 'random')}")


if __name__ == "__main__":
    main()
