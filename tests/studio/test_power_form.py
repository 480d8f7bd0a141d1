"""What the power builder is offered, and the edit that it sends."""

from dataclasses import replace

import msgspec
import pytest

from cardwright.deck import Power, PowerStep
from cardwright.deck.parts import ACTIONS, WORDS_ALONE
from cardwright.editing.compile import compile_draft
from cardwright.editing.power_edits import powers_in
from cardwright.errors import CardwrightError
from cardwright.icons import bundled_icon
from cardwright.studio.power_form import power_form
from tests.studio.drafts import draft_of, edit, edited

TABLE = """Name,Kind,Suit,Amount,Effect
Owl,character,air,9,
Nap,special,,3,stun
Two,number,air,2,
"""


def with_powers(name, *powers):
    """The card's role once the edit is made."""
    draft = draft_of(TABLE)
    [row] = [row for row in draft.rows if draft.text(row, "name") == name]
    changed = edited(draft, edit("set-powers", row=row.id, powers=msgspec.to_builtins(powers)))
    return next(card.battle for card in compile_draft(changed).deck.cards if card.name == name)


def test_all_that_the_form_offers_makes_a_card_with_that_power():
    form = power_form()
    for trigger in form.triggers:
        for action in trigger.actions:
            steps = [replace(action.usual, target=each.name) for each in action.targets] or [action.usual]
            assert all(Power(trigger.name, (step,)).suits_kind(trigger.kind) for step in steps)
            step = replace(steps[-1], turns=2 if action.lasts else None, condition="suit", suit="air")
            power = Power(trigger.name, (step,))
            assert with_powers("Nap" if trigger.kind == "special" else "Owl", power).powers == (power,)
    assert {action.name for trigger in form.triggers for action in trigger.actions} == set(ACTIONS)


def test_there_are_thirty_different_ideas_and_every_choice_has_a_picture():
    form = power_form()
    assert len({(idea.powers, str(idea.sentence)) for idea in form.ideas}) == len(form.ideas) >= 30
    actions = [action for trigger in form.triggers for action in trigger.actions]
    targets = [target for action in actions for target in action.targets]
    choices = [*form.triggers, *form.conditions, *form.ideas, *actions, *targets, WORDS_ALONE]
    assert [each.icon for each in choices if not bundled_icon(each.icon)] == []


def test_an_effect_of_one_word_stays_so_until_more_than_its_amount_changes():
    resized = with_powers("Nap", Power("", (PowerStep("stun", 2, "an opponent"),)))
    widened = with_powers("Nap", Power("", (PowerStep("stun", 2, "all opponents"),)))
    assert [(role.effect, role.amount) for role in (resized, widened)] == [("stun", 2), (None, None)]


def test_a_character_keeps_its_hit_points_when_it_gets_a_power():
    assert with_powers("Owl", Power("always", (PowerStep("armour", 1, "itself"),))).amount == 9


@pytest.mark.parametrize(
    ("name", "power"),
    [
        ("Owl", Power("", (PowerStep("revive", None, "me"),))),
        ("Two", Power("", (PowerStep("revive", None, "me"),))),
        ("Nap", Power("", (PowerStep("juggle"),))),
        ("Nap", Power("never", ())),
    ],
)
def test_a_power_whose_parts_do_not_go_together_is_refused(name, power):
    with pytest.raises(CardwrightError, match="do not go together"):
        with_powers(name, power)


def test_the_power_of_a_row_that_lacks_its_suit_can_still_be_built_on():
    draft = draft_of(TABLE + "Bat,character,,,always: armour 2\nMoth,character,air,,sometimes: nap\n")
    assert [[power.text for power in powers_in(draft, row)] for row in draft.rows[3:]] == [
        ["always: armour 2"],
        [],
    ]
