"""What a draft's last import said. Against it, a merge tells the user's changes from the newer file's."""

from collections.abc import Mapping
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from cardwright.reading import Role


class ImportedColumn(Struct, frozen=True):
    id: str
    header: str
    role: Role


class Download(Struct, frozen=True):
    """A picture that came from a site."""

    fingerprint: str
    """Of what the site sent."""
    credit: str = ""


class DeckSource(Struct, frozen=True):
    """Where a deck was fetched from."""

    settings: dict[str, Any]
    """As under [source] in deck.toml."""
    columns: tuple[str, ...] = ()
    """The ids of those that the site fills."""

    def without(self, key: str) -> Self:
        """A list of members names each by its key, and must not keep the name of one who withdrew."""
        settings = {
            name: [each for each in value if str(each).casefold() != key]
            if isinstance(value, list)
            else value
            for name, value in self.settings.items()
        }
        return replace(self, settings=settings)


class ImportedRow(Struct, frozen=True, omit_defaults=True):
    id: str
    cells: dict[str, str] = {}
    """By column id. Empty cells are left out."""
    picture: str | None = None
    """Its hash. The picture itself is not kept for this."""
    key: str = ""
    """What a site knows it by."""
    download: Download | None = None


class LastImport(Struct, frozen=True, omit_defaults=True):
    """Its ids are the draft's. A row or column that the draft lacks is one that the user removed."""

    columns: tuple[ImportedColumn, ...] = ()
    rows: tuple[ImportedRow, ...] = ()
    design: str = ""
    """The fingerprint of the layouts and their files, if there were any."""
    source: DeckSource | None = None

    @property
    def headers(self) -> dict[str, str]:
        """By column id."""
        return {column.id: column.header for column in self.columns}

    def with_column(self, column: ImportedColumn) -> Self:
        return replace(self, columns=(*self.columns, column))

    def with_cells(self, cells: Mapping[str, Mapping[str, str]]) -> Self:
        """By row id. A row that it lacks is added."""
        rows = {row.id: row for row in self.rows}
        for row_id, new in cells.items():
            old = rows.get(row_id, ImportedRow(row_id))
            rows[row_id] = replace(
                old, cells={key: text for key, text in {**old.cells, **new}.items() if text}
            )
        return replace(self, rows=tuple(rows.values()))

    def with_picture(self, row_id: str, picture: str | None) -> Self:
        rows = self.with_cells({row_id: {}}).rows
        return replace(
            self, rows=tuple(replace(row, picture=picture) if row.id == row_id else row for row in rows)
        )

    def without_row(self, row_id: str) -> Self:
        key = next((row.key for row in self.rows if row.id == row_id), "")
        source = self.source.without(key) if self.source and key else self.source
        return replace(self, rows=tuple(row for row in self.rows if row.id != row_id), source=source)
