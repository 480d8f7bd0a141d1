"""All that the studio's power builder offers, made from the table of parts."""

from functools import cache

from msgspec import Struct

from cardwright.deck import Kind, Power, PowerStep, parts
from cardwright.deck.parts import WORDS_ALONE, Action, Trigger
from cardwright.deck.power import usual_step
from cardwright.messages import Text, joined
from cardwright.reading.powers import read_powers
from cardwright.studio.power_ideas import IDEAS, PowerIdea


class PartChoice(Struct, frozen=True):
    name: str
    label: Text
    icon: str


class ActionChoice(Struct, frozen=True):
    """An action as it goes with one trigger."""

    name: str
    label: Text
    meaning: Text
    icon: str
    colour: str
    counts: Text | None
    """What its amount is of. None where it has none."""
    counts_one: Text | None
    """The same, after the figure 1."""
    targets: list[PartChoice]
    lasts: bool
    """It may be limited to so many turns. It must be, if its `usual` step is."""
    usual: PowerStep


class TriggerChoice(Struct, frozen=True):
    name: str
    kind: Kind
    label: Text
    meaning: Text
    icon: str
    actions: list[ActionChoice]


class IdeaChoice(Struct, frozen=True):
    name: Text
    kind: Kind
    powers: tuple[Power, ...]
    sentence: Text
    """With no powers, the card's own words."""
    icon: str
    colour: str


class PowerForm(Struct, frozen=True):
    triggers: list[TriggerChoice]
    conditions: list[PartChoice]
    ideas: list[IdeaChoice]
    most_powers: int = parts.MOST_POWERS
    most_steps: int = parts.MOST_STEPS
    most_amount: int = parts.MOST_AMOUNT
    most_turns: int = parts.MOST_TURNS


@cache
def power_form() -> PowerForm:
    return PowerForm(
        [_trigger(trigger) for trigger in parts.TRIGGERS.values()],
        [PartChoice(name, label, icon) for name, (label, icon) in parts.CONDITIONS.items()],
        [_idea(idea, kind) for kind, ideas in IDEAS.items() for idea in ideas],
    )


def _trigger(trigger: Trigger) -> TriggerChoice:
    when = trigger.name
    actions = [_action(when, action) for action in parts.actions_for(when)]
    return TriggerChoice(when, trigger.kind, trigger.label, trigger.meaning, trigger.icon, actions)


def _action(when: str, action: Action) -> ActionChoice:
    targets = parts.targets_for(when, action)
    return ActionChoice(
        action.name,
        action.label,
        action.meaning,
        *action.sign,
        action.counts,
        action.counts_one or action.counts,
        [PartChoice(name, parts.TARGETS[name].label, parts.TARGETS[name].icon) for name in targets],
        parts.may_last(when, action),
        usual_step(when, action.name, action.usual),
    )


def _idea(idea: PowerIdea, kind: Kind) -> IdeaChoice:
    powers = read_powers(idea.effect, kind, suits=())
    sign = parts.ACTIONS[powers[0].steps[0].action].sign if powers else WORDS_ALONE
    sentence = idea.words or joined(power.explain() for power in powers)
    return IdeaChoice(idea.name, kind, powers, sentence, *sign)
