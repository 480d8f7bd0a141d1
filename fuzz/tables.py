"""The table reader: any file gives a deck that can be shown and written out, or a clear error."""

import csv
import io
import json
import tempfile
from collections.abc import Iterator
from contextlib import nullcontext
from datetime import date
from pathlib import Path
from random import Random

import msgspec

from fuzz.campaign import Target, run
from fuzz.mutations import changed_bytes, changed_json, changed_text, changed_zip
from fuzz.samples import BATTLE, ZOO


def seeds() -> Iterator[bytes]:
    from tests.reading import tables

    rows = list(csv.reader(io.StringIO(ZOO)))
    cards = [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
    typed = [["Name", "Weight", "Born"], *([f"Cub {n}", n * 1.5, date(2020, n, n)] for n in range(1, 5))]

    def adorn(book, sheet):
        sheet.merge_range("A7:C7", "From the keepers", book.add_format({"num_format": "0.0%"}))
        sheet.write_formula("D2", "=B2*2", book.add_format({"num_format": '0.0 "kg"'}), 3)
        sheet.insert_image("E2", "a.png", {"image_data": io.BytesIO(tables.picture())})
        sheet.embed_image("E3", "b.png", {"image_data": io.BytesIO(tables.picture("blue"))})

    texts = (
        ZOO,
        BATTLE,
        "Tiere\n\nName;Gewicht;Datum\n;kg;\nLöwe;1.190,5;4.3.2019\nMaus;0,02;25.12.2023\nSumme;1.190,52;\n",
        "\n".join("\t".join(column) for column in zip(*rows, strict=True)),
        "| Name | Legs |\n|---|---|\n| Ant | 6 |\n| Hen | 2 |\n",
        "Name     Legs  Eyes\nRed ant  6     2\nSpider   8     8\n",
        json.dumps({"title": "Zoo", "cards": cards}),
        json.dumps({f"Cub {n}": {"stats": [{"name": "hp", "value": n}], "tags": ["a"]} for n in range(4)}),
        "\n".join(map(json.dumps, cards)),
    )
    yield from (text.encode() for text in texts)
    yield from (texts[2].encode(encoding) for encoding in ("utf-16", "cp1252"))
    yield tables.xlsx({"Zoo": rows})
    yield (workbook := tables.xlsx({"Notes": [["Hello"]], "Cubs": typed}, adorn))
    repeated = tables.ods_row("Ant", 1, 6, more='table:number-rows-repeated="2"')
    born = tables.ods_cell('office:value-type="date" office:date-value="2020-01-02"', "2 Jan")
    yield tables.ods(tables.ods_row("Name", "Mass", "Legs") + repeated + tables.ods_row("Hen", 2.5, 2, born))
    yield Path(tables.__file__).with_name("zoo.xls").read_bytes()
    yield tables.zipped({"z/zoo.csv": ZOO, "z/deck.toml": 'title = "Zoo"', "z/lion.png": tables.picture()})
    yield tables.zipped({"cards.xlsx": workbook})


def mutate(data: bytes, chance: Random) -> bytes:
    if data.startswith(b"PK") and chance.random() < 0.9:
        return changed_zip(data, chance, mutate)
    if data.startswith((b"PK", b"\xd0\xcf", b"\x89PNG")):
        return changed_bytes(data, chance)
    return (changed_json if data.startswith((b"{", b"[")) else changed_text)(data, chance)


def attempt(data: bytes) -> bool:
    from cardwright.actions.decks import OpenDeck, checked_reading, unpack_upload
    from cardwright.actions.show import shown_deck
    from cardwright.editing.compile import compile_draft
    from cardwright.editing.importing import draft_from
    from cardwright.errors import CardwrightError
    from cardwright.pictures import FolderPictures
    from cardwright.reading.writing import csv_bytes, flat_table

    name = "deck.zip" if data.startswith(b"PK") and b".xml" not in data[-400:] else "table"
    with tempfile.TemporaryDirectory() as scratch:
        try:
            files = unpack_upload(name, data, Path(scratch))
            reading = checked_reading(files)
        except CardwrightError:
            return False
        opened = OpenDeck(reading.deck, FolderPictures(files.folder), reading.problems)
    json.dumps(
        msgspec.to_builtins(shown_deck(opened), enc_hook=str), allow_nan=False, ensure_ascii=False
    ).encode()
    csv_bytes(flat_table(reading.deck, {}).rows)
    in_studio = compile_draft(draft_from(reading, files.settings, {})).deck
    assert len(in_studio.cards) == len(reading.deck.cards), "The studio has other cards than the file."
    assert len(reading.deck.card) == len(reading.deck.cards), "Two cards have one id."
    return True


TARGET = Target("tables", seeds, mutate, lambda: nullcontext(attempt))

if __name__ == "__main__":
    run(TARGET)
