"""No bare English at the table."""

import pytest

from tests.browser.people import play
from tests.browser.pseudo_locale.readers import press_everything, started
from tests.web.players import Table


@pytest.mark.parametrize("game", ["trumps", "hands", "pentadd", "battle"])
def test_a_game_to_its_end_and_its_replay(reader, server, game):
    deck = started(server, blank="battle").id if game == "battle" else "food-el"
    sitters = ("Άννα", "casual", "casual")
    table = Table.make(server, *sitters, deck=deck, game=game, rules={"round_limit": 4}, start=True)
    requests = reader.note_requests()
    play([reader.go_to(table, 0, host=True)])
    press_everything(reader)
    assert [url for url in requests if "/replay" in url]
