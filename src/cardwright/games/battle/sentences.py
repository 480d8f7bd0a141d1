"""Battle in sentences: the moves on offer, and what happened."""

from cardwright.engine import Narrator
from cardwright.games.battle.card_index import one_word_effect
from cardwright.games.battle.power_sentences import name_power_move, tell_discard, tell_power_event
from cardwright.games.battle.types import (
    Attack,
    Attacked,
    BattleEvent,
    BattleMove,
    Dealt,
    Drew,
    Evolve,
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
    Play,
    PlayedEvent,
    PowerEvent,
    Refilled,
    Reinforce,
    Reinforced,
    Revived,
    SatOut,
    Stole,
    Stunned,
    TakeHit,
    Use,
    is_step,
)
from cardwright.messages import Text, joined, tr, trc, trn, verbatim
from cardwright.messages.text import Argument


def name_move(move: BattleMove, narrator: Narrator) -> Text:
    name = narrator.card
    match move:
        case Attack(card, target, bonus) | Heal(card, target, bonus):
            cards = narrator.cards((card, bonus))
            if (amount := _plain_amount(move, narrator)) is None:
                return tr("Attack {target} with {cards}", target=name(target), cards=cards)
            if isinstance(move, Attack):
                return tr(
                    "Attack {target} for {amount} with {cards}",
                    target=name(target),
                    amount=amount,
                    cards=cards,
                )
            return tr(
                "Heal {target} for {amount} with {cards}", target=name(target), amount=amount, cards=cards
            )
        case Reinforce(card):
            return tr("Bring in {card}", card=name(card))
        case Use(card, seat):
            if seat is None:
                return tr("Play {card}", card=name(card))
            if seat == narrator.reader:
                return tr("Play {card} on yourself", card=name(card))
            return tr("Play {card} on {player}", card=name(card), player=narrator.names[seat])
        case PayBack(card, target):
            return tr("Send it back at {target} with {card}", target=name(target), card=name(card))
        case Play() | Evolve():
            return name_power_move(move, narrator)
        case TakeHit():
            return tr("Take the hit")
        case Pass():
            return trc("a move", "Pass")


def _plain_amount(move: Attack | Heal, narrator: Narrator) -> int | None:
    """None where the bonus does more than add to it."""
    roles = [role for each in (move.card, move.bonus) if each and (role := narrator.deck.card[each].battle)]
    if any(role.kind == "special" and not one_word_effect(role) for role in roles):
        return None
    amount = sum((role.powers[0].steps[0].amount if role.powers else role.amount) or 0 for role in roles)
    target = narrator.deck.card[move.target].battle
    return target.takes(amount, roles[0].suit) if target and isinstance(move, Attack) else amount


def tell_event(event: BattleEvent, narrator: Narrator) -> Text:
    if isinstance(event, PowerEvent):
        return tell_power_event(event, narrator)
    return _tell_plain_event(event, narrator)


def _tell_plain_event(
    event: PlayedEvent | Dealt | Drew | Got | Lost | Refilled | Hit | Passed | SatOut | Out,
    narrator: Narrator,
) -> Text:
    names, about = narrator.names, narrator.about
    match event:
        case Drew(seat, count) if count > 1 and seat != narrator.reader:
            return trn(
                "{player} draws {count} card.", "{player} draws {count} cards.", count, player=names[seat]
            )
        case Drew():
            # Every turn has a draw, and whoever draws is told the cards by name.
            return verbatim("")
        case Got(cards):
            return tr("You get {cards}.", cards=narrator.cards(cards))
        case Lost(cards):
            return tr("You lose {cards}.", cards=narrator.cards(cards))
        case Hit():
            return _tell_hit(event, narrator)
        case Passed(seat):
            return about(seat, tr("You pass."), tr("{player} passes.", player=names[seat]))
        case SatOut():
            return _tell_missed_turn(event, narrator)
        case Out(seat):
            return about(seat, tr("You are out."), tr("{player} is out.", player=names[seat]))
        case Refilled():
            return tr("The discards are shuffled into a new draw pile.")
        case Dealt():
            return _tell_deal(event, narrator)
        case _:
            return _tell_play(event, narrator)


def _tell_deal(dealt: Dealt, narrator: Narrator) -> Text:
    names, about = narrator.names, narrator.about
    teams = (narrator.cards(fighter.card for fighter in team) for team in dealt.teams)
    told = [
        about(
            seat,
            tr("You have {cards}.", cards=team),
            tr("{player} has {cards}.", player=names[seat], cards=team),
        )
        for seat, team in enumerate(teams)
    ]
    first = about(dealt.first, tr("You go first."), tr("{player} goes first.", player=names[dealt.first]))
    return joined([*told, first])


def _tell_hit(hit: Hit, narrator: Narrator) -> Text:
    card, left = narrator.card(hit.fighter.card), hit.fighter.hit_points
    if hit.poison and left:
        return tr(
            "Poison takes {amount} from {card}, who has {left} left.", card=card, amount=hit.damage, left=left
        )
    if hit.poison:
        return tr("Poison sends {card} to the graveyard.", card=card)
    if left:
        return tr(
            "{card} takes {amount} damage and has {left} left.", card=card, amount=hit.damage, left=left
        )
    return tr("{card} takes {amount} damage and goes to the graveyard.", card=card, amount=hit.damage)


def _tell_missed_turn(event: SatOut, narrator: Narrator) -> Text:
    stunned = narrator.about(
        event.seat,
        tr("You are stunned and can only draw."),
        tr("{player} is stunned and can only draw.", player=narrator.names[event.seat]),
    )
    if event.left:
        return joined(
            [
                stunned,
                trn("The stun lasts {count} more turn.", "The stun lasts {count} more turns.", event.left),
            ]
        )
    return joined([stunned, tr("The stun is over.")])


def _tell_play(event: PlayedEvent, narrator: Narrator) -> Text:
    seat, player = event.seat, narrator.names[event.seat]
    if isinstance(event, Attacked):
        return _tell_attack(event, narrator)
    if isinstance(event, Healed):
        cured = tr("The poison is cured.") if event.cured else None
        return joined([_tell_heal(event, narrator), cured])
    if is_step(event):
        return joined([_tell_effect(event, narrator)])
    if isinstance(event, Reinforced):
        card = narrator.card(event.fighter.card)
        return narrator.about(
            seat,
            tr("You bring in {card}.", card=card),
            tr("{player} brings in {card}.", player=player, card=card),
        )
    card = narrator.card(event.card)
    played = narrator.about(
        seat, tr("You play {card}.", card=card), tr("{player} plays {card}.", player=player, card=card)
    )
    return joined([played, _tell_effect(event, narrator)])


def _tell_attack(attack: Attacked, narrator: Narrator) -> Text:
    player, other = narrator.names[attack.seat], narrator.names[attack.defender]
    blow: dict[str, Argument] = {
        "target": narrator.card(attack.target),
        "amount": attack.damage,
        "cards": narrator.cards((attack.card, attack.bonus)),
    }
    if attack.seat == narrator.reader:
        return tr("You attack {other}'s {target} for {amount} with {cards}.", other=other, **blow)
    if attack.defender == narrator.reader:
        return tr("{player} attacks your {target} for {amount} with {cards}.", player=player, **blow)
    return tr(
        "{player} attacks {other}'s {target} for {amount} with {cards}.", player=player, other=other, **blow
    )


def _tell_heal(heal: Healed, narrator: Narrator) -> Text:
    player, level = narrator.names[heal.seat], heal.fighter.hit_points
    if heal.step:
        return tr("{card} is healed to {level}.", card=narrator.card(heal.fighter.card), level=level)
    cure = {"target": narrator.card(heal.fighter.card), "cards": narrator.cards((heal.card, heal.bonus))}
    if level == heal.fighter.full:
        return narrator.about(
            heal.seat,
            tr("You heal {target} to full health with {cards}.", **cure),
            tr("{player} heals {target} to full health with {cards}.", player=player, **cure),
        )
    return narrator.about(
        heal.seat,
        tr("You heal {target} to {level} with {cards}.", level=level, **cure),
        tr("{player} heals {target} to {level} with {cards}.", player=player, level=level, **cure),
    )


def _tell_effect(event: PlayedEvent, narrator: Narrator) -> Text | None:
    names, about = narrator.names, narrator.about
    match event:
        case PaidBack(_, _, target):
            return tr("The attack bounces back at {card}.", card=narrator.card(target))
        case Revived(seat, _, character):
            card = narrator.card(character)
            return about(
                seat,
                tr("{card} leaves the graveyard for your hand.", card=card),
                tr("{card} leaves the graveyard for {player}'s hand.", card=card, player=names[seat]),
            )
        case Stunned(_, _, seat, turns):
            return about(
                seat,
                trn("You are stunned for {count} turn.", "You are stunned for {count} turns.", turns),
                trn(
                    "{player} is stunned for {count} turn.",
                    "{player} is stunned for {count} turns.",
                    turns,
                    player=names[seat],
                ),
            )
        case HandScrapped(_, _, seat, count):
            return tell_discard(seat, count, narrator)
        case Stole(_, _, seat, count):
            return about(
                seat,
                trn("It takes {count} card from you.", "It takes {count} cards from you.", count),
                trn(
                    "It takes {count} card from {player}.",
                    "It takes {count} cards from {player}.",
                    count,
                    player=names[seat],
                ),
            )
    return None
