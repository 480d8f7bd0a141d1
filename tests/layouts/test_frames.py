"""From a picture of a frame to a layout."""

import io

import pytest
from PIL import Image

from cardwright.actions.decks import open_deck
from cardwright.actions.faces import card_image
from cardwright.actions.frame import design_from_frame
from tests.command import cardwright
from tests.layouts import frames

TABLE = """Name,Picture,Description,Speed,Weight,Height,Teeth
Fox,blue.png,Hunts by night and sleeps through most of the day.,50,6,40,42
Owl,blue.png,Can turn its head most of the way round to look.,80,2,60,0
Hare,blue.png,Boxes with the other hares in the fields in spring.,70,4,35,28
"""
RULES = """Name,Cost,Type,Rules,Attack,Health
Drake,3,Creature,When this enters play it deals 2 damage to each other creature.,4,2
Owl,1,Creature,Draw a card when this attacks and then discard a card from your hand.,1,1
"""

# The size, the frame's box, the window, and the panel and colour of the name and of the stats.
EXPECTED = {
    "ornate": ("poker", "bleed", (6, 15, 51.5, 33), (5, 4.5, 43, 8), "black", (5, 51, 53.5, 33), "black"),
    "dark": ("poker", "card", (4, 4, 55.5, 38), (4, 44, 55.5, 8), "white", (4, 54, 55.5, 31), "white"),
    "round_window": (
        "poker",
        "card",
        (12, 4, 39.5, 39.5),
        (8, 45.5, 47.5, 8),
        "black",
        (5, 56, 53.5, 28),
        "white",
    ),
    "textured": ("poker", "card", (5, 15, 53.5, 35), (5, 4, 53.5, 9), "black", (5, 52, 53.5, 32), "black"),
    "landscape": (
        "poker-landscape",
        "card",
        (4, 4, 36, 55.5),
        (43, 4, 42, 10),
        "white",
        (43, 16, 42, 43.5),
        "black",
    ),
    "full_art": (
        "poker",
        "card",
        (-3.2, -3.2, 69.9, 95.3),
        (4, 4, 55.5, 9),
        "white",
        (4, 58, 55.5, 27),
        "white",
    ),
    "flat": ("poker", "card", (5, 14, 53.5, 36), (4, 4, 55.5, 10), "black", (4, 50, 55.5, 35), "black"),
}
EXPECTED |= dict.fromkeys(
    ("on_a_white_page", "on_grey_squares", "crossed_and_ruled", "clear_outlines", "pixel_art"),
    EXPECTED["textured"],
)


def deck_in(folder, table=TABLE):
    (folder / "pictures").mkdir()
    Image.new("RGB", (600, 600), "#0000ff").save(folder / "pictures/blue.png")
    (folder / "cards.csv").write_text(table)
    (folder / "deck.toml").write_text("# Mine\n")
    return folder


def designed(folder, frame, table=TABLE, **choices):
    return design_from_frame(open_deck(deck_in(folder, table)).deck, frame(), "frame.png", **choices)


def only(design, kind, **keys):
    [found] = (
        each
        for each in design.elements
        if each.kind == kind and all(getattr(each, key) == value for key, value in keys.items())
    )
    return found


def is_within(inner, outer):
    return all(
        outer[axis] <= inner[axis] and inner[axis] + inner[axis + 2] <= outer[axis] + outer[axis + 2]
        for axis in (0, 1)
    )


@pytest.mark.parametrize("kind", EXPECTED)
def test_the_picture_fills_the_window_and_the_words_lie_in_the_panels(tmp_path, kind):
    size, frame_box, window, bar, bar_ink, body, body_ink = EXPECTED[kind]
    design = designed(tmp_path, getattr(frames, kind))
    name, words = only(design, "text", text="{@name}"), only(design, "text", text="{@description}")
    picture, frame = only(design, "picture", file=""), only(design, "picture", file=design.file)
    stats = only(design, "stats")

    assert (design.size, frame.box) == (size, frame_box)
    assert picture.box == pytest.approx(window, abs=1.5)
    assert design.elements.index(picture) < design.elements.index(frame)
    assert (name.colour, words.colour, stats.colour) == (bar_ink, body_ink, body_ink)
    assert is_within(name.box, bar)
    assert is_within(words.box, body)
    assert is_within(stats.box, body)
    assert words.box[1] + words.box[3] <= stats.box[1]
    assert name.box[2] > 0.75 * bar[2]
    assert stats.box[2] > 0.85 * body[2]


def test_a_frame_with_one_panel_and_no_window_holds_everything_in_that_panel(tmp_path):
    design = designed(tmp_path, frames.no_window)
    boxes = [each.box for each in design.elements[2:]]
    assert [each.kind for each in design.elements[2:]] == ["picture", "text", "text", "stats"]
    assert all(is_within(box, (6, 6, 51.5, 77)) for box in boxes)
    assert "1 panel and no window" in str(design.found)


def test_in_a_mere_border_the_picture_and_the_words_share_the_window(tmp_path):
    design = designed(tmp_path, frames.busy_border)
    backing, picture = only(design, "shape", locked=False), only(design, "picture", file="")
    assert all(is_within(each.box, backing.box) for each in design.elements if each.kind in ("text", "stats"))
    assert picture.box[1] + picture.box[3] == pytest.approx(backing.box[1], abs=0.15)
    assert design.elements.index(backing) < design.elements.index(only(design, "picture", file=design.file))


def test_a_bar_for_each_stat_takes_one_stat_each_in_a_colour_that_shows(tmp_path):
    design = designed(tmp_path, frames.stat_rows)
    tables = [each for each in design.elements if each.kind == "stats"]
    assert design.size == "trump"
    assert [each.colour for each in tables] == ["white", "black", "white", "black"]
    assert all(is_within(each.box, (4, 60 + 9 * row, 54, 7.5)) for row, each in enumerate(tables))
    assert is_within(only(design, "text", text="{@description}").box, (4, 15, 54, 45))


def test_a_rules_card_has_its_cost_in_the_badge(tmp_path):
    design = designed(tmp_path, frames.ornate, RULES)
    assert is_within(only(design, "text", text="{Cost}").box, (49.5, 4, 9.5, 9.5))
    assert is_within(only(design, "text", text="{Type}\n{Rules}").box, (5, 51, 53.5, 33))


def test_tiles_on_a_dark_panel_are_dark_and_a_window_is_pale_behind_a_drawing(tmp_path):
    design = designed(tmp_path, frames.dark, RULES)
    tiles = only(design, "stats", style="tiles")
    assert (tiles.colour, max(bytes.fromhex(tiles.fill[1:])) < 80) == ("white", True)
    assert only(design, "shape").fill == "set-pale"


def test_a_frame_of_no_usual_shape_gets_a_size_of_its_own_unless_the_size_is_kept(tmp_path):
    square = frames.Painter("teal", size=(60, 60)).saved
    assert designed(tmp_path, square).size == "70x70"
    assert design_from_frame(open_deck(tmp_path).deck, square(), "a.png", keep_size=True).size == "trump"


def test_the_command_makes_a_jpegs_round_window_clear_and_replaces_no_file(tmp_path):
    (deck_in(tmp_path) / "My frame.jpg").write_bytes(frames.round_window())
    done = cardwright("frame", tmp_path / "My frame.jpg", tmp_path)
    assert "It has a window and 2 panels." in done.stdout
    cardwright("frame", tmp_path / "My frame.jpg", tmp_path, "--back")

    opened = open_deck(tmp_path)
    assert [bool(each.back) for each in opened.deck.layouts] == [True, False]
    assert len(list(tmp_path.glob("pictures/frames/*"))) == 2
    assert (tmp_path / "deck.toml").read_text().startswith("# Mine")
    card = Image.open(io.BytesIO(card_image(opened, "fox", width=635)))
    assert card.getpixel((317, 237)) == pytest.approx((0, 0, 255), abs=8)
    assert card.getpixel((317, 55)) == pytest.approx((0, 0, 255), abs=8)
    assert card.getpixel((135, 55))[2] < 180


@pytest.mark.parametrize(
    ("content", "said"),
    [(b"no picture", "frame.png"), (frames.Painter("red", size=(80, 5)).saved(), "too small or too narrow")],
    ids=["text", "strip"],
)
def test_what_is_no_frame_is_refused_and_nothing_is_written(tmp_path, content, said):
    (deck_in(tmp_path) / "frame.png").write_bytes(content)
    done = cardwright("frame", tmp_path / "frame.png", tmp_path)
    assert (done.returncode, said in done.stderr) == (1, True)
    assert not (tmp_path / "layouts").exists()
