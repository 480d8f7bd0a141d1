"""Doing one step of a power: finding its targets, and all that its action's rule can do to them."""

from typing import Literal

from msgspec.structs import replace

from cardwright.deck import CardId
from cardwright.deck.parts import ACTIONS, MOST_AGAINS, TRIGGERS, partner_of
from cardwright.deck.parts.action import AttackAction, Character, CharacterAction, PlayerAction
from cardwright.engine import Event, Seat
from cardwright.games.battle import hit_points
from cardwright.games.battle.state import BattleState, Blow
from cardwright.games.battle.targets import Task, meeting, meets, reached
from cardwright.games.battle.types import (
    Adjusted,
    Affected,
    Blocked,
    Fighter,
    Fizzled,
    HandScrapped,
    Healed,
    NoEffect,
    PaidBack,
    PlayerAffected,
    Revived,
    Saw,
    StockedUp,
    Stole,
    Stunned,
    Swapped,
    Timed,
)


def perform(state: BattleState, task: Task, events: list[Event], blow: Blow | None = None) -> None:
    """`blow` is the attack that the step goes with or answers."""
    step = task.step
    if step.condition and not hit_points.coin_allows(state, task.source.seat, step, events):
        return
    action, context, before = ACTIONS[step.action], _Context(state, task, events, blow), len(events)
    if type(action) is not AttackAction:
        targets = reached(state, task, step.target or "")
        for target in meeting(state, step, targets) if step.condition else targets:
            if type(action) is CharacterAction:
                action.rule(context, state.battlefield.fighters[CardId(target)])
            elif type(action) is PlayerAction:
                action.rule(context, Seat(target))
    elif blow and meets(state, step, blow.target):
        action.rule(context, blow)
        return
    if len(events) == before and not TRIGGERS[task.source.when].automatic:
        events.append(NoEffect(task.source.card, step.action))


class _Context:
    """The `RuleContext` of `deck/parts/action.py`."""

    __slots__ = ("_blow", "_events", "_source", "_state", "_task", "amount", "turns")

    def __init__(self, state: BattleState, task: Task, events: list[Event], blow: Blow | None) -> None:
        self._state, self._task, self._source = state, task, task.source
        self._events, self._blow = events, blow
        self.amount, self.turns = task.step.amount or 0, task.step.turns or 0

    def is_spared(self, target: Character) -> bool:
        if spared := self._state.is_safe(target.card):
            self._events.append(Adjusted("safe", 0, self._now(target)))
        return spared

    def change(self, target: Character, **values: int) -> None:
        was = self._now(target)
        fighter = replace(was, **values)
        self._state.changed |= fighter.hit_points != was.hit_points
        self._update(fighter, self._task.step.action, self.amount)

    def hit(self, target: Character, damage: int) -> None:
        hit_points.hit(self._state, target.card, damage, None, self._events)

    def heal(self, target: Character, amount: int) -> None:
        if (was := self._now(target)).needs_healing:
            healed = hit_points.heal(self._state, was, amount, None)
            gain, source = healed.hit_points - was.hit_points, self._source
            self._events.append(
                Healed(source.seat, source.card, None, gain, healed, step=True, cured=was.poison > 0)
            )

    def protect(self, target: Character, kind: Literal["shield", "armour"], amount: int) -> None:
        was = self._now(target)
        timed = (*was.timed, Timed(kind, amount, self.turns)) if self.turns else was.timed
        if kind == "shield":
            self._update(replace(was, shields=was.shields + amount, timed=timed), kind, amount)
        else:
            self._update(replace(was, armour=was.armour + amount, timed=timed), kind, amount)

    def swap(self, target: Character) -> None:
        battlefield = self._state.battlefield
        for aim in reached(self._state, self._task, partner_of(self._task.step.target or "")):
            partner = battlefield.fighters[CardId(aim)]
            seat, other = battlefield.owner[target.card], battlefield.owner[partner.card]
            if not (self.is_spared(target) or self.is_spared(partner)) and seat != other:
                battlefield.move(target.card, other)
                battlefield.move(partner.card, seat)
                self._events.append(Swapped(seat, target.card, other, partner.card, battlefield.teams))

    def stun(self, player: Seat, turns: int) -> None:
        source = self._source
        self._state.stun(player, turns)
        self._events.append(Stunned(source.seat, source.card, player, turns, source.announced))

    def draw(self, player: Seat, cards: int) -> None:
        piles, source = self._state.piles, self._source
        held = len(piles.hands[player])
        drawn = piles.draw(player, cards)
        if source.announced:
            self._tell("draw", player, len(piles.hands[player]) - held)
        else:
            self._events.append(StockedUp(player, source.card))
        self._events += drawn

    def discard(self, player: Seat, cards: int) -> None:
        if held := len(self._state.piles.hands[player]):
            self._tell("discard", player, min(held, cards))
            self._events += self._state.piles.discard_some(player, cards)

    def steal(self, player: Seat, cards: int) -> None:
        piles, source = self._state.piles, self._source
        count = min(cards, len(piles.hands[player]))
        self._events.append(Stole(source.seat, source.card, player, count, source.announced))
        self._events += piles.steal(source.seat, player, cards)

    def redraw(self, player: Seat) -> None:
        piles, source = self._state.piles, self._source
        held = len(piles.hands[player])
        self._events.append(HandScrapped(source.seat, source.card, player, held, source.announced))
        self._events += piles.discard_hand(player) + piles.draw(player, held)

    def revive(self, player: Seat) -> None:
        state, source = self._state, self._source
        if state.battlefield.fallen:
            # A special stays in the graveyard, so that it cannot revive for ever.
            stays = TRIGGERS[source.when].kind == "special" and state.piles.take_back(source.card)
            character = state.battlefield.revive(source.card if stays else None)
            state.piles.hands[player].append(character)
            self._events.append(Revived(player, source.card, character, source.announced, stays))

    def peek(self, player: Seat) -> None:
        hand = tuple(self._state.piles.hands[player])
        self._tell("peek", player, len(hand))
        self._events.append(Saw(player, hand, to=self._source.seat))

    def trade(self, player: Seat) -> None:
        self._tell("trade", player)
        self._events += self._state.piles.trade(self._source.seat, player)

    def give_extra_move(self, player: Seat) -> None:
        state = self._state
        if state.agains[player] >= MOST_AGAINS:
            self._events.append(Fizzled("again", MOST_AGAINS))
            return
        state.agains[player] += 1
        state.set_extra_moves(player, state.extra_moves[player] + 1)
        self._tell("again", player)

    def block(self) -> None:
        assert self._blow
        self._blow.blocked = True
        self._events.append(Blocked(self._source.seat, self._source.card))

    def reflect(self) -> None:
        assert self._blow
        source = self._source
        for target in reached(self._state, self._task, "an enemy"):
            self._blow.target = CardId(target)
            self._events.append(PaidBack(source.seat, source.card, self._blow.target, source.announced))

    def _now(self, target: Character) -> Fighter:
        return self._state.battlefield.fighters[target.card]

    def _update(self, fighter: Fighter, action: str, amount: int) -> None:
        battlefield = self._state.battlefield
        battlefield.update(fighter)
        self._events.append(Affected(battlefield.owner[fighter.card], action, amount, fighter))

    def _tell(self, action: str, player: Seat, cards: int = 0) -> None:
        self._events.append(PlayerAffected(self._source.seat, action, player, cards))
