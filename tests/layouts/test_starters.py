from itertools import cycle

import pytest

from cardwright.actions.copy_layout import copy_layout
from cardwright.actions.decks import open_deck
from cardwright.actions.faces import face_problems, stat_positions
from cardwright.editing.starter_layouts import STARTERS
from cardwright.errors import CardwrightError
from tests.printing.measuring import letters, page_size, pages, printed, text_of

TABLE = f"""Title,Kind,Mana,Power,Life,Rules text,Flavour,Notes
Drake,Beast,4,51,37,**Flying.** Deal 1 damage.,It sleeps.,secret
The Most Venerable Archivist of the Sunken Library,Legend,10,12,10,{"Draw a card. " * 14},Hush.,secret
Pebble,Beast,0,,,,,
تنين الجمر,Beast,3,2,6,يلحق ضررًا بكل مخلوق آخر.,ينام.,
"""


@pytest.mark.parametrize(
    ("name", "size"), list(zip(STARTERS, cycle(["", "tarot", "poker", "trump", "70x70", "poker"])))
)
def test_a_starter_shows_a_decks_own_columns_clear_of_the_cut(tmp_path, name, size):
    (tmp_path / "cards.csv").write_text(TABLE, encoding="utf-8")
    (tmp_path / "deck.toml").write_text(f'# Mine\n[look]\nsize = "{size}"\n')
    copy_layout(name, tmp_path)
    opened = open_deck(tmp_path)
    drawn = pages(printed(opened, target="press", bleed=0, backs="none")[0])
    width, height = page_size(drawn[0])
    assert (width > height) == name.endswith("landscape")
    assert [each.code for each in face_problems(opened)] == []
    said = text_of(drawn[0]).lower().replace(" ", "")
    assert ("drake" in said, "flying" in said, "secret" in said) == (True, True, False)
    for _, (left, top, right, bottom) in (letter for page in drawn for letter in letters(page)):
        assert min(left, top, width - right, height - bottom) > 3.75
    if name != "party-card":
        assert stat_positions(opened).own_stats["drake"].keys() == {
            stat.key for stat in opened.deck.shown_stats
        }
    assert (tmp_path / "deck.toml").read_text().startswith("# Mine")


def test_a_starter_names_a_column_that_has_no_header(tmp_path):
    (tmp_path / "party.txt").write_text(
        "Who here sings best, and why?\nWhat did you last lose?\nName a fear.\n"
    )
    copy_layout("party-card", tmp_path)
    assert "What did you last lose?" in text_of(
        pages(printed(open_deck(tmp_path), target="press", backs="none")[0])[1]
    )


def test_a_second_copy_takes_a_new_name_and_an_unknown_starter_is_named(tmp_path):
    (tmp_path / "cards.csv").write_text(TABLE, encoding="utf-8")
    assert [copy_layout("spell", tmp_path)[0].name for _ in range(2)] == ["spell.toml", "spell-2.toml"]
    with pytest.raises(CardwrightError, match='Did you mean "creature"'):
        copy_layout("creture", tmp_path)


def test_a_starter_has_a_back_unless_the_maker_chose_how_it_looks(tmp_path):
    (tmp_path / "cards.csv").write_text(TABLE, encoding="utf-8")
    (tmp_path / "deck.toml").write_text('[look]\ncolour = "#14467a"\n')
    assert "[[back]]" not in copy_layout("spell", tmp_path)[0].read_text()
    (tmp_path / "deck.toml").write_text("")
    assert "[[back]]" in copy_layout("creature", tmp_path)[0].read_text()


def test_a_starter_is_mirrored_for_a_deck_that_is_read_from_the_right(tmp_path):
    rules = "يلحق ضررًا بكل مخلوق آخر على الطاولة ثم يسحب ورقة."
    table = f"Name,Cost,Rules\nتنين,6,{rules}\nذئب,2,{rules} نعم.\n"
    (tmp_path / "cards.csv").write_text(table, encoding="utf-8")
    copy_layout("creature", tmp_path)
    [cost] = next(iter(stat_positions(open_deck(tmp_path)).own_stats.values())).values()
    assert cost[0] == pytest.approx((63 - 51.1 - 6.8) / 63)
