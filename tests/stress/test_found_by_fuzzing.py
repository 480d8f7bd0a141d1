"""Each input that once made Cardwright crash or hang, made small."""

import io
import struct
import zipfile
from pathlib import Path

import pytest

from cardwright.actions.decks import unpack_upload
from cardwright.errors import CardwrightError
from cardwright.reading import parse_settings
from tests.reading.tables import ZOO, ods, ods_cell, ods_row, read, values, xlsx


def test_a_zip_member_with_no_name_is_passed_over(tmp_path):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo(""), "?")
        archive.writestr("zoo.csv", ZOO)
    assert len(unpack_upload("zoo.zip", data.getvalue(), tmp_path).read().deck.cards) == 3


@pytest.mark.parametrize("line", ["KEY = 1", "[KEY]", "[[ KEY ]]", "source = {a = 1, KEY = 2}"])
@pytest.mark.parametrize("part", ["a.", '"a\\"b" . ', "'='."])
def test_a_key_of_very_many_parts_is_refused_by_its_line(line, part):
    with pytest.raises(CardwrightError, match="line 2 has more than 20 parts"):
        parse_settings('title = "Zoo"\n' + line.replace("KEY", part * 100 + "z"))


def test_dots_in_text_are_no_key():
    assert parse_settings(f'description = "{"Go. " * 100}"')[0].description.count(".") == 100


@pytest.mark.parametrize("key", ["format", "cards.lion.fit", "rules.trumps.tie"])
@pytest.mark.parametrize("number", ["0x" + "f" * 9000, "9" * 9000], ids=["hexadecimal", "decimal"])
def test_a_number_too_long_to_write_is_refused(key, number):
    with pytest.raises(CardwrightError, match="a number in it is too long"):
        parse_settings(f"{key} = {number}")


def test_a_number_format_is_read_no_further_than_excel_allows():
    def write_bee(book, sheet):
        sheet.write(2, 1, 2, book.add_format({"num_format": "0" + "[" * 1_000_000 + "%"}))

    book = xlsx({"Zoo": [["Name", "Mass"], ["Ant", 1], ["Bee", 0]]}, write_bee)
    assert values(read(book)) == {"Ant": [1], "Bee": [2]}


def test_an_ods_number_shown_at_absurd_length_is_still_its_value():
    bee = ods_cell('office:value-type="float" office:value="2"', "2" + "." * 1_000_000 + "x2")
    book = ods(ods_row("Name", "Mass") + ods_row("Ant", 1) + ods_row("Bee", bee))
    assert values(read(book)) == {"Ant": [1], "Bee": [2]}


@pytest.mark.timeout(20)
def test_an_xls_whose_sectors_lead_in_a_circle_is_damaged():
    data = bytearray((Path(__file__).parents[1] / "reading/zoo.xls").read_bytes())
    directory, allocations = (512 + 512 * struct.unpack_from("<i", data, at)[0] for at in (48, 76))
    added = len(data) // 512 - 1
    # The workbook becomes a short stream, and a new sector of zeros leads each part to the first.
    struct.pack_into("<3i", data, 56, 2**20, added, 1)
    struct.pack_into("<2i", data, directory + 116, 0, 4096)
    struct.pack_into("<i", data, allocations + 4 * added, -2)
    with pytest.raises(CardwrightError, match="is damaged") as refusal:
        read(bytes(data) + bytes(512))
    # The test's own time limit would be taken for damage too.
    assert "circle" in str(refusal.value.__cause__)
