"""The table of parts that powers are made of. The parser, the form, the card and the docs all read it.

A new action is an entry of `ACTIONS` here, and its rule in `games/battle/actions.py`.
"""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from cardwright.deck.power_phrases import Form
from cardwright.messages import Text, tr, trc, trn

Subject = Literal["character", "player", "attack"]
Side = Literal["own", "other", "both"]
Condition = Literal["heads", "hurt", "suit"]

MOST_STEPS = 3
MOST_POWERS = 3
MOST_AMOUNT = 999
MOST_TURNS = 99


@dataclass(frozen=True, slots=True)
class Trigger:
    """When a power acts."""

    name: str
    """As it is written before the colon. A special that is played as the turn has none."""
    kind: Literal["special", "character"]
    label: Text
    meaning: Text
    sentence: Callable[[Text], Text]
    """Given the steps."""
    automatic: bool = False
    """It acts by itself, so nobody chooses its targets."""


@dataclass(frozen=True, slots=True)
class Target:
    name: str
    side: Side
    label: Text
    automatic: str | None = None
    """Only a target that the player chooses has one: whom it means in a power that acts by itself."""
    several: bool = False

    @property
    def chosen(self) -> bool:
        return self.automatic is not None


Clause = Callable[[int, Text], Text]
"""Given the amount and the target's phrase."""


@dataclass(frozen=True, slots=True)
class Action:
    name: str
    on: Subject
    label: Text
    meaning: Text
    clause: Clause
    _: KW_ONLY
    form: Form | None = None
    """That of the target's phrase in its clauses, if it is not a direct object."""
    counts: Text | None = None
    """What its amount is of. None where it has none."""
    counts_one: Text | None = None
    """The same after the figure 1, if it differs."""
    usual: int = 1
    """The amount that a form starts with."""
    targets: tuple[str, ...] = ()
    """The first that suits the trigger is meant where none is written."""
    harms: bool = False
    only: tuple[str, ...] = ()
    """The only triggers that it goes with, the usual one first."""
    own_clause: Callable[[int], Text] | None = None
    """For the target `me`."""
    always_clause: Clause | None = None
    """Only an action that has one goes with `always`."""
    lasts: bool = False
    """It may be limited to so many turns."""
    turns: int | None = None
    """How many, where none are written. None is for good."""
    paired: bool = False
    """It also needs a character of the other side."""
    alone: Callable[[int], Text] | None = None
    """The card's sentence where the action's name is its whole Effect, with the size in Amount."""
    synonyms: tuple[str, ...] = ()


TURN, WITH_ATTACK, WHEN_ATTACKED, ALWAYS, ONCE = "", "with an attack", "when attacked", "always", "once"
ON_ENTERING, WHEN_HIT, WHEN_KNOCKED_OUT, EACH_TURN = (
    "on entering",
    "when hit",
    "when knocked out",
    "each turn",
)


def _plain(steps: Text) -> Text:
    # Translators: {steps} is one to three orders to the player: "Hit an enemy for 3, then draw a card."
    # The sentence gets its capital letter by itself.
    return trc("a power", "{steps}.", steps=steps)


_TRIGGERS = (
    Trigger(TURN, "special", tr("On your turn"), tr("Played as the turn."), _plain),
    Trigger(
        WITH_ATTACK,
        "special",
        tr("With an attack"),
        tr("Played in the same move as an attack."),
        # Translators: {steps} is an order and no infinitive, so put a colon before it: "Play with an attack:
        # double the damage."
        lambda steps: tr("Play with an attack to {steps}.", steps=steps),
    ),
    Trigger(
        WHEN_ATTACKED,
        "special",
        tr("When attacked"),
        tr("Played at once by the defender, before the attack lands."),
        # Translators: {steps} is an order and no infinitive, so put a colon before it: "Play when attacked:
        # block the attack."
        lambda steps: tr("Play when attacked to {steps}.", steps=steps),
    ),
    Trigger(ALWAYS, "character", tr("Always"), tr("Works while the character is in play."), _plain, True),
    Trigger(
        ON_ENTERING,
        "character",
        tr("On entering"),
        tr("Acts just after the character is brought in or evolves, but not at the deal."),
        # Translators: "it" is this character: "When it comes into play, draw 2 cards."
        lambda steps: tr("When it comes into play, {steps}.", steps=steps),
        True,
    ),
    Trigger(
        WHEN_HIT,
        "character",
        tr("When hit"),
        tr("Acts just after the character loses hit points to anything but poison."),
        # Translators: "it" is this character: "When it is hit, draw a card."
        lambda steps: tr("When it is hit, {steps}.", steps=steps),
        True,
    ),
    Trigger(
        WHEN_KNOCKED_OUT,
        "character",
        tr("When knocked out"),
        tr("Acts just after the character goes to the graveyard."),
        # Translators: "it" is this character: "When it is knocked out, hit all enemies for 4."
        lambda steps: tr("When it is knocked out, {steps}.", steps=steps),
        True,
    ),
    Trigger(
        EACH_TURN,
        "character",
        tr("Each turn"),
        tr("Acts at the start of its owner's turn, after poison."),
        # Translators: As in "At the start of your turn, heal this character by 1."
        lambda steps: tr("At the start of your turn, {steps}.", steps=steps),
        True,
    ),
    Trigger(
        ONCE,
        "character",
        tr("Once"),
        tr("Used as the turn, once each time that the character is in play."),
        # Translators: Using it takes the turn: "Once, as your turn, hit an enemy for 6."
        lambda steps: tr("Once, as your turn, {steps}.", steps=steps),
    ),
)
TRIGGERS = {trigger.name: trigger for trigger in _TRIGGERS}

_TARGETS = (
    Target("an enemy", "other", tr("An enemy"), "the weakest enemy"),
    Target("a random enemy", "other", tr("A random enemy")),
    Target("all enemies", "other", tr("All enemies"), several=True),
    Target("a friend", "own", tr("A friend"), "your weakest character"),
    Target("all friends", "own", tr("All friends"), several=True),
    Target("everyone", "both", tr("Everyone"), several=True),
    Target("itself", "own", tr("Itself")),
    Target("me", "own", tr("Me")),
    Target("an opponent", "other", tr("An opponent"), "the next player"),
    Target("all opponents", "other", tr("All opponents"), several=True),
    Target("any player", "both", tr("Any player"), "me"),
)
TARGETS = {target.name: target for target in _TARGETS}

CONDITIONS: dict[Condition, Text] = {
    "heads": tr("If a coin lands heads"),
    "hurt": tr("If hurt"),
    "suit": tr("If it has this suit"),
}

_ENEMIES, _FRIENDS = ("an enemy", "a random enemy", "all enemies"), ("itself", "a friend", "all friends")
_HARMED, _HELPED = (*_ENEMIES, "everyone", *_FRIENDS), (*_FRIENDS, "everyone", *_ENEMIES)
_OPPONENTS = ("an opponent", "all opponents")
_CARDS, _DAMAGE, _HIT_POINTS = tr("Cards"), tr("Damage"), tr("Hit points")
_CARD, _HIT_POINT = trc("after the figure 1", "Card"), trc("after the figure 1", "Hit point")

_ACTIONS = (
    Action(
        "damage",
        "character",
        tr("Zap"),
        tr("Takes that many hit points."),
        # Translators: An order: "Deal 3 damage to an enemy." {target} is an indirect object, with its
        # preposition.
        lambda count, target: trn(
            "hit {target} for {count}", "hit {target} for {count}", count, target=target
        ),
        form="to a character",
        counts=_DAMAGE,
        usual=4,
        targets=_HARMED,
        harms=True,
        alone=lambda amount: tr("Hit any enemy character for {amount}, whatever its suit.", amount=amount),
        synonyms=("zap",),
    ),
    Action(
        "heal",
        "character",
        trc("a power", "Heal"),
        tr("Gives back that many hit points, and cures poison."),
        # Translators: An order: "Heal a friend by 3 hit points." {target} is a direct object.
        lambda count, target: trn(
            "heal {target} by {count}", "heal {target} by {count}", count, target=target
        ),
        counts=_HIT_POINTS,
        counts_one=_HIT_POINT,
        usual=3,
        targets=_HELPED,
        alone=lambda amount: tr("Heal any of your characters by {amount}, whatever its suit.", amount=amount),
    ),
    Action(
        "poison",
        "character",
        trc("a power", "Poison"),
        tr("Takes that many hit points at the start of each of its owner's next turns. A heal cures it."),
        # Translators: An order: "Give an enemy 2 poison for 3 turns." {target} is an indirect object, with
        # its preposition.
        lambda count, target: trn(
            "give {target} {count} poison", "give {target} {count} poison", count, target=target
        ),
        form="to a character",
        counts=tr("Damage each turn"),
        usual=2,
        targets=_HARMED,
        harms=True,
        lasts=True,
        turns=3,
    ),
    Action(
        "shield",
        "character",
        trc("a power", "Shield"),
        tr("Each shield stops one hit."),
        # Translators: An order: "Give a friend a shield." {target} is an indirect object, with its
        # preposition.
        lambda count, target: trn(
            "give {target} a shield", "give {target} {count} shields", count, target=target
        ),
        form="to a character",
        counts=tr("Shields"),
        counts_one=trc("after the figure 1", "Shield"),
        targets=_HELPED,
        lasts=True,
    ),
    Action(
        "armour",
        "character",
        trc("a power", "Armour"),
        tr("Each hit does that much less."),
        # Translators: An order: "Give a friend 2 armour." {target} is an indirect object, with its
        # preposition.
        lambda count, target: trn(
            "give {target} {count} armour", "give {target} {count} armour", count, target=target
        ),
        form="to a character",
        counts=trc("a power", "Armour"),
        targets=_HELPED,
        # Translators: A statement: "Each hit deals 1 less damage to this character." {target} is an indirect
        # object, with its preposition.
        always_clause=lambda count, target: trn(
            "each hit on {target} does {count} less",
            "each hit on {target} does {count} less",
            count,
            target=target,
        ),
        lasts=True,
        synonyms=("armor",),
    ),
    Action(
        "grow",
        "character",
        trc("a power", "Grow"),
        tr("Adds that many hit points, and raises full health by as many."),
        # Translators: An order: "Give a friend 3 extra hit points." {target} is an indirect object, with its
        # preposition.
        lambda count, target: trn(
            "give {target} {count} extra hit point",
            "give {target} {count} extra hit points",
            count,
            target=target,
        ),
        form="to a character",
        counts=_HIT_POINTS,
        counts_one=_HIT_POINT,
        usual=3,
        targets=_HELPED,
    ),
    Action(
        "swap",
        "character",
        trc("a power", "Swap"),
        tr("A friend and an enemy change sides, as they are."),
        # Translators: An order: "Make a friend and an enemy change sides." {pair} is a direct object.
        lambda _, pair: tr("make {pair} change sides", pair=pair),
        targets=("a friend", "itself", "an enemy", "a random enemy"),
        harms=True,
        paired=True,
    ),
    Action(
        "stun",
        "player",
        trc("a power", "Stun"),
        tr("The player only draws on that many turns."),
        # Translators: An order: "Stun an opponent for 2 turns." {target} is a direct object.
        lambda count, target: trn(
            "stun {target} for {count} turn", "stun {target} for {count} turns", count, target=target
        ),
        counts=tr("Turns"),
        counts_one=trc("after the figure 1", "Turn"),
        targets=(*_OPPONENTS, "everyone", "me"),
        harms=True,
        # Translators: An order, as in "Hit all enemies for 6, then stun yourself for 1 turn."
        own_clause=lambda count: trn(
            "stun yourself for {count} turn", "stun yourself for {count} turns", count
        ),
        alone=lambda turns: trn(
            "A player you pick only draws on their next turn.",
            "A player you pick only draws on their next {count} turns.",
            turns,
        ),
    ),
    Action(
        "draw",
        "player",
        tr("Draw more"),
        tr("The player draws that many cards."),
        # Translators: An order: "Let an opponent draw a card." {target} is a direct object.
        lambda count, target: trn(
            "let {target} draw a card", "let {target} draw {count} cards", count, target=target
        ),
        counts=_CARDS,
        counts_one=_CARD,
        usual=2,
        targets=("me", "everyone", *_OPPONENTS),
        # Translators: An order, as in "When it is hit, draw a card."
        own_clause=lambda count: trn("draw a card", "draw {count} cards", count),
        alone=lambda cards: trn("Draw a card.", "Draw {count} cards.", cards),
        synonyms=("draw more",),
    ),
    Action(
        "discard",
        "player",
        trc("a power", "Discard"),
        tr("The player discards that many cards, picked at random."),
        # Translators: An order: "Make an opponent discard a random card." {target} is a direct object.
        lambda count, target: trn(
            "make {target} discard a random card",
            "make {target} discard {count} random cards",
            count,
            target=target,
        ),
        counts=_CARDS,
        counts_one=_CARD,
        targets=(*_OPPONENTS, "everyone", "me"),
        harms=True,
        # Translators: An order, as in "Draw 2 cards, then discard a random card."
        own_clause=lambda count: trn("discard a random card", "discard {count} random cards", count),
    ),
    Action(
        "steal",
        "player",
        trc("a power", "Steal"),
        tr("You take that many cards, unseen, from the player's hand."),
        # Translators: An order: "Steal a card from an opponent." {target} has its preposition.
        lambda count, target: trn(
            "steal a card {target}", "steal {count} cards {target}", count, target=target
        ),
        form="from a player",
        counts=_CARDS,
        counts_one=_CARD,
        targets=_OPPONENTS,
        harms=True,
        alone=lambda cards: trn(
            "Take a card from another player's hand. No peeking!",
            "Take {count} cards from another player's hand. No peeking!",
            cards,
        ),
    ),
    Action(
        "redraw",
        "player",
        tr("Reshuffle"),
        tr("The player discards their hand and draws as many."),
        # Translators: An order: "Make an opponent change their hand for new cards." {target} is a direct
        # object.
        lambda _, target: tr("make {target} change their hand for new cards", target=target),
        targets=("any player", "me", *_OPPONENTS, "everyone"),
        # Translators: An order, as in "When it is hit, change your hand for new cards."
        own_clause=lambda _: tr("change your hand for new cards"),
        alone=lambda _: tr("Pick any player. They swap their whole hand for new cards."),
        synonyms=("reshuffle",),
    ),
    Action(
        "revive",
        "player",
        trc("a power", "Revive"),
        tr("You take the top character of the graveyard into your hand."),
        # Translators: An order: "When it is hit, take the top character of the graveyard into your hand."
        lambda *_: tr("take the top character of the graveyard into your hand"),
        targets=("me",),
        alone=lambda _: tr("Take the top character of the graveyard into your hand."),
    ),
    Action(
        "peek",
        "player",
        trc("a power", "Peek"),
        tr("You alone see the player's hand."),
        # Translators: An order: "Look at the hand of an opponent." {target} is a genitive, or has its "of".
        lambda _, target: tr("look at {target} hand", target=target),
        form="of a player",
        targets=_OPPONENTS,
        harms=True,
    ),
    Action(
        "trade",
        "player",
        trc("a power", "Trade"),
        tr("You and the player swap hands."),
        # Translators: An order: "Swap hands with an opponent." {target} has its preposition.
        lambda _, target: tr("swap hands {target}", target=target),
        form="with a player",
        targets=("an opponent",),
        harms=True,
    ),
    Action(
        "again",
        "player",
        tr("Go again"),
        tr("You act once more, with no draw."),
        # Translators: An order, as in "Draw a card, then take an extra move."
        lambda *_: tr("take an extra move"),
        targets=("me",),
    ),
    Action(
        "boost",
        "attack",
        trc("a power", "Boost"),
        tr("The attack does that much more."),
        # Translators: An order, as in "Play with an attack: add 3 to the damage."
        lambda count, _: trn("add {count} to the damage", "add {count} to the damage", count),
        counts=tr("Extra damage"),
        usual=3,
        only=(WITH_ATTACK, WHEN_ATTACKED, ALWAYS),
        # Translators: A statement: "Your attacks of this character's suit deal 2 more damage."
        always_clause=lambda count, _: trn(
            "your attacks of its suit do {count} more", "your attacks of its suit do {count} more", count
        ),
        alone=lambda amount: tr("Play with an attack or a heal to add {amount}.", amount=amount),
        synonyms=("bonus",),
    ),
    Action(
        "double",
        "attack",
        trc("a power", "Double"),
        tr("The attack does twice as much."),
        # Translators: An order, as in "Play with an attack: double the damage."
        lambda *_: tr("double the damage"),
        only=(WITH_ATTACK, WHEN_ATTACKED),
    ),
    Action(
        "block",
        "attack",
        trc("a power", "Block"),
        tr("The attack does nothing."),
        # Translators: An order, as in "Play when attacked: block the attack."
        lambda *_: tr("block the attack"),
        only=(WHEN_ATTACKED,),
    ),
    Action(
        "reflect",
        "attack",
        tr("Pay back"),
        tr("The attack hits one of the attacker's characters instead."),
        # Translators: An order, as in "Play when attacked: send the attack back."
        lambda *_: tr("send the attack back"),
        targets=("an enemy",),
        harms=True,
        only=(WHEN_ATTACKED,),
        alone=lambda _: tr("Play when attacked: the hit bounces back at one of their characters."),
        synonyms=("pay back", "payback"),
    ),
)
ACTIONS = {action.name: action for action in _ACTIONS}


def actions_for(when: str) -> list[Action]:
    """Those that make sense with this trigger."""
    if when == ALWAYS:
        return [action for action in _ACTIONS if action.always_clause]
    return [action for action in _ACTIONS if not action.only or when in action.only]


def targets_for(when: str, action: Action) -> tuple[str, ...]:
    """Those that make sense, the usual one first. Empty for an action that has no target."""
    trigger, names = TRIGGERS[when], action.targets
    if when == ALWAYS:
        return tuple(name for name in names if name == "itself" or TARGETS[name].several)
    unfit = {"any player"} if trigger.automatic else set()
    if trigger.kind == "special" or when == WHEN_KNOCKED_OUT:
        unfit.add("itself")
    return tuple(name for name in names if name not in unfit)


def may_last(when: str, action: Action) -> bool:
    """Whether "for N turns" makes sense."""
    return action.lasts and when != ALWAYS


def partner_of(target: str) -> str:
    """The other character of a paired action."""
    return "an enemy" if TARGETS[target].side == "own" else "a friend"
