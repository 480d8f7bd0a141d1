from dataclasses import replace

import numpy as np
import pytest
import segno

from cardwright.actions.decks import open_deck
from cardwright.actions.print_deck import PrintChoices
from cardwright.actions.print_plan import plan_print
from cardwright.deck import Picture
from cardwright.errors import CardwrightError
from cardwright.games import playable_games
from cardwright.printing.labels import playing_cards
from cardwright.printing.theme import bundled_themes
from tests.printing.measuring import extent, page_size, pages, printed, raster, text_of
from tests.printing.samples import animals, brawl, opened, own_theme, save_picture, with_card

LINK = "https://example.org/decks/riverbank"


def all_text(pdf):
    return " ".join(map(text_of, pages(pdf)))


@pytest.mark.parametrize(
    ("cards", "extras", "left_out"),
    [
        (8, {}, ("rules", "credits")),
        (7, {"rules": 1}, ("credits",)),
        (6, {"rules": 1, "credits": 1}, ()),
        (3, {"rules": 2, "credits": 1, "blank": 2}, ()),
    ],
)
def test_spare_places_take_rules_then_credits_then_blanks_and_never_another_sheet(cards, extras, left_out):
    _, report = printed(opened(animals(cards, link=LINK)))
    assert (report.pages, report.extras, report.left_out) == (2, extras, left_out)


def test_a_pictures_credit_takes_the_last_spare_place_before_the_rules(tmp_path):
    save_picture(tmp_path / "a.png")
    deck = animals(7)
    cards = (replace(deck.cards[0], picture=Picture("a.png", credit="A. Painter, CC BY")), *deck.cards[1:])
    pdf, report = printed(opened(replace(deck, cards=cards), tmp_path), backs="none")
    assert (report.extras, report.left_out) == ({"credits": 1}, ("rules",))
    assert "A. Painter, CC BY" in all_text(pdf)


@pytest.mark.parametrize("coded", [True, False])
def test_pentadd_gets_a_rules_card_only_where_the_cards_show_their_codes(coded):
    deck = animals(16) if coded else animals(16, sets=0)
    assert "pentadd" in [rules.spec.id for rules in playable_games(deck)]
    pdf, _ = printed(opened(deck), only=("c0",), rules=True, backs="none")
    assert ("Pentadd" in all_text(pdf)) == coded


def test_extras_that_are_asked_for_get_another_sheet_and_those_refused_are_left_out():
    _, report = printed(opened(animals(8, link=LINK)), credits=True, rules=False, blanks=2)
    assert (report.pages, report.extras, report.left_out) == (4, {"credits": 1, "blank": 2}, ())


@pytest.mark.parametrize(
    ("theme", "size"), [*((theme, "poker") for theme in bundled_themes()), ("classic", "mini")]
)
def test_rules_cards_hold_every_word_of_every_game_under_the_house_rules(theme, size):
    deck = animals(16, rules={"trumps": {"won_cards": "aside", "stakes": "the loser washes up"}})
    pdf, report = printed(
        opened(deck, theme=theme, size=size), only=("c0",), rules=True, blanks=1, backs="none"
    )
    text = all_text(pdf).replace(" ", "")
    assert "theloserwashesup" in text
    for rules in playable_games(deck):
        assert all(str(part.text).replace(" ", "") in text for part in rules.how_to_play(deck))
    assert report.problems == ()


def test_every_games_rules_are_in_type_of_one_size():
    faces = plan_print(opened(animals(16)), PrintChoices(only=("c0",), rules=True)).pack.faces[1:]
    assert [face.facts["name"] for face in faces] == ["Trumps", "Hands", "Pentadd"]
    assert len({face.facts["size"] for face in faces}) == 1


def test_credits_name_each_pictures_maker_however_many_cards_that_takes(tmp_path):
    save_picture(tmp_path / "a.png")
    deck = animals(40, sets=0, credits=("Figures: the county survey",))
    cards = [
        replace(card, picture=Picture("a.png", credit=f"Artist {card.id}, CC BY")) for card in deck.cards
    ]
    pdf, report = printed(opened(replace(deck, cards=tuple(cards)), tmp_path), credits=True, backs="none")
    text = all_text(pdf)
    assert report.extras["credits"] > 1
    assert "Figures: the county survey" in text
    assert all(f"{card.name}: Artist {card.id}, CC BY" in text for card in cards)


def test_an_address_in_the_credits_breaks_only_after_a_slash():
    deck = animals(1, credits=("See example.org/" + "licences/" * 12,))
    pdf, _ = printed(opened(deck), credits=True, backs="none")
    assert all_text(pdf).count("licences") == 12


def test_the_qr_code_on_the_credits_card_is_the_decks_link():
    deck = opened(animals(1, link=LINK), theme="low-ink")
    page = pages(printed(deck, target="press", backs="none", credits=True)[0])[1]
    corner = raster(page, 20)[1500:1960, 150:560].max(axis=2) < 90
    left, top, width, _ = extent(corner, 1)
    wanted = np.array(segno.make_qr(LINK, error="m").matrix, dtype=bool)
    middles = (np.arange(len(wanted)) + 0.5) * width / len(wanted)
    assert np.array_equal(corner[np.ix_((top + middles).astype(int), (left + middles).astype(int))], wanted)


def test_a_blank_has_the_stats_and_no_figures():
    pdf, _ = printed(opened(animals(1)), target="press", backs="none", blanks=1)
    assert text_of(pages(pdf)[1]) == "Height Weight lowest wins Top speed km/h"


@pytest.mark.parametrize(
    ("only", "cards"), [(("heron", "2a"), ("c1", "c4")), (("c5",), ("c5",)), (("Uplands",), ("c4", "c5"))]
)
def test_cards_are_chosen_by_name_code_id_or_set_and_nothing_is_added(only, cards):
    _, report = printed(opened(animals(6, set_names={"2": "Uplands"})), only=only)
    assert (report.cards, report.extras) == (cards, {})


def test_an_unknown_card_is_refused_with_the_nearest_name():
    with pytest.raises(CardwrightError, match=r'no card "Heran"\. Did you mean "Heron"'):
        printed(opened(animals()), only=("Heran",))


def test_a_proof_shows_every_card_and_its_row_on_few_pages():
    deck = animals(45, names=[f"Beast {n}." for n in range(45)], sets=0)
    pdf, _ = printed(opened(deck), target="proof")
    text = all_text(pdf)
    assert [page_size(page) for page in pages(pdf)] == [(210, 297)] * 3
    assert all(card.name in text and f"row {card.row}" in text for card in deck.cards)


@pytest.mark.parametrize(("cards", "thickness", "depth"), [(32, 0.32, 11.74), (104, 0.3, 32.7), (8, 0.32, 8)])
def test_the_box_is_as_deep_as_the_pack_and_its_cut_is_one_closed_line(tmp_path, cards, thickness, depth):
    deck = own_theme(animals(cards, sets=0), tmp_path)
    pdf, _ = printed(deck, target="box", thickness=thickness)
    _, _, width, height = extent(raster(pages(pdf)[0], 4).min(axis=2) < 200, 4)
    # Besides the walls: a 9 mm glue flap, a 14 mm tongue, and 1 mm of colour past the cut.
    assert (width, height) == pytest.approx((2 * (63.5 + depth) + 10, 101.5 + 2 * depth + 16), abs=0.6)
    lines = plan_print(deck, PrintChoices(target="box", paper="a4")).pages[0].lines
    cut = [line for line in lines if line.style == "cut"]
    assert [(line.x2, line.y2) for line in cut] == [(line.x1, line.y1) for line in (*cut[1:], cut[0])]


@pytest.mark.parametrize("theme", bundled_themes())
def test_every_theme_makes_a_box_with_the_title_on_each_side(theme):
    pdf, report = printed(opened(animals(32), theme=theme), target="box")
    assert all_text(pdf).count("Riverbank") == 6
    assert report.problems == ()


def test_a_box_too_big_for_the_paper_names_paper_that_would_do():
    with pytest.raises(CardwrightError, match="Use --paper a3"):
        printed(opened(animals(200, sets=0)), target="box")


def test_each_label_of_the_standard_deck_goes_on_its_own_playing_card():
    deck = open_deck("heroes").deck
    hosts = playing_cards(deck)
    assert len(set(hosts.values())) == 54
    for card in deck.cards:
        role, (rank, _, suit) = card.battle, str(hosts[card.id]).partition(" of ")
        if role.kind == "special":
            assert rank.endswith("joker") if role.effect == "revive" else rank == "Ace"
        else:
            assert suit == role.suit
            assert rank == str(role.amount) if role.kind == "number" else rank in ("Jack", "Queen", "King")


def test_a_deck_bigger_than_a_pack_spills_into_a_second():
    deck = brawl()
    deck = replace(deck, cards=tuple(replace(deck.cards[1], id=str(n)) for n in range(60)))
    hosts = list(map(str, playing_cards(deck).values()))
    assert (len(set(hosts)), sum("pack 2" in host for host in hosts)) == (60, 6)


def test_the_label_sheet_names_each_playing_card_and_is_for_battle_decks_alone():
    text = all_text(printed(opened(with_card(brawl(), name="Duke")), target="labels")[0])
    assert all(words in text for words in ("Duke", "King of hearts", "7 of diamonds", "Ace of hearts"))
    with pytest.raises(CardwrightError, match="Labels are for battle decks"):
        printed(opened(animals()), target="labels")
