from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from cardwright import load_deck
from cardwright.actions.report.judge import judge_deck
from cardwright.actions.report.verdict import verdict_on
from cardwright.balance.estimates import Ratio, quantile_estimate, share
from cardwright.balance.house_rules import TargetLength, search_rules
from cardwright.balance.report import ReportOptions, judge
from cardwright.balance.rule_meanings import explain_change
from cardwright.balance.series import Series
from cardwright.balance.workers import Workers
from cardwright.engine import Options, RuleError
from cardwright.games import GAMES, choose_rules
from cardwright.messages import PAGE
from tests.balance.decks import STATS, random_deck, sound_rows
from tests.decks import stat_deck

pytestmark = pytest.mark.usefixtures("short_searches")
LIVELY = {"pass_after": 8}


def judged(deck, *arguments, games=400, **options):
    return judge_deck(deck, *arguments, games=games, jobs=1, **options)


def found(report):
    return {finding.kind: finding for finding in report.findings}


def with_stat(value):
    rows = {card: (*row, value(row)) for card, row in sound_rows().items()}
    return stat_deck(rows, stats=(*STATS, "planted"))


def test_a_sound_deck_raises_nothing():
    report = judged(stat_deck(sound_rows(), stats=STATS), rules=LIVELY)
    assert report.findings == ()
    assert str(verdict_on(report).title) == "This deck is fair and lively."


def test_a_planted_unbeatable_card_is_found_even_when_only_joint_best():
    rows = sound_rows()
    rows["giant"] = tuple(map(max, *rows.values()))
    assert found(judged(stat_deck(rows, stats=STATS)))["unbeatable"].cards == ("giant",)


def test_a_planted_hopeless_card_is_found_and_one_that_beats_just_half_is_not():
    rows = sound_rows(20) | {"middling": (0, 0, 0, 39), "weak": (33, 33, 33, 35), "third": (0, 0, 99, 99)}
    rows |= {"fourth": (99, 99, 0, 0), "fifth": (1, 99, 1, 99)}
    report = judged(stat_deck(rows, stats=STATS))
    assert sum(row[3] < 39 for row in rows.values()) == 12
    assert found(report)["hopeless"].cards == ("weak",)


def test_a_planted_dead_stat_is_found():
    findings = found(judged(with_stat(lambda row: 5), rules=LIVELY))
    assert list(findings) == ["dead-stat"]
    assert findings["dead-stat"].stats == ("planted",)


def test_a_planted_doubled_stat_is_found_in_any_unit():
    findings = found(judged(with_stat(lambda row: row[1] ** 2 / 7), rules=LIVELY))
    assert list(findings) == ["alike-stats"]
    assert findings["alike-stats"].stats == ("speed", "planted")


def test_many_ties_are_traced_to_their_stat():
    rows = {card: (size, min(speed, 55), *rest) for card, (size, speed, *rest) in sound_rows().items()}
    assert found(judged(stat_deck(rows, stats=STATS), players=4))["ties"].stats == ("speed",)


def test_a_top_card_that_always_wins_is_called_out():
    findings = found(judged(stat_deck(sound_rows(), stats=STATS, top="card3"), "top-cards"))
    assert "wins 100% of games" in str(findings["deciding-card"].text)
    assert "cannot lose" in str(findings["notice"].text)


def test_shut_outs_name_the_cards_that_keep_the_pick_and_a_rule_that_is_explained_and_works():
    deck = stat_deck(sound_rows(), stats=STATS)
    finding = found(judged(deck))["shut-out"]
    ranking, wins = deck.ranking, finding.rules["pass_after"]
    assert [ranking.percentile[ranking.best_stat[card]][card] for card in finding.cards[:4]] == [1] * 4
    assert f"After {wins} wins in a row, the next player picks." in finding.fix.words(PAGE)
    assert verdict_on(judged(deck, rules=finding.rules)).tone == "good"


def test_every_rule_that_can_be_advised_is_explained_for_its_own_value():
    for spec in GAMES.values():
        usual = spec.options()
        for key, option in usual.described().items():
            if key not in Options.described() and option.choices:
                others = [usual.with_rules({key: value}) for value in option.choices]
                meanings = {explain_change(a, b) for a in others for b in others if a != b}
                assert len(meanings - {option.help}) == len(others), key


def test_a_long_game_gets_a_fix_that_was_tried():
    report = judged(load_deck("elements"), games=60)
    assert str(found(report)["long"].text).startswith(("Half of your games last over", "One game in ten"))
    assert str(report.recommended[0].name) in str(found(report)["long"].fix)
    assert found(report)["long"].rules == report.recommended[0].rules
    assert report.recommended[0].play.minutes.p90.value < 30


def test_battle_stalls_are_caught_and_each_special_and_character_is_weighed():
    report = judged(load_deck("heroes"), rules={"hit_points": 15}, games=100)
    assert "stalemate" in str(found(report)["unfinished"].text)
    assert str(found(report)["unfinished"].fix).startswith("Try")
    copies = Counter()
    for card in report.cards:
        copies[card.kind] += card.copies
        assert card.holder_wins.low < card.holder_wins.high
    assert copies == {"character": 12, "special": 6}
    assert report.stats == ()


def test_a_character_with_far_more_hit_points_decides_games():
    deck = load_deck("heroes")
    tank = next(card for card in deck.cards if card.battle.kind == "character")
    cards = tuple(replace(c, battle=replace(c.battle, amount=60)) if c is tank else c for c in deck.cards)
    deck = replace(deck, cards=cards)
    report = judge(deck, ReportOptions(choose_rules(deck), players=2, games=120, remedy=False), Workers(1))
    assert found(report)["deciding-card"].cards == (tank.id,)


@pytest.mark.parametrize(("game", "players"), [("hands", 3), ("pentadd", 4)])
def test_every_game_can_be_judged_at_any_table(game, players):
    report = judged(load_deck("countries"), game, players=players, games=40)
    assert sum(place.value for place in report.play.wins_by_place) == pytest.approx(1)
    assert all(card.holder_wins for card in report.cards)
    assert bool(report.stats) == (game == "hands")


def test_a_game_that_the_deal_settles_is_told_from_one_that_it_does_not():
    def deal(deck, game, **rules):
        asked = ReportOptions(choose_rules(deck, game, rules), players=2, games=400, remedy=False)
        return judge(deck, asked, Workers(1)).deal

    settled = deal(stat_deck(sound_rows(), stats=STATS, top="card3"), "top-cards")
    open_game = deal(stat_deck(sound_rows(), stats=STATS), "trumps", picker="rotate")
    assert settled.decides.value == 1
    assert open_game.decides.value < 0.4


def test_rules_are_compared_side_by_side_on_the_same_deck():
    report = judged(load_deck("countries"), compare=["whittling", "whittling,deal_cards=5"], games=60)
    assert [str(each.name) for each in report.compared[:2]] == ["the present rules", "whittling"]
    assert [each.play.rounds.median.value for each in report.compared[1:]] == [15, 5]
    assert report.compared[2].flags == "--rule won_cards=aside --rule deal_cards=5"
    with pytest.raises(RuleError, match="Choose from: trump-style"):
        judged(load_deck("countries"), compare=["quartets"])


def test_only_a_terminal_is_told_of_commands_and_keys():
    rows = sound_rows() | {"weak": (0, 0, 0, 0)}
    report = judged(stat_deck(rows, stats=STATS), compare=["whittling", "picker=rotate"], games=40)
    fix = found(report)["hopeless"].fix
    assert "`cardwright pick`" in str(fix)
    assert "`" not in fix.words(PAGE)
    assert [str(each.name) for each in report.compared[1:]] == ["whittling", "picker=rotate"]
    assert [each.name.words(PAGE) for each in report.compared[1:]] == [
        "Whittling",
        "Who picks next: Each in turn",
    ]


def test_rules_are_recommended_for_a_wanted_length():
    report = judged(random_deck(90), minutes=8, games=200)
    assert report.play.minutes.median.value > 16
    assert report.recommended[0].play.minutes.median.value == pytest.approx(8, rel=0.25)
    assert found(report)["wanted-length"].severity == "note"


def test_rules_of_the_wanted_length_come_before_steadier_rules_that_miss_it():
    report = judged(load_deck("elements"), minutes=15, games=100)
    assert "whittling" in [str(each.name) for each in report.recommended[1:]]
    assert report.recommended[0].play.minutes.median.value == pytest.approx(15, rel=0.25)
    assert found(report)["wanted-length"].severity == "note"


def test_the_search_gives_a_full_trial_to_only_a_few_of_the_changes_that_it_tries():
    deck, tried = load_deck("heroes"), {}
    series = Series(deck, "battle", choose_rules(deck).options, ("casual", "casual"), 1)
    search_rules(
        series, TargetLength(3), Workers(1), lambda doing, done, total: tried.update({str(doing): total})
    )
    assert tried["Searching house rules, pass 1"] > 2 * tried["Trying the best of pass 1"] > 0


def test_a_length_that_no_rules_give_gets_the_reason_and_the_nearest():
    finding = found(judged(stat_deck(sound_rows(), stats=STATS), minutes=600, games=60))["wanted-length"]
    assert finding.severity == "problem"
    assert "The nearest is" in str(finding.fix)


def test_intervals_hold_the_truth_about_95_times_in_100():
    random, held = Random(1), Counter()
    for _ in range(400):
        ratio = Ratio()
        for _ in range(60):
            rounds = random.randint(1, 9)
            ratio.count(rounds * (random.random() < 0.3), rounds)  # a game's rounds all go one way
        estimates = {
            "share": (share(sum(random.random() < 0.3 for _ in range(60)), 60), 0.3),
            "ratio": (ratio.estimate(), 0.3),
            "median": (quantile_estimate(Counter(random.randrange(1001) for _ in range(60)), 0.5), 500),
        }
        held.update(name for name, (each, truth) in estimates.items() if each.low <= truth <= each.high)
    assert all(0.91 <= held[name] / 400 <= 0.985 for name in estimates), held
