"""From a spreadsheet, as it was read, to a draft of the same deck."""

from collections.abc import Mapping
from dataclasses import replace

from cardwright.deck import Card, Stat
from cardwright.editing.deck_edits import usable
from cardwright.editing.draft import Column, Draft, Photo, Row
from cardwright.editing.ids import with_column_for
from cardwright.reading import ColumnReading, Reading, Settings
from cardwright.reading.grid import Declared
from cardwright.reading.picture_names import is_in_workbook
from cardwright.reading.settings.model import StatSettings, TableSettings
from cardwright.reading.text import unused


def draft_from(reading: Reading, settings: Settings, hashes: Mapping[str, str]) -> Draft:
    """`hashes` has those of the deck's pictures that could be stored, by their source."""
    deck, table, read = reading.deck, reading.table, settings.table
    columns = _columns(reading, settings)
    cards = _first_cards(reading)
    rows: list[Row] = []
    taken = set(deck.card)
    for at, line in enumerate(table.lines):
        card = cards.get(line)
        taken.add(row_id := card.id if card else unused(f"row-{line}", taken, "-"))
        cells = {f"c{column.position}": column.cells[at] for column in table.columns}
        rows.append(Row(row_id, photo=_photo(card, hashes)).with_cells(cells))
    own = replace(
        settings,
        title=deck.title,
        language=deck.language,
        table=TableSettings(
            sheet=read.sheet,
            cards_in=read.cards_in,
            header_row=read.header_row,
            decimal=read.decimal,
            date_order=read.date_order,
        ),
        look=replace(deck.look, logo=""),
        shown=None,
        columns={},
        stats={},
        cards={},
        source={},
    )
    draft = Draft(columns, tuple(rows), usable(own), hashes.get(deck.look.logo))
    return _with_credits(_without_workbook_paths(draft), reading, settings)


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
    columns = [_typed_column(read, column.declared, stats.get(read.key), settings) for column, read in typed]
    # Next to the typed stats, or a description would stand among them once they are put in order.
    place = max((at + 1 for at, each in enumerate(columns) if each.role == "stat"), default=len(columns))
    columns, after = columns[:place], columns[place:]
    for number, (key, chosen) in enumerate(settings.stats.items(), 1):
        if chosen.formula is not None:
            label, shown = (stats[key].label, stats[key].shown) if key in stats else (key, False)
            columns.append(Column(f"f{number}", key, label, "stat", shown, chosen))
    columns += after
    by_key = {column.key: column for column in columns if column.role == "stat"}
    in_order = (by_key[key] for key in stats)
    return tuple(next(in_order) if each.role == "stat" and each.key in stats else each for each in columns)


def _typed_column(read: ColumnReading, declared: Declared, stat: Stat | None, settings: Settings) -> Column:
    column_id, chosen = f"c{read.position}", settings.stats.get(read.key, StatSettings())
    unheaded = f"Column {read.position}" if read.role == "ignore" else read.role.capitalize()
    header = read.header or (stat.label if stat else unheaded)
    if chosen.formula is not None:
        # A formula has taken its key, and its place.
        return Column(column_id, f"{read.key}_typed", header, "ignore" if read.role == "stat" else read.role)
    shown = stat is not None and stat.shown
    return Column(column_id, read.key, header, read.role, shown, replace(chosen, column=None), declared)


def _photo(card: Card | None, hashes: Mapping[str, str]) -> Photo | None:
    picture = card.picture if card else None
    if picture is None or picture.source not in hashes:
        return None
    # An uploaded SVG is stored as pixels, which would be cropped like a photograph.
    drawn = picture.source.lower().endswith(".svg") and picture.focus is None and picture.zoom == 1
    fit = "whole" if drawn and picture.fit == "auto" else picture.fit
    return Photo(hashes[picture.source], picture.focus, picture.zoom, fit)


def _without_workbook_paths(draft: Draft) -> Draft:
    """Nobody typed where a picture lies inside a workbook, and it is somewhere else after each save."""
    for column in draft.with_role("picture"):
        inside = {row.id for row in draft.rows if is_in_workbook(row.cells.get(column.id, ""))}
        rows = tuple(row.with_cells({column.id: ""}) if row.id in inside else row for row in draft.rows)
        draft = draft.changed(rows=rows)
        if inside and not any(column.id in row.cells for row in rows):
            draft = draft.changed(columns=tuple(each for each in draft.columns if each is not column))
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
