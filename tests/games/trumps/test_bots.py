from collections import Counter

from cardwright.engine import SeatedBot
from cardwright.games import choose_rules
from cardwright.games.trumps.bots import PileMemory
from cardwright.games.trumps.types import Pick
from tests.decks import stat_deck
from tests.games.kits import seated
from tests.games.stacked import play, stacked_match
from tests.games.trumps.kit import DECKS

DECK = stat_deck({"a": (3, 2), "b": (1, 3), "c": (4, 1), "d": (2, 4)}, stats=("size", "speed"))


def choice(match, bot):
    return SeatedBot(match, match.turn, match.rules.spec.bot(bot)).choose()


def test_random_picks_every_stat_about_equally():
    _, bots = seated(DECK, choose_rules(DECK, "trumps"), ["random", "random"], seed=1)
    picks = Counter(bots[0].choose() for _ in range(1000))
    assert len(picks) == 2
    assert min(picks.values()) > 450


def test_casual_picks_the_stat_on_which_its_card_ranks_best():
    assert choice(stacked_match(DECK, "trumps", 2, ["a"]), "casual") == Pick("size")
    assert choice(stacked_match(DECK, "trumps", 2, ["b"]), "casual") == Pick("speed")


def test_expert_picks_against_the_card_that_must_come_where_casual_does_not():
    match = stacked_match(DECK, "trumps", 2, ["d", "b", "a", "c"])
    play(match, Pick("speed"))
    assert (choice(match, "casual"), choice(match, "expert")) == (Pick("size"), Pick("speed"))


def test_with_a_fixed_pick_up_order_the_memory_knows_every_card_after_one_pass():
    deck = DECKS[0]
    rules = choose_rules(deck, "trump-style", {"pickup": "winner-first", "round_limit": 30})
    match, bots = seated(deck, rules, ["random", "random"], seed=3)
    memory, told, checked = PileMemory(deck, rules.options), 0, 0
    while match.turn is not None:
        for event in match.events[told:]:
            memory.note(event)
        told = len(match.events)
        if match.rounds >= 6:
            rank = deck.ranking.rank["weight"][match.view(1).card]
            assert memory.odds(1, "weight", rank) == (0, 1)
            checked += 1
        play(match, bots[match.turn].choose())
    assert checked > 5
