"""A game as it is stored: enough to watch it for ever, and to resume it while the rules are the same."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import msgspec
from msgspec import Struct

from cardwright.deck import Deck, RuleValue
from cardwright.engine.chance import Chance
from cardwright.engine.errors import RecordError, RuleError, damaged, diverged
from cardwright.engine.game import Seat
from cardwright.engine.match import Match
from cardwright.engine.narrator import Narrator
from cardwright.engine.rules import Rules
from cardwright.engine.spec import GameSpec
from cardwright.engine.steps import Step, seen_by
from cardwright.messages import Fix, Problem, Text, joined, shortened, tr

FORMAT = 1
_UPGRADE = Fix(tr("Upgrade Cardwright to open it."))


class Player(Struct, frozen=True):
    name: str
    bot: str | None = None


class _Versioned(Struct):
    format: int


class _Stored(_Versioned):
    game: str
    revision: int
    options: dict[str, RuleValue]
    players: tuple[Player, ...]
    dealer: Seat | None
    deck: Deck
    steps: list[msgspec.Raw]


@dataclass(frozen=True, slots=True)
class Record:
    spec: GameSpec[Any]
    revision: int
    options: dict[str, RuleValue]
    """Every option's value, so that a changed default changes no old game."""
    players: tuple[Player, ...]
    dealer: Seat | None
    """Only where it was given from outside the rules, as in a rematch."""
    deck: Deck
    steps: Sequence[Step]

    @classmethod
    def of(cls, match: Match, players: Sequence[Player]) -> Self:
        spec, options = match.rules.spec, match.rules.options.values()
        return cls(
            spec, spec.revision, options, tuple(players), match.given_dealer, match.deck, tuple(match.steps)
        )

    @classmethod
    def from_json(cls, data: bytes, games: Mapping[str, GameSpec[Any]]) -> Self:
        try:
            if msgspec.json.decode(data, type=_Versioned).format > FORMAT:
                message = tr("This record was saved by a newer Cardwright.")
                raise RecordError(Problem("record-too-new", message, _UPGRADE))
            stored = msgspec.json.decode(data, type=_Stored)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise damaged(
                tr("This is not a saved game, or it is damaged ({detail}).", detail=str(error))
            ) from error
        if stored.game not in games:
            message = tr(
                'This record is of "{game}", a game that this Cardwright lacks.', game=shortened(stored.game)
            )
            raise RecordError(Problem("record-of-unknown-game", message, _UPGRADE))
        spec = games[stored.game]
        steps = tuple(spec.read_step(step) for step in stored.steps)
        if not steps or stored.dealer not in (None, *range(len(stored.players))):
            raise damaged(tr("This record is damaged: it has no deal."))
        return cls(spec, stored.revision, stored.options, stored.players, stored.dealer, stored.deck, steps)

    def to_json(self) -> bytes:
        steps = [msgspec.Raw(msgspec.json.encode(step)) for step in self.steps]
        return msgspec.json.encode(
            _Stored(
                FORMAT, self.spec.id, self.revision, self.options, self.players, self.dealer, self.deck, steps
            )
        )

    def resume(self, chance: Chance | None = None) -> Match:
        try:
            rules = Rules(self.spec, self.spec.options().with_rules(self.options))
            return Match.resume(
                self.deck, rules, len(self.players), self.steps, dealer=self.dealer, chance=chance
            )
        except RuleError as error:
            closed = tr("This game cannot go on, though it can still be watched.")
            raise diverged(joined([closed, error.problem.message])) from error

    def story(self, reader: Seat | None = None) -> Iterator[tuple[int, Text]]:
        """Each move's number and sentences, as a seat or a watcher saw it. It runs no rules."""
        narrator = Narrator(self.deck, [player.name for player in self.players], reader)
        for seq, step in enumerate(self.steps):
            try:
                sentences = [self.spec.tell(event, narrator) for event in seen_by(reader, step.events)]
            except (LookupError, ValueError) as error:
                raise damaged(tr("Move {number} of this record is damaged.", number=seq)) from error
            if text := joined(sentences):
                yield seq, text
