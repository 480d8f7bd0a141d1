"""A deck's problems, each put on the cell, card or column of the draft that has it."""

from collections.abc import Iterable

from msgspec import Struct

from cardwright.editing.compile import DraftReading
from cardwright.editing.draft import Column, Draft
from cardwright.messages import Fix, FixView, Problem, SettingPath, Severity, Text, shortened, tr

_NOT_FOR_DRAFTS = ("unknown-shown-stat", "unknown-card-id", "unknown-set", "unknown-suit")
"""The first two only follow from a wrong formula or row. The others are of a set or suit that has gone."""


class Advice(Struct, frozen=True):
    code: str
    message: Text
    """With its fix."""
    severity: Severity
    row: str | None = None
    column: str | None = None
    """Both are ids in the draft."""
    fix: FixView | None = None

    @classmethod
    def of(cls, problem: Problem, row: str | None, column: str | None = None) -> "Advice":
        return cls(problem.code, problem.text, problem.severity, row, column, FixView.of(problem.fix))


def advice_on(compiled: DraftReading, problems: Iterable[Problem]) -> list[Advice]:
    found = []
    for problem in (each for each in problems if each.code not in _NOT_FOR_DRAFTS):
        row = compiled.row_of((compiled.deck.card.get(problem.card) if problem.card else None) or problem)
        column = (
            compiled.column_of(problem)
            or _column_for(compiled, problem.setting)
            or _column_for(compiled, problem.fix.setting if problem.fix else ())
        )
        found.append(Advice.of(problem, row.id if row else None, column.id if column else None))
    return list(dict.fromkeys(found))


def missing_pictures(compiled: DraftReading) -> list[Advice]:
    draft, fix = compiled.draft, Fix(tr("Drop it anywhere on this page."))
    return [
        Advice.of(
            Problem(
                "picture-awaited", tr("The picture “{name}” is not here yet.", name=shortened(name, 60)), fix
            ),
            row.id,
            column.id,
        )
        for column in draft.with_role("picture")
        for row in draft.rows
        if not (row.photo or row.drawing) and (name := row.cells.get(column.id, "").rpartition("/")[2])
    ]


def left_out(draft: Draft) -> list[Advice]:
    message = tr("This card is left out of the deck, since its Copies is 0.")
    note = Problem("card-left-out", message, severity="note")
    return [Advice.of(note, row.id) for row in draft.left_out()]


def _column_for(compiled: DraftReading, setting: SettingPath) -> Column | None:
    match setting:
        case ("stats", key, *_):
            return next((column for column in compiled.draft.columns if column.key == key), None)
        case ("columns", name, *_):
            return compiled.column_named(name)
    return None
