"""The fan's job in Brazilian Portuguese, step by step as docs/guides/fan.md tells it."""

import re

from playwright.sync_api import expect

from cardwright.messages.languages import translated
from tests.browser.conftest import browser
from tests.browser.people import PHONE, play
from tests.studio.browser.makers import choose
from tests.walks.app import needs_nginx, running_app
from tests.walks.fan_kites import TOP_CARD, a_month_later, as_excel_saves, kites, photo

__all__ = ["browser"]

CREDIT, LINK = "Pipas e fotos: Clube do Morro Azul", "www.example.org/morro-azul"


def pt(source):
    """So that a better translation breaks nothing here."""
    return translated("pt-BR", source, None, 0, None)[0]


def open_tab(fan, name):
    fan.page.locator(f"nav a[href='#{name}']").click()


def sit(person, name):
    person.page.get_by_label(pt("Your name")).fill(name)
    person.page.keyboard.press("Enter")
    expect(person.page.locator(".players")).to_contain_text(name)


def expect_credits(place):
    expect(place.get_by_text(CREDIT)).to_be_visible()
    expect(place.get_by_role("link", name=LINK)).to_have_attribute("href", f"https://{LINK}")


def make_the_deck(fan):
    page = fan.page
    files = {f"{row[2]}.JPG": photo(row[2]) for row in kites()} | {"pipas.csv": as_excel_saves(kites())}
    page.get_by_role("link", name=pt("Make a deck")).click()
    with page.expect_file_chooser() as chooser:
        fan.button(pt("Open a spreadsheet")).click()
    chooser.value.set_files([{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()])
    expect(page.get_by_role("dialog")).to_contain_text("Arraia-Miúda, Relâmpago")
    fan.button(pt("Use these cards")).click()
    expect(page.locator(".fairness")).to_contain_text(pt("This deck is not fair yet."))

    open_tab(fan, "cards")
    fan.button(pt("Remove this card")).dblclick()
    expect(page.locator("tr[data-row]")).to_have_count(29)
    fan.button(pt("Undo"), exact=True).click()
    open_tab(fan, "look")
    page.get_by_label(pt("Credits"), exact=True).fill(CREDIT)
    page.get_by_label(pt("Link"), exact=True).fill(LINK)
    page.keyboard.press("Tab")
    return page.url.partition("#")[0].rpartition("/")[2]


def invite(app, fan, friends):
    fan.button(pt("Play now")).click()
    fan.button(pt("Play with friends")).click()
    sit(fan, "Conceição")
    fan.button(pt("Anywhere")).dblclick()
    fan.button(pt("Agree and go on")).dblclick()
    field = fan.page.get_by_label(pt("This table’s link"), exact=True)
    expect(field).to_have_value(re.compile(app.public_url))
    expect(field).to_be_in_viewport()
    assert fan.page.evaluate("getSelection().toString()") == ""
    app.carry_visitors()

    bia, max_ = friends
    bia.page.goto(field.input_value())
    sit(bia, "Bia")
    expect_credits(bia.page)
    max_.page.goto(app.public_url)
    max_.page.get_by_label("Type the code").fill(fan.page.locator(".table-code").inner_text())
    max_.button("Join").tap()
    max_.sit("Max")


def deal(everyone):
    everyone[0].button(pt("Deal the cards")).click()
    for each in everyone:
        expect(each.page.locator("#board > *")).to_be_visible()


def play_trumps(everyone):
    fan, bia, max_ = everyone
    ways = fan.page.get_by_label(pt("Way to play"))
    ways.select_option(label=ways.get_by_role("option", name=pt("Whittling")).inner_text())
    expect(max_.page.locator(".agreed")).to_contain_text("Whittling")
    deal(everyone)
    play(everyone, until=lambda: len(max_.log) > 2)
    assert " beats " in max_.log[1]
    max_.button("Menu").tap()
    with max_.page.expect_navigation():
        max_.page.get_by_role("dialog").get_by_label("Language").select_option(label="Deutsch")
    play(everyone)
    assert (" vence " in bia.log[1], " schlägt " in max_.log[1], len(bia.log)) == (True, True, 1 + 10)
    expect_credits(bia.ending)


def play_pentadd(everyone):
    """Random players take hundreds of turns, so the host ends it."""
    fan, bia, max_ = everyone
    fan.button(pt("Change game or players")).click()
    fan.page.get_by_role("radio", name="Pentadd").check()
    expect(bia.page.get_by_role("heading", level=1)).to_contain_text("Pentadd")
    deal(everyone)
    play(everyone, until=lambda: len(bia.log) > 6)
    assert max_.page.evaluate("document.documentElement.scrollWidth") == 360
    fan.button(pt("Menu")).click()
    fan.button(pt("End the game on the score")).click()
    fan.button(pt("End it"), exact=True).click()
    expect(bia.ending.locator(".scores strong")).to_have_count(3)


def quit_the_app(app, fan):
    fan.page.goto("/")
    fan.button(pt("Quit Cardwright")).click()
    fan.page.get_by_role("dialog").locator(".primary").click()
    assert app.process.wait(60) == 0
    app.stop()


def update(fan):
    fan.page.get_by_role("link", name=pt("Edit {deck}").format(deck="Pipas do Morro Azul")).click()
    open_tab(fan, "share")
    choose(fan, pt("Update from a file"), "pipas (1).csv", as_excel_saves(a_month_later()))
    changes = fan.page.get_by_role("dialog").get_by_role("listitem")
    expect(changes).to_have_text([re.compile(name) for name in ("Cafifa", "Tucano", "Zeppelin", "Faísca")])
    fan.button(pt("Update the deck")).click()
    expect(fan.page.locator(".toast")).to_be_visible()


@needs_nginx
def test_from_a_brazilian_spreadsheet_to_games_with_friends_far_away_and_an_update(browser, tmp_path):
    with running_app(browser, tmp_path) as app:
        fan, bia, max_ = app.person(locale="pt-BR"), app.person(PHONE, locale="pt-BR"), app.person(PHONE)
        app.show_to(fan)
        deck = f"/api/decks/{make_the_deck(fan)}"
        expect(fan.page.locator("#save-state")).to_have_text(pt("Saved"))
        cards = app.http.get(deck).json()["cards"]
        assert [card["code"] for card in cards] == [row[0] for row in kites()]
        assert [card["name"] for card in cards if card["top"]] == [TOP_CARD]
        assert [*cards[0]["values"].values()] == [72.1, 16.4, 726, 14.69, 2005]

        invite(app, fan, [bia, max_])
        expect(fan.page.locator(".players")).to_contain_text("Max")
        play_trumps([fan, bia, max_])
        play_pentadd([fan, bia, max_])
        last_table = fan.page.url
        for friend in (bia, max_):
            friend.page.close()
        quit_the_app(app, fan)

        app.start()
        app.show_to(fan)
        update(fan)
        fan.page.goto(last_table)
        fan.button(pt("Rematch")).click()
        expect(fan.page.locator("#board")).to_contain_text("Cafifa")
        cards = {card["name"]: card for card in app.http.get(deck).json()["cards"]}
        assert (len(cards), cards["Tucano"]["values"]["altura_max"]) == (30, 1850)
        assert [name for name, card in cards.items() if not card["picture"]] == ["Cafifa"]
        fan.forgive("503")  # Cards that were still being drawn when the app quit.
