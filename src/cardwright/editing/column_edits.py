"""Edits to columns: what each is for, and how a stat is read and won."""

import random
from collections.abc import Sequence
from dataclasses import asdict
from dataclasses import replace as replace_settings
from typing import Annotated, Any

from msgspec import Meta, field
from msgspec.structs import replace

from cardwright.deck import MOST_SHOWN
from cardwright.editing.compile import compile_draft
from cardwright.editing.deck_edits import checked_settings
from cardwright.editing.draft import Column, Draft
from cardwright.editing.edit import Edit, NewId, TypedText, placed
from cardwright.editing.formulas import formula_names, with_key_renamed, with_keys
from cardwright.editing.ids import free_key, new_column
from cardwright.editing.last_import import ImportedColumn
from cardwright.editing.units import with_unit, with_unit_changed, with_unit_corrected
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr, trn
from cardwright.reading import Role
from cardwright.reading.heading import read_heading
from cardwright.reading.limits import MOST_CELL_LENGTH
from cardwright.reading.roles import SHARED_ROLES
from cardwright.reading.text import tidy

_USUAL_RANGE = (1.0, 100.0)


class AddColumn(Edit, frozen=True):
    column: NewId
    header: TypedText
    role: Role = "stat"
    formula: TypedText | None = None
    imported: dict[str, Annotated[str, Meta(max_length=MOST_CELL_LENGTH)]] | None = None
    """For a newer spreadsheet's column: its cells, by row id."""

    def apply(self, draft: Draft) -> Draft:
        if any(column.id == self.column for column in draft.columns):
            return draft
        if not (header := tidy(self.header)):
            raise CardwrightError(
                Problem("column-without-name", tr("A column needs a name."), Fix(tr("Type one.")))
            )
        column = new_column(draft, header, "ignore", self.column)
        last_stat = max((at for at, each in enumerate(draft.columns) if each.role == "stat"), default=None)
        at = len(draft.columns) if last_stat is None or self.role != "stat" else last_stat + 1
        draft = draft.changed(columns=(*draft.columns[:at], column, *draft.columns[at:]))
        if self.imported is not None:
            draft = _with_imported(draft, ImportedColumn(self.column, header, self.role), self.imported)
        heading = read_heading(header)
        computed = {"formula": self.formula, "label": heading.label, "unit": heading.unit or None}
        stat = {} if self.formula is None else computed
        return SetColumn(self.column, self.role, stat=stat).apply(draft)


class SetColumn(Edit, frozen=True):
    column: str
    role: Role | None = None
    shown: bool | None = None
    stat: dict[str, Any] = field(default_factory=dict)
    """Keys of a stat in deck.toml. Null goes back to the guess."""
    convert: bool | None = None
    """What a new unit does to the figures. Null converts them if the table itself names their unit."""

    def apply(self, draft: Draft) -> Draft:
        if self.role and self.role != draft.column(self.column).role:
            draft = _with_role(draft, draft.column(self.column), self.role)
        if self.shown is not None:
            draft = _with_shown(draft, draft.column(self.column), self.shown)
        if not self.stat:
            return draft
        changed = _with_stat(draft, draft.column(self.column), self.stat)
        if "unit" not in self.stat:
            return changed
        if self.convert is False:
            return with_unit_corrected(draft, changed, self.column)
        return with_unit_changed(draft, changed, self.column, always=bool(self.convert))


class RemoveColumn(Edit, frozen=True):
    column: str

    def apply(self, draft: Draft) -> Draft:
        return draft.without_columns({self.column})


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
                message = tr("{stat} does not hold typed numbers, so none can be made up.", stat=column.label)
                raise CardwrightError(Problem("cannot-make-up", message))
            if not column.stat.invented and not any(column.id in row.cells for row in draft.rows):
                stat = replace_settings(column.stat, invented=_USUAL_RANGE)
                draft = draft.with_column(replace(column, stat=stat))
        chance, columns = random.Random(self.seed), [draft.column(column) for column in self.columns]
        return draft.changed(
            rows=tuple(row.with_cells(_rolled(columns, chance) | row.cells) for row in draft.rows)
        )


def _rolled(stats: Sequence[Column], chance: random.Random) -> dict[str, str]:
    """One card's cells. Each stat falls in a different band of its range, so no card is weak all round."""
    cells = {}
    for column, band in zip(stats, chance.sample(range(len(stats)), len(stats)), strict=True):
        share = (band + chance.random()) / len(stats)
        least, most = column.stat.invented or _USUAL_RANGE
        worst, best = (most, least) if column.stat.wins == "low" else (least, most)
        cells[column.id] = with_unit(column, str(round(worst + share * (best - worst))))
    return cells


def _with_imported(draft: Draft, column: ImportedColumn, texts: dict[str, str]) -> Draft:
    tidied = replace(draft.column(column.id), role=column.role).tidied
    cells = {row.id: {column.id: tidied(texts[row.id])} for row in draft.rows if row.id in texts}
    return draft.changed(
        rows=tuple(row.with_cells(cells.get(row.id, {})) for row in draft.rows),
        last_import=draft.imported.with_column(column).with_cells(cells),
    )


def _shown(draft: Draft) -> list[Column]:
    return [column for column in draft.with_role("stat") if column.shown]


def _with_role(draft: Draft, column: Column, role: Role) -> Draft:
    if column.computed and role not in ("stat", "ignore"):
        message = tr("{stat} comes from a formula, so it can only be a stat.", stat=column.label)
        raise CardwrightError(Problem("formula-must-be-stat", message))
    if role not in SHARED_ROLES or role == "name":
        for holder in draft.with_role(role):
            draft = draft.with_column(replace(holder, role="ignore"))
    shown = role == "stat" and len(_shown(draft)) < MOST_SHOWN
    return draft.with_column(replace(column, role=role, shown=shown))


def _with_shown(draft: Draft, column: Column, shown: bool) -> Draft:
    draft = draft.with_column(replace(column, shown=shown))
    if len(_shown(draft)) > MOST_SHOWN:
        message = trn("A card has room for {count} stat.", "A card has room for {count} stats.", MOST_SHOWN)
        raise CardwrightError(Problem("card-full", message, Fix(tr("Take another off it first."))))
    if not shown and not _shown(draft):
        message = tr("A card needs at least one stat.")
        raise CardwrightError(Problem("last-shown-stat", message, Fix(tr("Put another on it first."))))
    return draft


def _stored_formula(draft: Draft, column: Column, typed: str) -> str:
    if not typed.strip().removeprefix("="):
        message = tr("The formula of {stat} is empty.", stat=column.label)
        raise CardwrightError(Problem("empty-formula", message, Fix(tr("Type one, or remove the column."))))
    return with_keys(typed, formula_names(compile_draft(draft).deck.stats))


def _with_stat(draft: Draft, column: Column, changes: dict[str, Any]) -> Draft:
    if isinstance(formula := changes.get("formula"), str):
        changes = changes | {"formula": _stored_formula(draft, column, formula)}
    wanted = {key: value for key, value in (asdict(column.stat) | changes).items() if value is not None}
    stat = checked_settings({"stats": {column.key: wanted}}).stats[column.key]
    draft = draft.with_column(replace(column, stat=replace_settings(stat, column=None)))
    if stat.label == column.stat.label:
        return draft
    return with_key_renamed(draft, column.key, free_key(draft, stat.label or column.header, column.id))
