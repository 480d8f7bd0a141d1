from pathlib import Path

import pytest
from PIL import Image

from tests.balance.short_searches import short_searches
from tests.net.site import Answer
from tests.sources.decks import deck, fetched, refused, run
from tests.sources.standins.pictures import colour, corner, serve_picture
from tests.sources.standins.smwcentral import SmwCentral

__all__ = ["short_searches"]

FETCH = ("fetch", "smwcentral", "kaizo", "-o", "deck")


@pytest.fixture
def central(site):
    return SmwCentral(site)


def places(cards):
    return [(card.id, card.code, card.top) for card in cards]


def test_a_hack_has_its_figures_screenshot_and_authors_and_no_patch_is_fetched(site, central):
    hacks = fetched("smwcentral", "kaizo", "--cards", 4)
    quest = hacks.card["shell-quest"]
    assert quest.values == {
        "year": 2021,
        "exits": 24,
        "difficulty": 6,
        "downloads": 48_800,
        "rating": 3.6,
        "size": 411,
    }
    assert (quest.figures["difficulty"], quest.description) == ("Master", "By Maker103 and Guest")
    assert (hacks.stat["size"].unit, hacks.stat["rating"].unit) == ("KB", "/5")
    assert corner(Path("deck", quest.picture.source)) == colour("/image/103.png")
    with Image.open(Path("deck", quest.picture.source)) as screenshot:
        assert (screenshot.size, len(screenshot.getcolors())) == ((768, 672), 2)
    assert hacks.card["shell-world"].values["rating"] is None
    assert not any("patch" in path for path in site.paths)


@pytest.mark.parametrize("obeyed", [True, False])
def test_filters_hold_even_if_the_site_ignores_them(central, obeyed):
    central.obeys_filters = obeyed
    hacks = fetched("smwcentral", "kaizo", "--difficulty", "Master", "--hall-of-fame")
    assert [central.named(card.name)["id"] for card in hacks.cards] == [111, 123, 147, 159, 171]


def test_pages_are_far_apart_and_a_429_is_waited_out(site, central, waits):
    central.page_size = 2
    site.serve("/ajax.php", central.answer, Answer(status=429, headers={"Retry-After": 9}), central.answer)
    run(*FETCH, "--cards", 4)
    assert waits[:2] == [4, 9]


def test_a_screenshot_is_looked_up_where_the_list_leaves_it_out(site, central):
    def without_images(request):
        answer = central.answer(request)
        if "data" in answer.body:
            answer.body["data"] = [hack | {"images": None} for hack in answer.body["data"]]
        return answer

    site.serve("/ajax.php", without_images)
    assert all(card.picture for card in fetched("smwcentral", "kaizo", "--cards", 3).cards)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("--difficulty", "exprt"), 'Did you mean "expert"?'),
        (("--difficulty", "newcomer"), "lists no kaizo hacks"),
        (("--cards", 28, "--sets", 6), "Add --cards 24"),
        (("--cards", 3, "--top", "Shell Wrold"), 'Did you mean "Shell World"?'),
    ],
)
def test_what_cannot_be_made_is_refused_with_the_fix(central, arguments, words):
    assert words in refused(*FETCH, *arguments)


def test_a_deck_in_sets_keeps_its_cards_sets_and_top_card_as_the_chart_moves(central):
    before = fetched("smwcentral", "kaizo", "--cards", 6, "--sets", 2, "--top", "shell panic")
    central.hacks.append(central.hack(901, "Brand New") | {"downloads": 99_000})
    central.named("Shell World")["downloads"] = 12
    central.update("Shell Panic", 902, "Shell Panic")
    central.update("Shell Quest", 903, "Shell Quest Deluxe")
    said = run("refresh", "deck").stdout
    after = deck()
    assert places(after.cards) == places(before.cards)
    assert after.card["shell-panic"].top
    assert after.card["shell-panic"].values["downloads"] == 49_201
    assert after.card["shell-world"].values["downloads"] == 12
    assert after.card["shell-quest"].name == "Shell Quest Deluxe"
    assert "left out (--add-new adds them): Brand New" in said
    assert "No longer" not in said
    run("refresh", "deck", "--add-new")
    assert deck().card["brand-new"].picture


def test_a_picked_deck_can_be_refreshed(site, central, short_searches):
    run(*FETCH, "--cards", 20)
    run("pick", "deck", "--cards", 10, "--stats", 4, "-o", "picked")
    before = deck("picked")
    assert "Nothing has changed" in run("refresh", "picked").stdout
    for hack in central.hacks:
        hack["downloads"] += 5
        hack["raw_fields"]["length"] += 1
    first = before.cards[0]
    serve_picture(site, f"/image/{central.named(first.name)['id']}.png", "retaken")
    assert "Your edits" not in run("refresh", "picked").stdout
    after = deck("picked")
    assert places(after.cards) == places(before.cards)
    gains = {"downloads": 5, "exits": 1}
    for old, new in zip(before.cards, after.cards, strict=True):
        assert new.values == {key: value and value + gains.get(key, 0) for key, value in old.values.items()}
    assert corner(Path("picked", after.cards[0].picture.source)) == colour("retaken")
