"""What a browser keeps, for a release's sample: a deck's key, an unsaved edit, a seat and a name."""

import json
import shutil

from playwright.sync_api import sync_playwright

from tests.browser.conftest import BROWSERS
from tests.browser.people import Person
from tests.studio.browser.makers import open_studio
from tests.web.players import Table


def make_browser_storage(server, deck, file):
    table = Table.make(server, deck=deck.id, game="trumps")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=next(filter(None, map(shutil.which, BROWSERS))))
        ann = Person(browser, server)
        ann.page.goto(f"/t/{table.id}")
        ann.sit("Ann")
        open_studio(ann, deck)
        ann.context.route("**/draft", lambda route: route.abort())
        ann.page.locator("tr[data-row] > td.role-name").first.click()
        ann.page.keyboard.type("Lake\n")
        ann.page.goto("/healthz")
        stored = ann.page.evaluate("({...localStorage})")
    assert "Lake" in str(stored)
    file.write_bytes(json.dumps(stored, indent=1, sort_keys=True).encode() + b"\n")
    return {"deck": deck.id, "token": deck.token, "name": "Lake", "table": table.id}
