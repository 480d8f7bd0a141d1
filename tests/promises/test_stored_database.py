"""The database and the backup that each release wrote still open, whole, on SQLite and on PostgreSQL."""

import random
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import insert, select

from cardwright.storage import migrations
from cardwright.storage.engines import engine_for
from tests.community.people import Holder, Organiser
from tests.net.site import Answer, Site
from tests.promises.designed import SPELLS
from tests.promises.folders import ZOO
from tests.promises.hosted import as_owner, claimed, zipped
from tests.promises.keeping import as_if_saved_today, keeps
from tests.promises.store import releases_with
from tests.web.players import Table, play

SINCE_THE_OWNER = pytest.mark.parametrize("expected", releases_with("backup.zip"), indirect=True)


@pytest.fixture(params=["sqlite", "postgresql"])
def empty_database(request, tmp_path):
    if request.param == "postgresql":
        return request.getfixturevalue("postgresql").new_database()
    return tmp_path / "empty"


@pytest.fixture
def server(expected, empty_database, serve, tmp_path):
    database = tmp_path / "data/cardwright.sqlite3"
    stored, schema = as_if_saved_today(database)
    if isinstance(empty_database, str):
        with stored.begin() as source:
            copy(source, schema, engine_for(database := empty_database))
    stored.dispose()
    return serve(database=database, rates=None, has_owner=True)


def copy(source, schema, engine):
    """The same rows, under the schema of the same release."""
    version = schema.tables["alembic_version"]
    with engine.begin() as target:
        config = Config(attributes={"connection": target})
        config.set_main_option("script_location", str(Path(migrations.__file__).parent))
        command.upgrade(config, source.scalar(select(version)))
        for table in schema.sorted_tables:
            if table is not version and (rows := source.execute(select(table)).mappings().all()):
                target.execute(insert(table), [dict(row) for row in rows])
    engine.dispose()


def decks_of(expected, server):
    return [Organiser(server, deck["id"], deck["token"]) for deck in expected["decks"]]


def check_decks_and_members(expected, server):
    decks = decks_of(expected, server)
    for before, deck in zip(expected["decks"], decks, strict=True):
        assert keeps(before["shown"], deck.deck)
        assert keeps(before.get("draft", {}), deck.draft)
        if name := expected.get("approved", {}).get(deck.id):
            assert deck.statuses[name] == "approved"

    club = decks[0]
    assert keeps(expected["draft"], club.draft)
    assert club.statuses == expected["statuses"]
    photograph = club.draft["rows"][0]["photo"]["hash"]
    assert club.ask("GET", f"/draft/pictures/{photograph}").content.startswith(b"\xff\xd8")
    club.undo()
    assert club.deck["cards"][3]["values"]["posts"] == 80
    assert Holder(server, f"#{expected['member']}").approve()["status"] == "approved"
    assert Holder(server, f"#{expected['invitation']}").ok("GET", "/invitation")["fields"]
    club.decide("Bram Oakes", "accept")
    club.decide("Eli Fern", "accept")
    assert club.deck["cards"][-1]["name"] == "Eli Fern"


def check_owner_and_last_import(expected, server):
    for deck in expected["decks"]:
        assert as_owner(server, "POST", f"/decks/{deck['id']}/token").json()["token"] == deck["token"]
    # Only the newer file's change is offered: not the card, the cell and the layout that the user changed.
    Path("spells/cards.csv").write_bytes(SPELLS.replace("Lugar,4,", "Lugar,5,").encode())
    newer = {"file": ("spells.zip", zipped(Path("spells")))}
    found = decks_of(expected, server)[3].ask("POST", "/draft/differences", files=newer).json()
    assert [(each["name"], each["caution"]) for each in found] == [("Neblina", None)]


@SINCE_THE_OWNER
def test_a_backup_is_restored_whole(expected, empty_database, serve):
    server = serve(database=empty_database, rates=None, has_owner=True)
    restored = as_owner(server, "POST", "/restore", content=Path("backup.zip").read_bytes()).json()
    assert {each["outcome"] for each in restored} == {"restored"}
    check_decks_and_members(expected, server)
    check_owner_and_last_import(expected, server)


@SINCE_THE_OWNER
def test_jobs_imports_and_fetched_decks_go_on(expected, server, monkeypatch):
    check_owner_and_last_import(expected, server)
    decks = {deck.id: deck for deck in decks_of(expected, server)}
    for kept in expected["jobs"]:
        deck, job = decks[kept["deck"]], kept["job"]
        assert keeps(job, deck.ok("GET", f"/jobs/{job['id']}"))
        if job["file"]:
            assert deck.file_of(job).is_success
        if job["usable"]:
            assert deck.ok("POST", f"/jobs/{job['id']}/apply")["cards"] == job["order"]["cards"]
    assert [card["name"] for card in claimed(server, expected["fetch"]).deck["cards"]] == [
        "Lion",
        "Hare",
        "Bison",
    ]

    with Site() as site:
        monkeypatch.setenv("CARDWRIGHT_TRUSTED_SITES", site.url())
        monkeypatch.setenv("CARDWRIGHT_PAUSE", "0")
        address = site.serve("/zoo.csv", Answer(ZOO.replace("70", "72").encode()))
        zoo = decks_of(expected, server)[5]
        job = zoo.run("refresh", source={"kind": "url", "address": address})
    found = zoo.ask("POST", f"/jobs/{job['id']}/differences", json={}).json()["differences"]
    assert [(each["name"], each["caution"]) for each in found] == [("Hare", None)]


def test_decks_members_and_games_are_all_there_and_go_on(expected, server):
    assert b"Ada Quill" in decks_of(expected, server)[0].file_of(expected["job"]).content
    check_decks_and_members(expected, server)
    for kept in expected["tables"]:
        table = Table(server, kept["id"], kept["token"], kept["code"], kept["seats"])
        assert server.http.get(f"/api/codes/{table.code}").json()["id"] == table.id
        players = [table.join(seat) for seat in range(len(table.seats))]
        assert keeps(kept["state"], players[0].last["state"])
        last = play(players, 10, random.Random(1))
        assert last["seq"] > kept["state"]["seq"] or kept["state"]["outcome"]
    assert len(table.ok("GET", "/replay")["states"]) == kept["state"]["seq"] + 1
