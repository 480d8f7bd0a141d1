"""The moves that a hand allows."""

from collections.abc import Container, Sequence

from cardwright.deck import CardId
from cardwright.engine import Seat
from cardwright.games.battle.card_index import CardIndex
from cardwright.games.battle.state import Battlefield
from cardwright.games.battle.types import (
    Attack,
    BattleMove,
    Fighter,
    Heal,
    Pass,
    PayBack,
    TakeHit,
    Use,
)

PASS, TAKE_HIT = Pass(), TakeHit()


def answers(index: CardIndex, hand: Sequence[CardId], attackers: Sequence[Fighter]) -> list[BattleMove]:
    moves: list[BattleMove] = []
    for card in index.reflects:
        if card in hand:
            moves += [PayBack(card, fighter.card) for fighter in attackers]
    moves.append(TAKE_HIT)
    return moves


def turn_moves(
    index: CardIndex,
    battlefield: Battlefield,
    hand: Sequence[CardId],
    seat: Seat,
    rivals: Sequence[Seat],
    yet_to_play: Container[Seat],
) -> list[BattleMove]:
    teams = battlefield.teams
    targeted: list[Attack | Heal] = []
    # This is most of a simulated move, and for so few cards plain loops beat comprehensions.
    for rival in rivals:
        if rival not in yet_to_play or len(teams[rival]) > 1:
            for fighter in teams[rival]:
                attacks = index.attacks[fighter.card]
                for card in hand:
                    if card in attacks:
                        targeted.append(attacks[card])  # noqa: PERF401
    for fighter in teams[seat]:
        if fighter.hit_points < fighter.full:
            heals = index.heals[fighter.card]
            for card in hand:
                if card in heals:
                    targeted.append(heals[card])  # noqa: PERF401
    return _with_the_rest(index, battlefield, hand, seat, rivals, targeted)


def _with_the_rest(
    index: CardIndex,
    battlefield: Battlefield,
    hand: Sequence[CardId],
    seat: Seat,
    rivals: Sequence[Seat],
    targeted: Sequence[Attack | Heal],
) -> list[BattleMove]:
    moves: list[BattleMove] = [*targeted]
    boosts: tuple[int, ...] = ()
    without_target = index.without_target
    for card in hand:
        if card not in without_target:
            continue
        if card in index.reinforcements:
            moves.append(index.reinforcements[card])
        elif index.effect[card] != "boost":
            moves += _uses(index, battlefield, card, seat, rivals)
        # Bonuses of one size are alike, and offering each would multiply the moves.
        elif targeted and index.amount[card] not in boosts:
            boosts += (index.amount[card],)
            moves += [type(move)(move.card, move.target, card) for move in targeted]
    moves.append(PASS)
    return moves


def _uses(
    index: CardIndex, battlefield: Battlefield, card: CardId, seat: Seat, rivals: Sequence[Seat]
) -> list[Use]:
    match index.effect[card]:
        case "revive" if battlefield.fallen:
            return [Use(card)]
        case "stun" | "steal":
            return [Use(card, rival) for rival in rivals]
        case "redraw":
            return [Use(card, anyone) for anyone in (*rivals, seat)]
        case "draw":
            return [Use(card)]
        case _:
            return []
