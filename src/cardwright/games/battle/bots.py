"""The bots of battle. The expert prices each move in characters: 1 is a knock-out, and 0 is a pass.

What a move does in a deck without powers can be read off its cards, which is far quicker than trying it.
"""

from collections.abc import Sequence
from statistics import fmean

from cardwright.deck import CardId
from cardwright.engine import Bot, Briefing, Event, Seat
from cardwright.games.battle.card_index import CardIndex, card_index
from cardwright.games.battle.memory import CardMemory, Odds
from cardwright.games.battle.moves import PASS, TAKE_HIT
from cardwright.games.battle.options import BattleOptions
from cardwright.games.battle.power_bots import CasualPowerBot, ExpertPowerBot
from cardwright.games.battle.state import strength
from cardwright.games.battle.threats import Threats, threats_in
from cardwright.games.battle.types import (
    Attack,
    BattleMove,
    BattleView,
    Fighter,
    Heal,
    PayBack,
    Reinforce,
    Use,
)


def casual(briefing: Briefing[BattleOptions]) -> Bot:
    plain = card_index(briefing.deck, briefing.options).plain
    return CasualBot(briefing) if plain else CasualPowerBot(briefing)


def expert(briefing: Briefing[BattleOptions]) -> Bot:
    plain = card_index(briefing.deck, briefing.options).plain
    return ExpertBot(briefing) if plain else ExpertPowerBot(briefing)


class CasualBot:
    """Always pays back, and on its turn does the first thing that it can from a fixed list."""

    def __init__(self, briefing: Briefing[BattleOptions]) -> None:
        self._seat, self._index = briefing.seat, card_index(briefing.deck, briefing.options)

    def choose(self, view: BattleView, moves: Sequence[BattleMove], events: Sequence[Event]) -> BattleMove:
        if len(moves) == 1:
            return moves[0]
        health = {fighter.card: fighter.hit_points for team in view.teams for fighter in team}
        if view.attack:
            paybacks = [move for move in moves if type(move) is PayBack]
            return min(paybacks, key=lambda move: health[move.target], default=TAKE_HIT)
        # Most of a balance report is spent here, so one pass ranks the moves by the list.
        rank: tuple[int, ...]
        best_rank: tuple[int, ...] = ()
        best = None
        weak = [fighter.card for fighter in view.teams[self._seat] if fighter.hit_points * 2 < fighter.full]
        for move in moves:
            if type(move) is Attack:
                size, left, plain = self._index.size(move), health[move.target], move.bonus is None
                rank = (4, plain, -size, 0) if size >= left else (1, plain, size, -left)
            elif type(move) is Heal and move.target in weak:
                rank = (2, move.bonus is None, self._index.size(move), 0)
            elif type(move) is Reinforce:
                rank = (3, 0, 0, 0)
            else:
                continue
            if rank > best_rank:
                best, best_rank = move, rank
        return best or self._special(view, [move for move in moves if type(move) is Use])

    def _special(self, view: BattleView, uses: list[Use]) -> BattleMove:
        if not uses:
            return PASS
        for move in uses:
            if self._index.effect[move.card] == "revive":
                return move
        rivals = (seat for seat in range(len(view.teams)) if seat != self._seat)
        leader = max(rivals, key=lambda seat: strength(view.teams[seat]))
        return next((move for move in uses if move.seat in (leader, None)), PASS)


LAST_CHARACTER = 3.0
"""Losing it loses the game."""
WOUNDS = 0.3
"""All of a character's hit points, short of the knock-out."""
FINISHER_HELD, FINISHER_DRAWN = 0.5, 0.45
"""Leaving a rival's character within reach of a card in hand, or of one to be drawn."""
CARD_KEPT, BOOST_KEPT, PAYBACK_KEPT = 0.2, 0.25, 0.5
"""Cards come one a turn, so each is worth something unplayed."""
CHARACTER_IN_HAND, CHARACTER_BROUGHT_IN = 0.6, 0.8
"""Both fall short of a knock-out, which will not wait."""
URGENCY = 0.5
"""Any change of hit points, when the game is about to end on them."""
MOST_WEIGHED = 500
"""Moves. A deck that lets a player draw hundreds of cards must not keep the table waiting."""


class ExpertBot:
    """Counts the cards, and weighs each move by the rivals' likely reply and its own move after that."""

    def __init__(self, briefing: Briefing[BattleOptions]) -> None:
        self._briefing = briefing
        self._index = card_index(briefing.deck, briefing.options)
        self._threats = threats_in(briefing.deck, briefing.options)
        self._memory = CardMemory(self._index, briefing.seat)

    def choose(self, view: BattleView, moves: Sequence[BattleMove], events: Sequence[Event]) -> BattleMove:
        for event in events:
            self._memory.note(event)
        if len(moves) == 1:
            return moves[0]
        if len(moves) > MOST_WEIGHED and not view.attack:
            moves = [*self._briefing.random.sample(moves, MOST_WEIGHED), PASS]
        return max(
            moves, key=Position(self._index, self._threats, self._memory, view, self._briefing.seat).worth
        )


class Position:
    def __init__(
        self, index: CardIndex, threats: Threats, memory: CardMemory, view: BattleView, seat: Seat
    ) -> None:
        self.index, self.unseen, self.view, self.seat = index, memory.unseen, view, seat
        self.odds, self.bits = Odds(index, threats, memory, view), threats.bits
        self.team = view.teams[seat]
        self.in_play = {each.card: (owner, each) for owner, team in enumerate(view.teams) for each in team}
        self.rivals = [other for other, team in enumerate(view.teams) if team and other != seat]
        self.awake = [rival for rival in self.rivals if not view.stuns[rival]]
        # Harm done to one of several rivals helps the others too.
        self.share: float = len(self.rivals) ** -0.5
        self.stake = LAST_CHARACTER if len(self.team) == 1 else 1
        self.urgency = URGENCY if self._stalling_loses() else 0
        self._standings: dict[tuple[str | None, int, int], float] = {}
        self._rebounds: dict[int, float] = {}

    def worth(self, move: BattleMove) -> float:
        if type(move) is Attack:
            return self._attack(move) - self._cost(move) * self.share + self.urgency
        if type(move) is Heal:
            healed = self.in_play[move.target][1]
            return self._change(healed, self.index.size(move)) - self._cost(move) + self.urgency
        if type(move) is Use:
            return self._use(move)
        if type(move) is PayBack and (attack := self.view.attack):
            saved = -self._change(self.in_play[attack.target][1], -attack.damage)
            return saved + self._damage_value(move.target, attack.damage, ()) - PAYBACK_KEPT
        return self._reinforcement() if type(move) is Reinforce else 0

    def _stalling_loses(self) -> bool:
        left, teams = self.view.stalemate_in, self.view.teams
        if left is None or left > 2 * (len(self.rivals) + 1):
            return False
        return any(strength(teams[rival]) >= strength(self.team) for rival in self.rivals)

    def _cost(self, move: Attack | Heal) -> float:
        size = min(1, self.index.amount[move.card] / self.in_play[move.target][1].full)
        return CARD_KEPT * size + (BOOST_KEPT if move.bonus else 0)

    def _attack(self, move: Attack) -> float:
        damage, defender = self.index.size(move), self.in_play[move.target][0]
        blow = self._damage_value(move.target, damage, (move.card, move.bonus))
        if defender not in self.awake or not (
            risk := self.odds.held(self.bits(self.index.reflects), [defender])
        ):
            return blow
        if damage not in self._rebounds:
            self._rebounds[damage] = PAYBACK_KEPT + min([self._change(own, -damage) for own in self.team])
        return blow + risk * (self._rebounds[damage] - blow)

    def _damage_value(self, target: CardId, damage: int, spent: Sequence[CardId | None]) -> float:
        """Damage that lands on a rival's character, with the knock-out that it sets up."""
        owner, fighter = self.in_play[target]
        decisive = len(self.rivals) == 1 == len(self.view.teams[owner])
        prize, left = LAST_CHARACTER if decisive else self.share, fighter.hit_points - damage
        if left <= 0:
            return prize
        progress = WOUNDS * damage / fighter.full + self._follow_up(target, left, spent)
        # Players mostly let a light wound be, and heal a heavy one if they can.
        if 2 * left < fighter.full and owner in self.awake:
            progress *= 1 - self.odds.held(self.bits(self.index.heals[target]), [owner])
        return prize * progress

    def _follow_up(self, target: CardId, left: int, spent: Sequence[CardId | None]) -> float:
        index = self.index
        attacks, hand, hardest = index.attacks[target], self.view.hand, 0
        for card in hand:
            if card in attacks and card not in spent and index.amount[card] > hardest:
                hardest = index.amount[card]
        if hardest >= left:
            return FINISHER_HELD
        for card in index.boosts if hardest else ():
            if card in hand and card not in spent and hardest + index.amount[card] >= left:
                return FINISHER_HELD * (1 - BOOST_KEPT)
        return FINISHER_DRAWN * self.odds.finisher_drawn(target, left)

    def _change(self, own: Fighter, by: int) -> float:
        """One of this seat's characters gains or loses so many hit points."""
        after = max(0, min(own.full, own.hit_points + by))
        return self._standing(own, after) - self._standing(own, own.hit_points)

    def _standing(self, own: Fighter, hit_points: int) -> float:
        if not hit_points:
            return 0
        # With a big deck a team grows to dozens, most of them alike.
        key = self.index.group[own.card], own.full, hit_points
        if key not in self._standings:
            safety = 1 - self.odds.knock_out(own.card, hit_points, self.awake)
            self._standings[key] = safety * (self.stake - WOUNDS * (1 - hit_points / own.full))
        return self._standings[key]

    def _danger(self, seats: Sequence[Seat]) -> float:
        return self.stake * max([self.odds.knock_out(own.card, own.hit_points, seats) for own in self.team])

    def _reinforcement(self) -> float:
        rescue = self._danger(self.awake) if len(self.team) == 1 else 0
        return CHARACTER_BROUGHT_IN * self.share + rescue

    def _use(self, move: Use) -> float:
        effect, amount, victim = self.index.effect[move.card], self.index.amount[move.card], move.seat
        if victim is None:
            return CHARACTER_IN_HAND if effect == "revive" else CARD_KEPT * min(amount, len(self.unseen)) / 2
        if effect == "steal":
            return CARD_KEPT * min(amount, self.view.hands[victim])
        if effect == "stun":
            return self._stun(victim) if victim in self.awake else 0
        return self._redraw(move.card, victim)

    def _stun(self, victim: Seat) -> float:
        """It holds off their knock-out, and their heal and PayBack while this seat attacks."""
        calm = self._danger(self.awake) - self._danger([rival for rival in self.awake if rival != victim])
        openings = [
            self._damage_value(fighter.card, self.index.amount[card], (card,))
            for fighter in self.view.teams[victim]
            for card in self.view.hand
            if card in self.index.attacks[fighter.card]
        ]
        return (calm + max(openings, default=0)) / 3

    def _redraw(self, card: CardId, victim: Seat) -> float:
        """A poor hand of one's own, or what a rival is known to hold, is swapped for average cards."""
        if victim == self.seat:
            held, sign = [each for each in self.view.hand if each != card], 1.0
        else:
            held, sign = [each for each, holder in self.unseen.items() if holder == victim], -self.share
        if not held or not self.unseen:
            return -CARD_KEPT
        targets = (self.index.attacks[each] for each, (owner, _) in self.in_play.items() if owner != victim)
        playable = {each for attacks in targets for each in attacks}
        gain = self._hand_value(list(self.unseen), playable) - self._hand_value(held, playable)
        return sign * gain * len(held) - CARD_KEPT / 3

    def _hand_value(self, cards: list[CardId], playable: set[CardId]) -> float:
        """What these cards are worth in a hand, on average."""
        index = self.index
        toughest = max([fighter.full for _, fighter in self.in_play.values()])

        values = []
        for card in cards:
            if card in index.fresh:
                values.append(CHARACTER_IN_HAND)
            elif card in index.effect:
                values.append(BOOST_KEPT)
            else:
                size = index.amount[card] / toughest if index.amount[card] < toughest else 1
                values.append(size * (WOUNDS if card in playable else WOUNDS / 4))
        return fmean(values)
