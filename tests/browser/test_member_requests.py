"""The member's and the organiser's pages lose nothing, and show what is in force."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.browser.studio_visits import A_JOB, at_tab
from tests.community.people import Organiser
from tests.jobs.makers import beasts, photo

COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
ASKS_BEFORE_LEAVING = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"


@pytest.fixture
def deck(server):
    return Organiser.of(server)


def test_leaving_out_keeps_those_who_approved_and_what_anyone_sent(person, deck):
    ada, bram, cleo, dov = map(deck.member, deck.statuses)
    ada.approve()
    ada.send_note("Thank you")
    bram.approve()
    bram.send_picture(photo(1))
    cleo.send_picture(photo(2))
    cleo.send_note("A better one")
    page = at_tab(olga := person(), deck, "Members")
    expect(page.locator(".request [data-fresh]")).to_have_count(3)
    olga.button("Leave out the unapproved").click()
    expect(page.get_by_role("dialog", name="Leave out 2 cards?")).to_contain_text(
        "1 of these members has sent"
    )
    dov.approve()
    olga.button("Leave out", exact=True).click()

    expect(page.get_by_text("The deck is now without 1 card.")).to_be_visible()
    assert [card["name"] for card in deck.deck["cards"]] == ["Ada Quill", "Bram Oakes", "Dov Marsh"]
    request = page.locator(".request").filter(has_text="Cleo")
    expect(request.get_by_role("img", name="The card as sent")).to_be_visible()
    olga.check_accessibility()
    olga.button("Accept: Cleo Vance").dblclick(delay=150)
    expect(request).to_contain_text(re.compile("asks for a change.*A better one"))
    olga.button("Decline: Bram Oakes").click()
    expect(page.get_by_role("heading", name="3 of 4 approved")).to_be_visible()

    page.get_by_label("Show", exact=True).select_option("Waiting for you")
    expect(page.locator(".members strong")).to_have_text(["Ada Quill", "Cleo Vance"])
    page.get_by_label("Find a member").fill("cleo")
    expect(page.locator(".members strong")).to_have_text(["Cleo Vance"])
    olga.button("Put back Cleo Vance").click()
    expect(olga.button("Copy the link for Cleo Vance")).to_be_visible()
    assert len(deck.deck["cards"]) == 4


def test_pick_leaves_members_out_and_they_can_be_put_back_with_their_answers(person, server):
    deck = Organiser.of(server, beasts(6))
    links = {name: deck.member(name) for name in deck.statuses}
    for member in links.values():
        member.approve(any_figures=True)
    page = at_tab(olga := person(), deck, "Balance")
    page.get_by_label("Cards, of 6").fill("4")
    olga.button("Pick", exact=True).click()
    expect(page.get_by_text("You can put them back from the list of members.")).to_be_visible()
    olga.button("Change this deck").click(**A_JOB)
    olga.wait_until(lambda: len(deck.deck["cards"]) == 4)

    name = next(name for name, status in deck.statuses.items() if status == "absent")
    page.get_by_role("link", name="Members").click()
    olga.button(f"Put back {name}").click()
    expect(page.get_by_role("heading", name="5 of 6 approved")).to_be_visible()
    assert links[name].page["status"] == "approved"


def test_a_members_note_is_shown_while_their_card_is_edited(person, deck):
    bram = deck.member("Bram Oakes")
    bram.send_note("It is Oaks")
    page = at_tab(olga := person(), deck, "Members")
    page.get_by_role("link", name="Edit the card").click()
    note = page.get_by_role("region", name="The chosen card").get_by_role("note")
    expect(note).to_contain_text("It is Oaks")
    olga.check_accessibility()
    olga.button("Done").click()
    expect(note).to_have_count(0)
    assert (bram.page["note"], bram.page["verdict"]) == ("", "accepted")


def test_a_doubtful_proposal_is_marked_and_undo_returns_it_to_the_waiting_list(person, deck):
    deck.invite().propose(Name="Ada Quill", Posts="7")
    page = at_tab(olga := person(), deck, "Members")
    warning = page.get_by_text("The deck already has a card called Ada Quill.")
    expect(warning).to_be_visible()
    olga.button("Accept: Ada Quill").click()
    expect(page.get_by_role("heading", name="1 of 5 approved")).to_be_visible()
    expect(olga.button("Undo")).not_to_have_attribute("aria-disabled", "true")
    olga.button("Undo").click()
    expect(warning).to_be_visible()
    expect(page.get_by_role("heading", name="0 of 4 approved")).to_be_visible()


def test_the_organiser_replaces_a_link_erases_a_card_and_is_told_when_answers_are_old(person, deck):
    ada, phone = deck.member("Ada Quill"), person(screen=PHONE)
    phone.page.goto(ada.link)
    expect(phone.button("Approve my card")).to_be_visible()
    page = at_tab(olga := person(), deck, "Members")
    for name, action, confirm, news in (
        ("Ada Quill", "Replace the link", "Replace it", "Ada Quill has a new link."),
        ("Dov Marsh", "Erase their card", "Erase the card", "The card is erased."),
    ):
        for button in (f"More for {name}", action, confirm):
            olga.button(button, exact=True).click()
        expect(page.get_by_text(news)).to_be_visible()
    assert "Dov" not in str(deck.draft)
    phone.page.evaluate(COME_BACK)
    expect(phone.page.get_by_role("heading", name="This link does not open")).to_be_visible()

    page.route("**/members", lambda route: route.fulfill(status=500))
    expect(page.get_by_text("The latest answers could not be fetched.")).to_be_visible()
    olga.forgive("500")
    phone.forgive("401")


def test_a_members_page_keeps_an_unsent_note_and_shows_only_what_was_saved(person, deck):
    ada, phone = deck.member("Ada Quill"), person(screen=PHONE)
    page = phone.page
    page.route("**/api/community/card", lambda route: route.abort(), times=1)
    page.goto(ada.link)
    phone.button("Try again").tap()
    lasting = page.get_by_label("Don’t ask me again")
    lasting.check()
    phone.button("Approve my card").dblclick(delay=150)
    expect(page.get_by_text("You have approved this card")).to_be_visible()
    assert ada.page["any_figures"]

    page.route("**/approval", lambda route: route.fulfill(status=500), times=1)
    lasting.click()
    expect(page.get_by_role("alert")).to_be_visible()
    expect(lasting).to_be_checked()
    lasting.click()
    phone.wait_until(lambda: not ada.page["any_figures"])

    page.get_by_text("Is something wrong on it?").tap()
    page.get_by_label("Tell the organiser").press_sequentially("One L")
    page.reload()
    expect(page.get_by_label("Tell the organiser")).to_have_value("One L")
    page.route("**/note", lambda route: route.fulfill(status=500), times=1)
    phone.button("Send my note").tap()
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.get_by_text("This has not been sent yet.")).to_be_visible()
    phone.button("Send my note").tap()
    expect(page.get_by_text("Your note is with the organiser.")).to_be_visible()
    assert ada.page["note"] == "One L"

    held = []
    page.route("**/card/picture", lambda route: held.append(route), times=1)
    page.locator("#picture").set_input_files({"name": "me.jpg", "mimeType": "image/jpeg", "buffer": b"no"})
    phone.wait_until(lambda: held)
    assert page.evaluate(ASKS_BEFORE_LEAVING)
    held[0].continue_()
    expect(page.get_by_role("alert")).to_contain_text("me.jpg")

    ada.send_picture(photo(1))
    page.evaluate(COME_BACK)
    phone.button("Take my picture back").tap()
    expect(phone.button("Take my picture back")).to_be_hidden()
    phone.button("Take back my approval").press("Enter")
    expect(phone.button("Approve my card")).to_be_visible()
    assert (ada.page["approved"], ada.page["sent_picture"]) == (False, False)
    for fault in ("500", "400", "ERR_FAILED"):
        phone.forgive(fault)


def test_a_proposal_outlasts_a_reload_and_is_sent_once(person, deck):
    page = (eve := person(screen=PHONE)).page
    page.goto(deck.invite().link)
    page.get_by_label("Name").fill("Eve Stone")
    page.get_by_label("Posts").press_sequentially("12")
    page.reload()
    expect(page.get_by_label("Posts")).to_have_value("12")
    eve.button("Propose my card").dblclick()
    expect(page.get_by_role("img", name="Eve Stone. Posts: 12")).to_be_visible()
    assert [each["name"] for each in deck.members["proposals"]] == ["Eve Stone"]
