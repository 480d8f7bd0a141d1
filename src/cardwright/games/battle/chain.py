"""Powers that act by themselves: at the start of a turn, and when something sets them off."""

from msgspec.structs import replace

from cardwright.deck.parts import EACH_TURN
from cardwright.engine import Event, Seat
from cardwright.games.battle.hit_points import suffer_poison
from cardwright.games.battle.state import BattleState, SetOff
from cardwright.games.battle.steps import perform
from cardwright.games.battle.targets import PowerSource, Task
from cardwright.games.battle.types import Fighter, Fizzled, Triggered, WoreOff

MOST_POWERS_IN_A_CHAIN = 20


def run_chain(state: BattleState, events: list[Event]) -> None:
    """Each power finishes before the next begins, and those that it sets off join the back of the line."""
    waiting: list[SetOff] = []
    for _ in range(MOST_POWERS_IN_A_CHAIN):
        if state.pending:
            waiting += state.take_set_off()
        if not waiting:
            return
        power, told = waiting.pop(0), len(events)
        source = PowerSource(power.seat, power.card, power.when)
        for step in state.index.plans[power.when][power.card].steps:
            perform(state, Task(source, step, {}), events)
        if len(events) > told:  # A healthy character that heals each turn is no news.
            events.insert(told, Triggered(power.seat, power.card, power.when))
    if state.take_set_off() or waiting:
        events.append(Fizzled("chain", MOST_POWERS_IN_A_CHAIN))


def start_turn(state: BattleState, seat: Seat, events: list[Event]) -> None:
    battlefield = state.battlefield
    for fighter in battlefield.teams[seat]:
        if fighter.timed:
            _wear_off(state, seat, fighter, events)
        if fighter.poison:
            suffer_poison(state, battlefield.fighters[fighter.card], events)
    each_turn = state.index.plans[EACH_TURN]
    for fighter in battlefield.teams[seat]:
        if fighter.card in each_turn:
            state.set_off(fighter.card, EACH_TURN)
    if state.pending:
        run_chain(state, events)


def _wear_off(state: BattleState, seat: Seat, fighter: Fighter, events: list[Event]) -> None:
    ended = [each for each in fighter.timed if each.turns == 1]
    fighter = replace(
        fighter,
        shields=fighter.shields - sum(each.amount for each in ended if each.action == "shield"),
        armour=fighter.armour - sum(each.amount for each in ended if each.action == "armour"),
        timed=tuple(replace(each, turns=each.turns - 1) for each in fighter.timed if each.turns > 1),
    )
    state.battlefield.update(fighter)
    events += [WoreOff(seat, action, fighter) for action in dict.fromkeys(each.action for each in ended)]
