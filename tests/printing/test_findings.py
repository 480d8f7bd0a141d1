import re
import shutil
from dataclasses import replace

import pytest
from fontTools.ttLib import TTFont

from cardwright.actions.faces import face_problems
from cardwright.deck import Picture
from cardwright.printing.typefaces import BUNDLED_FONTS, SURELY_COVERED, coverage
from tests.printing.measuring import printed
from tests.printing.samples import PROBE, animals, opened, own_theme, save_picture, with_card

RARE = "\U0010fff0"
"""For private use, so no machine's fonts have it."""


def only_problem(deck):
    (problem,) = face_problems(deck)
    return problem


def test_a_sound_deck_has_no_problems(tmp_path):
    deck = with_card(animals(), picture=Picture(save_picture(tmp_path / "otter.jpg")))
    assert face_problems(opened(deck, tmp_path)) == []


def test_a_small_picture_is_reported_by_card_with_its_dpi(tmp_path):
    deck = with_card(
        animals(), 2, picture=Picture(save_picture(tmp_path / "a.jpg", size=(217, 400)), fit="crop")
    )
    problem = only_problem(opened(deck, tmp_path))
    assert (problem.card, problem.row) == ("c2", 4)
    assert "Badger: The picture will print at 100 dpi" in problem.text.words()


@pytest.mark.parametrize("content", [None, b"not a picture"])
def test_a_missing_or_broken_picture_is_reported_and_the_deck_still_prints(tmp_path, content):
    if content:
        (tmp_path / "a.jpg").write_bytes(content)
    deck = opened(with_card(animals(), 1, picture=Picture("a.jpg")), tmp_path)
    problem = only_problem(deck)
    assert problem.card == "c1"
    assert "a.jpg" in problem.text.words()
    assert printed(deck)[1].problems == (problem,)


@pytest.mark.parametrize(("words", "fault"), [(80, "too small to read"), (300, "is cut short")])
def test_text_that_fits_badly_is_reported_by_check_and_by_print(words, fault):
    deck = opened(with_card(animals(sets=0), 3, name="Wide " * words))
    problem = only_problem(deck)
    assert problem.card == "c3"
    assert "The name" in problem.text.words()
    assert fault in problem.text.words()
    assert problem in printed(deck)[1].problems


def test_a_fault_in_a_label_does_not_count_the_blanks_as_cards():
    deck = animals(5)
    stats = (replace(deck.stats[0], label="Height at the shoulder " * 12), *deck.stats[1:])
    _, report = printed(opened(replace(deck, stats=stats)), blanks=3, rules=False)
    assert report.problems[0].text.words().startswith("On 5 cards: The label")


def test_a_fault_on_every_card_is_said_once():
    assert (
        only_problem(opened(animals(6, description="Much to say. " * 90)))
        .text.words()
        .startswith("On 6 cards:")
    )


def test_poor_contrast_is_reported(tmp_path):
    faint = 'write(live, card.name, 12pt, look.title, fill: yellow, on: white, what: "name")'
    problem = only_problem(own_theme(animals(1), tmp_path, PROBE.replace('painted("#ff0000")', faint, 1)))
    assert "The name is hard to read against its background (contrast 1.4" in problem.text.words()


@pytest.mark.parametrize("theme", ["classic", "modern", "heritage", "pixel"])
@pytest.mark.parametrize("colour", ["#ffff66", "#101010"])
def test_bundled_themes_keep_text_readable_on_any_colour(theme, colour):
    assert face_problems(opened(animals(2), theme=theme, colour=colour, set_colours=(colour,))) == []


def test_many_scripts_need_no_font_but_ours():
    deck = opened(animals(6, names=["Ёжик", "Ελλάδα", "النمر", "שועל", "बाघ เสือ বাঘ புலி", "Hổ 🦊"]))
    assert face_problems(deck) == []
    assert b"DejaVu" not in printed(deck)[0]


def test_our_fonts_have_every_character_that_is_taken_for_granted():
    have = set().union(*(coverage(str(path)) for path in BUNDLED_FONTS.rglob("*.ttf")))
    assumed = (chr(point) for point in range(0x3000) if SURELY_COVERED.match(chr(point)))
    assert [letter for letter in assumed if letter.isprintable() and ord(letter) not in have] == []


def add_font_with_rare_character(folder):
    (folder / "fonts").mkdir()
    with TTFont(BUNDLED_FONTS / "noto-emoji" / "NotoEmoji-SemiBold.ttf", lazy=True) as font:
        for table in font["cmap"].tables:
            if table.format == 12:
                table.cmap[ord(RARE)] = table.cmap[ord("🦊")]
        for record in font["name"].names:
            record.string = str(record).replace("Noto", "Own")
        font.save(folder / "fonts" / "own.ttf")


def test_a_character_that_no_font_has_is_reported_until_the_deck_brings_a_font(tmp_path):
    deck = animals(2, names=["Otter", f"Fox {RARE}"], sets=0)
    problem = only_problem(opened(deck, tmp_path))
    assert problem.card == "c1"
    assert "U+10FFF0" in problem.text.words()
    assert "fonts folder" in problem.text.words()
    add_font_with_rare_character(tmp_path)
    assert face_problems(opened(deck, tmp_path)) == []
    assert b"OwnEmoji" in printed(opened(deck, tmp_path))[0]


def test_a_font_that_is_not_there_is_reported_and_a_damaged_file_does_no_harm(tmp_path):
    (tmp_path / "fonts").mkdir()
    shutil.copy(__file__, tmp_path / "fonts" / "Nonesuch.ttf")
    assert (
        '"Nonesuch" was not found'
        in only_problem(opened(animals(), tmp_path, title_font="Nonesuch")).text.words()
    )


@pytest.mark.parametrize(
    ("look", "words"),
    [({"colour": "sky"}, "#14467a"), ({"theme": "kidz"}, '"kids"'), ({"theme": "gone.typ"}, "theme copy")],
)
def test_a_look_that_cannot_be_drawn_is_an_error_with_the_fix(tmp_path, look, words):
    problem = only_problem(opened(animals(), tmp_path, **look))
    assert problem.severity == "error"
    assert words in problem.text.words()


def test_a_mistake_in_a_theme_is_shown_at_its_line(tmp_path):
    problem = only_problem(own_theme(animals(), tmp_path, PROBE.replace("at(trim,", "at(trimm,")))
    assert "unknown variable: trimm" in problem.text.words()
    assert "─ own.typ:8:" in problem.text.words()


def test_a_deck_of_small_avatars_is_told_so_once_with_the_worst_named(tmp_path):
    deck = animals(14, names=[f"Member {n}" for n in range(14)], sets=0)
    for n in range(14):
        file = save_picture(tmp_path / f"{n}.png", size=(200 - 8 * n, 200 - 8 * n))
        deck = with_card(deck, n, picture=Picture(file, fit="crop"))
    [problem] = face_problems(opened(deck, tmp_path))
    assert re.match(
        r"On 14 cards, .* 40–84 dpi .*: Member 13, Member 12, Member 11 and 11 more", str(problem)
    )
