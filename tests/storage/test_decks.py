import time

import pytest

from cardwright.storage import (
    Database,
    DeckStore,
    DeckVersion,
    DraftStore,
    PictureStore,
    Revision,
    StoredTable,
    TableStore,
)
from tests.decks import stat_deck

LATER = time.time() + 3600


def content(size=1, **pictures):
    return DeckVersion(stat_deck({"ant": size, "bee": 2.5}), pictures=pictures)


def save(database, revision, version):
    return DraftStore(database).save("mine", revision, Revision([b"draft"], (), version))


@pytest.fixture
def decks(database):
    return DeckStore(database)


def test_a_save_makes_a_new_version_and_leaves_the_old_one_as_it_was(database, decks):
    first = decks.add("mine", "hash", content(1))
    saved = save(database, 0, content(2))
    assert decks.find("mine") == saved
    assert (decks.read("mine", first), decks.read("mine", saved.version)) == (content(1), content(2))


def test_a_save_from_a_stale_revision_changes_nothing(database, decks):
    decks.add("mine", "hash", content(1))
    saved = save(database, 0, content(2))
    assert save(database, 0, content(3)) is None
    assert (decks.find("mine"), len(decks.versions("mine"))) == (saved, 2)


def test_a_picture_is_stored_once_and_goes_with_its_last_user(database, decks):
    pictures = PictureStore(database)
    shared, own = pictures.add(b"shared"), pictures.add(b"own")
    decks.add("mine", "hash", content(a=shared, b=own, c=own))
    before = decks.bytes_used()
    assert (pictures.add(b"shared"), decks.bytes_used()) == (shared, before)
    decks.add("yours", "hash", content(a=shared))
    decks.erase("mine")
    assert (pictures.read(shared), pictures.read(own)) == (b"shared", None)
    decks.erase("yours")
    assert (pictures.read(shared), decks.bytes_used()) == (None, 0)


def test_old_versions_go_unless_latest_or_on_a_table_and_then_their_pictures_do(database, decks):
    pictures = PictureStore(database)
    dropped = pictures.add(b"dropped")
    decks.add("mine", "hash", content(1, a=dropped))
    played, latest = (save(database, at, content(at + 2)).version for at in (0, 1))
    TableStore(database).add(StoredTable("table", "CODE", "mine", played, "{}"))
    pictures.drop_unused(LATER)
    assert pictures.read(dropped)
    decks.drop_old_versions(LATER)
    pictures.drop_unused(LATER)
    assert (set(decks.versions("mine")), pictures.read(dropped)) == ({played, latest}, None)


def test_an_erased_deck_and_its_games_leave_no_trace_in_the_files(tmp_path):
    database = Database.open(tmp_path / "db")
    decks = DeckStore(database)
    picture = PictureStore(database).add(b"Zebedee's face" * 1000)
    version = decks.add("mine", "hash", DeckVersion(stat_deck({"zebedee": 1}), pictures={"z": picture}))
    TableStore(database).add(StoredTable("table", "CODE", "mine", version, "Zebedee sat here"))

    def traces():
        return sum(file.read_bytes().count(b"Zebedee") for file in tmp_path.glob("db*"))

    assert traces()
    decks.erase("mine")
    assert traces() == 0
    database.close()
