from datetime import date
from pathlib import Path

import pytest

from cardwright.sources import github as github_source
from tests.net.site import Answer, redirect
from tests.sources.decks import deck, fetched, refused, run
from tests.sources.standins.github import GitHub
from tests.sources.standins.pictures import colour, corner

FETCH = ("fetch", "github", "acme/rocket", "-o", "deck")
LIST = "/repos/acme/rocket/contributors"


def tokens(site):
    return {request.headers["Authorization"] for request in site.requests}


def test_contributors_become_cards_with_avatars_and_no_bots(site):
    GitHub(site).add("renovate[bot]", 5000, "Bot")
    team = fetched("github", "acme/rocket")
    assert [card.name for card in team.cards] == ["Dev Number 1", "dev2", "Dev Number 3", "dev4"]
    assert team.card["dev3"].values == {
        "commits": 997,
        "followers": 21,
        "following": 3,
        "repositories": 6,
        "gists": 0,
        "joined": date(2011, 3, 4),
    }
    assert corner(Path("deck", team.card["dev3"].picture.source)) == colour("/u/3")
    assert (team.stat["joined"].wins, team.link) == ("low", site.url("/acme/rocket"))


@pytest.mark.parametrize(
    "written", ["https://github.com/acme/rocket/graphs/contributors", "git@github.com:acme/rocket.git"]
)
def test_a_repository_may_be_given_by_its_address(site, written):
    GitHub(site)
    assert fetched("github", written).title == "rocket contributors"


def test_pages_are_followed_only_as_far_as_is_needed(site):
    GitHub(site, people=9).page_size = 2
    assert len(fetched("github", "acme/rocket", "--cards", 5).cards) == 5
    assert site.paths.count(LIST) == 3


def test_a_spent_allowance_says_when_to_return_and_the_next_run_carries_on(site, other_site):
    github = GitHub(site, people=6, avatars=other_site)
    github.allowance = 4
    said = refused(*FETCH)
    assert "Try again in 30 minutes" in said
    assert "GITHUB_TOKEN" in said
    github.allowance = 60
    run(*FETCH)
    assert len(deck().cards) == 6
    assert len(site.paths) == len(set(site.paths)) == 7


QUOTA_LEFT = {"X-RateLimit-Remaining": 41, "X-RateLimit-Reset": 2_000_000_000}
TOO_FAST = {"message": "You have exceeded a secondary rate limit. Please wait a few minutes."}


@pytest.mark.parametrize(
    ("limit", "wait"),
    [
        (Answer(TOO_FAST, 403, QUOTA_LEFT), 60),
        (Answer(TOO_FAST, 429, QUOTA_LEFT), 60),
        (Answer(b"", 403, QUOTA_LEFT), 60),
        (Answer(TOO_FAST, 403, QUOTA_LEFT | {"Retry-After": 17}), 17),
    ],
)
def test_the_secondary_limit_is_waited_out(site, waits, limit, wait):
    site.serve("/users/dev2", limit, Answer(GitHub(site).profiles["dev2"]))
    assert fetched("github", "acme/rocket").card["dev2"].values["followers"] == 14
    assert max(waits) == wait
    assert site.requests[0].headers["X-GitHub-Api-Version"] == "2022-11-28"


def test_a_lasting_secondary_limit_ends_the_run_and_the_next_carries_on(site, waits):
    github = GitHub(site)
    site.serve("/users/dev3", Answer(TOO_FAST, 403, QUOTA_LEFT))
    said = refused(*FETCH)
    assert "rate limit has been reached. Try again in 4 minutes" in said
    assert "its name" not in said
    assert [wait for wait in waits if wait > 1] == [60, 120]
    site.serve("/users/dev3", Answer(github.profiles["dev3"]))
    run(*FETCH)
    assert (site.paths.count(LIST), site.paths.count("/users/dev1")) == (1, 1)


def test_a_missing_profile_is_a_warning(site):
    GitHub(site)
    site.serve("/users/dev2", Answer(status=404))
    assert "dev2 has no profile" in run(*FETCH).stderr
    assert deck().card["dev2"].values["commits"] == 998


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (Answer(status=204), "has no contributors yet"),
        (Answer(status=404), "set GITHUB_TOKEN if it is private"),
        (Answer({"message": "The list is too large."}, 403, QUOTA_LEFT), "the very largest projects"),
        (Answer([{"user": "ada"}]), "did not answer as it used to"),
        (Answer("<html>Unicorn!</html>"), "something other than JSON"),
        (Answer(b"[" * 500, cut_at=20), "broke off"),
    ],
)
def test_a_bad_reply_is_a_clear_error_and_makes_no_folder(site, answer, words):
    site.serve(LIST, answer)
    assert words in refused(*FETCH)


@pytest.mark.parametrize("written", ["rocket", "acme/..", "../../user"])
def test_what_is_not_a_repository_is_never_asked_for(site, written):
    assert "OWNER/REPO" in refused("fetch", "github", written, "-o", "deck")
    assert site.requests == []


def test_the_token_goes_to_the_api_alone_and_into_no_file(site, other_site, monkeypatch, tmp_path):
    monkeypatch.setenv("GITHUB_TOKEN", "hush-hush")
    github = GitHub(site, avatars=other_site)
    site.serve("/users/dev1", redirect(other_site.serve("/moved", Answer(github.profiles["dev1"]))))
    run(*FETCH)
    assert (tokens(site), tokens(other_site)) == ({"Bearer hush-hush"}, {None})
    assert not any(b"hush-hush" in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())


def test_a_deck_file_cannot_steer_the_token_to_its_own_address(other_site, monkeypatch):
    GitHub(other_site)
    run(*FETCH, "--api", other_site.url())
    monkeypatch.delenv("CARDWRIGHT_GITHUB_API")
    monkeypatch.setenv("GITHUB_TOKEN", "hush-hush")
    other_site.requests.clear()
    assert "token was not sent" in run("refresh", "deck").stderr
    assert tokens(other_site) == {None}
    run("refresh", "deck", "--set", f"api={other_site.url()}")
    assert "Bearer hush-hush" in tokens(other_site)


def test_the_token_needs_no_confirming_for_githubs_own_address(site, monkeypatch):
    GitHub(site)
    run(*FETCH)
    monkeypatch.delenv("CARDWRIGHT_GITHUB_API")
    monkeypatch.setenv("GH_TOKEN", "hush-hush")
    monkeypatch.setattr(github_source, "API", site.url())
    run("refresh", "deck")
    assert "Bearer hush-hush" in tokens(site)


def test_a_contributor_who_slips_down_the_list_is_still_updated(site):
    github = GitHub(site, people=5)
    github.page_size = 2
    run(*FETCH, "--cards", 2)
    github.contributors[1]["contributions"] = 3
    run("refresh", "deck", "--no-add-new")
    assert {card.id: card.values["commits"] for card in deck().cards} == {"dev1": 999, "dev2": 3}


def test_half_an_emoji_in_a_name_is_dropped(site):
    GitHub(site).profiles["dev1"]["name"] = "Ada 🚀\ud83d"
    assert fetched("github", "acme/rocket").card["dev1"].name == "Ada 🚀"
