"""The game at a dealt table, and what each seat is told of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any, Self

from msgspec import to_builtins

from cardwright.deck import Deck
from cardwright.engine import (
    Chance,
    DivergedError,
    Match,
    Move,
    Narrator,
    Outcome,
    Player,
    Record,
    Seat,
    Step,
)
from cardwright.engine.steps import GameOver
from cardwright.messages import Reader, Text
from cardwright.web.tables.lobby import Lobby
from cardwright.web.tables.messages import State


class LiveGame:
    """Its match is None once today's rules play the record differently; the events can still be told."""

    __slots__ = ("_labelled", "_narrators", "_record", "closed", "match", "steps")

    def __init__(self, record: Record, match: Match | None, closed: Text | None = None) -> None:
        self._record, self.match, self.closed = record, match, closed
        self.steps = match.steps if match else list(record.steps)
        names = [player.name for player in record.players]
        self._narrators = {seat: Narrator(record.deck, names, seat) for seat in (None, *range(len(names)))}
        self._labelled: dict[Seat, tuple[Sequence[Move], str, list[str]]] = {}
        """Each seat's last moves, language and labels. Trumps offers the same moves on every turn."""

    @classmethod
    def deal(cls, deck: Deck, lobby: Lobby, generator: Random) -> Self:
        match = Match(deck, lobby.rules, len(lobby.seats), chance=Chance(generator), dealer=lobby.dealer)
        return cls(_record(deck, lobby, ()), match)

    @classmethod
    def resume(cls, deck: Deck, lobby: Lobby, steps: Sequence[Step], generator: Random) -> Self:
        """Takes as long as the game did for a bot, so call it from a thread."""
        record = _record(deck, lobby, steps)
        try:
            return cls(replace(record, steps=()), record.resume(Chance(generator)))
        except DivergedError as error:
            return cls(record, None, error.text)

    @property
    def seq(self) -> int:
        return len(self.steps) - 1

    @property
    def turn(self) -> Seat | None:
        return self.match.turn if self.match else None

    def follow(self, step: Step) -> None:
        """Take in a move that another server has committed."""
        if self.match:
            earlier = len(self.steps)
            try:
                self.match.replay(step)
            except DivergedError as error:
                self.match, self.closed, self.steps = None, error.text, self.steps[:earlier]
        if self.match is None:
            self.steps.append(step)

    def state(self, seat: Seat | None, first: int, reader: Reader) -> State:
        """How things stand, with the events from step `first` on."""
        events = self._events(seat, first, len(self.steps), reader)
        match = self.match
        if match is None:
            return self._from_events(self.seq, events)
        state = self._without_moves(match, seat, events)
        if seat is not None and seat == match.turn:
            state.moves = match.legal_moves()
            state.labels = self._labels(seat, state.moves, reader)
            state.unplayable = match.unplayable_cards(seat) or None
        return state

    def replay(self, seat: Seat | None, reader: Reader) -> Iterator[State]:
        """A finished game, state by state."""
        again = replace(self._record, steps=self.steps[:1]).resume() if self.match else None
        for seq, step in enumerate(self.steps):
            events = self._events(seat, seq, seq + 1, reader)
            if again is None:
                yield self._from_events(seq, events)
                continue
            if seq:
                again.replay(step)
            yield self._without_moves(again, seat, events)

    def _labels(self, seat: Seat, moves: Sequence[Move], reader: Reader) -> list[str]:
        last = self._labelled.get(seat)
        if last is None or last[0] != moves or last[1] != reader.language:
            label, narrator = self._record.spec.label, self._narrators[seat]
            labels = [label(move, narrator).words(reader) for move in moves]
            last = self._labelled[seat] = (moves, reader.language, labels)
        return last[2]

    def _events(self, seat: Seat | None, first: int, end: int, reader: Reader) -> list[dict[str, Any]]:
        spec, narrator, told = self._record.spec, self._narrators[seat], []
        for seq in range(first, end):
            for event in self.steps[seq].events:
                if event.to is None or event.to == seat:
                    fields = to_builtins(event)
                    fields["seq"], fields["text"] = seq, spec.tell(event, narrator).words(reader)
                    if spec.is_routine(event):
                        fields["routine"] = True
                    told.append(fields)
        return told

    def _without_moves(self, match: Match, seat: Seat | None, events: list[dict[str, Any]]) -> State:
        state = State(match.seq, match.turn, match.view(seat), (), (), events, match.scores(), match.outcome)
        if match.outcome:
            state.score_labels = self._score_labels(match.outcome)
        return state

    def _score_labels(self, outcome: Outcome | None) -> list[Text] | None:
        return list(map(self._record.spec.score_text, outcome.scores)) if outcome else None

    def _from_events(self, seq: int, events: list[dict[str, Any]]) -> State:
        end = next((event for event in self.steps[seq].events if isinstance(event, GameOver)), None)
        outcome = Outcome(end.winners, end.scores, end.reason) if end else None
        scores, labels = end.scores if end else (), self._score_labels(outcome)
        return State(seq, None, None, (), (), events, scores, outcome, score_labels=labels)


def _record(deck: Deck, lobby: Lobby, steps: Sequence[Step]) -> Record:
    players = tuple(Player(occupant.name, occupant.bot) for occupant in lobby.seats)
    return Record(lobby.spec, lobby.dealt_under or 0, lobby.options, players, lobby.dealer, deck, steps)
