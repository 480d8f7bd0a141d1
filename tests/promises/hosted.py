"""An owner's server with something of everything in it, for a release's sample."""

import io
import os
import random
import sqlite3
from contextlib import closing
from zipfile import ZipFile

from cardwright.hosting.settings import ServerSettings
from tests.community.people import Organiser
from tests.jobs.makers import Maker, photo
from tests.net.site import Answer, Site
from tests.promises.browser_storage import make_browser_storage
from tests.promises.folders import BRAWL, ZOO
from tests.web.conftest import server_in_a_thread
from tests.web.players import OPEN_SOCKETS, Table, bearer, eventually, play

FETCHES = "/api/decks/start/web"


def make_database(scratch, place):
    """Returns the keys to what is in it, and what the server said of each thing."""
    settings = ServerSettings(scratch / "database", port=0, rates=None, has_owner=True)
    with server_in_a_thread(settings) as server, OPEN_SOCKETS:
        club = _club(server)
        letters = "\n".join(
            f"Letter {n},{n // 3 + 1}{'ABC'[n % 3]},{n * 7 % 11},{n * 5 % 13}" for n in range(18)
        )
        stats = Maker.of(server, f"Name,Code,Curves,Corners\n{letters}", "letters.csv")
        stats.edit({"type": "set-deck", "changes": {"rules": {"trumps": {"pass_after": 2}}}})
        brawl = Maker.of(server, BRAWL, "brawl.csv")
        spells, pond = _spells(server, place), uploaded(server, zipped(place / "pond"))
        pond.member("Frog").approve()
        zoo, unclaimed = _fetches(server)
        tables = [
            _table(server, stats, "trumps", moves=3),
            _table(server, stats, "hands", moves=3),
            _table(server, stats, "pentadd", moves=3, names=("Ann", "Ben", "Cy")),
            _table(server, brawl, "battle", moves=3),
            _table(server, pond, "battle", moves=12),
            _table(server, stats, "whittling", moves=None),
        ]
        for name, deck in (("club.zip", club), ("spells.zip", spells)):
            (place / name).write_bytes(deck.file_of(deck.run("export", to="zip", private=True)).content)
        jobs = [
            (spells, spells.run("check")),
            (stats, stats.run("balance", games=20, compare=["tie=any"])),
            (stats, stats.run("pick", cards=12, stats=2)),
            (brawl, brawl.run("print", only=["puddle"], backs="none", rules=False, credits=False, blanks=0)),
            (pond, pond.watch(pond.start("print", only=["nobody"]))),
        ]
        kept = {
            "decks": [_deck(each) for each in (club, stats, brawl, spells, pond, zoo)],
            "draft": _draft(club),
            "job": club.run("export", to="csv"),
            "jobs": [{"deck": deck.id, "job": job} for deck, job in jobs],
            "fetch": unclaimed,
            "statuses": club.statuses,
            "approved": {spells.id: "Raposa", pond.id: "Frog"},
            "member": club.member("Dov Marsh").token,
            "invitation": club.members["invitation"].partition("#")[2],
            "tables": tables,
            "browser": make_browser_storage(server, stats, place / "browser.json"),
        }
        (place / "backup.zip").write_bytes(as_owner(server, "GET", "/backup").content)
        with closing(sqlite3.connect(settings.database)) as database:
            database.execute("VACUUM INTO ?", [str(place / "data/cardwright.sqlite3")])
    return kept


def as_owner(server, method, path, **more):
    owner = bearer(server.services.owner.token)
    return server.http.request(method, f"/api/owner{path}", headers=owner, **more).raise_for_status()


def zipped(folder):
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for path in sorted(folder.rglob("*.*")):
            archive.write(path, path.relative_to(folder))
    return packed.getvalue()


def uploaded(server, data):
    made = server.http.post("/api/decks/start/file", files={"file": ("deck.zip", data)}).raise_for_status()
    return Organiser(server, made.json()["id"], made.json()["token"])


def claimed(server, fetch):
    made = server.http.post(f"{FETCHES}/{fetch}/deck", json={"secret": f"the secret of {fetch}"})
    return Maker(server, made.raise_for_status().json()["id"], made.json()["token"])


def _deck(maker):
    # Its warnings are messages, whose wording may change.
    shown = {key: value for key, value in maker.deck.items() if key != "warnings"}
    return {"id": maker.id, "token": maker.token, "shown": shown, "draft": _draft(maker)}


def _draft(maker):
    # A row's face names a cached picture, and changes with any change to a theme.
    draft, parts = maker.draft, ("id", "cells", "photo", "drawing", "icon", "powers")
    rows = [{key: row[key] for key in parts if key in row} for row in draft["rows"]]
    return {key: draft[key] for key in ("revision", "settings", "layouts", "files")} | {"rows": rows}


def _club(server):
    club = Organiser.of(server)
    photograph = club.give_picture("ada-quill", photo(1, (120, 120)))
    sticker = {"name": "googly-eyes", "x": 0.5, "y": 0.4, "size": 0.3}
    drawing = {"flat": photograph, "ink": photograph, "stickers": [sticker]}
    club.edit({"type": "set-picture", "row": "cleo-vance", "drawing": drawing})
    club.member("Ada Quill").approve()
    club.member("Bram Oakes").send_picture(photo(2, (120, 120)))
    club.invite().propose(Name="Eli Fern", Posts="12")
    club.type_in("dov-marsh", "Posts", "81")
    return club


def _spells(server, place):
    """With a cell, a card and a layout changed since its import."""
    spells = uploaded(server, zipped(place / "spells"))
    spells.type_in("coruja", "Vida", "8")
    spells.edit({"type": "remove-card", "row": "raio"})
    layouts = spells.draft["layouts"]
    layouts[0]["front"][5]["italic"] = True
    spells.edit({"type": "set-layouts", "layouts": layouts})
    spells.member("Raposa").approve()
    return spells


def _fetches(server):
    """A deck from the web with an edit, and a fetch that has not yet been made into one."""
    with Site() as site:
        os.environ.update(CARDWRIGHT_TRUSTED_SITES=site.url(), CARDWRIGHT_PAUSE="0")
        source = {"kind": "url", "address": site.serve("/zoo.csv", Answer(ZOO.encode()))}

        def fetched():
            job = server.http.post(FETCHES, json={"kind": "fetch", "source": source}).json()["id"]
            eventually(lambda: server.http.get(f"{FETCHES}/{job}").json()["state"] == "done")
            return job

        zoo = claimed(server, fetched())
        zoo.type_in("lion", "Speed", "99")
        return zoo, fetched()


def _table(server, deck, game, moves, names=("Ann", "Ben")):
    table = Table.make(server, *names, deck=deck.id, game=game, start=True)
    last = play([table.join(seat) for seat in range(len(names))], moves, random.Random(1))
    assert bool(last["outcome"]) == (moves is None)
    state = {key: last[key] for key in ("seq", "turn", "view", "moves", "outcome")}
    return {"id": table.id, "token": table.token, "code": table.code, "seats": table.seats, "state": state}
