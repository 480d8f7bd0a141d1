import random

import pytest
from PIL import Image, ImageDraw

from tests.pictures.samples import BLUE, RED, WHITE, disc, halves, pixels, saved, shows


def meadow(size):
    """Mottled green, as a background that is not plain."""
    cells = (size[0] // 20, size[1] // 20)
    mottle = Image.frombytes("L", cells, random.Random(1).randbytes(cells[0] * cells[1]))
    return Image.composite(
        Image.new("RGB", cells, "#39652c"), Image.new("RGB", cells, "#86ad55"), mottle
    ).resize(size)


def area_of(picture, colour):
    def near(found):
        return all(abs(a - b) < 16 for a, b in zip(found, colour, strict=True))

    return sum(count for count, found in pixels(picture).getcolors(10**6) if near(found))


@pytest.mark.parametrize("left", [30, 250, 470])
def test_the_crop_finds_the_subject(framed, left):
    photo = meadow((600, 200))
    photo.paste(RED, (left, 50, left + 100, 150))
    picture = framed(saved(photo), 200, 200)
    assert (pixels(picture).size, picture.whole) == ((200, 200), False)
    assert area_of(picture, RED) > 0.9 * 100 * 100


@pytest.mark.parametrize("skin", [(241, 194, 167), (198, 134, 94), (104, 68, 50)])
def test_a_head_is_kept_rather_than_a_bright_coat(framed, skin):
    photo = meadow((200, 500))
    photo.paste((30, 60, 220), (40, 160, 160, 500))
    ImageDraw.Draw(photo).ellipse((60, 50, 140, 150), skin)
    assert area_of(framed(saved(photo), 200, 150), skin) > 0.9 * 3.14 * 40 * 50


def test_a_focus_overrides_the_subject(framed):
    photo = meadow((600, 200))
    photo.paste(RED, (30, 50, 130, 150))
    assert area_of(framed(saved(photo), 200, 200, focus=(1, 0.5)), RED) == 0


def test_zoom_closes_in_on_the_focus_and_costs_sharpness(framed):
    picture = framed(saved(halves((512, 256)), "JPEG"), focus=(0.8, 0.5), zoom=4)
    assert (pixels(picture).size, picture.sharpness) == ((64, 32), 2)
    assert shows(picture, 0, 0, BLUE)


def test_whole_keeps_the_shape_and_both_ends(framed):
    picture = framed(saved(halves((400, 100))), 100, 100, fit="whole")
    assert (pixels(picture).size, picture.whole, picture.sharpness) == ((100, 25), True, 4)
    assert shows(picture, 0, 0, RED)
    assert shows(picture, 1, 1, BLUE)


def test_a_cut_out_is_whole_unless_a_crop_is_asked_for(framed):
    sticker = saved(disc((100, 100), (0, 0, 99, 99), 0, "RGBA"))
    assert [framed(sticker, **choice).whole for choice in ({}, {"fit": "crop"}, {"zoom": 2})] == [
        True,
        False,
        False,
    ]


def test_rounded_corners_do_not_make_a_photo_a_cut_out(framed):
    photo, corners = meadow((200, 200)), Image.new("L", (200, 200))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, 199, 199), 12, 255)
    photo.putalpha(corners)
    assert not framed(saved(photo)).whole
    assert framed(saved(photo), focus=(0.5, 0.5)).path.suffix == ".jpg"


def test_a_drawing_on_plain_paper_gets_more_paper_and_is_never_cut(framed):
    picture = framed(saved(disc((400, 400), (20, 20, 380, 380), WHITE), "JPEG"), 200, 100)
    assert pixels(picture).size == (200, 100)
    assert shows(picture, 0.5, 0.5, RED)
    assert all(shows(picture, x, y, WHITE) for x, y in [(0.5, 0), (0.5, 1), (0, 0.5), (1, 0.5)])


def test_a_stray_clear_pixel_does_not_get_a_drawing_cut(framed):
    drawing = disc((400, 400), (20, 20, 380, 380), WHITE, "RGBA")
    drawing.putpixel((0, 0), (*WHITE, 0))
    assert shows(framed(saved(drawing), 200, 100), 0.5, 0, WHITE)


def test_a_small_photo_is_not_enlarged_and_says_how_blurry_it_is(framed):
    picture = framed(saved(meadow((100, 100)), "JPEG"), 400, 200)
    assert (pixels(picture).size, picture.sharpness) == ((100, 50), 0.25)


def test_a_sprite_is_enlarged_with_hard_edges(framed):
    picture = framed(saved(halves((16, 8))), 320, 160)
    assert (pixels(picture).size, picture.sharpness) == ((320, 160), 0.05)
    assert shows(picture, 0.49, 0.5, RED)
    assert shows(picture, 0.51, 0.5, BLUE)


@pytest.mark.parametrize("size", [(1, 1), (1, 3000), (3000, 2), (65, 33), (64, 33), (5, 7)])
@pytest.mark.parametrize("choice", [{}, {"fit": "whole"}, {"zoom": 50}, {"focus": (1, 1)}])
def test_odd_shapes_fit_within_the_frame(framed, size, choice):
    width, height = pixels(framed(saved(halves(size), "JPEG"), **choice)).size
    assert 1 <= width <= 64
    assert 1 <= height <= 32
