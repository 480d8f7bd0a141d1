"""One playing of a game: the only checked way to make a move, and the log of those made."""

from collections.abc import Sequence
from typing import Any, Self

from cardwright.deck import CardId, Deck
from cardwright.engine.chance import Chance
from cardwright.engine.errors import (
    DivergedError,
    GameOverError,
    MoveError,
    OutOfTurnError,
    StaleMoveError,
    diverged,
)
from cardwright.engine.game import Event, Game, Move, Outcome, Seat, View, best_score_wins, turn_orders
from cardwright.engine.opening import DealerContest
from cardwright.engine.rules import Rules
from cardwright.engine.steps import Dealer, EndEarly, GameOver, LoggedStep, Stakes, Step
from cardwright.messages import Fix, Problem, Text, joined, tr


class Match:
    turn: Seat | None
    """None once it is over."""
    outcome: Outcome | None

    def __init__(
        self,
        deck: Deck,
        rules: Rules,
        seats: int,
        *,
        chance: Chance | None = None,
        dealer: Seat | None = None,
    ) -> None:
        """Open a game. `dealer` overrides the rules' way of finding one, as in a rematch."""
        rules.check(deck, seats)
        self.deck, self.rules, self.seats = deck, rules, seats
        self.given_dealer = self.dealer = dealer
        self.steps: list[Step] = []
        self.events: list[Event] = []
        """Everyone's, in order: pass them through `seen_by` before showing them."""
        self.outcome = None
        self._chance = chance or Chance()
        self._round_limit = rules.options.round_limit
        self._game: Game | None = None
        self._stage: Game | DealerContest
        self._moves: Sequence[Move] = ()
        self._log(None, None, self._open())

    @classmethod
    def resume(
        cls,
        deck: Deck,
        rules: Rules,
        seats: int,
        steps: Sequence[Step],
        *,
        dealer: Seat | None = None,
        chance: Chance | None = None,
    ) -> Self:
        """Play the steps again, and stand ready for the next. Raises DivergedError where they differ."""
        chance = chance or Chance()
        chance.script = list(steps[0].shuffles)
        try:
            match = cls(deck, rules, seats, chance=chance, dealer=dealer)
            _compare(match.steps[0], steps[0])
        except DivergedError as error:
            raise _diverged_at(0, error) from error
        chance.script = None
        for step in steps[1:]:
            match.replay(step)
        return match

    @property
    def seq(self) -> int:
        """How many moves have been made."""
        return len(self.steps) - 1

    @property
    def rounds(self) -> int:
        return self._game.rounds if self._game else 0

    @property
    def dealt(self) -> bool:
        """False while the players throw for the deal."""
        return self._game is not None

    def scores(self) -> tuple[int, ...]:
        return self._game.scores() if self._game else (0,) * self.seats

    def legal_moves(self) -> Sequence[Move]:
        """Those of the seat whose turn it is, and for its eyes only."""
        return self._moves

    def view(self, seat: Seat | None) -> View:
        return self._stage.view(seat)

    def unplayable_cards(self, seat: Seat | None) -> dict[CardId, Text]:
        """On this seat's turn, why each card in its hand that has no move cannot be played."""
        if seat is None or seat != self.turn or self._game is None:
            return {}
        return self.rules.spec.unplayable(self.deck, self.rules.options, seat, self.view(seat), self._moves)

    def play(self, seat: Seat, move: Move, seq: int | None = None) -> Step:
        """Make a move, or raise MoveError and change nothing. `seq` is the last that its sender saw."""
        if seat != self.turn or (seq is not None and seq != len(self.steps) - 1):
            raise self._refusal(seat, seq)
        try:
            # The offered move is kept in place of its copy, so that thousands of steps share a few.
            move = self._moves[self._moves.index(move)]
        except ValueError:
            raise self._refusal(seat, seq) from None
        return self._log(seat, move, self._game.play(move) if self._game else self._throw(move))

    def end_early(self) -> Step:
        """Stop now, and let the best score win."""
        if self.outcome:
            raise self._refusal(None, None)
        return self._log(None, EndEarly(), [], best_score_wins(self.scores(), "ended-early"))

    def replay(self, step: Step) -> None:
        """Make a recorded move with its shuffles. After a DivergedError the match is of no further use."""
        self._chance.script = list(step.shuffles)
        move_number = self.seq + 1
        try:
            if step.seat is None or step.move is None:
                _compare(self.end_early(), step)
            else:
                _compare(self.play(step.seat, step.move), step)
        except (MoveError, DivergedError) as error:
            raise _diverged_at(move_number, error) from error
        finally:
            self._chance.script = None

    def next_dealer(self) -> Seat | None:
        """Who deals a rematch: the winner, or the first of the winners from this game's dealer."""
        if self.outcome is None or self.dealer is None:
            return None
        order = turn_orders(self.seats, self.rules.options.direction)[self.dealer]
        return next(seat for seat in order if seat in self.outcome.winners)

    def _open(self) -> list[Event]:
        options = self.rules.options
        events: list[Event] = [Stakes(options.stakes)] if options.stakes else []
        if self.dealer is not None:
            return events + self._deal(self.dealer)
        if options.dealer == "chosen":
            return events + self._deal(options.dealer_seat)
        if options.dealer == "random":
            return events + self._deal(self._chance.choice(range(self.seats)))
        self._stage = DealerContest(self.seats, self._chance)
        return events

    def _throw(self, move: Any) -> list[Event]:
        opening = self._stage
        assert isinstance(opening, DealerContest)
        events = opening.play(move)
        return events if opening.dealer is None else events + self._deal(opening.dealer)

    def _deal(self, dealer: Seat) -> list[Event]:
        self.dealer = dealer
        game = self.rules.spec.game(self.deck, self.rules.options, self.seats, dealer, self._chance)
        self._stage = self._game = game
        return [Dealer(dealer), *game.deal()]

    def _log(
        self, seat: Seat | None, move: Move | None, events: list[Event], outcome: Outcome | None = None
    ) -> Step:
        game, chance = self._game, self._chance
        if game and not outcome:
            outcome = game.outcome
            if outcome is None and game.rounds >= self._round_limit:
                outcome = best_score_wins(game.scores(), "round-limit")
        if outcome is None:
            self.turn, self._moves = self._stage.turn, self._stage.legal_moves()
        else:
            self.turn, self._moves, self.outcome = None, (), outcome
            events.append(
                GameOver(outcome.winners, outcome.scores, outcome.reason, self.rules.options.stakes)
            )
        step = LoggedStep(seat, move, chance.used, events)
        chance.used = ()
        self.steps.append(step)
        self.events += events
        return step

    def _refusal(self, seat: Seat | None, seq: int | None) -> MoveError:
        if seq is not None and seq != self.seq:
            message = tr("The game has moved on since that move was chosen.")
            return StaleMoveError(Problem("stale-move", message, Fix(tr("Choose again."))))
        if self.outcome:
            return GameOverError(Problem("game-over", tr("The game is over.")))
        if seat != self.turn:
            return OutOfTurnError(Problem("not-your-turn", tr("It is not your turn.")))
        message = tr("That move is not allowed now.")
        return MoveError(Problem("illegal-move", message, Fix(tr("Choose one of the offered moves."))))


def _compare(played: Step, recorded: Step) -> None:
    if played.shuffles != recorded.shuffles or list(played.events) != list(recorded.events):
        raise diverged(tr("The rules now give another result."))


def _diverged_at(seq: int, cause: MoveError | DivergedError) -> DivergedError:
    if seq:
        place = tr("This game cannot go on from move {number} of its record.", number=seq)
    else:
        place = tr("This game cannot go on from the deal of its record.")
    reason = tr("The rules do not allow that move.") if isinstance(cause, MoveError) else cause.text
    return diverged(joined([place, reason, tr("The game can still be watched.")]))
