"""How likely a seat is to win from a position, judged by measures that fit any deck."""

from collections.abc import Sequence
from math import sqrt, tanh
from operator import mul

from cardwright.deck import CardId
from cardwright.engine import Seat
from cardwright.games.battle.game import Battle
from cardwright.games.battle.threats import Threats
from cardwright.games.battle.types import BattleView

# `python -m scripts.fit_battle_bot` improves these. Fit them again after any change to a measure.
TEAM_WEIGHTS = {
    "characters": (0.36, -0.04),
    "health": (0.87, -0.96),
    "shields": (0.17, -0.19),
    "lasting powers": (0.08, -0.06),
    "unused powers": (0.15, -0.11),
    "powers when knocked out": (0.12, -0.01),
    "unseen cards that can attack it": (-0.24, 0.06),
    "danger of a knock-out": (-0.19, 0.05),
    "danger to a last character in the next move": (-1.02, 1.09),
    "unseen cards that finish a last character": (-0.52, 0.19),
    "turns gained": (0.13, -0.13),
    "cards": (0.0, -0.3),
}
"""For the seat's own side, and for a rival's."""
HAND_WEIGHTS = {
    "has the move": -0.12,
    "numbers": -0.09,
    "size of numbers": 0.22,
    "damage that numbers could do now": 0.11,
    "specials": 0.1,
    "answers": 0.55,
    "bonuses": 0.25,
    "size of characters": 0.82,
    "evolutions with their base": 0.05,
    "reach of the best two cards": 0.07,
    "winning blow": 0.27,
    "answer for a last character in danger": 1.03,
}
WEIGHTS = [
    *(own for own, _ in TEAM_WEIGHTS.values()),
    *(rival for _, rival in TEAM_WEIGHTS.values()),
    *HAND_WEIGHTS.values(),
]
BASE = 0.44
_LAST_DANGER = list(TEAM_WEIGHTS).index("danger to a last character in the next move")
_POISON_SUFFERED = 0.8
"""The rest is cured, or the game ends first."""
_HITS_ON_ARMOUR = 3


def _levelled(amount: float) -> float:
    """The tenth card is worth less than the first, or a bot would keep them all."""
    return amount / (1 + amount / 8)


class Judge:
    """For the positions that one seat could reach with its next move. It uses only what that seat knows."""

    def __init__(
        self, threats: Threats, seat: Seat, view: BattleView, places: dict[CardId, Seat | None]
    ) -> None:
        self._threats, self._seat = threats, seat
        seen = [*view.hand, *view.graveyard]
        for team in view.teams:
            for each in team:
                seen += each.card, *each.hits, *each.heals, *each.under
        hidden = threats.all_cards & ~threats.bits(set(seen))
        self._unseen = hidden & ~threats.bits(places)
        self._unseen_count = max(1, self._unseen.bit_count())
        self._with_rivals = hidden & threats.bits(card for card in places if places[card] is not None)

    def prospects(self, game: Battle) -> float:
        """From -1 for a lost game to 1 for a won one."""
        if game.outcome and self._seat in game.outcome.winners:
            return 2 / len(game.outcome.winners) - 1
        if game.outcome or self._seat not in game.standing:
            return -1
        odds: float = BASE + sum(map(mul, WEIGHTS, self.measures(game)))
        # Not quite a win, however far ahead, and never so sure that it stops trying.
        return 0.98 * tanh(odds / 2) + 0.01 * odds / (10 + abs(odds))

    def measures(self, game: Battle) -> list[float]:
        """In the order of the weights."""
        seat = self._seat
        hand = self._threats.bits(game.piles.hands[seat])
        own = self._team(game, seat, hand)
        theirs, *others = [self._team(game, rival, hand) for rival in game.rivals[seat]]
        if len(game.stuns) > 2:
            # Harm done to one of several rivals helps the others too.
            share = 1 / sqrt(len(game.stuns) - 1)
            theirs = [share * sum(each) for each in zip(theirs, *others, strict=True)]
        return own + theirs + self._hand(game, own[_LAST_DANGER])

    def _team(self, game: Battle, seat: Seat, hand: int) -> list[float]:
        threats, teams = self._threats, game.battlefield.teams
        team, own = teams[seat], seat == self._seat
        attacked_next = (game.turn == self._seat) != own
        health = shields = lasting = unused = last_words = 0.0
        attackers = finishers = 0
        for fighter in team:
            card, armour = fighter.card, fighter.armour
            left = max(0, fighter.hit_points - _POISON_SUFFERED * fighter.poison * fighter.poison_turns)
            left = (left + min(_HITS_ON_ARMOUR * armour, threats.usual)) / threats.usual
            exposed = threats.against(card)
            health += left
            lasting += exposed.lasting_powers * sqrt(left)
            unused += (exposed.once_powers - len(fighter.spent)) * sqrt(left)
            last_words += exposed.acts_when_knocked_out
            attackers |= exposed.cards_doing(1)
            if fighter.shields:
                shields += _levelled(fighter.shields)
            else:
                finishers |= exposed.cards_doing(fighter.hit_points + armour - attacked_next * fighter.poison)
        finishing = (finishers & self._unseen).bit_count() / self._unseen_count
        if own:
            danger = self._own_danger(game, finishers, finishing)
        elif finishers & (hand | threats.with_unused_power(teams[self._seat])):
            danger = 1
        else:
            danger = 0 if attacked_next else finishing
        last = len(team) == 1
        return [
            len(team),
            sqrt(health + 0.3 * len(team)),
            shields,
            lasting,
            unused,
            last_words,
            (attackers & self._unseen).bit_count() / self._unseen_count,
            danger,
            danger * last * attacked_next,
            finishing * last,
            game.extra_moves[seat] - min(game.stuns[seat], 3),
            _levelled(len(game.piles.hands[seat])),
        ]

    def _own_danger(self, game: Battle, finishers: int, finishing: float) -> float:
        """That a rival has one of these cards on their next turn."""
        known, cards = self._with_rivals, 0
        for rival in game.rivals[self._seat]:
            known |= self._threats.with_unused_power(game.battlefield.teams[rival])
            cards += len(game.piles.hands[rival]) + (game.turn != rival)
        unknown = max(0, cards - self._with_rivals.bit_count())
        return 1 if finishers & known else 1 - (1 - finishing) ** unknown

    def _hand(self, game: Battle, last_danger: float) -> list[float]:
        index, usual, seat = game.index, self._threats.usual, self._seat
        teams, hand = game.battlefield.teams, game.piles.hands[seat]
        numbers: list[CardId] = []
        specials = answers = bonuses = characters = evolutions = 0
        for card in hand:
            if card in index.bases:
                evolutions += not index.bases[card].isdisjoint([*hand, *(each.card for each in teams[seat])])
            elif card in index.fresh:
                characters += index.fresh[card].full
            elif card in index.answers:
                answers += 1
            elif card in index.bonuses:
                bonuses += 1
            elif card in index.specials:
                specials += 1
            else:
                numbers.append(card)
        damage, reach, wins = self._attacks(game, hand, numbers, 2 if bonuses else 1)
        return [
            game.turn == seat,
            _levelled(len(numbers)),
            _levelled(2 * sum([min(1, index.amount[card] / usual) for card in numbers])),
            sqrt(damage / usual),
            _levelled(specials),
            _levelled(answers),
            _levelled(bonuses),
            _levelled(characters / usual),
            evolutions,
            reach,
            wins,
            last_danger if answers else 0,
        ]

    def _attacks(
        self, game: Battle, hand: Sequence[CardId], numbers: Sequence[CardId], bonus: int
    ) -> tuple[float, float, bool]:
        """The numbers' best damage; the share of an enemy that two cards take; whether one card wins."""
        enemies = [each for rival in game.rivals[self._seat] for each in game.battlefield.teams[rival]]
        best, reach, wins = [0.0] * len(numbers), 0.0, False
        for enemy in enemies:
            blows, needed = self._threats.against(enemy.card).damage, enemy.hit_points + enemy.armour
            for at, card in enumerate(numbers):
                if card in blows:
                    best[at] = max(best[at], min(blows[card], enemy.hit_points))
            *_, second, first = sorted([0, 0, *filter(None, map(blows.get, hand))])
            reach += min(1, (bonus * first + (0 if enemy.shields else second)) / needed)
            wins = len(enemies) == 1 and not enemy.shields and bonus * first >= needed
        return sum(best), reach / len(enemies), wins
