"""docs/guides/organiser.md, step by step, with its own recipe and the commands in docs/fetching.md."""

import csv
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.conftest import browser, person, server
from tests.browser.people import PHONE, play
from tests.browser.studio_visits import A_JOB, downloaded
from tests.command import cardwright
from tests.community.people import Holder
from tests.jobs.makers import photo
from tests.test_docs import ROOT, commands
from tests.walks.organiser_site import members, plotholders
from tests.web.players import Table

__all__ = ["browser", "person", "server"]

GUIDE = ROOT / "docs/guides/organiser.md"
SILENT = 3
"""How many never answer."""


@pytest.fixture
def forum(tmp_path, monkeypatch):
    """The members, whose site is up, and the organiser's two files."""
    people = members()
    monkeypatch.chdir(tmp_path)
    name, recipe = re.search(r'```toml title="(.+?)"\n(.+?)```', GUIDE.read_text("utf-8"), re.DOTALL).groups()
    Path(name).write_text(recipe, encoding="utf-8")
    with Path("signups.csv").open("w", encoding="utf-8-sig", newline="") as sheet:
        rows = [(f"Grower {n}", one.name, f"grower{n}@example.org", n % 4) for n, one in enumerate(people)]
        csv.writer(sheet).writerows([("Your name", "Forum name", "Email address", "Packs"), *rows])
    with plotholders(people) as site:
        monkeypatch.setenv("CARDWRIGHT_MEMBERS_SITE", site)
        monkeypatch.setenv("CARDWRIGHT_PAUSE", "0")
        yield people


def run_from_the_manual(command):
    """Returns what the last of them said."""
    shown = [words for words in commands(ROOT / "docs/fetching.md") if "plotholders" in " ".join(words)]
    runs = [cardwright(*words) for words in shown if words[0] == command]
    assert [run.stderr for run in runs if run.returncode] == []
    return runs[-1].stdout


def open_tab(olga, name):
    olga.page.get_by_role("navigation", name="Studio").get_by_role("link", name=name).click()


def choose_folder(olga, button):
    with olga.page.expect_file_chooser() as chooser:
        olga.button(button).click()
    chooser.value.set_files("plotholders")


def pages_of(download):
    return [page.extract_text() for page in PdfReader(download.path()).pages]


def gather():
    assert "104 cards, 96 with a picture" in run_from_the_manual("fetch")
    report = run_from_the_manual("check")
    assert "On 96 cards, the picture will print at" in report
    assert "1 warning" in report


def send_links(olga, people):
    olga.page.goto("/studio")
    choose_folder(olga, "Open a deck folder")
    open_tab(olga, "Members")
    olga.button("Make the private links").click()
    with downloaded(olga, "All links, for a mail merge").path().open(encoding="utf-8-sig") as file:
        merge = list(csv.DictReader(file))
    assert [(row["Name"].lstrip("'"), row["Email"]) for row in merge] == [
        (one.name, f"grower{n}@example.org") for n, one in enumerate(people)
    ]
    return [Holder(olga.server, row["Private link"]) for row in merge]


def answer(olga, phone, holders):
    """The first sends a photo, the second corrects a figure, the third withdraws and the fourth is wary."""
    zoe, siobhan, peas, slayer, *others = holders
    phone.page.goto(zoe.link)
    expect(phone.page.get_by_role("img", name="Likes per post: 0.7. Solve rate: 67 %")).to_be_visible()
    expect(phone.page.get_by_text("will look blurry in print")).to_be_visible()
    with phone.page.expect_file_chooser() as chooser:
        phone.button("Send another picture").tap()
    chooser.value.set_files({"name": "me.jpg", "mimeType": "image/jpeg", "buffer": photo(1, (900, 1200))})
    expect(phone.page.get_by_text("will look blurry in print")).to_be_hidden()
    phone.page.get_by_label("ask me again").tap()
    phone.button("Approve it with this picture").tap()
    expect(phone.page.get_by_text("You have approved this card")).to_be_visible()
    phone.check_accessibility()
    # Her page may last have heard between the picture and its approval, and would be told to look again.
    olga.page.reload()
    olga.button("Accept: Zoë Müller").click()
    expect(olga.page.get_by_role("heading", name="1 of 104 approved")).to_be_visible()

    siobhan.ok("PUT", "/card/note", json={"text": "It was 250 kg"})
    olga.page.get_by_role("link", name="Edit the card").click()
    olga.page.locator("tr.chosen").get_by_text("116.3 kg").click()
    olga.page.get_by_label("Best harvest of Siobhán O'Leek").fill("250 kg")
    open_tab(olga, "Members")
    olga.button("Done: Siobhán O'Leek").click()
    olga.wait_until(lambda: ["Best harvest", "250 kg"] in siobhan.page["card"]["figures"])

    peas.ok("DELETE")
    slayer.approve()
    for holder in [siobhan, *others[:-SILENT]]:
        holder.approve(any_figures=True)


def update(olga, people):
    for one in people[:5]:
        one.posts += 1000
    run_from_the_manual("refresh")
    open_tab(olga, "Share")
    choose_folder(olga, "From a deck folder")
    expect(olga.page.get_by_role("checkbox", name="They withdrew")).not_to_be_checked()
    # The site has changed neither the figure that Olga corrected nor the picture that a member sent.
    expect(olga.page.get_by_role("checkbox", name=re.compile("your correction|your picture"))).to_have_count(
        0
    )
    expect(olga.page.get_by_text("1 approved card would need approving again")).to_be_visible()
    olga.check_accessibility()
    olga.button("Leave those as they are").click()
    olga.button("Update the deck").click()
    expect(olga.page.get_by_text("The deck is updated")).to_be_visible()


def close_and_print(olga):
    open_tab(olga, "Print")
    expect(olga.page.get_by_text(f"This will have {SILENT} cards that are not approved")).to_be_visible()
    open_tab(olga, "Members")
    olga.button("Leave out the unapproved").click()
    olga.button("Leave out", exact=True).click()
    expect(olga.button("Put back")).to_have_count(SILENT)
    open_tab(olga, "Print")
    for choice in ("Proof", "Print shop"):
        olga.page.get_by_role("radio", name=choice).check()
        yield pages_of(downloaded(olga, "Make the PDF"))
    expect(olga.page.get_by_text("All colour is CMYK")).to_be_visible(**A_JOB)


def test_the_organisers_job(forum, person, server):
    olga, phone = person(), person(screen=PHONE)
    gather()
    answer(olga, phone, send_links(olga, forum))
    update(olga, forum)
    proof, press = close_and_print(olga)

    assert len(press) == 2 * (104 - 1 - SILENT)
    assert "Zoë Müller" in press[0]
    assert f"{forum[0].posts:,}" in press[0]
    assert "Best harvest 250" in press[2]
    assert f"{forum[1].posts:,}" in press[2]
    assert f"Posts {forum[3].posts - 1000}" in press[4]

    open_tab(olga, "Share")
    link = olga.page.get_by_label("Play link", exact=True).input_value()
    phone.page.goto(link)
    home = pages_of(downloaded(phone, "Download PDF"))
    absent = [forum[2], *forum[-SILENT:]]
    for pages in (proof, press, home):
        text = "\n".join(pages)
        assert [one for one in forum if one.name.isascii() and one.name not in text] == absent
        assert "@example.org" not in text

    for game, rules in (("trumps", {"round_limit": 3}), ("hands", {"hand_size": 2})):
        deck = link.rpartition("/")[2]
        table = Table.make(server, "Zoë", "casual", deck=deck, game=game, rules=rules, start=True)
        play([phone.go_to(table, 0)])
        expect(phone.ending).to_contain_text("Zoë")
