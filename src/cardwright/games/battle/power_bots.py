"""The bots for a deck with powers. They know no card: they try each move and judge what it leaves."""

from bisect import bisect_left
from collections.abc import Sequence
from statistics import fmean

from cardwright.deck import CardId, Deck
from cardwright.deck.parts import ALWAYS, EACH_TURN, WHEN_HIT
from cardwright.engine import Briefing, Event, Seat
from cardwright.games.battle.card_index import card_index
from cardwright.games.battle.game import Battle
from cardwright.games.battle.lookahead import FixedLuck, Sightings, after, imagine, some_of
from cardwright.games.battle.moves import PASS, TAKE_HIT
from cardwright.games.battle.options import BattleOptions
from cardwright.games.battle.types import BattleMove, BattleView, Fighter
from cardwright.games.per_deck import per_deck

MOST_TRIED = 60
"""Moves in one position."""


class CasualPowerBot:
    """Always answers an attack. On its turn it takes the first that it can of a fixed list of results."""

    def __init__(self, briefing: Briefing[BattleOptions]) -> None:
        self._briefing = briefing

    def choose(self, view: BattleView, moves: Sequence[BattleMove], events: Sequence[Event]) -> BattleMove:
        if len(moves) == 1:
            return moves[0]
        briefing = self._briefing
        game = imagine(briefing, view, {})
        tried = some_of(moves, MOST_TRIED, briefing.random)
        # Poison and other powers act whatever is played, so a move is judged by how it differs from none.
        idle = self._tally(after(game, tried[-1], FixedLuck(0), defended=False), view)
        trial = briefing.random.randrange(6)

        def result(move: BattleMove) -> tuple[int, ...]:
            if move in (PASS, TAKE_HIT):
                return (0,) * (len(idle) + 1)
            tally = self._tally(after(game, move, FixedLuck(trial), defended=False), view)
            return (
                *(now - was for now, was in zip(tally, idle, strict=True)),
                1 if getattr(move, "bonus", None) else 2,
            )

        return max(tried, key=result)

    def _tally(self, game: Battle, view: BattleView) -> tuple[int, ...]:
        """In order: staying in, knock-outs, new characters, healing one that is under half, and damage."""
        seat, teams = self._briefing.seat, game.battlefield.teams
        own, others = (
            teams[seat],
            [each for other, team in enumerate(teams) if other != seat for each in team],
        )
        before = view.teams[seat]
        weak = {each.card for each in before if 2 * each.hit_points < each.full}
        return (
            bool(own),
            min(len(own), len(before)) - len(others),
            sum(1 + len(each.under) for each in own),
            sum(each.hit_points for each in own if each.card in weak),
            sum(each.hit_points for each in own if view.attack) - sum(each.hit_points for each in others),
        )


# The expert prices a position in characters: 1 is a knock-out.
WIN = 10.0
LAST_CHARACTER = 2.0
"""Over and above its own price, since losing it loses the game."""
WOUNDS = 0.35
"""A usual character's hit points, short of the knock-out."""
SHIELD, ARMOUR, LASTING_POWER, UNUSED_POWER = 0.15, 0.06, 0.1, 0.12
NUMBER_KEPT, SPECIAL_KEPT, ANSWER_KEPT, CHARACTER_KEPT, EVOLUTION_KEPT, UNKNOWN_CARD = (
    0.2,
    0.14,
    0.35,
    0.4,
    0.05,
    0.12,
)
TURN = 0.15
"""Having the move, or missing one."""
FINISHER = 0.45
"""A rival's character within reach of a card."""
TRIALS = 4


class Prices:
    """What a deck's cards are worth, from their kinds and sizes alone."""

    def __init__(self, deck: Deck, options: BattleOptions) -> None:
        index = card_index(deck, options)
        roles = {card.id: card.battle for card in deck.cards if card.battle}
        self.hit_points = fmean(each.full for each in index.fresh.values())
        self.kept = {
            card: NUMBER_KEPT * min(1, index.amount[card] / self.hit_points) for card in index.numbers
        }
        self.kept |= dict.fromkeys(index.specials, SPECIAL_KEPT) | dict.fromkeys(index.answers, ANSWER_KEPT)
        self.kept |= dict.fromkeys(index.reinforcements, CHARACTER_KEPT) | dict.fromkeys(
            index.bases, EVOLUTION_KEPT
        )
        self.powers = {
            card: LASTING_POWER * sum(card in index.plans[when] for when in (ALWAYS, EACH_TURN, WHEN_HIT))
            + UNUSED_POWER * len(index.once.get(card, ()))
            for card in index.fresh
        }
        self.blows = {
            target: {card: roles[target].takes(index.amount[card], index.suit[card]) for card in attacks}
            for target, attacks in index.attacks.items()
        }
        """By character, what each plain attack does to it."""
        self._sorted_blows = {target: sorted(blows.values()) for target, blows in self.blows.items()}

    def finishing_share(self, fighter: Fighter) -> float:
        """Of the deck's cards, those that would knock it out."""
        blows = self._sorted_blows[fighter.card]
        return (len(blows) - bisect_left(blows, fighter.hit_points + fighter.armour)) / len(self.kept)


_prices = per_deck(Prices)


class ExpertPowerBot:
    """Remembers where cards went, and tries each move in several games that fit what it knows."""

    def __init__(self, briefing: Briefing[BattleOptions]) -> None:
        self._briefing, self._prices = briefing, _prices(briefing.deck, briefing.options)
        self._sightings = Sightings(briefing.seat)

    def choose(self, view: BattleView, moves: Sequence[BattleMove], events: Sequence[Event]) -> BattleMove:
        for event in events:
            self._sightings.note(event)
        if len(moves) == 1:
            return moves[0]
        worth = dict.fromkeys(some_of(moves, MOST_TRIED, self._briefing.random), 0.0)
        for trial in range(TRIALS):
            game = imagine(self._briefing, view, self._sightings.places)
            for move in worth:
                worth[move] += self._worth(after(game, move, FixedLuck(trial), defended=True))
            # Heads and tails have both been tried by now, and only the likely moves get more.
            if trial % 2:
                worth = {move: worth[move] for move in sorted(worth, key=worth.__getitem__, reverse=True)[:5]}
        return max(worth, key=worth.__getitem__)

    def _worth(self, game: Battle) -> float:
        seat = self._briefing.seat
        if game.outcome:
            return WIN * (2 / len(game.outcome.winners) - 1) if seat in game.outcome.winners else -WIN
        if seat not in game.standing:
            return -WIN
        rivals, hands = game.rivals[seat], game.piles.hands
        threats = sum(len(hands[rival]) for rival in rivals if not game.stuns[rival]) * (game.turn != seat)
        own = self._side(game, seat, [self._risk(each, threats) for each in game.battlefield.teams[seat]])
        own += sum(map(self._prices.kept.__getitem__, hands[seat]))
        theirs = sum(
            self._side(
                game, rival, [self._opening(each, hands[seat]) for each in game.battlefield.teams[rival]]
            )
            + UNKNOWN_CARD * len(hands[rival])
            for rival in rivals
        )
        # Harm done to one of several rivals helps the others too.
        share: float = (self._briefing.seats - 1) ** -0.5
        return own - share * theirs + TURN * (game.turn == seat)

    def _side(self, game: Battle, seat: Seat, dangers: Sequence[float]) -> float:
        """`dangers` has, for each character, how likely it is to be knocked out soon."""
        prices, team = self._prices, game.battlefield.teams[seat]
        worth = TURN * (game.extra_moves[seat] - min(game.stuns[seat], 3))
        for fighter, danger in zip(team, dangers, strict=True):
            health = max(0, fighter.hit_points - fighter.poison * fighter.poison_turns)
            price = 1 - WOUNDS + WOUNDS * health / prices.hit_points + prices.powers[fighter.card]
            price += (
                SHIELD * min(fighter.shields, 3)
                + ARMOUR * min(fighter.armour, 5)
                - UNUSED_POWER * len(fighter.spent)
            )
            worth += price - (danger if health else 0.7) * (price + LAST_CHARACTER * (len(team) == 1))
        return worth

    def _risk(self, own: Fighter, cards: int) -> float:
        return 0 if own.shields else 1 - (1 - self._prices.finishing_share(own)) ** cards

    def _opening(self, enemy: Fighter, hand: Sequence[CardId]) -> float:
        if enemy.shields:
            return 0
        blows, needed = self._prices.blows[enemy.card], enemy.hit_points + enemy.armour
        if any(blows.get(card, 0) >= needed for card in hand):
            return FINISHER
        return FINISHER * (1 - (1 - self._prices.finishing_share(enemy)) ** 4)
