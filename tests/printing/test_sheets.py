import io

import numpy as np
import pytest
from pypdf import PdfReader

from cardwright.errors import CardwrightError
from cardwright.printing.sheets import best_grid
from cardwright.printing.sizes import CARD_SIZES, card_size, paper_for, paper_size
from tests.printing.measuring import BLUE, GREEN, MM, RED, extent, page_size, pages, printed, raster, where
from tests.printing.samples import animals, opened, own_theme

CARDS_ALONE = {"rules": False, "credits": False, "blanks": 0}


@pytest.mark.parametrize(
    ("paper", "size", "bleed", "expected"),
    [
        ("a4", "trump", 0, 8),
        ("letter", "trump", 0, 8),
        ("a4", "poker", 0, 9),
        ("letter", "poker", 0, 9),
        ("a4", "poker", 3, 8),
        ("a4", "mini", 0, 18),
        ("a4", "tarot", 0, 4),
    ],
)
def test_a_sheet_holds_as_many_cards_as_fit_either_way_round(paper, size, bleed, expected):
    assert best_grid(paper_size(paper), card_size(size), gap=2 * bleed).places == expected


@pytest.mark.parametrize("size", [*CARD_SIZES, "55.5x85"])
def test_a_printed_card_is_its_size_to_a_tenth_of_a_millimetre(tmp_path, size):
    pdf, _ = printed(own_theme(animals(1), tmp_path), size=size, backs="none", **CARDS_ALONE)
    page, wanted = pages(pdf)[0], card_size(size)
    crop = (0, page.get_height() - 480, page.get_width() - 330, 0)
    pixels = np.asarray(page.render(scale=20 / MM, crop=crop).to_pil().convert("RGB"))
    _, _, width, height = extent((pixels[..., 0] > 127) & (pixels[..., 1] < 128), 20)
    assert (width, height) == pytest.approx((wanted.width, wanted.height), abs=0.1)


def seen_through(front, back):
    """Whether each back lies behind a front, and the same way up, but for the pixels along their edges."""
    fronts, backs = where(front, RED), where(back, BLUE)
    return (fronts != backs).sum() < 0.03 * fronts.sum()


@pytest.mark.parametrize("size", ["trump", "poker"])
@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
@pytest.mark.parametrize("bleed", [0, 2])
def test_each_back_is_behind_its_front_on_full_and_part_filled_sheets(tmp_path, size, flip, bleed):
    pdf, _ = printed(own_theme(animals(11), tmp_path), size=size, backs=flip, bleed=bleed, **CARDS_ALONE)
    sides = [raster(page, 3) for page in pages(pdf)]
    assert len(sides) == 4
    for front, back in zip(sides[::2], sides[1::2], strict=True):
        # Turning a sheet about an edge reverses the direction that runs across that edge.
        long_way = int(np.argmax(front.shape[:2]))
        turned_over = np.flip(back, axis=1 - long_way if flip == "long-edge" else long_way)
        assert seen_through(front, turned_over)
    assert not seen_through(sides[2], sides[3])


@pytest.mark.parametrize("size", ["trump", "mini", "bridge", "60x130"])
def test_folding_a_sheet_in_half_puts_each_back_behind_its_front(tmp_path, size):
    pdf, _ = printed(own_theme(animals(3), tmp_path), size=size, backs="fold", **CARDS_ALONE)
    sheet = raster(pages(pdf)[0], 4)
    axis = 1 if extent(where(sheet, BLUE), 1)[0] >= sheet.shape[1] / 2 else 0
    half = range(sheet.shape[axis] // 2)
    assert seen_through(sheet.take(half, axis), np.flip(sheet, axis).take(half, axis))


def test_the_offset_moves_the_backs_and_not_the_fronts(tmp_path):
    deck = own_theme(animals(1), tmp_path)
    plain, moved = (pages(printed(deck, offset=shift, **CARDS_ALONE)[0]) for shift in ((0, 0), (2, -1.5)))
    assert np.array_equal(raster(plain[0]), raster(moved[0]))
    before, after = (extent(where(raster(sides[1], 6), BLUE), 6) for sides in (plain, moved))
    assert np.subtract(after, before) == pytest.approx((2, -1.5, 0, 0), abs=0.2)


def test_bleed_surrounds_every_card(tmp_path):
    pdf, _ = printed(own_theme(animals(2), tmp_path), size="poker", bleed=2, backs="none", **CARDS_ALONE)
    pixels = raster(pages(pdf)[0], 6)
    assert extent(where(pixels, RED), 6)[2] == pytest.approx(2 * 63.5 + 4, abs=0.3)
    assert extent(where(pixels, GREEN), 6)[2:] == pytest.approx((2 * 67.5, 92.9), abs=0.3)


def test_crop_marks_line_up_with_the_cuts_and_the_ruler_is_fifty_millimetres(tmp_path):
    pdf, _ = printed(own_theme(animals(9), tmp_path), size="poker", backs="none")
    pixels = raster(pages(pdf)[0], 10)
    dark = where(pixels, (0, 0, 0), 140)
    left, top, _, height = extent(where(pixels, RED), 10)
    marks = np.flatnonzero(np.diff(dark[round((top + height + 3) * 10)].astype(int)) > 0) / 10
    assert marks == pytest.approx([left + 63.5 * cut for cut in range(4)], abs=0.25)
    assert 500 <= dark[: round(top * 10), :635].sum(axis=1).max() <= 503


@pytest.mark.parametrize(("paper", "size"), [("a4", (297, 210)), ("letter", (279.4, 215.9))])
def test_nothing_touches_the_papers_edge_and_readers_are_asked_not_to_scale(paper, size):
    pdf, _ = printed(opened(animals(8)), paper=paper)
    for page in pages(pdf):
        assert page_size(page) == size
        left, top, width, height = extent(raster(page, 4).min(axis=2) < 250, 4)
        assert min(left, top, size[0] - left - width, size[1] - top - height) >= 2
    preferences = PdfReader(io.BytesIO(pdf)).viewer_preferences
    assert (preferences["/PrintScaling"], preferences["/Duplex"]) == ("/None", "/DuplexFlipLongEdge")


def test_the_same_deck_gives_the_same_bytes():
    assert printed(opened(animals()))[0] == printed(opened(animals()))[0]


@pytest.mark.parametrize(
    ("tag", "paper"),
    [("en_US.UTF-8", "letter"), ("fr-CA", "letter"), ("en_GB", "a4"), ("ca_ES", "a4"), ("C", "a4")],
)
def test_paper_goes_by_locale(monkeypatch, tag, paper):
    monkeypatch.setenv("LC_ALL", tag)
    assert paper_for(tag) == paper_size("").name.lower() == paper


@pytest.mark.parametrize(
    ("choices", "fix"),
    [
        ({"size": "pocker"}, 'Did you mean "poker"'),
        ({"size": "6x9"}, "40 to 200 millimetres"),
        ({"size": "150x200", "backs": "fold"}, "--paper a3"),
        ({"paper": "a44"}, 'Did you mean "a4"'),
        ({"bleed": float("nan")}, "from 0 to 6 mm"),
        ({"backs": "both"}, "long-edge"),
        ({"theme": "clasic"}, 'Did you mean "classic"'),
    ],
)
def test_a_bad_choice_is_refused_with_the_fix(choices, fix):
    with pytest.raises(CardwrightError, match=fix):
        printed(opened(animals()), **choices)


@pytest.mark.parametrize(("name", "sides"), [("100x60", (100, 60)), ("Poker landscape", (88.9, 63.5))])
def test_a_card_may_be_landscape(name, sides):
    size = card_size(name)
    assert ((size.width, size.height), card_size(size.name)) == (sides, size)
