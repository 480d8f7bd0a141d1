"""A deck's problems, put on the cells that have them and worded for someone who has no deck.toml."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from cardwright.editing.compile import DraftReading
from cardwright.editing.draft import Draft
from cardwright.english import capitalised
from cardwright.messages import Problem

_STAT_SECTION = re.compile(r"Under \[stats\.(.+?)\]: ")
_KEYS = re.compile(r"Under \[.+?\]: |(?<=are shown): [\w, ]+")
_SENTENCES = re.compile(r"(?<=[.?]) (?=[A-Z`])")
_FOR_FILES = re.compile(r"deck\.toml|`cardwright|--[a-z]|fonts folder")
_NEEDLESS = ("In shown:", "Under [sets]:", "Under [suits]:")
"""The first only follows from a wrong formula. The others are about a set or suit that has gone."""


@dataclass(frozen=True, slots=True)
class Advice:
    message: str
    severity: str
    row: str | None = None
    column: str | None = None
    """Both are ids in the draft."""


def advice_on(compiled: DraftReading, problems: Iterable[Problem]) -> list[Advice]:
    keys = {column.key: column for column in compiled.draft.columns}
    found = []
    for problem in (each for each in problems if not str(each.text).startswith(_NEEDLESS)):
        card = compiled.deck.card.get(problem.card or "")
        row, column = compiled.row_of(card or problem), compiled.column_of(problem)
        if section := _STAT_SECTION.match(str(problem.text)):
            column = keys.get(section[1])
        message = without_files(str(problem.text))
        found.append(
            Advice(message, problem.severity, row.id if row else None, column.id if column else None)
        )
    return list(dict.fromkeys(found))


def missing_pictures(compiled: DraftReading) -> list[Advice]:
    draft = compiled.draft
    return [
        Advice(
            f"The picture “{name}” is not here yet: drop it anywhere on this page.",
            "warning",
            row.id,
            column.id,
        )
        for column in draft.with_role("picture")
        for row in draft.rows
        if not row.photo
        and not row.drawing
        and (name := row.cells.get(column.id, "").rpartition("/")[2][:60])
    ]


def left_out(draft: Draft) -> list[Advice]:
    message = "This card is left out of the deck, since its Copies is 0."
    return [Advice(message, "note", row.id) for row in draft.rows if draft.is_left_out(row)]


def without_files(message: str) -> str:
    """Mends that need a file or a command are left out. The studio has a control for each."""
    first, *others = _SENTENCES.split(_KEYS.sub("", message))
    kept = [_before_files(first) or first, *map(_before_files, others)]
    return capitalised(" ".join(filter(None, kept)))


def _before_files(sentence: str) -> str:
    if not _FOR_FILES.search(sentence):
        return sentence
    start = re.split(r", or |: ", sentence)[0]
    return "" if _FOR_FILES.search(start) else f"{start}."
