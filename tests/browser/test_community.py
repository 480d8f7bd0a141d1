from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.people import PHONE
from tests.browser.studio_visits import at_tab, downloaded
from tests.community.people import Organiser
from tests.jobs.makers import photo


def a_photo(seed):
    return {"name": "me.jpg", "mimeType": "image/jpeg", "buffer": photo(seed, (900, 900))}


def test_members_answer_on_their_phones_and_only_approved_cards_are_printed(person, server):
    deck = Organiser.of(server)
    olga, phone = person(), person(screen=PHONE)
    olga.context.grant_permissions(["clipboard-read", "clipboard-write"])
    studio, card_page = at_tab(olga, deck, "Members"), phone.page
    expect(olga.button("Make the private links")).to_be_visible()
    olga.check_accessibility()
    olga.button("Make the private links").click()
    olga.button("Copy the link for Ada Quill").click()
    expect(studio.get_by_text("The link for Ada Quill is copied.")).to_be_visible()
    expect(olga.button("Copy the link for Ada Quill again")).to_be_visible()
    link = studio.evaluate("navigator.clipboard.readText()")
    assert link in downloaded(olga, "All links, for a mail merge").path().read_text("utf-8-sig")

    requests = phone.note_requests()
    card_page.goto(link)
    expect(
        card_page.get_by_role("img", name="Ada Quill. Posts: 120. Height: 171 cm. Luck: 4")
    ).to_be_visible()
    phone.check_accessibility()
    phone.button("Approve my card").tap()
    expect(card_page.get_by_text("You have approved this card")).to_be_visible()
    deck.type_in("ada-quill", "Posts", "121")
    card_page.reload()
    expect(card_page.get_by_text("Your card has changed since you approved it")).to_be_visible()
    phone.check_accessibility()
    phone.button("Approve my card").tap()
    expect(card_page.get_by_text("You have approved this card")).to_be_visible()

    card_page.goto(deck.member("Bram Oakes").link)
    expect(card_page.get_by_role("img", name="Bram Oakes")).to_be_visible()
    with card_page.expect_file_chooser() as chooser:
        phone.button("Send another picture").tap()
    chooser.value.set_files(a_photo(1))
    phone.button("Approve it with this picture").tap()
    expect(card_page.get_by_text("You have approved this card")).to_be_visible()
    card_page.get_by_text("Is something wrong on it?").tap()
    card_page.get_by_label("Tell the organiser").fill("<b>Taken</b> last summer")
    phone.button("Send my note").tap()
    expect(card_page.get_by_text("Your note is with the organiser.")).to_be_visible()
    phone.check_accessibility()

    deck.member("Cleo Vance").approve()
    deck.type_in("cleo-vance", "Luck", "1")
    expect(studio.get_by_role("listitem").filter(has_text="Cleo")).to_contain_text("Changed since approval")
    expect(studio.get_by_text("<b>Taken</b> last summer")).to_be_visible()
    expect(studio.get_by_role("img", name="The card as sent")).to_be_visible()
    olga.check_accessibility()
    olga.button("Accept: Bram Oakes").click()
    expect(studio.get_by_role("heading", name="2 of 4 approved")).to_be_visible()

    card_page.goto(deck.member("Dov Marsh").link)
    expect(card_page.get_by_role("img", name="Dov Marsh")).to_be_visible()
    phone.button("Withdraw my card").tap()
    phone.check_accessibility()
    phone.button("Erase my card").tap()
    expect(card_page.get_by_role("heading", name="Your card is erased")).to_be_focused()
    phone.check_accessibility()
    expect(studio.get_by_role("heading", name="2 of 3 approved")).to_be_visible()
    olga.button("More for Cleo Vance").click()
    olga.check_accessibility()
    olga.button("Close", exact=True).click()

    studio.get_by_role("link", name="Print the approved cards").click()
    pdf = PdfReader(downloaded(olga, "Make the PDF").path())
    text = "".join(page.extract_text() for page in pdf.pages).lower()
    assert [name for name in ("ada", "bram", "cleo", "dov") if name in text] == ["ada", "bram"]
    assert not [url for url in requests if deck.id in url or link[-48:] in url.partition("#")[0]]


def test_a_members_card_is_read_out_with_the_colon_of_their_language(person, server):
    page = person(locale="fr-FR").page
    page.goto(Organiser.of(server).member("Ada Quill").link)
    expect(page.get_by_role("img", name="Ada Quill. Posts : 120")).to_be_visible()


def test_a_stranger_proposes_a_card_until_the_invitation_is_closed(person, server):
    deck, olga, eve = Organiser.of(server), person(), person(screen=PHONE)
    studio, card_page = at_tab(olga, deck, "Members"), eve.page
    olga.button("Open an invitation").click()
    link = studio.get_by_label("Invitation link").input_value()

    card_page.goto(link)
    card_page.get_by_label("Name").fill("Eve Stone")
    card_page.get_by_label("Height").fill("tall")
    card_page.get_by_label("Picture").set_input_files(a_photo(2))
    eve.button("Propose my card").tap()
    expect(card_page.get_by_role("alert")).to_contain_text("“tall” cannot be read as Height")
    eve.check_accessibility()
    card_page.get_by_label("Height").fill("165")
    eve.button("Propose my card").tap()
    expect(card_page.get_by_role("img", name="Eve Stone")).to_be_visible()
    eve.check_accessibility()

    expect(studio.get_by_role("img", name="The card as sent")).to_be_visible()
    olga.check_accessibility()
    olga.button("Accept: Eve Stone").click()
    expect(studio.get_by_role("heading", name="1 of 5 approved")).to_be_visible()
    card_page.reload()
    expect(card_page.get_by_text("The organiser has accepted what you sent.")).to_be_visible()

    olga.button("Close the invitation").click()
    expect(olga.button("Open an invitation")).to_be_focused()
    card_page.goto(link)
    expect(card_page.get_by_text("This invitation has been closed")).to_be_visible()
    eve.check_accessibility()
    eve.forgive("400")
    eve.forgive("401")
