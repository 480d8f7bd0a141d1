"""How a character loses and gains hit points."""

from collections.abc import Sequence

from msgspec.structs import replace

from cardwright.deck import CardId, PowerStep
from cardwright.deck.parts import WHEN_HIT, WHEN_KNOCKED_OUT
from cardwright.engine import Event, Seat
from cardwright.games.battle.state import BattleState
from cardwright.games.battle.targets import in_scope, meeting
from cardwright.games.battle.types import Adjusted, Aim, Fighter, Flipped, Hit, LastingArmour


def coin_allows(state: BattleState, seat: Seat, step: PowerStep, events: list[Event]) -> bool:
    if step.condition != "heads":
        return True
    heads = state.chance.choice(("tails", "heads")) == "heads"
    events.append(Flipped(seat, heads))
    return heads


def always_steps(state: BattleState, action: str) -> list[tuple[Seat, CardId, PowerStep]]:
    """Of the characters in play, each with its owner and its card."""
    known = state.battlefield.known.always_steps
    if action not in known:
        steps = state.index.lasting[action]
        known[action] = [
            (seat, card, step)
            for card, seat in state.battlefield.owner.items()
            if card in steps
            for step in steps[card]
        ]
    return known[action]


def hit(state: BattleState, target: CardId, damage: int, number: CardId | None, events: list[Event]) -> None:
    """`number` is the number card that does the damage, which stays on its target."""
    if not state.index.plain:
        damage = _defended(state, target, damage, number, events)
        if not damage:
            state.piles.discards += [number] if number else []
            return
        state.set_off(target, WHEN_HIT)
    was = state.battlefield.fighters[target]
    left = was.hit_points - damage
    fighter = replace(
        was, hit_points=left if left > 0 else 0, hits=(*was.hits, number) if number else was.hits
    )
    events.append(Hit(state.battlefield.owner[target], damage, fighter))
    if left > 0:
        state.changed = True
        state.battlefield.update(fighter)
    else:
        _wound(state, fighter)


def suffer_poison(state: BattleState, was: Fighter, events: list[Event]) -> None:
    turns = was.poison_turns - 1
    fighter = replace(was, poison=was.poison if turns else 0, poison_turns=turns)
    if state.is_safe(was.card):
        state.battlefield.update(fighter)
        events.append(Adjusted("safe", 0, fighter))
        return
    fighter = replace(fighter, hit_points=max(0, was.hit_points - was.poison))
    events.append(Hit(state.battlefield.owner[was.card], was.poison, fighter, poison=True))
    _wound(state, fighter)


def heal(state: BattleState, was: Fighter, amount: int, number: CardId | None) -> Fighter:
    hit_points, hits, heals = was.hit_points + amount, was.hits, (*was.heals, number) if number else was.heals
    if hit_points >= was.full:
        state.piles.discards += hits + heals
        hit_points, hits, heals = was.full, (), ()
    fighter = replace(was, hit_points=hit_points, hits=hits, heals=heals, poison=0, poison_turns=0)
    state.battlefield.update(fighter)
    state.changed |= hit_points > was.hit_points
    return fighter


def _wound(state: BattleState, fighter: Fighter) -> None:
    state.changed = True
    if not fighter.hit_points:
        state.set_off(fighter.card, WHEN_KNOCKED_OUT)
        state.piles.discards += fighter.hits + fighter.heals
        state.any_fell = True
    state.battlefield.update(fighter)


def _defended(
    state: BattleState, target: CardId, damage: int, number: CardId | None, events: list[Event]
) -> int:
    """What is left after weakness or resistance, armour and a shield, in that order."""
    index, fighter = state.index, state.battlefield.fighters[target]
    if state.yet_to_play and state.is_safe(target):
        events.append(Adjusted("safe", 0, fighter))
        return 0
    if number and (suit := index.suit[number]):
        if suit == index.weak_to.get(target):
            events.append(Adjusted("weakness", damage := damage * 2, fighter))
        if suit == index.resists.get(target):
            events.append(Adjusted("resistance", damage := damage // 2, fighter))
    if damage and (armour := fighter.armour + _lasting_armour(state, target, events)):
        events.append(Adjusted("armour", damage := max(0, damage - armour), fighter))
    if damage and fighter.shields:
        fighter = _less_a_shield(fighter)
        state.battlefield.update(fighter)
        events.append(Adjusted("shield", damage := 0, fighter))
    return damage


def _lasting_armour(state: BattleState, target: CardId, events: list[Event]) -> int:
    armour = 0
    for seat, card, step in always_steps(state, "armour"):
        if target in _covered(state, seat, card, step) and coin_allows(state, seat, step, events):
            armour += step.amount or 0
    return armour


def certain_armour(state: BattleState) -> LastingArmour:
    """What `always` powers give each character now, but for those that need a coin."""
    armour: dict[CardId, int] = {}
    steps = always_steps(state, "armour")
    for seat, card, step in steps:
        if step.condition != "heads":
            for each in _covered(state, seat, card, step):
                assert isinstance(each, str)
                armour[each] = armour.get(each, 0) + (step.amount or 0)
    pairs = tuple(armour.items())
    if all(step.condition != "hurt" for _, _, step in steps):
        state.battlefield.known.armour = pairs
    return pairs


def _covered(state: BattleState, seat: Seat, card: CardId, step: PowerStep) -> Sequence[Aim]:
    scope = in_scope(state, seat, card, step, step.target or "itself")
    return meeting(state, step, scope) if step.condition else scope


def _less_a_shield(fighter: Fighter) -> Fighter:
    """The one that would wear off first is used."""
    timed = sorted(fighter.timed, key=lambda each: (each.action != "shield", each.turns))
    if timed and timed[0].action == "shield":
        timed[0] = replace(timed[0], amount=timed[0].amount - 1)
    return replace(fighter, shields=fighter.shields - 1, timed=tuple(each for each in timed if each.amount))
