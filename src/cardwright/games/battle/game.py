"""The rules of battle."""

from cardwright.deck import CardId, Deck
from cardwright.engine import Chance, Event, Outcome, Seat, best_score_wins, turn_orders
from cardwright.games.battle.card_index import card_index
from cardwright.games.battle.moves import answers, turn_moves
from cardwright.games.battle.options import BattleOptions
from cardwright.games.battle.state import Battlefield, Piles, strength
from cardwright.games.battle.types import (
    Attack,
    Attacked,
    BattleMove,
    BattleView,
    Dealt,
    Fighter,
    HandScrapped,
    Heal,
    Healed,
    Hit,
    Out,
    PaidBack,
    Pass,
    Passed,
    PayBack,
    Reinforced,
    Revived,
    SatOut,
    StockedUp,
    Stole,
    Stunned,
    TakeHit,
    Use,
)

STALEMATE_TURNS_EACH = 5


class Battle:
    def __init__(self, deck: Deck, options: BattleOptions, seats: int, dealer: Seat, chance: Chance) -> None:
        self.options, self.chance, self.index = options, chance, card_index(deck, options)
        self.battlefield, self.piles = Battlefield(seats), Piles(seats, chance)
        self.rivals = [order[1:] for order in turn_orders(seats, options.direction)]
        """For each seat, the others still in, from its left."""
        self.turn = self.rivals[dealer][0]
        self.outcome: Outcome | None = None
        self.rounds = 0
        self.stuns = (0,) * seats
        self.attack: Attacked | None = None
        self.yet_to_play = set(range(seats))
        self.stalemate_in: int | None = None
        self._standing = seats

    def deal(self) -> list[Event]:
        index, options, piles = self.index, self.options, self.piles
        order = (self.turn, *self.rivals[self.turn])
        characters = self.chance.shuffled(index.fresh)
        dealt = order * options.starting_characters
        for seat, card in zip(dealt, characters, strict=False):
            self.battlefield.enter(seat, index.fresh[card])
        piles.pile = self.chance.shuffled(characters[len(dealt) :] + index.others)
        events: list[Event] = [Dealt(self.battlefield.teams, len(piles.pile), self.turn)]
        if options.starting_hand:
            for seat in order:
                events += piles.draw(seat, options.starting_hand)
        return events + piles.draw(self.turn, 1)

    def legal_moves(self) -> list[BattleMove]:
        seat = self.turn
        hand = self.piles.hands[seat]
        if self.attack:
            return answers(self.index, hand, self.battlefield.teams[self.attack.seat])
        return turn_moves(self.index, self.battlefield, hand, seat, self.rivals[seat], self.yet_to_play)

    def view(self, seat: Seat | None) -> BattleView:
        piles, battlefield = self.piles, self.battlefield
        return BattleView(
            () if seat is None else tuple(piles.hands[seat]),
            battlefield.teams,
            tuple(map(len, piles.hands)),
            self.stuns,
            battlefield.graveyard,
            len(piles.pile),
            len(piles.discards),
            self.attack,
            self.stalemate_in,
            self.rounds,
        )

    def scores(self) -> tuple[int, ...]:
        return tuple(map(strength, self.battlefield.teams))

    def play(self, move: BattleMove) -> list[Event]:
        # Moves have no subclasses, and `isinstance` is slow to say no to a class with a metaclass.
        if type(move) is Attack:
            return self._attack(move)
        if type(move) is Pass:
            return self._end_turn([Passed(self.turn)], changed=False)
        if type(move) is TakeHit or type(move) is PayBack:
            return self._answer(move)
        if type(move) is Heal:
            return self._end_turn([self._heal(move)], changed=True)
        if type(move) is Use:
            return self._end_turn(self._use(move), changed=False)
        return self._end_turn([self._reinforce(move.card)], changed=True)

    def _attack(self, move: Attack) -> list[Event]:
        index, piles = self.index, self.piles
        defender = self.battlefield.owner[move.target]
        attack = Attacked(self.turn, move.card, move.target, move.bonus, defender, index.power(move))
        self._put_down(move)
        # Asked even without a PayBack in hand: a pause only for its holder would give the card away.
        if piles.hands[defender] and not self.stuns[defender] and piles.open_reflects < len(index.reflects):
            self.attack, self.turn = attack, defender
            return [attack]
        return self._end_turn([attack, *self._land(attack, move.target)], changed=True)

    def _answer(self, move: TakeHit | PayBack) -> list[Event]:
        attack, self.attack = self.attack, None
        assert attack
        self.turn = attack.seat
        if isinstance(move, TakeHit):
            return self._end_turn(self._land(attack, attack.target), changed=True)
        self.piles.spend(attack.defender, move.card)
        self.piles.open_reflects += 1
        paid = PaidBack(attack.defender, move.card, move.target)
        return self._end_turn([paid, *self._land(attack, move.target)], changed=True)

    def _put_down(self, move: Attack | Heal) -> None:
        """The cards leave the hand: a number card for its target, specials for the discards."""
        if move.card in self.index.effect:
            self.piles.spend(self.turn, move.card)
        else:
            self.piles.hands[self.turn].remove(move.card)
        if move.bonus:
            self.piles.spend(self.turn, move.bonus)

    def _land(self, attack: Attacked, target: CardId) -> list[Event]:
        battlefield = self.battlefield
        seat, was = battlefield.owner[target], battlefield.fighters[target]
        hits = was.hits if attack.card in self.index.effect else (*was.hits, attack.card)
        left = was.hit_points - attack.damage
        fighter = Fighter(target, left if left > 0 else 0, was.full, hits, was.heals)
        battlefield.update(fighter)
        events: list[Event] = [Hit(seat, attack.damage, fighter)]
        if left <= 0:
            self.piles.discards += hits + was.heals
            if not battlefield.teams[seat]:
                events += self._knock_out(seat)
        return events

    def _knock_out(self, seat: Seat) -> list[Event]:
        self.rivals = [tuple([other for other in rivals if other != seat]) for rivals in self.rivals]
        self._standing -= 1
        self._stun(seat, 0)
        if self._standing == 1:
            self.outcome = Outcome(self.rivals[seat], self.scores(), "last-player")
        return [Out(seat), *self.piles.discard_hand(seat)]

    def _heal(self, move: Heal) -> Healed:
        was = self.battlefield.fighters[move.target]
        self._put_down(move)
        heals = was.heals if move.card in self.index.effect else (*was.heals, move.card)
        hit_points = was.hit_points + self.index.power(move)
        if hit_points < was.full:
            fighter = Fighter(was.card, hit_points, was.full, was.hits, heals)
        else:
            fighter = self.index.fresh[was.card]
            self.piles.discards += was.hits + heals
        self.battlefield.update(fighter)
        return Healed(self.turn, move.card, move.bonus, fighter.hit_points - was.hit_points, fighter)

    def _reinforce(self, card: CardId) -> Reinforced:
        self.piles.hands[self.turn].remove(card)
        self.battlefield.enter(self.turn, self.index.fresh[card])
        return Reinforced(self.turn, self.index.fresh[card])

    def _use(self, move: Use) -> list[Event]:
        seat, card, victim, piles = self.turn, move.card, move.seat, self.piles
        effect, amount = self.index.effect[card], self.index.amount[card]
        if effect == "revive":
            character = self.battlefield.revive(card)
            piles.hands[seat].remove(card)
            piles.hands[seat].append(character)
            return [Revived(seat, card, character)]
        piles.spend(seat, card)
        if victim is None:
            return [StockedUp(seat, card), *piles.draw(seat, amount)]
        if effect == "stun":
            self._stun(victim, amount)
            return [Stunned(seat, card, victim, amount)]
        held = len(piles.hands[victim])
        if effect == "steal":
            return [Stole(seat, card, victim, min(amount, held)), *piles.steal(seat, victim, amount)]
        return [
            HandScrapped(seat, card, victim, held),
            *piles.discard_hand(victim),
            *piles.draw(victim, held),
        ]

    def _stun(self, seat: Seat, turns: int) -> None:
        self.stuns = (*self.stuns[:seat], turns, *self.stuns[seat + 1 :])

    def _end_turn(self, events: list[Event], *, changed: bool) -> list[Event]:
        """Go on to the next player who has a choice to make. `changed`: hit points did, in this turn."""
        piles = self.piles
        while True:
            self.rounds += 1
            self.yet_to_play.discard(self.turn)
            if piles.has_run_out:
                self._count_towards_stalemate(changed)
            if self.outcome or self.rounds >= self.options.round_limit:
                return events
            seat = self.turn = self.rivals[self.turn][0]
            events += piles.draw(seat, 1)
            if not self.stuns[seat]:
                return events
            self._stun(seat, self.stuns[seat] - 1)
            events.append(SatOut(seat, self.stuns[seat]))
            changed = False

    def _count_towards_stalemate(self, changed: bool) -> None:
        if changed or self.stalemate_in is None:
            self.stalemate_in = STALEMATE_TURNS_EACH * self._standing
        if not changed:
            self.stalemate_in -= 1
            if not self.stalemate_in:
                self.outcome = best_score_wins(self.scores(), "stalemate")
