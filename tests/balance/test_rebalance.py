from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright.balance.fairness import fairness
from cardwright.balance.rebalance.goals import unmet_goals
from cardwright.balance.rebalance.pick import PickOptions, pick
from cardwright.balance.rebalance.standings import Standings, oriented
from cardwright.balance.rebalance.tune import marked_invented, tune
from cardwright.errors import CardwrightError
from tests.balance.decks import STATS, random_deck, sound_rows
from tests.decks import stat_deck

BIG = random_deck(150, stats=9)
small_rows = st.tuples(*[st.none() | st.integers(0, 4)] * 3)


@settings(max_examples=60)
@given(rows=st.lists(small_rows, min_size=2, max_size=9), new=small_rows, data=st.data())
def test_the_searchs_arithmetic_agrees_with_the_decks_own_ranking(rows, new, data):
    def deck_of(rows):
        return stat_deck({f"c{at}": row for at, row in enumerate(rows)}, stats="abc", low="b")

    at = data.draw(st.integers(0, len(rows) - 1))
    before, deck = deck_of(rows), deck_of([*rows[:at], new, *rows[at + 1 :]])
    standings = Standings(oriented(before.cards, before.stats))
    standings.change(at, oriented(deck.cards, deck.stats)[at])
    now, fair, ids = standings.now(), fairness(deck), np.array(list(deck.card))
    assert now.percentile[0] == pytest.approx(
        np.array([[*each.values()] for each in deck.ranking.percentile.values()])
    )
    assert tuple(ids[now.shortfall[0] > 0]) == fair.hopeless
    assert tuple(ids[now.unbeatable[0]]) == fair.unbeatable
    assert now.agreement[0][np.triu_indices(3, 1)] == pytest.approx([*fair.correlations.values()], abs=1e-6)


def test_pick_makes_a_fair_deck_and_changes_no_fact():
    assert unmet_goals(replace(BIG, cards=BIG.cards[:32]))
    picked = pick(BIG, PickOptions(cards=32, stats=6))
    assert (len(picked.card), len(picked.shown_stats), unmet_goals(picked)) == (32, 6, [])
    assert all(card.values.items() <= BIG.card[card.id].values.items() for card in picked.cards)


def test_pick_groups_the_cards_into_sets_of_one_size_and_like_strength():
    picked = pick(BIG, PickOptions(cards=30))
    assert [card.code for card in picked.cards] == [f"{n}{letter}" for n in range(1, 7) for letter in "ABCDE"]
    means = [np.mean([picked.ranking.strength[card.id] for card in each.cards]) for each in picked.sets]
    assert max(means) - min(means) < 0.03
    assert Counter(card.set_key for card in pick(BIG, PickOptions(cards=17)).cards)[None] == 1


def test_pick_keeps_what_is_pinned_and_the_top_card():
    deck = replace(BIG, cards=(replace(BIG.cards[0], top=True), *BIG.cards[1:]))
    wishes = PickOptions(
        20, 4, keep=["CARD7", "card99"], keep_stats=["Stat8"], without_stats=["stat0", "stat1"]
    )
    picked = pick(deck, wishes)
    assert {"card0", "card7", "card99"} <= set(picked.card)
    assert "stat8" in picked.stat
    assert not {"stat0", "stat1"} & set(picked.stat)


def test_pick_avoids_blanks_flat_stats_and_stats_that_say_the_same():
    rows = {}
    for at, card in enumerate(BIG.cards):
        a, b, c, d, *_ = card.values.values()
        rows[card.id] = (7, a, a * 2, b if at % 5 else None, c, d if at % 3 == 0 else None, at)
    deck = stat_deck(rows, stats=("flat", "a", "echo", "b", "c", "sparse", "e"))
    picked = pick(deck, PickOptions(cards=24, stats=4))
    assert set(picked.stat) in ({"a", "b", "c", "e"}, {"echo", "b", "c", "e"})
    assert None not in [value for card in picked.cards for value in card.values.values()]


@pytest.mark.parametrize(
    ("wishes", "words"),
    [
        (PickOptions(cards=151), "Ask for 4 to 150"),
        (PickOptions(stats=10), "Ask for 1 to 9"),
        (PickOptions(keep=["crad7"]), 'Did you mean "Card7"|Did you mean "card7"'),
        (PickOptions(cards=4, keep=[f"card{at}" for at in range(5)]), "5 cards are to be kept, but only 4"),
        (PickOptions(set_size=2), "3 to 8 cards"),
    ],
)
def test_wishes_that_cannot_be_granted_say_why(wishes, words):
    with pytest.raises(CardwrightError, match=words):
        pick(BIG, wishes)


def test_tune_changes_only_invented_stats_within_their_ranges_and_meets_the_goals():
    deck = marked_invented(random_deck(30, stats=5, most=100), {"stat3": (1, 100), "stat4": (20, 90)})
    assert unmet_goals(deck)
    tuned, changes = tune(deck)
    assert unmet_goals(tuned) == []
    differing = {
        (card.id, key, deck.card[card.id].values[key], value)
        for card in tuned.cards
        for key, value in card.values.items()
        if value != deck.card[card.id].values[key]
    }
    assert differing == {(change.card, change.stat, change.before, change.after) for change in changes}
    for change in changes:
        low, high = deck.stat[change.stat].invented
        assert low <= change.after <= high
        assert isinstance(change.after, int)


@pytest.mark.parametrize("low", [(), STATS])
def test_tune_fixes_one_unbeatable_card_with_one_small_change(low):
    sign = -1 if low else 1
    rows = {card: [sign * value for value in row] for card, row in sound_rows().items()}
    deck = stat_deck(rows | {"giant": [sign * value for value in (95, 90, 80, 99)]}, stats=STATS, low=low)
    tuned, [change] = tune(marked_invented(deck, dict.fromkeys(STATS)))
    assert (change.stat, abs(change.after - change.before)) == ("wit", 2)
    assert unmet_goals(tuned) == []


def test_tune_leaves_a_fair_deck_alone():
    deck = marked_invented(stat_deck(sound_rows(), stats=STATS), dict.fromkeys(STATS))
    assert tune(deck) == (deck, [])


def test_tune_refuses_to_change_facts():
    with pytest.raises(CardwrightError, match=r"invented = \[1, 100\]` under \[stats.stat0\]"):
        tune(random_deck(12))


def with_total(formula):
    """A deck whose last stat is computed from its first two, and the function that works it out again."""

    def recompute(deck):
        totals = [formula(card.values["stat0"], card.values["stat1"]) for card in deck.cards]
        cards = (
            replace(c, values=c.values | {"stat3": total})
            for c, total in zip(deck.cards, totals, strict=True)
        )
        return replace(deck, cards=tuple(cards))

    deck = random_deck(24, stats=4, most=100)
    stats = (*(replace(stat, column=at) for at, stat in enumerate(deck.stats[:3], 2)), deck.stats[3])
    return recompute(replace(deck, stats=stats)), recompute


@pytest.mark.parametrize(
    "formula", [lambda a, b: a + b, lambda a, b: round(a / (b + 1), 3)], ids=["sum", "ratio"]
)
def test_tune_meets_the_goals_on_the_deck_with_its_formulas_worked_out_again(formula):
    deck, recompute = with_total(formula)
    deck = marked_invented(deck, dict.fromkeys(["stat0", "stat1", "stat3"], (1, 100)))
    assert unmet_goals(deck)
    tuned, changes = tune(deck, recompute=recompute)
    assert tuned == recompute(tuned)
    assert unmet_goals(tuned) == []
    assert {change.stat for change in changes} <= {"stat0", "stat1"}
    assert all(change.before == deck.card[change.card].values[change.stat] for change in changes)


def test_a_computed_stat_cannot_be_the_only_one_to_tune():
    deck, recompute = with_total(max)
    with pytest.raises(CardwrightError, match="comes from a formula"):
        tune(marked_invented(deck, {"stat3": None}), recompute=recompute)
