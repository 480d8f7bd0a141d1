"""From a draft to a table and its settings, which read back as the same deck."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from cardwright.deck import SLOTS
from cardwright.editing.compile import DraftReading
from cardwright.editing.draft import Column, Draft, Row, column_names
from cardwright.editing.formulas import in_working_order
from cardwright.editing.ids import with_column_for
from cardwright.editing.values import with_values_kept
from cardwright.reading import Grid, Role, Settings, read_deck
from cardwright.reading.heading import read_heading
from cardwright.reading.identity import card_id
from cardwright.reading.picture_names import PictureFinder, is_address
from cardwright.reading.settings.model import CardSettings, StatSettings, TableSettings
from cardwright.reading.writing import FlatTable, Rows, flat_table

Files = Mapping[str, str]
"""The path or address of each picture, by its hash. One that is absent is not exported."""


def without_private_parts(compiled: DraftReading) -> DraftReading:
    """Without the columns that are on no card, and the cards that are left out."""
    draft = compiled.draft
    draft = draft.changed(rows=tuple(row for row in draft.rows if not draft.is_left_out(row)))
    used = {*compiled.deck.files, *compiled.deck.fonts}
    draft = draft.changed(files={path: name for path, name in draft.files.items() if path in used})
    private = {each.id for each in draft.with_role("ignore")} - draft.columns_in_layouts()
    return with_values_kept(compiled, draft.without_columns(private))


def own_table(compiled: DraftReading, files: Files) -> tuple[Rows, Settings]:
    """The cells as they were typed, for a deck folder."""
    draft = _with_ids(_without_local_paths(compiled.draft, files))
    typed = draft.typed_columns()
    headers = [column.header for column in typed]
    rows = [headers, *([row.cells.get(column.id, "") for column in typed] for row in draft.rows)]
    names = dict(zip((column.id for column in typed), column_names(headers), strict=True))
    stats = {
        each.key: _own_stat(each, names.get(each.id)) for each in in_working_order(draft.with_role("stat"))
    }
    roles: dict[str, Role] = {names[column.id]: column.role for column in typed if column.role != "stat"}
    settings = _settings(compiled, files, roles, stats)
    settings = settings.with_table(
        decimal=draft.settings.table.decimal, date_order=draft.settings.table.date_order
    )
    return rows, _with_pictures_named(rows, settings, draft, files)


def table_of_values(compiled: DraftReading, files: Files) -> tuple[FlatTable, Settings]:
    """A row a card, with every figure in its stat's unit and formulas worked out, for a spreadsheet."""
    sources = {source: files.get(name, "") for source, name in compiled.pictures.items()}
    table = _with_layout_columns(flat_table(compiled.deck, sources), compiled)
    names = column_names(table.rows[0])
    places = {key: names[at] for at, key in table.stats.items()}
    stats = {}
    for column in in_working_order(compiled.draft.with_role("stat")):
        if stat := compiled.deck.stat.get(column.key):
            chosen = replace(column.stat, typed_in=None, decimal=None, date_order=None)
            stats[column.key] = replace(
                chosen,
                column=None if column.computed else places[column.key],
                label=stat.label,
                kind=None if stat.kind == "words" else stat.kind,
                unit=stat.unit or None if stat.kind == "number" else None,
            )
    roles: dict[str, Role] = {
        name: role for name, role in zip(names, table.roles, strict=True) if role != "stat"
    }
    return table, _settings(compiled, files, roles, stats)


def _with_layout_columns(table: FlatTable, compiled: DraftReading) -> FlatTable:
    """Those that are on the cards only because a layout names them."""
    draft, named = compiled.draft, compiled.draft.columns_in_layouts()
    columns = [each for each in draft.with_role("ignore") if each.id in named]
    rows = [compiled.row_of(card) or Row(card.id) for card in table.deck.cards]
    added = [
        [each.header for each in columns],
        *([row.cells.get(each.id, "") for each in columns] for row in rows),
    ]
    return replace(
        table,
        rows=[old + new for old, new in zip(table.rows, added, strict=True)],
        roles=[*table.roles, *(each.role for each in columns)],
    )


def with_files_moved(draft: Draft, moved: Mapping[str, str], at_hand: Iterable[str]) -> Draft:
    """Layouts follow their files to new paths, and so does a cell that would now find another picture."""
    columns = draft.picture_columns_in_layouts()
    before, after = PictureFinder(draft.files), PictureFinder(at_hand)

    def followed(cell: str) -> str:
        file = moved.get(before.named(cell))
        return file if file and file != after.named(cell) else cell

    rows = (
        row.with_cells({key: followed(row.cells[key]) for key in columns & row.cells.keys()})
        for row in draft.rows
    )
    layouts = (each.with_files(lambda path: moved.get(path, path)) for each in draft.layouts)
    return draft.changed(rows=tuple(rows), layouts=tuple(layouts))


def _settings(
    compiled: DraftReading, files: Files, roles: dict[str, Role], stats: dict[str, StatSettings]
) -> Settings:
    draft, deck = compiled.draft, compiled.deck
    cards = {
        row.id: replace(_crop(row) if row.shown_picture in files else CardSettings(), icon=row.icon)
        for row in draft.rows
        if row.id in deck.card
    }
    return replace(
        draft.settings,
        title=deck.title,
        language=deck.language,
        shown=tuple(stat.key for stat in deck.shown_stats) or None,
        table=TableSettings(plain=True),
        columns=roles,
        stats=stats,
        cards={card: chosen for card, chosen in cards.items() if chosen != CardSettings()},
        field_labels={
            each.header: each.stat.label for each in draft.columns if each.role in SLOTS and each.stat.label
        },
        sets={each.key: name for each in deck.sets if (name := draft.settings.sets.get(each.key))},
        suits={suit: colour for suit, colour in draft.settings.suits.items() if suit.lower() in deck.suits},
        look=replace(draft.settings.look, logo=files.get(draft.logo or "", ""), layouts=()),
        icons=draft.settings.icons
        | {name: files[icon] for name, icon in draft.icons.items() if icon in files},
    )


def _own_stat(column: Column, name: str | None) -> StatSettings:
    stat, declared = column.stat, column.declared
    is_known_by_key = name == column.header and read_heading(column.header).key == column.key
    return replace(
        stat,
        column=None if is_known_by_key else name,
        typed_in=declared.unit or None if stat.typed_in is None else stat.typed_in,
        wins=stat.wins or declared.wins,
    )


def _crop(row: Row) -> CardSettings:
    if row.drawing or not row.photo:
        return CardSettings(focus=(0.5, 0.5), fit="crop")
    return CardSettings(None, row.photo.focus, row.photo.zoom, row.photo.fit)


def _with_ids(draft: Draft) -> Draft:
    """Crops hang on a card's id, which must therefore be written down where its name does not give it."""

    def id_read(row: Row) -> str:
        return card_id(draft.text(row, "id") or draft.text(row, "name"))

    if all(id_read(row) == row.id or draft.is_left_out(row) for row in draft.rows):
        return draft
    had_column, with_column = bool(draft.with_role("id")), with_column_for(draft, "id")
    column = with_column.with_role("id")[0].id
    rows = (
        row if had_column and id_read(row) == row.id else row.with_cells({column: row.id})
        for row in draft.rows
    )
    return with_column.changed(rows=tuple(rows))


def _without_local_paths(draft: Draft, files: Files) -> Draft:
    """A path that leads out of the deck would name the folders of whoever made it."""

    def cells(row: Row, columns: Iterable[Column]) -> dict[str, str]:
        written = {column.id: row.cells.get(column.id, "") for column in columns}
        outside = (key for key, cell in written.items() if _leads_outside(cell))
        return dict.fromkeys(outside, files.get(row.shown_picture or "", ""))

    columns = draft.with_role("picture")
    return draft.changed(rows=tuple(row.with_cells(cells(row, columns)) for row in draft.rows))


def _leads_outside(cell: str) -> bool:
    return (
        not is_address(cell)
        and "://" not in cell.replace("file://", "")
        and (cell.startswith(("/", "\\", "~", "..", "file:")) or cell[1:2] == ":")
    )


def _with_pictures_named(rows: Rows, settings: Settings, draft: Draft, files: Files) -> Settings:
    """Most are found by their cell or their card's name. deck.toml names those that would not be."""
    if not files:
        return settings
    paths = [file for file in files.values() if not is_address(file)]
    found, cards = read_deck(Grid(rows), settings, paths).deck.card, dict(settings.cards)
    for row in (each for each in draft.rows if each.id in found):
        picture, wanted = found[row.id].picture, files.get(row.shown_picture or "", "")
        source = picture.source if picture else ""
        # A cell that names a picture which is still awaited stays as it is.
        if source != wanted and (wanted or source in paths):
            cards[row.id] = replace(cards.get(row.id, CardSettings()), picture=wanted)
    return replace(settings, cards=cards)
