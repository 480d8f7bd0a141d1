"""Edits to columns: what each is for, and how a stat is read and won."""

import random
from dataclasses import asdict
from dataclasses import replace as replace_settings
from typing import Any

from msgspec import field
from msgspec.structs import replace

from cardwright.deck import MOST_SHOWN
from cardwright.editing.deck_edits import checked_settings
from cardwright.editing.dice import USUAL_RANGE, rolled
from cardwright.editing.draft import Column, Draft
from cardwright.editing.edit import Edit, NewId, Text, placed
from cardwright.editing.formulas import with_key_renamed
from cardwright.editing.ids import free_key, new_column
from cardwright.errors import CardwrightError
from cardwright.reading import Role
from cardwright.reading.heading import read_heading
from cardwright.reading.roles import SHARED_ROLES
from cardwright.reading.text import tidy


class AddColumn(Edit, frozen=True):
    column: NewId
    header: Text
    role: Role = "stat"
    formula: Text | None = None

    def apply(self, draft: Draft) -> Draft:
        if any(column.id == self.column for column in draft.columns):
            return draft
        if not (header := tidy(self.header)):
            raise CardwrightError("A column needs a name: type one.")
        column = new_column(draft, header, "ignore", self.column)
        last_stat = max((at for at, each in enumerate(draft.columns) if each.role == "stat"), default=None)
        at = len(draft.columns) if last_stat is None or self.role != "stat" else last_stat + 1
        draft = draft.changed(columns=(*draft.columns[:at], column, *draft.columns[at:]))
        heading = read_heading(header)
        worked_out = {"formula": self.formula, "label": heading.label, "unit": heading.unit or None}
        stat = {} if self.formula is None else worked_out
        return SetColumn(self.column, self.role, stat=stat).apply(draft)


class SetColumn(Edit, frozen=True):
    column: str
    role: Role | None = None
    shown: bool | None = None
    stat: dict[str, Any] = field(default_factory=dict)
    """Keys of a stat in deck.toml. Null goes back to the guess."""

    def apply(self, draft: Draft) -> Draft:
        if self.role and self.role != draft.column(self.column).role:
            draft = _with_role(draft, draft.column(self.column), self.role)
        if self.shown is not None:
            draft = _with_shown(draft, draft.column(self.column), self.shown)
        return _with_stat(draft, draft.column(self.column), self.stat) if self.stat else draft


class RemoveColumn(Edit, frozen=True):
    column: str

    def apply(self, draft: Draft) -> Draft:
        return draft.changed(
            columns=tuple(column for column in draft.columns if column.id != self.column),
            rows=tuple(row.with_cells({self.column: ""}) for row in draft.rows),
        )


class MoveColumn(Edit, frozen=True):
    column: str
    before: str | None = None

    def apply(self, draft: Draft) -> Draft:
        return draft.changed(columns=placed(draft.columns, draft.column(self.column), self.before))


class RollDice(Edit, frozen=True):
    """Make up numbers for the empty cells of these stats. A stat that had none may then be tuned."""

    columns: tuple[str, ...]
    seed: int

    def apply(self, draft: Draft) -> Draft:
        columns = [draft.column(column) for column in self.columns]
        for column in columns:
            if column.role != "stat" or column.computed or column.stat.words:
                raise CardwrightError(f"{column.label} does not hold typed numbers, so none can be made up.")
            if not column.stat.invented and not any(column.id in row.cells for row in draft.rows):
                stat = replace_settings(column.stat, invented=USUAL_RANGE)
                draft = draft.with_column(replace(column, stat=stat))
        chance, columns = random.Random(self.seed), [draft.column(column) for column in self.columns]
        return draft.changed(
            rows=tuple(row.with_cells(rolled(columns, chance) | row.cells) for row in draft.rows)
        )


def _shown(draft: Draft) -> list[Column]:
    return [column for column in draft.with_role("stat") if column.shown]


def _with_role(draft: Draft, column: Column, role: Role) -> Draft:
    if column.computed and role not in ("stat", "ignore"):
        raise CardwrightError(f"{column.label} is worked out by a formula, so it can only be a stat.")
    if role not in SHARED_ROLES or role == "name":
        for holder in draft.with_role(role):
            draft = draft.with_column(replace(holder, role="ignore"))
    shown = role == "stat" and len(_shown(draft)) < MOST_SHOWN
    return draft.with_column(replace(column, role=role, shown=shown))


def _with_shown(draft: Draft, column: Column, shown: bool) -> Draft:
    draft = draft.with_column(replace(column, shown=shown))
    if len(_shown(draft)) > MOST_SHOWN:
        raise CardwrightError(f"A card has room for {MOST_SHOWN} stats: take another off it first.")
    if not shown and not _shown(draft):
        raise CardwrightError("A card needs at least one stat: put another on it first.")
    return draft


def _with_stat(draft: Draft, column: Column, changes: dict[str, Any]) -> Draft:
    wanted = {key: value for key, value in (asdict(column.stat) | changes).items() if value is not None}
    stat = checked_settings({"stats": {column.key: wanted}}).stats[column.key]
    draft = draft.with_column(replace(column, stat=replace_settings(stat, column=None)))
    if stat.label == column.stat.label:
        return draft
    return with_key_renamed(draft, column.key, free_key(draft, stat.label or column.header, column.id))
