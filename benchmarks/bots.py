"""How often a bot beats the next best over 2,000 games with seats rotated, and how long it thinks.

Name some games to measure only those: `python -m benchmarks.bots battle`.
"""

import math
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.powers_deck import write_powers_deck
from cardwright import load_deck
from cardwright.balance.series import Series
from cardwright.deck import Deck
from cardwright.games import choose_rules

GAMES = 2000
CONTESTS = [
    ("trumps", "countries", 1, 0.70),
    ("hands", "elements", 1, 0.62),
    ("pentadd", "countries", 3, 0.75),
    ("battle", "heroes", 1, 0.75),
]


def contest(series: Series) -> tuple[float, float]:
    """The first bot's share of the wins, and its CPU seconds a move."""
    wins = thinking = moves = 0.0
    for number in range(GAMES):
        match, bots = series.open(number)
        expert = next(seat for seat in range(match.seats) if series.bot_at(number, seat) == 0)
        while (seat := match.turn) is not None:
            started = time.process_time()
            move = bots[seat].choose()
            if seat == expert:
                thinking += time.process_time() - started
                moves += 1
            match.play(seat, move)
        if match.outcome and expert in match.outcome.winners:
            wins += 1 / len(match.outcome.winners)
    return wins / GAMES, thinking / moves


def report(deck: Deck, game: str, bots: tuple[str, ...], target: float) -> None:
    share, seconds = contest(Series(deck, game, choose_rules(None, game).options, bots, seed=2026))
    margin = 1.96 * math.sqrt(share * (1 - share) / GAMES)
    print(
        f"{game:<8}{deck.title[:20]:<21}{bots[0]} against {len(bots) - 1} {bots[1]}: "
        f"{share:.1%} ± {margin:.1%} (target {target:.0%}), {seconds * 1000:.3f} ms a move"
    )


def main() -> None:
    wanted = sys.argv[1:] or [game for game, *_ in CONTESTS]
    for game, name, rivals, target in CONTESTS:
        if game in wanted:
            report(load_deck(name), game, ("expert", *["casual"] * rivals), target)
    if "battle" not in wanted:
        return
    with TemporaryDirectory() as folder:
        powers = load_deck(write_powers_deck(Path(folder)))
    for deck in (load_deck("rascals"), powers):
        report(deck, "battle", ("expert", "casual"), 0.62)
        report(deck, "battle", ("casual", "random"), 0.65)


if __name__ == "__main__":
    main()
