"""No bare English in print."""

import pytest

from tests.browser.pseudo_locale.readers import started
from tests.messages.pseudo_locale import bare_english, greek
from tests.printing.measuring import pages


def check_printed(pdf):
    lines = [line for page in pages(pdf) for line in page.get_textpage().get_text_range().splitlines()]
    assert lines
    english = bare_english(lines)
    assert not english, "\n".join(english)
    return "".join(lines)


def has(printed, english):
    return "".join(greek(english).casefold().split()) in "".join(printed.casefold().split())


@pytest.mark.parametrize(("target", "games"), [("home", 3), ("box", 3), ("proof", 0)])
def test_a_printed_stat_deck(server, target, games):
    deck = started(server, blank="stats")
    house_rules = {"hands": {"hand_size": 3}}
    deck.edit({"type": "make-sets", "size": 3}, {"type": "set-deck", "changes": {"rules": house_rules}})
    extras = {"rules": True, "credits": True, "blanks": 1} if target == "home" else {}
    printed = check_printed(deck.file_of(deck.run("print", target=target, **extras)).content)
    assert sum(has(printed, game) for game in ("Trumps", "Hands", "Pentadd")) == games


@pytest.mark.parametrize("target", ["home", "labels"])
def test_a_printed_battle_deck(server, target):
    deck = started(server, blank="battle")
    rows = [row["id"] for row in deck.draft["rows"]]
    # A shield brings the markers.
    deck.edit({"type": "set-cells", "row": rows[12], "fields": {"effect": "shield 1 a friend"}})
    deck.edit({"type": "set-cells", "row": rows[0], "fields": {"weak_to": "clubs", "rarity": "rare"}})
    job = deck.run("print", target=target, only=[rows[0], *rows[12:18]], rules=True)
    printed = check_printed(deck.file_of(job).content)
    assert has(printed, "Markers to cut out") == (target == "home")


def test_the_printers_test_sheet(server):
    check_printed(started(server).ask("GET", "/calibration").content)
