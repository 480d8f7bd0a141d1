import base64
import io
import json
import zipfile

import pytest
from PIL import Image
from pypdf import PdfReader

from tests.command import cardwright
from tests.jobs.makers import CLUB, Maker, photo


def table_in(archive):
    return archive.read(next(name for name in archive.namelist() if name.endswith(".csv")))


def test_a_pdf_has_the_pages_that_its_preview_promised_and_a_name_that_is_only_text(server):
    maker = Maker.of(server)
    maker.edit({"type": "set-deck", "changes": {"title": 'Süß"; x=../<b>'}})
    choices = {"paper": "letter", "only": ["Ada Quill", "cleo-vance"], "size": "poker"}
    sheet = maker.ok("POST", "/sheet", order={"kind": "print", **choices})
    width, height = Image.open(io.BytesIO(base64.b64decode(sheet["image"]))).size

    answer = maker.file_of(maker.run("print", **choices))

    pages = PdfReader(io.BytesIO(answer.content)).pages
    assert len(pages) == sheet["pages"] == 2
    assert width / height == pytest.approx(pages[0].mediabox.width / pages[0].mediabox.height, abs=0.01)
    text = pages[0].extract_text().lower()
    assert ["ada" in text, "cleo" in text, "bram" in text] == [True, True, False]
    assert answer.headers["content-disposition"] == (
        "attachment; filename=\"S-x-b.pdf\"; filename*=UTF-8''S%C3%BC%C3%9F%20x%20b.pdf"
    )


def test_a_file_for_a_print_shop_comes_with_its_preflight_report_and_its_soft_pictures(server):
    maker = Maker.of(server)
    maker.give_picture("ada-quill", photo(1, (60, 60)))
    outcome = maker.run("print", target="press", only=["ada-quill"], backs="none")["outcome"]
    assert any("CMYK" in claim for claim in outcome["checked"])
    assert [(each["row"], "dpi" in each["message"]) for each in outcome["findings"]] == [("ada-quill", True)]


def test_the_command_line_opens_the_zip_which_has_the_formulas_and_no_unused_column(server, tmp_path):
    maker = Maker.of(server)
    maker.give_picture("dov-marsh", photo(2))
    maker.type_in("dov-marsh", "Posts", "81")
    maker.edit(
        {"type": "add-column", "column": "rate", "header": "Rate", "role": "stat", "formula": "posts / luck"}
    )
    (path := tmp_path / "deck.zip").write_bytes(maker.file_of(maker.run("export", to="zip")).content)

    shown = json.loads(cardwright("show", path, "--json").stdout)

    assert [card["values"] for card in shown["cards"]] == [card["values"] for card in maker.deck["cards"]]
    assert shown["cards"][3]["values"]["posts"] == 81
    with zipfile.ZipFile(path) as archive:
        assert "pictures/dov-marsh.jpg" in archive.namelist()
        assert 'formula = "posts / luck"' in archive.read("deck.toml").decode()
        assert b"ada@example.org" not in table_in(archive)


def test_the_decks_zip_has_its_unused_columns_if_asked(server):
    maker = Maker.of(server)
    content = maker.file_of(maker.run("export", to="zip", private=True)).content
    assert b"ada@example.org" in table_in(zipfile.ZipFile(io.BytesIO(content)))


def test_pictures_are_exported_as_a_zip(server):
    maker = Maker.of(server)
    answer = maker.file_of(maker.run("export", to="mpc", only=["bram-oakes"]))
    assert len(zipfile.ZipFile(io.BytesIO(answer.content)).namelist()) == 2
    assert 'filename="Club-mpc.zip"' in answer.headers["content-disposition"]


def test_check_names_the_card_and_column_of_each_finding(server):
    maker = Maker.of(server, CLUB + "Eve Stone,lots,165,3,\nFay Reed,7,166,1,\n")
    findings = maker.run("check")["outcome"]["findings"]
    assert ("eve-stone", "Eve Stone, Posts") in [(each["row"], each["place"]) for each in findings]
    assert "deck.toml" not in str(findings)


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ({"size": "200x200", "backs": "fold"}, "Try A3 paper."),
        ({"bleed": 40}, "Bleed must be from 0 to 6 mm"),
        ({"only": ["Ada Quil"]}, 'Did you mean "Ada Quill"'),
        ({"target": "labels"}, "Labels are for battle decks"),
        ({"profile": "press.icc"}, "unknown field `profile`"),
    ],
)
def test_impossible_choices_are_refused_without_talk_of_flags(server, order, words):
    answer = Maker.of(server).ask("POST", "/sheet", json={"order": {"kind": "print", **order}})
    assert answer.status_code == 400
    assert words in answer.json()["message"]
    assert "--" not in answer.json()["message"]


def test_the_test_sheet_lies_the_same_way_as_the_decks_own_sheets(server):
    maker, upright = Maker.of(server), {}
    for size in ("trump", "poker"):
        maker.edit({"type": "set-deck", "changes": {"look": {"size": size}}})
        page = PdfReader(io.BytesIO(maker.ask("GET", "/calibration").content)).pages[0].mediabox
        upright[size] = page.height > page.width
    assert upright == {"trump": False, "poker": True}
