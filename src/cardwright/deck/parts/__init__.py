"""The parts that powers are made of, and which go together.

A new action is one entry in `character_actions.py`, `player_actions.py` or `attack_actions.py`.
"""

from cardwright.deck.parts.action import Action, AttackAction, CharacterAction, PlayerAction, Sign
from cardwright.deck.parts.attack_actions import ATTACK_ACTIONS
from cardwright.deck.parts.character_actions import CHARACTER_ACTIONS
from cardwright.deck.parts.player_actions import MOST_AGAINS, PLAYER_ACTIONS
from cardwright.deck.parts.targets import CONDITIONS, TARGETS, Condition, partner_of
from cardwright.deck.parts.triggers import (
    ALWAYS,
    EACH_TURN,
    ON_ENTERING,
    ONCE,
    TRIGGERS,
    TURN,
    WHEN_ATTACKED,
    WHEN_HIT,
    WHEN_KNOCKED_OUT,
    WITH_ATTACK,
    Trigger,
)

__all__ = [
    "ACTIONS",
    "ALWAYS",
    "CONDITIONS",
    "EACH_TURN",
    "MOST_AGAINS",
    "MOST_AMOUNT",
    "MOST_POWERS",
    "MOST_STEPS",
    "MOST_TURNS",
    "ONCE",
    "ON_ENTERING",
    "TARGETS",
    "TRIGGERS",
    "TURN",
    "WHEN_ATTACKED",
    "WHEN_HIT",
    "WHEN_KNOCKED_OUT",
    "WITH_ATTACK",
    "WORDS_ALONE",
    "Action",
    "Condition",
    "Sign",
    "Trigger",
    "actions_for",
    "may_last",
    "partner_of",
    "targets_for",
]

MOST_STEPS = 3
MOST_POWERS = 3
MOST_AMOUNT = 999
MOST_TURNS = 99

WORDS_ALONE = Sign("talk", "#b0357d")
"""The sign of a special that has no power."""

_ACTIONS: tuple[CharacterAction | PlayerAction | AttackAction, ...] = (
    *CHARACTER_ACTIONS,
    *PLAYER_ACTIONS,
    *ATTACK_ACTIONS,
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
