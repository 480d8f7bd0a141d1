import io
import os
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image

from cardwright.actions.faces import card_image, face_problems, picture_window, stat_positions
from cardwright.actions.renderer import renderer_for
from cardwright.deck import Card, Deck, Picture, Stat
from cardwright.printing.pages import page_of
from cardwright.printing.theme import bundled_themes
from tests.printing.measuring import letters, pages, place_of, raster, text_of
from tests.printing.samples import animals, brawl, opened, save_picture, with_card

every_theme = pytest.mark.parametrize("theme", bundled_themes())
REFERENCES = Path(__file__).with_name("looks")
LONG_NAME = "The United Kingdom of Great Britain and Northern Ireland"
BLURB = "A patient hunter of the northern forests, seldom seen by day."


def drawn(deck):
    """A page for each card, then the back."""
    renderer = renderer_for(deck)
    faces = [*map(renderer.content.front, deck.deck.cards), renderer.content.back()]
    return pages(renderer.pdf([page_of(face, renderer.size) for face in faces]))


def picture_of(deck, card, width=124):
    return np.asarray(Image.open(io.BytesIO(card_image(deck, card, width=width)))).astype(int)


@every_theme
def test_a_card_says_all_that_a_player_needs(theme):
    deck = animals(description=BLURB, set_names={"1": "Wetland"})
    top, admin, plain, _, back = (text_of(page).lower() for page in drawn(opened(deck, theme=theme)))
    for words in ("badger", "1c", "wetland", "top speed", "3002", "km/h", "lowest wins", BLURB.lower()):
        assert words.replace(" ", "") in plain.replace(" ", "")
    assert all(member in plain for member in ("1a otter", "1b heron", "1d stoat"))
    assert ["topcard" in text.replace(" ", "") for text in (top, admin, plain)] == [True, False, False]
    assert ["admin" in text.replace(" ", "") for text in (top, admin, plain)] == [False, True, False]
    assert "riverbank" in back


@every_theme
def test_a_battle_card_says_what_it_does_under_the_decks_rules(theme):
    character, number, special, _ = map(text_of, drawn(opened(brawl(), theme=theme)))
    assert all(words in character for words in ("Duke of Custard", "14", "Hit points", "Fond of pudding."))
    assert all(words in number for words in ("Pillow Thump", "7", "Fire"))
    assert all(words in special for words in ("only draws on their next 3 turns", "Zzz."))


@every_theme
@pytest.mark.parametrize(
    ("size", "stats"),
    [
        ("trump", 10),
        ("poker", 2),
        ("euro", 10),
        ("bridge", 7),
        ("tarot", 3),
        ("mini", 6),
        ("70x70", 4),
        ("88x63", 6),
    ],
)
def test_words_are_legible_clear_of_the_cut_and_each_figure_is_in_its_stats_box(theme, size, stats):
    deck = opened(with_card(animals(2, stats, description=BLURB), name=LONG_NAME), theme=theme, size=size)
    layout, measured = stat_positions(deck), renderer_for(deck).size
    assert [str(problem) for problem in face_problems(deck) if "list of its set" not in str(problem)] == []
    first, *_ = sides = drawn(deck)
    for _, (left, top, right, bottom) in (letter for page in sides for letter in letters(page)):
        assert min(left, top, measured.width - right, measured.height - bottom) > 3.75
    assert layout.aspect == pytest.approx(measured.width / measured.height)
    assert len(layout.stats) == stats
    for key, (left, top, width, height) in layout.stats.items():
        x, y = place_of(first, str(deck.deck.cards[0].values[key]))
        assert left < x / measured.width < left + width
        assert top < y / measured.height < top + height


@every_theme
def test_far_too_much_for_a_tiny_card_is_still_drawn_and_is_reported(theme, tmp_path):
    deck = animals(8, 10, [LONG_NAME], sets=8, description=BLURB * 30)
    deck = with_card(deck, picture=Picture(save_picture(tmp_path / "a.png")))
    problems = " ".join(map(str, face_problems(opened(deck, tmp_path, theme=theme, size="40x40"))))
    assert "The description does not fit and is cut short" in problems
    assert "too small to read" in problems


@every_theme
def test_a_theme_takes_the_decks_colour_logo_and_font(theme, tmp_path):
    save_picture(tmp_path / "logo.png", "#ff00ff", (500, 500))
    look = {"theme": theme, "colour": "#00aa44", "logo": "logo.png", "title_font": "Noto Sans"}
    deck = opened(with_card(animals(2, sets=0), top=False), tmp_path, **look)
    front, back = picture_of(deck, "c0", 248), picture_of(deck, None)
    assert (front[..., 1] - front[..., [0, 2]].max(axis=2) > 50).mean() > 0.003
    assert (np.abs(back - (255, 0, 255)).max(axis=2) < 40).mean() > 0.02
    renderer = renderer_for(deck)
    assert b"NotoSans" in renderer.pdf([page_of(renderer.content.back(), renderer.size)])


@every_theme
def test_a_theme_looks_as_it_did(theme):
    """After changing a theme on purpose, run this with REDRAW=1 and look at the new pictures."""
    stat, battle = (
        opened(animals(stats=6, description=BLURB), theme=theme),
        opened(brawl(), theme=theme, size="trump"),
    )
    now = np.hstack(
        [picture_of(*side) for side in ((stat, "c0"), (stat, "c2"), (battle, "thump"), (stat, None))]
    )
    reference = REFERENCES / f"{theme}.webp"
    if os.environ.get("REDRAW"):
        Image.fromarray(now.astype("u1")).save(reference, quality=92)
    difference = np.abs(now - np.asarray(Image.open(reference))).max(axis=2)
    assert (difference > 48).mean() < 0.004


def test_the_low_ink_theme_takes_a_fraction_of_the_classic_themes_ink():
    low, classic = (
        sum((255 - raster(page)).sum() for page in drawn(opened(animals(), theme=theme)))
        for theme in ("low-ink", "classic")
    )
    assert low < classic / 6


@pytest.mark.parametrize(
    "text", ['#panic("x")', "$a^2$ *b* _c_ `d`", "\\u{41} // <e> @f ]", "= 1. + - ~ ..."]
)
def test_what_would_be_code_in_typst_is_printed_as_it_was_typed(text):
    deck = with_card(animals(1, sets=0), name=text, description=f"{text} again", figures={"s0": text[:6]})
    printed = text_of(drawn(opened(deck))[0])
    assert f"{text} again" in printed
    assert printed.count(text) == 2
    assert f"Height {text[:6].strip()}" in printed


def test_right_to_left_text_reads_from_the_right_even_beside_latin():
    page = drawn(opened(animals(1, names=["שלום Otter"], sets=0)))[0]
    lefts = {letter: box[0] for letter, box in reversed(list(letters(page)))}
    assert lefts["O"] < lefts["ם"] < lefts["ל"]


def test_a_right_to_left_deck_is_mirrored():
    deck = animals(1, 1, sets=0)
    mirrored = Deck("حيوانات", (Stat("s0", "الطول"),), deck.cards)
    (usual, _), (turned, _) = (place_of(drawn(opened(each))[0], "1000") for each in (deck, mirrored))
    assert turned < 20 < 40 < usual


AWKWARD = [
    "",
    "\n",
    "\0",
    "\u200b",
    "\u202e",
    "\u0301",
    "\ud83d",
    "👨‍👩‍👧",
    "漢字" * 9,
    "W" * 300,
    "a b " * 99,
    "…",
]
awkward_text = st.lists(st.sampled_from(AWKWARD), max_size=3).map("".join)


@settings(max_examples=12)
@given(
    texts=st.lists(awkward_text, min_size=7, max_size=7),
    theme=st.sampled_from(list(bundled_themes())),
    size=st.sampled_from(["40x40", "40x200", "trump"]),
)
@example(texts=["", "", "W" * 300, "", "", "", ""], theme="classic", size="40x40")
def test_no_text_stops_a_card_from_being_drawn(texts, theme, size):
    title, label, suffix, name, figure, code, description = texts
    card = Card("a", name, {"s": 1}, {"s": figure}, code, "1", description=description)
    deck = Deck(title, (Stat("s", label, "low", suffix=suffix),), (card, replace(card, id="b")))
    assert len(drawn(opened(deck, theme=theme, size=size))) == 3


@every_theme
def test_a_card_without_a_description_leaves_no_gap_and_keeps_its_figures_in_place(theme, tmp_path):
    photo = Picture(save_picture(tmp_path / "a.png", "#ff00ff", (900, 900)), fit="crop")
    described = with_card(animals(2, sets=0, description=BLURB * 2), picture=photo, top=False)
    both = [opened(deck, tmp_path, theme=theme) for deck in (described, with_card(described, description=""))]
    for deck in both:
        left, top, width, height = picture_window(deck, "c0")
        rows, columns = np.nonzero(np.abs(picture_of(deck, "c0", 248) - (255, 0, 255)).max(axis=2) < 40)
        assert rows.max() / 400 == pytest.approx(top + height, abs=0.05)
        assert columns.mean() / 248 == pytest.approx(left + width / 2, abs=0.02)
    (_, _, _, was), (left, _, width, now) = (picture_window(deck, "c0") for deck in both)
    assert left + width / 2 == pytest.approx(0.5)
    # In low-ink the description stands beside the picture.
    assert now > was + 0.05 or theme == "low-ink"
    assert len({place_of(drawn(deck)[0], "1000") for deck in both}) == 1


def test_of_dates_the_earliest_is_said_to_win_and_not_the_lowest():
    deck = Deck("Club", (Stat("s0", "Joined", "low", kind="year"),), animals(1, 1, sets=0).cards)
    assert "earliest wins" in text_of(drawn(opened(deck))[0])
