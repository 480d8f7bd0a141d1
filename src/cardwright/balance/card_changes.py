"""Ways to make a battle card weaker or stronger. Each is a list of versions, the nearest first."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from cardwright.deck import BattleRole, CardId, Deck, PowerStep
from cardwright.deck.parts import MOST_AMOUNT, MOST_STEPS, ONCE, TRIGGERS
from cardwright.deck.power import Power, usual_step

_SIZES = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200, 300, 500, MOST_AMOUNT)
_MOST_GROWTH = 12
_FAR_FROM_USUAL = 1.25


class Number(NamedTuple):
    """One of a card's numbers."""

    value: int
    with_value: Callable[[int], BattleRole]


def with_role(deck: Deck, card: CardId, role: BattleRole) -> Deck:
    """Its copies change too."""
    was = deck.card[card]
    cards = (
        replace(each, battle=role) if (each.name, each.battle) == (was.name, was.battle) else each
        for each in deck.cards
    )
    return replace(deck, cards=tuple(cards))


def weaker_numbers(role: BattleRole, usual_hit_points: int) -> Iterator[list[BattleRole]]:
    """Hit points come first only if they stand out. Otherwise the power is the likelier cause."""
    own, in_powers = _own_number(role), sorted(_power_numbers(role), key=lambda each: -each.value)
    if own and role.kind != "character":
        yield _lowered(own)
    elif own and own.value > _FAR_FROM_USUAL * usual_hit_points:
        yield _lowered(own, usual_hit_points)
    yield from map(_lowered, in_powers)
    if len(in_powers) > 1 or (own and in_powers):
        sizes = (size for size in reversed(_SIZES) if size < in_powers[0].value)
        amount = own and min(own.value, usual_hit_points)
        yield [_capped(replace(role, amount=amount), size) for size in sizes]


def fewer_hit_points(role: BattleRole) -> Iterator[list[BattleRole]]:
    if role.kind == "character" and (own := _own_number(role)):
        yield _lowered(own)


def stronger_numbers(role: BattleRole) -> Iterator[list[BattleRole]]:
    for number in filter(None, (_own_number(role), *_power_numbers(role))):
        sizes = (size for size in _SIZES if number.value < size <= _MOST_GROWTH * number.value)
        yield list(map(number.with_value, sizes))


def weaker_powers(role: BattleRole) -> Iterator[list[BattleRole]]:
    """For what no number can fix: a step needs a coin or goes, or the power works only once."""
    for at, power in enumerate(role.powers):
        steps = power.steps
        coin = tuple(step if step.condition else replace(step, condition="heads") for step in steps)
        shorter = [steps[:place] + steps[place + 1 :] for place in reversed(range(len(steps)))]
        tried = [Power(power.when, each) for each in (coin, *shorter)]
        if TRIGGERS[power.when].automatic:
            tried.append(Power(ONCE, steps))
        yield from _valid(role, at, tried)
    if role.kind == "character" and role.powers:
        yield [replace(role, powers=())]


def stronger_powers(role: BattleRole) -> Iterator[list[BattleRole]]:
    """Without conditions and with the usual targets, or with a card to draw as well."""
    for at, power in enumerate(role.powers):
        usual = tuple(usual_step(power.when, step.action, step.amount) for step in power.steps)
        more = (*power.steps[: MOST_STEPS - 1], usual_step(power.when, "draw", 2))
        yield from _valid(role, at, [Power(power.when, usual), Power(power.when, more)])


def _valid(role: BattleRole, at: int, tried: list[Power]) -> Iterator[list[BattleRole]]:
    for power in tried:
        if power != role.powers[at] and power.suits_kind(role.kind):
            yield [_with_power(role, at, power)]


def _lowered(number: Number, least: int = 1) -> list[BattleRole]:
    sizes = {least, *(size for size in _SIZES if size > least)}
    return [number.with_value(size) for size in sorted(sizes, reverse=True) if size < number.value]


def _own_number(role: BattleRole) -> Number | None:
    """Hit points, a number card's value, or the size of a one-word effect."""
    if role.amount is None or (role.kind == "special" and not role.effect):
        return None
    return Number(role.amount, lambda value: replace(role, amount=value))


def _power_numbers(role: BattleRole) -> Iterator[Number]:
    for at, power in enumerate(() if role.effect else role.powers):
        for place, step in enumerate(power.steps):
            if step.amount:
                yield Number(step.amount, _amount_setter(role, at, place))


def _amount_setter(role: BattleRole, at: int, place: int) -> Callable[[int], BattleRole]:
    def with_amount(amount: int) -> BattleRole:
        power = role.powers[at]
        steps = (*power.steps[:place], replace(power.steps[place], amount=amount), *power.steps[place + 1 :])
        return _with_power(role, at, Power(power.when, steps))

    return with_amount


def _capped(role: BattleRole, most: int) -> BattleRole:
    def capped(step: PowerStep) -> PowerStep:
        return replace(step, amount=step.amount and min(step.amount, most))

    powers = (Power(power.when, tuple(map(capped, power.steps))) for power in role.powers)
    return replace(role, powers=tuple(powers))


def _with_power(role: BattleRole, at: int, power: Power) -> BattleRole:
    amount = None if role.kind == "special" else role.amount
    return replace(
        role, amount=amount, effect=None, powers=(*role.powers[:at], power, *role.powers[at + 1 :])
    )


def changed_numbers(before: BattleRole, after: BattleRole) -> list[tuple[int, int]] | None:
    """Each as it was and as it is. None if more than numbers has changed."""
    if _capped(replace(before, amount=1), 1) != _capped(replace(after, amount=1), 1):
        return None
    was, now = (filter(None, (_own_number(role), *_power_numbers(role))) for role in (before, after))
    return [(old.value, new.value) for old, new in zip(was, now, strict=True) if old.value != new.value]
