"""What people do in the studio, at real browsers."""

import base64
import io

from PIL import Image
from playwright.sync_api import expect

from tests.studio.owners import Owner

TABLET = {"viewport": {"width": 820, "height": 1100}, "has_touch": True}

_DROP = """(target, files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of files)
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], name));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""

_PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


def paste(person, text):
    person.page.locator(":focus").evaluate(_PASTE, text)


def without_polling(person):
    """The page hears of others' changes only when it saves."""
    person.page.add_init_script(
        """const every = setInterval;
        window.setInterval = (work) => every(work, 1e9);
        addEventListener("focus", (event) => event.stopImmediatePropagation());"""
    )
    return person


def names_shown(person):
    return person.page.locator("tr[data-row] > td.role-name > .text")


def drop(target, **files):
    """An underscore in a name stands for its dot."""
    target.evaluate(
        _DROP, [[name.replace("_", "."), base64.b64encode(data).decode()] for name, data in files.items()]
    )


def choose(person, button, name, content):
    with person.page.expect_file_chooser() as chooser:
        person.button(button, exact=True).click()
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})


def open_studio(person, owner):
    person.page.goto(f"/studio/{owner.id}#key={owner.token}")
    saved(person)
    return person


def owner_of(person):
    """A script with the same deck and key as this person's page."""
    saved(person)
    deck = person.page.url.partition("#")[0].rpartition("/")[2]
    return Owner(
        person.server,
        person.page.evaluate(f"({{id: '{deck}', ...JSON.parse(localStorage['cardwright.deck.{deck}'])}})"),
    )


def saved(person):
    # A dialog that has closed hands over its answer, and is removed, only with the next frame.
    state = person.page.locator("body:not(:has(> dialog:not([open]))) #save-state")
    expect(state).to_have_text("Saved")


def tab(person, name):
    person.page.get_by_role("navigation", name="Studio").get_by_role("link", name=name).click()
    expect(person.page.get_by_role("region", name=name, exact=True).first).to_be_visible()


def cell(person, row, column):
    return person.page.locator(f"tr[data-row={row}] td").nth(column)


def drag(person, start, end):
    """Across the easel, in fractions of it."""
    box, mouse = person.page.locator("#easel").bounding_box(), person.page.mouse
    points = [(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in (start, end)]
    mouse.move(*points[0])
    mouse.down()
    mouse.move(*points[1], steps=3)
    mouse.up()


def stored_picture(owner, name):
    return Image.open(io.BytesIO(owner.ok("GET", f"/draft/pictures/{name}").content)).convert("RGB")
