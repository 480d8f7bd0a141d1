"""The rules of battle in words: short enough for a rules card, and the one that stops each card."""

from collections.abc import Sequence

from cardwright.deck import SUIT_COLOURS, BattleRole, CardId, Deck
from cardwright.deck.parts import TURN
from cardwright.engine import Paragraph, Seat
from cardwright.games.battle.card_index import CardIndex, card_index
from cardwright.games.battle.options import BattleOptions
from cardwright.games.battle.power_rules import explain_powers
from cardwright.games.battle.types import BattleMove, BattleView
from cardwright.messages import Text, joined, listing, tr, trc, trn

_STANDARD_SPECIALS = {
    "Reshuffle": BattleRole("special", effect="redraw"),
    "Bonus +5": BattleRole("special", amount=5, effect="boost"),
    "PayBack": BattleRole("special", effect="reflect"),
    "Stun x3": BattleRole("special", amount=3, effect="stun"),
    "Revive": BattleRole("special", effect="revive"),
}
_SUIT_NAMES = {
    "hearts": trc("a suit", "hearts"),
    "diamonds": trc("a suit", "diamonds"),
    "clubs": trc("a suit", "clubs"),
    "spades": trc("a suit", "spades"),
}
_COLOUR_NAMES = {"red": tr("Red"), "black": tr("Black")}
_NEEDS_TARGET = {
    "hearts": tr("Needs a hearts character to attack"),
    "diamonds": tr("Needs a diamonds character to attack"),
    "clubs": tr("Needs a clubs character to attack"),
    "spades": tr("Needs a spades character to attack"),
    "red": tr("Needs a red character to attack"),
    "black": tr("Needs a black character to attack"),
}
_NEEDS_BY_EFFECT = {
    "boost": tr("Needs an attack or a heal to add to"),
    "reflect": tr("Can be played only when you are attacked"),
    "revive": tr("Needs a character in the graveyard"),
    "heal": tr("Needs a damaged character of yours to heal"),
}
_NO_TARGET = tr("Has nobody to act on now")


def unplayable(
    deck: Deck, options: BattleOptions, seat: Seat, view: BattleView, moves: Sequence[BattleMove]
) -> dict[CardId, Text]:
    bonuses = {bonus for move in moves if (bonus := getattr(move, "bonus", None))}
    playable = bonuses | {getattr(move, "card", None) for move in moves}
    idle = [card for card in view.hand if card not in playable]
    index = card_index(deck, options)
    if view.attack:
        return {card: _NO_TARGET if card in index.answers else tr("Cannot answer an attack") for card in idle}
    targets = [each.card for owner, team in enumerate(view.teams) if owner != seat for each in team]

    def reason(card: CardId) -> Text:
        if card in index.bonuses and any(index.bonuses[card] == index.bonuses[each] for each in bonuses):
            return tr("Does the same as another bonus in your hand")
        if card in index.bases:
            role = deck.card[card].battle
            return tr("Needs your {card} in play to evolve from", card=(role and role.evolves_from) or "")
        if card in index.invented:
            return _why_not_invented(index, card)
        if card in index.effect and index.effect[card] in _NEEDS_BY_EFFECT:
            return _NEEDS_BY_EFFECT[index.effect[card]]
        group = index.group[card]
        if group is None or any(card in index.attacks[target] for target in targets):
            return tr("A player's last character is safe until their first turn")
        return _NEEDS_TARGET.get(group) or tr('Needs a character that is "{suit}" to attack', suit=group)

    return {card: reason(card) for card in idle}


def _why_not_invented(index: CardIndex, card: CardId) -> Text:
    if plan := index.plans[TURN].get(card):
        return (
            _NEEDS_BY_EFFECT.get(plan.steps[0].action, _NO_TARGET)
            if not plan.steps[0].condition
            else _NO_TARGET
        )
    return tr("Needs an attack to go with") if card in index.bonuses else _NEEDS_BY_EFFECT["reflect"]


def explain(options: BattleOptions, deck: Deck | None) -> list[Paragraph]:
    attack, heal = _explain_matching(options.match)
    turn = tr(
        "Start on the dealer's left. Draw a card, then do one thing: attack, heal, play a special, bring in "
        "a character from your hand, or pass. When the pile runs out, shuffle the discards."
    )
    knock_out = tr(
        "With no hit points left it goes to the graveyard, and its cards to the discards. Nobody's last "
        "character may be attacked before their first turn."
    )
    ending = tr(
        "With no character in play you are out. The last player in wins. Once the first pile has run out, "
        "if no hit points change for five turns each, the most hit points win."
    )
    return [
        Paragraph(trc("a heading of the rules", "Deal"), _explain_deal(options, deck)),
        Paragraph(tr("Your turn"), turn),
        *_explain_colours(options, deck),
        Paragraph(trc("a heading of the rules", "Attack"), joined([attack, knock_out]), ("attack",)),
        Paragraph(
            trc("a heading of the rules", "Heal"),
            joined([heal, tr("At full health, discard its cards.")]),
            ("heal",),
        ),
        *_explain_specials(deck),
        *(explain_powers(deck) if deck else ()),
        Paragraph(trc("a heading of the rules", "Win"), ending),
    ]


def _explain_matching(match: str) -> tuple[Text, Text]:
    """For an attack, and for a heal."""
    if match == "suit":
        return (
            tr("Put a number card on an opponent's character of the same suit for that much damage."),
            tr("Put a number card on your own damaged character of the same suit."),
        )
    if match == "colour":
        return (
            tr("Put a number card on an opponent's character of the same colour for that much damage."),
            tr("Put a number card on your own damaged character of the same colour."),
        )
    return (
        tr("Put a number card on an opponent's character for that much damage."),
        tr("Put a number card on your own damaged character."),
    )


def _explain_deal(options: BattleOptions, deck: Deck | None) -> Text:
    deal = trn(
        "Deal {count} character to each player, face up.",
        "Deal {count} characters to each player, face up.",
        options.starting_characters,
    )
    if deck and any(c.battle and c.battle.kind == "character" and c.battle.amount for c in deck.cards):
        health = trn(
            "Each has {count} hit point, or as its card says.",
            "Each has {count} hit points, or as its card says.",
            options.hit_points,
        )
    else:
        health = trn("Each has {count} hit point.", "Each has {count} hit points.", options.hit_points)
    if options.starting_hand:
        pile = trn(
            "Shuffle the rest into a draw pile, and draw {count} card each.",
            "Shuffle the rest into a draw pile, and draw {count} cards each.",
            options.starting_hand,
        )
    else:
        pile = tr("Shuffle the rest into a draw pile.")
    return joined([deal, health, pile, tr("Hands are secret.")])


def _explain_colours(options: BattleOptions, deck: Deck | None) -> list[Paragraph]:
    if options.match != "colour":
        return []
    colours = {suit: deck.suit_colour(suit) for suit in deck.suits} if deck else SUIT_COLOURS
    groups = (
        tr(
            "{colour}: {suits}.",
            colour=_COLOUR_NAMES.get(colour, colour.capitalize()),
            suits=listing(_SUIT_NAMES.get(suit, suit) for suit in colours if colours[suit] == colour),
        )
        for colour in dict.fromkeys(colours.values())
        if colour
    )
    return [Paragraph(tr("Colours"), joined(groups))]


def _explain_specials(deck: Deck | None) -> list[Paragraph]:
    if deck is None:
        each = (joined([name, role.explain()], ": ") for name, role in _STANDARD_SPECIALS.items())
        return [Paragraph(tr("Specials"), joined(each))]
    specials = [card.battle for card in deck.cards if card.battle and card.battle.kind == "special"]
    if not specials:
        return []
    effects = {step.action for role in specials for power in role.powers for step in power.steps}
    told = [tr("Do what the card says, then discard it.")]
    if effects & {"boost", "damage", "heal"}:
        told.append(tr("Keep a note of any hit points that it changes."))
    if "revive" in effects:
        told.append(tr("A card that revives stays in the graveyard instead."))
    if {"stun", "reflect"} <= effects:
        told.append(tr("A stunned player cannot send an attack back."))
    return [Paragraph(tr("Specials"), joined(told))]
