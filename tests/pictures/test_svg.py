import base64
import math

import pytest
from PIL import Image

from cardwright.pictures import PictureError, reencode, svg_renderer
from tests.net.site import Answer, Site
from tests.pictures.samples import BLUE, GREEN, RED, pixels, saved, shows, svg

GROUND = '<rect width="40" height="20" fill="red"/>'
GREEN_PNG = saved(Image.new("RGB", (40, 20), GREEN))


def embedded(data, media_type="image/png"):
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def image(link, attribute="href"):
    return f'<image {attribute}="{link}" width="40" height="20"/>'


def test_an_svg_is_drawn_whole_at_the_size_of_the_frame(framed):
    picture = framed(svg(GROUND), 300, 300)
    assert (pixels(picture).size, picture.whole, picture.sharpness) == ((300, 150), True, math.inf)
    assert shows(picture, 0, 0, RED)
    assert shows(picture, 1, 1, RED)


def test_an_svg_can_be_cropped(framed):
    picture = framed(
        svg(GROUND + '<rect x="20" width="20" height="20" fill="blue"/>'), 90, 90, focus=(1, 0.5)
    )
    assert pixels(picture).size == (90, 90)
    assert shows(picture, 0.1, 0.5, BLUE)


def test_a_clear_background_stays_clear(framed):
    assert pixels(framed(svg('<circle cx="20" cy="10" r="5"/>'))).getpixel((0, 0))[3] == 0
    assert shows(framed(svg(f'<g opacity=".75">{GROUND}</g>')), 0.5, 0.5, (*RED, 191))


@pytest.mark.parametrize(
    "data",
    [
        svg(GROUND, 'width="40" height="20"'),
        svg(GROUND, 'width="100%" height="100%" viewBox="0,0,40,20"'),
        svg(GROUND, 'width="2cm" height="10mm" viewBox="0 0 40 20"'),
        f'<svg viewBox="0 0 40 20">{GROUND}</svg>'.encode(),
        b'\n<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY ink "red">]>' + svg(GROUND.replace("red", "&ink;")),
        svg(GROUND).decode().encode("utf-16"),
        svg(f'<defs><g id="a">{GROUND}</g></defs><use xlink:href="#a"/>'),
    ],
)
def test_svgs_as_editors_save_them(framed, data):
    picture = framed(data)
    assert pixels(picture).size == (64, 32)
    assert shows(picture, 0.9, 0.9, RED)


def test_text_is_drawn(framed):
    picture = framed(svg('<text y="18" font-size="20" font-family="No Such Font">MM</text>'))
    assert pixels(picture).getchannel("A").getbbox()


def test_an_embedded_picture_is_drawn(framed):
    assert shows(framed(svg(GROUND + image(embedded(GREEN_PNG), "xlink:href"))), 0.5, 0.5, GREEN)


def test_an_svg_reads_no_file_and_no_address(framed, folder, monkeypatch):
    monkeypatch.chdir(folder)
    file = folder / "green.png"
    file.write_bytes(GREEN_PNG)
    with Site() as site:
        links = [file, file.name, file.as_uri(), site.serve("/green.png", Answer(GREEN_PNG))]
        links.append(embedded(svg(image(file)), "image/svg+xml"))
        content = "".join(image(link, name) for link in links for name in ("href", "xlink:href"))
        assert shows(framed(svg(GROUND + content)), 0.5, 0.5, RED)
    assert site.requests == []


@pytest.mark.parametrize(
    "data",
    [
        svg(GROUND)[:-9],
        svg(GROUND, 'viewBox="0 0 0 0"'),
        svg("<g>" * 5000 + "</g>" * 5000),
        svg(image(embedded(svg(GROUND)))),
        b'<!DOCTYPE svg [<!ENTITY file SYSTEM "green.png">]>' + svg("<text>&file;</text>"),
    ],
    ids=["cut short", "no size", "too deep", "disguised", "outside entity"],
)
def test_an_svg_that_cannot_be_drawn_is_reported(framed, data):
    with pytest.raises(PictureError, match="SVG that cannot be drawn"):
        framed(data)


def test_an_uploaded_svg_is_stored_as_pixels():
    picture = reencode(svg(GROUND + "<script>alert(1)</script>"), longest=200)
    assert (picture.suffix, pixels(picture).size) == (".png", (200, 100))
    assert shows(picture, 0.5, 0.5, RED)


def test_an_uploaded_svg_that_draws_for_ever_is_stopped(monkeypatch):
    monkeypatch.setattr(svg_renderer, "MOST_SECONDS", 1)
    endless = '<filter id="f"><feTurbulence baseFrequency="1" numOctaves="900000"/></filter>'
    with pytest.raises(PictureError, match=r'"slow\.svg": The picture is an SVG that takes too long'):
        reencode(svg(f'{endless}<g filter="url(#f)">{GROUND}</g>'), "slow.svg")
