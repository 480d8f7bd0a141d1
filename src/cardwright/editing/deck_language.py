"""Putting a new draft into its maker's language."""

from dataclasses import replace

from cardwright.editing.compile import compile_draft
from cardwright.editing.draft import Draft
from cardwright.editing.ids import header_for
from cardwright.messages import Problem


def from_english(draft: Draft, language: str) -> tuple[Draft, list[Problem]]:
    """Its figures stay as they were read: a column in which 1.234 would become a thousand states its point.

    That silences the warning about the column, so it is returned, to be told once.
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


def with_headers_worded(draft: Draft) -> Draft:
    """A source heads its columns "Name" and the like in English. They get labels in the deck's language."""
    for column in draft.columns:
        usual = header_for(column.role)
        if column.label == str(usual) != usual.words(draft.reader):
            draft = draft.with_stat(column.id, label=usual.words(draft.reader))
    return draft
