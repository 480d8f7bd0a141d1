from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.studio.browser.makers import choose, open_studio, owner_of, tab
from tests.studio.drafts import cell
from tests.studio.owners import Owner
from tests.studio.test_layout import ACROSS, names


def read_again_by_columns(ann, misread):
    tab(open_studio(ann, misread), "Columns")
    choose(ann, "Wrong headers? Read the file again", "teams.csv", ACROSS.encode())
    expect(ann.page.get_by_role("radio", name="Row 1 Team · Otters")).to_be_checked()
    ann.button("Cards are columns").click()
    expect(ann.page.get_by_role("radio", name="Column A Team · Dash")).to_be_checked()
    for line in ("Column B", "Column A"):
        ann.page.get_by_role("radio", name=line).check()
    for _ in range(2):
        ann.page.get_by_role("switch", name="Delete the misread deck").click()
    ann.check_accessibility()
    ann.button("Make a new deck").click()
    ann.page.wait_for_url(lambda url: misread.id not in url)
    assert names(owner_of(ann)) == ["Otters", "Herons", "Voles"]
    # The old page may ask for one more card of a deck that has just gone.
    ann.forgive("404")


def test_a_misread_file_is_read_again_and_its_deck_replaced(person, server):
    misread = Owner.of_file(server, ACROSS)
    read_again_by_columns(person(screen=PHONE), misread)
    assert misread.ask("GET", "/draft").status_code == 404


def test_a_misread_deck_that_has_been_edited_is_kept(person, server):
    misread = Owner.of_file(server, ACROSS)
    misread.edit(cell("dash", "c1", "Sprint"))
    read_again_by_columns(person(), misread)
    assert "Sprint" in names(misread)
