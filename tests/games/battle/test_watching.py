"""A page holds no rules, and still shows a finished game again from its public events."""

import pytest
from msgspec.structs import replace

from cardwright.engine import seen_by
from cardwright.games import choose_rules
from cardwright.games.battle.types import (
    BattleEvent,
    Dealt,
    Drew,
    Evolved,
    Fizzled,
    HandScrapped,
    Out,
    Played,
    PlayedEvent,
    PlayerAffected,
    Refilled,
    Reinforced,
    Revived,
    SatOut,
    Stole,
    Stunned,
    Swapped,
    is_step,
)
from tests.games.battle.kit import DECKS
from tests.games.battle.random_powers import random_deck
from tests.games.kits import seated


def untimed(teams):
    """No event counts down the turns of a shield or of armour: one comes when they are up."""
    return [[replace(each, timed=()) for each in team] for team in teams]


class Onlooker:
    def __init__(self, dealt):
        self.teams = [list(team) for team in dealt.teams]
        self.hands, self.stuns = [0] * len(self.teams), [0] * len(self.teams)
        self.pile, self.graveyard = dealt.pile, []

    def see_cards_move(self, event):
        if isinstance(event, PlayedEvent | Played | Evolved) and not is_step(event):
            self.hands[event.seat] -= 2 if getattr(event, "bonus", None) else 1
        match event:
            case Drew(seat, count):
                self.hands[seat] += count
                self.pile -= count
            case Refilled(count):
                self.pile += count
            case PlayerAffected(_, "discard", victim, count):
                self.hands[victim] -= count
            case PlayerAffected(seat, "trade", victim):
                self.hands[seat], self.hands[victim] = self.hands[victim], self.hands[seat]
            case Revived(seat, card, character):
                place = self.graveyard.index(character)
                self.graveyard[place : place + 1] = [card] * event.stays
                self.hands[seat] += 1
            case Stole(seat, _, victim, count):
                self.hands[seat] += count
                self.hands[victim] -= count
            case HandScrapped(victim=seat) | Out(seat):
                self.hands[seat] = 0

    def see_blows_land(self, event):
        match event:
            case Swapped(teams=teams):
                self.teams = [list(team) for team in teams]
            case Reinforced(seat, fighter):
                self.teams[seat].append(fighter)
            case _ if fighter := getattr(event, "fighter", None):
                was = getattr(event, "base", fighter.card)
                changed = ([fighter if each.card == was else each for each in team] for team in self.teams)
                self.teams = [[each for each in team if each.hit_points] for team in changed]
                if not fighter.hit_points:
                    self.graveyard += (fighter.card, *fighter.under)
            case Stunned(victim=seat, turns=left) | SatOut(seat, left):
                self.stuns[seat] = left
            case Out(seat):
                self.stuns[seat] = 0

    def table(self):
        return untimed(self.teams), tuple(self.hands), tuple(self.stuns), tuple(self.graveyard), self.pile


@pytest.mark.parametrize("seats", [2, 4])
def test_public_events_rebuild_the_watchers_view_after_every_move(seats):
    kinds = set()
    for seed, deck in enumerate([DECKS[0]] * 10 + [random_deck(number) for number in range(40)]):
        match, bots = seated(
            deck, choose_rules(deck, None, {"starting_hand": 1, "round_limit": 80}), ["random"] * seats, seed
        )
        onlooker = Onlooker(next(event for event in match.events if isinstance(event, Dealt)))
        while True:
            for event in seen_by(None, match.steps[-1].events):
                onlooker.see_cards_move(event)
                onlooker.see_blows_land(event)
            view = match.view(None)
            assert onlooker.table() == (
                untimed(view.teams),
                view.hands,
                view.stuns,
                view.graveyard,
                view.pile,
            )
            if match.outcome:
                break
            match.play(match.turn, bots[match.turn].choose())
        kinds |= set(map(type, match.events))
    assert kinds >= set(BattleEvent.__args__) - {Fizzled}
