"""What a refresh did, or would do, as `refresh --json` gives it."""

from msgspec import Struct

from cardwright.messages import Text


class CellChange(Struct, frozen=True):
    card: str
    column: str
    old: str
    """As the table had it."""
    new: str
    """As the site has it."""


class RefreshReport(Struct):
    """Cards are given by name."""

    updated: list[CellChange] = []
    kept: list[CellChange] = []
    """The site changed a cell that the maker had changed too, and the maker's stays."""
    pictures: list[str] = []
    columns: list[str] = []
    added: list[str] = []
    waiting: list[str] = []
    """New at the site, and not added."""
    gone: list[str] = []
    """No longer at the site, and still in the deck."""
    removed: list[str] = []
    warnings: list[Text] = []
