"""What is defined for each action, and what its rule can do to a game."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Literal, NamedTuple, Protocol

from msgspec import Struct

from cardwright.deck.parts.phrases import Form
from cardwright.messages import Text


class Character(Protocol):
    """One that is in play, as it was when the step reached it."""

    @property
    def card(self) -> str: ...
    @property
    def hit_points(self) -> int: ...
    @property
    def full(self) -> int: ...
    @property
    def poison(self) -> int: ...
    @property
    def poison_turns(self) -> int: ...


class Attack(Protocol):
    """One that has not yet landed. Its damage is its amount, so many times."""

    amount: int
    times: int


class RuleContext(Protocol):
    """A battle during one step of a power. Players are seats. `games/battle/steps.py` implements it."""

    amount: int
    turns: int
    """Both are the step's, or 0."""

    def is_spared(self, target: Character) -> bool:
        """Whether it cannot be harmed yet. If so, the players are told."""

    def change(self, target: Character, **values: int) -> None:
        """Set fields of `games.battle.types.Fighter`. Only `hit` may take hit points away."""

    def hit(self, target: Character, damage: int) -> None:
        """It may knock the target out, so do it last."""

    def heal(self, target: Character, amount: int) -> None: ...
    def protect(self, target: Character, kind: Literal["shield", "armour"], amount: int) -> None: ...
    def swap(self, target: Character) -> None: ...
    def stun(self, player: int, turns: int) -> None: ...
    def draw(self, player: int, cards: int) -> None: ...
    def discard(self, player: int, cards: int) -> None: ...
    def steal(self, player: int, cards: int) -> None: ...
    def redraw(self, player: int) -> None: ...
    def revive(self, player: int) -> None: ...
    def peek(self, player: int) -> None: ...
    def trade(self, player: int) -> None: ...
    def give_extra_move(self, player: int) -> None: ...
    def block(self) -> None: ...
    def reflect(self) -> None: ...


class Sign(NamedTuple):
    """The same on the card and in the studio."""

    icon: str
    """One of the bundled set."""
    colour: str


Rewrites = Sequence[tuple[str, str]]
"""Regular expressions, each with its replacement."""
Clause = Callable[[int, Text], Text]
"""Given the amount and the target's phrase."""


class Action(Struct, frozen=True):
    """All that the parser, the studio, the card, the rules card, the docs and the game know of it."""

    on: ClassVar[Literal["character", "player", "attack"]]
    name: str
    label: Text
    meaning: Text
    clause: Clause
    sign: Sign
    form: Form | None = None
    """That of the target's phrase in its clauses, if it is not a direct object."""
    counts: Text | None = None
    """What its amount is of. None where it has none."""
    counts_one: Text | None = None
    """The same after the figure 1, if it differs."""
    usual: int = 1
    """The amount that a form starts with."""
    targets: tuple[str, ...] = ()
    """The first that suits the trigger is meant where none is written."""
    harms: bool = False
    only: tuple[str, ...] = ()
    """The only triggers that it goes with, the usual one first."""
    own_clause: Callable[[int], Text] | None = None
    """For the target `me`."""
    always_clause: Clause | None = None
    """Only an action that has one goes with `always`."""
    lasts: bool = False
    """It may be limited to so many turns."""
    turns: int | None = None
    """How many, where none are written. None is for good."""
    paired: bool = False
    """It also needs a character of the other side."""
    alone: Callable[[int], Text] | None = None
    """The card's sentence where the action's name is its whole Effect, with the size in Amount."""
    synonyms: tuple[str, ...] = ()
    wordings: Rewrites = ()
    """Its English clauses that do not start with its name, so that they can be typed as an Effect."""
    reminder: Text | None = None
    """For the rules card of a deck that uses it, if its clause does not say everything."""


class CharacterAction(Action, frozen=True, kw_only=True):
    on = "character"
    rule: Callable[[RuleContext, Character], None]
    """Called for each target that a step reaches."""
    announcement: Callable[[str, int, Character], Text] | None = None
    """What the players are told after `change` or `protect`, given the name, the amount and the result."""


class PlayerAction(Action, frozen=True, kw_only=True):
    on = "player"
    rule: Callable[[RuleContext, int], None]


class AttackAction(Action, frozen=True, kw_only=True):
    on = "attack"
    rule: Callable[[RuleContext, Attack], None]
