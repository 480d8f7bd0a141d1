"""What a member sends is never lost."""

import pytest

from tests.community.people import Organiser
from tests.jobs.makers import photo


@pytest.fixture
def organiser(server):
    return Organiser.of(server)


def waiting(organiser, name):
    entry = organiser.entry(name)
    return entry["status"], entry["sent_picture"], entry["note"]


@pytest.mark.parametrize("verdict", ["accept", "decline"])
def test_a_note_outlasts_the_answer_to_its_picture(organiser, verdict):
    ada = organiser.member("Ada Quill")
    ada.send_picture(photo(1))
    ada.send_note("One L, please")
    organiser.decide("Ada Quill", verdict)
    assert waiting(organiser, "Ada Quill") == ("asking", False, "One L, please")
    organiser.decide("Ada Quill", verdict)
    assert waiting(organiser, "Ada Quill") == ("waiting", False, "")


def test_sending_something_does_not_hide_an_approval(organiser):
    ada, bram, cleo, dov = map(organiser.member, organiser.statuses)
    ada.approve()
    ada.send_note("Thank you")
    bram.approve()
    assert not bram.send_picture(photo(1))["approved"]
    cleo.send_picture(photo(2))
    cleo.approve()
    dov.send_picture(photo(3))
    assert [each["approved"] for each in organiser.members["members"]] == [True, True, True, False]

    organiser.decide("Bram Oakes", "decline")
    cleo.ok("DELETE", "/card/picture")
    assert (bram.page["status"], cleo.page["status"]) == ("approved", "waiting")


def test_a_card_that_is_left_out_can_still_have_its_picture_accepted(organiser):
    ada = organiser.member("Ada Quill")
    ada.send_picture(photo(1))
    ada.approve()
    sent = ada.face
    organiser.edit({"type": "set-cells", "row": "ada-quill", "fields": {"copies": "0"}})
    assert organiser.ask("GET", "/members/ada-quill/face").status_code == 200
    organiser.decide("Ada Quill", "accept")
    organiser.edit({"type": "set-cells", "row": "ada-quill", "fields": {"copies": ""}})
    assert (ada.page["status"], ada.face) == ("approved", sent)


def test_undo_returns_an_accepted_picture_to_the_waiting_list(organiser):
    ada = organiser.member("Ada Quill")
    ada.send_picture(photo(1))
    ada.approve()
    organiser.decide("Ada Quill", "accept")
    organiser.undo()
    assert (waiting(organiser, "Ada Quill"), ada.page["verdict"]) == (("asking", True, ""), None)
    organiser.redo()
    assert waiting(organiser, "Ada Quill") == ("approved", False, "")

    organiser.give_picture("ada-quill", photo(2))
    organiser.undo()
    assert waiting(organiser, "Ada Quill") == ("approved", False, "")


def test_undo_returns_an_accepted_proposal_to_the_waiting_list(organiser):
    eve = organiser.invite().propose(photo(1), Name="Eve Stone", Posts="12")
    proposed = eve.page
    organiser.decide("Eve Stone", "accept")
    link = organiser.entry("Eve Stone")["link"]
    organiser.undo()
    assert (eve.page, waiting(organiser, "Eve Stone")) == (proposed, ("proposed", True, ""))
    organiser.redo()
    assert (organiser.members["proposals"], eve.page["status"]) == ([], "approved")
    organiser.undo()
    organiser.decide("Eve Stone", "accept")
    assert (organiser.entry("Eve Stone")["link"], eve.page["status"]) == (link, "approved")

    organiser.edit({"type": "remove-card", "row": organiser.entry("Eve Stone")["row"]})
    organiser.undo()
    organiser.redo()
    assert (organiser.members["proposals"], eve.page["status"]) == ([], "absent")


@pytest.mark.parametrize("who", ["organiser", "proposer"])
def test_redo_cannot_bring_back_a_proposal_that_has_been_erased(organiser, who):
    eve = organiser.invite().propose(Name="Eve Stone")
    organiser.decide("Eve Stone", "accept")
    organiser.undo()
    organiser.decide("Eve Stone", "decline") if who == "organiser" else eve.ok("DELETE")
    assert "Eve" not in str(organiser.redo())


def test_the_organiser_alone_is_warned_of_a_repeated_name_or_an_unreadable_figure(organiser):
    invitation = organiser.invite()
    second_ada = invitation.propose(Name="ada  quill")
    for name, luck in (("Eve", ""), ("Eve", ""), ("Fay", "3"), ("Gus", "")):
        invitation.propose(Name=name, Luck=luck)
    organiser.edit({"type": "set-column", "column": "c4", "stat": {"words": ["poor", "good"]}})
    found = sorted(
        (each["name"], [w["code"] for w in each["warnings"]]) for each in organiser.members["proposals"]
    )
    assert found == [
        ("Eve", ["name-proposed-twice"]),
        ("Eve", ["name-proposed-twice"]),
        ("Fay", ["proposed-figure-unreadable"]),
        ("Gus", []),
        ("ada quill", ["proposed-name-in-deck"]),
    ]
    assert "already" not in str(second_ada.page)
