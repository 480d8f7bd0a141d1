"""The owner's secret, their list of decks, and backups."""

import io
import json
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from cardwright.hosting.settings import Limits
from cardwright.storage.whole_decks import WholeDeckStore
from tests.community.people import Organiser
from tests.community.test_newer_figures import cautions
from tests.community.test_withdrawing import everything_in
from tests.jobs.makers import CLUB, Maker, photo
from tests.layouts.designs import deck_with, text
from tests.layouts.test_on_a_server import opened, own_font, uploaded
from tests.web.players import bearer


def as_owner(server, method, path, **more):
    return server.http.request(
        method, f"/api/owner{path}", headers=bearer(server.services.owner.token), **more
    )


def restore(server, data):
    answer = as_owner(server, "POST", "/restore", content=data)
    return [(each["outcome"], each["id"]) for each in answer.raise_for_status().json()]


def member_links(maker):
    return {each["row"]: each["link"].partition("#")[2] for each in maker.ok("POST", "/members")["members"]}


def card_of(server, link):
    return server.http.get("/api/community/card", headers=bearer(link))


def approve(server, link):
    seen = {"fingerprint": card_of(server, link).json()["card"]["fingerprint"]}
    server.http.put("/api/community/card/approval", headers=bearer(link), json=seen).raise_for_status()


def test_only_the_secret_makes_an_owner_and_a_ticket_expires(serve, monkeypatch):
    server = serve(has_owner=True)
    maker, owner = Maker.of(server), server.services.owner
    for token in (None, "", "guess", maker.token, owner.new_ticket()):
        assert server.http.get("/api/owner/decks", headers=bearer(token)).status_code == 401
    other_site = bearer(owner.token) | {"origin": "http://127.0.0.1:1"}
    assert server.http.post("/api/owner/quit", headers=other_site).status_code == 403
    monkeypatch.setattr("cardwright.hosting.owner.TICKET_SECONDS", 0)
    assert server.http.post("/api/owner/token", headers=bearer(owner.new_ticket())).status_code == 401
    [listed] = as_owner(server, "GET", "/decks").json()
    assert (listed["id"], listed["token"], listed["cards"]) == (maker.id, maker.token, 4)
    assert maker.id not in server.http.get("/api/decks").text


def test_decks_from_before_there_was_an_owner_open_and_no_earlier_link_stops_working(serve):
    hosted = serve()
    lost, remembered = Maker.of(hosted), Maker.of(hosted)
    old_link = member_links(lost)["ada-quill"]
    assert hosted.http.get("/api/owner/decks", headers=bearer("")).status_code == 401
    hosted.stop()

    server = serve(has_owner=True)
    remembered.at(server).ok("GET", "/jobs")
    tokens = {each["id"]: each["token"] for each in as_owner(server, "GET", "/decks").json()}
    assert tokens == {lost.id: None, remembered.id: remembered.token}
    second = Maker(server, lost.id, as_owner(server, "POST", f"/decks/{lost.id}/token").json()["token"])
    assert second.token != lost.token
    assert member_links(second) == member_links(lost.at(server))
    for link in (old_link, member_links(second)["ada-quill"]):
        assert card_of(server, link).json()["card"]["name"] == "Ada Quill"


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_backup_comes_back_whole_on_another_computer(serve, tmp_path, request, kind):
    old = serve(has_owner=True)
    maker = Maker.of(old)
    picture = maker.give_picture("ada-quill", photo(1))
    maker.type_in("bram-oakes", "Luck", "77")
    links = member_links(maker)
    approve(old, links["ada-quill"])
    sent = {"file": ("me.jpg", photo(2))}
    old.http.put(
        "/api/community/card/picture", headers=bearer(links["dov-marsh"]), files=sent
    ).raise_for_status()
    maker.ok("PUT", "/invitation")
    data = as_owner(old, "GET", "/backup").content

    database = (
        tmp_path / "other" if kind == "sqlite" else request.getfixturevalue("postgresql").new_database()
    )
    new = serve(has_owner=True, database=database)
    assert restore(new, data) == [("restored", maker.id)]
    back = maker.at(new)
    assert "ada@example.org" in json.dumps(back.draft)
    for path in ("", "/draft", "/members"):
        assert back.ask("GET", path).text == maker.ask("GET", path).text.replace(old.url, new.url)
    path = f"/draft/pictures/{picture}"
    assert back.ask("GET", path).raise_for_status().content == maker.ask("GET", path).content
    assert card_of(new, links["ada-quill"]).json()["approved"]
    assert restore(new, data) == [("unchanged", maker.id)]
    assert back.undo()["rows"] == maker.undo()["rows"]


def test_the_first_releases_decks_and_one_with_a_layout_and_a_font_are_restored(serve, tmp_path):
    shutil.copy(Path(__file__).parents[1] / "promises/stored/0.1/data/cardwright.sqlite3", tmp_path / "db")
    old = serve(has_owner=True)
    folder = deck_with(tmp_path, text("{Author}", font='"Homemade"'))
    (folder / "fonts").mkdir()
    (folder / "fonts/own.ttf").write_bytes(own_font())
    designed = uploaded(old, folder)
    decks = {each["id"]: each for each in as_owner(old, "GET", "/decks").json()}

    new = serve(has_owner=True, database=tmp_path / "other")
    restored = restore(new, as_owner(old, "GET", "/backup").content)
    assert len(restored) > 2
    assert sorted(restored) == [("restored", deck_id) for deck_id in sorted(decks)]
    assert {each["id"]: each for each in as_owner(new, "GET", "/decks").json()} == decks
    back = opened(new, designed)
    assert back.deck.layouts == opened(old, designed).deck.layouts != ()
    assert back.picture_source.read("fonts/own.ttf") == opened(old, designed).picture_source.read(
        "fonts/own.ttf"
    )


def cells(draft):
    return [(row["cells"], row["photo"]) for row in draft["rows"]]


def restored_copy(server, data):
    [(outcome, copy_id)] = restore(server, data)
    assert outcome == "copied"
    return Organiser(server, copy_id, as_owner(server, "POST", f"/decks/{copy_id}/token").json()["token"])


def test_a_deck_that_has_changed_is_kept_and_its_copy_has_links_of_its_own(serve):
    server = serve(has_owner=True)
    maker = Maker.of(server)
    picture = maker.give_picture("dov-marsh", photo(1))
    links = member_links(maker)
    approve(server, links["ada-quill"])
    data, rows = as_owner(server, "GET", "/backup").content, cells(maker.draft)
    maker.type_in("bram-oakes", "Luck", "77")
    before = maker.draft

    copy = restored_copy(server, data)
    assert (maker.draft, cells(copy.draft), copy.deck["title"]) == (before, rows, "Club (from a backup)")
    assert copy.ask("GET", f"/draft/pictures/{picture}").is_success
    assert Maker(server, copy.id, maker.token).ask("GET", "/draft").status_code == 401
    assert Maker(server, maker.id, copy.token).ask("GET", "/draft").status_code == 401
    assert card_of(server, member_links(copy)["ada-quill"]).json()["approved"]
    assert not set(member_links(copy).values()) & set(links.values())
    copy.type_in("bram-oakes", "Luck", "5")
    assert cells(copy.undo()) == rows


def test_whoever_has_withdrawn_is_never_stored_in_a_copy_and_is_known_there(serve, monkeypatch):
    server = serve(has_owner=True)
    club = Organiser.of(server)
    club.member("Dov Marsh").ok("DELETE")
    eve = club.invite().propose(photo(1), Name="Eve Stone")
    club.edit({"type": "add-card", "row": "card-1"})
    club.give_picture("cleo-vance", photo(2))
    club.type_in("card-1", "Name", "Flo Latecomer")
    data = as_owner(server, "GET", "/backup").content
    for holder in (eve, club.member("Cleo Vance"), club.member("Flo Latecomer")):
        holder.ok("DELETE")

    # As soon as the copy is stored, so that a crash at any moment leaves none or all of it.
    stored, add = [], WholeDeckStore.add
    monkeypatch.setattr(
        WholeDeckStore, "add", lambda *to: (add(*to), stored.append(everything_in(server)))[0]
    )
    copy = restored_copy(server, data)
    assert "(from a backup)" in stored[0]
    assert not [name for name in ("cleo", "eve stone", "flo latecomer", "jfif") if name in stored[0]]
    assert cautions(copy, CLUB) == {"Cleo Vance": "withdrew", "Dov Marsh": "withdrew"}

    club.member("Bram Oakes").ok("DELETE")
    assert "Bram" in json.dumps(copy.draft)
    assert restore(server, data) == [("copied-before", copy.id)]
    assert "bram oakes" not in everything_in(server)


def rewritten(data, change):
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file := io.BytesIO(), "w") as new:
        for name in old.namelist():
            if (content := change(name, old.read(name))) is not None:
                new.writestr(name, content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def test_a_bad_or_huge_backup_is_refused_and_changes_nothing(serve, tmp_path):
    old = serve(has_owner=True)
    Maker.of(old).give_picture("ada-quill", photo(1))
    Maker.of(old)
    data = as_owner(old, "GET", "/backup").content
    new = serve(has_owner=True, database=tmp_path / "other", limits=replace(Limits(), stored_bytes=400_000))

    def changed(part, content):
        return rewritten(data, lambda name, kept: content if part in name else kept)

    def refusal(content):
        return as_owner(new, "POST", "/restore", content=content).json()["problems"][0]["code"]

    for content in (b"", b"Name,Age", data[:-30], changed("cardwright-backup", None)):
        assert refusal(content) == "not-a-backup"
    for part in ("pictures/", "drafts/0", "version.json"):
        assert refusal(changed(part, b"{}")) == refusal(changed(part, None)) == "backup-damaged"
    assert refusal(changed("cardwright-backup", b'{"format": 2}')) == "backup-from-newer-version"
    assert refusal(changed("pictures/", bytes(5_000_000))) == "backup-too-large"
    assert refusal(bytes(600_000)) == refusal(iter([bytes(600_000)])) == "request-too-large"
    new.services.decks.pictures.add(bytes(399_000))
    assert refusal(data) == "no-room-for-backup"
    assert as_owner(new, "GET", "/decks").json() == []
