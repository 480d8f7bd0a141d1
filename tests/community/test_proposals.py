import pytest

from cardwright.hosting.settings import Limits, Rate, Rates
from cardwright.studio.editor import DraftEditor
from tests.community.people import Organiser
from tests.jobs.makers import photo


@pytest.fixture
def organiser(server):
    return Organiser.of(server)


def test_the_invitation_asks_for_what_a_card_shows_and_tells_of_nobody(organiser):
    form = organiser.invite().ok("GET", "/invitation")
    asked = [(field["label"], field["unit"]) for field in form["fields"]]
    assert asked == [("Name", ""), ("Posts", ""), ("Height", "cm"), ("Luck", "")]
    assert not [word for word in ("Ada", organiser.id) if word in str(form)]


def test_an_accepted_proposal_is_an_approved_card_that_either_link_opens(organiser):
    eve = organiser.invite().propose(photo(1), Name="Eve Stone", Posts="1,500", Height="1.8 m")
    assert (eve.page["status"], len(organiser.deck["cards"])) == ("proposed", 4)

    organiser.decide("Eve Stone", "accept")

    card = organiser.deck["cards"][-1]
    assert (card["name"], card["values"]) == ("Eve Stone", {"posts": 1500, "height": 180, "luck": None})
    assert organiser.draft["rows"][-1]["photo"]
    assert eve.page == organiser.member("Eve Stone").page
    assert eve.page["status"] == "approved"
    eve.ok("DELETE")
    assert len(organiser.deck["cards"]) == 4


@pytest.mark.parametrize("who", ["organiser", "proposer"])
def test_a_proposal_that_is_declined_or_withdrawn_is_erased(serve, tmp_path, who):
    organiser = Organiser.of(server := serve())
    used = server.services.decks.store.bytes_used()
    eve = organiser.invite().propose(photo(2), Name="Eve Stone")
    if who == "organiser":
        organiser.decide("Eve Stone", "decline")
        assert (eve.page["status"], eve.page["card"]) == ("declined", None)
    else:
        eve.ok("DELETE")
    assert (organiser.members["proposals"], server.services.decks.store.bytes_used()) == ([], used)
    assert not [file for file in tmp_path.glob("db*") if b"Eve Stone" in file.read_bytes()]


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ({"Name": "  ", "Posts": "3"}, "needs a name"),
        ({"Name": "E" * 61}, "Name can have 60 characters at most"),
        ({"Name": "Eve", "Height": "tall"}, "“tall” cannot be read as Height"),
        ({"Name": "Eve", "Posts": "5 kg"}, "“5 kg” cannot be read as Posts"),
    ],
)
def test_a_faulty_proposal_is_refused_with_its_fix(organiser, cells, words):
    answer = organiser.invite().offer(**cells)
    assert (answer.status_code, organiser.members["proposals"]) == (400, [])
    assert words in answer.json()["message"]


def test_a_closed_invitation_stays_closed_and_keeps_what_came_in(organiser):
    invitation = organiser.invite()
    eve = invitation.propose(Name="Eve Stone")
    organiser.ok("DELETE", "/invitation")
    assert organiser.invite().link != invitation.link
    assert invitation.ask("POST", "/invitation", data={"cells": "{}"}).status_code == 401
    assert eve.page["status"] == organiser.entry("Eve Stone")["status"] == "proposed"


def test_proposals_are_limited_in_number_and_in_rate(serve):
    organiser = Organiser.of(serve(limits=Limits(proposals=1), rates=Rates(answers=Rate(3, 0))))
    invitation = organiser.invite()
    invitation.propose(Name="Eve Stone")
    assert invitation.offer(Name="Fay Reed").status_code == 409
    organiser.decide("Eve Stone", "accept")
    assert [invitation.offer(Name=name).status_code for name in ("Fay Reed", "Gus Hale")] == [201, 429]


def test_a_withdrawal_at_the_moment_of_acceptance_still_erases_the_card(organiser, monkeypatch):
    eve, change = organiser.invite().propose(Name="Eve Stone"), DraftEditor.change

    def withdraw_first(editor, *arguments):
        eve.ok("DELETE")
        return change(editor, *arguments)

    monkeypatch.setattr(DraftEditor, "change", withdraw_first)
    row = organiser.entry("Eve Stone")["row"]
    assert organiser.ask("POST", f"/members/{row}/accept", json={"revision": 0}).status_code == 409
    assert "Eve" not in str(organiser.draft)
