"""A source's form as the API gives it. A server imports this at its start, so it stays light."""

from msgspec import Struct

from cardwright.messages import Text
from cardwright.sources.source import Control


class SourceField(Struct, frozen=True):
    name: str
    label: Text
    hint: Text | None
    control: Control
    options: tuple[tuple[str, Text], ...]
    example: Text | None
    required: bool
    is_extra: bool
    value: str | int | bool | None


class SourceForm(Struct, frozen=True):
    kind: str
    title: Text
    summary: Text
    fields: list[SourceField]
    token_hint: Text | None
    """Only a source that has one takes a token."""
    wants_contact: bool
