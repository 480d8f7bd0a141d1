import json

import pytest

from cardwright.actions.decks import open_deck, unpack_upload
from cardwright.errors import CardwrightError
from cardwright.pictures import FolderPictures, PictureError
from cardwright.reading import limits, read_deck, read_grid
from tests.reading.tables import ZOO, folder_of, ods, ods_cell, ods_row, picture, read, xlsx, zipped

NUMBER = 'office:value-type="float" office:value="1"'


def table(rows):
    return "Name,Size\n" + "".join(f"Card {at},{at % 97}\n" for at in range(rows))


def test_the_last_allowed_row_is_read():
    assert len(read(table(limits.MOST_ROWS)).deck.cards) == limits.MOST_ROWS


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: table(10_001), "10,000 rows"),
        (lambda: ",".join("a" * 201) + "\n" + ",".join("1" * 201), "200 columns"),
        (lambda: "Name,Size,Copies\n" + "Lion,1,100\n" * 101, "10,000 cards"),
        (lambda: json.dumps([{"name": "a", "size": 1}] * 10_200), "10,000 rows"),
        (lambda: "[" * 30 + "]" * 30, "nested"),
        (lambda: "[" * 100_000, "nested"),
        (lambda: "// a comment\n" + "[" * 500_000, "nested"),
        (
            lambda: xlsx({"Zoo": [["Name"]]}, lambda _, sheet: sheet.write(1_048_575, 16_383, 1)),
            "10,000 rows",
        ),
        (
            lambda: xlsx({"Zoo": [["x" * 32_000] * 100] * 20}),
            "zoo.csv: The text in the sheet is larger than 50 MB",
        ),
        (lambda: ods(ods_row(1, more='table:number-rows-repeated="999999999"')), "10,000 rows"),
        (lambda: ods(ods_row(ods_cell(f'{NUMBER} table:number-columns-repeated="999"', 1))), "200 columns"),
        (lambda: zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "damaged"),
        (lambda: zipped({"xl/worksheets/sheet1.xml": b" " * (limits.MOST_SHEET_BYTES + 1)}), "unzipped"),
    ],
)
def test_past_a_limit_the_refusal_names_it(make, words):
    with pytest.raises(CardwrightError, match=words):
        read(make())


@pytest.mark.parametrize("text", [table(31), table(500), "Name,Size,Copies\nLion,1,20\nCat,2,11\n"])
def test_a_caller_can_allow_fewer_cards(text):
    with pytest.raises(CardwrightError) as refusal:
        read_deck(read_grid("zoo.csv", text.encode()), most_cards=30)
    assert (refusal.value.problem.code, refusal.value.problem.message.arguments) == (
        "too-many-cards",
        {"most": 30},
    )


def test_titles_and_notes_do_not_count_as_cards():
    grid = read_grid("zoo.csv", f"Our zoo\n\n{table(30)}\nSource: the keeper\n".encode())
    assert len(read_deck(grid, most_cards=30).deck.cards) == 30


def test_an_oversized_table_is_refused_unread(tmp_path):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(limits.MOST_TABLE_BYTES + 1)
    with pytest.raises(CardwrightError, match="larger than 50 MB"):
        open_deck(tmp_path / "big.csv")


@pytest.mark.parametrize("name", ["../escaped.csv", "/escaped.csv", "..\\escaped.csv", "C:/escaped.csv"])
def test_a_zip_cannot_write_outside_its_folder(tmp_path, name):
    with pytest.raises(CardwrightError, match="leads outside"):
        unpack_upload("deck.zip", zipped({name: ZOO}), tmp_path / "scratch")
    assert not list(tmp_path.rglob("escaped.csv"))


def test_an_upload_reads_nothing_outside_itself(tmp_path):
    folder_of(tmp_path, {"private.csv": ZOO, "private.png": picture()})
    for path in ((tmp_path / "private.csv").as_posix(), "../../private.csv"):
        with pytest.raises(CardwrightError, match="is not there"):
            unpack_upload("deck.zip", zipped({"deck.toml": f'table.file = "{path}"'}), tmp_path / "scratch")
    files = unpack_upload(
        "../../zoo.csv", b"Name,Size,Picture\nLion,1,../../private.png\n", tmp_path / "scratch"
    )
    assert not (tmp_path / "zoo.csv").exists()
    with pytest.raises(PictureError):
        FolderPictures(files.folder, confined=True).read(files.read().deck.cards[0].picture.source)
