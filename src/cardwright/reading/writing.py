"""Writes tables: a deck's values in rows whose headers say how each stat plays, as CSV or XLSX."""

import csv
import io
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from cardwright.deck import Card, Deck, Stat, Value
from cardwright.reading.codes import memberships
from cardwright.reading.files.delimited import guarded
from cardwright.reading.grid import cell_text, clock_text
from cardwright.reading.heading import NOT_SHOWN, read_heading
from cardwright.reading.identity import card_id
from cardwright.reading.settings.model import SETTINGS_FILE, Role
from cardwright.reading.stats import why_lowest_wins
from cardwright.reading.values.dates import precision
from cardwright.reading.values.figures import date_figure

TABLE_FILE = "cards.csv"

Rows = list[list[str]]
_Field = tuple[str, Role, Callable[[Card], object]]
_BATTLE_FIELDS: list[_Field] = [
    ("Kind", "kind", lambda card: card.battle and card.battle.kind),
    ("Suit", "suit", lambda card: card.battle and card.battle.suit),
    ("Amount", "amount", lambda card: card.battle and card.battle.amount),
    ("Effect", "effect", lambda card: card.battle and card.battle.effect_text),
]
_CHARACTER_FIELDS: list[_Field] = [
    ("Weak to", "weak_to", lambda card: card.battle and card.battle.weak_to),
    ("Resists", "resists", lambda card: card.battle and card.battle.resists),
    ("Evolves from", "evolves_from", lambda card: card.battle and card.battle.evolves_from),
    ("Rarity", "rarity", lambda card: card.battle and card.battle.rarity),
]
_FIRST_SAFE_DAY = date(1900, 3, 1)
"""Excel has no dates before 1900, and gets that year's February wrong."""


@dataclass(frozen=True, slots=True)
class FlatTable:
    deck: Deck
    rows: Rows
    """The header, and then a row a card."""
    roles: list[Role]
    stats: dict[int, str]
    """The key of the stat in each column, counted from 0."""


def flat_table(deck: Deck, sources: Mapping[str, str]) -> FlatTable:
    """It reads well with no settings. `sources` has what to write for each of the deck's pictures."""
    columns: list[tuple[str, Role, list[str]]] = []

    def add(fields: Sequence[_Field], *, always: bool = False) -> None:
        for header, role, value in fields:
            cells = [cell_text(value(card)) for card in deck.cards]
            if always or any(cells):
                columns.append((header, role, cells))

    if not deck.nameless:
        add([("Name", "name", lambda card: card.name)], always=True)
    add(_set_fields(deck))
    add(_BATTLE_FIELDS, always=deck.is_battle)
    add(_CHARACTER_FIELDS)
    stats = {at: stat.key for at, stat in enumerate(deck.stats, len(columns))}
    columns += [
        (_header(stat), "stat", [_stat_cell(card, stat, deck.language) for card in deck.cards])
        for stat in deck.stats
    ]
    columns += [
        (each.header, each.slot, [card.fields.get(each.key, "") for card in deck.cards])
        for each in deck.fields
    ]
    needs_ids = any(card.id != card_id(card.name) for card in deck.cards)
    add(
        [
            ("Top card", "top", lambda card: "x" if card.top else ""),
            ("Tags", "tags", lambda card: ", ".join(card.tags)),
            ("Description", "description", lambda card: card.description),
            ("Picture", "picture", lambda card: card.picture and sources.get(card.picture.source)),
            ("Picture credit", "credit", lambda card: card.picture and card.picture.credit),
            ("Card id", "id", lambda card: card.id if needs_ids else ""),
        ]
    )
    headers, roles, cells = zip(*columns, strict=True)
    return FlatTable(deck, [list(headers), *map(list, zip(*cells, strict=True))], list(roles), stats)


def _stat_cell(card: Card, stat: Stat, language: str) -> str:
    """A date that shows only its month or its year is written so too."""
    cell = value_cell(stat, value := card.values.get(stat.key))
    shorter = (cell[:7], cell[:4]) if isinstance(value, date) and value.day == 1 else ()
    return next((each for each in shorter if date_figure(language, value, each) == card.figure(stat)), cell)


def value_cell(stat: Stat, value: Value) -> str:
    """Text that reads as this value wherever it stands: a word, a time or a number."""
    if not isinstance(value, int | float):
        return cell_text(value)
    if stat.kind == "words":
        return stat.words[int(value) - 1]
    if stat.kind == "duration":
        return clock_text(value)
    if stat.kind == "feet":
        return f"{int(value // 12)} ft {value % 12:.10g} in"
    return cell_text(value)


def csv_bytes(rows: Sequence[Sequence[str]]) -> bytes:
    """With a byte-order mark, without which Excel garbles accents."""
    return csv_text(rows).encode("utf-8-sig")


def csv_text(rows: Sequence[Sequence[str]], separator: str = ",") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([guarded(cell) for cell in row] for row in rows)
    return text.getvalue()


def xlsx_bytes(table: FlatTable, settings_text: str) -> bytes:
    """The cards on one sheet and the settings on another. Text is written as text, never as a formula."""
    import xlsxwriter

    deck, output = table.deck, io.BytesIO()
    typed = {at: key for at, key in table.stats.items() if deck.stat[key].kind in ("number", "year", "date")}
    with xlsxwriter.Workbook(output, {"in_memory": True}) as book:
        bold, day = book.add_format({"bold": True}), book.add_format({"num_format": "yyyy-mm-dd"})
        text = book.add_format({"num_format": "@"})
        sheet = book.add_worksheet("Cards")
        for column, header in enumerate(table.rows[0]):
            sheet.write_string(0, column, header, bold)
        for row, (card, cells) in enumerate(zip(deck.cards, table.rows[1:], strict=True), start=1):
            for column, cell in enumerate(cells):
                value = card.values.get(typed.get(column, ""))
                if isinstance(value, date) and value >= _FIRST_SAFE_DAY and precision(cell) == "day":
                    sheet.write_datetime(row, column, value, day)
                elif isinstance(value, float) or (isinstance(value, int) and abs(value) < 10**15):
                    sheet.write_number(row, column, value)
                elif cell:
                    sheet.write_string(row, column, cell, text)
        sheet.freeze_panes(1, 1)
        sheet.autofit(400)
        notes = book.add_worksheet(SETTINGS_FILE)
        for row, line in enumerate(settings_text.split("\n")):
            notes.write_string(row, 0, line, text)
    return output.getvalue()


def _set_fields(deck: Deck) -> list[_Field]:
    def set_cell(card: Card) -> str | None:
        coded = memberships([card.code or ""], [""], [""])[0][0].set_key is not None
        return deck.set_names.get(card.set_key or "") if coded else card.set_key

    fields: list[_Field] = [("Code", "code", lambda card: card.code), ("Set", "set", set_cell)]
    codes, sets = ([cell_text(value(card)) for card in deck.cards] for _, _, value in fields)
    implied = [member.place for member in memberships(codes, sets, [""] * len(codes))[0]]
    if implied != [card.place for card in deck.cards]:
        fields.append(("Place in set", "place", lambda card: card.place))
    return fields


def _header(stat: Stat) -> str:
    unit = stat.unit if stat.kind == "number" else ""
    header = f"{stat.label} ({unit})" if unit else stat.label
    remarks = []
    if unit and read_heading(header).unit != unit:
        header, remarks = stat.label, [f"unit={unit}"]
    if read_heading(header).key != stat.key:
        remarks.append(f"key={stat.key}")
    if stat.wins == "low" or why_lowest_wins(stat):
        remarks.append(f"{stat.wins}est wins")
    if stat.words:
        remarks.append(" < ".join(stat.words))
    if not stat.shown:
        remarks.append(NOT_SHOWN)
    return f"{header} [{'; '.join(remarks)}]" if remarks else header
