"""What Wikimedia asks of a program, and how it says no."""

import os
import subprocess
import sys

import pytest

from cardwright.sources.url import Url
from tests.command import COMMAND
from tests.net.site import Answer
from tests.sources.decks import refused, run
from tests.sources.standins.wikimedia import Commons, Wikidata, commons_file, measure

FETCH = ("fetch", "wikidata", "mountains", "-o", "deck", "--pause", "0")


@pytest.fixture(autouse=True)
def mountains(site):
    Commons(site)
    wikidata = Wikidata(site)
    for number in (1, 2, 3):
        height = measure("P2044", 1000 * number, 1000 * number)
        name, picture = f'rdfs:label "Peak {number}"@en', f"wdt:P18 {commons_file(f'Peak {number}.jpg')}"
        wikidata.add(
            f"Q{number}",
            200 + number,
            "wdt:P31 wd:Q8502",
            name,
            picture,
            height,
            measure("P2659", 12.5, 12_500),
        )


def agents(site):
    return {request.headers["User-Agent"] for request in site.requests}


def test_a_script_that_gives_no_contact_is_warned_and_carries_on():
    assert "Wikimedia requires a contact" in run(*FETCH).stderr
    assert "Wikimedia requires a contact" in run("refresh", "deck").stderr
    assert "contact" not in run("refresh", "deck", "--contact", "ann@example.org").stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_is_asked_once_and_only_wikimedia_is_told(site, other_site):
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"ann@example.org\n")
    environment = os.environ | {"TERM": "dumb"}
    subprocess.run(
        [*COMMAND, *FETCH], stdin=terminal, stderr=terminal, env=environment, check=True, timeout=180
    )
    assert b"Your email address" in os.read(keyboard, 4000)
    os.close(terminal)
    os.close(keyboard)
    assert "contact" not in run("refresh", "deck").stderr
    (agent,) = agents(site)
    assert agent.endswith("; ann@example.org)")
    run("fetch", "url", other_site.serve("/zoo.csv", Answer(b"Name,Age\nTom,3\nTib,4\n")), "-o", "zoo")
    assert "ann@" not in agents(other_site).pop()


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("https://de.wikipedia.org/wiki/Liste", True),
        ("https://commons.wikimedia.org/wiki/Data:A.tab", True),
        ("https://notwikipedia.org/wiki/List", False),
        ("https://en.wikipedia.org.example.org/", False),
    ],
)
def test_a_page_of_wikimedias_needs_a_contact_too(address, expected):
    assert Url(address=address).is_wikimedia is expected


@pytest.mark.parametrize("path", ["/sparql", "/w/api.php"])
def test_a_403_is_put_down_to_the_contact(site, path):
    site.serve(path, Answer("Please set a user-agent", 403))
    assert "no valid contact. Give your email address with --contact" in refused(*FETCH)
    assert 'Check that "ann" is your email address' in refused(*FETCH, "--contact", "ann")


def test_an_error_sent_as_a_success_gives_its_reason(site):
    site.serve("/w/api.php", Answer({"error": {"code": "badvalue", "info": "No such width."}}))
    assert "The wiki answered with an error: No such width." in refused(*FETCH)


def test_a_passing_error_is_not_saved_and_the_query_is_not_run_again(site):
    site.serve("/w/api.php", Answer({"error": {"code": "ratelimited", "info": "Slow down"}}))
    assert "Slow down. Try again later.\nThe same command will carry on" in refused(
        *FETCH, "--contact", "a@b.c"
    )
    Commons(site)
    run(*FETCH)
    assert site.paths.count("/sparql") == 1


def test_a_504_is_a_query_that_ran_out_of_time(site):
    site.serve("/sparql", Answer("upstream request timeout", 504))
    assert "gave up on the query, as it does after 60 seconds. Narrow it" in refused(*FETCH)
