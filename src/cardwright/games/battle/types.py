"""The moves, events and view of battle.

In a move, `card` and `bonus` are in the hand, `target` is a character in play and `seat` is a player.
In an event, `step` says that it is one step of a power which `Played` or `Triggered` has announced.
Without it, the event is also the playing of its card.
"""

from typing import Literal, final

from msgspec import Struct

from cardwright.deck import CardId
from cardwright.engine import Event, Move, Seat, View

Aim = CardId | Seat
"""A character in play, or a player."""


class Timed(Struct, frozen=True, gc=False):
    """So many of a character's shields, or so much of its armour, last so many more of its owner's turns."""

    action: str
    amount: int
    turns: int


class Fighter(Struct, frozen=True, gc=False, omit_defaults=True):
    """A character in play."""

    card: CardId
    hit_points: int
    full: int
    hits: tuple[CardId, ...]
    """The number cards that lie on it as damage."""
    heals: tuple[CardId, ...]
    poison: int = 0
    """The hit points that it loses at the start of each of its owner's next `poison_turns` turns."""
    poison_turns: int = 0
    shields: int = 0
    armour: int = 0
    """What it has been given. That of an `always` power is not in it."""
    timed: tuple[Timed, ...] = ()
    spent: tuple[int, ...] = ()
    """Which of its `once` powers are used, counted from 0."""
    under: tuple[CardId, ...] = ()
    """The characters that it has evolved from, the latest first."""

    @property
    def needs_healing(self) -> bool:
        return self.hit_points < self.full or self.poison > 0


LastingArmour = tuple[tuple[CardId, int], ...]
Teams = tuple[tuple[Fighter, ...], ...]
"""By seat. A player who is out has nobody."""


@final
class Attack(Move, frozen=True):
    card: CardId
    target: CardId
    bonus: CardId | None = None


@final
class Heal(Move, frozen=True):
    card: CardId
    target: CardId
    bonus: CardId | None = None


@final
class Reinforce(Move, frozen=True):
    card: CardId


@final
class Use(Move, frozen=True):
    """A special that is played on a player (stun, redraw, steal) or on nobody (revive, draw)."""

    card: CardId
    seat: Seat | None = None


@final
class Pass(Move, frozen=True):
    pass


@final
class PayBack(Move, frozen=True):
    card: CardId
    target: CardId


@final
class TakeHit(Move, frozen=True):
    pass


@final
class Play(Move, frozen=True):
    """A power that no other move describes: as the turn, or as the answer to an attack.

    `card` is a special, a character with a `once` power, or a number card whose bonus has targets.
    """

    card: CardId
    targets: tuple[Aim, ...] = ()
    """In the order of the steps, the bonus's last. A choice for which there is nobody is left out."""
    bonus: CardId | None = None
    power: int = 0
    """Which of a character's `once` powers."""


@final
class Evolve(Move, frozen=True):
    card: CardId
    target: CardId


BattleMove = Attack | Heal | Reinforce | Use | Pass | PayBack | TakeHit | Play | Evolve


class Dealt(Event, frozen=True):
    teams: Teams
    pile: int
    first: Seat


class Drew(Event, frozen=True):
    seat: Seat
    count: int


class Got(Event, frozen=True):
    """For one seat: the cards that it has just drawn, stolen or traded for."""

    cards: tuple[CardId, ...]


class Lost(Event, frozen=True):
    """For one seat: the cards just stolen from it, or that it had to discard."""

    cards: tuple[CardId, ...]


class Refilled(Event, frozen=True):
    count: int


class Attacked(Event, frozen=True):
    """The attack is declared. `Hit` follows, at once or when the defender has answered."""

    seat: Seat
    card: CardId
    target: CardId
    bonus: CardId | None
    defender: Seat
    damage: int
    step: bool = False


class PaidBack(Event, frozen=True):
    seat: Seat
    card: CardId
    target: CardId
    step: bool = False


class Hit(Event, frozen=True):
    seat: Seat
    """The character's owner."""
    damage: int
    fighter: Fighter
    """As the hit leaves it. With no hit points, it goes to the graveyard."""
    poison: bool = False


class Healed(Event, frozen=True):
    seat: Seat
    card: CardId
    bonus: CardId | None
    gain: int
    fighter: Fighter
    step: bool = False
    cured: bool = False
    """Of poison."""


class Reinforced(Event, frozen=True):
    seat: Seat
    fighter: Fighter


class Revived(Event, frozen=True):
    seat: Seat
    card: CardId
    character: CardId
    step: bool = False
    stays: bool = True
    """Whether `card` takes the character's place in the graveyard."""


class Stunned(Event, frozen=True):
    seat: Seat
    card: CardId
    victim: Seat
    turns: int
    step: bool = False


class HandScrapped(Event, frozen=True):
    seat: Seat
    card: CardId
    victim: Seat
    count: int
    step: bool = False


class Stole(Event, frozen=True):
    seat: Seat
    card: CardId
    victim: Seat
    count: int
    step: bool = False


class StockedUp(Event, frozen=True):
    """A `draw` special is played."""

    seat: Seat
    card: CardId


class Passed(Event, frozen=True):
    seat: Seat


class SatOut(Event, frozen=True):
    """A stunned player's turn ends."""

    seat: Seat
    left: int


class Out(Event, frozen=True):
    seat: Seat


class Played(Event, frozen=True):
    """A special leaves the hand. Its steps follow, unless it is words alone."""

    seat: Seat
    card: CardId
    when: str
    bonus: CardId | None = None


class Triggered(Event, frozen=True):
    """A character's power acts. Its steps follow."""

    seat: Seat
    card: CardId
    when: str
    fighter: Fighter | None = None
    """For `once`: with the power spent."""


class Evolved(Event, frozen=True):
    seat: Seat
    base: CardId
    fighter: Fighter


class Flipped(Event, frozen=True):
    seat: Seat
    heads: bool


class Adjusted(Event, frozen=True):
    """Something changes the harm that is about to reach a character. If damage is left, `Hit` follows."""

    by: Literal["weakness", "resistance", "armour", "shield", "safe"]
    """`safe` is a last character before its owner's first turn."""
    damage: int
    fighter: Fighter


class Blocked(Event, frozen=True):
    seat: Seat
    card: CardId


class Affected(Event, frozen=True):
    """An action changes a character, as poison, shields, armour and growth do."""

    seat: Seat
    """The character's owner."""
    action: str
    amount: int
    fighter: Fighter


class WoreOff(Event, frozen=True):
    seat: Seat
    action: str
    fighter: Fighter


class Swapped(Event, frozen=True):
    """The `card` of `seat` and the `other_card` of `other` change sides."""

    seat: Seat
    card: CardId
    other: Seat
    other_card: CardId
    teams: Teams


class PlayerAffected(Event, frozen=True):
    """A step of a power of `seat` reaches `victim`: draw, discard, peek, trade or again."""

    seat: Seat
    action: str
    victim: Seat
    count: int
    """Of cards."""


class Saw(Event, frozen=True):
    """For one seat: the hand of `seat`, at which it peeks."""

    seat: Seat
    cards: tuple[CardId, ...]


class MovesAgain(Event, frozen=True):
    seat: Seat


class NoEffect(Event, frozen=True):
    """A step of a played power finds nobody to act on."""

    card: CardId
    action: str


class Fizzled(Event, frozen=True):
    limit: Literal["chain", "again"]
    most: int


PlayedEvent = Attacked | PaidBack | Healed | Reinforced | Revived | Stunned | HandScrapped | Stole | StockedUp
"""Those in which `seat` plays a number card, a character or a one-word effect, unless they are a `step`."""
PowerEvent = (
    Played
    | Triggered
    | Evolved
    | Flipped
    | Adjusted
    | Blocked
    | Affected
    | WoreOff
    | Swapped
    | PlayerAffected
    | Saw
    | MovesAgain
    | NoEffect
    | Fizzled
)
BattleEvent = PlayedEvent | PowerEvent | Dealt | Drew | Got | Lost | Refilled | Hit | Passed | SatOut | Out


def is_step(event: Event) -> bool:
    return getattr(event, "step", False)


class BattleView(View, frozen=True, tag="battle"):
    hand: tuple[CardId, ...]
    teams: Teams
    hands: tuple[int, ...]
    stuns: tuple[int, ...]
    """By seat, the turns still to miss."""
    graveyard: tuple[CardId, ...]
    """Its top card is last."""
    pile: int
    discards: int
    attack: Attacked | None
    """The attack that waits for its defender's answer."""
    stalemate_in: int | None
    """How many turns without a change of hit points end the game. None while the first pile lasts."""
    rounds: int
    extra_moves: tuple[int, ...]
    """By seat, those still to make in this turn or their next."""
    yet_to_play: tuple[Seat, ...]
    """The seats whose last character is safe."""
    lasting_armour: LastingArmour
    """From `always` powers that need no coin. It adds to a character's own `armour`."""
