"""What a card shows is approved, and a column that is on no card reaches nobody."""

import io

from pypdf import PdfReader

from tests.community.people import Organiser

CLUB = """Name,Class,Speed,Power,Xmail,Xdebt notes,Xshoe?
Ada,Wizard,5,70,xsecret1@example.org,Xsecret owes us money for two print runs,4
Bo,Rogue,7,40,xsecret2@example.org,Xsecret must not sit next to Ada at dinner,9
Cy,Bard,2,10,xsecret3@example.org,,xsecret size
Di,Bard,3,20,xsecret4@example.org,,xsecret wide
Ed,Bard,4,30,xsecret5@example.org,,xsecret slim
"""


def test_an_approval_covers_the_fields_and_no_other_column(server):
    organiser = Organiser.of(server, CLUB)
    ada = organiser.member("Ada")
    assert ada.approve()["card"]["fields"] == [["Class", "Wizard"]]
    organiser.type_in("ada", "Xdebt notes", "Paid")
    assert ada.page["status"] == "approved"
    for edit in (
        {"type": "set-cells", "row": "ada", "cells": {"c2": "Fool"}},
        {"type": "set-column", "column": "c5", "role": "detail"},
    ):
        organiser.edit(edit)
        assert ada.page["status"] == "changed"
        organiser.undo()
    assert organiser.invite().propose(Name="Flo", Class="Monk").page["card"]["fields"] == [["Class", "Monk"]]


def test_a_column_that_is_on_no_card_reaches_no_player_or_member(server):
    organiser = Organiser.of(server, CLUB)
    ada, deck = organiser.member("Ada"), f"/api/decks/{organiser.id}"

    def public():
        answers = [server.http.get(path).raise_for_status().text for path in (deck, f"{deck}/faces")]
        answers += [ada.ask("GET").text, organiser.invite().ask("GET", "/invitation").text]
        pdf = PdfReader(io.BytesIO(server.http.get(f"{deck}/pdf").raise_for_status().content))
        return "".join([*answers, *(page.extract_text() for page in pdf.pages)]).lower()

    said, face = public(), ada.face
    assert "wizard" in said
    assert [word for word in ("xsecret", "xmail", "xdebt", "xshoe") if word in said] == []
    organiser.type_in("ada", "Xdebt notes", "Paid")
    assert ada.face == face
    organiser.edit({"type": "set-column", "column": "c5", "role": "detail"})
    assert "xsecret1" in public()
