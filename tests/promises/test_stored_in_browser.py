"""What a browser kept for each release is still of use."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import browser, person, server
from tests.jobs.makers import Maker
from tests.promises.keeping import as_if_saved_today
from tests.promises.store import releases_with

__all__ = ["browser", "person", "server"]

# A table that has not been opened for months is forgotten on purpose.
_RESTORE = r"""(stored) => {
  for (const [key, value] of Object.entries(stored))
    localStorage[key] = value.replace(/"seen":\d+/, `"seen":${Date.now()}`);
}"""


@pytest.mark.parametrize("expected", releases_with("browser.json"), indirect=True)
def test_its_deck_its_unsaved_edit_and_its_seat_are_still_there(expected, serve, person):
    kept, database = expected["browser"], Path("data/cardwright.sqlite3").resolve()
    as_if_saved_today(database)[0].dispose()
    ann = person(serve(database=database, rates=None))
    ann.page.goto("/healthz")
    ann.page.evaluate(_RESTORE, json.loads(Path("browser.json").read_bytes()))
    ann.page.goto(f"/t/{kept['table']}")
    expect(ann.button("Remove Ann")).to_be_visible()
    ann.page.goto(f"/studio/{kept['deck']}")
    maker = Maker(ann.server, kept["deck"], kept["token"])
    ann.wait_until(lambda: kept["name"] in [card["name"] for card in maker.deck["cards"]])
