"""The moves that a hand allows."""

from collections.abc import Container, Sequence

from cardwright.deck import CardId
from cardwright.engine import Seat
from cardwright.games.battle.field import Field
from cardwright.games.battle.roster import Roster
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


def answers(roster: Roster, hand: Sequence[CardId], attackers: Sequence[Fighter]) -> list[BattleMove]:
    moves: list[BattleMove] = []
    for card in roster.reflects:
        if card in hand:
            moves += [PayBack(card, fighter.card) for fighter in attackers]
    moves.append(TAKE_HIT)
    return moves


def turn_moves(
    roster: Roster,
    field: Field,
    hand: Sequence[CardId],
    seat: Seat,
    rivals: Sequence[Seat],
    yet_to_play: Container[Seat],
) -> list[BattleMove]:
    teams = field.teams
    aimed: list[Attack | Heal] = []
    # This is most of a simulated move, and for so few cards plain loops beat comprehensions.
    for rival in rivals:
        if rival not in yet_to_play or len(teams[rival]) > 1:
            for fighter in teams[rival]:
                attacks = roster.attacks[fighter.card]
                for card in hand:
                    if card in attacks:
                        aimed.append(attacks[card])  # noqa: PERF401
    for fighter in teams[seat]:
        if fighter.hit_points < fighter.full:
            heals = roster.heals[fighter.card]
            for card in hand:
                if card in heals:
                    aimed.append(heals[card])  # noqa: PERF401
    return _with_the_rest(roster, field, hand, seat, rivals, aimed)


def _with_the_rest(
    roster: Roster,
    field: Field,
    hand: Sequence[CardId],
    seat: Seat,
    rivals: Sequence[Seat],
    aimed: Sequence[Attack | Heal],
) -> list[BattleMove]:
    moves: list[BattleMove] = [*aimed]
    boosts: tuple[int, ...] = ()
    unaimed = roster.unaimed
    for card in hand:
        if card not in unaimed:
            continue
        if card in roster.reinforcements:
            moves.append(roster.reinforcements[card])
        elif roster.effect[card] != "boost":
            moves += _uses(roster, field, card, seat, rivals)
        # Bonuses of one size are alike, and offering each would multiply the moves.
        elif aimed and roster.amount[card] not in boosts:
            boosts += (roster.amount[card],)
            moves += [type(move)(move.card, move.target, card) for move in aimed]
    moves.append(PASS)
    return moves


def _uses(roster: Roster, field: Field, card: CardId, seat: Seat, rivals: Sequence[Seat]) -> list[Use]:
    match roster.effect[card]:
        case "revive" if field.fallen:
            return [Use(card)]
        case "stun" | "steal":
            return [Use(card, rival) for rival in rivals]
        case "redraw":
            return [Use(card, anyone) for anyone in (*rivals, seat)]
        case "draw":
            return [Use(card)]
        case _:
            return []
