"""No bare English on the pages for starting, sharing and approving."""

import re
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.pseudo_locale.readers import press_everything
from tests.community.people import Organiser
from tests.messages.pseudo_locale import greek
from tests.net.site import Answer
from tests.web.players import Table, eventually

CLUB = "Όνομα,Ύψος,Τύχη\nΆννα,171,4\nΒέρα,188,πολλή\nΓιώργος,160,2\nΔήμος,179,7\n"


def test_the_start_page_and_a_deck_from_the_web(reader, site):
    page = reader.page
    press_everything(reader, "/studio")
    rows = "<tr><th>Όνομα<th>Ύψος<tr><td>Όλυμπος<td>2918<tr><td>Ίδη<td>2456<tr><td>Άθως<td>2033"
    html = f"<meta charset=utf-8><h1>Βουνά</h1><h2>Α</h2><table>{rows}</table><h2>Β</h2><table>{rows}</table>"
    page.goto("/studio")
    page.locator("#from-url").fill(site.serve("/1", Answer(html)))
    page.locator("#from-url").press("Enter")
    page.get_by_role("radio").last.check()
    reader.button(greek("Make the deck")).click()
    reader.button(greek("Refresh")).wait_for()
    site.serve("/1", Answer(html.replace("2918", "2917").replace("Ίδη", "Όθρυς")))
    reader.button(greek("Refresh")).click()
    reader.button(greek("Update the deck")).wait_for()


def test_the_owner_invites_friends_and_a_visitor_comes(readers, server):
    owner = readers()
    page = owner.page
    page.goto(eventually(lambda: re.search(r"/#owner=\S+", server.output))[0])
    owner.button(greek("Invite friends")).click()
    owner.button(greek("Anywhere")).click()
    owner.button(greek("Agree and go on")).click()
    owner.button(greek("Stop sharing")).wait_for()
    try:
        port = (server.data.parent / "port").read_text().strip()
        visitor = readers(server=SimpleNamespace(url=f"http://127.0.0.1:{port}"))
        for address in ("/d/animals-el", "/d/nothing", "/nowhere", "/studio", "/?code=ΧΧΧΧ", "/"):
            press_everything(visitor, address)
        expect(visitor.page.locator("body[data-visitor]")).to_be_attached()
    finally:
        owner.button(greek("Stop sharing")).click()
        owner.button(greek("Close it")).click()
        expect(owner.button(greek("Stop sharing"))).to_be_hidden()
    owner.go_to(Table.make(server, "Άννα", "casual", deck="animals-el"), 0, host=True)
    press_everything(owner)


def test_members_and_proposals(reader, server):
    deck = Organiser.of(server, CLUB, "λέσχη.csv")
    invited = deck.invite()
    proposer = invited.propose(Όνομα="Ελένη", Ύψος="165")
    deck.member("Βέρα").send_note("Γεια")
    for holder in (deck.member("Άννα"), invited, proposer):
        reader.page.goto("/healthz")
        press_everything(reader, holder.link)
    reader.page.goto(f"/studio/{deck.id}#key={deck.token}")
    reader.page.get_by_role("link", name=greek("Members")).click()
    press_everything(reader)
