import pytest
import xlsxwriter

from cardwright.actions.decks import open_deck
from cardwright.errors import CardwrightError
from tests.layouts.designs import deck_with, text
from tests.printing.measuring import pages, printed, text_of

SHEETS = {
    "Read me": [["Print these on thick paper."], ["Ask before you share them."]],
    "Creatures": [
        ["My creatures"],
        [],
        ["Name", "Cost", "Attack"],
        ["Fox", 2, 3],
        ["Owl", 3, 1],
        ["Elk", 5, 4],
    ],
    "Spells": [
        ["Spell", "Rules", "cost"],
        ["Bolt", "Deal 3.", 1],
        ["Fog", "Skip.", "lots"],
        ["Ice", "Wait.", 2],
    ],
    "Cut": [["Name", "Cost"], ["Secret", 9], ["Other", 8]],
}


@pytest.fixture
def folder(tmp_path):
    spells = 'when = { column = "Sheet", is = "Spells" }\n' + text("{Name} says {Rules}")
    (deck_with(tmp_path, spells, text("{Name} costs {Cost}")) / "cards.csv").unlink()
    with xlsxwriter.Workbook(tmp_path / "cards.xlsx") as book:
        for name, rows in SHEETS.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row)
        sheet.hide()
    return tmp_path


@pytest.mark.parametrize("sheet", ["all", "creatures, Spells"])
def test_several_sheets_print_in_one_run_each_in_its_layout(folder, sheet):
    opened = open_deck(folder, sheet=sheet)
    said = [text_of(page) for page in pages(printed(opened, target="press", backs="none")[0])]
    assert (len(said), said[0], said[3]) == (6, "Fox costs 2", "Bolt says Deal 3.")
    [wrong] = (each for each in opened.problems if "lots" in str(each))
    assert (wrong.file, wrong.row) == ("cards.xlsx (Spells)", 3)


def test_a_misspelt_sheet_among_several_is_named(folder):
    with pytest.raises(CardwrightError, match=r'no sheet "Spels"\. Did you mean "Spells"'):
        open_deck(folder, sheet="Creatures, Spels")
