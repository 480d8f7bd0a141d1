import zlib

import pytest
from sqlalchemy import select

from cardwright.storage.schema import metadata
from tests.community.people import Organiser
from tests.jobs.makers import photo
from tests.web.players import Table


def everything_in(server):
    """Every value of every row, with the drafts and the versions unpacked."""
    with server.services.database.reading() as connection:
        rows = [
            (name, row) for name, each in metadata.tables.items() for row in connection.execute(select(each))
        ]
    packed = ("drafts", "deck_versions")
    return repr([zlib.decompress(row.content) if name in packed else row for name, row in rows]).lower()


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(tmp_path / "cache"))
    return lambda: [path for path in (tmp_path / "cache").glob("*/*/*") if path.suffix in (".webp", ".jpg")]


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_nothing_is_left_of_a_member_who_withdraws(serve, request, tmp_path, cache, kind):
    address = tmp_path / "db" if kind == "sqlite" else request.getfixturevalue("postgresql").new_database()
    server = serve(database=address)
    organiser = Organiser.of(server)
    pictures = [organiser.give_picture("ada-quill", photo(1))]
    ada, bram = organiser.member("Ada Quill"), organiser.member("Bram Oakes")
    bram.approve()
    faces = [ada.face]
    table = Table.make(server, "Host", "casual", deck=organiser.id, start=True)
    table.ok("POST", "/end", table.token)
    pictures.append(organiser.give_picture("ada-quill", photo(2)))
    organiser.type_in("cleo-vance", "Luck", "3")
    exported = organiser.run("export", to="csv")
    faces.append(ada.face)
    ada.send_picture(photo(3))
    ada.ok("PUT", "/card/note", json={"text": "Signed, Quill"})
    faces.append(ada.face)
    assert all(word in everything_in(server) for word in ("quill", "ada@", *pictures))
    assert faces[-1] in [path.read_bytes() for path in cache()]

    ada.ok("DELETE")

    assert not [word for word in ("quill", "ada@", *pictures) if word in everything_in(server)]
    with server.services.database.reading() as connection:
        assert not connection.execute(select(metadata.tables["pictures"].c.hash)).all()
    assert not [file for file in tmp_path.glob("db*") if b"quill" in file.read_bytes().lower()]
    assert cache() == []
    assert table.ask("GET").status_code == server.http.get(exported["file"]["url"]).status_code == 404
    assert (ada.page["status"], ada.page["card"], organiser.members["withdrawn"]) == ("withdrawn", None, 1)
    assert organiser.statuses["Bram Oakes"] == "approved"
    while organiser.draft["undo"]:
        assert "Ada" not in str(organiser.undo())


def test_a_member_whose_card_was_removed_can_still_erase_it_from_the_history(server):
    organiser = Organiser.of(server)
    ada = organiser.member("Ada Quill")
    organiser.edit({"type": "remove-card", "row": "ada-quill"})
    assert ada.page["status"] == "absent"
    ada.ok("DELETE")
    ada.ok("DELETE")
    assert "Ada" not in str(organiser.undo())


def test_the_organiser_can_erase_for_a_member_down_to_the_last(server):
    organiser = Organiser.of(server)
    for entry in organiser.members["members"]:
        organiser.ok("DELETE", f"/members/{entry['row']}")
    assert organiser.members["withdrawn"] == 4
    assert [card["name"] for card in organiser.deck["cards"]] == ["Card 2"]


def test_links_die_with_their_deck(server):
    organiser, decks = Organiser.of(server), server.services.decks.store
    ada, invitation = organiser.member("Ada Quill"), organiser.invite()
    bare = decks.bytes_used()
    ada.send_picture(photo(8, (1200, 1200)))
    organiser.ok("DELETE", "")
    assert ada.ask("GET").status_code == invitation.ask("GET", "/invitation").status_code == 401
    assert decks.bytes_used() < bare


def test_a_card_that_is_left_out_is_not_published_and_can_be_withdrawn_or_put_back(serve, cache):
    server = serve()
    organiser = Organiser.of(server)
    ada, bram, cleo, dov = (organiser.member(name) for name in organiser.statuses)
    cleo.approve()
    picture = organiser.give_picture("bram-oakes", photo(1))
    organiser.type_in("bram-oakes", "Luck", "ask Oakes")
    assert bram.face in [path.read_bytes() for path in cache()]
    rows = ("bram-oakes", "cleo-vance", "dov-marsh")
    organiser.edit(*({"type": "set-cells", "row": row, "fields": {"copies": "0"}} for row in rows))
    assert [each["left_out"] for each in organiser.members["members"]] == [False, True, True, True]
    assert tuple(each["row"] for each in organiser.draft["advice"] if "left out" in each["message"]) == rows
    assert "oakes" not in str(organiser.deck).lower()
    assert cache() == []

    bram.ok("DELETE")
    ada.ok("DELETE")

    assert not [word for word in ("quill", "oakes", picture) if word in everything_in(server)]
    organiser.type_in("cleo-vance", "Copies", "")
    assert (cleo.page["status"], dov.page["status"]) == ("approved", "absent")
