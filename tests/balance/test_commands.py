import json
import re
from dataclasses import replace

import pytest
from selectolax.lexbor import LexborHTMLParser

from cardwright import load_deck
from cardwright.actions.decks import open_deck
from cardwright.actions.report.judge import judge_deck
from cardwright.actions.report.page import report_page
from tests.balance.decks import random_deck, write_table
from tests.command import cardwright

pytestmark = pytest.mark.usefixtures("short_searches")


def estimates(data):
    if isinstance(data, dict) and "value" in data:
        yield data
    elif isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from estimates(each)


def test_the_json_gives_each_figure_its_interval_bots_and_seed_at_any_number_of_jobs():
    runs = [
        cardwright("balance", "countries", "--json", "--games", 80, "--seed", 9, "--jobs", n) for n in (1, 2)
    ]
    assert runs[0].stdout == runs[1].stdout
    report = json.loads(runs[0].stdout)
    assert report["play"]["source"] == {"bots": ["casual", "casual"], "seed": 9, "games": 80}
    assert report["skill"]["source"]["bots"] == ["expert", "casual"]
    assert len(list(estimates(report))) > 50
    assert all(each["low"] <= each["value"] <= each["high"] for each in estimates(report))


def test_the_summary_leads_with_the_verdict_and_keeps_statistics_for_those_who_ask(monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    asked = ("balance", "countries", "--game", "top-cards", "--games", 80, "--jobs", 1)
    said = cardwright(*asked).stdout
    assert said.splitlines()[2] == "! This deck is not fair yet."
    assert "Whoever is dealt Brazil wins 100% of games" in said
    assert "like any other card." in said
    assert "To try it: --rule top_card=off" in said
    assert "seed 1" not in said
    assert "80 games, 2 casual bots, seed 1" in cardwright(*asked, "--details").stdout


def test_rules_side_by_side_fit_eighty_columns_without_breaking_a_word_or_an_interval(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    run = cardwright("balance", "countries", "--games", 20, "--jobs", 1, "--compare", "deal_cards=10")
    table = run.stdout.partition("side by side")[2].partition("Bots played at least")[0]
    assert "deal_cards=10" in table
    assert all(line.count("(") == line.count(")") for line in table.splitlines())


def test_the_page_is_one_file_with_charts_and_thumbnails_in_which_names_stay_text():
    opened = open_deck("countries")
    nasty = '<script>alert("$x^$")</script>'
    cards = (replace(opened.deck.cards[0], name=nasty), *opened.deck.cards[1:8])
    stats = (replace(opened.deck.stats[0], label="<b>$\\x$ 速"), *opened.deck.stats[1:])
    opened = replace(opened, deck=replace(opened.deck, title=nasty, cards=cards, stats=stats))
    page = LexborHTMLParser(report_page(opened, judge_deck(opened.deck, games=40, jobs=1)))
    assert not page.css("script, b, link, [href]")
    assert page.css_first("h1").text() == nasty
    assert len(page.css("figure:has(svg)")) == 4
    assert [image.attributes["src"][:15] for image in page.css(".cards img")] == ["data:image/webp"] * 8
    assert len(page.css("details [aria-label='Every card'] tbody tr")) == 8
    assert not page.css("[loading]"), "a lazy thumbnail is missing from a print or a screenshot"


def test_the_report_never_replaces_a_table(tmp_path):
    table = write_table(tmp_path / "cards.csv", random_deck(8))
    assert cardwright("balance", table, "-o", table).returncode == 2
    assert table.read_text().startswith("Name")


def test_a_deck_that_cannot_be_dealt_says_why():
    run = cardwright("balance", "countries", "--game", "pentadd", "--players", 2)
    assert (run.returncode, run.stderr) == (1, "Pentadd takes 3 to 6 players, not 2.\n")


def test_pick_writes_a_deck_folder_with_pictures_and_credits(tmp_path):
    run = cardwright(
        "pick", "elements", "--cards", 20, "--stats", 4, "--keep", "Gold", "-o", tmp_path / "few"
    )
    assert run.returncode == 0, run.stderr
    whole, few = load_deck("elements"), load_deck(tmp_path / "few")
    assert (len(few.sets), len(few.stats), few.credits) == (4, 4, whole.credits)
    assert few.card["gold"].values.items() <= whole.card["gold"].values.items()
    assert all((tmp_path / "few" / card.picture.source).is_file() for card in few.cards)
    assert "already exists" in cardwright("pick", "elements", "-o", tmp_path / "few").stderr


def test_goals_that_cannot_be_met_get_the_reason_and_the_best_found(tmp_path):
    table = write_table(tmp_path / "coarse.csv", random_deck(26, stats=3, most=3))
    run = cardwright("pick", table, "--cards", 24, "--stats", 3, "-o", tmp_path / "best")
    assert run.returncode == 1
    assert "of rounds are ties" in run.stderr
    assert len(load_deck(tmp_path / "best").cards) == 24


def test_tune_shows_each_change_and_both_measures_and_leaves_the_original(tmp_path):
    table = write_table(tmp_path / "cards.csv", random_deck(16, stats=4, most=100))
    original = table.read_bytes()
    run = cardwright(
        "tune", table, "--invented", "stat0=1..100", "--invented", "Stat1", "-o", tmp_path / "tuned"
    )
    assert run.returncode == 0, run.stderr
    before, after = load_deck(table), load_deck(tmp_path / "tuned")
    changed = [
        (card.name, before.stat[key].label, before.card[card.id].values[key], value)
        for card in after.cards
        for key, value in card.values.items()
        if value != before.card[card.id].values[key]
    ]
    assert changed
    assert all(re.search(r"\s+".join(map(str, change)), run.stdout) for change in changed)
    assert re.search(r"Hopeless cards\s+[1-9]\d*\s+0", run.stdout)
    assert after.stat["stat0"].invented == (1, 100)
    assert table.read_bytes() == original


@pytest.mark.parametrize("command", ["pick", "tune"])
def test_the_original_is_never_the_destination_even_by_force(tmp_path, command):
    table = write_table(tmp_path / "cards.csv", random_deck(40))
    run = cardwright(command, table, "-o", tmp_path, "--force")
    assert (run.returncode, list(tmp_path.iterdir())) == (1, [table])
    assert "never changed" in run.stderr


def test_force_replaces_an_earlier_deck_but_not_the_originals_pictures(tmp_path):
    table = write_table(tmp_path / "cards.csv", random_deck(12))
    drawing = tmp_path / "pictures" / "drawing.png"
    drawing.parent.mkdir()
    drawing.write_bytes(b"the only copy")

    def pick(folder):
        return cardwright("pick", table, "--cards", "8", "--stats", "3", "-o", tmp_path / folder, "--force")

    assert "not empty" in pick("pictures").stderr
    assert drawing.read_bytes() == b"the only copy"
    (tmp_path / "earlier").mkdir()
    (tmp_path / "earlier" / "deck.toml").write_text('title = "Earlier"')
    pick("earlier")
    assert (tmp_path / "earlier" / "cards.csv").is_file()


def test_a_battle_deck_has_nothing_to_pick(tmp_path):
    assert "battle deck" in cardwright("pick", "heroes", "-o", tmp_path / "out").stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    "command", [("tune", "--invented", "power=1..20"), ("pick", "--cards", 8, "--stats", 2)]
)
def test_pick_and_tune_keep_a_formula_and_an_unused_column(tmp_path, command):
    rows = (
        f"Beast {chr(65 + at)},{1 + at},{2 + at * 3 // 2},{(at * 7) % 12},x{at}@example.org"
        for at in range(12)
    )
    (tmp_path / "deck").mkdir()
    (tmp_path / "deck/cards.csv").write_text("\n".join(["Name,Power,Speed,Wit,Email", *rows]))
    (tmp_path / "deck/deck.toml").write_text('[stats.total]\nformula = "power + speed"')
    cardwright(command[0], tmp_path / "deck", *command[1:], "-o", tmp_path / "new")
    before, after = load_deck(tmp_path / "deck"), load_deck(tmp_path / "new")
    assert [card.values for card in after.cards] != [card.values for card in before.cards]
    assert all(card.values["total"] == card.values["power"] + card.values["speed"] for card in after.cards)
    assert 'formula = "power + speed"' in (tmp_path / "new/deck.toml").read_text()
    assert (tmp_path / "new/cards.csv").read_text("utf-8").count("@example.org") == len(after.cards)
