"""How likely a seat is to win from a position, judged by measures that fit any deck."""

from bisect import bisect_left
from collections.abc import Sequence
from math import sqrt, tanh
from statistics import fmean

from cardwright.deck import CardId, Deck
from cardwright.deck.parts import ALWAYS, EACH_TURN, WHEN_HIT
from cardwright.engine import Seat
from cardwright.games.battle.card_index import card_index
from cardwright.games.battle.game import Battle
from cardwright.games.battle.options import BattleOptions
from cardwright.games.battle.types import Fighter
from cardwright.games.per_deck import per_deck

# `python -m scripts.fit_battle_bot` fits these to the results of many games, and prints them.
# Its decks give nobody armour, so that pair is an estimate.
TEAM_WEIGHTS = {
    "characters": (-0.29, 0.31),
    "last character": (-1.07, 0.67),
    "health": (1.19, -1.18),
    "health of a last character": (0.91, -0.47),
    "exposure": (0.22, -0.28),
    "exposure of a last character": (-1.43, 0.85),
    "shields": (0.26, -0.18),
    "armour": (1.5, -1.5),
    "lasting powers": (0.03, -0.05),
    "unused powers": (-0.01, -0.04),
    "turns gained": (0.2, -0.01),
    "cards": (0.02, -0.55),
}
"""For the seat's own side, and for a rival's."""
HAND_WEIGHTS = {
    "has the move": -0.26,
    "size of numbers": 0.34,
    "reach": 0.33,
    "knock-outs": -0.05,
    "winning blow": 0.62,
    "specials": 0.16,
    "bonuses": 0.25,
    "answers": 0.48,
    "characters": 0.72,
    "characters to back a last one": -0.06,
    "evolutions": 0.33,
}
BASE = 0.25
_WEIGHTS = [
    *(own for own, _ in TEAM_WEIGHTS.values()),
    *(rival for _, rival in TEAM_WEIGHTS.values()),
    *HAND_WEIGHTS.values(),
]


class Judge:
    def __init__(self, deck: Deck, options: BattleOptions) -> None:
        self._index = index = card_index(deck, options)
        roles = {card.id: card.battle for card in deck.cards if card.battle}
        self._usual = fmean(each.full for each in index.fresh.values())
        """Hit points, which every amount is measured against."""
        self._lasting = {
            card: sum(card in index.plans[when] for when in (ALWAYS, EACH_TURN, WHEN_HIT))
            for card in index.fresh
        }
        self._blows = {
            target: {card: roles[target].takes(index.amount[card], index.suit[card]) for card in attacks}
            for target, attacks in index.attacks.items()
        }
        """By character, what each plain attack does to it."""
        self._sorted_blows = {target: sorted(blows.values()) for target, blows in self._blows.items()}

    def prospects(self, game: Battle, seat: Seat) -> float:
        """From -1 for a lost game to 1 for a won one."""
        if game.outcome and seat in game.outcome.winners:
            return 2 / len(game.outcome.winners) - 1
        if game.outcome or seat not in game.standing:
            return -1
        odds = BASE + sum(
            [weight * measure for weight, measure in zip(_WEIGHTS, self.measures(game, seat), strict=True)]
        )
        # Not quite a win, however far ahead, and never so sure that it stops trying.
        return 0.9 * tanh(odds / 2) + 0.09 * odds / (10 + abs(odds))

    def measures(self, game: Battle, seat: Seat) -> list[float]:
        """In the order of the weights. They use nothing that the seat cannot see."""
        rivals = [self._team(game, rival) for rival in game.rivals[seat]]
        # Harm done to one of several rivals helps the others too.
        share = 1 / sqrt(len(game.stuns) - 1)
        theirs = [share * sum(each) for each in zip(*rivals, strict=True)]
        return [*self._team(game, seat), *theirs, *self._hand(game, seat)]

    def _team(self, game: Battle, seat: Seat) -> list[float]:
        team = game.battlefield.teams[seat]
        health = exposure = shields = armour = lasting = unused = 0.0
        for fighter in team:
            left = max(0, fighter.hit_points - fighter.poison * fighter.poison_turns)
            health += sqrt(left / self._usual)
            exposure += 0 if fighter.shields else self._exposure(fighter.card, left + fighter.armour)
            shields += sqrt(fighter.shields)
            armour += min(1, fighter.armour / self._usual)
            lasting += self._lasting[fighter.card]
            unused += len(self._index.once.get(fighter.card, ())) - len(fighter.spent)
        last, turns = len(team) == 1, game.extra_moves[seat] - min(game.stuns[seat], 3)
        cards = sqrt(len(game.piles.hands[seat]))
        return [
            len(team),
            last,
            health,
            health * last,
            exposure,
            exposure * last,
            shields,
            armour,
            lasting,
            unused,
            turns,
            cards,
        ]

    def _exposure(self, character: CardId, hit_points: int) -> float:
        """The share of the deck's cards that would knock it out."""
        blows = self._sorted_blows[character]
        return (len(blows) - bisect_left(blows, hit_points)) / len(self._index.amount)

    def _hand(self, game: Battle, seat: Seat) -> list[float]:
        index, teams, hand = self._index, game.battlefield.teams, game.piles.hands[seat]
        enemies = [each for rival in game.rivals[seat] for each in teams[rival]]
        reaches = [self._reach(hand, each) for each in enemies]
        knock_outs = sum(reach == 1 for reach in reaches)
        characters = sum(card in index.reinforcements for card in hand)
        return [
            game.turn == seat,
            sqrt(sum(min(1, index.amount[card] / self._usual) for card in hand if card not in index.fresh)),
            max(reaches),
            min(knock_outs, 2),
            knock_outs and len(enemies) == 1,
            sqrt(sum(card in index.specials for card in hand)),
            any(card in index.bonuses for card in hand),
            sqrt(sum(card in index.answers for card in hand)),
            characters,
            characters and len(teams[seat]) == 1,
            sum(
                each.card in index.bases[card] for card in hand if card in index.bases for each in teams[seat]
            ),
        ]

    def _reach(self, hand: Sequence[CardId], enemy: Fighter) -> float:
        """The share of its hit points that the hand's best card would take."""
        blows = self._blows[enemy.card]
        best = 0 if enemy.shields else max([blows.get(card, 0) for card in hand], default=0)
        return min(1, best / (enemy.hit_points + enemy.armour))


judge_for = per_deck(Judge)
