"""Reads an Effect cell: `[WHEN:] ACTION [AMOUNT] [TARGET] [for N turns] [if CONDITION], then ...`."""

import re
from collections.abc import Collection
from dataclasses import replace
from difflib import get_close_matches

from cardwright.deck import SUIT_COLOURS, Kind, Power, PowerStep
from cardwright.deck.parts import (
    ACTIONS,
    ALWAYS,
    MOST_AMOUNT,
    MOST_POWERS,
    MOST_STEPS,
    MOST_TURNS,
    TARGETS,
    TRIGGERS,
    TURN,
    WHEN_ATTACKED,
    WHEN_HIT,
    Action,
    actions_for,
    may_last,
    targets_for,
)
from cardwright.deck.power import usual_step
from cardwright.errors import CardwrightError, suggestion
from cardwright.messages import Fix, Problem, Text, joined, shortened, tr
from cardwright.reading.power_wording import plain_condition, plain_start, plain_step, plain_target

MOST_CHARACTERS = 1000
_EXAMPLE = "damage 3 an enemy, then heal 2 a friend"

_ACTION_NAMES = {name: action for action in ACTIONS.values() for name in (action.name, *action.synonyms)}
_SUIT_NAMES = {suit[:-1]: suit for suit in SUIT_COLOURS} | dict(zip("♥♦♣♠", SUIT_COLOURS, strict=True))
_THEN = re.compile(
    rf", ?(?:and )?then\b|\b(?:and )?then\b|,| and (?=(?:hit|give|go|deal|{'|'.join(ACTIONS)})\b)"
)
_NEXT_POWER = re.compile(r";|(?<=[.!]) ")
_NUMBER_JOINS = re.compile(r"(?<=[a-z])(?=[+-]?\d)|(?<=\d)(?=[a-z])")
_FOR = re.compile(r"(?:^| )for (\S+) turns?\b")
_NUMBER = re.compile(r"(?<!\S)[+-]?\d\S*")


class PowerError(CardwrightError):
    """A power cannot be read."""


def suit_name(cell: str) -> str:
    suit = cell.lower().rstrip("\ufe0f")
    return _SUIT_NAMES.get(suit, suit)


def action_named(word: str) -> Action | None:
    return _ACTION_NAMES.get(word)


def read_powers(
    text: str, kind: Kind, suits: Collection[str], amount: int | None = None
) -> tuple[Power, ...]:
    """Raises PowerError. `suits` are the deck's, and `amount` is for the steps that give none."""
    if len(text) > MOST_CHARACTERS:
        message = tr("A power is written in {most:,} characters at most.", most=MOST_CHARACTERS)
        raise PowerError(Problem("power-too-long", message, Fix(tr("Shorten it."))))
    written = [
        words for part in _NEXT_POWER.split(text.lower()) if (words := " ".join(part.split()).strip(" .!"))
    ]
    if len(written) > MOST_POWERS:
        message = tr("A card has {most} powers at most.", most=MOST_POWERS)
        raise PowerError(Problem("too-many-powers", message, Fix(tr("Move one to another card."))))
    return tuple(_power(words, kind, suits, amount) for words in written)


def _power(text: str, kind: Kind, suits: Collection[str], amount: int | None) -> Power:
    written, rest = _split_trigger(plain_start(text))
    steps = [_in_plain_words(step.strip()) for step in _THEN.split(rest) if step.strip()] or [""]
    if len(steps) > MOST_STEPS:
        message = tr("A power has {most} steps at most.", most=MOST_STEPS)
        raise PowerError(Problem("too-many-steps", message, Fix(tr("Leave one out."))))
    when = _trigger(written, kind) if written else _implied_trigger(kind, steps)
    return Power(when, tuple(_step(step, when, suits, amount) for step in steps))


def _in_plain_words(step: str) -> str:
    words, *condition = re.split(r"(?= if\b)", step, maxsplit=1)
    return "".join([plain_step(words), *condition])


def _split_trigger(text: str) -> tuple[str, str]:
    if known := next((name for name in TRIGGERS if name and re.match(rf"{name}\b", text)), None):
        return known, text.removeprefix(known).lstrip(" :")
    written, colon, rest = text.partition(":")
    return (written.strip(), rest) if colon else ("", text)


def _triggers_of(kind: Kind) -> list[str]:
    return [name for name, trigger in TRIGGERS.items() if name and trigger.kind == kind]


def _trigger(written: str, kind: Kind) -> str:
    if written in _triggers_of(kind):
        return written
    fix = suggestion(written, _triggers_of(kind))
    if written not in TRIGGERS:
        message = tr('A power cannot start with "{word}".', word=shortened(written))
        raise PowerError(Problem("unknown-trigger", message, fix))
    if kind == "special":
        message = tr('Only a character has a power that starts with "{word}".', word=written)
    else:
        message = tr('Only a special card has a power that starts with "{word}".', word=written)
        fix = suggestion(WHEN_HIT, _triggers_of(kind)) if written == WHEN_ATTACKED else fix
    raise PowerError(Problem("trigger-not-allowed", message, fix))


def _implied_trigger(kind: Kind, steps: list[str]) -> str:
    """`block` can only be played when attacked, and a character's `armour` is always there."""
    actions = [_split_action(step)[0] for step in steps]
    if kind == "special":
        return next(
            (each.only[0] for each in sorted(actions, key=lambda each: len(each.only)) if each.only), TURN
        )
    if all(action.always_clause for action in actions):
        return ALWAYS
    message = tr('A character\'s power must say when "{word}" happens.', word=actions[0].name)
    advice = tr("Start it with one of these and a colon: {names}.", names=", ".join(_triggers_of(kind)))
    raise PowerError(Problem("missing-trigger", message, Fix(advice, values=tuple(_triggers_of(kind)))))


def _split_action(step: str) -> tuple[Action, str]:
    words = _NUMBER_JOINS.sub(" ", step).split()
    for length in (2, 1):
        if action := action_named(" ".join(words[:length])):
            return action, " ".join(words[length:])
    if not words:
        message = tr("This power does not say what happens.")
        raise PowerError(Problem("missing-effect", message, suggestion("", ACTIONS)))
    # "when hurt heal 2" has a mistaken trigger, and no colon to show it.
    if near := get_close_matches(" ".join(words[:2]), filter(None, TRIGGERS), 1, 0.65):
        message = tr('A power cannot start with "{word}".', word=shortened(" ".join(words[:2])))
        raise PowerError(Problem("unknown-trigger", message, suggestion(near[0], filter(None, TRIGGERS))))
    message = tr('There is no effect "{name}".', name=shortened(words[0]))
    nearest = suggestion(shortened(words[0]), ACTIONS)
    example = tr('A power is written like this: "{example}".', example=_EXAMPLE)
    advice = Fix(joined([nearest.text, example]), values=nearest.values)
    raise PowerError(Problem("unknown-effect", message, advice))


def _step(text: str, when: str, suits: Collection[str], given: int | None) -> PowerStep:
    text, *condition = re.split(r" if\b", text, maxsplit=1)
    action, rest = _split_action(text)
    if action not in actions_for(when):
        message = tr('"{word}" does not go with "{when}".', word=action.name, when=when)
        fix = suggestion("", (each.name for each in actions_for(when)))
        raise PowerError(Problem("action-not-allowed", message, fix))
    turns, rest = _take(_FOR, rest)
    amount, rest = _take(_NUMBER, rest)
    if action.name == "stun" and amount in (None, "1", turns):
        amount, turns = turns or amount, None
    step = usual_step(when, action.name, _amount(action, amount, given))
    if rest:
        step = replace(step, target=_target(rest, when, action))
    if turns:
        step = replace(step, turns=_turns(turns, when, action))
    return _with_condition(step, condition[0].strip(), suits) if condition else step


def _take(pattern: re.Pattern[str], text: str) -> tuple[str | None, str]:
    """What the pattern first finds, and the text without it."""
    found = pattern.search(text)
    return (found[pattern.groups] if found else None), " ".join(pattern.sub(" ", text, count=1).split())


def _whole(word: str, most: int, message: Text) -> int:
    digits = word.removeprefix("+")
    if digits.isdecimal() and 0 < int(digits) <= most:
        return int(digits)
    fix = Fix(tr("Type a whole number from 1 to {most}.", most=most))
    raise PowerError(Problem("not-an-amount", message, fix))


def _amount(action: Action, word: str | None, given: int | None) -> int | None:
    if word and not action.counts:
        message = tr('"{word}" has no amount.', word=action.name)
        fix = Fix(tr('Leave out "{word}".', word=shortened(word)))
        raise PowerError(Problem("amount-not-allowed", message, fix))
    if word:
        return _whole(word, MOST_AMOUNT, tr('"{cell}" is not an amount.', cell=shortened(word)))
    if action.counts and given is None:
        example = f"{action.name} {action.usual}"
        fix = Fix(tr('Put a whole number after it, as in "{example}".', example=example))
        raise PowerError(Problem("missing-amount", tr('"{word}" needs an amount.', word=action.name), fix))
    return given


def _target(words: str, when: str, action: Action) -> str:
    valid = targets_for(when, action)
    plain = plain_target(words, action, valid)
    for name in valid:
        if plain in (name, name.removeprefix("an ").removeprefix("a ")):
            return name
    fix = suggestion(words, valid) if valid else Fix(tr('Leave out "{word}".', word=shortened(words)))
    if words not in TARGETS:
        message = tr('There is no target "{name}".', name=shortened(words))
        raise PowerError(Problem("unknown-target", message, fix))
    message = tr('"{word}" cannot be aimed at "{name}" on this card.', word=action.name, name=words)
    raise PowerError(Problem("target-not-allowed", message, fix))


def _turns(word: str, when: str, action: Action) -> int:
    if not may_last(when, action):
        message = tr(
            '"{word}" does not last a number of turns.', word=ALWAYS if action.lasts else action.name
        )
        lasting = ", ".join(name for name, each in ACTIONS.items() if each.lasts)
        fix = Fix(tr("Leave the turns out. They go only with: {names}.", names=lasting))
        raise PowerError(Problem("turns-not-allowed", message, fix))
    return _whole(word, MOST_TURNS, tr('"{word}" is not a number of turns.', word=shortened(word)))


def _with_condition(step: PowerStep, words: str, suits: Collection[str]) -> PowerStep:
    words = words if suit_name(words) in suits else plain_condition(words)
    if words == "heads":
        return replace(step, condition="heads")
    if words == "hurt":
        return replace(step, condition="hurt")
    if suit_name(words) in suits:
        return replace(step, condition="suit", suit=suit_name(words))
    message = tr('There is no condition "{name}".', name=shortened(words))
    raise PowerError(Problem("unknown-condition", message, suggestion(words, ("heads", "hurt", *suits))))
