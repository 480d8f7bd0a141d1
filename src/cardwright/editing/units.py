"""A stat's unit. Cells stay as the table has them, and are shown and typed converted."""

import math
import re
from collections.abc import Iterable

from cardwright.deck import Card
from cardwright.editing.compile import compile_draft
from cardwright.editing.draft import Column, Draft, Row
from cardwright.editing.formulas import scaled_term, with_stat_rescaled
from cardwright.reading import cell_text
from cardwright.reading.heading import read_heading
from cardwright.reading.values.marks import Mark, proven_mark
from cardwright.reading.values.quantity import quantity
from cardwright.reading.values.units import convert, unit_identity

_DIGITS_SHOWN = 4


def table_unit(column: Column) -> str:
    """What the column's bare numbers are in. Empty if neither its header nor a setting says."""
    if column.stat.typed_in is not None:
        return column.stat.typed_in
    return column.declared.unit or read_heading(column.header).unit


def converts(old: str, new: str | None) -> bool:
    return (
        bool(new)
        and unit_identity(old) != unit_identity(new or "")
        and convert(1, old, new or "") is not None
    )


def is_converted(column: Column) -> bool:
    return column.role == "stat" and not column.computed and converts(table_unit(column), column.stat.unit)


def is_bare(cell: str) -> bool:
    """Whether it is a number with no unit."""
    parsed = quantity(cell)
    return parsed is not None and parsed.form == "number" and not parsed.tail and not parsed.currency


def with_unit(column: Column, typed: str) -> str:
    """The cell for what was typed. A bare number is in the unit that the column names."""
    return f"{typed} {column.stat.unit}" if is_converted(column) and is_bare(typed) else typed


def shown_cells(draft: Draft, row: Row, card: Card | None) -> dict[str, str]:
    """A row's cells, with those of each converted column in the unit that it names."""
    cells = dict(row.cells)
    for column in (each for each in draft.columns if each.stat.unit and each.id in cells):
        if not is_converted(column):
            continue
        cell, value = cells[column.id], card.values.get(column.key) if card else None
        if is_bare(as_typed := cell.removesuffix(f" {column.stat.unit}")) and as_typed != cell:
            cells[column.id] = as_typed
        elif isinstance(value, int | float):
            comma = (column.stat.decimal or draft.settings.table.decimal) == "," or _mark_of(cell) == ","
            cells[column.id] = number_cell(_rounded(value), "," if comma else ".")
        elif is_bare(cell):
            cells[column.id] = f"{cell} {table_unit(column)}"
    return cells


def number_cell(value: float, mark: Mark) -> str:
    return with_mark(cell_text(value), mark)


def with_mark(cell: str, mark: Mark) -> str:
    """A cell that was written with decimal points."""
    return re.sub(r"(?<=\d)\.(?=\d)", mark, cell)


def decimal_mark(cells: Iterable[str]) -> Mark:
    """The one that these cells use, so that a new cell can look like them."""
    return next(filter(None, map(_mark_of, cells)), ".")


def with_unit_changed(before: Draft, after: Draft, column_id: str, *, always: bool) -> Draft:
    """`after` has the new unit. The figures are converted, and all that depends on them stays true.

    Unless `always`, a unit that the user gave to bare numbers was only a label, and is only replaced.
    """
    old, column = before.column(column_id), after.column(column_id)
    was, new = _unit_of(before, old), column.stat.unit or _unit_of(after, column)
    if not converts(was, new):
        return after
    if column.computed:
        formula = (
            scaled_term(f"({column.stat.formula})", *_conversion(was, new)) if always else column.stat.formula
        )
        after = after.with_stat(column_id, formula=formula)
    elif not table_unit(column) and (always or old.stat.unit is None):
        after = after.with_stat(column_id, typed_in=was)
    column = after.column(column_id)
    if not (always if column.computed else table_unit(column)):
        return after
    if (limits := old.stat.invented) and limits == column.stat.invented:
        factor, offset = _conversion(was, new)
        after = after.with_stat(column_id, invented=tuple(_rounded(end * factor + offset) for end in limits))
    return with_stat_rescaled(after, column.key, *_conversion(new, was))


def with_unit_corrected(before: Draft, after: Draft, column_id: str) -> Draft:
    """`after` has the new unit, in which the figures that are shown have been all along."""
    old, column = before.column(column_id), after.column(column_id)
    if column.computed or column.stat.unit is None:
        return after
    cards, rows = compile_draft(before).first_cards(), []
    mark = decimal_mark(row.cells.get(column_id, "") for row in before.rows)
    for row in after.rows:
        value = cards[row.id].values.get(old.key) if row.id in cards else None
        rewritten = is_converted(old) or not is_bare(row.cells.get(column_id, ""))
        if isinstance(value, int | float) and rewritten:
            rows.append(
                row.with_cells(
                    {column_id: number_cell(_rounded(value) if is_converted(old) else value, mark)}
                )
            )
        else:
            rows.append(row)
    return after.changed(rows=tuple(rows)).with_stat(column_id, typed_in=column.stat.unit)


def _unit_of(draft: Draft, column: Column) -> str:
    stat = compile_draft(draft).deck.stat.get(column.key)
    return stat.unit if stat and stat.kind == "number" else ""


def _conversion(source: str, target: str) -> tuple[float, float]:
    """The factor and the offset that convert. Only temperatures have an offset."""
    offset, far = convert(0, source, target) or 0, 9e6
    return ((convert(far, source, target) or 0) - offset) / far, offset


def _mark_of(cell: str) -> Mark | None:
    parsed = quantity(cell)
    return proven_mark(parsed.numeral) if parsed else None


def _rounded(value: float) -> float:
    """A conversion leaves digits that nobody typed."""
    if isinstance(value, int) or not value:
        return value
    return round(value, max(_DIGITS_SHOWN - 1 - math.floor(math.log10(abs(value))), 0))
