"""Giving a draft another language without changing what its figures mean."""

from dataclasses import replace

from cardwright.editing.compile import compile_draft
from cardwright.editing.draft import Draft
from cardwright.messages import Problem


def from_english(draft: Draft, language: str) -> tuple[Draft, list[Problem]]:
    """Where the language would turn 1.234 into a thousand, the column now states its decimal point.

    That silences the doubt about the column, so it is returned, to be told once.
    """
    before = compile_draft(draft)
    draft = draft.changed(settings=replace(draft.settings, language=language))
    pairs = list(zip(before.deck.cards, compile_draft(draft).deck.cards, strict=True))
    changed = [
        column.id
        for column in draft.with_role("stat")
        if not column.computed
        and any(old.values.get(column.key) != new.values.get(column.key) for old, new in pairs)
    ]
    for column_id in changed:
        draft = draft.with_stat(column_id, decimal=".")
    doubts = [
        replace(problem, column=None, row=None, card=None)
        for problem in before.reading.problems
        if (column := before.column_of(problem)) and column.id in changed
        if problem.fix and problem.fix.setting[-1:] == ("decimal",)
    ]
    return draft, doubts
