"""With every sentence in Greek letters, no page or PDF has a word in English. All decks here are in Greek."""

import os
import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from cardwright.sources.members import _EXAMPLE as RECIPE
from cardwright.sources.smwcentral.filters import DIFFICULTIES, TYPES
from cardwright.web.tables.lobby_edits import BOT_NAMES
from tests.browser.people import play
from tests.browser.servers import light_server
from tests.community.people import Organiser
from tests.messages.pseudo_locale import LANGUAGE, bare_english, greek, pseudo_environment
from tests.net.site import Answer, Site
from tests.printing.measuring import pages
from tests.sources.standins.addresses import stand_in_addresses
from tests.sources.standins.knowledge import Knowledge
from tests.web.players import Table, eventually

# Notes every text that the page ever has, however briefly, for eyes or for screen readers.
_WATCH = """
const [seen, fresh] = [new Set(), []];
const note = (text) => text?.trim() && !seen.has(text) && seen.add(text) && fresh.push(text.trim());
// Languages go by their own names, an icon's name is typed into cards, and `pre` holds a JSON answer.
const EXEMPT = "script, style, noscript, select[id*=language], .icon-choice, body > pre";
const SPOKEN = ["aria-label", "title", "placeholder", "alt", "aria-description", "aria-valuetext"];
function read(node) {
  const element = node.nodeType === Node.TEXT_NODE ? node.parentElement : node;
  if (!element?.closest || element.closest(EXEMPT)) return;
  if (element !== node) return note(node.data);
  for (const name of SPOKEN) note(node.getAttribute(name));
  node.childNodes.forEach(read);
}
new MutationObserver((changes) => {
  for (const { type, target, addedNodes } of changes)
    (type === "childList" ? addedNodes : [target]).forEach(read);
  if (fresh.length) console.debug(fresh.splice(0).join("\\n"));
}).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: SPOKEN });
"""
# While controls are pressed blindly the page stays, and no job, fetch, tunnel, deck or table is started.
_GUARD = """
navigation.addEventListener("navigate", (event) => window.pressing && event.preventDefault());
const send = window.fetch;
window.awaited = 0;
window.fetch = (address, options) => {
  const starts =
    /\\/(jobs|tables|trial|start|rematch|decks\\/\\w+)$|\\/(start|owner)\\//.test(String(address).split("?")[0]);
  if (window.pressing && starts && (options?.method ?? "GET") !== "GET")
    return Promise.reject(new TypeError("Refused by the test"));
  awaited++;
  return send(address, options).finally(() => awaited--);
};
"""
# Presses one control of each kind, and closes each dialog when it has none left.
_PRESS_EVERYTHING = """async () => {
  window.pressed ??= new Set();
  window.pressing = true;
  // One of a deck's many cards, colours or layers stands for the others.
  const ALIKE =
    ".card-button, .tile, .swatch, .design-chip, .element-box, .place, .face *, li button:not(.way)";
  const kind = (each) =>
    each.matches(ALIKE)
      ? `${location.hash} ${each.className} ${each.querySelector("use")?.href.baseVal}`
      : (each.ariaLabel ?? each.textContent).slice(0, 12);
  for (let left = 200; ; left--) {
    if (!left) throw new Error(`There is no end to the controls: ${[...pressed]}`);
    // An answer may lead to another request, so it waits for two quiet frames running.
    for (let quiet = 0; quiet < 2; quiet = awaited ? 0 : quiet + 1) await new Promise(requestAnimationFrame);
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    const controls = (dialog ?? document.querySelector("main")).querySelectorAll("button, summary");
    const next = [...controls].find(
      (each) =>
        each.checkVisibility() &&
        !each.matches(":disabled, .danger, .tray *, .icon-choice, .dialog-head *") &&
        !pressed.has(kind(each)),
    );
    if (!next && !dialog) break;
    if (!next) dialog.close();
    else {
      pressed.add(kind(next));
      next.click();
    }
  }
  window.pressing = false;
}"""
# SMW Central's own terms, and the example of a recipe, which is code.
_THEIR_WORDS = [*DIFFICULTIES, *map(str.capitalize, TYPES[:-1]), *filter(None, RECIPE.splitlines())]
NAMES = re.compile("|".join(map(re.escape, (*_THEIR_WORDS, *BOT_NAMES))))
CLUB = "Όνομα,Ύψος,Τύχη\nΆννα,171,4\nΒέρα,188,πολλή\nΓιώργος,160,2\nΔήμος,179,7\n"


@pytest.fixture(scope="module")
def site():
    with Site() as running:
        Knowledge(running)
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, site):
    """Every service is a stand-in, and so are the tunnel and the browser that gets the owner's link."""
    folder = tmp_path_factory.mktemp("server")
    own = {
        "CARDWRIGHT_TRUSTED_SITES": site.url(),
        "CARDWRIGHT_PAUSE": "0",
        "CARDWRIGHT_TUNNEL": f"echo {{port}} > {folder}/port; echo https://friends.invalid; exec sleep 600",
        "BROWSER": "echo",
    }
    environment = os.environ | pseudo_environment(folder) | stand_in_addresses(site) | own
    with light_server(folder, "--no-limits", opens_browser=True, env=environment) as running:
        running.http.headers["Accept-Language"] = LANGUAGE
        yield running


@pytest.fixture
def readers(person):
    """Makes people who read the pseudo-locale. The test fails if one is shown English."""
    people, shown = [], []

    def make(**options):
        people.append(each := person(locale=LANGUAGE, script=_WATCH + _GUARD, **options))
        each.page.on("console", lambda said: said.type == "debug" and shown.extend(said.text.splitlines()))
        each.page.on("filechooser", lambda _: None)
        return each

    yield make
    for each in people:
        each.forgive("Failed to load resource")
    assert len(shown) > 20
    # A table's code is six capitals or digits.
    english = bare_english(re.sub(r"\b[A-Z\d]{6}\b", "", NAMES.sub("", text)) for text in shown)
    assert not english, "\n".join(english)


@pytest.fixture
def reader(readers):
    return readers()


def press_everything(reader, address=None):
    if address:
        reader.page.goto(address)
    reader.page.evaluate(_PRESS_EVERYTHING)


def started(server, **start):
    made = server.http.post("/api/decks/start", json=start).raise_for_status().json()
    return Organiser(server, made["id"], made["token"])


def check_every_tab(reader, deck):
    reader.page.goto(f"/studio/{deck.id}#key={deck.token}")
    tabs = reader.page.get_by_role("navigation", name=greek("Studio")).get_by_role("link")
    tabs.first.wait_for()
    # The Cards tab comes last, as its presses change the deck.
    for address in reversed(tabs.evaluate_all("links => links.map((link) => link.href)")):
        reader.page.goto(address)
        reader.page.locator(f"a.tab[aria-current][href='#{address.partition('#')[2]}']").wait_for()
        press_everything(reader)


def check_printed(pdf):
    lines = [line for page in pages(pdf) for line in page.get_textpage().get_text_range().splitlines()]
    assert lines
    english = bare_english(lines)
    assert not english, "\n".join(english)
    return "".join(lines)


def has(printed, english):
    return "".join(greek(english).casefold().split()) in "".join(printed.casefold().split())


@pytest.mark.parametrize("start", [{"example": "animals-el"}, {"blank": "battle"}], ids=["stats", "battle"])
def test_the_studio_and_the_balance_report(reader, server, start):
    deck = started(server, **start)
    report = deck.file_of(deck.run("balance", games=20)).text
    if "example" in start:
        deck.run("pick", cards=12, stats=4)
    press_everything(reader, f"/d/{deck.id}")
    check_every_tab(reader, deck)
    reader.page.route("/report", lambda route: route.fulfill(body=report, content_type="text/html"))
    reader.page.goto("/report")
    expect(reader.page.locator("html")).to_have_attribute("lang", LANGUAGE)


def test_the_start_page_and_a_deck_from_the_web(reader, site):
    page = reader.page
    press_everything(reader, "/studio")
    rows = "<tr><th>Όνομα<th>Ύψος<tr><td>Όλυμπος<td>2918<tr><td>Ίδη<td>2456<tr><td>Άθως<td>2033"
    html = f"<meta charset=utf-8><h1>Βουνά</h1><h2>Α</h2><table>{rows}</table><h2>Β</h2><table>{rows}</table>"
    page.goto("/studio")
    page.locator("#from-url").fill(site.serve("/1", Answer(html)))
    page.locator("#from-url").press("Enter")
    page.get_by_role("radio").last.check()
    reader.button(greek("Make the deck")).click()
    reader.button(greek("Refresh")).wait_for()
    site.serve("/1", Answer(html.replace("2918", "2917").replace("Ίδη", "Όθρυς")))
    reader.button(greek("Refresh")).click()
    reader.button(greek("Update the deck")).wait_for()


def test_the_owner_invites_friends_and_a_visitor_comes(readers, server):
    owner = readers()
    page = owner.page
    page.goto(eventually(lambda: re.search(r"/#owner=\S+", server.output))[0])
    owner.button(greek("Invite friends")).click()
    owner.button(greek("Anywhere")).click()
    owner.button(greek("Agree and go on")).click()
    owner.button(greek("Stop sharing")).wait_for()
    try:
        port = (server.data.parent / "port").read_text().strip()
        visitor = readers(server=SimpleNamespace(url=f"http://127.0.0.1:{port}"))
        for address in ("/d/animals-el", "/d/nothing", "/nowhere", "/studio", "/?code=ΧΧΧΧ", "/"):
            press_everything(visitor, address)
        expect(visitor.page.locator("body[data-visitor]")).to_be_attached()
    finally:
        owner.button(greek("Stop sharing")).click()
        owner.button(greek("Close it")).click()
        expect(owner.button(greek("Stop sharing"))).to_be_hidden()
    owner.go_to(Table.make(server, "Άννα", "casual", deck="animals-el"), 0, host=True)
    press_everything(owner)


def test_members_and_proposals(reader, server):
    deck = Organiser.of(server, CLUB, "λέσχη.csv")
    invited = deck.invite()
    proposer = invited.propose(Όνομα="Ελένη", Ύψος="165")
    deck.member("Βέρα").send_note("Γεια")
    for holder in (deck.member("Άννα"), invited, proposer):
        reader.page.goto("/healthz")
        press_everything(reader, holder.link)
    reader.page.goto(f"/studio/{deck.id}#key={deck.token}")
    reader.page.get_by_role("link", name=greek("Members")).click()
    press_everything(reader)


@pytest.mark.parametrize("game", ["trumps", "hands", "pentadd", "battle"])
def test_a_game_to_its_end_and_its_replay(reader, server, game):
    deck = started(server, blank="battle").id if game == "battle" else "food-el"
    sitters = ("Άννα", "casual", "casual")
    table = Table.make(server, *sitters, deck=deck, game=game, rules={"round_limit": 4}, start=True)
    requests = reader.note_requests()
    play([reader.go_to(table, 0, host=True)])
    press_everything(reader)
    assert [url for url in requests if "/replay" in url]


@pytest.mark.parametrize(("target", "games"), [("home", 3), ("box", 3), ("proof", 0)])
def test_a_printed_stat_deck(server, target, games):
    deck = started(server, blank="stats")
    house_rules = {"hands": {"hand_size": 3}}
    deck.edit({"type": "make-sets", "size": 3}, {"type": "set-deck", "changes": {"rules": house_rules}})
    extras = {"rules": True, "credits": True, "blanks": 1} if target == "home" else {}
    printed = check_printed(deck.file_of(deck.run("print", target=target, **extras)).content)
    assert sum(has(printed, game) for game in ("Trumps", "Hands", "Pentadd")) == games


@pytest.mark.parametrize("target", ["home", "labels"])
def test_a_printed_battle_deck(server, target):
    deck = started(server, blank="battle")
    rows = [row["id"] for row in deck.draft["rows"]]
    # A shield brings the markers.
    deck.edit({"type": "set-cells", "row": rows[12], "fields": {"effect": "shield 1 a friend"}})
    deck.edit({"type": "set-cells", "row": rows[0], "fields": {"weak_to": "clubs", "rarity": "rare"}})
    job = deck.run("print", target=target, only=[rows[0], *rows[12:18]], rules=True)
    printed = check_printed(deck.file_of(job).content)
    assert has(printed, "Markers to cut out") == (target == "home")


def test_the_printers_test_sheet(server):
    check_printed(started(server).ask("GET", "/calibration").content)
