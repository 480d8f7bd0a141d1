"""The decks that each release stored show what they showed: every word, figure, picture and chosen colour."""

import json
from collections import Counter

import pytest

from tests.promises.printed_cards import PRINTED, opened_decks, printed_cards

NAMED_COLOURS = {"stored 3"}
"""Its suits are Fire and Water, and its maker chose no colours for them."""
ICONS_FOR_INITIALS = {"lion": "Li", "hare": "Ha", "bison": "Bi"}
"""Their maker chose no picture."""


@pytest.fixture
def decks(expected):
    with opened_decks(expected) as opened:
        yield opened


def test_cards_show_what_they_showed(request, decks):
    release = request.node.callspec.params["expected"]
    before = json.loads((PRINTED / f"{release}.json").read_bytes())
    for name in before:
        now = dict(printed_cards(decks[name]))
        assert now.keys() == before[name].keys()
        for card, old in before[name].items():
            new, place = now[card], f"{card} of {name}"
            assert Counter(new["words"]) == Counter(old["words"]) - Counter([ICONS_FOR_INITIALS.get(card)]), (
                place
            )
            assert (new["size"], len(new["pictures"])) == (old["size"], len(old["pictures"])), place
            for picture, earlier in zip(new["pictures"], old["pictures"], strict=True):
                assert picture == pytest.approx(earlier, abs=12), place
            if name not in NAMED_COLOURS:
                assert new["colour"] == pytest.approx(old["colour"], abs=3), place
