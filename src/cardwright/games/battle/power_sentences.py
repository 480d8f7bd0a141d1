"""Powers in sentences: their moves, and each step as it happens."""

from cardwright.deck.parts import ACTIONS, ONCE
from cardwright.deck.parts.action import CharacterAction
from cardwright.engine import Narrator, Seat
from cardwright.games.battle.types import (
    Adjusted,
    Affected,
    Aim,
    Blocked,
    Evolve,
    Evolved,
    Fizzled,
    Flipped,
    MovesAgain,
    NoEffect,
    Play,
    Played,
    PlayerAffected,
    PowerEvent,
    Saw,
    Swapped,
    Triggered,
    WoreOff,
)
from cardwright.messages import Text, joined, listing, tr, trn, verbatim


def name_power_move(move: Play | Evolve, narrator: Narrator) -> Text:
    if isinstance(move, Evolve):
        return tr("Evolve {base} into {card}", base=narrator.card(move.target), card=narrator.card(move.card))
    cards, role = narrator.cards((move.card, move.bonus)), narrator.deck.card[move.card].battle
    targets = listing(_name_of(aim, narrator) for aim in move.targets)
    if role is None or role.kind != "character":
        return (
            tr("Play {cards} on {targets}", cards=cards, targets=targets)
            if targets
            else tr("Play {card}", card=cards)
        )
    if sum(power.when == ONCE for power in role.powers) > 1:
        cards = tr("{card} (power {number})", card=cards, number=move.power + 1)
    if targets:
        return tr("Use the power of {card} on {targets}", card=cards, targets=targets)
    return tr("Use the power of {card}", card=cards)


def _name_of(aim: Aim, narrator: Narrator) -> Text | str:
    if isinstance(aim, str):
        return narrator.card(aim)
    return tr("yourself") if aim == narrator.reader else narrator.names[aim]


def tell_power_event(event: PowerEvent, narrator: Narrator) -> Text:
    match event:
        case Played() | Triggered() | Evolved():
            return _tell_start(event, narrator)
        case Adjusted():
            return _tell_adjustment(event, narrator)
        case Affected() | WoreOff():
            return _tell_status(event, narrator)
        case PlayerAffected():
            return _tell_player(event, narrator)
        case Swapped(card=card, other_card=other):
            return tr(
                "{card} and {other} change sides.", card=narrator.card(card), other=narrator.card(other)
            )
        case Saw(seat, cards):
            if not cards:
                return tr("{player} holds no cards.", player=narrator.names[seat])
            return tr("{player} holds {cards}.", player=narrator.names[seat], cards=narrator.cards(cards))
        case MovesAgain(seat):
            return narrator.about(
                seat, tr("You go again."), tr("{player} goes again.", player=narrator.names[seat])
            )
        case _:
            return _tell_result(event)


def _tell_result(event: Flipped | Blocked | NoEffect | Fizzled) -> Text:
    match event:
        case Flipped(heads=heads):
            return tr("The coin lands heads.") if heads else tr("The coin lands tails.")
        case Blocked():
            return tr("The attack is blocked.")
        case NoEffect(action=action):
            return tr('"{action}" does nothing this time.', action=ACTIONS[action].label)
        case Fizzled("again", most):
            return tr("The extra move fizzles out: a turn has {most} at most.", most=most)
        case _:
            return tr("After {most} powers in a row, the rest fizzle out.", most=event.most)


def _tell_start(event: Played | Triggered | Evolved, narrator: Narrator) -> Text:
    if isinstance(event, Evolved):
        return tr(
            "{base} evolves into {card}.",
            base=narrator.card(event.base),
            card=narrator.card(event.fighter.card),
        )
    if isinstance(event, Triggered):
        return tr("{card} uses a power.", card=narrator.card(event.card))
    card, cards = narrator.deck.card[event.card], narrator.cards((event.card, event.bonus))
    played = narrator.about(
        event.seat,
        tr("You play {card}.", card=cards),
        tr("{player} plays {card}.", player=narrator.names[event.seat], card=cards),
    )
    words_alone = card.battle and not card.battle.powers
    return joined(
        [
            played,
            tr('It says: "{text}"', text=narrator.deck.spoken_description(card)) if words_alone else None,
        ]
    )


def _tell_adjustment(event: Adjusted, narrator: Narrator) -> Text:
    card, damage = narrator.card(event.fighter.card), event.damage
    match event.by:
        case "weakness":
            return tr(
                "{card} is weak to that suit: the damage doubles to {amount}.", card=card, amount=damage
            )
        case "resistance":
            return tr("{card} resists that suit: the damage halves to {amount}.", card=card, amount=damage)
        case "armour" if damage:
            return tr("Armour cuts the damage to {card} to {amount}.", card=card, amount=damage)
        case "armour":
            return tr("Armour stops all the damage to {card}.", card=card)
        case "shield":
            return tr("A shield stops the hit on {card}.", card=card)
        case _:
            return tr("{card} is safe: it is a player's last character, before their first turn.", card=card)


def _tell_status(event: Affected | WoreOff, narrator: Narrator) -> Text:
    fighter, card = event.fighter, narrator.card(event.fighter.card)
    if isinstance(event, WoreOff):
        if event.action == "shield":
            return tr("A shield on {card} wears off.", card=card)
        return tr("Armour on {card} wears off.", card=card)
    action = ACTIONS[event.action]
    announce = action.announcement if isinstance(action, CharacterAction) else None
    return announce(card, event.amount, fighter) if announce else verbatim("")


def tell_discard(seat: Seat, count: int, narrator: Narrator) -> Text:
    return narrator.about(
        seat,
        trn("You discard {count} card.", "You discard {count} cards.", count),
        trn(
            "{player} discards {count} card.",
            "{player} discards {count} cards.",
            count,
            player=narrator.names[seat],
        ),
    )


def _tell_player(event: PlayerAffected, narrator: Narrator) -> Text:
    victim, count, about = event.victim, event.count, narrator.about
    player, other = narrator.names[victim], narrator.names[event.seat]
    match event.action:
        case "draw" if not count:
            return tr("There is nothing to draw.")
        case "draw":
            # `Drew` tells of several cards, and `Got` names them to their owner.
            return (
                tr("{player} draws a card.", player=player)
                if count == 1 and victim != narrator.reader
                else verbatim("")
            )
        case "discard":
            return tell_discard(victim, count, narrator)
        case "peek" if victim == narrator.reader:
            return tr("{player} looks at your hand.", player=other)
        case "peek":
            return about(
                event.seat, verbatim(""), tr("{player} looks at {other}'s hand.", player=other, other=player)
            )
        case "trade" if narrator.reader in (event.seat, victim):
            return tr("You swap hands with {player}.", player=narrator.others((event.seat, victim)))
        case "trade":
            return tr("{player} and {other} swap hands.", player=other, other=player)
        case _:
            return about(
                victim, tr("You get an extra move."), tr("{player} gets an extra move.", player=player)
            )
