"""Pages are laid out with proxies, and the finished PDF must hold the photographs themselves."""

import io

import numpy as np
import pypdf
import pytest
from PIL import Image

from cardwright.actions.decks import open_deck
from cardwright.actions.print_plan import plan_print
from cardwright.actions.renderer import renderer_for
from cardwright.deck import Picture
from cardwright.pictures import forget
from cardwright.printing.choices import PrintChoices
from cardwright.printing.theme import ENTRY, bundled_themes, theme_folder
from tests.printing.measuring import pages, printed, raster, where
from tests.printing.samples import animals, opened, own_theme, with_card


def photographed(folder, **look):
    """Two photographs to crop, one of them twice, a tall one shown whole, and one with clear parts."""
    deck = animals(5)
    for seed, (name, size) in enumerate(
        {"a.jpg": (900, 700), "b.jpg": (900, 700), "c.jpg": (301, 599)}.items()
    ):
        blobs = np.random.default_rng(seed).integers(0, 255, (5, 5, 3), "u1")
        Image.fromarray(blobs).resize(size).save(folder / name)
    Image.new("RGBA", (300, 300), (200, 0, 0, 128)).save(folder / "d.png")
    for place, (name, fit) in enumerate(
        [("a.jpg", "crop"), ("b.jpg", "crop"), ("a.jpg", "crop"), ("c.jpg", "whole"), ("d.png", "whole")]
    ):
        deck = with_card(deck, place, picture=Picture(name, fit=fit))
    return opened(deck, folder, **look)


@pytest.mark.parametrize("theme", bundled_themes())
def test_the_page_looks_as_it_does_when_laid_out_with_the_photographs(theme, tmp_path):
    bundled = photographed(tmp_path, theme=theme)
    copied = own_theme(bundled.deck, tmp_path, (theme_folder(theme) / ENTRY).read_text("utf-8"))
    by_proxy, direct = (raster(pages(printed(deck, backs="none")[0])[0]) for deck in (bundled, copied))
    assert np.percentile(abs(by_proxy - direct), 99.8) < 12


def test_each_photograph_is_there_once_as_it_was_prepared_and_no_proxy_is_left(tmp_path):
    deck = photographed(tmp_path)
    pdf, _ = printed(deck, backs="none", blanks=0, rules=False, credits=False)
    plan = plan_print(deck, PrintChoices(paper="a4"))
    plan.renderer.gather_pictures(plan.pack.faces)
    prepared = {each.path for each in plan.renderer.artwork.found.values() if each.path.suffix == ".jpg"}
    assert [pdf.count(path.read_bytes()) for path in prepared] == [1, 1, 1]
    assert pdf.count(b"/DCTDecode") == 3


def test_an_icon_that_is_a_photograph_is_printed_beside_the_cards_own(tmp_path):
    (tmp_path / "icons").mkdir()
    for name, colour in (("fox.jpg", "red"), ("icons/gem.jpg", "blue")):
        Image.new("RGB", (600, 600), colour).save(tmp_path / name)
    (tmp_path / "cards.csv").write_text("Name,Rules,Picture\nFox,Pay :gem: to run away.,fox.jpg\n")
    pdf, _ = printed(open_deck(tmp_path), backs="none", blanks=0, rules=False, credits=False)
    pixels = raster(pages(pdf)[0], 4)
    assert all(where(pixels, colour, 12).any() for colour in ((255, 0, 0), (0, 0, 255)))


def test_a_strict_reader_accepts_the_appended_photographs(tmp_path):
    plan = plan_print(photographed(tmp_path), PrintChoices(paper="a4"))
    page = pypdf.PdfReader(io.BytesIO(plan.renderer.pdf(plan.pages[:1])), strict=True).pages[0]
    objects = [each.get_object() for each in page["/Resources"]["/XObject"].values()]
    jpegs = [each for each in objects if each.get("/Filter") == "/DCTDecode"]
    assert len(jpegs) == 3
    for each in jpegs:
        assert Image.open(io.BytesIO(each.get_data())).size == (each["/Width"], each["/Height"])
        assert each["/Height"] > 300


def test_pictures_that_are_cleared_from_the_cache_in_mid_print_are_prepared_again(tmp_path):
    deck = photographed(tmp_path)
    renderer = renderer_for(deck)
    faces = [renderer.content.front(card) for card in deck.deck.cards]
    renderer.gather_pictures(faces)
    forget(deck.picture_source, deck.deck.pictures)
    drawn = renderer.face_pixels(faces, 200)
    assert drawn == renderer_for(deck).face_pixels(faces, 200)
