"""The decks that each release stored show what they showed: every word, figure, picture and chosen colour."""

import json
from collections import Counter
from pathlib import Path

import pytest

from cardwright.actions.decks import OpenDeck, open_deck
from cardwright.hosting.decks import StoredPictures
from cardwright.storage import Database, DeckStore, PictureStore
from tests.promises.printed_cards import printed_cards
from tests.promises.store import FOLDERS

NAMED_COLOURS = {"stored 3"}
"""Its suits are Fire and Water, and its maker chose no colours for them."""
ICONS_FOR_INITIALS = {"lion": "Li", "hare": "Ha", "bison": "Bi"}
"""Their maker chose no picture."""


@pytest.fixture
def decks(expected):
    database = Database.open(Path("data/cardwright.sqlite3"))
    store, found = DeckStore(database), {name: open_deck(Path(name)) for name in FOLDERS}
    for number, deck in enumerate(expected["decks"], 1):
        content = store.read(deck["id"], store.find(deck["id"]).version)
        found[f"stored {number}"] = OpenDeck(
            content.deck, StoredPictures(PictureStore(database), content.pictures)
        )
    yield found
    database.close()


def test_cards_show_what_they_showed(request, decks):
    release = request.node.callspec.params["expected"]
    before = json.loads((Path(__file__).with_name("printed") / f"{release}.json").read_bytes())
    assert before.keys() == decks.keys()
    for name, opened in decks.items():
        now = dict(printed_cards(opened))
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
