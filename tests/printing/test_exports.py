import io
import json
import zipfile
import zlib

import numpy as np
import pytest
from PIL import Image

from cardwright.actions.export_pictures import ExportChoices, export_pictures
from cardwright.errors import CardwrightError
from cardwright.pictures.encoding import as_print_png
from tests.printing.measuring import GREEN, RED, extent, where
from tests.printing.samples import PROBE, animals, opened, own_theme

# A card's red is its name, so that a picture tells which card it is.
NUMBERED = PROBE.replace('painted("#ff0000")', "at(sheet, fill: rgb(3 * int(card.name), 0, 0))", 1)


def numbered(count, folder):
    return own_theme(animals(count, names=[str(n) for n in range(count)], sets=0), folder, NUMBERED)


def export(deck, path, **choices):
    export_pictures(deck, path, ExportChoices(**choices))
    return path


@pytest.mark.parametrize(
    ("to", "size", "pixels", "card"),
    [
        ("png", "", (732, 1181), (732, 1181)),
        ("png", "poker", (750, 1050), (750, 1050)),
        ("mpc", "", (822, 1122), (750, 1050)),
        ("mpc", "euro", (816, 1110), (744, 1039)),
        ("gamecrafter", "", (825, 1125), (750, 1050)),
        ("gamecrafter", "euro", (825, 1125), (744, 1039)),
        ("gamecrafter", "bridge", (750, 1125), (675, 1050)),
        ("gamecrafter", "tarot", (900, 1500), (825, 1425)),
        ("gamecrafter", "mini", (600, 825), (525, 750)),
    ],
)
def test_pictures_are_exactly_the_size_asked_for_with_the_card_centred(tmp_path, to, size, pixels, card):
    folder = export(own_theme(animals(1), tmp_path), tmp_path / "out", to=to, size=size)
    front, back = (Image.open(folder / name) for name in ("001-c0.png", "back.png"))
    assert front.size == back.size == pixels
    assert front.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    colours = np.asarray(front.convert("RGB")).astype(int)
    margins = np.subtract(pixels, card) / 2
    assert extent(where(colours, RED), 1) == pytest.approx((*margins, *card), abs=1)
    assert to == "png" or where(colours, GREEN, 3)[[0, -1], [0, -1]].all()


def test_the_game_crafter_has_no_trump_size(tmp_path):
    with pytest.raises(CardwrightError, match="no trump size\\. Choose poker"):
        export(opened(animals(), size="trump"), tmp_path / "out", to="gamecrafter")
    assert list(tmp_path.iterdir()) == []


def test_a_zip_holds_the_cards_in_order_with_the_extras_asked_for(tmp_path):
    archive = zipfile.ZipFile(export(opened(animals(2)), tmp_path / "cards.zip", size="mini", blanks=1))
    assert archive.namelist() == ["001-c0.png", "002-c1.png", "003-blank-1.png", "back.png"]


def test_a_folder_with_files_in_it_is_left_alone(tmp_path):
    (tmp_path / "mine.txt").write_text("keep")
    with pytest.raises(CardwrightError, match="not empty"):
        export(opened(animals()), tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["mine.txt"]


def test_each_tabletop_simulator_card_id_points_at_its_own_picture(tmp_path):
    folder = export(numbered(73, tmp_path), tmp_path / "tts", to="tts", hosted_at="https://example.org/a/")
    (deck,) = json.loads((folder / "riverbank.json").read_text())["ObjectStates"]
    sheets = {}
    for key, sheet in deck["CustomDeck"].items():
        address, _, name = sheet["FaceURL"].rpartition("/")
        sheets[int(key)] = Image.open(folder / name), sheet["NumWidth"], sheet["NumHeight"]
        assert address == "https://example.org/a"
        assert (folder / sheet["BackURL"].rpartition("/")[2]).exists()
        assert sheet["BackIsHidden"]
    assert [(across, down) for _, across, down in sheets.values()] == [(10, 7), (10, 2)]
    assert all(max(image.size) <= 4096 for image, _, _ in sheets.values())
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert [card["Nickname"] for card in deck["ContainedObjects"]] == [str(n) for n in range(73)]
    for card in deck["ContainedObjects"]:
        (image, across, down), slot = sheets[card["CardID"] // 100], card["CardID"] % 100
        middle = ((slot % across + 0.5) * image.width / across, (slot // across + 0.5) * image.height / down)
        assert image.getpixel(middle)[0] == pytest.approx(3 * int(card["Nickname"]), abs=1)


def test_unhosted_tabletop_simulator_sheets_are_found_on_this_computer(tmp_path):
    folder = export(numbered(2, tmp_path), tmp_path / "tts", to="tts")
    sheet = json.loads((folder / "riverbank.json").read_text())["ObjectStates"][0]["CustomDeck"]["1"]
    assert sheet["FaceURL"] == next(folder.resolve().glob("sheet-1-*.jpg")).as_uri()


def test_a_virtual_tabletop_file_has_every_card_and_assets_named_by_signed_crc(tmp_path):
    archive = zipfile.ZipFile(export(numbered(12, tmp_path), tmp_path / "deck.vtt", to="vtt"))
    assets = {f"/{name}": archive.read(name) for name in archive.namelist() if name != "0.json"}
    for name, data in assets.items():
        crc = zlib.crc32(data)
        assert name == f"/assets/{crc - 2**32 if crc >= 2**31 else crc}_{len(data)}"
    widgets = json.loads(archive.read("0.json"))
    assert widgets.pop("_meta")["version"] == 1
    cards = [widget for widget in widgets.values() if widget["type"] == "card"]
    assert len(cards) == 12
    assert widgets["deck"]["faceTemplates"][0]["objects"][0]["value"] in assets
    for number, card in enumerate(cards):
        assert widgets[card["parent"]]["type"] == "holder"
        image = Image.open(io.BytesIO(assets[widgets[card["deck"]]["cardTypes"][card["cardType"]]["image"]]))
        assert image.getpixel((50, 50))[0] == pytest.approx(3 * number, abs=3)


@pytest.mark.parametrize("size", [(1, 1), (37, 53)])
def test_our_pngs_lose_nothing(size):
    pixels = np.random.default_rng(1).integers(0, 256, (*size, 3), dtype="u1")
    png = as_print_png(Image.fromarray(pixels), 300)
    Image.open(io.BytesIO(png)).verify()
    assert np.array_equal(np.asarray(Image.open(io.BytesIO(png))), pixels)
