"""A deck from a topic or a list of names."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from cardwright.sources.topic import class_items
from cardwright.sources.topic.meanings import split_names
from tests.command import COMMAND
from tests.sources.decks import deck, edit, fetched, refused, rows, run
from tests.sources.standins.knowledge import HEIGHT, KILOGRAM, METRE, Knowledge, quantity

BEST_FIVE = ["Mount Ember", "Old Smoky", "Cinder", "Ashtop", "Grumbler"]


@pytest.fixture(autouse=True)
def wikidata(site):
    return Knowledge(site)


def names(made):
    return [card.name for card in made.cards]


def figures(made):
    return {stat.label: [card.values[stat.key] for card in made.cards] for stat in made.stats}


def queries(site):
    return [request.query["query"] for request in site.requests if request.path == "/sparql"]


def test_a_topic_gives_its_best_known_with_their_best_figures_and_gaps_stay_empty():
    done = run("fetch", "topic", "volcanoes", "--cards", 5, "-o", "deck")
    assert "Q8072 volcano: mountain that erupts" in done.stdout
    assert "film" not in done.stdout
    made = deck()
    assert (made.title, names(made)) == ("Volcanoes", BEST_FIVE)
    assert figures(made) == {
        "Elevation above sea level": [3776, 4392, 1281.5, 813, 2100],
        "Visitors per year": [300_000, 20, None, 7, 7],
        "Topographic prominence": [1234, None, 1232, None, 630],
        "Time of discovery": [-753, 1792, None, 1620, 1807],
    }
    assert {stat.unit for stat in made.stats} == {"m", ""}
    assert {card.picture.credit for card in made.cards} == {"Ann & Bo, CC BY-SA 4.0"}
    assert made.cards[0].description == "Highest of the Ember Isles"


def test_it_is_typed_and_labelled_in_the_users_language():
    made = fetched("topic", "Vulkane", "--language", "de-AT", "--cards", 5)
    assert names(made)[:3] == ["Glutberg", "Old Smoky", "Cinder"]
    assert figures(made)["Höhe über dem Meeresspiegel"][2] == 1281.5
    assert "Description" not in rows()[0]


def test_names_are_read_in_each_others_company_and_only_like_units_are_compared():
    done = run("fetch", "topic", "Mercury, Venus, Mars, Jupiter, Vulcan Prime", "-o", "deck")
    assert "Wikidata does not have Vulcan Prime" in done.stderr
    made = deck()
    assert names(made) == ["Mercury", "Venus", "Mars", "Jupiter"]
    assert figures(made) == {
        "Mass": pytest.approx([2.5e21, 2.55e21, 2.7e21, 2.65e21]),
        "Orbital period": [0.2409, None, 1.88, 11.86],
        "Temperature": [166.9, 464, None, None],
        "Cost": [None, None, 7, 9],
    }
    assert {stat.unit for stat in made.stats} == {"t", "year", "°C", "US$"}


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("1. Washington, D.C.\n2. Rome\n\n- Rome\n", ["Washington, D.C.", "Rome"]),
        ("富士山、阿蘇山", ["富士山", "阿蘇山"]),
        (" volcanoes, ", ["volcanoes"]),
    ],
)
def test_a_list_is_read_as_people_type_it(typed, expected):
    assert split_names(typed) == expected


def test_a_refresh_keeps_the_meaning_the_stats_and_the_makers_edits(site, wikidata):
    fetched("topic", "volcanoes", "--cards", 5)
    edit("ashtop", **{"Visitors per year": "8"})
    wikidata.change("Q201", quantity(HEIGHT, 3776, METRE), quantity(HEIGHT, 3780, METRE))
    wikidata.change("Q207", "wikibase:sitelinks 13", "wikibase:sitelinks 1")
    for item in ("Q201", "Q202", "Q204", "Q205"):
        wikidata.items[item].append(quantity("P2067", int(item[1:]), KILOGRAM))
    site.requests.clear()
    run("refresh", "deck")
    assert "/wikidata/api.php" not in site.paths
    made = deck()
    assert names(made) == [*BEST_FIVE, "Puffin Peak"]
    assert len(made.stats) == 4
    assert (made.cards[0].values["elevation_above_sea_level"], rows()[3]["Visitors per year"]) == (3780, "8")


@pytest.mark.parametrize("listing_times_out", [False, True])
def test_a_huge_class_is_searched_from_the_best_known_items(site, wikidata, monkeypatch, listing_times_out):
    monkeypatch.setattr(class_items, "MOST_LISTED", 3)
    wikidata.too_slow = lambda query: listing_times_out and "AS ?size" in query
    assert names(fetched("topic", "volcano", "--cards", 4)) == BEST_FIVE[:4]
    assert all("LIMIT" in query or "VALUES ?item" in query for query in queries(site))


@pytest.mark.parametrize(
    ("topic", "link", "most_listed"),
    [
        ("astronaut", "P106", 50),
        ("pope", "P39", 50),
        ("fruit", "P279", 50),
        ("shark", "P171", 50),
        ("shark", "P171", 2),
    ],
)
def test_a_topic_may_be_a_job_an_office_a_kind_or_a_taxon(wikidata, monkeypatch, topic, link, most_listed):
    monkeypatch.setattr(class_items, "MOST_LISTED", most_listed)
    wikidata.add("Q500", 99, en=topic)
    wikidata.add("Q501", 2, f"wdt:{'P171' if link == 'P171' else 'P279'} wd:Q500", en="a narrower group")
    for number in (1, 2, 3):
        facts = (f"wdt:{link} wd:Q{500 + (number > 2)}", quantity("P2067", number, KILOGRAM))
        wikidata.add(f"Q51{number}", 40 * number, *facts, en=f"one {number}")
    assert names(fetched("topic", f"{topic}s", "--cards", 3)) == ["One 3", "One 2", "One 1"]


def test_what_is_typed_stays_text(site):
    typed = 'volcano" } SERVICE <x> insource:/a/ OR'
    assert "Wikidata has nothing for" in refused("fetch", "topic", typed, "-o", "deck")
    assert [each.query["srsearch"].split() for each in site.requests if "srsearch" in each.query] == [
        ["volcano", "service", "x", "insource", "a", "or"]
    ]
    assert "not a list of the numbers" in refused("fetch", "topic", "a", "--items", "Q1. }", "-o", "deck")
    assert "not a language code" in refused("fetch", "topic", "a", "--language", 'en")', "-o", "deck")
    assert queries(site) == []


def test_no_figures_or_too_many_cards_make_no_deck():
    assert "no figures that most of these share" in refused("fetch", "topic", "volcano cakes", "-o", "deck")
    assert "120 cards at most" in refused("fetch", "topic", "volcano", "--cards", 121, "-o", "deck")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_is_asked_what_was_meant():
    Path("names.txt").write_text("Mercury\nMars\nJupiter\n", encoding="utf-8")
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"7\n2\n\n\n")
    command = [
        *COMMAND,
        "fetch",
        "topic",
        "names.txt",
        "--contact",
        "a@example.org",
        "--pause",
        "0",
        "-o",
        "deck",
    ]
    environment = os.environ | {"TERM": "dumb"}
    subprocess.run(command, stdin=terminal, stderr=terminal, env=environment, check=True, timeout=180)
    assert b"2. mercury  chemical element" in os.read(keyboard, 4000)
    os.close(terminal)
    os.close(keyboard)
    assert 'items = "Q925,Q111,Q319"' in Path("deck/deck.toml").read_text(encoding="utf-8")
