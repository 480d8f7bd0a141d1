from random import Random

import pytest

from cardwright.actions.decks import open_deck
from cardwright.engine import SeatedBot, play_out, seen_by
from cardwright.games import choose_rules
from cardwright.games.battle.memory import CardMemory
from cardwright.games.battle.types import Attack, Heal, PayBack, Reinforce, Use
from tests.games.battle.kit import DECKS
from tests.games.battle.scenes import PASS, TAKE_HIT, passes, scene
from tests.games.kits import seated
from tests.games.stacked import play


def choice(match, bot):
    """The bot joins just now."""
    return SeatedBot(match, match.turn, match.rules.spec.bot(bot), Random(0)).choose()


def test_casual_always_pays_back_at_the_weakest_character():
    match = scene("2-hearts", "reflect", teams=("king-hearts ant-9", "queen-hearts ox"))
    play(match, Attack("2-hearts", "queen-hearts"))
    assert choice(match, "casual") == PayBack("reflect", "ant-9")


@pytest.mark.parametrize(
    ("cards", "move"),
    [
        ("12-spades 11-spades 7-spades boost-5 ox", Attack("11-spades", "queen-spades")),
        ("7-spades boost-5 ox", Attack("7-spades", "queen-spades", "boost-5")),
        ("7-spades 2-clubs ox", Reinforce("ox")),
        ("7-spades 2-clubs revive", Heal("2-clubs", "king-clubs")),
        ("3-spades 4-spades boost-5 revive", Attack("4-spades", "queen-spades")),
        ("stun-3 revive", Use("revive")),
        ("stun-3", Use("stun-3", 1)),
        ("boost-5", PASS),
    ],
)
def test_casual_does_the_first_thing_that_it_can_from_its_list(cards, move):
    teams = ("king-hearts king-clubs", "queen-hearts queen-spades", "jack-hearts jack-diamonds")
    match = scene(cards, "6-clubs", "", teams=teams, pile="11-diamonds")
    play(match, Attack("11-diamonds", "jack-diamonds"), Attack("6-clubs", "king-clubs"), PASS)
    assert choice(match, "casual") == move


def test_casual_does_not_heal_a_character_with_half_or_more():
    match = scene("5-spades", "2-spades")
    play(match, Attack("5-spades", "queen-spades"))
    assert choice(match, "casual") == PASS


def test_expert_opens_with_the_small_card_and_keeps_the_finisher():
    match = scene("3-spades 9-spades", "", pile="1-fire 2-spades 4-spades")
    assert choice(match, "expert") == Attack("3-spades", "queen-spades")


@pytest.mark.parametrize(("unseen", "heals"), [("6-spades 7-spades 8-spades", True), ("2-spades", False)])
def test_expert_heals_rather_than_attacks_only_when_an_unseen_card_could_finish_its_character(unseen, heals):
    match = scene(f"5-spades {unseen}", "9-spades 10-clubs", blanks=4)
    play(match, Attack("5-spades", "queen-spades"))
    assert choice(match, "expert") == (
        Heal("9-spades", "queen-spades") if heals else Attack("10-clubs", "king-clubs")
    )


@pytest.mark.parametrize(
    ("card", "answer"), [("2-hearts", TAKE_HIT), ("11-hearts", PayBack("reflect", "king-hearts"))]
)
def test_expert_keeps_its_payback_for_a_blow_that_matters(card, answer):
    match = scene(card, "reflect")
    play(match, Attack(card, "queen-hearts"))
    assert choice(match, "expert") == answer


def test_expert_swaps_a_useless_hand_of_its_own():
    match = scene(
        "redraw 2-fire 3-fire 4-fire", "", pile="5-fire ox ant 9-hearts 9-spades 10-spades", blanks=0
    )
    assert choice(match, "expert") == Use("redraw", 0)


def test_expert_breaks_a_stalemate_that_it_would_lose():
    match = scene("2-spades", "9-spades boost-9", blanks=1)
    play(match, Attack("2-spades", "queen-spades"))
    assert choice(match, "expert") == PASS
    passes(match, 8)
    assert choice(match, "expert") == Heal("9-spades", "queen-spades")


@pytest.mark.parametrize("seed", range(12))
def test_the_experts_count_of_the_cards_is_true_after_every_move(seed):
    match, bots = seated(DECKS[0], choose_rules(DECKS[0]), ["random"] * 3, seed)
    piles, memory = match._game.piles, CardMemory(match._game.index, 0)
    while match.turn is not None:
        for event in seen_by(0, match.steps[-1].events):
            memory.note(event)
        hidden = [*piles.pile, *piles.discards, *piles.hands[1], *piles.hands[2]]
        assert sorted([*memory.unseen, *memory.discarded]) == sorted(hidden)
        assert set(memory.discarded) <= set(piles.discards)
        assert all(card in piles.hands[seat] for card, seat in memory.unseen.items() if seat is not None)
        match.play(match.turn, bots[match.turn].choose())


def test_expert_beats_casual_on_heroes():
    deck, wins = open_deck("heroes").deck, 0
    for seed in range(200):
        expert = seed % 2
        bots = ["casual", "expert"] if expert else ["expert", "casual"]
        wins += play_out(*seated(deck, choose_rules(deck), bots, seed)).winners == (expert,)
    assert wins >= 0.62 * 200


def test_expert_still_finds_a_knock_out_among_thousands_of_moves():
    numbers = " ".join(f"{value}-copy{copy}" for value in range(4, 12) for copy in range(50))
    match = scene("draw-999 boost-1 boost-2", "", pile=numbers, blanks=0)
    play(match, Use("draw-999"), PASS)
    assert len(match.legal_moves()) > 2000
    play(match, choice(match, "expert"))
    assert len(match.view(None).graveyard) == 1
