"""Battle in sentences: the moves on offer, and what happened."""

from cardwright.deck import CardId
from cardwright.engine import Narrator, counted, listed
from cardwright.games.battle.types import (
    Attack,
    Attacked,
    BattleEvent,
    BattleMove,
    Dealt,
    Drew,
    Got,
    HandScrapped,
    Heal,
    Healed,
    Hit,
    Lost,
    Out,
    PaidBack,
    Pass,
    Passed,
    PayBack,
    PlayedEvent,
    Refilled,
    Reinforce,
    Reinforced,
    Revived,
    SatOut,
    StockedUp,
    Stole,
    Stunned,
    TakeHit,
    Use,
)


def name_move(move: BattleMove, narrator: Narrator) -> str:
    match move:
        case Attack(card, target, bonus) | Heal(card, target, bonus):
            verb = "Attack" if isinstance(move, Attack) else "Heal"
            roles = [narrator.deck.card[each].battle for each in (card, bonus) if each]
            power = sum(role.amount or 0 for role in roles if role)
            return f"{verb} {narrator.card(target)} for {power} with {_cards(narrator, card, bonus)}"
        case Reinforce(card):
            return f"Bring in {narrator.card(card)}"
        case Use(card, None):
            return f"Play {narrator.card(card)}"
        case Use(card, seat):
            assert seat is not None
            return f"Play {narrator.card(card)} on {'yourself' if seat == narrator.reader else narrator.who(seat)}"
        case PayBack(card, target):
            return f"Send it back at {narrator.card(target)} with {narrator.card(card)}"
        case TakeHit():
            return "Take the hit"
        case Pass():
            return "Pass"


def tell_event(event: BattleEvent, narrator: Narrator) -> str:
    match event:
        case Dealt(teams, _, first):
            line_ups = [
                f"{narrator.does(seat, 'have')} {_cards(narrator, *(fighter.card for fighter in team))}."
                for seat, team in enumerate(teams)
            ]
            return " ".join([*line_ups, f"{narrator.does(first, 'go')} first."])
        case Drew(seat, count):
            # Every turn has a draw, and whoever draws is told the cards by name.
            return (
                ""
                if count == 1 or seat == narrator.reader
                else f"{narrator.does(seat, 'draw')} {count} cards."
            )
        case Got(cards):
            return f"You get {_cards(narrator, *cards)}."
        case Lost(cards):
            return f"You lose {_cards(narrator, *cards)}."
        case Refilled():
            return "The discards are shuffled into a new draw pile."
        case Hit(_, damage, fighter):
            result = f"has {fighter.hit_points} left" if fighter.hit_points else "goes to the graveyard"
            return f"{narrator.card(fighter.card)} takes {damage} damage and {result}."
        case Passed(seat):
            return f"{narrator.does(seat, 'pass')}."
        case SatOut(seat, left):
            rest = f"{counted(left, 'more turn')} to go" if left else "it wears off"
            return f"{narrator.does(seat, 'are')} stunned and can only draw: {rest}."
        case Out(seat):
            return f"{narrator.does(seat, 'are')} out."
        case _:
            return _tell_play(event, narrator)


def _tell_play(event: PlayedEvent, narrator: Narrator) -> str:
    match event:
        case Attacked(seat, card, target, bonus, defender, damage):
            victim = f"{narrator.whose(defender)} {narrator.card(target)}"
            return (
                f"{narrator.does(seat, 'attack')} {victim} for {damage} with {_cards(narrator, card, bonus)}."
            )
        case Healed(seat, card, bonus, _, fighter):
            level = "full health" if fighter.hit_points == fighter.full else fighter.hit_points
            patient = narrator.card(fighter.card)
            return f"{narrator.does(seat, 'heal')} {patient} to {level} with {_cards(narrator, card, bonus)}."
        case Reinforced(seat, fighter):
            return f"{narrator.does(seat, 'bring')} in {narrator.card(fighter.card)}."
        case PaidBack(_, _, target):
            result = f": the attack bounces back at {narrator.card(target)}"
        case Revived(_, _, character):
            result = f": {narrator.card(character)} leaves the graveyard for {narrator.own(event.seat)} hand"
        case Stunned(_, _, victim_seat, turns):
            result = f". {narrator.does(victim_seat, 'are')} stunned for {counted(turns, 'turn')}"
        case HandScrapped(_, _, victim_seat, count):
            result = f". {narrator.does(victim_seat, 'discard')} {counted(count, 'card')}"
        case Stole(_, _, victim_seat, count):
            result = f", taking {counted(count, 'card')} from {narrator.who(victim_seat)}"
        case StockedUp():
            result = ""
    return f"{narrator.does(event.seat, 'play')} {narrator.card(event.card)}{result}."


def _cards(narrator: Narrator, *cards: CardId | None) -> str:
    return listed(narrator.card(card) for card in cards if card)
