"""The organiser's job, step by step as docs/guides/organiser.md tells it, with that guide's own recipe."""

import csv
import io
import re
from pathlib import Path

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.conftest import browser
from tests.browser.people import PHONE
from tests.browser.studio_visits import A_JOB, downloaded
from tests.command import cardwright
from tests.community.people import Holder
from tests.jobs.makers import photo
from tests.studio.browser.makers import choose, tab
from tests.test_docs import ROOT, commands
from tests.walks.app import needs_nginx, running_app
from tests.walks.organiser_site import members, plotholders

__all__ = ["browser"]

GUIDE = (ROOT / "docs/guides/organiser.md").read_text("utf-8")
RECIPE = re.search(r'```toml title="plotholders.toml"\n(.+?)```', GUIDE, re.DOTALL)[1]
SILENT = 87
"""How many never answer. They are most, so that the PDFs are quick to make."""


def sign_ups(people):
    rows = [(f"Grower {n}", one.name, f"grower{n}@example.org", n % 4) for n, one in enumerate(people)]
    csv.writer(sheet := io.StringIO()).writerows(
        [("Your name", "Forum name", "Email address", "Packs"), *rows]
    )
    return sheet.getvalue().encode("utf-8-sig")


def pages_of(download):
    return [page.extract_text() for page in PdfReader(download.path()).pages]


def gather(olga, people, site):
    page = olga.page
    page.get_by_role("link", name="Make a deck").click()
    olga.button("A community's members").click()
    page.get_by_label("Recipe").fill(RECIPE.replace("https://forum.example.org", site))
    choose(olga, "Open a sign-up sheet", "signups.csv", sign_ups(people))
    expect(page.get_by_label("Members", exact=True)).to_have_value(re.compile("grower103"))
    olga.button("Make the deck").dblclick()
    expect(page.get_by_text("104 cards", exact=True)).to_be_visible(**A_JOB)
    expect(page.get_by_text("have the site's default avatar")).to_be_visible()

    tab(olga, "Columns")
    olga.button("Add a stat").click()
    page.keyboard.type("Solve rate (%)")
    page.get_by_role("radio", name="Work them out").check()
    page.get_by_role("dialog").get_by_label("Formula").fill("Solved ÷ Answers × 100")
    olga.button("Add it").click()
    olga.button("More about Solve rate").click()
    page.get_by_label("Decimal places").select_option(label="0")


def send_links(app, olga, people):
    tab(olga, "Members")
    olga.button("Make the private links").click()
    olga.button("All links, for a mail merge").click()
    expect(olga.page.get_by_role("dialog")).to_contain_text("on this computer only")
    olga.button("Cancel").click()
    olga.button("Anywhere").click()
    olga.button("Agree and go on").click()
    expect(olga.page.get_by_text("Open to anyone with the link")).to_be_visible()
    app.carry_visitors()
    with downloaded(olga, "All links, for a mail merge").path().open(encoding="utf-8-sig") as file:
        merge = list(csv.DictReader(file))
    assert [(row["Name"].lstrip("'"), row["Email"]) for row in merge] == [
        (one.name, f"grower{n}@example.org") for n, one in enumerate(people)
    ]
    assert all(row["Private link"].startswith(app.public_url) for row in merge)
    return [Holder(app, row["Private link"]) for row in merge]


def answer(olga, phone, holders):
    """The first sends a photo, the second corrects a figure, the third withdraws and the fourth is wary."""
    zoe, siobhan, peas, slayer, *others = holders
    phone.page.goto(zoe.link)
    expect(phone.page.get_by_role("img", name=re.compile("per post: 0.7.*Solve rate: 67 %"))).to_be_visible()
    expect(phone.page.get_by_text("will look blurry in print")).to_be_visible()
    with phone.page.expect_file_chooser() as chooser:
        phone.button("Send another picture").tap()
    chooser.value.set_files({"name": "me.jpg", "mimeType": "image/jpeg", "buffer": photo(1, (600, 800))})
    expect(phone.page.get_by_text("will look blurry in print")).to_be_hidden()
    phone.page.get_by_label("ask me again").tap()
    phone.button("Approve it with this picture").tap()
    expect(phone.page.get_by_text("You have approved this card")).to_be_visible()
    phone.page.close()
    # Her page may last have heard between the picture and its approval, and would be told to look again.
    olga.page.reload()
    olga.button("Accept: Zoë Müller").click()
    expect(olga.page.get_by_role("heading", name="1 of 104 approved")).to_be_visible()

    siobhan.ok("PUT", "/card/note", json={"text": "It was 250 kg"})
    olga.page.get_by_role("link", name="Edit the card").click()
    olga.page.locator("tr.chosen").get_by_text("116.3 kg").click()
    olga.page.get_by_label("Best harvest of Siobhán O'Leek").fill("250 kg")
    tab(olga, "Members")
    olga.button("Done: Siobhán O'Leek").click()
    olga.wait_until(lambda: ["Best harvest", "250 kg"] in siobhan.page["card"]["figures"])

    peas.ok("DELETE")
    slayer.approve()
    for holder in [siobhan, *others[:-SILENT]]:
        holder.approve(any_figures=True)


def update(olga, people):
    for one in people[:5]:
        one.posts += 1000
    tab(olga, "Share")
    olga.button("Refresh").click()
    expect(olga.page.get_by_text("1 approved card would need approving again")).to_be_visible(**A_JOB)
    # The site has changed neither the figure that Olga corrected nor the picture that a member sent.
    expect(olga.page.get_by_role("dialog")).not_to_contain_text(
        re.compile("your correction|your picture|Peas")
    )
    olga.button("Leave those as they are").click()
    olga.button("Update the deck").click()
    expect(olga.page.get_by_text("The deck is updated")).to_be_visible()


def close_and_print(olga):
    tab(olga, "Members")
    olga.button("Leave out the unapproved").click()
    olga.button("Leave out", exact=True).click()
    expect(olga.button("Put back")).to_have_count(SILENT)
    tab(olga, "Print")
    for choice in ("Proof", "At home", "Print shop"):
        olga.page.get_by_role("radio", name=choice).check()
        yield pages_of(downloaded(olga, "Make the PDF"))
    expect(olga.page.get_by_text("All colour is CMYK")).to_be_visible()


@needs_nginx
def test_from_a_sign_up_sheet_to_approved_cards_for_a_print_shop(browser, tmp_path):
    people = members()
    with (
        plotholders(people) as site,
        running_app(browser, tmp_path, CARDWRIGHT_TRUSTED_SITES=site, CARDWRIGHT_PAUSE="0") as app,
    ):
        olga, phone = app.person(), app.person(PHONE)
        app.show_to(olga)
        gather(olga, people, site)
        answer(olga, phone, send_links(app, olga, people))
        update(olga, people)
        proof, home, press = close_and_print(olga)

    assert len(press) == 2 * (104 - 1 - SILENT)
    assert "Zoë Müller" in press[0]
    assert f"{people[0].posts:,}" in press[0]
    assert "Best harvest 250" in press[2]
    assert f"{people[1].posts:,}" in press[2]
    assert f"Posts {people[3].posts - 1000}" in press[4]
    for pages in (proof, press, home):
        text = "\n".join(pages)
        absent = [one for one in people if one.name.isascii() and one.name not in text]
        assert absent == [people[2], *people[-SILENT:]]
        assert "@example.org" not in text


def test_the_recipe_works_with_the_manuals_commands_too(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("plotholders.toml").write_text(RECIPE, encoding="utf-8")
    Path("signups.csv").write_bytes(sign_ups(people := members(5)))
    shown = [words for words in commands(ROOT / "docs/fetching.md") if "plotholders" in " ".join(words)]
    with plotholders(people) as site:
        monkeypatch.setenv("CARDWRIGHT_MEMBERS_SITE", site)
        monkeypatch.setenv("CARDWRIGHT_PAUSE", "0")
        runs = [cardwright(*words) for words in shown]
    assert [run.returncode for run in runs] == [0] * 4
    assert "5 cards, 5 with a picture" in runs[1].stdout
    assert "Nothing has changed" in runs[3].stdout
