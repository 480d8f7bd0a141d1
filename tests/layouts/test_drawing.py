import io
import json
import re
import zipfile

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter
from pypdf import PdfReader

from cardwright.actions.decks import open_deck
from cardwright.actions.export_pictures import ExportChoices, export_pictures
from cardwright.actions.faces import card_image, face_problems, layout_overflows, stat_positions
from cardwright.printing.layout_findings import Overflow
from cardwright.printing.press.inks import total_ink
from cardwright.printing.press.objects import parts_of, pixels
from tests.layouts.designs import deck_with, element, text
from tests.printing.measuring import (
    BLUE,
    GREEN,
    RED,
    extent,
    letters,
    pages,
    place_of,
    printed,
    raster,
    text_of,
    where,
)

FRAME = element("picture", "bleed", file='"pictures/frame.png"')


def as_pixels(data):
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGB")).astype(int)


def with_frame(folder):
    """Blue, at 10 pixels a millimetre with bleed, around a soft-edged window at 10, 10, 43, 30."""
    opacity = Image.new("L", (694, 944), 255)
    ImageDraw.Draw(opacity).rectangle((132, 132, 561, 431), fill=0)
    frame = Image.new("RGB", opacity.size, BLUE)
    frame.putalpha(opacity.filter(ImageFilter.GaussianBlur(10)))
    frame.save(folder / "pictures/frame.png")
    return open_deck(folder)


@pytest.mark.parametrize(("size", "width"), [("63x88", 63), ("88x63", 88)])
def test_an_element_lies_in_its_box_in_the_pdf_the_png_and_the_servers_picture(tmp_path, size, width):
    layout = (
        element("shape", (7.3, 9.1, 20, 12.4), fill='"#ff0000"')
        + element("picture", (30.5, 9, 25, 14), file='"pictures/star.png"')
        + element("shape", (10, 40, 20, 6), fill='"#0000ff"', rotate=90)
    )
    opened = open_deck(deck_with(tmp_path / "deck", layout, size=size))
    export_pictures(opened, tmp_path / "png", ExportChoices(only=("fox",)))
    pdf, _ = printed(opened, target="press", bleed=0, only=("fox",))
    home = raster(pages(printed(opened, only=("fox",), backs="none")[0])[0], 12)
    for drawn in (
        as_pixels((tmp_path / "png/001-fox.png").read_bytes()),
        as_pixels(card_image(opened, "fox", width=880)),
    ):
        per_mm = drawn.shape[1] / width
        found = [extent(where(drawn, colour, 128), per_mm) for colour in (RED, GREEN, BLUE)]
        assert (
            np.abs(np.subtract(found, [(7.3, 9.1, 20, 12.4), (30.5, 9, 25, 14), (17, 33, 6, 20)])).max() < 0.2
        )
    red, green = (np.array(extent(where(home, colour, 128), 12)) for colour in (RED, GREEN))
    assert [*(green - red)[:2], *red[2:], *green[2:]] == pytest.approx(
        [23.2, -0.1, 20, 12.4, 25, 14], abs=0.2
    )
    inked = raster(pages(pdf)[0], 12).min(axis=2) < 160
    assert extent(inked, 12) == pytest.approx((7.3, 9, 48.2, 44), abs=0.2)


def test_text_shrinks_to_its_box_and_what_still_overflows_is_reported_by_card_and_element(tmp_path):
    table = f"Name,Rules\nShort,Draw a card.\nLong,{'Draw a card. ' * 12}\nEndless,{'Draw a card. ' * 90}\n"
    opened = open_deck(
        deck_with(tmp_path, element("shape") + text("{Rules}", (10, 20, 40, 15), size=14), table=table)
    )
    short, long, endless = pages(printed(opened, target="press", bleed=0, backs="none")[0])
    for page in (short, long, endless):
        boxes = np.array([box for _, box in letters(page)])
        assert (boxes[:, :2].min(axis=0) > (9.8, 19.8)).all()
        assert (boxes[:, 2:].max(axis=0) < (50.2, 35.2)).all()
    assert (text_of(long).count("card."), text_of(endless)[-1]) == (12, "…")
    assert layout_overflows(opened) == [Overflow("endless", "a", "front", 2)]
    [problem] = face_problems(opened)
    assert (problem.code, problem.card, problem.setting) == (
        "element-overflows",
        "endless",
        ("layouts", "a", "front", "2"),
    )


def test_a_cell_stays_text_and_an_element_with_nothing_to_say_is_hidden(tmp_path):
    table = 'Name,Author,Rare\n"#panic(""x"") <script>",Ada,yes\nOwl,,\n'
    layout = (
        text("{Name}")
        + text("by {Author}", (5, 20, 50, 8))
        + text("Shiny", (5, 30, 50, 8), when='{ column = "Rare" }')
    )
    pdf, _ = printed(open_deck(deck_with(tmp_path, layout, table=table)), target="press", backs="none")
    assert [text_of(page) for page in pages(pdf)] == ['#panic("x") <script> by Ada Shiny', "Owl"]


def test_a_missing_file_or_icon_is_a_warning(tmp_path):
    layout = element("picture", file='"pictures/gone.png"') + element("icons", icon='"no-such-thing"')
    opened = open_deck(deck_with(tmp_path, layout + element("stats")))
    found = [*opened.problems, *printed(opened)[1].problems]
    assert [each.severity for each in found if each.code in ("layout-picture-missing", "icon-not-found")] == [
        "warning"
    ] * 2


def test_icons_are_repeated_by_a_number(tmp_path):
    layout = element("icons", (5, 5, 50, 6), icon='"hearts"', column='"Cost"', colour='"#ff0000"', gap=2)
    opened = open_deck(deck_with(tmp_path, layout))
    for card, count in (("hare", 1), ("owl", 3), ("bolt", 0)):
        columns = where(as_pixels(card_image(opened, card)), RED, 100).any(axis=0)
        assert np.diff(columns.astype(int)).clip(0).sum() == count


def test_a_stats_button_lies_over_its_row_or_its_own_box(tmp_path):
    spell = 'when = { column = "Type", is = "Spell" }\n' + text("{Speed}", (6.3, 8.8, 12.6, 17.6))
    opened = open_deck(deck_with(tmp_path, spell, element("stats", (5, 60, 53, 20))))
    boxes, page = stat_positions(opened).own_stats, pages(printed(opened, target="press", bleed=0)[0])[0]
    assert boxes["bolt"] == {"speed": pytest.approx((0.1, 0.1, 0.2, 0.2))}
    for key, label in (("cost", "Cost"), ("speed", "Speed")):
        (x, y), (left, top, width, height) = place_of(page, label), boxes["fox"][key]
        assert 0 < x / 63 - left < width
        assert 0 < y / 88 - top < height == pytest.approx(10 / 88)


def test_a_soft_frame_is_flattened_for_the_press_and_text_stays_text(tmp_path):
    layout = (
        element("shape", "card", fill='"#ff0000"')
        + text("{Name}", (15, 15, 30, 10), colour='"#161616"')
        + text("Hidden", (5, 70, 30, 8))
        + FRAME
        + element("shape", (0, 45, 63, 10), gradient=["#00000000", "#000000"])
        + text("**{Type}**", (5, 60, 50, 8), colour='"#161616"', outline='"#1a1a1a"', font='"Jersey 10"')
    )
    pdf, report = printed(
        with_frame(deck_with(tmp_path, layout)), target="drivethru", only=("fox",), backs="none"
    )
    [page], [image] = pages(pdf), parts_of(PdfReader(io.BytesIO(pdf)).pages).images
    assert set(re.findall("[A-Z][a-z]+", text_of(page))) == {"Fox", "Creature"}
    assert (image["/ColorSpace"], "/SMask" in image, "/Mask" in image) == ("/DeviceCMYK", False, False)
    assert 150 < total_ink(pixels(image)) <= 240
    # From the frame to the window, the red comes in by many steps.
    reds = raster(page, 10)[380, 100:165, 0]
    assert (reds[-1] - reds[0] > 100, np.abs(np.diff(reds)).max() < 30) == (True, True)
    assert report.checked


def test_a_frame_is_stored_once_in_the_home_pdf(tmp_path):
    table = "Name\n" + "".join(f"Card{number}\n" for number in range(40))
    pdf, _ = printed(with_frame(deck_with(tmp_path, FRAME + text("{Name}"), table=table)), backs="none")
    assert len(parts_of(PdfReader(io.BytesIO(pdf), strict=True).pages).images) == 1
    assert all(where(raster(page, 1), BLUE).mean() > 0.2 for page in pages(pdf))


def test_a_picture_that_ends_at_the_cut_is_extended_into_the_bleed(tmp_path):
    opened = open_deck(deck_with(tmp_path, element("picture", "card", file='"pictures/star.png"')))
    page = pages(printed(opened, target="press", bleed=5, only=("fox",))[0])[0]
    assert raster(page)[1:-1, 1:-1, 2].max() < 160


def with_backs(folder, size="63x88"):
    spell = 'when = { column = "Type", is = "Spell" }\n' + element("shape", "bleed", "back", fill='"#ff0000"')
    others = text("{Name}", (20, 28, 20, 6)) + element("shape", "bleed", "back", fill='"#0000ff"')
    return open_deck(deck_with(folder, spell, others, size=size))


@pytest.mark.parametrize("size", ["63x88", "88x63"])
@pytest.mark.parametrize("flip", ["long-edge", "short-edge", "fold"])
def test_each_back_is_behind_its_own_front(tmp_path, flip, size):
    sheets = pages(printed(with_backs(tmp_path, size), backs=flip)[0])
    found = {}
    for front, back in zip(sheets, sheets, strict=True) if flip == "fold" else [sheets]:
        behind = raster(back, 1)
        height, width, _ = behind.shape
        for name in (name for name in ("Fox", "Bolt", "Owl", "Hare") if name in text_of(front)):
            x, y = map(int, place_of(front, name))
            about_upright = (width < height) == (flip == "long-edge")
            if flip == "fold":
                about_upright = behind[y, width - x].min() < 100
            found[name] = tuple(behind[y, width - x] if about_upright else behind[height - y, x])
    assert found == {"Fox": BLUE, "Bolt": RED, "Owl": BLUE, "Hare": BLUE}


def test_exports_give_each_card_its_back_and_a_game_shows_the_common_one(tmp_path):
    opened = with_backs(tmp_path / "deck")
    for kind, name in (("png", "png"), ("tts", "tts"), ("vtt", "game.vtt")):
        export_pictures(opened, tmp_path / name, ExportChoices(to=kind))

    def is_red(data, x=20):
        return bool(where(as_pixels(data), RED)[20, x])

    wanted = [False, True, False, False]
    assert [is_red(file.read_bytes()) for file in sorted((tmp_path / "png").glob("back-*"))] == wanted
    [sheet] = json.loads(next((tmp_path / "tts").glob("*.json")).read_text())["ObjectStates"][0][
        "CustomDeck"
    ].values()
    backs = (tmp_path / "tts" / sheet["BackURL"].rpartition("/")[2]).read_bytes()
    assert (sheet["UniqueBack"], is_red(backs), is_red(backs, 800)) == (True, False, True)
    with zipfile.ZipFile(tmp_path / "game.vtt") as game:
        cards = json.loads(game.read("0.json"))["deck"]["cardTypes"].values()
        assert [is_red(game.read(card["back"][1:])) for card in cards] == wanted
    assert (is_red(card_image(opened, None)), is_red(card_image(opened, "bolt", side="back"))) == (
        False,
        True,
    )


def test_a_site_gets_a_landscape_card_upright_with_the_backs_top_behind_the_fronts(tmp_path):
    strip = [element("shape", (0, 0, 88.9, 10), side, fill='"#ff0000"') for side in ("front", "back")]
    opened = open_deck(deck_with(tmp_path / "deck", "".join(strip), size="poker-landscape"))
    export_pictures(opened, tmp_path / "out", ExportChoices(to="gamecrafter", only=("fox",)))
    front, back = (where(as_pixels(file.read_bytes()), RED) for file in sorted((tmp_path / "out").iterdir()))
    assert front.shape == (1125, 825)
    assert (front[500, 760], back[500, 65], front[500, 65]) == (True, True, False)
