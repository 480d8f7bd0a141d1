"""Everyday English in an Effect cell, turned into the words of a power.

People type what a card prints ("Hit an enemy for 6"), or what they would say ("deal 6 damage to an enemy").
"""

import re
from collections.abc import Sequence

from cardwright.deck.parts import (
    ACTIONS,
    EACH_TURN,
    ON_ENTERING,
    ONCE,
    WHEN_ATTACKED,
    WHEN_HIT,
    WHEN_KNOCKED_OUT,
    WITH_ATTACK,
    Action,
)
from cardwright.deck.parts.action import Rewrites

_STARTS: Rewrites = (
    (r"^play with an attack to\b", WITH_ATTACK),
    (r"^play when attacked to\b", WHEN_ATTACKED),
    (r"^when it comes into play\b", ON_ENTERING),
    (r"^when it is hit\b", WHEN_HIT),
    (r"^when it (is knocked out|dies)\b", WHEN_KNOCKED_OUT),
    (r"^(at the start of your|every) turn\b", EACH_TURN),
    (r"^once,? as your turn\b", ONCE),
)
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_STEPS: Rewrites = (
    (r"^and ", ""),
    *((rf"\b{word}\b", str(number)) for number, word in enumerate(_NUMBER_WORDS, 1)),
    (r"\ban? (?=(random )?card\b|shield\b)", "1 "),
    *(wording for action in ACTIONS.values() for wording in action.wordings),
    (r" (the (damage|attack)|(random )?cards?|hit points?|to|from|with)\b", ""),
    (r" (for|by)(?= \d+\b(?! turn))", ""),
)
_TARGETS: Rewrites = (
    (r"^(every|each) (enemy|opponent)$|^(enemies|opponents)$", "all enemies"),
    (r"^the (weakest enemy|next player)$", "an enemy"),
    (r"^your weakest character$", "a friend"),
    (r"^all (your|my) (characters|friends)$", "all friends"),
    (r"^(your|my)self$", "me"),
    (r"^this character$", "itself"),
    (r"^everybody$", "everyone"),
)
_AT_PLAYERS: Rewrites = ((r"^(an )?enemy$", "an opponent"), (r"^all enemies$", "all opponents"))
_AT_CHARACTERS: Rewrites = ((r"^(an )?opponent$", "an enemy"), (r"^all opponents$", "all enemies"))
_CONDITIONS: Rewrites = (
    (r"^a coin lands ", ""),
    (r"^(you|they) have a hurt character$", "hurt"),
    (r"^(it|they|the first|the attacked character|one of (your|their) characters) (is|are) ", ""),
)


def plain_start(power: str) -> str:
    return _rewritten(power, _STARTS)


def plain_step(step: str) -> str:
    """The step has no condition, whose suit could be any word."""
    return _rewritten(step, _STEPS)


def plain_target(words: str, action: Action, valid: Sequence[str]) -> str:
    """A child says "enemy" for a player too, and a character may say "me"."""
    words = _rewritten(words, _TARGETS)
    if action.on == "player":
        return _rewritten(words, _AT_PLAYERS)
    return "itself" if words == "me" and "itself" in valid else _rewritten(words, _AT_CHARACTERS)


def plain_condition(words: str) -> str:
    return _rewritten(words, _CONDITIONS)


def _rewritten(text: str, rewrites: Rewrites) -> str:
    for pattern, replacement in rewrites:
        text = re.sub(pattern, replacement, text)
    return text
