from cardwright.deck import Field
from tests.printing.measuring import pages, printed, raster, text_of, where
from tests.printing.samples import PROBE, animals, opened, own_theme, with_card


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
