"""Decks from the web, through a server. Every site is a stand-in on loopback."""

import io
import threading
import time
from pathlib import Path
from zipfile import ZipFile

import pytest

from cardwright.hosting.settings import Limits
from cardwright.sources.contact import save_contact
from tests.community.people import Organiser
from tests.jobs.makers import PATIENCE, Maker
from tests.net.site import Answer, Site, redirect
from tests.sources import decks
from tests.sources.conftest import nothing_live, other_site, site, waits
from tests.sources.standins.github import GitHub
from tests.sources.standins.makers import Makers
from tests.sources.standins.pictures import serve_picture

__all__ = ["nothing_live", "other_site", "site", "waits"]

START = "/api/decks/start/web"
SECRET = "a-secret-of-this-browser"
RECIPE = """
site = "https://makers.example.org"
address = "/member/{member}/"
picture = "img.avatar"
[fields]
Projects = ".stats .projects"
Answers = 'dt:contains("All answers") + dd'
"""


@pytest.fixture(autouse=True)
def trusted(site, monkeypatch):
    monkeypatch.setenv("CARDWRIGHT_TRUSTED_SITES", site.url())
    monkeypatch.setenv("CARDWRIGHT_PAUSE", "0")


def fetch(server, source, headers=None, **order):
    started = server.http.post(START, json={"kind": "fetch", "source": source, **order}, headers=headers)
    assert started.status_code == 202, started.text
    deadline = time.monotonic() + PATIENCE
    while (job := server.http.get(f"{START}/{started.json()['id']}").json())["step"]:
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return job


def claim(server, job, secret=SECRET):
    return server.http.post(f"{START}/{job['id']}/deck", json={"secret": secret})


def made(server, job, kind=Maker):
    assert job["state"] == "done", job["error"]
    deck = claim(server, job).json()
    return kind(server, deck["id"], deck["token"])


def changes(maker, **order):
    job = maker.run("refresh", **order)
    return maker.ask("POST", f"/jobs/{job['id']}/differences", json={}).json()


def listed(found):
    return {
        (
            each["kind"],
            each["name"],
            each["caution"],
            "picture" if each["picture"] else "",
            *map(tuple, each["cells"]),
        )
        for each in found["differences"]
    }


def take(maker, found):
    edits = [edit for each in found["differences"] if not each["caution"] for edit in each["edits"]]
    return maker.edit(*edits, *found["record"])


def stored_bytes(server):
    database = Path(server.settings.database)
    return b"".join(file.read_bytes() for file in database.parent.glob(f"{database.name}*"))


def zoo(site, *rows):
    lines = ["Name,Speed,Legs,Picture,Picture credit"]
    for name, speed, picture, credit in rows:
        lines.append(f"{name},{speed},{len(name)},{serve_picture(site, f'/{name}.png', picture)},{credit}")
    return site.serve("/zoo.csv", Answer("\n".join(lines).encode()))


def test_a_refresh_merges_three_ways_and_the_source_survives_zips_both_ways(server, site):
    ox, emu, gnu = ("Ox", 20, "ox", "Ann"), ("Emu", 50, "emu", "Bo"), ("Zebra", 65, "zebra", "Cy")
    address = zoo(site, ox, emu, gnu, ("Dodo", 5, "dodo", "Di"))
    maker = made(server, fetch(server, {"kind": "url", "address": address}))
    assert maker.draft["can_refresh"]
    maker.type_in("emu", "Speed", "55")
    maker.edit({"type": "add-card", "row": "mine"})

    later = [
        ("Ox", 21, "a new ox", "Eve"),
        ("Emu", 48, "emu", "Bo"),
        ("Zebra", 65, "zebra", "Cyd"),
        ("Koala", 9, "k", "Flo"),
    ]
    zoo(site, *later)
    found = changes(maker)
    assert listed(found) == {
        ("changed", "Ox", None, "", ("Speed", "20", "21")),
        ("changed", "Ox", None, "picture"),
        ("changed", "Emu", "corrected", "", ("Speed", "55", "48")),
        ("changed", "Zebra", None, "", ("Picture credit", "Cy", "Cyd")),
        ("added", "Koala", None, ""),
        ("removed", "Dodo", None, ""),
    }
    take(maker, found)

    ZipFile(io.BytesIO(maker.file_of(maker.run("export", to="zip")).content)).extractall("deck")
    zoo(site, *later[:3], ("Koala", 10, "k", "Flo"))
    said = decks.run("refresh", "deck").stdout
    assert "picture" not in said
    assert {row["Name"]: (row["Speed"], row["Picture credit"]) for row in decks.rows() if row["Speed"]} == {
        "Ox": ("21", "Eve"),
        "Emu": ("55", "Bo"),
        "Zebra": ("65", "Cyd"),
        "Koala": ("10", "Flo"),
    }

    decks.run("export", "deck", "--to", "zip", "-o", "back.zip")
    back = server.http.post(
        "/api/decks/start/file", files={"file": ("back.zip", Path("back.zip").read_bytes())}
    ).json()
    zoo(site, *later[:3], ("Koala", 11, "a new koala", "Flo"))
    assert listed(changes(Maker(server, back["id"], back["token"]))) == {
        ("changed", "Koala", None, "", ("Speed", "10", "11")),
        ("changed", "Koala", None, "picture"),
    }


def test_a_token_is_used_and_never_kept_and_the_servers_own_are_not_lent(server, site, monkeypatch):
    GitHub(site, 4)
    monkeypatch.setenv("GITHUB_TOKEN", "the-servers-token")
    monkeypatch.setenv("CARDWRIGHT_CONTACT", "operator@example.org")
    save_contact("saved@example.org")
    source = {"kind": "github", "repository": "acme/rocket", "cards": 3}
    job = fetch(server, source, token="typed-token")
    assert job["order"] == {"kind": "fetch", "source": source, "sets": None} | dict.fromkeys(
        ("token", "contact", "title", "top"), ""
    )
    assert (job["file"], server.http.get(f"/api/jobs/{job['id']}/file").status_code) == (None, 404)
    assert site.requests[0].headers["Authorization"] == "Bearer typed-token"
    maker = made(server, job)
    site.requests.clear()
    assert listed(changes(maker)) == set()
    assert {(each.headers["Authorization"], "@" in each.headers["User-Agent"]) for each in site.requests} == {
        (None, False)
    }
    assert b"typed-token" not in stored_bytes(server)

    # Another tab gets the same deck, and somebody else gets none.
    assert claim(server, job).json()["token"] == maker.token
    assert claim(server, job, "the-secret-of-a-stranger").status_code == 404


def test_a_key_in_a_link_is_not_kept_and_the_file_is_read_in_the_users_language(server, site):
    address = site.serve("/psi.csv", Answer("Name,Věk\nŘízek,3\nŽeryk,5\n".encode("cp1250")))
    job = fetch(
        server, {"kind": "url", "address": f"{address}?author=me&api_key=hush"}, {"Accept-Language": "cs"}
    )
    assert site.requests[0].query == {"author": "me", "api_key": "hush"}
    maker = made(server, job)
    assert [row["name"] for row in maker.draft["rows"]] == ["Řízek", "Žeryk"]
    assert (
        maker.ok("GET", "/draft/source")["fields"][0]["value"]
        == f"{address}?author=me&api_key=SECRET-NOT-KEPT"
    )
    assert "hush" not in str(job)
    assert b"hush" not in stored_bytes(server)
    assert (
        maker.ask("POST", "/jobs", json={"kind": "refresh"}).json()["problems"][0]["code"]
        == "secret-not-kept"
    )


def test_a_member_who_withdraws_leaves_the_recipe_and_a_latecomer_joins_it(server, site):
    Makers(site)
    sheet = "Your name,Forum name,Email\nA,Ada Solders,ada@example.org\nM,Max,max@example.org\nZ,Zoë,\n"
    names = server.http.post("/api/decks/start/names", files={"file": ("s.csv", sheet.encode())}).json()[
        "text"
    ]
    club = made(server, fetch(server, {"kind": "members", "recipe": RECIPE, "names": names}), Organiser)
    club.member("Max").ok("DELETE", "/card")
    form = {each["name"]: each["value"] for each in club.ok("GET", "/draft/source")["fields"]}
    assert form["names"] == "Ada Solders\nZoë"
    assert site.url() not in form["recipe"]

    site.requests.clear()
    found = changes(
        club, source=form | {"kind": "members", "names": f"{form['names']}\nknit_wit <k@example.org>"}
    )
    assert listed(found) == {("added", "knit_wit", None, "")}
    assert "/member/Max/" not in site.paths
    rows = take(club, found)["rows"]
    assert [[cell for cell in row["cells"].values() if "@" in cell] for row in rows] == [
        ["ada@example.org"],
        [],
        ["k@example.org"],
    ]
    assert club.ok("GET", "/draft/source")["fields"][0]["value"] == form["recipe"]


def test_a_fetch_that_fails_says_why_and_leaves_no_deck(serve, site, other_site, monkeypatch):
    server = serve(rates=None, limits=Limits(upload_cards=3))
    with Site() as closed:
        offline = closed.url("/zoo.csv")
    monkeypatch.setenv("CARDWRIGHT_TRUSTED_SITES", f"{site.url()}, {offline}")
    site.serve("/spreadsheets/d/abc/export", redirect(site.serve("/signin", Answer("<html>Sign in</html>"))))
    private = other_site.serve("/zoo.csv", Answer(b"Name,Age\nA,1\nB,2\n"))
    reasons = {
        site.serve("/moved.csv", redirect(private)): "private network",
        offline: "could not be reached",
        site.url("/spreadsheets/d/abc/edit?gid=7#gid=7"): 'General access to "Anyone with the link"',
        zoo(site, *[(name, 1, name, "") for name in "ABCD"]): "3 cards at most",
    }
    for address, reason in reasons.items():
        job = fetch(server, {"kind": "url", "address": address})
        assert reason in job["error"]
        assert claim(server, job).status_code == 409
    assert (other_site.requests, server.services.decks.store.editable()) == ([], [])
    assert "/A.png" not in site.paths


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ({"kind": "github", "repository": "a/b", "api": "http://127.0.0.1:1"}, "unknown-source-key"),
        ({"kind": "members", "recipe": "recipe.toml", "names": "Max"}, "recipe-unreadable"),
        ({"kind": "topic", "about": " "}, "form-incomplete"),
        ({"kind": "topic", "about": "cats", "cards": -1}, "form-incomplete"),
        ({}, "unknown-source"),
    ],
)
def test_a_form_cannot_name_a_base_address_or_a_file_of_the_servers(server, source, code):
    Path("recipe.toml").write_text(RECIPE, encoding="utf-8")
    answer = server.http.post(START, json={"kind": "fetch", "source": source})
    assert answer.json()["problems"][0]["code"] == code


def test_two_fetches_do_not_replace_each_other_and_either_can_be_cancelled(server, site):
    asked, go_on = threading.Event(), threading.Event()
    slow = site.serve("/slow.csv", lambda _: (asked.set(), go_on.wait(PATIENCE), Answer(b""))[-1])
    first = server.http.post(START, json={"kind": "fetch", "source": {"kind": "url", "address": slow}}).json()
    assert asked.wait(PATIENCE)
    assert "not found" in fetch(server, {"kind": "url", "address": site.url("/none.csv")})["error"]
    assert server.http.get(f"{START}/{first['id']}").json()["step"]["doing"] == "Downloading"
    assert server.http.delete(f"{START}/{first['id']}").status_code == 204
    go_on.set()
    assert claim(server, first).status_code == 404
