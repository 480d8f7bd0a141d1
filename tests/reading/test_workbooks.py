import io
from datetime import date, time
from pathlib import Path

import pytest

from cardwright.actions.decks import open_deck
from cardwright.errors import CardwrightError
from tests.reading.tables import folder_of, ods, ods_cell, ods_row, picture, read, values, warnings, xlsx

ROWS = [["Name", "Size"], ["Lion", 1.234], ["Cat", 2]]
COLOURS = {"Lion": picture("red"), "Cat": picture("blue")}


def pictures_in(tmp_path, name, data):
    opened = open_deck(folder_of(tmp_path, {name: data}) / name)
    return {card.name: opened.picture_source.read(card.picture.source) for card in opened.deck.cards}


def test_a_typed_number_is_never_in_doubt_whatever_the_language():
    reading = read(xlsx({"Zoo": ROWS}), 'language = "de"\ntable.decimal = ","')
    assert values(reading) == {"Lion": [1.234], "Cat": [2]}


def test_number_formats_give_percent_currency_units_and_times():
    def finish(book, sheet):
        shapes = ["0%", "[$£-809]#,##0.00", '0.0 "kg"', "h:mm", "mm:ss"]
        for at, value in enumerate([0.15, 9.5, 3, time(9, 58), time(0, 1, 5)]):
            sheet.write(1, at + 1, value, book.add_format({"num_format": shapes[at]}))

    reading = read(xlsx({"Zoo": [["Name", "A", "B", "C", "D", "E"], ["Lion"]]}, finish))
    assert values(reading) == {"Lion": [15, 9.5, 3, 598, 65]}
    assert [stat.unit for stat in reading.deck.stats] == ["%", "£", "kg", "s", "s"]


def test_a_cover_sheet_is_passed_over_and_another_can_be_chosen():
    data = xlsx({"Read me": [["My decks"]], "Zoo": ROWS, "Farm": [["Name", "Legs"], ["Hen", 2]]})
    assert list(values(read(data))) == ["Lion", "Cat"]
    assert '"Farm"' in read(data).problems[0].text.words()
    assert values(read(data, 'table.sheet = "farm"')) == {"Hen": [2]}
    with pytest.raises(CardwrightError, match='Did you mean "Farm"'):
        read(data, 'table.sheet = "Farn"')


def test_a_hidden_sheet_is_not_the_deck():
    def finish(book, sheet):
        sheet.activate()
        book.worksheets()[0].hide()

    assert "Lion" in values(
        read(xlsx({"Old": [["Name", "A", "B", "C"], ["Hen", 1, 2, 3]], "Zoo": ROWS}, finish))
    )


def test_formulas_give_their_results_and_errors_are_warned_of():
    def finish(book, sheet):
        sheet.write_formula(1, 1, "=2*3", None, 6)
        sheet.write_formula(3, 1, "=1/0", None, "#DIV/0!")

    reading = read(xlsx({"Zoo": [*ROWS, ["Eel"]]}, finish))
    assert values(reading) == {"Lion": [6], "Cat": [2], "Eel": [None]}
    assert [(problem.row, problem.column) for problem in warnings(reading)] == [(4, "Size")]


def test_a_range_that_became_a_date_is_warned_of():
    reading = read(xlsx({"Zoo": [*ROWS, ["Eel", date(2024, 8, 14)]]}))
    assert values(reading)["Eel"] == [None]
    assert "a date among numbers" in warnings(reading)[0].text.words()


def test_a_set_merged_down_belongs_to_each_card_beside_it():
    def finish(book, sheet):
        sheet.merge_range(1, 2, 2, 2, "Cats")

    deck = read(xlsx({"Zoo": [["Name", "Size", "Set"], *ROWS[1:]]}, finish)).deck
    assert [card.set_key for card in deck.cards] == ["Cats", "Cats"]


@pytest.mark.parametrize("how", ["insert_image", "embed_image"])
@pytest.mark.parametrize("at", [0, 2])
def test_pictures_in_a_workbook_go_to_the_card_of_their_row(tmp_path, how, at):
    def finish(book, sheet):
        for row, data in enumerate(COLOURS.values(), start=1):
            getattr(sheet, how)(row, at, "p.png", {"image_data": io.BytesIO(data)})

    rows = [[*row[:at], "" if number else "Photo", *row[at:]] for number, row in enumerate(ROWS)]
    assert pictures_in(tmp_path, "zoo.xlsx", xlsx({"Zoo": rows}, finish)) == COLOURS


def test_a_picture_dragged_into_the_row_above_stays_with_its_own(tmp_path):
    def finish(book, sheet):
        for row, data in enumerate(COLOURS.values()):
            sheet.insert_image(row, 1, "p.png", {"image_data": io.BytesIO(data), "y_offset": 17})

    assert pictures_in(tmp_path, "zoo.xlsx", xlsx({"Zoo": ROWS}, finish)) == COLOURS


def test_xls_gives_numbers_units_dates_and_times():
    reading = read(Path(__file__).with_name("zoo.xls").read_bytes())
    assert values(reading) == {
        "Lion": [190.125, 75, date(2011, 3, 14), 65],
        "Émeu": [40, 30, date(2015, 7, 8), 58],
    }


def test_ods_gives_typed_values_and_leaves_comments_out():
    cells = [
        "<table:table-cell><office:annotation><text:p>Ask Sam</text:p></office:annotation>"
        "<text:p>Sea<text:s/>lion</text:p></table:table-cell>",
        ods_cell('office:value-type="percentage" office:value="0.155"', "16%"),
        ods_cell('office:value-type="currency" office:value="1200.5"', "1.200,50 €"),
        ods_cell('office:value-type="date" office:date-value="2011-03-04"', "04.03.11"),
        ods_cell('office:value-type="float" office:value="7" table:number-columns-repeated="2"', "7"),
    ]
    padding = ods_row(
        '<table:table-cell table:number-columns-repeated="16384"/>',
        more='table:number-rows-repeated="1048570"',
    )
    reading = read(ods(ods_row("Name", *"ABCDE") + ods_row(*cells) + padding))
    assert values(reading) == {"Sea lion": [15.5, 1200.5, date(2011, 3, 4), 7, 7]}
    assert reading.deck.stats[1].unit == "€"


def test_pictures_in_an_ods_go_to_the_card_of_their_row(tmp_path):
    frame = (
        "<table:table-cell><draw:frame><draw:image "
        'xlink:href="Pictures/{}.png"/></draw:frame></table:table-cell>'
    )
    rows = ods_row("Name", "Size") + "".join(ods_row(name, 5, frame.format(name)) for name in COLOURS)
    members = {f"Pictures/{name}.png": data for name, data in COLOURS.items()}
    assert pictures_in(tmp_path, "zoo.ods", ods(rows, members)) == COLOURS
