"""From a table, as it was read, to a draft of the same deck."""

from collections.abc import Mapping
from dataclasses import replace

from msgspec import structs

from cardwright.deck import SLOTS, Card, Stat
from cardwright.editing.deck_edits import usable
from cardwright.editing.draft import MULTILINE_ROLES, Column, Draft, Photo, Row
from cardwright.editing.formulas import uses, with_name_replaced
from cardwright.editing.ids import ID_HEADER, with_column_for
from cardwright.editing.sameness import is_same
from cardwright.reading import ColumnReading, Reading, Settings
from cardwright.reading.fields import chosen_label
from cardwright.reading.picture_names import PICTURE_FOLDER, is_in_workbook
from cardwright.reading.settings.model import StatSettings, TableSettings
from cardwright.reading.shape.table import TableColumn
from cardwright.reading.text import unused
from cardwright.reading.writing import value_cell

Layers = Mapping[str, Row]
"""By card id: the photo and the drawing behind its picture, which name their parts by source."""


def exact_draft(
    reading: Reading, settings: Settings, hashes: Mapping[str, str], layers: Layers | None = None
) -> Draft:
    """`hashes` names each usable picture, by its source. A typed column's id is "c" and its position."""
    deck, table, read = reading.deck, reading.table, settings.table
    cards = _first_cards(reading)
    rows: list[Row] = []
    taken = set(deck.card)
    for at, line in enumerate(table.lines):
        card = cards.get(line)
        taken.add(row_id := card.id if card else unused(f"row-{line}", taken, "-"))
        cells = {
            f"c{column.position}": column.typed(at) if each.role in MULTILINE_ROLES else column.cells[at]
            for column, each in zip(table.columns, reading.columns, strict=True)
        }
        rows.append(
            _with_picture(
                Row(row_id, icon=card.icon if card else "").with_cells(cells), card, hashes, layers or {}
            )
        )
    own = replace(
        settings,
        title=deck.title,
        language=deck.language,
        table=TableSettings(
            sheet=read.sheet,
            encoding=read.encoding,
            separator=read.separator,
            cards_in=read.cards_in,
            header_row=read.header_row,
            decimal=read.decimal,
            date_order=read.date_order,
        ),
        look=replace(deck.look, logo="", layouts=()),
        shown=None,
        columns={},
        stats={},
        cards={},
        source={},
        field_labels={},
        icons={name: source for name, source in deck.icons.items() if source not in deck.pictures},
        rich_description=deck.rich_description or None,
    )
    icons = {name: hashes[source] for name, source in deck.icons.items() if source in hashes}
    draft = Draft(_columns(reading, settings), tuple(rows), own, hashes.get(deck.look.logo), icons=icons)
    draft = _with_design(draft, reading, hashes)
    draft = _without_workbook_paths(_without_saved_results(draft, reading))
    return _with_credits(draft, reading, settings).as_imported()


def draft_from(
    reading: Reading, settings: Settings, hashes: Mapping[str, str], layers: Layers | None = None
) -> Draft:
    """As `exact_draft`, for a server, which runs no theme file and stores an SVG as pixels."""
    draft = exact_draft(reading, settings, hashes, layers)
    drawn = {card.id for card in reading.deck.cards if _is_uncropped_svg(card)}
    rows = (
        structs.replace(row, photo=structs.replace(row.photo, fit="whole"))
        if row.photo and row.id in drawn
        else row
        for row in draft.rows
    )
    # An export adds this column only to carry the rows' ids.
    repeats_ids = {
        column.id
        for column in draft.with_role("id")
        if column.header == ID_HEADER and all(row.cells.get(column.id) == row.id for row in draft.rows)
    }
    draft = draft.changed(rows=tuple(rows), settings=usable(draft.settings))
    return draft.without_columns(repeats_ids).as_imported()


def _is_uncropped_svg(card: Card) -> bool:
    picture = card.picture
    if picture is None or not picture.source.lower().endswith(".svg"):
        return False
    return (picture.focus, picture.zoom, picture.fit) == (None, 1, "auto")


def _first_cards(reading: Reading) -> dict[int | None, Card]:
    """By line. Cards that ran across the file know no row, but are in order of their lines."""
    cards, table = reading.deck.cards, reading.table
    if not table.transposed:
        return {card.row: card for card in reversed(cards)}
    names = [
        each.cells for each, read in zip(table.columns, reading.columns, strict=True) if read.role == "name"
    ]
    left, found = list(cards), dict[int | None, Card]()
    for at, line in enumerate(table.lines):
        name = " ".join(filter(None, (cells[at] for cells in names)))
        if card := next((card for card in left if card.name == name or not names), None):
            found[line] = left.pop(left.index(card))
    return found


def _columns(reading: Reading, settings: Settings) -> tuple[Column, ...]:
    """In the file's order, but with the stats in the card's."""
    stats = reading.deck.stat
    typed = zip(reading.table.columns, reading.columns, strict=True)
    columns = [_typed_column(read, column, stats.get(read.key), settings) for column, read in typed]
    computed = [
        Column(
            f"f{number}",
            key,
            stats[key].label if key in stats else key,
            "stat",
            key in stats and stats[key].shown,
            chosen,
        )
        for number, (key, chosen) in enumerate(settings.stats.items(), 1)
        if chosen.formula is not None
    ]
    columns, computed = _with_replaced_columns(columns, computed)
    # Next to the typed stats, or a description would stand among them once they are put in order.
    place = max((at + 1 for at, each in enumerate(columns) if each.role == "stat"), default=len(columns))
    columns[place:place] = computed
    by_key = {column.key: column for column in columns if column.role == "stat"}
    in_order = (by_key[key] for key in stats)
    return tuple(next(in_order) if each.role == "stat" and each.key in stats else each for each in columns)


def _typed_column(read: ColumnReading, column: TableColumn, stat: Stat | None, settings: Settings) -> Column:
    chosen = settings.stats.get(read.key, StatSettings())
    chosen = replace(chosen, decimal=chosen.decimal or read.decimal, cost=(stat and stat.cost) or None)
    if read.role in SLOTS:
        chosen = replace(chosen, label=chosen_label(column, settings))
    unheaded = f"Column {read.position}" if read.role == "ignore" else read.role.capitalize()
    header = read.header or (stat.label if stat else unheaded)
    shown = stat is not None and stat.shown
    return Column(
        f"c{read.position}", read.key, header, read.role, shown, replace(chosen, column=None), column.declared
    )


def _with_replaced_columns(typed: list[Column], computed: list[Column]) -> tuple[list[Column], list[Column]]:
    """A formula takes the place of a column with its key. It and the formulas above it read that column."""
    for at, key in enumerate([column.key for column in computed]):
        if old := next((column for column in typed if column.key == key), None):
            kept = f"{key}_typed"
            needed = any(key in uses(column) for column in computed[: at + 1])
            role = "ignore" if old.role == "stat" and not needed else old.role
            stat = replace(old.stat, formula=None, label=None, invented=None)
            typed[typed.index(old)] = structs.replace(old, key=kept, role=role, shown=False, stat=stat)
            for place, column in enumerate(computed[: at + 1]):
                formula = with_name_replaced(column.stat.formula or "", key, kept)
                computed[place] = structs.replace(column, stat=replace(column.stat, formula=formula))
    return typed, computed


def _with_design(draft: Draft, reading: Reading, hashes: Mapping[str, str]) -> Draft:
    """A picture inside a workbook becomes a file like any other."""
    deck, names = reading.deck, draft.column_names()
    inside = {
        source: f"{PICTURE_FOLDER}/{source.rpartition('/')[2]}"
        for source in filter(is_in_workbook, deck.files)
    }
    files = {inside.get(each, each): hashes[each] for each in (*deck.files, *deck.fonts) if each in hashes}
    rows = (
        row.with_cells({column: inside[cell] for column, cell in row.cells.items() if cell in inside})
        for row in draft.rows
    )
    renamed = {read.name: names[f"c{read.position}"] for read in reading.columns}
    renamed |= {stat.label: stat.label for stat in deck.stats if stat.column is None}
    layouts = tuple(each.with_columns(lambda name: renamed.get(name, name)) for each in deck.layouts)
    return draft.changed(rows=tuple(rows) if inside else draft.rows, layouts=layouts, files=files)


def _without_saved_results(draft: Draft, reading: Reading) -> Draft:
    """An exported workbook has each formula's results in a column, for people to read."""
    deck, repeated = reading.deck, set[str]()
    for column in draft.with_role("ignore"):
        stat = deck.stat.get(column.key.removesuffix("_typed"))
        if (
            stat
            and stat.column is None
            and all(
                is_same(
                    row.cells.get(column.id, ""), value_cell(stat, deck.card[row.id].values.get(stat.key))
                )
                for row in draft.rows
                if row.id in deck.card
            )
        ):
            repeated.add(column.id)
    return draft.without_columns(repeated) if repeated else draft


def _with_picture(row: Row, card: Card | None, hashes: Mapping[str, str], layers: Layers) -> Row:
    if card is None or card.picture is None or card.picture.source not in hashes:
        return row
    picture, parts = card.picture, layers.get(card.id)
    photo = Photo(hashes[picture.source], picture.focus, picture.zoom, picture.fit)
    if parts is None or not all(source in hashes for source in parts.pictures()):
        return structs.replace(row, photo=photo)
    parts = parts.with_hashes(hashes.__getitem__)
    if parts.drawing:
        return structs.replace(row, photo=parts.photo, drawing=parts.drawing)
    return structs.replace(row, photo=structs.replace(photo, original=parts.photo and parts.photo.original))


def _without_workbook_paths(draft: Draft) -> Draft:
    """Nobody typed where a picture lies inside a workbook, and it is somewhere else after each save."""
    for column in draft.with_role("picture"):
        inside = {row.id for row in draft.rows if is_in_workbook(row.cells.get(column.id, ""))}
        rows = tuple(row.with_cells({column.id: ""}) if row.id in inside else row for row in draft.rows)
        draft = draft.changed(rows=rows)
        if inside and not any(column.id in row.cells for row in rows):
            draft = draft.without_columns({column.id})
    return draft


def _with_credits(draft: Draft, reading: Reading, settings: Settings) -> Draft:
    """A picture's credit that deck.toml gave moves into a cell."""
    credited = {card: chosen.credit for card, chosen in settings.cards.items() if chosen.credit}
    if not credited.keys() & reading.deck.card.keys():
        return draft
    draft = with_column_for(draft, "credit")
    column = draft.with_role("credit")[0].id
    rows = (row.with_cells({column: credited[row.id]}) if row.id in credited else row for row in draft.rows)
    return draft.changed(rows=tuple(rows))
