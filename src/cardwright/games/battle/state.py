"""Where the cards of a battle are: face up on the battlefield, or in the piles and hands."""

from cardwright.deck import CardId
from cardwright.engine import Chance, Event, Seat
from cardwright.games.battle.types import Drew, Fighter, Got, Lost, Refilled, Teams


class Battlefield:
    """The characters in play and the graveyard. In tuples, so that views and events can share them."""

    def __init__(self, seats: int) -> None:
        self.teams: Teams = ((),) * seats
        self.graveyard: tuple[CardId, ...] = ()
        self.fallen: list[CardId] = []
        """The graveyard without its Revive cards."""
        self.fighters: dict[CardId, Fighter] = {}
        self.owner: dict[CardId, Seat] = {}

    def enter(self, seat: Seat, fighter: Fighter) -> None:
        self.fighters[fighter.card], self.owner[fighter.card] = fighter, seat
        self._set_team(seat, (*self.teams[seat], fighter))

    def update(self, fighter: Fighter) -> None:
        """A character changes. With no hit points it goes on top of the graveyard."""
        card = fighter.card
        seat = self.owner[card]
        team = list(self.teams[seat])
        place = team.index(self.fighters[card])
        if fighter.hit_points:
            team[place] = self.fighters[card] = fighter
        else:
            del team[place], self.fighters[card], self.owner[card]
            self.graveyard += (card,)
            self.fallen.append(card)
        self._set_team(seat, tuple(team))

    def revive(self, token: CardId) -> CardId:
        """Take out the top character, leaving the Revive card in its place."""
        character = self.fallen.pop()
        self.graveyard = tuple(token if card == character else card for card in self.graveyard)
        return character

    def _set_team(self, seat: Seat, team: tuple[Fighter, ...]) -> None:
        teams = list(self.teams)
        teams[seat] = team
        self.teams = tuple(teams)


def strength(team: tuple[Fighter, ...]) -> int:
    """A player's score: their hit points in play."""
    return sum([fighter.hit_points for fighter in team])


class Piles:
    """The cards that lie face down or in hands."""

    def __init__(self, seats: int, chance: Chance) -> None:
        self.chance = chance
        self.hands: list[list[CardId]] = [[] for _ in range(seats)]
        self.pile: list[CardId] = []
        """Its top card is first."""
        self.discards: list[CardId] = []
        self.has_run_out = False
        self.open_reflects = 0
        """How many PayBacks everyone knows to be among the discards."""

    def draw(self, seat: Seat, count: int) -> list[Event]:
        """So many cards, or as many as there are."""
        pile = self.pile
        if count == 1 < len(pile):  # as at the start of nearly every turn
            card = pile.pop(0)
            self.hands[seat].append(card)
            return [Drew(seat, 1), Got((card,), to=seat)]
        events: list[Event] = []
        if len(pile) <= count:
            self.has_run_out = True
            if len(pile) < count and self.discards:
                events.append(Refilled(len(self.discards)))
                pile += self.chance.shuffled(self.discards)
                self.discards, self.open_reflects = [], 0
        if cards := tuple(pile[:count]):
            del pile[:count]
            self.hands[seat] += cards
            events += Drew(seat, len(cards)), Got(cards, to=seat)
        return events

    def spend(self, seat: Seat, card: CardId) -> None:
        self.hands[seat].remove(card)
        self.discards.append(card)

    def discard_hand(self, seat: Seat) -> list[Event]:
        cards, self.hands[seat] = tuple(self.hands[seat]), []
        self.discards += cards
        return [Lost(cards, to=seat)] if cards else []

    def steal(self, thief: Seat, victim: Seat, count: int) -> list[Event]:
        cards = tuple(self.chance.shuffled(self.hands[victim])[:count])
        for card in cards:
            self.hands[victim].remove(card)
        self.hands[thief] += cards
        return [Got(cards, to=thief), Lost(cards, to=victim)] if cards else []
