"""What a battle deck prints for those who play it on paper."""

import pytest
from pypdf import PdfReader

from cardwright.actions.decks import open_deck
from cardwright.printing.theme import bundled_themes
from tests.command import cardwright
from tests.printing.test_themes import drawn

SUITS = ("hearts", "diamonds", "clubs", "spades")


def lower_edges(folder, theme, game):
    """The colours at the foot of a character of each suit, which tell the suit's colour in any theme."""
    rows = "".join(f"Dave,character,{suit}\n" for suit in SUITS)
    folder.mkdir()
    (folder / "cards.csv").write_text(f"Name,Kind,Suit\n{rows}")
    (folder / "deck.toml").write_text(f'format = 1\ngame = "{game}"\n[look]\ntheme = "{theme}"')
    *fronts, _back = drawn(open_deck(folder))
    areas = (page.render(scale=300 / 72, crop=(0, 0, 0, page.get_height() / 2)).to_pil() for page in fronts)
    counts = (area.getcolors(area.width * area.height) for area in areas)
    return [frozenset(colour for count, colour in each if count > 1000) for each in counts]


@pytest.mark.parametrize("theme", list(bundled_themes()))
def test_suits_that_match_by_colour_are_drawn_in_one_colour(tmp_path, theme):
    hearts, diamonds, clubs, spades = lower_edges(tmp_path / "little", theme, "little-ones")
    assert hearts == diamonds != clubs == spades
    assert len(set(lower_edges(tmp_path / "usual", theme, "battle"))) == 4


@pytest.mark.parametrize(("flags", "sheets"), [((), 2), (("--no-rules",), 1)])
def test_the_rules_get_a_sheet_though_the_standard_cards_fill_theirs(tmp_path, flags, sheets):
    rows = ["Dave,character,hearts,,3", "Eve,character,clubs,,3", "Nip,number,hearts,3,3"]
    (table := tmp_path / "cards.csv").write_text("\n".join(["Name,Kind,Suit,Amount,Copies", *rows]))
    cardwright("print", table, "--paper", "a4", "--backs", "none", *flags, "-o", tmp_path / "deck.pdf")
    printed = PdfReader(tmp_path / "deck.pdf").pages
    last = printed[-1].extract_text()
    assert (len(printed), "Your turn" in last) == (sheets, not flags)
