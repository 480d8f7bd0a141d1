"""A language is one .po file, which Python, the templates and the scripts all read."""

import os

import pytest
from playwright.sync_api import expect

from tests.browser.servers import light_server
from tests.browser.tables import short_game

POLISH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

#: web/templates/base.html
msgid "Skip to the content"
msgstr "Przejdź <do> treści"

#: web/static/js/home.js
msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "{count} karta"
msgstr[1] "{count} karty"
msgstr[2] "{count} kart"

#: errors.py
msgid "Choose from: {names}."
msgstr "Wybierz: {names}."

#: engine/narrator.py
msgid "{player} deals."
msgstr "Rozdaje {player}."

#: engine/match.py
msgid "It is not your turn."
msgstr "To nie twoja kolej."

#: web/tables/messages.py
msgid "Thanks!"
msgstr "Dzięki!"
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("translations")
    (folder / "pl.po").write_text(POLISH, "utf-8")
    with light_server(folder, env=os.environ | {"CARDWRIGHT_TRANSLATIONS": str(folder)}) as running:
        yield running


@pytest.mark.parametrize(
    ("language", "advice"),
    [("pl-PL,en;q=0.5", "Wybierz: "), ("ja, pl;q=0.8", "Wybierz: "), ("", "Choose from: ")],
)
def test_an_error_is_in_the_requests_language_and_keeps_its_code(server, language, advice):
    answer = server.http.post(
        "/api/decks/start", json={"example": "x"}, headers={"Accept-Language": language}
    )
    assert (answer.json()["code"], advice in answer.json()["message"]) == ("not-found", True)


def test_a_page_and_its_scripts_follow_the_browser_with_real_plurals(person):
    ola = person(locale="pl-PL")
    ola.page.goto("/")
    expect(ola.page.get_by_role("link", name="Przejdź <do> treści")).to_be_attached()
    expect(ola.page.locator("main")).to_contain_text("30 kart")
    expect(ola.page.locator("main")).to_contain_text("104 karty")


def test_the_switch_overrules_the_browser_on_every_page_and_brings_the_examples_in_that_language(person):
    ola = person(locale="en-GB")
    ola.page.goto("/")
    ola.page.get_by_label("Language").select_option(label="Polski")
    expect(ola.page.locator("main")).to_contain_text("104 karty")
    expect(ola.page.locator("#deck-list a[href^='/d/countries']")).to_have_attribute(
        "href", "/d/countries-pl"
    )
    ola.page.goto("/studio")
    expect(ola.page.locator("html")).to_have_attribute("lang", "pl")
    ola.page.get_by_label("Language").select_option(label="English")
    expect(ola.page.locator("html")).to_have_attribute("lang", "en")


def test_the_switch_in_a_games_menu_keeps_the_seat_and_rewords_the_log(person, server):
    ola = person().go_to(short_game(server, "trumps", "Ola", "Bob"), 0)
    expect(ola.page.locator("#log-entries")).to_contain_text("Bob deals.")
    ola.button("Menu").click()
    ola.page.get_by_role("dialog").get_by_label("Language").select_option(label="Polski")
    expect(ola.page.locator("#log-entries")).to_contain_text("Rozdaje Bob.")
    expect(ola.choices.first).to_be_visible()


def test_each_socket_is_in_the_language_of_its_hello_and_a_page_sends_its_own(person, server):
    table = short_game(server, "trumps", "Ola", "Bob")
    polish, plain = table.join(hello={"language": "pl-PL"}), table.join()
    assert polish.last["lobby"]["reactions"]["thanks"] == "Dzięki!"
    assert polish.last["state"]["events"][0]["text"] == "Rozdaje Bob."
    assert plain.last["state"]["events"][0]["text"] == "Bob deals."
    bob = table.join(1, hello={"language": "pl"})
    bob.send("move", seq=0, move={"type": "pick", "stat": "area"})
    assert bob.expect("error")["message"] == "To nie twoja kolej."

    ola = person(locale="pl-PL").go_to(table, 0)
    expect(ola.page.locator("#log-entries")).to_contain_text("Rozdaje Bob.")
