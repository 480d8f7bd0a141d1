import re
from datetime import date
from pathlib import Path

import pytest

from cardwright.sources.wikidata import TOPICS
from tests.net.site import Answer
from tests.sources.decks import deck, fetched, refused, run
from tests.sources.standins.pictures import colour, corner
from tests.sources.standins.wikimedia import Commons, Wikidata, commons_file, measure

QUERY = """SELECT ?item ?itemLabel ?height_m ?opened ?image WHERE {
  ?item rdfs:label ?itemLabel; wdt:P2048 ?height_m. FILTER(LANG(?itemLabel) = "[AUTO_LANGUAGE]")
  OPTIONAL { ?item wdt:P1619 ?opened } OPTIONAL { ?item wdt:P18 ?image } } ORDER BY ?item"""


@pytest.fixture
def wikidata(site):
    Commons(site)
    return Wikidata(site)


def add_mountain(wikidata, item, fame, *facts):
    wikidata.add(item, fame, "wdt:P31 wd:Q8502", measure("P2659", 12.5, 12_500), *facts)


def test_a_topic_has_its_best_known_items_in_one_unit_with_credited_pictures(wikidata):
    add_mountain(
        wikidata,
        "Q1",
        90,
        'rdfs:label "Big Tooth"@en, "Großer Zahn"@de',
        'schema:description "Berg im Norden"@de',
        measure("P2044", 10_000, 3048),
        measure("P2044", 9999, 9999, best=False),
        f"wdt:P18 {commons_file('Zahn ß 2.jpg')}, {commons_file('Zahn ß 1.jpg')}",
    )
    add_mountain(wikidata, "Q2", 60, 'rdfs:label "K9"@mul', measure("P2044", 2000, 2000))
    add_mountain(wikidata, "Q3", 40, 'rdfs:label "Little Hump"@en')
    done = run("fetch", "wikidata", "mountains", "--cards", 2, "--language", "de", "-o", "deck")
    assert 'no card a "Prominence (m)"' in done.stderr
    peaks = deck()
    tooth, other = peaks.cards
    assert (tooth.name, tooth.description, other.name) == ("Großer Zahn", "Berg im Norden", "K9")
    assert tooth.values == {"height": 3048, "isolation": 12.5, "wiki_pages": 90}
    assert (peaks.stat["height"].unit, peaks.stat["isolation"].unit) == ("m", "km")
    assert tooth.picture.credit == "Ann & Bo, CC BY-SA 4.0"
    assert corner(Path("deck", tooth.picture.source)) == colour("Zahn ß 1.jpg")


@pytest.mark.parametrize("name", TOPICS)
def test_every_topic_fills_every_stat(wikidata, name):
    topic = TOPICS[name]
    for number, year in ((1, "-0752"), (2, "1931"), (3, "1204")):
        facts = [
            f'wdt:{stat["property"]} "{year}-01-01T00:00:00Z"^^xsd:dateTime'
            if stat.get("year")
            else measure(stat["property"], 50 * number, round(50 * number * stat.get("per", 1)))
            for stat in topic["stats"].values()
        ]
        kind = re.search(r"wd:Q\d+", topic["which"])[0]
        picture = f"wdt:{topic.get('picture', 'P18')} {commons_file(f'{number}.jpg')}"
        wikidata.add(
            f"Q{number}", 200 - number, f'wdt:P31 {kind}; rdfs:label "Place {year}"@en', picture, *facts
        )
    first, second, _ = fetched("wikidata", name).cards
    years = [stat.get("year") for stat in topic["stats"].values()]
    assert list(first.values.values()) == [-753 if year else 50 for year in years] + [199]
    assert list(second.values.values()) == [1931 if year else 100 for year in years] + [198]
    assert first.picture


def test_a_query_of_your_own_gives_one_card_an_item_and_needs_its_file_only_once(wikidata):
    opened = 'wdt:P1619 "1931-05-01T00:00:00Z"^^xsd:dateTime, "1950-02-03T00:00:00Z"^^xsd:dateTime'
    wikidata.add("Q1", 1, 'rdfs:label "Spire"@en', "wdt:P2048 381.125, 300", opened)
    unknown = "wdt:P1619 <http://www.wikidata.org/.well-known/genid/abc>"
    wikidata.add(
        "Q2", 1, 'rdfs:label "Stump"@en', "wdt:P2048 20", unknown, f"wdt:P18 {commons_file('Missing.jpg')}"
    )
    Path("towers.rq").write_text(QUERY)
    assert 'Commons has no "Missing.jpg"' in run("fetch", "wikidata", "towers.rq", "-o", "deck").stderr
    assert {card.name: card.values for card in deck().cards} == {
        "Spire": {"height": 381.125, "opened": date(1931, 5, 1)},
        "Stump": {"height": 20, "opened": None},
    }
    Path("towers.rq").unlink()
    wikidata.add("Q2", 1, 'rdfs:label "Stub"@en', "wdt:P2048 25")
    run("refresh", "deck")
    assert (deck().card["stump"].name, deck().card["stump"].values["height"]) == ("Stub", 25)


def test_a_year_bc_is_one_more_than_wikidata_writes(wikidata):
    for item, year in (("Q1", "-0043"), ("Q2", "0000"), ("Q3", "0080")):
        opened = f'wdt:P1619 "{year}-03-15T00:00:00Z"^^xsd:dateTime'
        wikidata.add(item, 1, f'rdfs:label "Hall {item}"@en', f"wdt:P2048 {item[1]}", opened)
    assert [card.values["opened"] for card in fetched("wikidata", QUERY).cards] == [-44, -1, 80]


def test_three_decimals_are_not_thousands_in_a_language_with_a_decimal_comma(wikidata):
    wikidata.add("Q1", 1, 'rdfs:label "Turm"@de', "wdt:P2048 381.125")
    wikidata.add("Q2", 1, 'rdfs:label "Stumpf"@de', "wdt:P2048 20")
    towers = fetched("wikidata", QUERY, "--language", "de")
    assert [card.values["height"] for card in towers.cards] == [381.125, 20]


def test_commons_is_asked_for_fifty_pictures_at_most(site, wikidata):
    for number in range(51):
        picture = f"wdt:P18 {commons_file(f'{number}.jpg')}"
        wikidata.add(f"Q{number}", 1, f'rdfs:label "Tower {number}"@en', f"wdt:P2048 {number * 3}", picture)
    assert all(card.picture for card in fetched("wikidata", QUERY).cards)
    assert site.paths.count("/w/api.php") == 2


def test_an_item_that_is_no_longer_among_the_best_known_is_still_updated(wikidata):
    for number in (1, 2, 3):
        add_mountain(wikidata, f"Q{number}", 100 - number, f'rdfs:label "Peak {number}"@en')
    fetched("wikidata", "mountains", "--cards", 2)
    add_mountain(wikidata, "Q1", 30, 'rdfs:label "Peak 1"@en')
    run("refresh", "deck")
    assert [card.values["wiki_pages"] for card in deck().cards] == [30, 98, 97]


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("mountain", 'Did you mean "mountains"?'),
        ("towers.rq", "towers.rq: The file could not be read"),
        ("SELECT { nonsense", "could not read the query"),
        ("SELECT ?item WHERE { ?item wdt:P9 ?x }", "found nothing"),
        ("SELECT ?item ?x WHERE { ?item wikibase:sitelinks ?x }", "Select ?itemLabel too"),
    ],
)
def test_a_query_that_makes_no_deck_says_why(wikidata, query, words):
    wikidata.add("Q1", 5)
    assert words in refused("fetch", "wikidata", query, "-o", "deck")


@pytest.mark.parametrize(
    "answer", [Answer(status=500), Answer(b'{"head": java.util.concurrent.TimeoutException')]
)
def test_a_query_that_runs_out_of_time_is_tried_twice_at_most(site, answer):
    site.serve("/sparql", answer)
    assert "Narrow it" in refused("fetch", "wikidata", "lakes", "-o", "deck")
    assert len(site.requests) <= 2
