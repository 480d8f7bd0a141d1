"""A battle as it stands: the battlefield, the piles and hands, and whose turn it is."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass
from operator import attrgetter

from msgspec import Struct

from cardwright.deck import CardId, PowerStep
from cardwright.engine import Chance, Event, Seat, turn_orders
from cardwright.games.battle.card_index import CardIndex
from cardwright.games.battle.types import (
    Aim,
    Attacked,
    Drew,
    Fighter,
    Got,
    LastingArmour,
    Lost,
    Play,
    Refilled,
    Teams,
)

_DREW_ONE = [Drew(seat, 1) for seat in range(6)]


class Known:
    """What has been worked out from who is in play, kept until that changes."""

    __slots__ = ("always_steps", "armour", "moves", "scopes")

    def __init__(self) -> None:
        self.moves: dict[Hashable, list[Play]] = {}
        self.scopes: dict[Hashable, Sequence[Aim]] = {}
        self.always_steps: dict[str, list[tuple[Seat, CardId, PowerStep]]] = {}
        self.armour: LastingArmour | None = None


class Battlefield:
    """The characters in play and the graveyard. In tuples, so that views and events can share them."""

    def __init__(self, seats: int) -> None:
        self.teams: Teams = ((),) * seats
        self.graveyard: tuple[CardId, ...] = ()
        self.fallen: list[CardId] = []
        """The graveyard without its Revive cards."""
        self.fighters: dict[CardId, Fighter] = {}
        self.owner: dict[CardId, Seat] = {}
        self.known = Known()

    def hit_points_of(self, aim: Aim) -> int:
        """A player has none."""
        return self.fighters[aim].hit_points if isinstance(aim, str) else 0

    def enter(self, seat: Seat, fighter: Fighter) -> None:
        self.fighters[fighter.card], self.owner[fighter.card] = fighter, seat
        self.known = Known()
        self._set_team(seat, (*self.teams[seat], fighter))

    def update(self, fighter: Fighter) -> None:
        """A character changes. With no hit points it goes to the graveyard, its first form on top."""
        card = fighter.card
        seat = self.owner[card]
        team = [*self.teams[seat]]
        place = team.index(self.fighters[card])
        if fighter.hit_points:
            team[place] = self.fighters[card] = fighter
        else:
            del team[place], self.fighters[card], self.owner[card]
            self.graveyard += (card, *fighter.under)
            self.fallen += (card, *fighter.under)
            self.known = Known()
        teams = [*self.teams]
        teams[seat] = tuple(team)
        self.teams = tuple(teams)

    def cover(self, card: CardId, evolved: Fighter) -> None:
        seat = self.owner[evolved.card] = self.owner.pop(card)
        del self.fighters[card]
        self.fighters[evolved.card], self.known = evolved, Known()
        self._set_team(seat, tuple(evolved if each.card == card else each for each in self.teams[seat]))

    def move(self, card: CardId, seat: Seat) -> None:
        """It becomes the newest character of that seat."""
        was = self.owner[card]
        self._set_team(was, tuple(each for each in self.teams[was] if each.card != card))
        self.enter(seat, self.fighters[card])

    def revive(self, token: CardId | None) -> CardId:
        """Take out the top character, leaving the Revive card, if there is one, in its place."""
        character = self.fallen.pop()
        self.graveyard = tuple(
            filter(None, (token if card == character else card for card in self.graveyard))
        )
        return character

    def _set_team(self, seat: Seat, team: tuple[Fighter, ...]) -> None:
        teams = list(self.teams)
        teams[seat] = team
        self.teams = tuple(teams)


def strength(team: tuple[Fighter, ...]) -> int:
    """A player's score: their hit points in play."""
    total = 0
    for fighter in team:
        total += fighter.hit_points
    return total


class Piles:
    """The cards that lie face down or in hands."""

    def __init__(self, seats: int, chance: Chance, answers: Collection[CardId]) -> None:
        self.chance, self.answers = chance, answers
        self.hands: list[list[CardId]] = [[] for _ in range(seats)]
        self.pile: list[CardId] = []
        """Its top card is first."""
        self.discards: list[CardId] = []
        self.has_run_out = False
        self.open_answers = 0
        """How many of the cards that answer an attack have been played since the last refill."""

    def draw(self, seat: Seat, count: int) -> list[Event]:
        """So many cards, or as many as there are."""
        pile = self.pile
        if count == 1 < len(pile):  # as at the start of nearly every turn
            card = pile.pop(0)
            self.hands[seat].append(card)
            return [_DREW_ONE[seat], Got((card,), to=seat)]
        events: list[Event] = []
        if len(pile) <= count:
            self.has_run_out = True
            if len(pile) < count and self.discards:
                events.append(Refilled(len(self.discards)))
                pile += self.chance.shuffled(self.discards)
                self.discards, self.open_answers = [], 0
        if cards := tuple(pile[:count]):
            del pile[:count]
            self.hands[seat] += cards
            events += Drew(seat, len(cards)), Got(cards, to=seat)
        return events

    def spend(self, seat: Seat, card: CardId) -> None:
        self.hands[seat].remove(card)
        self.discards.append(card)
        if card in self.answers:
            self.open_answers += 1

    def take_back(self, card: CardId) -> bool:
        """A card that has just been spent, unless a refill has taken it."""
        if found := card in self.discards:
            self.discards.remove(card)
        return found

    def discard_hand(self, seat: Seat) -> list[Event]:
        cards, self.hands[seat] = tuple(self.hands[seat]), []
        self.discards += cards
        return [Lost(cards, to=seat)] if cards else []

    def discard_some(self, seat: Seat, count: int) -> list[Event]:
        cards = self._take_at_random(seat, count)
        self.discards += cards
        return [Lost(cards, to=seat)]

    def steal(self, thief: Seat, victim: Seat, count: int) -> list[Event]:
        cards = self._take_at_random(victim, count)
        self.hands[thief] += cards
        return [Got(cards, to=thief), Lost(cards, to=victim)] if cards else []

    def trade(self, seat: Seat, other: Seat) -> list[Event]:
        hands = self.hands
        hands[seat], hands[other] = hands[other], hands[seat]
        events: list[Event] = []
        for giver, taker in (seat, other), (other, seat):
            if cards := tuple(hands[taker]):
                events += Lost(cards, to=giver), Got(cards, to=taker)
        return events

    def _take_at_random(self, seat: Seat, count: int) -> tuple[CardId, ...]:
        cards = tuple(self.chance.shuffled(self.hands[seat])[:count])
        for card in cards:
            self.hands[seat].remove(card)
        return cards


@dataclass(slots=True)
class Blow:
    """An attack while powers may change it."""

    target: CardId
    amount: int
    times: int = 1
    blocked: bool = False

    @property
    def damage(self) -> int:
        """Boosts come before doubling, in whatever order they are written."""
        return self.amount * self.times


class SetOff(Struct, frozen=True, gc=False):
    """A character's power that waits to act."""

    order: tuple[int, int]
    """Its owner's place from the mover, and its own in the team."""
    seat: Seat
    card: CardId
    when: str


class BattleState:
    """All that a power can read or change."""

    def __init__(self, index: CardIndex, seats: int, direction: str, dealer: Seat, chance: Chance) -> None:
        self.index, self.chance = index, chance
        self.battlefield, self.piles = Battlefield(seats), Piles(seats, chance, index.answers)
        self._orders = turn_orders(seats, direction)
        self.rivals = [order[1:] for order in self._orders]
        """For each seat, the others still in, from its left."""
        self.turn = self.rivals[dealer][0]
        self.attack: Attacked | None = None
        self.stuns = self.extra_moves = (0,) * seats
        self.agains = [0] * seats
        """How many extra moves each seat has been given since its last turn ended."""
        self.yet_to_play = tuple(range(seats))
        self.changed = False
        """Whether any hit points have, in this turn."""
        self.any_fell = False
        """Whether a character has been knocked out since it was last checked who is still in."""
        self.pending: tuple[SetOff, ...] = ()

    def is_safe(self, character: CardId) -> bool:
        """Nobody's last character is harmed before their first turn."""
        owner = self.battlefield.owner[character]
        return owner in self.yet_to_play and len(self.battlefield.teams[owner]) == 1

    def note_first_turn(self, seat: Seat) -> None:
        self.yet_to_play = tuple(other for other in self.yet_to_play if other != seat)

    def stun(self, seat: Seat, turns: int) -> None:
        self.stuns = (*self.stuns[:seat], turns, *self.stuns[seat + 1 :])

    def set_extra_moves(self, seat: Seat, count: int) -> None:
        self.extra_moves = (*self.extra_moves[:seat], count, *self.extra_moves[seat + 1 :])

    def set_off(self, character: CardId, when: str) -> None:
        """Call it while the character is still in play."""
        if character in self.index.plans[when]:
            seat, mover = self.battlefield.owner[character], self.attack.seat if self.attack else self.turn
            age = self.battlefield.teams[seat].index(self.battlefield.fighters[character])
            self.pending += (SetOff((self._orders[mover].index(seat), age), seat, character, when),)

    def take_set_off(self) -> Sequence[SetOff]:
        """From the mover round the table, and the oldest character first."""
        taken, self.pending = self.pending, ()
        return sorted(taken, key=attrgetter("order")) if len(taken) > 1 else taken
