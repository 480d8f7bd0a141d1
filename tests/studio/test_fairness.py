from tests.balance.decks import small_battle
from tests.jobs.makers import Maker, beasts


def meter_of(maker, *edits):
    return maker.ok("POST", "/draft/fairness", edits=edits)["meter"]


def marked(meter, kind):
    return [row for fault in meter["faults"] if fault["kind"] == kind for row in fault["cards"]]


def test_the_meter_marks_rows_and_follows_an_edit_that_is_not_saved(server):
    maker = Maker.of(server, beasts(11, unbeatable=True))
    draft = maker.draft
    might = next(column["id"] for column in draft["columns"] if column["label"] == "Might")

    before = meter_of(maker)
    after = meter_of(maker, {"type": "set-cells", "row": "titan", "cells": {might: "1"}})

    assert (before["title"], marked(before, "unbeatable")) == ("This deck is not fair yet.", ["titan"])
    assert marked(after, "unbeatable") == []
    assert maker.draft["revision"] == draft["revision"]
    assert server.http.post(f"/api/decks/{maker.id}/draft/fairness", json={}).status_code == 401


def test_a_deck_that_is_not_ready_for_trumps_has_no_meter(server):
    blank = "\n".join(["Name,Might,Wit", "Ant,1,2", "Bee,2,1", *(f"Egg {at},," for at in range(10))])
    assert [meter_of(Maker.of(server, table)) for table in (beasts(4), blank, small_battle())] == [None] * 3
    other_game = {"type": "set-deck", "changes": {"game": "hands"}}
    assert meter_of(Maker.of(server, beasts(12)), other_game) is None
