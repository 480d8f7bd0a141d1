"""An edit reuses what was worked out for the last one, and must give just what starting afresh gives."""

import asyncio
import copy
import json
import os
import random
import zlib
from itertools import count
from time import time
from types import SimpleNamespace

import msgspec
import pytest
from sqlalchemy import select

from cardwright.actions.renderer import renderer_for
from cardwright.editing.history import version_of
from cardwright.messages import PAGE, Text
from cardwright.storage.schema import deck_versions
from cardwright.studio.editor import DraftEditor
from cardwright.studio.views import describe
from tests.studio.drafts import SPEED, cell, edit, picture
from tests.studio.owners import Owner
from tests.studio.random_edits import TABLES, random_edit
from tests.web.players import bearer

STEPS = int(os.environ.get("EDIT_STEPS", "50"))


def minimal(owner, *edits, step="", prefer="return=minimal"):
    """The owner's draft is then what the changes make of it."""
    answer = owner.server.http.request(
        "POST" if step else "PATCH",
        f"/api/decks/{owner.id}/draft{step}",
        json={"revision": owner.draft["revision"]} | ({} if step else {"edits": edits}),
        headers=bearer(owner.token) | {"Prefer": prefer},
    )
    assert answer.status_code < 500, answer.text
    if answer.is_success:
        assert answer.headers["Preference-Applied"] == "return=minimal"
        owner.draft = with_changes(owner.draft, answer.json())
        assert owner.draft["revision"] == answer.json()["revision"]
    return answer


def with_changes(draft, changes):
    """As docs/api.md tells a client to."""
    whole, prefix = {"": copy.deepcopy(draft)}, changes["face_prefix"] or ""
    for row in whole[""]["rows"]:
        row["face"] = row["face"] and prefix + row["face"][len(prefix) :]
    for step in changes["patch"]:
        target, (*keys, last) = whole, step["path"].split("/")
        for key in keys:
            target = target[int(key) if isinstance(target, list) else key]
        place = int(last) if isinstance(target, list) else last.replace("~1", "/").replace("~0", "~")
        if step["op"] == "remove":
            del target[place]
        elif step["op"] == "add" and isinstance(target, list):
            target.insert(place, step["value"])
        else:
            target[place] = step["value"]
    return whole[""]


def check_against_a_fresh_reading(owner, looks):
    """`looks` gathers what was drawn for each stamp, which must never be two things."""
    database = owner.server.services.database
    editor = DraftEditor(database, owner.server.settings.limits, owner.id)
    saved = editor.read()
    view = json.loads(msgspec.json.encode(describe(editor, saved), enc_hook=PAGE.encode))
    assert owner.draft | {"step": None} == view
    query = select(deck_versions.c.content).filter_by(deck_id=owner.id, version=view["version"])
    with database.reading() as connection:
        stored = zlib.decompress(connection.scalar(query))
    if view["revision"]:
        assert stored == msgspec.json.encode(version_of(saved.compiled), enc_hook=Text.store)
    renderer = renderer_for(editor.opened(saved.compiled))
    for row in (row for row in view["rows"] if row["card"]):
        face = renderer.content.front(saved.compiled.deck.card[row["card"]])
        look = (renderer.stamp, face.facts, face.picture, renderer.artwork.stamp(face))
        assert looks.setdefault(row["face"], look) == look


@pytest.mark.parametrize("kind", TABLES)
def test_any_run_of_edits_gives_what_a_fresh_reading_gives(server, kind):
    chance, looks, made = random.Random(f"{kind} {STEPS}"), {}, 0
    ann = Owner.of_file(server, TABLES[kind])
    bob, pictures = ann.other_tab(), [ann.store(picture(colour, size=(9, 9))) for colour in ("red", "blue")]
    for _ in range(STEPS):
        owner, luck = chance.choice([ann, ann, ann, bob]), chance.random()
        change = random_edit(chance, owner.draft, pictures)
        if luck < 0.15:
            # Typed and dropped: it is remembered, and never saved.
            owner.ask("POST", "/draft/design", json={"edits": [change]})
            continue
        step = "/undo" if luck < 0.22 else "/redo" if luck < 0.25 else ""
        if minimal(owner, change, step=step).is_success:
            made += 1
            check_against_a_fresh_reading(owner, looks)
    assert made > STEPS / 2


def test_the_changes_to_a_long_deck_are_few_even_when_every_card_looks_different(server):
    owner = Owner.of_file(server, "Name,Speed\n" + "".join(f"Beast {at},{at}\n" for at in range(300)))
    faces = [row["face"] for row in owner.draft["rows"]]
    answers = [minimal(owner, cell("beast-7", "c1", "Mole"), prefer="wait=5, RETURN=minimal; x")]
    assert [at for at, row in enumerate(owner.draft["rows"]) if row["face"] != faces[at]] == [7]
    answers += [
        minimal(owner, cell("beast-7", SPEED, "999")),
        minimal(owner, edit("set-deck", changes={"look": {"theme": "kids"}})),
        minimal(owner, edit("move-card", row="beast-0")),
        minimal(owner, edit("remove-card", row="beast-1")),
    ]
    assert set(faces).isdisjoint(row["face"] for row in owner.draft["rows"])
    assert max(len(answer.content) for answer in answers) < 2000
    check_against_a_fresh_reading(owner, {})


def test_servers_that_share_a_database_follow_each_others_edits_and_erasures(serve, postgresql):
    address = postgresql.new_database()
    one, two = (serve(database=address, rates=None) for _ in range(2))
    ann = Owner.of_file(one)
    bob = Owner(two, ann.started)
    for speed, (owner, row) in enumerate([(ann, "lion"), (bob, "hippo"), (ann, "zebra"), (bob, "rhino")]):
        assert minimal(owner, cell(row, SPEED, str(speed))).is_success
        check_against_a_fresh_reading(owner, {})
    asyncio.run(two.services.eraser.erase(two.services.editor(ann.id), "rhino"))
    assert minimal(ann, cell("lion", SPEED, "9")).is_success
    assert "rhino" not in json.dumps(ann.draft).lower()
    check_against_a_fresh_reading(ann, {})


def test_a_picture_outlasts_any_number_of_edits_and_then_its_undo(server, monkeypatch):
    monkeypatch.setattr("cardwright.storage.drafts._RECENT", 1)
    monkeypatch.setattr("cardwright.editing.history.MOST_UNDONE", 2)
    # Of versions that are saved in the same second, any may count as the newest.
    monkeypatch.setattr("cardwright.storage.decks.time", SimpleNamespace(time=count(int(time())).__next__))
    owner, kept = Owner.of_file(server), server.services.decks.pictures
    photo = owner.store(picture("olive", size=(9, 9)))
    owner.edit(edit("set-picture", row="lion", photo={"hash": photo}))
    for speed in range(5):
        owner.edit(cell("lion", SPEED, str(speed)))
    owner.edit(edit("set-picture", row="lion", photo=None))
    owner.edit(cell("lion", SPEED, "9"))
    assert [owner.step("undo").is_success for _ in range(2)] == [True, True]
    assert owner.ok("GET", f"/draft/pictures/{photo}").content == kept.read(photo)
    owner.edit(edit("set-picture", row="lion", photo=None))
    for speed in range(5):
        owner.edit(cell("lion", SPEED, str(speed)))
    assert photo not in server.services.editor(owner.id).drafts.pictures(owner.id)
