"""The layout editor."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from cardwright.printing.typefaces import BUNDLED_FONTS
from tests.browser.people import PHONE, play
from tests.layouts import frames
from tests.studio.browser.makers import choose, drop, open_studio, owner_of, saved, tab
from tests.studio.drafts import edit, picture
from tests.studio.owners import Owner

LONG = "It hunts by night and sleeps by day. " * 24
ANIMALS = f"""Name,Type,Description,Speed,Weight
Fox,Beast,A quick red hunter of the woods and the fields.,50,6
Owl,Bird,{LONG},80,2
Hare,Beast,It boxes with the other hares in the spring.,70,4
Wren,Bird,A very small bird that has a very loud song.,20,1
"""
WIDTH, BLEED = 62, 3.2
NAME = {"kind": "text", "text": "{Name}", "box": [10, 10, 30, 8], "size": 16}


def designing(person, server, *elements, **screen):
    owner = Owner.of_file(server, ANIMALS)
    if elements:
        owner.edit(edit("set-layouts", layouts=[{"name": "Mine", "front": elements}]))
    ann = open_studio(person(**screen), owner)
    tab(ann, "Design")
    if elements:
        drawn(ann)
    return ann


def drawn(person):
    expect(person.page.locator("#stage[data-fresh]")).to_be_visible()


def layouts(person):
    return owner_of(person).draft["layouts"]


def last(person, side="front"):
    return layouts(person)[0][side][-1]


def at(person, x, y):
    """A point of the card, in millimetres from the cut, on the screen."""
    box = person.page.locator("#stage").bounding_box()
    scale = box["width"] / (WIDTH + 2 * BLEED)
    return box["x"] + (x + BLEED) * scale, box["y"] + (y + BLEED) * scale


def hold_and_move(person, start, end):
    if not isinstance(start, tuple):
        start.hover()
    else:
        person.page.mouse.move(*at(person, *start))
    person.page.mouse.down()
    person.page.mouse.move(*at(person, *end), steps=4)


def drag(person, start, end):
    hold_and_move(person, start, end)
    person.page.mouse.up()


def shown_at(person, x, y):
    left, top = at(person, x, y)
    shot = person.page.screenshot(clip={"x": left, "y": top, "width": 2, "height": 2})
    return Image.open(io.BytesIO(shot)).convert("RGB").getpixel((0, 0))


def fill_in(person, **values):
    """An underscore in a label stands for a space. A unit in brackets is left off."""
    form = person.page.get_by_role("region", name="Settings")
    for name, value in values.items():
        field = form.get_by_label(re.compile(rf"^{name.replace('_', ' ')}( \(.+\))?$"))
        if value is True:
            field.click()
        elif field.evaluate("field => field.matches('select')"):
            field.select_option(label=value)
        else:
            field.fill(str(value))
            field.blur()


def add(person, name):
    person.page.get_by_role("region", name="Add").get_by_role("button", name=name, exact=True).click()


def test_from_a_dropped_frame_to_a_game(person, server):
    ann = designing(person, server)
    expect(ann.page.get_by_text("Drop your own frame here")).to_be_visible()
    ann.check_accessibility()
    drop(ann.page.locator(".frame-drop"), gold_png=frames.ornate())
    expect(ann.page.locator("#toasts")).to_contain_text("includes bleed. It has a window and 3 panels.")
    drawn(ann)
    assert [each["kind"] for each in layouts(ann)[0]["front"]][:4] == ["shape", "picture", "picture", "text"]
    ann.check_accessibility()

    ann.button("Text does not fit on 1 card").click()
    expect(ann.page.locator(".stepper b")).to_have_text("Owl")
    expect(ann.page.locator(".overflowing")).to_have_accessible_name("Type · The card’s description")
    fill_in(ann, Shrinks_to=3)
    expect(ann.page.get_by_text("Everything fits on every card.")).to_be_visible()

    fox = owner_of(ann).ok("GET", "/faces").json()["cards"][0]["image"]
    requests = ann.note_requests()
    ann.button("Play now").click()
    ann.button("Play a bot now").click()
    expect(ann.page.locator("#board > *, .ending").first).to_be_visible()
    play([ann])
    expect(ann.ending).to_be_visible()
    ann.wait_until(lambda: any(url.endswith(fox) for url in requests))
    card = Image.open(io.BytesIO(server.http.get(fox).content))
    assert card.getpixel((card.width // 8, card.height // 11)) == pytest.approx((246, 231, 193), abs=10)


def test_a_dragged_element_follows_the_pointer_with_no_request_and_snaps(person, server):
    red = {"kind": "shape", "box": [10, 30, 20, 10], "fill": "#ff0000"}
    ann = designing(person, server, NAME, red)
    expect(ann.page.get_by_text("Everything fits on every card.")).to_be_visible()
    with ann.page.expect_response("**/design/preview"):
        ann.page.mouse.click(*at(ann, 20, 35))
    hold_and_move(ann, (20, 35), (25, 50))
    expect(ann.page.locator(".moving:not(.cropped)")).to_be_visible()
    requests = ann.note_requests()
    ann.page.mouse.move(*at(ann, 30.6, 70), steps=8)
    assert shown_at(ann, 35, 72) == pytest.approx((255, 0, 0), abs=12)
    assert shown_at(ann, 15, 33) == pytest.approx((255, 255, 255), abs=12)
    expect(ann.page.locator(".snap-line").first).to_be_visible()
    assert [url for url in requests if "/api/" in url] == []
    ann.page.mouse.up()
    assert last(ann)["box"] == pytest.approx([21, 65, 20, 10], abs=0.3)
    assert last(ann)["box"][0] == 21

    hold_and_move(ann, (31, 70), (31, 50))
    requests.clear()
    # Longer than the pause after which the changed cards are checked.
    ann.page.wait_for_timeout(2000)
    assert [url for url in requests if url.endswith("/checks")] == []
    ann.page.keyboard.press("Escape")
    ann.page.mouse.up()
    ann.button("Undo").click()
    assert last(ann)["box"] == [10, 30, 20, 10]

    ann.page.mouse.click(*at(ann, 20, 35))
    drag(ann, ann.page.locator("[data-handle='1 1']"), (58.4, 60))
    x, y, width, _ = last(ann)["box"]
    assert (x, y, x + width) == (10, 30, 58)
    drag(ann, ann.page.locator(".handle.turn"), (60, 45.5))
    assert last(ann)["rotate"] == 90

    drag(ann, ann.button("Type", exact=True), (31, 88))
    assert last(ann)["text"] == "{Type}"
    assert last(ann)["box"] == pytest.approx([11, 84.5, 40, 7], abs=0.3)
    drag(ann, ann.button("Speed", exact=True), (-12, 50))
    assert len(layouts(ann)[0]["front"]) == 3


def test_the_keyboard_moves_resizes_and_rotates_as_one_step_of_undo(person, server):
    ann = designing(person, server, NAME)
    ann.page.locator(".element-box").focus()
    ann.stop_time()
    for key in ("ArrowRight", "Shift+ArrowDown", "Control+ArrowRight", "r"):
        ann.page.keyboard.press(key)
    ann.page.keyboard.press("Control+d")
    ann.page.clock.resume()
    first, copy = layouts(ann)[0]["front"]
    assert (first["box"], first["rotate"], copy["box"]) == ([10.5, 15, 30.5, 8], 15, [12.5, 17, 30.5, 8])
    ann.page.keyboard.press("Delete")
    assert layouts(ann)[0]["front"] == [first]
    for _ in range(3):
        ann.page.keyboard.press("Control+z")
        saved(ann)
    assert last(ann) == NAME


def test_a_finger_adds_and_moves_on_a_phone(person, server):
    ann = designing(person, server, screen=PHONE)
    ann.button("Begin with a blank card").tap()
    ann.button("Name", exact=True).tap()
    drawn(ann)
    x, y, width, height = last(ann)["box"]
    ann.page.locator("#stage").scroll_into_view_if_needed()
    touch = ann.context.new_cdp_session(ann.page)
    for kind, down in (("touchStart", 0), ("touchMove", 10), ("touchMove", 30)):
        left, top = at(ann, x + width / 2, y + height / 2 + down)
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": left, "y": top}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(ann.page.get_by_label("Top (mm)")).not_to_have_value(f"{y:g}")

    # The system takes the touch away, as for a call. The element goes back, and the editor goes on.
    drawn(ann)
    for kind, down in (("touchStart", 30), ("touchMove", 20), ("touchMove", 0)):
        left, top = at(ann, x + width / 2, y + height / 2 + down)
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": left, "y": top}]})
    expect(ann.page.locator(".moving")).to_have_count(1)
    touch.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    expect(ann.page.locator(".moving")).to_have_count(0)
    assert last(ann)["box"] == pytest.approx([x, y + 30, width, height], abs=1)
    ann.button("Layers", exact=True).tap()
    expect(ann.button("Lock Name")).to_be_visible()
    ann.check_accessibility()


def test_every_property_of_every_kind_of_element_has_a_control(person, server):
    ann = designing(person, server, NAME)
    page = ann.page
    add(ann, "Text")
    page.get_by_label("Text", exact=True).fill("by {Nobody}")
    expect(page.get_by_role("alert").filter(has_text="no column “Nobody”")).to_be_visible()
    page.get_by_label("Text", exact=True).fill("by ")
    fill_in(ann, Insert_a_column="Type", Font="Outfit", Font_weight="Bold", Size=999, Shrinks_to=6)
    fill_in(ann, Alignment="Right", Vertical_position="Bottom", Colour="From Type", Outline="One colour")
    page.get_by_label("Choose a colour: Outline").fill("#112233")
    page.get_by_label("Opacity: Outline").fill("128")
    fill_in(ann, Outline_width=0.5, Italic=True, Capital_letters=True, Line_spacing=1.5, Letter_spacing=0.1)
    fill_in(ann, Left=1, Top=2, Width=30, Height=9, Rotation=-10, Layer_name="Byline")
    fill_in(ann, Show_it_on="Cards chosen by Type", What_the_cell_must_hold="Is none of these")
    ann.button("Bird", exact=True).click()
    ann.button("Beast", exact=True).click()
    fill_in(ann, Another_value="Fish")
    ann.check_accessibility()
    assert last(ann) == {
        "kind": "text", "box": [1, 2, 30, 9], "rotate": -10, "name": "Byline", "text": "by {Type}",
        "when": {"column": "Type", "is_not": ["Bird", "Fish"]}, "font": "Outfit", "weight": 700, "size": 200,
        "least_size": 6, "align": "right", "valign": "bottom", "colour": "{Type}", "outline": "#11223380",
        "outline_width": 0.5, "italic": True, "capitals": True, "line_spacing": 1.5, "letter_spacing": 0.1,
    }  # fmt: skip

    add(ann, "Shape")
    ann.button("Make it a gradient").click()
    ann.button("Add a colour").click()
    ann.button("Remove colour 2").click()
    fill_in(
        ann, Gradient_colour_1="Main colour, dark", Direction=45, Shape="Shield", Border="Main colour, pale"
    )
    fill_in(ann, Border_width=1, Corners=3, It_covers="The whole card")
    assert last(ann) == {
        "kind": "shape", "box": "card", "shape": "shield", "fill": "set", "gradient": ["set-dark", "white"],
        "angle": 45, "line": "set-pale", "line_width": 1, "radius": 3,
    }  # fmt: skip

    add(ann, "Stat table")
    page.get_by_role("group", name="Stats in the table").get_by_role("button", name="Weight").click()
    fill_in(ann, Style="Tiles", Side_by_side=2, Bars=True, Icons=True, Icon_of_Speed="run")
    wanted = {"stats": ["Speed"], "style": "tiles", "columns": 2, "bars": True, "icons": {"Speed": "run"}}
    assert last(ann).items() >= wanted.items()

    add(ann, "Icons")
    ann.button("Search: Icon").click()
    page.get_by_label("Search the icons").fill("magnet")
    ann.button("magnet", exact=True).click()
    fill_in(ann, Repeat_it_by_the_number_in="Weight", Gap=1)
    assert last(ann).items() >= {"icon": "magnet", "column": "Weight", "gap": 1}.items()

    add(ann, "QR code")
    expect(page.get_by_label("Address")).to_have_value("{The card’s name}")
    fill_in(ann, Address="https://example.org/{Name}/{the card’s code}/", Insert_a_column="The card’s number")
    assert last(ann)["address"] == "https://example.org/{Name}/{@code}/{@number}"
    expect(page.get_by_label("Address")).to_have_value(re.compile("/{The card’s number}$"))

    add(ann, "Picture")
    fill_in(ann, Fit="Show it all", Round=True, It_shows="The file named in Type")
    choose(ann, "Add those files", "Bird.png", picture("red"))
    ann.wait_until(lambda: "pictures/Bird.png" in owner_of(ann).draft["files"])
    assert last(ann).items() >= {"fit": "whole", "round": True, "column": "Type"}.items()
    fill_in(ann, It_shows="The card’s own picture")
    choose(ann, "Choose a file", "seal.png", picture("blue"))
    expect(page.get_by_role("heading", name="seal.png")).to_be_visible()
    ann.button("Duplicate", exact=True).click()
    ann.button("Delete", exact=True).click()
    assert len(layouts(ann)[0]["front"]) == 7
    drawn(ann)


def test_layers_sides_layouts_fonts_and_the_card_on_show(person, server):
    words = {"kind": "text", "text": "{Description}", "box": [5, 30, 50, 50]}
    ann = designing(person, server, NAME, words)
    page = ann.page
    for button, name in (("Previous card", "Wren"), ("Next card", "Fox"), ("Longest text", "Owl")):
        ann.button(button).click()
        expect(page.locator(".stepper b")).to_have_text(name)
    page.get_by_role("switch", name="Guides").click()
    expect(page.locator(".guided")).to_have_count(0)
    page.get_by_role("switch", name="Snap").click()
    drag(ann, (25, 14), (30.3, 14))
    assert layouts(ann)[0]["front"][0]["box"][0] == pytest.approx(15.3, abs=0.2)

    page.locator(".layer-name", has_text="Description").click()
    for button in ("Send backward", "Bring forward", "Send backward", "Lock Name", "Hide Description"):
        ann.button(button).click()
    assert [(each.get("hidden"), each.get("locked")) for each in layouts(ann)[0]["front"]] == [
        (True, None),
        (None, True),
    ]
    expect(page.locator(".element-box")).to_have_count(0)
    ann.button("Back to the layout’s settings").click()

    choose(ann, "Add a font", "Own.ttf", (BUNDLED_FONTS / "outfit/Outfit-Bold.ttf").read_bytes())
    ann.button("Remove Own.ttf").click()
    assert owner_of(ann).draft["files"] == {}

    ann.button("Back", exact=True).click()
    choose(ann, "A frame", "back.jpg", frames.no_window())
    drop(page.locator(".layer-name", has_text="back.jpg"), seal_png=picture("blue"))
    ann.button("Add it as a picture").click()
    expect(page.get_by_role("heading", name="seal.png")).to_be_visible()
    choose(ann, "A picture file", "star.png", picture("red"))
    expect(page.get_by_role("heading", name="star.png")).to_be_visible()
    assert [each["kind"] for each in layouts(ann)[0]["back"]] == ["shape", "picture", "picture", "picture"]

    ann.button("New layout").click()
    ann.button("Back to the editor").click()
    ann.button("New layout").click()
    ann.button("Landscape").click()
    ann.button("Cancel").click()
    ann.button("Creature").click()
    fill_in(ann, Layout_name="Beasts/", Use_it_for="Cards chosen by Type", Main_colour="From Type")
    expect(page.get_by_text("2 cards take this side from it.")).to_be_visible()
    ann.button("Move the layout later").click()
    expect(page.get_by_text("0 cards take this side from it.")).to_be_visible()
    ann.button("Move the layout earlier").click()
    ann.button("Duplicate the layout").click()
    page.get_by_label("Layout", exact=True).select_option("Beasts")
    ann.button("Delete the layout").click()
    ann.button("Landscape").click()
    expect(page.get_by_role("heading", name="Every card is 100 x 62 mm")).to_be_visible()
    assert layouts(ann)[1]["front"][0]["box"] == [8.06, 18.6, 80.65, 31]
    made = [(each["name"], each.get("when"), each.get("colour")) for each in layouts(ann)]
    assert made == [("Beasts 2", {"column": "Type", "is": ["Beast"]}, "{Type}"), ("Mine", None, None)]

    ann.button("New layout").click()
    choose(ann, "Choose a frame", "notes.png", b"not a picture")
    expect(page.locator("#toasts")).to_contain_text("notes.png")
    ann.forgive("status of 4")
