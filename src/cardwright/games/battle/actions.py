"""The rule of each action in the table of parts. It is called for each target that a step reaches."""

from collections.abc import Callable

from msgspec.structs import replace

from cardwright.deck import CardId
from cardwright.deck.parts import ACTIONS, TRIGGERS, partner_of
from cardwright.engine import Event, Seat
from cardwright.games.battle import hit_points
from cardwright.games.battle.state import BattleState, Blow
from cardwright.games.battle.targets import Task, meets, reached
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

MOST_AGAINS = 3
"""For one player in one turn."""


def perform(state: BattleState, task: Task, events: list[Event], blow: Blow | None = None) -> None:
    """Do a step. `blow` is the attack that the step goes with or answers."""
    step = task.step
    if step.condition and not hit_points.coin_allows(state, task.source.seat, step, events):
        return
    before = len(events)
    if ACTIONS[step.action].on == "attack":
        if blow and meets(state, step, blow.target):
            ON_ATTACKS[step.action](state, task, blow, events)
            return
    else:
        targets = reached(state, task, step.target or "")
        for target in [each for each in targets if meets(state, step, each)] if step.condition else targets:
            if isinstance(target, int):
                ON_PLAYERS[step.action](state, task, target, events)
            else:
                ON_CHARACTERS[step.action](state, task, state.battlefield.fighters[target], events)
    if len(events) == before and not TRIGGERS[task.source.when].automatic:
        events.append(NoEffect(task.source.card, step.action))


def _amount(task: Task) -> int:
    return task.step.amount or 0


def _damage(state: BattleState, task: Task, target: Fighter, events: list[Event]) -> None:
    hit_points.hit(state, target.card, _amount(task), None, events)


def _heal(state: BattleState, task: Task, target: Fighter, events: list[Event]) -> None:
    if target.needs_healing:
        healed = hit_points.heal(state, target, _amount(task), None)
        gain, source = healed.hit_points - target.hit_points, task.source
        events.append(
            Healed(source.seat, source.card, None, gain, healed, step=True, cured=target.poison > 0)
        )


def _change(state: BattleState, task: Task, fighter: Fighter, events: list[Event]) -> None:
    state.battlefield.update(fighter)
    owner = state.battlefield.owner[fighter.card]
    events.append(Affected(owner, task.step.action, _amount(task), fighter))


def _poison(state: BattleState, task: Task, target: Fighter, events: list[Event]) -> None:
    if state.is_safe(target.card):
        events.append(Adjusted("safe", 0, target))
        return
    poison, turns = max(target.poison, _amount(task)), max(target.poison_turns, task.step.turns or 0)
    _change(state, task, replace(target, poison=poison, poison_turns=turns), events)


def _timed(task: Task, target: Fighter) -> tuple[Timed, ...]:
    step = task.step
    return (*target.timed, Timed(step.action, _amount(task), step.turns)) if step.turns else target.timed


def _shield(state: BattleState, task: Task, target: Fighter, events: list[Event]) -> None:
    shields = target.shields + _amount(task)
    _change(state, task, replace(target, shields=shields, timed=_timed(task, target)), events)


def _armour(state: BattleState, task: Task, target: Fighter, events: list[Event]) -> None:
    armour = target.armour + _amount(task)
    _change(state, task, replace(target, armour=armour, timed=_timed(task, target)), events)


def _grow(state: BattleState, task: Task, target: Fighter, events: list[Event]) -> None:
    state.changed, more = True, _amount(task)
    _change(
        state, task, replace(target, hit_points=target.hit_points + more, full=target.full + more), events
    )


def _swap(state: BattleState, task: Task, target: Fighter, events: list[Event]) -> None:
    battlefield = state.battlefield
    for partner in reached(state, task, partner_of(task.step.target or "")):
        pair = target, battlefield.fighters[str(partner)]
        seat, other = (battlefield.owner[each.card] for each in pair)
        if safe := next((each for each in pair if state.is_safe(each.card)), None):
            events.append(Adjusted("safe", 0, safe))
        elif seat != other:
            battlefield.move(pair[0].card, other)
            battlefield.move(pair[1].card, seat)
            events.append(Swapped(seat, pair[0].card, other, pair[1].card, battlefield.teams))


def _stun(state: BattleState, task: Task, victim: Seat, events: list[Event]) -> None:
    seat, card, announced = task.source.seat, task.source.card, task.source.announced
    state.stun(victim, _amount(task))
    events.append(Stunned(seat, card, victim, _amount(task), announced))


def _tell(task: Task, victim: Seat, count: int = 0) -> PlayerAffected:
    return PlayerAffected(task.source.seat, task.step.action, victim, count)


def _draw(state: BattleState, task: Task, victim: Seat, events: list[Event]) -> None:
    held, source = len(state.piles.hands[victim]), task.source
    drawn = state.piles.draw(victim, _amount(task))
    count = len(state.piles.hands[victim]) - held
    events += _tell(task, victim, count) if source.announced else StockedUp(victim, source.card), *drawn


def _discard(state: BattleState, task: Task, victim: Seat, events: list[Event]) -> None:
    if held := len(state.piles.hands[victim]):
        events += (
            _tell(task, victim, min(held, _amount(task))),
            *state.piles.discard_some(victim, _amount(task)),
        )


def _steal(state: BattleState, task: Task, victim: Seat, events: list[Event]) -> None:
    seat, card, announced = task.source.seat, task.source.card, task.source.announced
    count = min(_amount(task), len(state.piles.hands[victim]))
    events += Stole(seat, card, victim, count, announced), *state.piles.steal(seat, victim, _amount(task))


def _redraw(state: BattleState, task: Task, victim: Seat, events: list[Event]) -> None:
    seat, card, announced = task.source.seat, task.source.card, task.source.announced
    piles = state.piles
    held = len(piles.hands[victim])
    events += HandScrapped(seat, card, victim, held, announced), *piles.discard_hand(victim)
    events += piles.draw(victim, held)


def _revive(state: BattleState, task: Task, _: Seat, events: list[Event]) -> None:
    seat, card, announced = task.source.seat, task.source.card, task.source.announced
    if state.battlefield.fallen:
        # A special stays in the graveyard, so that it cannot revive for ever.
        stays = TRIGGERS[task.source.when].kind == "special" and state.piles.take_back(card)
        character = state.battlefield.revive(card if stays else None)
        state.piles.hands[seat].append(character)
        events.append(Revived(seat, card, character, announced, stays))


def _peek(state: BattleState, task: Task, victim: Seat, events: list[Event]) -> None:
    hand = tuple(state.piles.hands[victim])
    events += _tell(task, victim, len(hand)), Saw(victim, hand, to=task.source.seat)


def _trade(state: BattleState, task: Task, victim: Seat, events: list[Event]) -> None:
    events += _tell(task, victim), *state.piles.trade(task.source.seat, victim)


def _again(state: BattleState, task: Task, seat: Seat, events: list[Event]) -> None:
    if state.agains[seat] >= MOST_AGAINS:
        events.append(Fizzled("again", MOST_AGAINS))
        return
    state.agains[seat] += 1
    state.set_extra_moves(seat, state.extra_moves[seat] + 1)
    events.append(_tell(task, seat))


def _boost(_: BattleState, task: Task, blow: Blow, __: list[Event]) -> None:
    blow.amount += _amount(task)


def _double(_: BattleState, __: Task, blow: Blow, ___: list[Event]) -> None:
    blow.times *= 2


def _block(_: BattleState, task: Task, blow: Blow, events: list[Event]) -> None:
    blow.blocked = True
    events.append(Blocked(task.source.seat, task.source.card))


def _reflect(state: BattleState, task: Task, blow: Blow, events: list[Event]) -> None:
    seat, card, announced = task.source.seat, task.source.card, task.source.announced
    for target in reached(state, task, "an enemy"):
        blow.target = CardId(target)
        events.append(PaidBack(seat, card, blow.target, announced))


ON_CHARACTERS: dict[str, Callable[[BattleState, Task, Fighter, list[Event]], None]] = {
    "damage": _damage,
    "heal": _heal,
    "poison": _poison,
    "shield": _shield,
    "armour": _armour,
    "grow": _grow,
    "swap": _swap,
}
ON_PLAYERS: dict[str, Callable[[BattleState, Task, Seat, list[Event]], None]] = {
    "stun": _stun,
    "draw": _draw,
    "discard": _discard,
    "steal": _steal,
    "redraw": _redraw,
    "revive": _revive,
    "peek": _peek,
    "trade": _trade,
    "again": _again,
}
ON_ATTACKS: dict[str, Callable[[BattleState, Task, Blow, list[Event]], None]] = {
    "boost": _boost,
    "double": _double,
    "block": _block,
    "reflect": _reflect,
}
