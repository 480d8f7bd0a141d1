"""Everything that a game's folder tells the rest of the program."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic

import msgspec

from cardwright.deck import CardId, Deck
from cardwright.engine.bot import BotMaker, GameOptions, RandomBot
from cardwright.engine.chance import Chance
from cardwright.engine.errors import MoveError, RuleError, damaged
from cardwright.engine.game import Event, Game, Move, Seat
from cardwright.engine.narrator import SIGN_LABELS, Narrator, tell_common
from cardwright.engine.opening import Throw
from cardwright.engine.steps import CommonEvent, CommonMove, LoggedStep, Step
from cardwright.errors import suggestion
from cardwright.messages import Fix, Problem, Text, shortened, tr


@dataclass(frozen=True, slots=True)
class Preset(Generic[GameOptions]):
    title: Text
    about: Text
    options: GameOptions


@dataclass(frozen=True, slots=True)
class Paragraph:
    heading: Text
    text: Text
    moves: tuple[str, ...] = ()
    """Types of move. A page shows the paragraph to a player who is offered one for the first time."""


@dataclass(frozen=True, slots=True)
class BalanceData:
    """What the balance report takes from a finished game."""

    dealt: Sequence[Sequence[CardId]] = ()
    """By seat, the cards that luck alone gave it, before play could favour anyone."""
    picks: Sequence[tuple[str, bool]] = ()
    """For each round played on a stat: the stat, and whether the round was tied."""
    pickers: Sequence[Seat] = ()
    """For each round, who picked, in a game where only that player has a choice."""


@dataclass(frozen=True, eq=False)
class GameSpec(Generic[GameOptions]):
    id: str
    title: Text
    about: Text
    """One sentence, for choosing between games."""
    revision: int
    """Raised whenever the same moves and shuffles would give other events."""
    seats: range
    """Within 2 to 6, which is what the tables and the balance report are made for."""
    score: str
    """What a score counts, as the API names it: "card"."""
    score_text: Callable[[int], Text]
    """A score in words: "3 cards"."""
    seconds_per_move: float
    """An estimate of people's pace, for turning a game's length into minutes."""
    options: type[GameOptions]
    game: Callable[[Deck, GameOptions, int, Seat, Chance], Game]
    """Called with the deck, the options, the number of seats, the dealer and the chance."""
    moves: Any
    """The union of the game's Move classes."""
    events: Any
    """The union of the game's Event classes."""
    casual: BotMaker
    """The usual opponent, which also stands in for the absent. `RandomBot` will do at first."""
    expert: BotMaker
    """The balance report measures skill by its wins against `casual`."""
    refusal: Callable[[Deck, GameOptions, int], Problem | None]
    """Why this deck cannot be dealt to so many under these rules, with the fix."""
    explain: Callable[[GameOptions, Deck | None], list[Paragraph]]
    """How to play under just these rules, short enough for a rules card."""
    tell_event: Callable[[Any, Narrator], Text]
    name_move: Callable[[Any, Narrator], Text]
    presets: Mapping[str, Preset[GameOptions]] = field(default_factory=dict)
    notices: Callable[[Deck, GameOptions], Iterable[Problem]] = lambda deck, options: []
    """What the players should hear before the deal."""
    routine_events: tuple[type[Event], ...] = ()
    """Those whose sentence should not push the one before it off the screen, such as a draw."""
    unplayable: Callable[[Deck, GameOptions, Seat, Any, Sequence[Any]], dict[CardId, Text]] = lambda *_: {}
    """Called on a seat's turn with its view and its moves: why each card in its hand has no move."""
    balance_data: Callable[[Sequence[Event], int], BalanceData] = lambda events, seats: BalanceData()
    """Called with everyone's events and the number of seats."""
    battle_deck: bool = False
    on_paper: Callable[[Deck], bool] = lambda deck: True
    """Whether this deck's printed cards show all that the players need."""

    @cached_property
    def bots(self) -> dict[str, BotMaker]:
        return {"random": RandomBot, "casual": self.casual, "expert": self.expert}

    def bot(self, name: str) -> BotMaker:
        if name not in self.bots:
            message = tr('There is no bot "{name}".', name=shortened(name))
            raise RuleError(Problem("unknown-bot", message, suggestion(name, self.bots)))
        return self.bots[name]

    def tell(self, event: Event, narrator: Narrator) -> Text:
        """An event in a sentence or two. Empty for one that needs no words."""
        if isinstance(event, CommonEvent):
            return tell_common(event, narrator)
        return self.tell_event(event, narrator)

    def is_routine(self, event: Event) -> bool:
        return type(event) in self.routine_events

    def label(self, move: Move, narrator: Narrator) -> Text:
        """An offered move in a few words."""
        return SIGN_LABELS[move.sign] if isinstance(move, Throw) else self.name_move(move, narrator)

    def read_move(self, data: object) -> Move:
        """A move from its parsed JSON."""
        try:
            move: Move = msgspec.convert({"move": data}, self._move_holder).move
        except msgspec.ValidationError as error:
            message = tr("That is not a move of {game}.", game=self.title)
            raise MoveError(
                Problem("illegal-move", message, Fix(tr("Send one of the offered moves.")))
            ) from error
        return move

    def read_step(self, data: bytes | str | msgspec.Raw) -> Step:
        """A step from its JSON, which `msgspec.json.encode` writes."""
        try:
            step: Step = self._step_decoder.decode(data)
        except msgspec.DecodeError as error:
            raise damaged(tr("A recorded move is damaged ({detail}).", detail=str(error))) from error
        return step

    @cached_property
    def _any_move(self) -> Any:
        return self.moves | CommonMove

    @cached_property
    def _move_holder(self) -> Any:
        """msgspec analyses a bare union at every call, and a Struct only once."""
        return msgspec.defstruct("MoveHolder", [("move", self._any_move)])

    @cached_property
    def _step_decoder(self) -> "msgspec.json.Decoder[Any]":
        shape: Any = LoggedStep
        return msgspec.json.Decoder(shape[self._any_move, self.events | CommonEvent])
