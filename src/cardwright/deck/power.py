"""A power: when it acts and its steps, as data, as the text of an Effect cell, and in a sentence."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from cardwright.deck.parts import (
    ACTIONS,
    ALWAYS,
    MOST_STEPS,
    MOST_TURNS,
    TARGETS,
    TRIGGERS,
    TURN,
    Action,
    Condition,
    actions_for,
    may_last,
    partner_of,
    targets_for,
)
from cardwright.deck.parts.phrases import PHRASES, suit_title
from cardwright.messages import Text, capitalised, tr, trc, trn, verbatim


@dataclass(frozen=True, slots=True)
class PowerStep:
    action: str
    amount: int | None = None
    target: str | None = None
    """Always given, if the action has one."""
    turns: int | None = None
    condition: Condition | None = None
    suit: str | None = None
    """Of the condition `suit`."""


@dataclass(frozen=True, slots=True)
class Power:
    when: str
    steps: tuple[PowerStep, ...]

    @property
    def text(self) -> str:
        """As the Effect column holds it. `reading.powers.read_powers` reads it back."""
        steps = ", then ".join(_step_text(self.when, step) for step in self.steps)
        return f"{self.when}: {steps}" if self.when else steps

    def explain(self) -> Text:
        """In one sentence."""
        *firsts, steps = (_clause(self.when, step) for step in self.steps)
        for first in reversed(firsts):
            if self.when == ALWAYS:
                # Translators: Two statements: "Each hit on this character does 1 less, and your attacks of
                # its suit do 2 more."
                steps = tr("{first}, and {second}", first=first, second=steps)
            else:
                # Translators: Two whole orders: "Hit an enemy for 3, then heal a friend by 3." If your word
                # for "then" would change the order of {second}, use a colon or "and".
                steps = tr("{first}, then {second}", first=first, second=steps)
        return capitalised(TRIGGERS[self.when].sentence(steps))

    def with_suit_renamed(self, old: str, new: str) -> "Power":
        steps = (replace(step, suit=new) if step.suit == old else step for step in self.steps)
        return Power(self.when, tuple(steps))

    def suits_kind(self, kind: str) -> bool:
        """Whether a card of this kind can have it, and its parts go together."""
        if self.when not in TRIGGERS or TRIGGERS[self.when].kind != kind:
            return False
        return 0 < len(self.steps) <= MOST_STEPS and all(_fits(self.when, step) for step in self.steps)


def powers_text(powers: Iterable[Power]) -> str:
    return "; ".join(power.text for power in powers)


def usual_step(when: str, action: str, amount: int | None = None) -> PowerStep:
    """With all that may be left out filled in."""
    part = ACTIONS[action]
    target = next(iter(targets_for(when, part)), None)
    return PowerStep(action, amount if part.counts else None, target, part.turns)


def usual_power(action: str, amount: int | None = None) -> Power:
    """That of a special whose Effect is this one word."""
    when = next(iter(ACTIONS[action].only), TURN)
    return Power(when, (usual_step(when, action, amount),))


def _fits(when: str, step: PowerStep) -> bool:
    action = ACTIONS.get(step.action)
    if action is None or action not in actions_for(when):
        return False
    return (
        step.target in (targets_for(when, action) or (None,))
        and ((step.amount or 0) > 0 if action.counts else step.amount is None)
        and (
            not action.turns
            if step.turns is None
            else may_last(when, action) and 0 < step.turns <= MOST_TURNS
        )
        and (step.condition == "suit") == bool(step.suit)
    )


def _step_text(when: str, step: PowerStep) -> str:
    action = ACTIONS[step.action]
    usual = step.target == usual_step(when, step.action).target
    obvious = usual and (
        step.target in ("me", "any player") or action.paired or action.only or when == ALWAYS
    )
    words = (
        step.action,
        step.amount,
        not obvious and step.target,
        step.turns and f"for {step.turns} {'turn' if step.turns == 1 else 'turns'}",
        step.condition and f"if {step.suit or step.condition}",
    )
    return " ".join(str(word) for word in words if word)


def _phrase(when: str, action: Action, name: str) -> Text:
    meant = (TARGETS[name].automatic if TRIGGERS[when].automatic else None) or name
    # An action that names nobody, as "block" and "take an extra move", ignores its phrase.
    phrases = PHRASES[action.form or ("player" if action.on == "player" else "character")]
    return phrases.get(meant) or verbatim("")


def _clause(when: str, step: PowerStep) -> Text:
    action, amount, name = ACTIONS[step.action], step.amount or 0, step.target or "itself"
    target = _phrase(when, action, name)
    if action.paired:
        other = _phrase(when, action, partner_of(name))
        # Translators: As in "Make a friend and an enemy change sides."
        target = trc("two characters", "{one} and {other}", one=target, other=other)
    if when == ALWAYS and action.always_clause:
        clause = action.always_clause(amount, target)
    elif name == "me" and action.own_clause:
        clause = action.own_clause(amount)
    else:
        clause = action.clause(amount, target)
    if step.turns:
        # Translators: {step} is a whole order: "Give an enemy 2 poison for 3 turns."
        clause = trn("{step} for {count} turn", "{step} for {count} turns", step.turns, step=clause)
    return _with_condition(step, clause) if step.condition else clause


def _with_condition(step: PowerStep, clause: Text) -> Text:
    if step.condition == "heads":
        # Translators: {step} is a whole order: "Hit an enemy for 8 if a coin lands heads."
        return tr("{step} if a coin lands heads", step=clause)
    action, suit = ACTIONS[step.action], suit_title(step.suit or "")
    if action.on == "attack":
        # Translators: As in "Double the damage if the attacked character is hurt."
        hurt = tr("{step} if the attacked character is hurt", step=clause)
        # Translators: As in "Double the damage if the attacked character is Fire." Say "has the suit", as
        # {suit} cannot change its form.
        suited = tr("{step} if the attacked character is {suit}", step=clause, suit=suit)
    elif step.target == "me":
        # Translators: As in "Draw a card if you have a hurt character."
        hurt = tr("{step} if you have a hurt character", step=clause)
        # Translators: As in "Draw a card if one of your characters is Fire." Say "has the suit", as {suit}
        # cannot change its form.
        suited = tr("{step} if one of your characters is {suit}", step=clause, suit=suit)
    elif action.on == "player":
        # Translators: "they" is that one player. As in "Stun an opponent for 1 turn if they have a hurt
        # character."
        hurt = tr("{step} if they have a hurt character", step=clause)
        # Translators: "they" is that one player. As in "Stun an opponent for 1 turn if one of their
        # characters is Fire." Say "has the suit", as {suit} cannot change its form.
        suited = tr("{step} if one of their characters is {suit}", step=clause, suit=suit)
    elif action.paired:
        # Translators: As in "Make a friend and an enemy change sides if the first is hurt."
        hurt = tr("{step} if the first is hurt", step=clause)
        # Translators: As in "Make a friend and an enemy change sides if the first is Fire." Say "has the
        # suit", as {suit} cannot change its form.
        suited = tr("{step} if the first is {suit}", step=clause, suit=suit)
    elif step.target and TARGETS[step.target].several:
        # Translators: Each character is judged on its own. As in "Hit all enemies for 4 if they are hurt."
        hurt = tr("{step} if they are hurt", step=clause)
        # Translators: Each character is judged on its own. As in "Hit all enemies for 4 if they are Fire."
        # Say "has the suit", as {suit} cannot change its form.
        suited = tr("{step} if they are {suit}", step=clause, suit=suit)
    else:
        # Translators: "it" is any target, so use a noun such as "the target". As in "Hit an enemy for 4 if it
        # is hurt."
        hurt = tr("{step} if it is hurt", step=clause)
        # Translators: "it" is any target, so use a noun such as "the target". As in "Hit an enemy for 4 if it
        # is Fire." Say "has the suit", as {suit} cannot change its form.
        suited = tr("{step} if it is {suit}", step=clause, suit=suit)
    return suited if step.suit else hurt
