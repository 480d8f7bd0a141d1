import io

import pytest
from pypdf import PdfReader

from cardwright.hosting.settings import Limits
from tests.community.people import Organiser
from tests.jobs.makers import photo


@pytest.fixture
def organiser(server):
    return Organiser.of(server)


def test_an_approval_lapses_when_the_card_changes_and_not_when_others_or_the_look_do(organiser):
    ada = organiser.member("Ada Quill")
    organiser.type_in("ada-quill", "Posts", "12345678901")
    ada.approve()
    shown = ada.page["card"]["figures"]
    organiser.type_in("bram-oakes", "Posts", "12340000000")
    assert ada.page["card"]["figures"] != shown
    organiser.edit({"type": "set-deck", "changes": {"look": {"theme": "pixel"}}})
    assert organiser.statuses["Ada Quill"] == "approved"

    for change in (
        lambda: organiser.type_in("ada-quill", "Luck", "1"),
        lambda: organiser.give_picture("ada-quill", photo(1)),
    ):
        change()
        assert organiser.statuses["Ada Quill"] == ada.page["status"] == "changed"
        organiser.undo()
        assert ada.page["status"] == "approved"

    assert ada.ok("PUT", "/card/approval", json={"fingerprint": None})["status"] == "waiting"


def test_nobody_approves_a_card_that_they_have_not_seen(organiser):
    ada = organiser.member("Ada Quill")
    seen = ada.page["card"]["fingerprint"]
    organiser.type_in("ada-quill", "Posts", "3")
    assert ada.ask("PUT", "/card/approval", json={"fingerprint": seen}).status_code == 409
    assert organiser.statuses["Ada Quill"] == "waiting"


def test_a_picture_reaches_the_deck_only_when_accepted_and_its_approval_stands(organiser):
    ada, version = organiser.member("Ada Quill"), organiser.deck["version"]
    old = ada.face
    ada.send_picture(photo(3))
    ada.approve()
    sent = ada.face
    assert old != sent == organiser.ask("GET", "/members/ada-quill/face").content
    assert (organiser.statuses["Ada Quill"], organiser.deck["version"]) == ("asking", version)

    organiser.decide("Ada Quill", "accept")

    assert organiser.draft["rows"][0]["photo"]
    assert (ada.page["status"], ada.page["verdict"], ada.face) == ("approved", "accepted", sent)


def test_a_declined_picture_is_erased_and_its_sender_told(organiser):
    ada, decks = organiser.member("Ada Quill"), organiser.server.services.decks.store
    old, used = ada.face, decks.bytes_used()
    ada.send_picture(photo(4))
    ada.approve()
    organiser.decide("Ada Quill", "decline")
    assert (ada.page["status"], ada.page["verdict"], ada.face) == ("waiting", "declined", old)
    assert decks.bytes_used() == used


def test_the_organiser_accepts_only_what_they_were_shown(organiser):
    ada = organiser.member("Ada Quill")
    ada.send_picture(photo(5))
    shown = organiser.entry("Ada Quill")
    ada.send_picture(photo(6))
    answer = organiser.ask("POST", "/members/ada-quill/accept", json={"revision": shown["revision"]})
    assert (answer.status_code, organiser.draft["rows"][0]["photo"]) == (409, None)


def test_a_note_waits_for_the_organiser(organiser):
    organiser.member("Ada Quill").ok("PUT", "/card/note", json={"text": " One L, please "})
    assert [organiser.entry("Ada Quill")[key] for key in ("status", "note")] == ["asking", "One L, please"]
    organiser.decide("Ada Quill", "accept")
    assert organiser.statuses["Ada Quill"] == "waiting"


def test_an_unusable_or_huge_picture_is_refused_and_the_approval_kept(serve):
    ada = Organiser.of(serve(limits=Limits(member_picture_bytes=5_000))).member("Ada Quill")
    ada.approve()
    answers = [ada.ask("PUT", "/card/picture", files={"file": ("me.jpg", b"x" * n)}) for n in (9, 9_000)]
    assert [answer.status_code for answer in answers] == [400, 413]
    assert "me.jpg" in answers[0].json()["message"]
    assert ada.page["status"] == "approved"


def test_only_cards_that_are_approved_as_they_now_are_are_printed(organiser):
    refused = organiser.ask("POST", "/jobs", json={"kind": "print", "approved": True})
    assert "None of these cards is approved" in refused.json()["message"]
    for name in ("Ada Quill", "Bram Oakes", "Cleo Vance"):
        organiser.member(name).approve()
    organiser.type_in("bram-oakes", "Luck", "1")
    organiser.member("Cleo Vance").send_note("Thank you")

    pdf = organiser.file_of(organiser.run("print", approved=True, backs="none")).content

    text = "".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages).lower()
    assert [name for name in ("ada", "bram", "cleo", "dov") if name in text] == ["ada", "cleo"]


def test_a_member_may_let_their_figures_be_updated_and_nothing_else(server):
    organiser = Organiser.of(server)
    ada = organiser.member("Ada Quill")
    assert ada.approve(any_figures=True)["any_figures"]
    organiser.type_in("ada-quill", "Posts", "121")
    assert (organiser.statuses["Ada Quill"], ada.page["approved"]) == ("approved", True)
    organiser.edit({"type": "set-column", "column": "c2", "stat": {"label": "Rants"}})
    assert organiser.statuses["Ada Quill"] == "changed"
    organiser.undo()
    assert not ada.approve()["any_figures"]
    organiser.type_in("ada-quill", "Posts", "122")
    assert organiser.statuses["Ada Quill"] == "changed"


def test_a_member_is_told_when_their_picture_will_print_blurry(server):
    organiser = Organiser.of(server)
    organiser.give_picture("ada-quill", photo(1, (96, 96)))
    ada = organiser.member("Ada Quill")
    assert ada.page["card"]["soft_picture"]
    assert not ada.send_picture(photo(2, (900, 900)))["card"]["soft_picture"]
