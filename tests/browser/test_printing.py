import re

from playwright.sync_api import expect
from pypdf import PdfReader

from cardwright.hosting.settings import Limits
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


def place_in_queue(page, place):
    """The file's own progress bar. The check beside it has a queue and a bar too."""
    form = page.locator("form", has=page.get_by_role("heading", name="Print or export"))
    return form.get_by_role("progressbar", name=f"number {place} in the queue")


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
    expect(place_in_queue(page, 2)).to_be_visible()
    assert started == ["check", "export"]

    page.reload()

    expect(place_in_queue(page, 2)).to_be_visible()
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
    expect(place_in_queue(page, 1)).to_be_visible()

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


def test_a_battle_deck_gets_a_tuck_box_and_labels(person, server):
    table = "Name,Kind,Suit,Amount\nSir Soap,character,hearts,\nSplash,attack,hearts,3\n"
    ann = person()
    page = at_tab(ann, Maker.of(server, table, "bath.csv"), "Print")
    for purpose, words in (("Tuck box", "2 cards"), ("Labels", "Sir Soap")):
        page.get_by_role("radio", name=purpose).check()
        assert words in PdfReader(downloaded(ann, "Make the PDF").path()).pages[0].extract_text()
