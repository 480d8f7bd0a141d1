import json

import pytest

from cardwright import load_deck
from cardwright.actions import power_meter, tune_battle
from cardwright.actions.decks import open_deck
from cardwright.actions.power_meter import power_strength
from cardwright.actions.report.judge import judge_deck
from cardwright.actions.report.page import report_page
from cardwright.balance.holder_games import HOLDER, open_holder_game
from cardwright.balance.loophole_findings import example_record, loophole_finding
from cardwright.balance.loopholes import Marks, find_loopholes
from cardwright.balance.series import Series
from cardwright.balance.workers import Workers
from cardwright.engine import play_out
from cardwright.games import choose_rules
from cardwright.games.battle.types import Fizzled
from cardwright.progress import silent
from tests.balance.decks import small_battle
from tests.command import cardwright


@pytest.fixture
def table(tmp_path):
    def write(*rows):
        (path := tmp_path / "cubs.csv").write_text(small_battle(*rows))
        return path

    return write


def series_of(deck, players=2, **rules):
    return Series(deck, "battle", choose_rules(deck, None, rules).options, ("casual",) * players, 1)


def loopholes(deck, players=2, games=400):
    series = series_of(deck, players)
    return [loophole_finding(each, series) for each in find_loopholes(series, games, Workers(1), silent)]


def of_kind(kind, findings):
    return next(each for each in findings if each.kind == kind)


@pytest.mark.parametrize(("name", "players"), [("heroes", 3), ("rascals", 2)])
def test_a_sound_deck_has_no_loopholes(name, players):
    assert loopholes(load_deck(name), players) == []


@pytest.mark.parametrize(
    ("players", "row", "kind", "fix"),
    [
        (3, "special,,,damage 20 all enemies,1", "overpowered", "instead of 20, its holder wins"),
        (2, "special,,,heal 3 an enemy,1", "useless", "Change Planted to"),
        (2, "character,sun,1,when knocked out: damage 3 all friends,1", "useless", "its holder wins"),
        (2, "character,sun,8,each turn: stun 1 an opponent,1", "shut-out", "did not happen again"),
        (3, "character,sun,8,each turn: stun 1 all opponents,1", "shut-out", "did not happen again"),
        (2, 'character,sun,8,"when hit: heal 9 itself, then damage 1 itself",1', "loop", "again in"),
        (3, 'special,,,"draw 3, then again",5', "loop", "did not happen again"),
        (2, "character,sun,8,always: armour 9 everyone,1", "unfinished", "of games get stuck"),
    ],
)
def test_a_planted_loophole_is_found_with_a_change_that_works(table, short_searches, players, row, kind, fix):
    deck = load_deck(table(f"Planted,{row}"))
    finding = of_kind(kind, loopholes(deck, players, games=120))
    assert [deck.card[card].name for card in finding.cards] == ["Planted"]
    assert fix in str(finding.fix)
    assert finding.change.holder_wins.value <= Marks.for_players(players).too_strong
    assert ("a fair share of the wins is 33%" in str(finding.text)) == (players == 3)


def test_a_loop_of_two_cards_names_both_and_its_example_shows_it(table, short_searches):
    power = '8,"when hit: heal 1 itself, then damage 1 all enemies",1'
    opened = open_deck(table(f"<i>Ping,character,sun,{power}", f"Pong,character,moon,{power}"))
    report = judge_deck(opened.deck, games=4, jobs=1)
    loop = of_kind("loop", report.findings)
    assert {opened.deck.card[card].name for card in loop.cards} == {"<i>Ping", "Pong"}
    match = example_record(opened.deck, report, loop.example).resume()
    assert any(isinstance(event, Fizzled) for event in match.events)
    page = report_page(opened, report)
    assert "Watch an example game" in page
    assert "<i>" not in page


@pytest.mark.parametrize(
    ("players", "rules"), [(2, {}), (3, {"starting_hand": 3, "direction": "anticlockwise"})]
)
def test_the_holder_gets_an_evolution_and_its_base_wherever_they_sit(players, rules):
    deck = load_deck("rascals")
    for number in range(players):
        match, bots = open_holder_game(series_of(deck, players, **rules), "toastmaster", number)
        assert match.view(HOLDER).teams[HOLDER][0].card == "singe"
        play_out(match, bots)
        first = next(event for event in match.events if event.to == HOLDER)
        assert first.cards[0] == "toastmaster"


def test_the_command_names_the_cards_and_saves_a_game_to_replay(table, tmp_path):
    path, folder = table("Tank,character,sun,60,,1"), tmp_path / "games"
    run = cardwright("balance", path, "--games", 20, "--jobs", 1, "--json", "--examples", folder)
    finding = json.loads(run.stdout)["findings"][0]
    assert (finding["kind"], finding["cards"]) == ("overpowered", ["tank"])
    assert finding["change"]["numbers"] == [[60, finding["change"]["amount"]]]
    assert "hit points instead of 60" in finding["mend"]
    assert "Bot 1 wins" in cardwright("replay", folder / "1-overpowered.json").stdout


def test_tune_changes_only_the_numbers_that_spoil_the_game(table, short_searches, tmp_path, monkeypatch):
    monkeypatch.setattr(tune_battle, "_GAMES", 8)
    path = table("Meteor,special,,,damage 20 all enemies,1")
    assert "Wrote" in cardwright("tune", path, "-o", tmp_path / "tuned").stdout
    before, after = load_deck(path), load_deck(tmp_path / "tuned")
    changed = {card.id for card in after.cards if card.battle != before.card[card.id].battle}
    assert changed == {"meteor"}
    assert after.card["meteor"].battle.powers[0].steps[0].target == "all enemies"


def test_the_meter_tells_powers_apart_and_says_when_it_has_no_time(table, monkeypatch):
    monkeypatch.setattr(power_meter, "_MOST_GAMES", 40)

    def level(effect, seconds=600):
        return power_strength(load_deck(table(f"New,special,,,{effect},1")), "new", seconds).level

    assert level("damage 20 all enemies") == "too-strong"
    assert level("heal 3 an enemy") in ("weak", "fair")
    assert level("damage 20 all enemies", seconds=-1) == "unknown"
