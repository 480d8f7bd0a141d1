"""The page asks only for what has changed."""

import random

from playwright.sync_api import expect

from tests.studio.browser.makers import cell, open_studio, saved
from tests.studio.owners import Owner
from tests.studio.random_edits import TABLES, random_edit
from tests.studio.test_quick_edits import minimal

_FOLLOW = """async ([first, answers]) => {
  const { withChanges } = await import("/static/js/studio/changes.js");
  const drafts = [first];
  for (const answer of answers) drafts.push(withChanges(drafts.at(-1), answer));
  return drafts;
}"""


def test_the_changes_leave_the_page_with_the_whole_draft(person, server):
    owner = Owner.of_file(server, TABLES["stats"])
    ann = open_studio(person(), owner)
    cell(ann, "lion", 2).click()
    with ann.page.expect_response(lambda answer: answer.request.method == "PATCH") as answered:
        ann.page.keyboard.type("heavy\n")
    saved(ann)
    assert "rows" not in answered.value.json()
    expect(cell(ann, "lion", 2)).to_have_attribute("data-problem", "warning")

    owner, chance = Owner.of_file(server, TABLES["stats"]), random.Random(1)
    wholes, answers = [owner.draft], []
    for _ in range(40):
        if (answer := minimal(owner, random_edit(chance, owner.draft, []))).is_success:
            answers.append(answer.json())
            wholes.append(owner.other_tab().draft)
    assert any(answer["face_prefix"] for answer in answers)
    assert ann.page.evaluate(_FOLLOW, [wholes[0], answers]) == wholes
