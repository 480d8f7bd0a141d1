from itertools import combinations
from xml.etree import ElementTree

import pytest

from cardwright.actions.decks import open_deck
from cardwright.actions.rebalance import measured
from cardwright.balance.faults import UNFAIR
from cardwright.balance.quick import quick_check
from cardwright.pictures import Frame, prepare
from cardwright.progress import silent


@pytest.fixture(scope="module", params=["countries", "elements"])
def opened(request):
    return open_deck(request.param)


def test_an_example_reads_without_a_doubt_and_credits_its_sources(opened):
    assert opened.problems == ()
    assert len(opened.deck.shown_stats) == 6
    assert len(opened.deck.credits) == len(list(opened.folder.glob("licences/*"))) == 2


def test_every_card_has_a_stat_above_the_median_and_one_on_which_a_third_of_the_others_beat_it(opened):
    for card in opened.deck.cards:
        shares = [by_card[card.id] for by_card in opened.deck.ranking.percentile.values()]
        assert max(shares) > 0.5, card.name
        assert min(shares) < 2 / 3, card.name


def test_an_example_is_fair_and_lively_and_rewards_skill(opened):
    report = measured(opened.deck, 1, silent)
    assert not {finding.kind for finding in report.findings} & {*UNFAIR}
    assert report.play.shut_outs.high < 0.1
    assert report.skill.expert_wins.low > 0.7


def test_the_flags_of_the_first_releases_countries_remain_for_its_stored_games():
    pictures = open_deck("countries").picture_source
    for name in ("austria", "bolivia", "ethiopia", "panama", "singapore"):
        assert pictures.read(f"pictures/{name}.svg").startswith(b"<svg")


def test_ties_and_blanks_are_few(opened):
    deck = opened.deck
    for key, ranks in deck.ranking.rank.items():
        ties = [one == other for one, other in combinations(ranks.values(), 2)]
        assert sum(ties) / len(ties) < 0.025, key
    values = [card.values.get(stat.key) for card in deck.cards for stat in deck.stats]
    assert values.count(None) / len(values) < 0.03


def test_every_card_has_words_and_a_picture_that_needs_no_font(opened):
    for card in opened.deck.cards:
        assert card.description
        assert (
            ElementTree.fromstring(opened.picture_source.read(card.picture.source)).find(".//{*}text") is None
        )
    assert (
        prepare(opened.picture_source, opened.deck.cards[-1].picture.source, Frame(60, 40)).path.suffix
        == ".jpg"
    )


@pytest.mark.parametrize("name", ["animals", "food", "stars"])
def test_a_ready_deck_has_every_figure_and_picture_and_is_fair_and_lively(name):
    opened = open_deck(name)
    deck = opened.deck
    assert opened.problems == ()
    assert len(deck.credits) == len(list(opened.folder.glob("licences/*")))
    assert all(card.picture and None not in map(card.values.get, deck.stat) for card in deck.cards)
    assert quick_check(deck).faults == ()


def test_countries_are_six_named_sets_of_five_with_whole_flags_and_one_top_card():
    deck = open_deck("countries").deck
    assert [card.code for card in deck.cards] == [
        number + letter for number in "123456" for letter in "ABCDE"
    ]
    assert len({each.name for each in deck.sets if each.name}) == 6
    assert [card.id for card in deck.cards if card.top] == ["brazil"]
    assert {card.picture.fit for card in deck.cards} == {"whole"}


def test_elements_have_a_year_a_lowest_wins_stat_and_a_few_admins():
    deck = open_deck("elements").deck
    assert len(deck.cards) == 104
    assert (deck.stat["discovered"].kind, deck.stat["atomic_weight"].wins) == ("year", "low")
    assert [card.id for card in deck.cards if card.admin] == [
        "helium",
        "neon",
        "argon",
        "krypton",
        "xenon",
        "radon",
    ]
    assert len(deck.look.set_colours) == len(deck.sets)
