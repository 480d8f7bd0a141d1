"""Ids and keys for new rows and columns."""

import keyword
import secrets

from cardwright.editing.draft import Column, Draft
from cardwright.reading import Role
from cardwright.reading.heading import read_heading
from cardwright.reading.text import unused

ID_HEADER = "Card id"
_HEADERS: dict[Role, str] = {
    "id": ID_HEADER,
    "top": "Top card",
    "credit": "Picture credit",
    "place": "Place in set",
}


def new_row_id() -> str:
    """Not from the card's name, which may change, and not a count, which two tabs would share."""
    return f"card-{secrets.token_hex(4)}"


def new_column_id() -> str:
    return f"column-{secrets.token_hex(4)}"


def new_column(draft: Draft, header: str, role: Role, column_id: str = "") -> Column:
    column_id = column_id or unused(role, {column.id for column in draft.columns}, "-")
    return Column(column_id, free_key(draft, header), header, role)


def free_key(draft: Draft, label: str, but_for: str = "") -> str:
    """One that a formula can use, and that no column has, but for the one with this id."""
    key = read_heading(label).key[:60]
    if not key.isidentifier() or keyword.iskeyword(key):
        key = f"stat_{key}".rstrip("_")
    return unused(key, {column.key for column in draft.columns if column.id != but_for}, "_")


def with_column_for(draft: Draft, role: Role) -> Draft:
    """With a column of this role, which is added if there is none."""
    if draft.with_role(role):
        return draft
    column = new_column(draft, _HEADERS.get(role, role.replace("_", " ").capitalize()), role)
    return draft.changed(columns=(column, *draft.columns) if role == "name" else (*draft.columns, column))
