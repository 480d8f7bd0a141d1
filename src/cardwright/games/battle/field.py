"""The cards that lie face up: the characters in play and the graveyard."""

from cardwright.deck import CardId
from cardwright.engine import Seat
from cardwright.games.battle.types import Fighter, Teams


class Field:
    """Keeps its cards in tuples, so that views and events can share them."""

    def __init__(self, seats: int) -> None:
        self.teams: Teams = ((),) * seats
        self.graveyard: tuple[CardId, ...] = ()
        self.fallen: list[CardId] = []
        """The graveyard without its Revive cards."""
        self.fighters: dict[CardId, Fighter] = {}
        self.owner: dict[CardId, Seat] = {}

    def enter(self, seat: Seat, fighter: Fighter) -> None:
        self.fighters[fighter.card], self.owner[fighter.card] = fighter, seat
        self._line_up(seat, (*self.teams[seat], fighter))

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
        self._line_up(seat, tuple(team))

    def revive(self, token: CardId) -> CardId:
        """Take out the top character, leaving the Revive card in its place."""
        character = self.fallen.pop()
        self.graveyard = tuple(token if card == character else card for card in self.graveyard)
        return character

    def _line_up(self, seat: Seat, team: tuple[Fighter, ...]) -> None:
        teams = list(self.teams)
        teams[seat] = team
        self.teams = tuple(teams)


def strength(team: tuple[Fighter, ...]) -> int:
    """A player's score: their hit points in play."""
    return sum([fighter.hit_points for fighter in team])
