"""Matches whose luck the test decides."""

from cardwright.engine import Chance, Match, Narrator, seen_by
from cardwright.games import choose_rules

NAMES = ("Ann", "Ben", "Cat", "Dan", "Eve", "Fay")


class Stacked(Chance):
    """Each shuffle in turn brings the given cards to the front. Later shuffles reverse, so that they show."""

    def __init__(self, *orders):
        super().__init__()
        self.orders = list(orders)

    def shuffled(self, items):
        items = list(items)
        front = list(self.orders.pop(0)) if self.orders else items[::-1]
        assert set(front) <= set(items), f"{front} are not all among the shuffled {items}"
        self.script = [(*front, *(item for item in items if item not in front))]
        return super().shuffled(items)

    def choice(self, items):
        self.script = [(items[-1],)]
        return super().choice(items)


def stacked_match(deck, game, seats, *orders, dealer=None, **rules):
    """Unless told otherwise the last seat deals, so seat 0 is on the dealer's left."""
    return Match(deck, choose_rules(deck, game, rules), seats, chance=Stacked(*orders), dealer=dealer)


def round_the_table(*hands):
    """The order in which dealing one card at a time gives these hands."""
    return [hand[at] for at in range(max(map(len, hands))) for hand in hands if at < len(hand)]


def play(match, *moves):
    """Make the moves, each for whoever's turn it is, and return their events."""
    return [event for move in moves for event in match.play(match.turn, move).events]


def told(match, events, reader=None):
    narrator = Narrator(match.deck, NAMES, reader)
    return " ".join(
        filter(None, (str(match.rules.spec.tell(event, narrator)) for event in seen_by(reader, events)))
    )
