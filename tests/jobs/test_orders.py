"""A job remembers what it was asked for, and what it was allowed to print."""

import json

import pytest

from cardwright.storage.jobs import StoredJob
from tests.community.people import Organiser
from tests.jobs.makers import Maker
from tests.promises.keeping import keeps
from tests.web.running import running_server


def approved_only(organiser):
    """A file with the cards of Ada and Bram."""
    for name in ("Ada Quill", "Bram Oakes"):
        organiser.member(name).approve()
    return organiser.run("print", approved=True, backs="none")


def is_withdrawn(organiser, job):
    answer = organiser.server.http.get(job["file"]["url"])
    (job,) = organiser.ok("GET", "/jobs")
    if answer.is_success:
        return False
    assert (answer.status_code, answer.json()["problems"][0]["code"]) == (404, "approval-ended")
    assert (job["state"], job["file"], job["outcome"]) == ("failed", None, None)
    assert (job["problem"]["code"], job["order"]["approved"]) == ("approval-ended", True)
    assert list(organiser.server.services.job_queue.store.parts(job["id"])) == []
    return True


def test_a_job_has_its_order_as_sent_with_the_defaults_filled_in(server):
    organiser = Organiser.of(server)
    organiser.member("Ada Quill").approve()
    started = organiser.start("print", approved=True, only=["Ada Quill", "Dov Marsh"], paper="letter")

    assert started["order"] == organiser.watch(started)["order"]
    assert started["order"] == {
        "kind": "print",
        "size": "",
        "theme": "",
        "only": ["Ada Quill", "Dov Marsh"],
        "approved": True,
        "rules": None,
        "credits": None,
        "blanks": None,
        "target": "home",
        "paper": "letter",
        "backs": "long-edge",
        "bleed": None,
        "offset": [0, 0],
        "thickness": 0.32,
    }


def test_an_approved_only_file_is_withdrawn_on_every_server_when_an_approval_is_taken_back(serve, postgresql):
    address = postgresql.new_database()
    first = Organiser.of(serve(database=address))
    second = Organiser(serve(database=address), first.id, first.token)
    job = approved_only(first)
    second.member("Cleo Vance").approve()
    second.type_in("dov-marsh", "Luck", "1")
    assert not is_withdrawn(first, job)

    second.member("Bram Oakes").ok("PUT", "/card/approval", json={"fingerprint": None})

    assert is_withdrawn(first, job)
    second.member("Bram Oakes").approve()
    assert is_withdrawn(second, job)


@pytest.mark.parametrize("approves_again", [False, True])
def test_a_file_is_withdrawn_once_its_card_is_not_the_approved_one(server, approves_again):
    organiser = Organiser.of(server)
    job = approved_only(organiser)
    organiser.type_in("ada-quill", "Luck", "1")
    if approves_again:
        organiser.member("Ada Quill").approve()
    assert is_withdrawn(organiser, job)


def test_a_job_is_worded_for_whoever_reads_it(tmp_path, monkeypatch):
    (tmp_path / "de.po").write_text(
        'msgid "Mark at least one stat as made up."\nmsgstr "Markiere einen Wert als erfunden."\n'
        'msgid "How it plays"\nmsgstr "So spielt es sich"\n'
    )
    monkeypatch.setenv("CARDWRIGHT_TRANSLATIONS", str(tmp_path))
    with running_server(tmp_path) as server:
        maker = Maker.of(server)
        job = maker.watch(maker.start("tune"))
        headers = {"authorization": f"Bearer {maker.token}", "accept-language": "de"}
        german = server.http.get(f"/api/decks/{maker.id}/jobs/{job['id']}", headers=headers).json()
        order = {"kind": "balance", "games": 20}
        report = server.http.post(f"/api/decks/{maker.id}/jobs", headers=headers, json=order).json()
        page = maker.file_of(maker.watch(report)).text

    assert '<html lang="de">' in page
    assert "So spielt es sich" in page
    assert job["error"].endswith("Mark at least one stat as made up.")
    assert german["error"].endswith("Markiere einen Wert als erfunden.")
    assert german["problem"]["fix"]["setting"] == ["job", "invented"]


FIGURE = {"value": "4 min", "interval": "3–5"}
TABLE = {"title": "Changes", "headers": ["", "Now"], "rows": [["Ant", FIGURE]], "note": ""}
FINDING = {"message": "Too long.", "severity": "warning", "row": "ant", "place": "Ant"}
RELEASED_OUTCOMES = {
    "check": {"findings": [FINDING]},
    "print": {
        "cards": 4,
        "extras": {"rules": 1},
        "left_out": ["credits"],
        "size": "62 x 100 mm",
        "paper": None,
        "pages": 2,
        "instruction": "Cut.",
        "checked": ["It is CMYK"],
        "findings": [],
    },
    "balance": {
        "game": "trumps",
        "subtitle": "Trumps for 2 players",
        "games": 40,
        "findings": [{"severity": "problem", "text": "Ant is unbeatable.", "mend": "Lower it."}],
        "headlines": [{"label": "Typical game", "figure": FIGURE, "meaning": "9 rounds"}],
        "variants": [{"table": TABLE, "rules": [{"won_cards": "aside", "even_deal": True}]}],
    },
    "pick": {"changes": TABLE, "figures": TABLE, "unmet": ["Ties."], "notes": ["Stats: Wit."]},
}


def test_jobs_stored_by_release_0_1_are_read(server):
    maker, store = Maker.of(server), server.services.job_queue.store
    for kind, outcome in RELEASED_OUTCOMES.items():
        done = {"type": "Done", "title": "Club", "outcome": outcome, "product": None, "size": 0}
        store.add(StoredJob(f"{maker.id}{kind}", maker.id, kind, 1, "done", json.dumps(done)))
    store.add(
        StoredJob(f"{maker.id}tune", maker.id, "tune", 1, "failed", '{"type":"Failed","message":"No."}')
    )

    jobs = {job["kind"]: job for job in maker.ok("GET", "/jobs")}

    assert (jobs["tune"]["error"], jobs["tune"]["order"]) == ("No.", None)
    assert all(keeps(outcome, jobs[kind]["outcome"]) for kind, outcome in RELEASED_OUTCOMES.items())
