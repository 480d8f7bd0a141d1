"""Random work in two tabs, over a bad connection, ends with the deck that a simple model predicts.

In each round one tab is online, and the other works offline on what it last saw and then comes back.
`STUDIO_SEEDS=50 pytest tests/studio/browser/test_model.py` tries more seeds.
"""

import itertools
import os
import random

import pytest
from playwright.sync_api import expect

from tests.studio.browser.makers import cell, open_studio, paste, saved
from tests.studio.owners import Owner

ROUNDS, ACTIONS = 1, 8
COLUMNS = ("c1", "c2", "c3")
TABLE = "Name,Legs,Speed\nAnt,6,1\nBee,7,20\nCat,4,40\n"

# Saves are delayed, lost on the way there or back, or answered with a 500.
BAD_CONNECTION = """{
  const real = fetch;
  const most = 2 ** 31 - 1;
  const chance = () => (sessionStorage.seed = ((sessionStorage.seed ?? SEED) * 48271) % most) / most;
  const delay = () => new Promise((resume) => setTimeout(resume, chance() * 200));
  window.fetch = async (address, options) => {
    if (sessionStorage.offline) throw new TypeError("offline");
    if (options.method === "GET" || !/draft(\\/undo)?$/.test(address)) return real(address, options);
    const fate = chance();
    await delay();
    if (fate < 0.08) throw new TypeError("lost on the way there");
    if (fate < 0.16) return new Response("", { status: 500 });
    const response = await real(address, options);
    await delay();
    if (fate < 0.28) throw new TypeError("lost on the way back");
    return response;
  };
}"""


def applied(deck, step):
    """A deck is its cells by row id, in order. A step is what one undo takes back."""
    deck = {row: list(cells) for row, cells in deck.items()}
    for kind, row, *details in step:
        if kind == "add":
            deck[row] = [f"Card {len(deck) + 1}", "", ""]
        elif kind == "set":
            deck[row][details[0]] = details[1]
        else:
            order = [each for each in deck if each != row]
            order.insert(order.index(details[0]) if details[0] else len(order), row)
            deck = {each: deck[each] for each in order}
    return deck


class Tab:
    def __init__(self, page, chance, texts):
        self.page, self.chance, self.texts = page, chance, texts
        self.seen, self.steps = {}, []

    @property
    def deck(self):
        return list(itertools.accumulate(self.steps, applied, initial=self.seen))[-1]

    def check(self):
        cells = [text for row in self.deck.values() for text in row]
        expect(self.page.locator("tr[data-row] > td > .text")).to_have_text(cells)

    def catch_up(self, deck):
        self.seen, self.steps = deck, []
        self.page.evaluate("dispatchEvent(new Event('focus'))")
        self.check()

    def work(self, *, online):
        actions = [self.type, self.type, self.paste, self.add, self.move, self.undo]
        for _ in range(ACTIONS):
            self.chance.choice(actions + [self.reload] * online)()
            self.check()

    def type(self):
        row, column = self._go_to_any_cell()
        self._type(row, column)
        # Otherwise the caret stays in the text.
        if self.chance.random() < 0.6:
            self.page.keyboard.press("Enter")

    def paste(self):
        row, column = self._go_to_any_cell()
        lines = [[next(self.texts) for _ in COLUMNS[column:]] for _ in range(2)]
        paste(self, "\n".join(map("\t".join, lines)))
        rows, step = self._rows(), []
        for each, line in zip(rows[rows.index(row) :], lines, strict=False):
            step += [("add", each)] * (each not in self.deck)
            step += [("set", each, at, text) for at, text in enumerate(line, column)]
        self.steps.append(step)

    def add(self):
        self._go_to_any_cell()
        self.page.keyboard.press("Control+Enter")
        row = self._rows()[-1]
        self.steps.append([("add", row)])
        self._type(row, 0)

    def move(self):
        row, _ = self._go_to_any_cell()
        for _ in range(2):
            below = [*self.deck, None][list(self.deck).index(row) + 1 :]
            self.page.keyboard.press("Alt+ArrowDown")
            if below[0]:
                self.steps.append([("move", row, below[1])])

    def undo(self):
        if self.steps:
            self.page.get_by_role("button", name="Undo").click()
            self.steps.pop()

    def reload(self):
        self.page.reload()

    def come_back_to(self, deck):
        """Answers the questions that it should be asked, and gives the deck that should result."""
        self.page.evaluate("delete sessionStorage.offline; dispatchEvent(new Event('online'))")
        if self.chance.random() < 0.5:
            self.reload()
        known = {(row, at): text for row, cells in self.seen.items() for at, text in enumerate(cells)}
        for step in self.steps:
            kept = []
            for kind, row, *details in step:
                if kind == "set" and row in self.seen:
                    at, mine = details
                    if deck[row][at] != known[row, at] and not self._keeps(mine, deck[row][at]):
                        continue
                    known[row, at] = mine
                kept.append((kind, row, *details))
            deck = applied(deck, kept)
        return deck

    def _keeps(self, mine, theirs):
        question = self.page.get_by_role("dialog").get_by_role("group").filter(has_text=f"Keep mine{mine}")
        expect(question).to_contain_text(f"Keep theirs{theirs}")
        side = self.chance.choice(["mine", "theirs"])
        # By key, since two quick clicks on one spot are taken for a double tap.
        question.get_by_role("button", name=f"Keep {side}").press("Enter")
        return side == "mine"

    def _go_to_any_cell(self):
        row, column = self.chance.choice(list(self.deck)), self.chance.randrange(len(COLUMNS))
        self.page.evaluate("document.activeElement.blur()")
        cell(self, row, column).click()
        return row, column

    def _type(self, row, column):
        # All at once, since a pause between keys would begin another step of undo.
        self.page.keyboard.insert_text(text := next(self.texts))
        self.steps.append([("set", row, column, text)])

    def _rows(self):
        return self.page.locator("tr[data-row]").evaluate_all("rows => rows.map((row) => row.dataset.row)")


def stored(owner):
    rows = owner.other_tab().draft["rows"]
    return {row["id"]: [row["cells"].get(column, "") for column in COLUMNS] for row in rows}


@pytest.mark.parametrize("seed", range(1, int(os.environ.get("STUDIO_SEEDS", "1")) + 1))
def test_two_tabs_on_a_bad_connection_end_with_the_predicted_deck(person, server, seed):
    owner, chance, texts = Owner.of_file(server, TABLE), random.Random(seed), map(str, itertools.count(100))
    ann = person()
    ann.context.add_init_script(BAD_CONNECTION.replace("SEED", str(chance.randrange(1, 2**31))))
    tabs = [Tab(page, chance, texts) for page in (ann.page, ann.context.new_page())]
    tabs[1].page.on("pageerror", lambda error: ann.faults.append(error.stack))
    deck = stored(owner)
    for tab in tabs:
        open_studio(tab, owner)
    for _ in range(ROUNDS):
        for tab in tabs:
            tab.catch_up(deck)
        online, offline = tabs = tabs[::-1]
        offline.page.evaluate("sessionStorage.offline = 'yes'")
        offline.work(online=False)
        online.work(online=True)
        saved(online)
        assert list(stored(owner).items()) == list(online.deck.items())
        deck = offline.come_back_to(online.deck)
        saved(offline)
        assert list(stored(owner).items()) == list(deck.items())
    # A clash is a 409, and the preview of a card that was never saved is refused.
    for status in ("400", "404", "409"):
        ann.forgive(status)
