"""A seeded series of games between bots, any one of which can be played on its own."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from cardwright.balance.luck import GameLuck
from cardwright.deck import Deck
from cardwright.engine import Chance, Match, Options, Rules, Seat, SeatedBot
from cardwright.games import GAMES
from cardwright.messages import tr

WIN = 60
"""A win in parts: it splits evenly among up to six, so sums are the same in any order."""
PLAYING = tr("Playing")
KERNEL_GAME = "trumps"
"""Its games take their luck from a generator that the kernel can follow."""


@dataclass(frozen=True)
class Series:
    """Plain data, so that it can be sent to another process."""

    deck: Deck
    game: str
    options: Options
    bots: tuple[str, ...]
    seed: int
    second_playing: bool = False
    """The same deals as the seed always gives, but other luck after them."""

    def __post_init__(self) -> None:
        for bot in self.bots:
            self.rules.spec.bot(bot)
        self.rules.check(self.deck, len(self.bots))

    @property
    def rules(self) -> Rules:
        return Rules(GAMES[self.game], self.options)

    @property
    def deal_luck(self) -> str:
        """With a game's number, it seeds that game's shuffles."""
        return f"luck {self.seed}"

    @property
    def second_luck(self) -> str:
        return f"more luck {self.seed}"

    def bot_at(self, number: int, seat: Seat) -> int:
        """Which of `bots` has this seat in that game. They move up one each game."""
        return (seat + number) % len(self.bots)

    def open(self, number: int) -> tuple[Match, list[SeatedBot]]:
        """A game just dealt, with its bots by seat. The deal passes on when the bots have gone round."""
        rules, seats = self.rules, len(self.bots)
        # Two generators, so that other bots with the same seed are dealt the same cards.
        chance, bot_random = Chance(self._luck(self.deal_luck, number)), Random(f"whim {self.seed} {number}")
        match = Match(self.deck, rules, seats, chance=chance, dealer=number // seats % seats)
        if self.second_playing:
            chance.draw_from(self._luck(self.second_luck, number))
            bot_random.seed(f"more whim {self.seed} {number}")
        makers = [rules.spec.bots[self.bots[self.bot_at(number, seat)]] for seat in range(seats)]
        return match, [SeatedBot(match, seat, make, bot_random) for seat, make in enumerate(makers)]

    def _luck(self, name: str, number: int) -> GameLuck | Random:
        return GameLuck(name, number) if self.game == KERNEL_GAME else Random(f"{name} {number}")


def batches(games: int, jobs: int, size: int | None = None) -> Iterator[range]:
    """The games' numbers, by default in batches short enough to share out evenly and to interrupt."""
    size = size or max(1, min(100, games // (8 * jobs)))
    return (range(start, min(start + size, games)) for start in range(0, games, size))
