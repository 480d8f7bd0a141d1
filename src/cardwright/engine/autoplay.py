"""Seating bots at a match, where they see no more than a person would."""

from collections.abc import Sequence
from random import Random

from cardwright.engine.bot import BotMaker, Briefing
from cardwright.engine.game import Move, Outcome, Seat
from cardwright.engine.match import Match


class SeatedBot:
    def __init__(self, match: Match, seat: Seat, make: BotMaker, random: Random | None = None) -> None:
        self._match, self._seat = match, seat
        self._random = random or Random()
        self._bot = make(Briefing(match.deck, match.rules.options, seat, match.seats, self._random))
        self._told = 0

    def choose(self) -> Move:
        """The bot's move. Call it on this seat's turn."""
        match, seat = self._match, self._seat
        # No sign is better than another, so bots need not know of the throws for the deal.
        if match.dealer is None:
            return self._random.choice(match.legal_moves())
        events, news = match.events, []
        # As `seen_by`, whose two calls would cost a tenth of a simulated move.
        for event in events[self._told :]:
            if (to := event.to) is None or to == seat:
                news.append(event)  # noqa: PERF401
        self._told = len(events)
        return self._bot.choose(match.view(seat), match.legal_moves(), news)


def play_out(match: Match, bots: Sequence[SeatedBot]) -> Outcome:
    """Let a bot for each seat finish the match."""
    while (seat := match.turn) is not None:
        match.play(seat, bots[seat].choose())
    assert match.outcome
    return match.outcome
