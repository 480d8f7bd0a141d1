from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.people import PHONE, play
from tests.browser.servers import light_server
from tests.studio.browser.makers import open_studio
from tests.studio.owners import Owner
from tests.web.players import Table

# Each beats the next on every stat, so a game is short.
SHIPS = """Name;Länge (m);Crew
Albatross;91,5;60
Bittern;80,2;50
Curlew;72,0;40
Dunlin;65,9;30
Egret;51,3;20
Fulmar;44,4;10
"""


def test_a_served_spreadsheet_is_picked_played_to_the_end_against_a_bot_and_downloaded(person, tmp_path):
    (tmp_path / "ships.csv").write_text(SHIPS, encoding="utf-8")
    with light_server(tmp_path, tmp_path / "ships.csv") as server:
        ann = person(server)
        page = ann.page
        page.goto("/")
        expect(page.get_by_role("link", name="Countries")).to_be_visible()
        page.get_by_role("link", name="Ships").click()
        expect(page.locator("#gallery [data-loaded]")).to_have_count(6)

        ann.button("Play a bot now").click()
        expect(page.locator("#board > *")).to_be_visible()
        play([ann])
        expect(ann.ending).to_contain_text("6 cards")
        assert any("Albatross beats" in line for line in ann.log)

        page.get_by_role("link", name="See the deck").click()
        with page.expect_download() as download:
            ann.button("Download PDF").click()
        assert download.value.suggested_filename == "Ships.pdf"
        assert "Albatross" in PdfReader(download.value.path()).pages[0].extract_text()
        page.close()


def test_a_code_leads_to_its_table_however_it_is_typed_and_a_wrong_one_is_said(person, server):
    table = Table.make(server, "Ann")
    bob = person(screen=PHONE)
    page = bob.page
    page.goto("/j/NOSUCH")
    expect(page.locator("#code-problem")).to_contain_text("NOSUCH")
    expect(page.get_by_role("link", name="Countries")).to_be_visible()
    bob.check_accessibility()

    page.get_by_label("Type the code").press("Enter")
    expect(page.locator("#code-problem")).to_contain_text("No table has that code")
    bob.forgive("404")
    page.get_by_label("Type the code").fill(f" {table.code[:3].lower()}-{table.code[3:]}")
    page.keyboard.press("Enter")
    bob.sit("Bob")
    assert [seat["name"] for seat in table.ok("GET")["seats"]] == ["Ann", "Bob"]


def test_a_wrong_address_gets_a_page_with_a_way_home(person):
    ann = person(screen=PHONE)
    for address in ("/t/gone", "/d/gone", "/nowhere"):
        assert ann.page.goto(address).status == 404
        expect(ann.page.get_by_role("link", name="Back to the decks")).to_be_visible()
    ann.check_accessibility()
    ann.forgive("404")


def test_the_home_page_shows_ones_own_decks_but_none_that_was_deleted_elsewhere(person, server):
    kept, deleted = Owner.of_file(server), Owner.of_file(server, SHIPS, "ships.csv")
    ann = person(screen=PHONE)
    for owner in (kept, deleted):
        open_studio(ann, owner)
    deleted.ok("DELETE", "")
    ann.page.goto("/")
    own = ann.page.get_by_role("region", name="Your decks")
    expect(own.get_by_role("heading", level=3)).to_have_text(["Our zoo"])
    own.get_by_role("link", name="Edit Our zoo").tap()
    expect(ann.page).to_have_url(f"/studio/{kept.id}")
    ann.forgive("404")
