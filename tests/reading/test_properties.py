import csv
import io
import json
from datetime import date
from pathlib import Path

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright.actions.decks import OpenDeck
from cardwright.actions.show import shown_deck
from cardwright.errors import CardwrightError
from cardwright.reading import Grid, read_deck
from cardwright.reading.values.quantity import parse_quantity, quantity
from cardwright.reading.writing import csv_bytes, flat_table, xlsx_bytes
from tests.reading.tables import ZOO, ods, ods_row, read, xlsx

HEADERS = ["Name", "Weight (kg)", "Population", "Date joined", "Best time"]
NAMES = [
    "Lion",
    "Émile Zoë",
    "St. John's, Antigua",
    'The "Rock"',
    "=CLEVER=",
    "NULL",
    "2up",
    "Max",
    "A; B",
    "<b>",
]
DATE_STYLES = ["{0:%Y-%m-%d}", "{0:%d/%m/%Y}", "{0:%m/%d/%Y}", "{0:%d.%m.%Y}", "{0:%B} {0.day}, {0.year}"]

cards = st.dictionaries(
    st.sampled_from(NAMES),
    st.tuples(
        st.integers(-99_999, 9_999_999).map(lambda cents: cents / 100),
        st.none() | st.integers(0, 10**12),
        st.dates(date(1901, 1, 1), date(2099, 1, 1)),
        st.integers(1, 20_000),
    ),
    min_size=2,
    # One card that can be read only one way, as nearly every real table has.
).map(lambda drawn: drawn | {"Yak": (1234.56, 1_234_567, date(2001, 12, 25), 61)})


@st.composite
def styled_rows(draw, deck):
    point, group = draw(st.sampled_from([(".", ""), (".", ","), (",", "."), (",", " "), (",", "")]))
    marks = str.maketrans({".": point, ",": group, "-": draw(st.sampled_from("-−"))})
    unit, blank = draw(st.sampled_from(["", " kg", "kg*"])), draw(st.sampled_from(["", "n/a", "?"]))
    dates = draw(st.sampled_from(DATE_STYLES))
    rows = [HEADERS]
    for name, (weight, people, day, seconds) in deck.items():
        count = blank if people is None else f"{people:,}".translate(marks)
        rows.append(
            [
                name,
                f"{weight:,.2f}".translate(marks) + unit,
                count,
                dates.format(day),
                f"{seconds // 60}:{seconds % 60:02}",
            ]
        )
    return rows


@st.composite
def saved(draw, rows):
    kind = draw(st.sampled_from(["text", "text", "text", "xlsx", "json"]))
    if kind == "json":
        return json.dumps([dict(zip(HEADERS, row, strict=True)) for row in rows[1:]]).encode()
    if draw(st.booleans()):
        rows = [list(line) for line in zip(*rows, strict=True)]
    rows = [
        *draw(st.sampled_from([[], [["My deck"], []]])),
        *rows,
        *draw(st.sampled_from([[], [[], ["Source: me"]]])),
    ]
    if kind == "xlsx":
        return xlsx(
            {"Deck": []},
            lambda _, sheet: [
                sheet.write_string(r, c, cell) for r, row in enumerate(rows) for c, cell in enumerate(row)
            ],
        )
    text = io.StringIO()
    style = {
        "delimiter": draw(st.sampled_from(",;\t|")),
        "lineterminator": draw(st.sampled_from(["\n", "\r\n"])),
    }
    csv.writer(text, quoting=draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])), **style).writerows(
        rows
    )
    encodings = ["utf-8", "utf-8-sig", "utf-16"] + ["cp1252"] * ("−" not in text.getvalue())
    return text.getvalue().encode(draw(st.sampled_from(encodings)))


@settings(max_examples=80)
@given(cards, st.data())
def test_a_table_written_in_any_style_reads_back_equal(deck, data):
    reading = read(data.draw(saved(data.draw(styled_rows(deck)))))
    assert {card.name: tuple(card.values.values()) for card in reading.deck.cards} == deck


@settings(max_examples=30)
@given(st.lists(st.tuples(st.text(min_size=1), st.floats(-1e30, 1e30)), min_size=1, max_size=5))
def test_any_names_and_numbers_survive_being_written_out(rows):
    grid = Grid(
        [["Name", "Size"], ["Yak", "1"], *([name, f"{size:.6e}"] for name, size in rows)], records=True
    )
    deck = read_deck(grid).deck
    table = flat_table(deck, {})
    for data in (csv_bytes(table.rows), xlsx_bytes(table, "table.plain = true")):
        back = read(data, "table.plain = true").deck
        assert [(card.id, card.name, card.values) for card in back.cards] == [
            (card.id, card.name, card.values) for card in deck.cards
        ]


PIECES = [
    *",;\t\n\n\" :/-.0159()[]{}%$'e²½",
    "Name",
    "Kind",
    "Top",
    "Set",
    "Code",
    "Total",
    "kg",
    "m",
    "1A",
    "May",
    "x.png",
    "9" * 30,
]
SAMPLES = [
    ZOO.encode(),
    b'{"stats": [{"label": "A", "unit": "m"}], "cards": [{"name": "x", "values": [1]}, {"values": [2]}]}',
    xlsx({"Zoo": [["Name", "Size"], ["Lion", 1]]}),
    ods(ods_row("Name", "Size") + ods_row("Lion", 1)),
    Path(__file__).with_name("zoo.xls").read_bytes(),
]
cells = st.lists(st.sampled_from(PIECES), max_size=5).map("".join)
documents = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | cells,
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(
            st.sampled_from(["name", "value", "unit", "cards", "id", "wins", "0", "a"]), inner, max_size=4
        )
    ),
)


@st.composite
def damaged(draw):
    data = bytearray(draw(st.sampled_from(SAMPLES)))
    for _ in range(draw(st.integers(1, 4))):
        data[draw(st.integers(0, len(data) - 1))] = draw(st.integers(0, 255))
    return bytes(data)


@settings(max_examples=250)
@given(
    st.binary()
    | damaged()
    | documents.map(json.dumps)
    | st.lists(st.lists(cells, max_size=5).map("\t".join), max_size=6).map("\n".join)
)
def test_any_bytes_give_a_deck_or_a_clear_error(data):
    try:
        reading = read(data)
    except CardwrightError as error:
        refusal = str(error)
    else:
        refusal = "" if reading.deck.cards and not reading.errors else str(reading.errors[0])
        assert len(reading.deck.card) == len(reading.deck.cards)
        json.dumps(
            msgspec.to_builtins(shown_deck(OpenDeck(reading.deck, None, reading.problems)), enc_hook=str),
            allow_nan=False,
            ensure_ascii=False,
        ).encode()
    assert not refusal or "zoo.csv" in refusal


@given(
    st.sampled_from(["", "-", "$", "-€", "£-", "~"]),
    st.sampled_from(["1", "3", "10", "11", "22", "1990", "2010", "1.5", "1,234.5", "1.234", "1..2", "007"]),
    st.lists(st.sampled_from([*" .,-*=%'²½€ºsmhek", "st", "nd", "BC", "(est.)", "to", "ft"]), max_size=3),
)
@settings(max_examples=500)
def test_the_short_cut_for_plain_figures_changes_nothing(before, numeral, after):
    cell = before + numeral + "".join(after)
    assert quantity(cell) == parse_quantity(cell)


@given(st.text("0125:'\" /-", min_size=2, max_size=8))
@settings(max_examples=300)
def test_the_short_cut_for_times_heights_and_ranges_changes_nothing(cell):
    assert quantity(cell) == parse_quantity(cell)
