"""Ids and keys for new rows and columns."""

import keyword
import secrets

from msgspec.structs import replace

from cardwright.editing.draft import Column, Draft
from cardwright.messages import Text, trc, verbatim
from cardwright.reading import Role
from cardwright.reading.heading import read_heading
from cardwright.reading.text import unused

ID_HEADER = "Card id"
_HEADERS: dict[Role, Text] = {
    "id": verbatim(ID_HEADER),
    "name": trc("a column's header", "Name"),
    "description": trc("a column's header", "Description"),
    "kind": trc("a column's header", "Kind"),
    "suit": trc("a column's header", "Suit"),
    "amount": trc("a column's header", "Amount"),
    "effect": trc("a column's header", "Effect"),
    "copies": trc("a column's header", "Copies"),
    "weak_to": trc("a column's header", "Weak to"),
    "resists": trc("a column's header", "Resists"),
    "evolves_from": trc("a column's header", "Evolves from"),
    "rarity": trc("a column's header", "Rarity"),
    "code": trc("a column's header", "Code"),
    "set": trc("a column's header", "Set"),
    "tags": trc("a column's header", "Tags"),
    "picture": trc("a column's header", "Picture"),
    "top": trc("a column's header", "Top card"),
    "credit": trc("a column's header", "Picture credit"),
    "place": trc("a column's header", "Place in set"),
}


def new_row_id() -> str:
    """Not from the card's name, which may change, and not a count, which two tabs would share."""
    return f"card-{secrets.token_hex(4)}"


def new_column_id() -> str:
    return f"column-{secrets.token_hex(4)}"


def header_for(role: Role) -> Text:
    return _HEADERS.get(role) or verbatim(role.capitalize())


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
    column = new_column(draft, str(header_for(role)), role)
    column = replace(column, header=header_for(role).words(draft.reader))
    return draft.changed(columns=(column, *draft.columns) if role == "name" else (*draft.columns, column))
