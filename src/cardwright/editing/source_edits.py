"""The edit with which a refresh records what a site has given."""

from typing import Annotated

from msgspec import Meta, field, json
from msgspec.structs import replace

from cardwright.editing.draft import Draft
from cardwright.editing.edit import Edit
from cardwright.editing.last_import import DeckSource, Download
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr

_MOST_BYTES = 1_000_000


class SetSource(Edit, frozen=True):
    source: DeckSource | None = None
    """None leaves it as it is."""
    keys: dict[str, Annotated[str, Meta(max_length=2_000)]] = field(default_factory=dict)
    """By row id, what the site knows a card by."""
    downloads: dict[str, Download] = field(default_factory=dict)
    """By row id."""

    def apply(self, draft: Draft) -> Draft:
        imported = draft.imported.with_cells({row.id: {} for row in draft.rows if row.id in self.keys})
        rows = tuple(
            replace(
                row, key=self.keys.get(row.id, row.key), download=self.downloads.get(row.id, row.download)
            )
            for row in imported.rows
        )
        source = self.source or imported.source
        if len(json.encode((source, [(row.key, row.download) for row in rows]))) > _MOST_BYTES:
            message = tr("The record of where the deck was fetched from is too large.")
            raise CardwrightError(Problem("source-too-large", message, Fix(tr("Ask for fewer cards."))))
        return draft.changed(last_import=replace(imported, rows=rows, source=source))
