import re

from playwright.sync_api import expect
from pypdf import PdfReader

from cardwright.hosting.settings import Limits
from tests.balance.decks import small_battle
from tests.browser.people import PHONE
from tests.browser.studio_visits import A_JOB, at_tab, downloaded
from tests.community.people import Organiser
from tests.jobs.makers import Maker, beasts, photo
from tests.web.conftest import serve

__all__ = ["serve"]


def job_requests(person):
    """Collects the kind of each job that the page starts."""
    kinds = []

    def note(request):
        if request.method == "POST" and request.url.endswith("/jobs"):
            kinds.append(request.post_data_json["kind"])

    person.page.on("request", note)
    return kinds


def test_choices_change_the_preview_and_then_the_file(person, server):
    maker, ann = Maker.of(server, beasts(10), "beasts.csv"), person()
    maker.give_picture("beast-3", photo(1, (60, 60)))
    page = at_tab(ann, maker, "Print")
    expect(page.get_by_text("Page 1 of 4")).to_be_visible()
    expect(page.get_by_role("link", name="Beast 3")).to_be_visible(**A_JOB)
    ann.check_accessibility()

    page.get_by_text("More choices", exact=True).click()
    assert "under More choices" in PdfReader(downloaded(ann, "Test sheet").path()).pages[1].extract_text()
    ann.check_accessibility()

    page.get_by_label("Backs", exact=True).select_option("No backs")
    expect(page.get_by_text("Page 1 of 2")).to_be_visible()
    ann.button("Next page").click()
    expect(page.get_by_role("img", name="Page 2, as it will print")).to_be_visible()
    pdf = downloaded(ann, "Make the PDF")
    assert (pdf.suggested_filename, len(PdfReader(pdf.path()).pages)) == ("Beasts.pdf", 2)

    page.get_by_role("radio", name="Print shop").check()
    expect(page.get_by_text("Your file is ready")).to_be_hidden()
    page.get_by_label("Only these cards").select_option("Beast 3")
    expect(page.get_by_text("Page 1 of 2")).to_be_visible()
    assert len(PdfReader(downloaded(ann, "Make the PDF").path()).pages) == 2
    expect(page.get_by_role("listitem").filter(has_text="CMYK").first).to_be_visible()
    ann.check_accessibility()

    page.get_by_label("Card size").select_option("Mini, 44.45 x 63.5 mm")
    page.get_by_label("Bleed").fill("9")
    page.get_by_label("Bleed").blur()
    expect(page.get_by_role("alert").filter(has_text="Bleed must be from 0 to 6 mm")).to_be_visible()
    ann.forgive("400")
    for button in ("Go to “Bleed, in mm”", "Make the PDF"):
        page.get_by_text("More choices", exact=True).click()
        ann.button(button).click()
        expect(page.get_by_label("Bleed")).to_be_focused()
    page.get_by_label("Bleed").fill("")

    ann.button("Show those choices").click()
    expect(page.get_by_label("Card size")).to_have_value("The deck’s own")
    expect(page.get_by_text("Your file is ready")).to_be_visible()

    page.get_by_role("radio", name="Deck files").check()
    page.get_by_role("checkbox", name="Include unused columns").check()
    assert downloaded(ann, "Export").suggested_filename == "Beasts.zip"
    expect(page.get_by_text("so keep it private")).to_be_visible()
    ann.check_accessibility()

    page.get_by_role("link", name="Beast 3").click()
    expect(page.get_by_label("The chosen card").get_by_role("img", name="Beast 3")).to_be_visible()


def test_a_reload_brings_back_a_waiting_export_with_its_choices_and_its_place(person, serve):
    server = serve(limits=Limits(long_jobs=1), rates=None)
    maker, other, ann = Maker.of(server), Maker.of(server, beasts(60)), person(server)
    maker.run("print", backs="none")
    report = other.start_long_job()
    other.start("export", to="csv")
    started = job_requests(ann)
    page = at_tab(ann, maker, "Print")
    expect(page.get_by_text("The file that you made last")).to_be_visible()
    page.get_by_role("radio", name="Pictures").check()
    page.get_by_label("For", exact=True).select_option("Tabletop Simulator")
    page.get_by_label("Web address").fill("https://example.org/cards")
    page.get_by_text("More choices", exact=True).click()
    for name in ("Ada Quill", "Bram Oakes", "Cleo Vance"):
        page.get_by_label("Only these cards").select_option(name)
    ann.button("Remove Ada Quill").dblclick()
    ann.button("Export").dblclick()
    expect(page.get_by_text("number 2 in the queue").last).to_be_visible()
    assert started == ["check", "export"]

    page.reload()

    expect(page.get_by_role("progressbar", name="number 2 in the queue")).to_be_visible()
    expect(page.get_by_label("Web address")).to_have_value("https://example.org/cards")
    expect(page.get_by_text("1 in use")).to_be_visible()
    expect(page.get_by_role("link", name="Download")).to_be_hidden()
    ann.check_accessibility()
    page.get_by_role("radio", name="Proof").check()
    expect(page.get_by_text("This file is being made with other choices.")).to_be_visible()
    ann.button("Show those choices").last.click()
    other.ok("DELETE", f"/jobs/{report['id']}")
    expect(page.get_by_text("2 cards", exact=True)).to_be_visible(**A_JOB)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert download.value.suggested_filename == "Club tts.zip"


def test_an_approved_only_print_outlasts_a_reload_but_not_an_approval(person, serve):
    server = serve(limits=Limits(long_jobs=1), rates=None)
    club, other, olga = Organiser.of(server), Maker.of(server, beasts(60)), person(server)
    for name in ("Ada Quill", "Bram Oakes"):
        club.member(name).approve()
    report = other.start_long_job()
    page = at_tab(olga, club, "Print")
    approved_only = page.get_by_role("switch", name="Only the cards that members have approved")
    page.get_by_role("radio", name="Print shop").check()
    approved_only.check()
    olga.button("Make the PDF").click()
    expect(page.get_by_role("progressbar", name="number 1 in the queue")).to_be_visible()

    page.reload()
    expect(approved_only).to_be_checked()
    expect(page.get_by_text("Page 1 of 4")).to_be_visible()
    other.ok("DELETE", f"/jobs/{report['id']}")
    expect(page.get_by_role("link", name="Download")).to_be_visible(**A_JOB)

    club.member("Bram Oakes").ok("PUT", "/card/approval", json={"fingerprint": None})

    expect(page.get_by_role("alert")).to_contain_text("The file has been withdrawn")
    expect(page.get_by_role("link", name="Download")).to_be_hidden()
    expect(page.get_by_text("Page 1 of 2")).to_be_visible()

    # The Members tab's choice goes before that of the last job.
    club.run("export", to="csv")
    page.get_by_role("link", name="Members", exact=True).click()
    page.reload()
    page.get_by_role("link", name="Print the approved").click()
    expect(approved_only).to_be_checked()


def test_jobs_that_a_withdrawal_erases_leave_an_open_page(person, server):
    club, olga = Organiser.of(server, beasts(5, unbeatable=True)), person()
    titan = club.member("Titan")
    club.run("balance", games=40)
    club.run("export", to="csv")
    page = at_tab(olga, club, "Print")
    expect(page.get_by_role("link", name="Download")).to_be_visible()
    page.get_by_role("link", name="Balance").click()
    expect(page.get_by_text("Titan is unbeatable")).to_be_visible()
    expect(page.get_by_label("Effort")).to_have_value("40")
    expect(page.get_by_text("You can put them back from the list of members.")).to_be_visible()

    titan.ok("DELETE")

    expect(page.get_by_text("This job is no longer on the server.")).to_be_visible()
    expect(page.get_by_role("link", name="Charts and every card")).to_be_hidden()
    expect(page.locator("main")).not_to_contain_text("Titan")
    page.get_by_role("navigation", name="Studio").get_by_role("link", name="Print").click()
    expect(olga.button("Export")).to_be_visible()
    expect(page.get_by_role("link", name="Download")).to_be_hidden()


def test_the_print_tab_recovers_from_a_broken_line(person, server):
    maker, ann = Maker.of(server), person()
    broken = re.compile(r"/(sheet|jobs)$")
    started = job_requests(ann)
    ann.page.route(
        broken, lambda route: route.abort() if route.request.method == "POST" else route.fallback()
    )
    page = at_tab(ann, maker, "Print")
    expect(page.get_by_role("alert").filter(has_text="cannot be reached")).to_have_count(2)
    page.unroute(broken)
    ann.forgive("ERR_FAILED")

    ann.button("Try again").click()
    ann.button("Check again").dblclick()

    expect(page.get_by_text("Page 1 of 2")).to_be_visible()
    expect(page.get_by_text("Nothing is wrong with the figures")).to_be_visible(**A_JOB)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert started == ["check", "check"]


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
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    assert maker.draft["rules"]["even_deal"]

    page.get_by_role("row", name="Whittling").get_by_role("button", name="Use").click()
    expect(page.get_by_text("These are now the deck’s house rules.").last).to_be_visible()
    expect(page.get_by_role("row", name="Whittling")).to_contain_text("In use")
    assert maker.draft["rules"]["won_cards"] == "aside"

    tune = page.get_by_role("form", name="Tune")
    ann.button("Tune", exact=True).click()
    ann.button("Go to “Which stats did you make up?”").click(**A_JOB)
    expect(tune.get_by_role("group").first).to_be_focused()
    tune.get_by_role("checkbox", name="Might").check()
    tune.get_by_label("Might from").fill("1")
    tune.get_by_label("Might to").fill("99")
    ann.button("Tune", exact=True).click()
    expect(tune.get_by_role("group", name="Changes")).to_contain_text("Titan", **A_JOB)
    ann.check_accessibility()
    ann.button("Change this deck").click()
    expect(page.get_by_text("Undo brings the old one back")).to_be_visible()
    assert maker.deck["cards"][-1]["values"]["might"] < 99

    page.get_by_label("Prefer well-known").select_option("By Charm")
    page.get_by_label("Cards, of 12").fill("8")
    page.get_by_label("Minutes a game").fill("2")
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
