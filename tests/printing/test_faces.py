import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from cardwright.actions.faces import (
    card_image,
    face_problems,
    forget_faces,
    picture_window,
    stat_positions,
)
from cardwright.actions.print_deck import PrintChoices, preview_page
from cardwright.actions.renderer import renderer_for
from cardwright.deck import Picture
from cardwright.errors import CardwrightError
from tests.printing.measuring import extent, pages, printed, raster, where
from tests.printing.samples import animals, brawl, opened, own_theme, save_picture, with_card


def pixels(webp):
    return np.asarray(Image.open(io.BytesIO(webp))).astype(int)


def test_the_browsers_card_is_the_printed_card():
    deck = opened(animals(1))
    on_screen = pixels(card_image(deck, "c0", width=248))
    on_paper = raster(pages(printed(deck)[0])[0], 4)[20:420, 98:346]
    assert on_screen.shape == (400, 248, 3)
    assert np.abs(on_screen - on_paper).mean() < 9
    assert np.abs(pixels(card_image(deck, None, width=248)) - on_paper).mean() > 50


def test_an_edit_to_a_card_or_its_picture_gives_a_new_image(tmp_path):
    deck = with_card(animals(), picture=Picture(save_picture(tmp_path / "a.png", "#ff0000")))
    first = card_image(opened(deck, tmp_path), "c0")
    assert card_image(opened(deck, tmp_path), "c0") == first
    assert card_image(opened(with_card(deck, name="Sea otter"), tmp_path), "c0") != first
    save_picture(tmp_path / "a.png", "#00ff00", (901, 700))
    assert pixels(card_image(opened(deck, tmp_path), "c0"))[300, 310] == pytest.approx((0, 255, 0), abs=6)


def test_images_are_cached_until_forgotten(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(tmp_path / "cache"))
    deck = opened(with_card(animals(), picture=Picture(save_picture(tmp_path / "a.png"))), tmp_path)
    for card in ("c0", "c1", None):
        card_image(deck, card, width=64)
    kept = list(tmp_path.rglob("*.webp"))
    for path in kept:
        path.write_bytes(b"from the cache")
    assert (len(kept), card_image(deck, "c0", width=64)) == (3, b"from the cache")
    forget_faces(deck)
    assert list(tmp_path.rglob("*.webp")) == []


def test_many_threads_each_get_their_own_card(tmp_path, monkeypatch):
    deck = opened(animals(8))
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(tmp_path / "together"))
    with ThreadPoolExecutor(8) as threads:
        together = list(threads.map(lambda card: card_image(deck, card, width=96), deck.deck.card))
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(tmp_path / "alone"))
    assert together == [card_image(deck, card, width=96) for card in deck.deck.card]
    assert len(set(together)) == 8


def test_a_deck_with_no_trusted_folder_never_runs_its_theme_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    trusted = own_theme(animals(), tmp_path, '#panic("it ran")')
    with pytest.raises(CardwrightError, match="it ran"):
        card_image(trusted, "c0")
    uploaded = replace(trusted, folder=None)
    assert card_image(uploaded, "c0", width=64) == card_image(opened(animals()), "c0", width=64)
    assert "the classic theme is used here" in face_problems(uploaded)[0].text.words()
    assert printed(uploaded, theme=str(tmp_path / "own.typ"))[1].pages == 2


@pytest.mark.parametrize("theme", ["classic", "low-ink"])
def test_a_cropped_picture_fills_the_picture_window(tmp_path, theme):
    picture = Picture(save_picture(tmp_path / "a.png", "#ff00ff"), fit="crop")
    deck = opened(with_card(animals(description="Shy."), 2, picture=picture), tmp_path, theme=theme)
    left, top, width, height = extent(where(pixels(card_image(deck, "c2", width=310)), (255, 0, 255)), 1)
    assert picture_window(deck, "c2") == pytest.approx(
        (left / 310, top / 500, width / 310, height / 500), abs=0.01
    )


def test_a_battle_deck_has_a_shape_but_no_stat_boxes():
    layout = stat_positions(opened(brawl()))
    assert layout.aspect == pytest.approx(2.5 / 3.5)
    assert layout.stats == {}


@pytest.mark.parametrize(
    ("card", "width", "words"), [("nobody", 620, "no card"), ("c0", 90000, "32 to 2000")]
)
def test_a_bad_request_is_a_users_error(card, width, words):
    with pytest.raises(CardwrightError, match=words):
        card_image(opened(animals()), card, width=width)


def test_a_previewed_page_is_the_page_that_is_printed():
    deck = opened(animals(9))
    preview = preview_page(deck, PrintChoices(paper="a4"), 3, width=594)
    sheet = raster(pages(printed(deck)[0])[2])
    assert preview.pages == 4
    assert np.abs(pixels(preview.image) - sheet[:420, :594]).mean() < 12
    with pytest.raises(CardwrightError, match="no page 5"):
        preview_page(deck, PrintChoices(), 5)


@pytest.mark.parametrize(("name", "initials"), [("NoDigRobin", "ND"), ("muddyBoots", "MB"), ("Otter", "Ot")])
def test_a_username_gives_the_initials_of_its_words(name, initials):
    deck = opened(animals(1, names=[name]))
    assert renderer_for(deck).content.front(deck.deck.cards[0]).facts["initials"] == initials
