import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw

from cardwright.actions.faces import card_image
from cardwright.deck import Field, Picture
from cardwright.printing.content import Content
from cardwright.printing.theme import bundled_themes
from tests.printing.measuring import extent, pages, printed, raster, text_of, where
from tests.printing.samples import PROBE, animals, brawl, opened, own_theme, save_picture, with_card


def with_text(text, **more):
    deck = animals(2, 0, ["Ab", "Cd"], fields=(Field("rules", "Rules", "rules", "Rules"),), **more)
    return with_card(deck, fields={"rules": text})


def test_a_bundled_icon_is_drawn_in_the_colour_asked_for(tmp_path):
    front = '#let front(card) = at(live, named-icon("plain-square", 20mm, fill: rgb("#ff00ff")))'
    theme = PROBE.replace('#let front(card) = painted("#ff0000")', front)
    pdf, _ = printed(own_theme(with_text(":plain-square:"), tmp_path, theme), only=("c0",), backs="none")
    square_millimetres = where(raster(pages(pdf)[0], 4), (255, 0, 255)).sum() / 16
    assert 200 < square_millimetres <= 400


def test_only_a_deck_that_shows_a_bundled_icon_credits_the_set():
    for text, credited in (("Pay :coin:.", True), ("Pay :nothing-at-all:.", False)):
        pdf, _ = printed(opened(with_text(text)), backs="none", complete=True)
        assert ("game-icons.net" in " ".join(map(text_of, pages(pdf)))) == credited


def face(deck, card="c0", folder=None, **look):
    image = card_image(opened(deck, folder, **look), card, width=248)
    return np.asarray(Image.open(io.BytesIO(image)).convert("RGB")).astype(int)


def words_on(deck, **look):
    return " ".join(map(text_of, pages(printed(opened(deck, **look), backs="none", only=("c0",))[0])))


@pytest.mark.parametrize("theme", bundled_themes())
def test_every_theme_draws_the_icon_of_a_card_with_no_picture(theme):
    deck = animals(1, 0, ["Magnet"])
    by_name, chosen, other = (face(with_card(deck, icon=icon), theme=theme) for icon in ("", "magnet", "owl"))
    assert np.array_equal(by_name, chosen)
    assert (abs(by_name - other).max(axis=2) > 20).mean() > 0.01


def test_initials_come_back_where_icons_are_turned_off():
    deck = animals(1, 0, ["Magnet"])
    texts = words_on(deck), words_on(with_card(deck, icon="none")), words_on(deck, automatic_icons=False)
    assert ["Ma" in text.replace("Magnet", "") for text in texts] == [False, True, True]


def test_a_stat_table_has_icons_if_every_stat_has_one_or_the_maker_chose_one():
    with_a_gap = animals(stats=5)
    chosen = replace(with_a_gap, stats=(replace(with_a_gap.stats[0], icon="ladder"), *with_a_gap.stats[1:]))
    shown = [Content(deck).facts["stat_icons"] for deck in (animals(stats=4), with_a_gap, chosen)]
    assert shown == [True, False, True]


def test_a_suit_has_the_icon_of_its_name_unless_another_is_chosen():
    decks = (opened(brawl(), suit_icons=icons).deck for icons in ({}, {"Fire": "campfire"}))
    suits = [Content(deck).front(deck.card["thump"]).facts["suit"] for deck in decks]
    assert [suit["icon"]["name"] for suit in suits] == ["flame", "campfire"]


def test_one_of_the_decks_own_icons_can_be_a_cards_art(tmp_path):
    save_picture(tmp_path / "gem.png", "#ff00ff", (300, 300))
    deck = with_card(animals(1, icons={"gem": "gem.png"}), icon="gem")
    assert where(face(deck, folder=tmp_path), (255, 0, 255)).mean() > 0.03


def test_icons_go_to_the_press_as_any_other_ink():
    _, report = printed(opened(animals(1, 3, ["Magnet"]), theme="kids"), target="press")
    assert report.checked
    assert report.problems == ()


def test_an_unknown_icon_or_label_is_a_warning_that_names_the_nearest():
    deck = with_card(animals(1), icon="magnett")
    _, report = printed(opened(deck, labels={"topp": "Boss"}), only=("c0",), backs="none")
    found = {problem.code: str(problem.fix.terminal or problem.fix.advice) for problem in report.problems}
    assert '"magnet"' in found["icon-not-found"]
    assert '"top"' in found["unknown-label"]


def test_a_label_can_be_reworded():
    text = words_on(animals(1), labels={"top": "Super-Trumpf", "lowest": "#less"})
    assert ("SUPER-TRUMPF" in text, "#less" in text, "TOP CARD" in text) == (True, True, False)


def test_fire_is_red_and_water_blue_and_no_other_set_looks_like_them():
    deck = animals(9, sets=3, set_names={"1": "Dogs", "2": "Fire", "3": "Water"})
    dogs, fire, water = (face(deck, card)[170, 4] for card in ("c2", "c3", "c6"))
    assert (fire.argmax(), water.argmax(), dogs.argmax()) == (0, 2, 1)


def test_a_sprite_in_the_corner_of_its_file_is_centred_and_is_not_called_blurry(tmp_path):
    sprite = Image.new("RGBA", (96, 96))
    ImageDraw.Draw(sprite).ellipse((2, 60, 30, 88), fill="#ff00ff", outline="#101010")
    sprite.save(tmp_path / "a.png")
    deck = with_card(animals(3), 2, picture=Picture("a.png"))
    shown = where(face(deck, "c2", tmp_path), (255, 0, 255))
    columns = np.flatnonzero(shown.any(axis=0))
    assert (columns[0] + columns[-1]) / 2 == pytest.approx(124, abs=3)
    assert len(columns) > 150
    assert printed(opened(deck, tmp_path), only=("c2",), backs="none")[1].problems == ()


def test_modern_keeps_the_top_of_a_photograph_and_still_fills_the_bleed(tmp_path):
    photo = Image.new("RGB", (900, 1200), "#3060c0")
    photo.paste("#ff00ff", (0, 0, 900, 20))
    photo.save(tmp_path / "a.png")
    deck = with_card(animals(3), 2, picture=Picture("a.png", focus=(0.5, 0)))
    assert where(face(deck, "c2", tmp_path, theme="modern")[:4], (255, 0, 255)).all()
    pdf, _ = printed(opened(deck, tmp_path, theme="modern"), only=("c2",), backs="none", bleed=3)
    pixels = raster(pages(pdf)[0], 4)
    cut, bleed = (extent(where(pixels, colour), 4) for colour in ((255, 0, 255), (48, 96, 192)))
    assert bleed[1] < cut[1] - 1


def test_the_box_shows_the_strongest_cards_picture_of_those_that_print_sharp(tmp_path):
    deck = animals(4, 1)
    pictures = {0: ("#00ff00", (90, 70)), 1: ("#00ffff", (1500, 1500)), 3: ("#ff00ff", (1500, 1500))}
    for at, (colour, size) in pictures.items():
        deck = with_card(deck, at, picture=Picture(save_picture(tmp_path / f"{at}.png", colour, size)))
    pdf, _ = printed(opened(deck, tmp_path), target="box")
    assert where(raster(pages(pdf)[0], 1), (255, 0, 255)).sum() > 3000
