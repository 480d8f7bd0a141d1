"""The moves, events and view of battle.

In a move, `card` and `bonus` are in the hand, `target` is a character in play and `seat` is a player.
"""

from typing import final

from msgspec import Struct

from cardwright.deck import CardId
from cardwright.engine import Event, Move, Seat, View


class Fighter(Struct, frozen=True, gc=False):
    """A character in play."""

    card: CardId
    hit_points: int
    full: int
    hits: tuple[CardId, ...]
    """The number cards that lie on it as damage."""
    heals: tuple[CardId, ...]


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


BattleMove = Attack | Heal | Reinforce | Use | Pass | PayBack | TakeHit


class Dealt(Event, frozen=True):
    teams: Teams
    pile: int
    first: Seat


class Drew(Event, frozen=True):
    seat: Seat
    count: int


class Got(Event, frozen=True):
    """For one seat: the cards that it has just drawn or stolen."""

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


class PaidBack(Event, frozen=True):
    seat: Seat
    card: CardId
    target: CardId


class Hit(Event, frozen=True):
    seat: Seat
    """The character's owner."""
    damage: int
    fighter: Fighter
    """As the hit leaves it. With no hit points, it goes to the graveyard."""


class Healed(Event, frozen=True):
    seat: Seat
    card: CardId
    bonus: CardId | None
    gain: int
    fighter: Fighter


class Reinforced(Event, frozen=True):
    seat: Seat
    fighter: Fighter


class Revived(Event, frozen=True):
    seat: Seat
    card: CardId
    character: CardId


class Stunned(Event, frozen=True):
    seat: Seat
    card: CardId
    victim: Seat
    turns: int


class HandScrapped(Event, frozen=True):
    seat: Seat
    card: CardId
    victim: Seat
    count: int


class Stole(Event, frozen=True):
    seat: Seat
    card: CardId
    victim: Seat
    count: int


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


PlayedEvent = Attacked | PaidBack | Healed | Reinforced | Revived | Stunned | HandScrapped | Stole | StockedUp
"""Those in which `seat` plays a card from their hand."""
BattleEvent = PlayedEvent | Dealt | Drew | Got | Lost | Refilled | Hit | Passed | SatOut | Out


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
