"""A page holds no rules, and still shows a finished game again from its public events."""

import pytest

from cardwright.engine import seen_by
from cardwright.games import choose_rules
from cardwright.games.battle.types import (
    BattleEvent,
    Dealt,
    Drew,
    HandScrapped,
    Healed,
    Hit,
    Out,
    PlayedEvent,
    PowerEvent,
    Refilled,
    Reinforced,
    Revived,
    SatOut,
    Stole,
    Stunned,
)
from tests.games.battle.kit import DECKS
from tests.games.kits import seated


class Onlooker:
    def __init__(self, dealt):
        self.teams = [{each.card: each for each in team} for team in dealt.teams]
        self.hands, self.stuns = [0] * len(self.teams), [0] * len(self.teams)
        self.pile, self.graveyard = dealt.pile, []

    def see_cards_move(self, event):
        if isinstance(event, PlayedEvent):
            self.hands[event.seat] -= 2 if getattr(event, "bonus", None) else 1
        match event:
            case Drew(seat, count):
                self.hands[seat] += count
                self.pile -= count
            case Refilled(count):
                self.pile += count
            case Revived(seat, card, character):
                self.graveyard[self.graveyard.index(character)] = card
                self.hands[seat] += 1
            case Stole(seat, _, victim, count):
                self.hands[seat] += count
                self.hands[victim] -= count
            case HandScrapped(victim=seat) | Out(seat):
                self.hands[seat] = 0

    def see_blows_land(self, event):
        match event:
            case Hit() | Healed() | Reinforced():
                team, fighter = self.teams[event.seat], event.fighter
                team[fighter.card] = fighter
                if not fighter.hit_points:
                    self.graveyard.append(team.pop(fighter.card).card)
            case Stunned(victim=seat, turns=left) | SatOut(seat, left):
                self.stuns[seat] = left
            case Out(seat):
                self.stuns[seat] = 0

    def table(self):
        teams = tuple(tuple(team.values()) for team in self.teams)
        return teams, tuple(self.hands), tuple(self.stuns), tuple(self.graveyard), self.pile


@pytest.mark.parametrize("seats", [2, 4])
def test_public_events_rebuild_the_watchers_view_after_every_move(seats):
    kinds = set()
    for seed in range(10):
        match, bots = seated(
            DECKS[0], choose_rules(DECKS[0], None, {"starting_hand": 1}), ["random"] * seats, seed
        )
        onlooker = Onlooker(next(event for event in match.events if isinstance(event, Dealt)))
        while True:
            for event in seen_by(None, match.steps[-1].events):
                onlooker.see_cards_move(event)
                onlooker.see_blows_land(event)
            view = match.view(None)
            assert onlooker.table() == (view.teams, view.hands, view.stuns, view.graveyard, view.pile)
            if match.outcome:
                break
            match.play(match.turn, bots[match.turn].choose())
        kinds |= set(map(type, match.events))
    assert kinds >= set(BattleEvent.__args__) - set(PowerEvent.__args__)
