"""One of each addition that docs/architecture.md lists, made in a copy of the package as it says."""

import json
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import cardwright
from tests.browser.conftest import browser, person
from tests.browser.people import PHONE, play
from tests.browser.tables import public_state
from tests.command import cardwright_process
from tests.web.players import Table
from tests.web.running import running_server

__all__ = ["browser", "person"]

FIRST = {"dealer": "chosen", "dealer_seat": 0}
INFLATE = """CharacterAction(
    "inflate",
    tr("Inflate"),
    tr("Doubles its hit points."),
    lambda _, target: tr("blow up {target}", target=target),
    Sign("growth", "#0f7d68"),
    targets=_HELPED,
    wordings=[(r"^blow up", "inflate")],
    reminder=tr("Twice the size, twice the hit points."),
    rule=lambda game, target: game.change(target, hit_points=2 * target.hit_points, full=2 * target.full),
    announcement=lambda card, _, result: tr("{card} swells to {size}.", card=card, size=result.hit_points),
)"""
TOADS = """Name,Kind,Suit,Amount,Effect,Copies
Toad,character,hearts,7,each turn: blow up this character,4
Stick,number,hearts,1,,8
"""


def register(file, imported, before, entry):
    text = file.read_text()
    assert text.count(before) == 1
    file.write_text(f"{imported}\n{text.replace(before, f'{before} {entry},')}")


def words_in(pdf):
    return " ".join(word for page in PdfReader(pdf).pages for word in page.extract_text().split())


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """One in which `cardwright` is the copy."""
    package = tmp_path_factory.mktemp("source") / "cardwright"
    shutil.copytree(Path(cardwright.__file__).parent, package)
    shutil.copytree(Path(__file__).with_name("additions"), package, dirs_exist_ok=True)
    register(package / "games/registry.py", "from .highest import HIGHEST", "(TRUMPS,", "HIGHEST")
    register(package / "deck/parts/character_actions.py", "", "CHARACTER_ACTIONS = (", INFLATE)
    themes = package / "printing/themes"
    shutil.copytree(themes / "low-ink", themes / "stamped")
    with (themes / "stamped/theme.typ").open("a") as theme:
        theme.write("#let bare = front\n#let front(card) = { bare(card); place(center)[Stamped] }\n")
    return os.environ | {"PYTHONPATH": str(package.parent), "COLUMNS": "120"}


@pytest.fixture
def run(environment, tmp_path):
    def run(*arguments, typed=""):
        done = cardwright_process(*arguments, env=environment, cwd=tmp_path, input=typed)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="module")
def server(environment, tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("server"), "--no-limits", env=environment) as running:
        yield running


def test_a_new_source_makes_a_deck_that_prints_in_a_new_theme_with_the_new_games_rules(run, tmp_path):
    run("fetch", "squares", 9, "-o", "squares")
    run("refresh", "squares")
    run("print", "squares", "-o", "deck.pdf", "--theme", "stamped", "--rules")
    text = words_in(tmp_path / "deck.pdf")
    assert "Area 81 Stamped" in text
    assert "the best scores" in text


def test_a_new_action_is_typed_printed_offered_and_played(run, server, tmp_path):
    (tmp_path / "toads.csv").write_text(TOADS)
    run("print", "toads.csv", "-o", "deck.pdf", "--rules")
    text = words_in(tmp_path / "deck.pdf")
    assert "blow up this character." in text
    assert "Twice the size" in text
    assert '"Inflate"' in server.http.get("/api/powers").text
    assert "Toad swells to 14." in run("play", "toads.csv", "--pace", 0, "--seed", 1, typed="q\n")


def test_a_new_starter_layout_is_copied_in_a_new_language(run, server, tmp_path):
    (tmp_path / "cards.csv").write_text("Name,Age\nAnn,9\nBob,7\n")
    (tmp_path / "deck.toml").write_text('language = "nl"\n')
    run("layout", "copy", "name-tag-landscape", ".")
    assert 'name = "Groet"' in (tmp_path / "layouts/naamkaartje.toml").read_text()
    run("print", ".", "-o", "deck.pdf")
    assert "Hello, Ann" in words_in(tmp_path / "deck.pdf")
    assert "Nederlands" in server.http.get("/").text
    assert "Brazilië" in server.http.get("/api/decks/countries-nl").text


def test_a_new_game_is_simulated_and_judged(run):
    arguments = ("countries", "--game", "highest", "--games", 40, "--jobs", 1)
    assert json.loads(run("simulate", *arguments, "--json"))["ended"] == {"played-out": 40}
    assert "Highest" in run("balance", *arguments)


def test_a_new_game_is_played_in_the_terminal_with_its_view_on_show(run):
    shown = run("play", "countries", "--game", "highest", "--pace", 0, "--seed", 1, typed="1\n1\n1\nno\n")
    laid = shown.partition("You lay ")[2].partition(".")[0]
    row = next(line for line in shown.partition("Your hand:")[2].splitlines() if laid in line)
    assert "km²" in row
    assert "After 3 rounds" in shown


def test_a_new_game_is_played_and_replayed_in_the_browser(person, server):
    table = Table.make(server, "Ann", "Bob", "casual", game="highest", rules=FIRST, start=True)
    ann, bob = person(screen=PHONE).go_to(table, 0), person().go_to(table, 1)
    expect(ann.page.locator(".plain .card")).to_have_count(3)
    ann.check_accessibility()

    name = ann.page.locator(".plain .card-name").first.text_content()
    ann.page.locator(".plain button").first.press("Enter")
    expect(ann.page.get_by_role("dialog", name=name)).to_be_visible()
    ann.page.keyboard.press("Escape")
    ann.button(f"Lay {name}", exact=True).tap()
    expect(bob.page.locator(".plain dl > div", has_text="Laid")).to_contain_text(name)
    bob.check_accessibility()

    play([ann, bob])
    last = public_state(table)
    assert sum(last["scores"]) == 3
    bob.button("Replay").click()
    bob.button("Pause").click()
    bob.page.get_by_role("slider").fill(str(last["seq"]))
    points = [note.split()[0] for note in bob.page.locator(".rivals .seat-note").all_text_contents()]
    assert points == [str(last["scores"][seat]) for seat in (2, 0)]
