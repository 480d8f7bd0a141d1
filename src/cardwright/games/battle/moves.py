"""The moves that a hand allows."""

# This is much of a simulated move, and for so few cards plain loops beat comprehensions.
# ruff: noqa: PERF401

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import islice, product
from math import prod

from cardwright.deck import CardId, Effect
from cardwright.engine import Seat
from cardwright.games.battle.card_index import Plan
from cardwright.games.battle.state import BattleState
from cardwright.games.battle.targets import candidates, would_do_something
from cardwright.games.battle.types import (
    Aim,
    Attack,
    BattleMove,
    Evolve,
    Heal,
    Pass,
    PayBack,
    Play,
    TakeHit,
    Use,
)

PASS, TAKE_HIT = Pass(), TakeHit()
MOST_POWER_MOVES = 2000
"""The targets of a power multiply, so the powers that could be used in one position share so many moves."""
MOST_MOVES_OF_A_POWER = 400


@lru_cache(maxsize=256)
def _share(powers: int) -> int:
    return min(MOST_POWER_MOVES // powers, MOST_MOVES_OF_A_POWER)


def answers(state: BattleState) -> list[BattleMove]:
    assert state.attack
    index, hand = state.index, state.piles.hands[state.turn]
    moves: list[BattleMove] = []
    for card, plan in index.answers.items():
        if card not in hand:
            continue
        if card in index.effect:
            moves += [
                PayBack(card, CardId(aim)) for aim in candidates(state, state.turn, card, plan.choices[0])
            ]
        else:
            moves += [Play(card, aims) for aims in _aims(state, card, plan, _share(len(hand)))]
    moves.append(TAKE_HIT)
    return moves


def turn_moves(state: BattleState) -> list[BattleMove]:
    index, seat, teams = state.index, state.turn, state.battlefield.teams
    hand = state.piles.hands[seat]
    targeted: list[Attack | Heal] = []
    for rival in state.rivals[seat]:
        if rival not in state.yet_to_play or len(teams[rival]) > 1:
            for fighter in teams[rival]:
                attacks = index.attacks[fighter.card]
                for card in hand:
                    if card in attacks:
                        targeted.append(attacks[card])
    for fighter in teams[seat]:
        if fighter.hit_points < fighter.full or fighter.poison:
            heals = index.heals[fighter.card]
            for card in hand:
                if card in heals:
                    targeted.append(heals[card])
    moves: list[BattleMove] = [*targeted]
    if not index.without_target.isdisjoint(hand):
        _add_without_target(state, hand, targeted, moves)
    if not index.plain:
        _add_power_moves(state, hand, targeted, moves)
    moves.append(PASS)
    return moves


def _add_without_target(
    state: BattleState, hand: Sequence[CardId], targeted: Sequence[Attack | Heal], moves: list[BattleMove]
) -> None:
    boosts: tuple[int, ...] = ()
    index = state.index
    without_target = index.without_target
    for card in hand:
        if card not in without_target:
            continue
        if card in index.reinforcements:
            moves.append(index.reinforcements[card])
        elif (effect := index.effect[card]) != "boost":
            if effect != "revive" or state.battlefield.fallen:
                moves += _uses(card, effect, state.turn, state.rivals[state.turn])
        # Bonuses of one size are alike, and offering each would multiply the moves.
        elif targeted and index.amount[card] not in boosts:
            boosts += (index.amount[card],)
            for move in targeted:
                moves.append(type(move)(move.card, move.target, card))


@lru_cache(maxsize=4096)
def _uses(card: CardId, effect: Effect, seat: Seat, rivals: tuple[Seat, ...]) -> tuple[Use, ...]:
    if effect in ("stun", "steal"):
        return tuple(Use(card, rival) for rival in rivals)
    if effect == "redraw":
        return tuple(Use(card, anyone) for anyone in (*rivals, seat))
    return (Use(card),)


def _add_power_moves(
    state: BattleState, hand: Sequence[CardId], targeted: Sequence[Attack | Heal], moves: list[BattleMove]
) -> None:
    index, team = state.index, state.battlefield.teams[state.turn]
    first_alike, invented, bases = index.first_alike, index.invented_plans, index.bases
    powers: list[tuple[CardId, int, Plan]] = []
    bonuses: dict[CardId, CardId] = {}
    for card in hand:
        if card in first_alike:
            bonuses.setdefault(first_alike[card], card)
        if card in invented:
            powers.append((card, 0, invented[card]))
        elif card in bases:
            for fighter in team:
                if fighter.card in bases[card]:
                    moves.append(Evolve(card, fighter.card))
    for fighter in team:
        if fighter.card in index.once:
            for number, plan in enumerate(index.once[fighter.card]):
                if number not in fighter.spent:
                    powers.append((fighter.card, number, plan))
    if powers or bonuses:
        _add_plays(state, powers, bonuses, targeted, moves)


def _add_plays(
    state: BattleState,
    powers: Sequence[tuple[CardId, int, Plan]],
    bonuses: Mapping[CardId, CardId],
    targeted: Sequence[Attack | Heal],
    moves: list[BattleMove],
) -> None:
    """Those of the powers, and then the attacks with each bonus."""
    known, most = state.battlefield.known.moves, _share(len(powers) + len(bonuses))
    attacking: list[Play] = []
    for card, number, plan in powers:
        if (plays := known.get(key := (card, number, state.turn, most))) is None:
            plays = _plays(state, card, number, plan, most)
            if plan.steady and plays and not state.yet_to_play:
                known[key] = plays
        moves += plays
        if bonuses and plan.attacks and card in state.index.specials:
            attacking += plays
    for bonus in bonuses.values():
        moves += _with_bonus(state, bonus, targeted, attacking, most)


def _plays(state: BattleState, card: CardId, number: int, plan: Plan, most: int) -> list[Play]:
    plays: list[Play] = []
    if (plan.certain and not state.yet_to_play) or would_do_something(state, state.turn, card, plan):
        for aims in _aims(state, card, plan, most):
            plays.append(Play(card, aims, None, number))
    return plays


def _with_bonus(
    state: BattleState, bonus: CardId, targeted: Sequence[Attack | Heal], attacking: Sequence[Play], most: int
) -> list[BattleMove]:
    bases: list[Attack | Play] = [play for play in attacking if play.card != bonus]
    if bonus not in state.index.effect:  # A plain bonus has been offered with these already.
        bases += [move for move in targeted if type(move) is Attack]
    if not bases:
        return []
    more = _aims(state, bonus, state.index.bonuses[bonus], most // len(bases))
    moves = (
        Play(base.card, base.targets + aims, bonus)
        if isinstance(base, Play)
        else Play(base.card, (base.target, *aims), bonus)
        if aims
        else Attack(base.card, base.target, bonus)
        for base in bases
        for aims in more
    )
    return list(islice(moves, max(most, 1)))


def _aims(state: BattleState, card: CardId, plan: Plan, most: int) -> list[tuple[Aim, ...]]:
    """Each way to choose the targets. If there are too many, the later choices are narrowed first."""
    if not plan.choices:
        return [()]
    offered, ways = [], 1
    for choice in plan.choices:
        if found := candidates(state, state.turn, card, choice):
            offered.append(found)
            ways *= len(found)
    return list(product(*(offered if ways <= most else _narrowed(state, offered, most))))


def _narrowed(state: BattleState, offered: Sequence[Sequence[Aim]], most: int) -> list[list[Aim]]:
    narrowed = [sorted(each, key=state.battlefield.hit_points_of) for each in offered]
    while prod(map(len, narrowed)) > max(most, 1):
        widest = max(narrowed[1:], key=len, default=narrowed[0])
        (widest if len(widest) > 1 else narrowed[0]).pop()
    return narrowed
