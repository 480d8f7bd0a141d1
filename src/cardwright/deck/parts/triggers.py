"""The moments at which a power can act."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from cardwright.messages import Text, tr, trc


class Trigger(Struct, frozen=True):
    """When a power acts."""

    name: str
    """As it is written before the colon. A special that is played as the turn has none."""
    kind: Literal["special", "character"]
    icon: str
    label: Text
    meaning: Text
    sentence: Callable[[Text], Text]
    """Given the steps."""
    automatic: bool = False
    """It acts by itself, so nobody chooses its targets."""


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
    Trigger(TURN, "special", "card-play", tr("On your turn"), tr("Played as the turn."), _plain),
    Trigger(
        WITH_ATTACK,
        "special",
        "broadsword",
        tr("With an attack"),
        tr("Played in the same move as an attack."),
        # Translators: {steps} is an order and no infinitive, so put a colon before it: "Play with an attack:
        # double the damage."
        lambda steps: tr("Play with an attack to {steps}.", steps=steps),
    ),
    Trigger(
        WHEN_ATTACKED,
        "special",
        "shield-impact",
        tr("When attacked"),
        tr("Played at once by the defender, before the attack lands."),
        # Translators: {steps} is an order and no infinitive, so put a colon before it: "Play when attacked:
        # block the attack."
        lambda steps: tr("Play when attacked to {steps}.", steps=steps),
    ),
    Trigger(
        ALWAYS,
        "character",
        "infinity",
        tr("Always"),
        tr("Works while the character is in play."),
        _plain,
        True,
    ),
    Trigger(
        ON_ENTERING,
        "character",
        "entry-door",
        tr("On entering"),
        tr("Acts just after the character is brought in or evolves, but not at the deal."),
        # Translators: "it" is this character: "When it comes into play, draw 2 cards."
        lambda steps: tr("When it comes into play, {steps}.", steps=steps),
        True,
    ),
    Trigger(
        WHEN_HIT,
        "character",
        "punch",
        tr("When hit"),
        tr("Acts just after the character loses hit points to anything but poison."),
        # Translators: "it" is this character: "When it is hit, draw a card."
        lambda steps: tr("When it is hit, {steps}.", steps=steps),
        True,
    ),
    Trigger(
        WHEN_KNOCKED_OUT,
        "character",
        "knockout",
        tr("When knocked out"),
        tr("Acts just after the character goes to the graveyard."),
        # Translators: "it" is this character: "When it is knocked out, hit all enemies for 4."
        lambda steps: tr("When it is knocked out, {steps}.", steps=steps),
        True,
    ),
    Trigger(
        EACH_TURN,
        "character",
        "cycle",
        tr("Each turn"),
        tr("Acts at the start of its owner's turn, after poison."),
        # Translators: As in "At the start of your turn, heal this character by 1."
        lambda steps: tr("At the start of your turn, {steps}.", steps=steps),
        True,
    ),
    Trigger(
        ONCE,
        "character",
        "star-swirl",
        tr("Once"),
        tr("Used as the turn, once each time that the character is in play."),
        # Translators: Using it takes the turn: "Once, as your turn, hit an enemy for 6."
        lambda steps: tr("Once, as your turn, {steps}.", steps=steps),
    ),
)
TRIGGERS = {trigger.name: trigger for trigger in _TRIGGERS}
