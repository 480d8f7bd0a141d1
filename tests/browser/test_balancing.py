import re

from playwright.sync_api import expect

from tests.balance.decks import small_battle
from tests.browser.people import PHONE
from tests.browser.studio_visits import A_JOB, at_tab
from tests.jobs.makers import Maker, beasts
from tests.studio.browser.makers import saved


def test_a_long_job_outlasts_a_reload_and_can_be_cancelled_on_a_phone(person, server):
    maker, ann = Maker.of(server, beasts(60)), person(screen=PHONE)
    page = at_tab(ann, maker, "Balance")
    ann.check_accessibility()
    page.get_by_label("Effort").select_option("Thorough: 20,000 games")
    page.get_by_label("Players").select_option("6")
    ann.button("Play the games").click()
    expect(page.get_by_role("progressbar")).to_be_visible()

    page.reload()
    expect(page.get_by_label("Players")).to_have_value("6")
    expect(page.get_by_role("progressbar")).to_have_attribute("max", re.compile(r"\d"), **A_JOB)
    ann.check_accessibility()
    ann.button("Cancel").click()

    expect(page.get_by_role("progressbar")).to_be_hidden()
    assert maker.ok("GET", "/jobs") == []


def test_a_loophole_is_shown_with_its_game_and_tuning_closes_it(person, server):
    maker = Maker.of(server, small_battle("Meteor,special,,40,damage,1", "Tank,character,sun,60,,1"))
    page = at_tab(ann := person(screen=PHONE), maker, "Balance")
    page.get_by_label("Effort").select_option("Quick: 200 games")
    ann.button("Play the games").click()
    finding = page.locator(".finding", has_text="Tank is too strong")
    finding.get_by_text("Watch an example game").click(**A_JOB)
    expect(finding.get_by_role("listitem").last).to_contain_text("Bot 1 wins")
    ann.check_accessibility()

    ann.button("Tune", exact=True).click()
    expect(page.get_by_role("group", name="Changes")).to_contain_text("60 hit points", **A_JOB)
    ann.button("Change this deck").click()
    expect(page.get_by_text("Undo brings the old one back")).to_be_visible()
    assert maker.deck["cards"][-1]["amount"] < 20


def test_a_report_finds_the_unbeatable_card_and_tuning_fixes_it(person, server):
    maker, ann = Maker.of(server, beasts(11, unbeatable=True), "beasts.csv"), person()
    page = at_tab(ann, maker, "Balance")
    page.get_by_label("Compare with other").select_option("Whittling")
    page.get_by_label("Effort").select_option("Quick: 200 games")
    ann.button("Play the games").click()
    expect(page.get_by_text("Titan is unbeatable")).to_be_visible(**A_JOB)
    ann.check_accessibility()
    with ann.context.expect_page() as opened:
        page.get_by_role("link", name="Charts and every card").click()
    # Its style is inline, which only its own policy allows.
    expect(opened.value.get_by_role("list").last).to_have_css("display", "grid")
    opened.value.close()

    advice = page.locator(".finding", has_text="Daddy Shuffle")
    expect(advice).to_contain_text("a similar mix of strong and weak cards")
    advice.get_by_role("button", name="Play this way").click()
    expect(advice).to_contain_text("In use")
    saved(ann)
    assert maker.draft["rules"]["even_deal"]

    page.get_by_role("row", name="Whittling").get_by_role("button", name="Use").click()
    expect(page.get_by_text("These are now the deck’s house rules.").last).to_be_visible()
    expect(page.get_by_role("row", name="Whittling")).to_contain_text("In use")
    saved(ann)
    assert maker.draft["rules"]["won_cards"] == "aside"

    tune = page.get_by_role("form", name="Tune")
    ann.button("Tune", exact=True).click()
    ann.button("Go to “Which stats did you make up?”").click(**A_JOB)
    expect(tune.get_by_role("group").first).to_be_focused()
    tune.get_by_role("checkbox", name="Might").check()
    tune.get_by_label("Might from").fill("1")
    tune.get_by_label("Might to").fill("99")
    tune.get_by_label("Minutes a game").fill("3")
    ann.button("Tune", exact=True).click()
    expect(tune.get_by_role("group", name="Changes")).to_contain_text("Titan", **A_JOB)
    assert [job["order"]["minutes"] for job in maker.ok("GET", "/jobs") if job["kind"] == "tune"] == [3]
    ann.check_accessibility()
    ann.button("Change this deck").click()
    expect(page.get_by_text("Undo brings the old one back")).to_be_visible()
    assert maker.deck["cards"][-1]["values"]["might"] < 99

    page.get_by_label("Prefer well-known").select_option("By Charm")
    page.get_by_label("Cards, of 12").fill("8")
    page.get_by_role("form", name="Pick").get_by_label("Minutes a game").fill("2")
    ann.button("Pick", exact=True).click()
    expect(page.get_by_text("8 cards are kept. 4 cards are removed.")).to_be_visible(**A_JOB)
    ann.check_accessibility()
    order = next(job["order"] for job in maker.ok("GET", "/jobs") if job["kind"] == "pick")
    assert (order["minutes"], order["prefer"]) == (2, "charm")
    requests = ann.note_requests()
    ann.button("Make it a new deck").dblclick()
    expect(page.get_by_label("Deck name")).to_have_value("Beasts (picked)")
    assert len(maker.deck["cards"]) == 12
    assert sum(url.endswith("/deck") for url in requests) == 1


def test_the_meter_marks_a_card_follows_typing_and_drops_an_answer_that_is_out_of_date(person, server):
    page = at_tab(ann := person(), Maker.of(server, beasts(11, unbeatable=True)), "Cards")
    meter, titan = page.locator(".fairness"), page.get_by_role("row", name="Titan")
    expect(titan.get_by_role("rowheader")).to_contain_text("Unbeatable: no card beats it", **A_JOB)
    meter.get_by_text("This deck is not fair yet.").click()
    meter.get_by_role("button", name="Titan").first.click()
    expect(page.get_by_label("Name of Titan")).to_have_accessible_description(re.compile("Unbeatable"))
    ann.check_accessibility()

    held = []
    page.route("**/fairness", lambda route: held.append(route))
    page.keyboard.press("Tab")
    page.keyboard.type("1")
    ann.wait_until(lambda: held)
    page.keyboard.type("00")
    held[0].continue_()
    ann.wait_until(lambda: len(held) == 2)
    expect(titan.get_by_role("rowheader")).to_contain_text("Unbeatable")

    held[1].continue_()
    page.unroute("**/fairness")
    page.get_by_label("Might of Titan").fill("1")
    expect(titan.get_by_role("rowheader")).not_to_contain_text("Unbeatable", **A_JOB)
