import csv
import io

from tests.community.people import Holder, Organiser
from tests.jobs.makers import CLUB
from tests.web.players import bearer


def test_links_are_made_when_asked_for_then_stay_the_same_and_cover_new_cards(server):
    organiser = Organiser.of(server)
    assert organiser.ok("GET", "/members")["members"] == []
    links = [each["link"] for each in organiser.members["members"]]
    organiser.edit({"type": "add-card", "row": "new"})
    later = [each["link"] for each in organiser.ok("GET", "/members")["members"]]
    assert later[:4] == links
    assert len(set(later)) == 5


def test_a_member_learns_nothing_of_the_other_cards_or_of_the_decks_address(server):
    organiser = Organiser.of(server)
    ada = organiser.member("Ada Quill")
    assert ada.page["card"]["figures"] == [["Posts", "120"], ["Height", "171 cm"], ["Luck", "4"]]
    seen = ada.link + ada.ask("GET").text + server.http.get("/card").text
    assert not [word for word in (organiser.id, organiser.token, "Bram", "example.org") if word in seen]
    assert ada.face != organiser.member("Bram Oakes").face


def test_each_token_opens_only_its_own_door(server):
    organiser = Organiser.of(server)
    ada, invitation = organiser.member("Ada Quill"), organiser.invite()
    paths = [
        "GET /draft",
        "GET /members",
        "GET /members.csv",
        "DELETE /members/bram-oakes",
        "PUT /invitation",
    ]
    for method, path in map(str.split, paths):
        for token in (None, ada.token, invitation.token):
            answer = server.http.request(method, f"/api/decks/{organiser.id}{path}", headers=bearer(token))
            assert answer.status_code == 401
    for token in ("", organiser.token, invitation.token, ada.token[:-1]):
        assert Holder(server, f"#{token}").ask("DELETE").status_code == 401
    assert ada.ask("GET", "/invitation").status_code == 401


def test_the_database_holds_no_token(serve, tmp_path):
    organiser = Organiser.of(serve())
    invitation = organiser.invite()
    holders = [organiser, organiser.member("Ada Quill"), invitation, invitation.propose(Name="Eve Stone")]
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("db*"))
    assert b"Eve Stone" in stored
    assert not [each for each in holders if each.token.encode() in stored]


def test_a_replaced_link_is_dead_and_so_is_its_answer(server):
    organiser = Organiser.of(server)
    wrong_hands = organiser.member("Ada Quill")
    wrong_hands.approve()
    organiser.ok("POST", "/members/ada-quill/link")
    assert wrong_hands.ask("GET").status_code == 401
    assert organiser.member("Ada Quill").page["status"] == "waiting"


def test_the_mail_merge_has_links_and_addresses_and_no_formula(server):
    organiser = Organiser.of(server, CLUB.replace("Dov Marsh", "=1+1 Dov"))
    organiser.member("Ada Quill").approve()
    ada, *_, dov = csv.DictReader(
        io.StringIO(organiser.ask("GET", "/members.csv").content.decode("utf-8-sig"))
    )
    link = organiser.entry("Ada Quill")["link"]
    assert ada == {
        "Name": "Ada Quill",
        "Private link": link,
        "Answer": "approved",
        "Email": "ada@example.org",
    }
    assert dov["Name"] == "'=1+1 Dov"
