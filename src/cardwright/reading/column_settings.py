"""Ties the columns that deck.toml speaks of to those of the table."""

from collections.abc import Sequence

from cardwright.deck import SLOTS
from cardwright.errors import suggestion
from cardwright.messages import Fix, Problem, tr
from cardwright.reading.roles import SHARED_ROLES, Roles
from cardwright.reading.settings.model import Settings, settings_error
from cardwright.reading.shape.table import TableColumn
from cardwright.reading.stats import column_keys
from cardwright.reading.text import fold, unused


def chosen_roles(
    columns: Sequence[TableColumn], settings: Settings, problems: list[Problem]
) -> tuple[Roles, dict[int, str]]:
    """The roles that the settings give, and every column's key as a stat."""
    keys = column_keys(columns)
    names = [column.name for column in columns]
    roles: Roles = {}
    for key, stat in settings.stats.items():
        if stat.formula is not None:
            continue
        column = (
            _find(columns, stat.column)
            if stat.column
            else next((c for c in columns if keys[c.position] == key), None)
        )
        if column:
            roles[column.position] = "stat"
            clash = [position for position in keys if keys[position] == key and position != column.position]
            keys |= {position: unused(key, keys.values(), "_") for position in clash} | {column.position: key}
        elif stat.column:
            problems.append(settings_error(_unknown_column(stat.column, names), "stats", key, "column"))
        else:
            message = tr('There is no stat "{name}".', name=key)
            problems.append(
                settings_error(Problem("unknown-stat", message, suggestion(key, keys.values())), "stats", key)
            )
    for name, role in settings.columns.items():
        column = _find(columns, name)
        if column is None:
            problems.append(settings_error(_unknown_column(name, names), "columns", name))
        elif role in SLOTS and roles.get(column.position) == "stat":
            continue  # Its section under [stats] is the later wish: `cardwright new` offers one.
        elif role not in SHARED_ROLES and role in roles.values():
            message = tr('Only one column can have the role "{role}".', role=role)
            fix = Fix(
                terminal=tr('Set "{column}" or the other to "ignore".', column=name),
                page=tr("Choose another use for {column} or for the other column.", column=name),
                setting=("columns", name),
                values=("ignore",),
            )
            problems.append(settings_error(Problem("repeated-role", message, fix), "columns", name))
        else:
            roles[column.position] = role
    return roles, keys


def _find(columns: Sequence[TableColumn], name: str) -> TableColumn | None:
    exact = (column for column in columns if name in (column.header, f"#{column.position}"))
    loose = (column for column in columns if name[:1] != "#" and fold(name) == fold(column.header) != "")
    return next(exact, None) or next(loose, None)


def _unknown_column(name: str, valid: Sequence[str]) -> Problem:
    return Problem("unknown-column", tr('There is no column "{name}".', name=name), suggestion(name, valid))
