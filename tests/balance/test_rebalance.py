from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright import load_deck
from cardwright.actions.deck_folder import open_draft
from cardwright.actions.rebalance import pick_draft, tune_draft
from cardwright.actions.report.judge import judge_deck
from cardwright.balance.estimates import quantile
from cardwright.balance.fairness import fairness
from cardwright.balance.faults import UNFAIR
from cardwright.balance.observations import observe_batch
from cardwright.balance.quick import quick_check
from cardwright.balance.rebalance.pick import PickOptions, pick
from cardwright.balance.rebalance.standings import Standings, oriented
from cardwright.balance.rebalance.tune import marked_invented, tune
from cardwright.balance.series import WIN, Series
from cardwright.errors import CardwrightError
from cardwright.games import choose_rules
from tests.balance.decks import random_deck, write_table
from tests.decks import stat_deck

BIG = random_deck(150, stats=9)
small_rows = st.tuples(*[st.none() | st.integers(0, 4)] * 3)


@pytest.fixture(scope="module")
def picked():
    return pick(BIG, PickOptions(cards=32, stats=6))


def faults(deck):
    return [fault.kind for fault in quick_check(deck).faults]


def unfair(report):
    return [finding.kind for finding in report.findings if finding.kind in UNFAIR]


def draft_of(deck, folder):
    return open_draft(str(write_table(folder / "cards.csv", deck))).compiled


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


def test_pick_makes_a_fair_and_lively_deck_and_changes_no_fact(picked):
    assert faults(replace(BIG, cards=BIG.cards[:32]))
    assert (len(picked.card), len(picked.shown_stats), faults(picked)) == (32, 6, [])
    assert all(card.values.items() <= BIG.card[card.id].values.items() for card in picked.cards)
    # In the engine, with a seed that the search did not see.
    series = Series(picked, "trumps", choose_rules(picked).options, ("casual",) * 2, seed=77)
    seen = observe_batch(series, range(500))
    assert seen.shut_outs <= 0.06 * 500
    assert quantile(seen.rounds, 0.5) <= 65
    assert observe_batch(replace(series, bots=("expert", "casual")), range(100)).wins_by_bot[0] >= 70 * WIN


@pytest.mark.parametrize(
    ("minutes", "rules"), [(4, {"deal_cards", "pass_after"}), (11, set()), (25, {"pass_after"})]
)
def test_pick_gives_a_wanted_length_with_house_rules_only_where_cards_cannot(tmp_path, minutes, rules):
    result = pick_draft(draft_of(BIG, tmp_path), PickOptions(cards=32, minutes=minutes))
    report = judge_deck(result.compiled.deck, games=400, seed=5, jobs=1)
    assert report.play.minutes.median.value == pytest.approx(minutes, rel=0.25)
    assert (result.unmet, unfair(report), report.rules.keys()) == ((), [], rules)
    assert all(rule in str(result.notes[0]) for rule in rules)


def test_pick_prefers_well_known_cards_by_a_column_that_need_not_be_on_them(tmp_path):
    rows = {card.id: [*card.values.values(), 7 * at] for at, card in enumerate(BIG.cards)}
    write_table(tmp_path / "cards.csv", stat_deck(rows, stats=[*BIG.stat, "views"]))
    (tmp_path / "deck.toml").write_text('[columns]\nViews = "ignore"')
    compiled = open_draft(str(tmp_path)).compiled
    assert "views" not in compiled.deck.stat
    result = pick_draft(compiled, PickOptions(cards=32, prefer="Views"))
    assert np.median([int(card.id.removeprefix("card")) for card in result.compiled.deck.cards]) > 110
    assert (result.unmet, "views" in result.compiled.deck.stat) == ((), False)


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
    assert faults(deck)
    tuned, changes = tune(deck)
    assert faults(tuned) == []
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


def test_tune_leaves_a_fair_deck_alone(picked, tmp_path):
    compiled = draft_of(picked, tmp_path)
    result = tune_draft(compiled, dict.fromkeys(compiled.deck.stat))
    assert (result.compiled, result.changes, result.unmet) == (compiled, (), ())


def test_tune_gives_a_wanted_length_with_house_rules_and_keeps_fair_figures(picked, tmp_path):
    compiled = draft_of(picked, tmp_path)
    result = tune_draft(compiled, dict.fromkeys(compiled.deck.stat), minutes=4)
    report = judge_deck(result.compiled.deck, games=400, seed=5, jobs=1)
    assert result.before.play.minutes.median.value > 6
    assert report.play.minutes.median.value == pytest.approx(4, rel=0.25)
    assert (result.changes, result.unmet, unfair(report)) == ((), (), [])
    [note] = result.notes
    assert "deal_cards" in str(note)


def test_tune_refuses_a_length_for_a_battle_deck():
    with pytest.raises(CardwrightError, match="without --invented or --minutes"):
        tune_draft(open_draft("heroes").compiled, minutes=4)


def test_a_card_that_decides_games_is_unfair_to_the_report_the_quick_check_and_tune_alike(picked, tmp_path):
    rows = {card.id: [*card.values.values()] for card in picked.cards[:-1]}
    first, *others = (sorted(column) for column in zip(*rows.values(), strict=True))
    # Second on one stat, so not unbeatable; and on that one the lowest wins.
    rows["giant"] = [first[-1] - 1, *(column[-1] + 1 for column in others)]
    rows = {card: [-low, *rest] for card, (low, *rest) in rows.items()}
    write_table(tmp_path / "cards.csv", stat_deck(rows, stats=["low", *list(picked.stat)[1:]]))
    (tmp_path / "deck.toml").write_text('[stats.low]\nwins = "low"')
    compiled = open_draft(str(tmp_path)).compiled
    found = quick_check(compiled.deck).faults
    assert {card: fault.kind for fault in found for card in fault.cards} == {"giant": "deciding-card"}

    result = tune_draft(compiled, dict.fromkeys(compiled.deck.stat))

    assert unfair(result.before) == faults(compiled.deck)
    assert (result.unmet, unfair(judge_deck(result.compiled.deck, seed=8, jobs=1))) == ((), [])
    assert len(result.changes) < 20
    assert all(abs(change.after - change.before) < 150 for change in result.changes)


def test_a_deck_too_small_to_be_lively_gets_the_house_rule_that_helps(tmp_path):
    result = pick_draft(draft_of(BIG, tmp_path), PickOptions(cards=12, stats=4))
    deck = result.compiled.deck
    assert (result.unmet, faults(deck)) == ((), [])
    assert "pass_after" in str(result.notes[0])
    assert "shut-out" in faults(replace(deck, rules={}))


def test_the_quick_check_knows_its_limits():
    assert quick_check(load_deck("heroes")) is quick_check(stat_deck({"alone": 1})) is None
    assert quick_check(random_deck(400)).cut_short
    in_engine = quick_check(
        replace(random_deck(12), rules={"trumps": {"even_deal": True, "picker": "rotate"}})
    )
    assert in_engine.play.shut_outs.value == 0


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
    assert faults(deck)
    tuned, changes = tune(deck, recompute=recompute)
    assert tuned == recompute(tuned)
    assert faults(tuned) == []
    assert {change.stat for change in changes} <= {"stat0", "stat1"}
    assert all(change.before == deck.card[change.card].values[change.stat] for change in changes)


def test_a_computed_stat_cannot_be_the_only_one_to_tune():
    deck, recompute = with_total(max)
    with pytest.raises(CardwrightError, match="comes from a formula"):
        tune(marked_invented(deck, {"stat3": None}), recompute=recompute)
