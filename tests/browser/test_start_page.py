"""Every way of starting a deck."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.jobs.makers import Maker, photo

BEASTS = "Name,Speed,Weight\nHare,60,4\nBear,40,300\nCat,48,5\n"
_DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "beasts.csv"));
  for (const type of ["dragover", "drop"]) dispatchEvent(new DragEvent(type, { dataTransfer }));
}"""
_PASTE = """text => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""
_OWN_DECKS = "Object.keys(localStorage).filter((key) => key.startsWith('cardwright.deck.')).length"


@pytest.fixture
def ann(person):
    (ann := person()).page.goto("/studio")
    return ann


def choose(ann, button, *files):
    with ann.page.expect_file_chooser() as chooser:
        ann.button(button).click()
    chooser.value.set_files([{"name": name, "mimeType": "", "buffer": data} for name, data in files])


def started(ann):
    """The draft of the deck whose studio opens."""
    expect(ann.page.get_by_role("navigation", name="Studio")).to_be_visible()
    deck = re.search(r"/studio/([^#]+)", ann.page.url)[1]
    token = ann.page.evaluate(f"JSON.parse(localStorage['cardwright.deck.{deck}']).token")
    return Maker(ann.server, deck, token).draft


def names(draft):
    return [row["name"] for row in draft["rows"]]


def test_blank_and_pasted_decks_get_titles_that_tell_them_apart(ann):
    ann.page.clock.set_fixed_time("2030-03-04T12:00:00")
    titles = []
    for button in ("A stats deck", "Make the cards", "A battle deck", "Copy Heroes"):
        ann.page.goto("/studio")
        ann.page.evaluate(_PASTE, BEASTS)
        ann.button(button).dblclick()
        titles.append(started(ann)["title"])
    assert titles[:3] == ["Deck of 4 March", "Deck of 4 March (2)", "Battle of 4 March"]
    assert ann.page.evaluate(_OWN_DECKS) == 4


def test_a_broken_photo_makes_no_card(ann):
    choose(ann, "Choose photos", ("bear.jpg", b"broken"))
    expect(ann.page.get_by_role("dialog", name="That did not make a deck")).to_contain_text("bear.jpg")
    assert ann.page.evaluate(_OWN_DECKS) == 0
    ann.button("OK").click()

    held = []
    ann.page.route("**/draft/pictures", lambda route: held.append(route), times=1)
    choose(ann, "Choose photos", ("bear.jpg", b"broken"), ("cat.jpg", photo(1)), ("hare.jpg", photo(2)))
    ann.wait_until(lambda: held)
    assert ann.page.evaluate("!dispatchEvent(new Event('beforeunload', {cancelable: true}))")
    held[0].continue_()
    assert names(started(ann)) == ["Cat", "Hare"]
    expect(ann.page.get_by_label("Notes on your deck")).to_contain_text("bear.jpg")
    ann.forgive("400")


def test_a_guessed_encoding_is_shown_with_a_list_that_reads_the_file_again(person):
    page = (ann := person(screen=PHONE)).page
    page.goto("/studio")
    choose(ann, "Open a spreadsheet", ("zoo.csv", "Name,Speed\nMedvěd,40\nKočka,48\n".encode("cp1250")))
    encoding, cards = page.get_by_label("Encoding"), page.get_by_role("dialog").get_by_role("status")
    expect(encoding.locator(":checked")).to_have_text("Western European")
    expect(cards).to_have_text("It makes 2 cards: Medvìd and Koèka.")
    ann.check_accessibility()

    place = ann.button("Use these cards").bounding_box()
    encoding.select_option("Unicode")
    expect(page.get_by_role("alert")).to_contain_text("not in the encoding")
    assert ann.button("Use these cards").bounding_box() == pytest.approx(place, abs=1)
    expect(encoding.locator(":checked")).to_have_text("Western European")
    # The button is pressed while the file is being read again.
    held = []
    page.route("**/start/file", lambda route: held.append(route), times=1)
    encoding.select_option("Central European")
    ann.wait_until(lambda: held)
    ann.button("Use these cards").tap()
    expect(encoding).to_be_hidden()
    held[0].continue_()
    assert (names(started(ann)), page.evaluate(_OWN_DECKS)) == (["Medvěd", "Kočka"], 1)
    ann.forgive("400")


def test_a_row_that_was_left_out_can_be_made_the_last_card(ann):
    ann.page.evaluate(_DROP, BEASTS + "Total,148,309\n")
    expect(ann.page.get_by_text("It makes 3 cards")).to_be_visible()
    ann.page.get_by_label("Row with the last card").fill("5")
    ann.page.keyboard.press("Enter")
    assert names(started(ann))[-1] == "Total"


def test_a_folder_is_sent_as_its_files_even_if_its_settings_name_the_wrong_encoding(ann, tmp_path):
    (tmp_path / "pictures").mkdir()
    (tmp_path / "pictures/bär.jpg").write_bytes(photo(1))
    (tmp_path / "cards.csv").write_text(BEASTS.replace("Bear", "Bär"), "cp1252")
    (tmp_path / "deck.toml").write_text('title = "Wild"\ntable.encoding = "utf-8"')
    with ann.page.expect_file_chooser() as chooser:
        ann.button("Open a deck folder").click()
    chooser.value.set_files(tmp_path)
    ann.page.get_by_label("Encoding").select_option("Western European")
    expect(ann.page.get_by_role("dialog").get_by_role("status")).to_contain_text("Bär")
    ann.button("Use these cards").click()
    draft = started(ann)
    assert (draft["title"], [row["name"] for row in draft["rows"] if row["photo"]]) == ("Wild", ["Bär"])
    ann.forgive("400")
