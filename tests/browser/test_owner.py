"""The owner's pages, and friends who come by Wi-Fi and through a real sshd and nginx on loopback."""

import io
import os
import signal

import pytest
import segno
from playwright.sync_api import expect

from cardwright.hosting.settings import ServerSettings
from tests.browser.people import DESKTOP, PHONE, Person, play
from tests.jobs.makers import Maker
from tests.web.conftest import server_in_a_thread
from tests.web.players import Table, eventually
from tests.web.tunnels import has_ended, needs_sshd, only_programs, runs, ssh_service


@pytest.fixture
def app(tmp_path, monkeypatch):
    monkeypatch.setattr("cardwright.hosting.site.home_network_address", lambda: "127.0.0.2")
    with server_in_a_thread(ServerSettings(tmp_path / "db", port=0, has_owner=True)) as server:
        yield server


@pytest.fixture
def someone(browser, app):
    """Refusals and lost connections are part of these tests, so only other faults count."""
    people = []

    def make(screen=DESKTOP, *, owner=False):
        people.append(person := Person(browser, app, screen=screen | {"ignore_https_errors": True}))
        if owner:
            person.page.goto(f"/#owner={app.services.owner.new_ticket()}")
            expect(person.button("Quit Cardwright")).to_be_visible()
        return person

    yield make
    browser.take_back()
    for person in people:
        person.forgive("Failed to load resource")
        person.forgive("WebSocket connection")
    assert not [fault for person in people for fault in person.faults]


def shown_code_is_of(person, link):
    segno.make_qr(link, error="m").save(file := io.BytesIO(), kind="svg", scale=8, light="white")
    source = person.page.get_by_alt_text("QR code").get_attribute("src")
    return person.server.http.get(source).content == file.getvalue()


def test_the_owner_edits_backs_up_restores_and_quits_and_others_keep_their_link(app, someone, tmp_path):
    maker = Maker.of(app)
    guest = someone(PHONE)
    guest.page.goto(f"/studio/{maker.id}#key={maker.token}")
    guest.button("Keep its link").click()
    expect(guest.page.get_by_role("textbox", name="Edit link")).to_have_value(
        f"{app.url}/studio/{maker.id}#key={maker.token}"
    )
    guest.button("Close").click()
    expect(guest.button("Keep its link")).to_be_hidden()
    guest.page.evaluate(f"localStorage.removeItem('cardwright.link-kept.{maker.id}')")
    guest.page.reload()
    guest.button("Hide this reminder").click()
    expect(guest.button("Keep its link")).to_be_hidden()
    guest.page.goto("/")
    expect(guest.page.get_by_text("start Cardwright again")).to_be_visible()
    guest.button("Keep its link").click()
    assert maker.token in guest.page.get_by_role("link", name="Email it").get_attribute("href")

    owner = someone(PHONE, owner=True)
    assert owner.page.url == f"{app.url}/"
    owner.check_accessibility()
    with owner.page.expect_download() as saved:
        owner.button("Back up all decks").click()
    saved.value.save_as(tmp_path / "backup.zip")
    maker.ok("DELETE", "")
    (tmp_path / "other.zip").write_text("Something else")
    for name, outcome in (("other", "not a Cardwright backup"), ("backup", "1 deck was added")):
        with owner.page.expect_file_chooser() as chooser:
            owner.button("Restore a backup").click()
        chooser.value.set_files(tmp_path / f"{name}.zip")
        expect(owner.page.get_by_text(outcome)).to_be_visible()
        owner.button("Done").click()
    owner.page.evaluate(f"localStorage.removeItem('cardwright.deck.{maker.id}')")
    owner.page.goto(f"/studio/{maker.id}#members")

    owner.button("Make the private links").click()
    owner.button("On this Wi-Fi").click()
    expect(owner.page.get_by_text("Members must be on this Wi-Fi")).to_be_visible()
    owner.check_accessibility()
    owner.page.get_by_role("link", name="Share").click()
    owner.button("Go on with a phone").click()
    link = owner.page.get_by_label("This deck’s link").input_value()
    guest.page.goto(link)
    expect(guest.page.get_by_text("Visitors can play here")).to_be_visible()
    owner.page.get_by_role("dialog").get_by_role("switch").click()
    expect(owner.page.get_by_text("turn on the switch")).to_be_hidden()
    guest.page.reload()
    expect(guest.page.get_by_role("link", name="Members")).to_be_visible()

    owner.page.goto("/")
    owner.button("Invite friends").click()
    owner.button("Anywhere").click()
    owner.button("Agree and go on").click()
    owner.button("Try again").click()
    owner.button("Stop sharing").click()
    expect(owner.page.get_by_text("Choose where the others are")).to_be_visible()
    owner.button("Close").click()
    owner.button("Quit Cardwright").click()
    owner.button("Quit", exact=True).click()
    expect(owner.page.get_by_role("heading", name="Cardwright has quit")).to_be_focused()
    eventually(lambda: app.listener.fileno() == -1)


@needs_sshd
def test_a_friend_far_away_finishes_a_game_although_the_address_changes(app, someone, tmp_path, monkeypatch):
    with ssh_service(tmp_path) as service:
        only_programs(monkeypatch, tmp_path, ssh=service.client)
        public = service.new_address("first.localhost")
        ann, bob = someone(owner=True), someone(PHONE)
        table = Table.make(app, "Ann", game="whittling")
        ann.go_to(table, 0, host=True)
        field = ann.page.get_by_label("This table’s link", exact=True)
        ann.button("On this Wi-Fi").click()
        expect(field).to_have_value(f"{app.url.replace('127.0.0.1', '127.0.0.2')}/t/{table.id}")
        ann.button("Anywhere").click()
        expect(ann.page.get_by_role("dialog")).to_contain_text("localhost.run")
        assert not (tmp_path / "ssh.ran").exists()
        ann.button("Agree and go on").click()
        expect(field).to_have_value(link := f"{public}/t/{table.id}")
        assert shown_code_is_of(ann, link)
        ann.check_accessibility()

        bob.page.goto(link)
        bob.sit("Bob")
        expect(bob.page.get_by_role("link", name="Make", exact=True)).to_be_hidden()
        ann.button("Deal the cards").click()
        play([ann, bob], until=lambda: len(bob.log) > 3)

        public = service.new_address("second.localhost")
        os.kill(runs(tmp_path, "ssh")[0][0], signal.SIGKILL)
        ann.button("Menu").click()
        ann.button("Invite friends").click()
        expect(field).to_have_value(link := f"{public}/t/{table.id}")
        expect(ann.page.get_by_text("Links that you sent before no longer work")).to_be_visible()
        bob.button("I have a new link").click()
        for pasted in ("https://second.localhost/", f"Try this: {link} !"):
            bob.page.get_by_label("Paste your host’s new link").fill(pasted)
            bob.button("Join").click()
        bob.page.wait_for_url(link)
        play([ann, bob])

        ann.button("Stop sharing").click()
        ann.button("Close it").click()
        expect(field).to_have_value(f"{app.url}/t/{table.id}")
        assert has_ended(runs(tmp_path, "ssh")[-1][0])
