"""The layout editor's requests."""

import io

import pytest
from PIL import Image

from tests.layouts import frames
from tests.studio.drafts import edit
from tests.studio.owners import Owner

RED = {"kind": "shape", "box": "bleed", "fill": "#ff0000"}
NARROW = {"kind": "text", "text": "{Animal}", "box": [5, 5, 11, 6], "size": 12, "least_size": 12}


def layouts(*front, **more):
    return edit("set-layouts", layouts=[{"name": "Mine", "front": front, **more}])


@pytest.fixture(scope="module")
def owner(server):
    owner = Owner.of_file(server)
    owner.edit(layouts(RED, NARROW, when={"column": "Rarity", "is": ["Common"]}))
    return owner


def test_the_description_has_measures_columns_and_each_rows_layout_with_unsaved_edits(owner):
    view = owner.ok("POST", "/draft/design", json={}).json()
    assert view["card"] == {"width": 62, "height": 100, "bleed": 3.2, "safe": 4}
    assert (view["front"], view["back"]) == (dict.fromkeys(["lion", "hippo", "zebra"], "Mine"), {})
    columns = {column["name"]: column for column in view["columns"]}
    assert columns["Rarity"]["values"] == ["Rare", "Legendary", "Common", "Uncommon"]
    assert (columns["Top speed (km/h)"]["stat"], columns["@name"]["label"]) == (True, "The card’s name")
    assert view["keys"]["text"]["size"] == {"default": 9, "least": 3, "most": 200}
    assert len(owner.ok("POST", "/draft/design", json={"edits": [layouts(RED)]}).json()["front"]) == 6
    assert owner.other_tab().draft == owner.draft


def test_a_preview_puts_any_card_in_the_layout_with_its_bleed_and_can_leave_an_element_off(owner):
    def corner(**more):
        answer = owner.ok("POST", "/draft/design/preview", json={"layout": 0, "row": "cheetah", **more})
        image = Image.open(io.BytesIO(answer.content)).convert("RGB")
        assert image.width / image.height == pytest.approx(68.4 / 106.4, abs=0.002)
        return image.getpixel((3, 3))

    assert corner() == pytest.approx((255, 0, 0), abs=6)
    assert corner(without=0) == pytest.approx((255, 255, 255), abs=6)
    assert corner(edits=[layouts(RED | {"fill": "#0000ff"})]) == pytest.approx((0, 0, 255), abs=6)


def test_overflows_name_the_row_and_the_element(owner):
    asked = {"layout": 0, "rows": ["lion", "cheetah", "nobody"]}
    assert owner.ok("POST", "/draft/design/overflows", json=asked).json() == [
        {"row": "cheetah", "element": 1}
    ]


def test_a_frame_gives_what_an_edit_takes_and_changes_nothing_itself(server):
    owner = Owner.of_file(server)
    found = owner.ok("POST", "/draft/design/frame", files={"file": ("gold.png", frames.ornate())}).json()
    assert owner.other_tab().draft == owner.draft
    owner.edit(layouts(*found["elements"]) | {"files": found["files"]})
    assert [each.get("file") for each in owner.draft["layouts"][0]["front"]].count(*found["files"]) == 1


@pytest.mark.parametrize(
    ("path", "body", "status", "words"),
    [
        ("/preview", {"layout": 1, "row": "lion"}, 404, "no longer in the deck"),
        ("/preview", {"layout": 0, "row": "nobody"}, 404, "does not make a card"),
        ("/preview", {"layout": -1, "row": "lion"}, 400, "layout"),
        ("/preview", {"layout": 0, "row": "lion", "side": "edge"}, 400, "side"),
        ("/overflows", {"layout": 5, "rows": ["lion"]}, 404, "no longer in the deck"),
        ("/overflows", {"layout": 0, "rows": [str(at) for at in range(31)]}, 400, "30"),
        ("", {"colour": "red"}, 400, "colour"),
        ("", {"edits": [layouts(NARROW | {"text": "{Animl}"})]}, 400, "Animal"),
        ("", {"edits": [layouts(NARROW | {"text": "a" * 1001})]}, 400, "1000"),
        ("", {"edits": [layouts(*[RED] * 500)]}, 400, "front"),
        ("", {"edits": [layouts({"kind": "picture", "box": "card", "file": "../a.png"})]}, 400, "cannot use"),
        ("", {"edits": [edit("set-layouts", files={"a.png": "a" * 64})]}, 400, "not on the server"),
    ],
)
def test_a_bad_request_is_refused_with_its_reason(owner, path, body, status, words):
    answer = owner.ask("POST", f"/draft/design{path}", json=body)
    assert (answer.status_code, words in answer.json()["message"]) == (status, True), answer.text


def test_a_file_that_is_no_picture_is_named_and_nothing_is_kept(owner, server):
    used = server.services.decks.store.bytes_used()
    answer = owner.ask("POST", "/draft/design/frame", files={"file": ("notes.png", b"Dear all")})
    assert (answer.status_code, "notes.png" in answer.json()["message"]) == (400, True)
    assert server.services.decks.store.bytes_used() == used


@pytest.mark.parametrize("path", ["", "/preview", "/overflows", "/frame"])
def test_each_needs_the_decks_token(owner, server, path):
    assert server.http.post(f"/api/decks/{owner.id}/draft/design{path}", json={}).status_code == 401


def test_layouts_follow_the_card_when_it_is_turned_and_come_back(server):
    owner = Owner.of_file(server)
    band, badge = {"kind": "shape", "box": [-3.2, 50, 68.4, 53.2]}, {"kind": "qr", "box": [26, 45, 10, 10]}
    owner.edit(layouts(RED, NARROW | {"box": [6.2, 10, 31, 20]}, band, badge))
    upright = owner.draft["layouts"]
    owner.edit(edit("set-deck", changes={"look": {"size": "100x62"}}, fit_layouts=True))
    turned = owner.draft["layouts"][0]["front"]
    assert [each["box"] for each in turned] == [
        "bleed",
        [10, 6.2, 50, 12.4],
        [-3.2, 31, 106.4, 34.2],
        [45, 26, 10, 10],
    ]
    owner.edit(edit("set-deck", changes={"look": {"size": None}}, fit_layouts=True))
    assert owner.draft["layouts"] == upright
    owner.edit(edit("set-deck", changes={"look": {"size": "100x62"}}))
    assert owner.draft["layouts"] == upright

    # On a frame that includes the bleed, a quarter of the frame stays a quarter of it.
    frame = {"kind": "picture", "file": "frame.png", "box": "bleed"}
    owner.edit(layouts(frame, NARROW | {"box": [23.4, 13.9, 26.6, 17.1]}))
    owner.edit(edit("set-deck", changes={"look": {"size": None}}, fit_layouts=True))
    assert owner.draft["layouts"][0]["front"][1]["box"] == [13.9, 23.4, 17.1, 26.6]
