import asyncio
import io
import re
import socket
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest
from PIL import Image

from cardwright.editing.edits import AnyEdit
from cardwright.hosting.settings import Limits
from cardwright.web.routes.studio import STUDIO_ROUTERS
from tests.net.site import Answer, Site
from tests.studio.drafts import SPEED, ZOO, cell, edit, picture
from tests.studio.owners import Owner
from tests.web.players import bearer

ROUTES = [(min(route.methods), route.path) for router in STUDIO_ROUTERS for route in router.routes]


def test_every_draft_route_needs_that_decks_own_token(server):
    owner, stranger = Owner.of_file(server), Owner.of_file(server)
    asked = [(method, path.format(deck_id=owner.id, name="x")) for method, path in ROUTES if "/draft" in path]
    for token in (None, owner.id, stranger.token):
        assert {server.http.request(*each, headers=bearer(token)).status_code for each in asked} == {401}
    assert owner.token not in server.http.get(f"/studio/{owner.id}").text
    assert server.http.get("/api/decks/heroes/draft", headers=bearer(owner.token)).status_code == 404


def test_the_manual_names_every_route_and_edit():
    manual = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
    paths = [
        re.sub(r"/api/decks/\{deck_id\}", "", path).format(deck_id="ID", name="HASH") for _, path in ROUTES
    ]
    edits = [kind.__struct_config__.tag for kind in get_args(AnyEdit)]
    assert [name for name in paths + edits if not re.search(f"[` ]{name}[`?#]", manual)] == []


def test_another_decks_picture_can_be_neither_read_nor_used(server):
    secret, thief = Owner.of_file(server).store(picture("#abcdef")), Owner.of_file(server)
    taking = edit("set-picture", row="lion", photo={"hash": secret})
    assert thief.ask("GET", f"/draft/pictures/{secret}").status_code == 404
    assert thief.ask("POST", "/draft/preview", json={"row": "lion", "edits": [taking]}).status_code == 400
    assert thief.try_edit(taking).status_code == 400


def test_a_picture_comes_back_as_pixels_and_never_as_it_was_sent(server):
    owner = Owner.of_file(server)
    svg = b'<svg xmlns="http://www.w3.org/2000/svg"'
    svg += b' viewBox="0 0 9 9"><desc>hello</desc><circle r="5"/></svg>'
    for sent in (svg, picture() + b"hello"):
        answer = owner.ok("GET", f"/draft/pictures/{owner.store(sent)}")
        assert b"hello" not in answer.content
        assert Image.open(io.BytesIO(answer.content)).get_format_mimetype() == answer.headers["content-type"]
    refusal = owner.ask("POST", "/draft/pictures", files={"file": ("notes.png", b"hello")})
    assert (refusal.status_code, "notes.png" in refusal.json()["message"]) == (400, True)


def test_neither_a_file_nor_a_cell_makes_the_server_read_its_disk_or_its_own_network(server, tmp_path):
    (tmp_path / "own.png").write_bytes(picture())
    with Site() as site:
        site.serve("/own.png", Answer(body=picture()))
        for source in (site.url("/own.png", "127.0.0.1"), str(tmp_path / "own.png")):
            table = ZOO.replace("spots.jpg", source)
            owner = Owner.of_file(server, table)
            owner.edit(cell("lion", "c5", source), edit("set-deck", changes={"look": {"logo": source}}))
            owner.ok("POST", "/draft/differences", files={"file": ("zoo.csv", table)})
            for row in ("cheetah", "lion", None):
                owner.preview(row)
            assert server.services.editor(owner.id).drafts.pictures(owner.id) == set()
        assert site.requests == []


def test_a_refused_edit_changes_nothing_and_the_next_one_is_saved(serve):
    owner = Owner.of_file(serve(limits=Limits(upload_cards=6, stored_bytes=30_000)))
    noise = io.BytesIO()
    Image.effect_noise((600, 600), 90).save(noise, "PNG")
    refusals = [
        owner.try_edit(cell("lion", SPEED, "1"), edit("add-card", row="seventh")),
        owner.try_edit(*(edit("remove-card", row=row["id"]) for row in owner.draft["rows"])),
        owner.try_edit(edit("set-cells", row="lion", cells=5)),
        owner.try_edit(cell("lion", SPEED, "9" * 31_000)),
        owner.ask("POST", "/draft/pictures", files={"file": ("big.png", noise.getvalue())}),
    ]
    assert [answer.status_code for answer in refusals] == [413, 400, 400, 503, 503]
    assert owner.other_tab().draft["revision"] == 0
    owner.edit(cell("lion", SPEED, "1"))


def packed_with(server, word):
    """The drafts and the versions that have it, compressed as they are stored."""
    with closing(sqlite3.connect(server.settings.database)) as database:
        rows = database.execute("SELECT content FROM drafts UNION ALL SELECT content FROM deck_versions")
        return [content for (content,) in rows if word in zlib.decompress(content)]


def traces(server, word, packed=()):
    """In the database, and in its files, where the end of each of `packed` counts too."""
    files = [file.read_bytes() for file in server.settings.database.parent.glob("db*")]
    marks = [word, *(content[-12:] for content in packed)]
    return len(packed_with(server, word)) + sum(data.count(mark) for data in files for mark in marks)


@pytest.fixture
def well_used(serve, tmp_path, monkeypatch):
    """A deck whose Rhino has had two pictures, has been previewed, and has been on a table."""
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(tmp_path / "cache"))
    owner = Owner.of_file(serve())
    owner.preview("rhino")
    owner.hashes = [owner.store(picture(colour)) for colour in ("red", "blue")]
    for kept in owner.hashes:
        owner.edit(edit("set-picture", row="rhino", photo={"hash": kept}))
        owner.preview("rhino")
    owner.edit(cell("lion", SPEED, "1"))
    owner.table = owner.server.http.post("/api/tables", json={"deck": owner.id}).json()["id"]
    owner.packed = packed_with(owner.server, b"Rhino")
    assert traces(owner.server, b"Rhino", owner.packed) > len(owner.packed) > 0
    assert cached(tmp_path)
    return owner


def cached(folder):
    return [path for path in (folder / "cache").rglob("*") if path.suffix in (".webp", ".jpg", ".png")]


def assert_rhino_is_gone(owner, folder):
    assert (traces(owner.server, b"Rhino", owner.packed), cached(folder)) == (0, [])
    assert [owner.server.services.decks.pictures.read(name) for name in owner.hashes] == [None, None]
    assert owner.server.http.get(f"/api/tables/{owner.table}").status_code == 404


def test_a_deleted_deck_leaves_no_history_picture_game_or_cached_card(well_used, tmp_path):
    well_used.store(picture("green"))
    well_used.ok("DELETE", "")
    assert_rhino_is_gone(well_used, tmp_path)
    assert well_used.server.services.decks.store.bytes_used() == 0


def test_nor_does_an_erased_card_and_undo_still_works_for_the_others(well_used, tmp_path):
    services = well_used.server.services
    asyncio.run(services.eraser.erase(services.editor(well_used.id), "rhino"))
    assert_rhino_is_gone(well_used, tmp_path)
    owner = well_used.other_tab()
    while owner.draft["undo"]:
        assert owner.step("undo").is_success
        assert "rhino" not in owner.published()
    assert owner.published()["lion"]["values"]["top_speed"] == 80


def test_erasing_a_card_leaves_a_table_that_never_had_it_open(server):
    owner = Owner.of_file(server)
    table = server.http.post("/api/tables", json={"deck": owner.id}).json()["id"]
    owner.edit(edit("add-card", row="latecomer"))
    asyncio.run(server.services.eraser.erase(server.services.editor(owner.id), "latecomer"))
    assert (table in server.services.tables.live, "latecomer" in owner.published()) == (True, False)


def test_a_request_that_is_abandoned_half_way_is_no_fault_of_the_servers(server, caplog):
    owner = Owner.of_file(server)
    head = f"POST /api/decks/{owner.id}/draft/preview HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 99\r\n"
    with socket.create_connection(("127.0.0.1", server.http.base_url.port)) as line:
        line.sendall(f"{head}Authorization: Bearer {owner.token}\r\nExpect: 100-continue\r\n\r\n".encode())
        assert b"100 Continue" in line.recv(100)
    owner.edit(cell("lion", SPEED, "1"))
    assert not [record for record in caplog.records if record.exc_info]
