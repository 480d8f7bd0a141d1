"""The moves that a hand allows."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import islice, product
from math import prod

from cardwright.deck import CardId, Effect
from cardwright.deck.parts import TURN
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
    # This is most of a simulated move, and for so few cards plain loops beat comprehensions.
    for rival in state.rivals[seat]:
        if rival not in state.yet_to_play or len(teams[rival]) > 1:
            for fighter in teams[rival]:
                attacks = index.attacks[fighter.card]
                for card in hand:
                    if card in attacks:
                        targeted.append(attacks[card])  # noqa: PERF401
    for fighter in teams[seat]:
        if fighter.hit_points < fighter.full or fighter.poison:
            heals = index.heals[fighter.card]
            for card in hand:
                if card in heals:
                    targeted.append(heals[card])  # noqa: PERF401
    moves: list[BattleMove] = [*targeted]
    if not index.without_target.isdisjoint(hand):
        moves += _without_target(state, hand, targeted)
    if not index.plain:
        moves += _power_moves(state, hand, targeted)
    moves.append(PASS)
    return moves


def _without_target(
    state: BattleState, hand: Sequence[CardId], targeted: Sequence[Attack | Heal]
) -> list[BattleMove]:
    moves: list[BattleMove] = []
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
            moves += [type(move)(move.card, move.target, card) for move in targeted]
    return moves


@lru_cache(maxsize=4096)
def _uses(card: CardId, effect: Effect, seat: Seat, rivals: tuple[Seat, ...]) -> tuple[Use, ...]:
    if effect in ("stun", "steal"):
        return tuple(Use(card, rival) for rival in rivals)
    if effect == "redraw":
        return tuple(Use(card, anyone) for anyone in (*rivals, seat))
    return (Use(card),)


def _power_moves(
    state: BattleState, hand: Sequence[CardId], targeted: Sequence[Attack | Heal]
) -> list[BattleMove]:
    index = state.index
    team, turn_plans = state.battlefield.teams[state.turn], index.plans[TURN]
    moves: list[BattleMove] = []
    powers: list[tuple[CardId, int, Plan]] = []
    bonuses: dict[CardId, CardId] = {}
    for card in filter(index.with_power_moves.__contains__, hand):
        if card in index.bonuses:
            bonuses.setdefault(index.first_alike[card], card)
        if card in turn_plans:
            powers.append((card, 0, turn_plans[card]))
        elif card in index.bases:
            moves += [Evolve(card, each.card) for each in team if each.card in index.bases[card]]
    for each in team:
        if each.card in index.once and len(each.spent) < len(plans := index.once[each.card]):
            powers += [(each.card, at, plan) for at, plan in enumerate(plans) if at not in each.spent]
    if powers or bonuses:
        moves += _plays_and_bonuses(state, powers, bonuses.values(), targeted)
    return moves


def _plays_and_bonuses(
    state: BattleState,
    powers: Sequence[tuple[CardId, int, Plan]],
    bonuses: Collection[CardId],
    targeted: Sequence[Attack | Heal],
) -> list[BattleMove]:
    index, most = state.index, _share(len(powers) + len(bonuses))
    moves: list[BattleMove] = []
    attacking: list[Play] = []
    for card, number, plan in powers:
        moves += (plays := _plays(state, card, number, plan, most))
        if bonuses and plan.attacks and card in index.specials:
            attacking += plays
    for bonus in bonuses:
        moves += _with_bonus(state, bonus, targeted, attacking, most)
    return moves


def _plays(state: BattleState, card: CardId, number: int, plan: Plan, most: int) -> list[Play]:
    known, key = state.battlefield.known_moves, (card, number, state.turn, most)
    if (plays := known.get(key)) is None:
        if (state.yet_to_play or not plan.certain) and not would_do_something(state, state.turn, card, plan):
            return []
        plays = [Play(card, each, None, number) for each in _aims(state, card, plan, most)]
        if plan.steady and not state.yet_to_play:
            known[key] = plays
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
    offered = [found for choice in plan.choices if (found := candidates(state, state.turn, card, choice))]
    if prod(map(len, offered)) > most:
        fighters = state.battlefield.fighters
        narrowed = [
            sorted(each, key=lambda aim: fighters[aim].hit_points if isinstance(aim, str) else 0)
            for each in offered
        ]
        while prod(map(len, narrowed)) > max(most, 1):
            widest = max(narrowed[1:], key=len, default=narrowed[0])
            (widest if len(widest) > 1 else narrowed[0]).pop()
        return list(product(*narrowed))
    return list(product(*offered))
