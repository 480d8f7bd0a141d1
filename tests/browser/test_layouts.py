import shutil

from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.browser.tables import public_state
from tests.layouts.designs import deck_with, element, text
from tests.web.players import Table


def test_a_landscape_layout_is_played_by_its_boxes_and_a_stat_that_it_leaves_out(person, server, tmp_path):
    table = "Name,Span,Weight\n" + "".join(f"Bird {n},{n + 1},{40 - n}\n" for n in range(12))
    layout = (
        element("shape", "bleed", fill='"set-light"')
        + text("{Name}", size=20)
        + text("{Span}", (60, 20, 20, 20), size=40)
    )
    deck_with(tmp_path / "deck", layout, table=table, size="88x63")
    with open(shutil.make_archive(tmp_path / "birds", "zip", tmp_path / "deck"), "rb") as file:  # noqa: PTH123
        deck = server.http.post("/api/decks", files={"file": ("birds.zip", file)}).json()["id"]
    rules = {"dealer": "chosen", "dealer_seat": 1}
    table = Table.make(server, "Ann", "Bob", deck=deck, game="trumps", rules=rules, start=True)
    ann = person(screen=PHONE).go_to(table, 0)
    held = ann.page.locator(".held > .card")
    expect(held.locator("img[data-loaded]")).to_be_visible()
    expect(held.get_by_text("Weight")).to_have_css("opacity", "1")
    expect(held.get_by_text("Span")).to_have_css("opacity", "0")
    ann.check_accessibility()
    width, height = held.evaluate("card => [card.offsetWidth, card.offsetHeight]")
    held.tap(position={"x": width * 70 / 88, "y": height * 30 / 63})
    expect(ann.page.locator("#log-entries li")).to_have_count(2)
    assert public_state(table)["events"][2]["stat"] == "span"
