"""What every edit is, and the little that several share."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Protocol, TypeVar

from msgspec import Meta, Struct

from cardwright.editing.draft import Draft

NewId = Annotated[str, Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*\Z", max_length=40)]
"""Chosen by the page, so that its next edit can name what it has added."""
TypedText = Annotated[str, Meta(max_length=2_000)]


def _kebab(name: str) -> str:
    return "".join(f"-{letter.lower()}" if letter.isupper() else letter for letter in name)[1:]


class Edit(Struct, frozen=True, tag=_kebab, forbid_unknown_fields=True):
    """In JSON, `SetCells` is {"type": "set-cells", ...}."""

    def apply(self, draft: Draft) -> Draft:
        """Raises CardwrightError, with the reason, if it cannot be done."""
        raise NotImplementedError


def apply_all(edits: Iterable[Edit], draft: Draft) -> Draft:
    for edit in edits:
        draft = edit.apply(draft)
    return draft


class _Known(Protocol):
    @property
    def id(self) -> str: ...


_Item = TypeVar("_Item", bound=_Known)


def placed(items: Sequence[_Item], item: _Item, before: str | None) -> tuple[_Item, ...]:
    """With this one added or moved. It goes last if `before` is not among them."""
    others = [each for each in items if each.id != item.id]
    at = next((at for at, each in enumerate(others) if each.id == before), len(others))
    return (*others[:at], item, *others[at:])
