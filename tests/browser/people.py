"""People at real browsers, each with a context of their own."""

import json
import random
import time

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, PATIENCE

__all__ = ["DESKTOP", "PATIENCE", "PHONE", "Person", "play"]

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
expect.set_options(timeout=PATIENCE * 1000)

# Presses one of the buttons for the step now being chosen. In the page, since a long game of
# pointer clicks would take minutes; other tests use the pointer and the keys.
_CHOOSE = """chance => {
  if (document.querySelector(".ending")) return "over";
  const all = [...document.querySelectorAll("#board [data-choice]")];
  const next = all.filter((choice) => choice.closest("[data-next]"));
  const choices = next.length ? next : all;
  choices[Math.floor(chance * choices.length)]?.click();
  return choices.length ? "chose" : "waiting";
}"""

# Axe's preloading is off because it writes style elements, which the page's policy refuses. It cannot
# judge text on a gradient, so the felt is flattened to its lightest colour.
_AUDIT = """async () => {
  for (const each of document.getAnimations()) {
    if (each.effect.getTiming().iterations < Infinity) each.finish();
  }
  for (const felt of document.querySelectorAll(".felt")) felt.style.background = "var(--felt-lit)";
  const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]);
}"""


class Person:
    def __init__(self, browser, server, **options):
        """`options` are those of a `Device`."""
        self.server = server
        device = browser.lend(server.url, **options)
        self.context, self.page = device.context, device.page
        self.faults = []
        """Script errors, console errors and policy violations."""
        self.frames = []
        self.page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda text: self.frames.append(text))
        )
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._note)

    def note_requests(self):
        """The addresses that the page asks for from now on. Only when wanted, as reporting them is slow."""
        requests = []
        self.page.on("request", lambda request: requests.append(request.url))
        return requests

    def _note(self, message):
        if message.type == "error":
            self.faults.append(f"{message.text}\n{message.location['url']}")

    def forgive(self, words):
        """Drop the faults that the browser logs for a request that the test had refused on purpose."""
        self.faults = [fault for fault in self.faults if words not in fault.partition("\n")[0]]

    def button(self, name, **more):
        return self.page.get_by_role("button", name=name, **more)

    def go_to(self, table, *seats, host=False):
        """Open a scripted table, holding the tokens of these seats."""
        keys = {"table": table.token if host else None, "seats": [table.seats[seat] for seat in seats]}
        self.page.goto("/healthz")
        self.page.evaluate(
            "([name, keys]) => localStorage.setItem(name, keys)",
            [f"cardwright.table.{table.id}", json.dumps(keys)],
        )
        self.page.goto(f"/t/{table.id}")
        expect(self.page.locator("#board > *, .lobby-columns")).to_be_visible()
        return self

    def sit(self, name):
        # The page before the lobby may have a name field too.
        self.button("Sit down").wait_for()
        self.page.get_by_label("name").fill(name)
        self.button("Sit down").click()
        expect(self.button(f"Remove {name}")).to_be_visible()

    @property
    def choices(self):
        return self.page.locator("#board [data-choice]")

    @property
    def prompt(self):
        return self.page.locator("#prompt")

    @property
    def ending(self):
        return self.page.locator(".ending")

    @property
    def log(self):
        return self.page.locator("#log-entries li").all_text_contents()

    def stop_time(self):
        """From now on the page's new timers run only with `page.clock.run_for`."""
        self.page.clock.pause_at(time.time() + PATIENCE)

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "It never came true."
            self.page.wait_for_timeout(30)

    def choose(self, chance=random):
        return self.page.evaluate(_CHOOSE, chance.random())

    def check_accessibility(self):
        """Axe finds nothing at all, and nothing sticks out sideways."""
        if self.page.evaluate("!window.axe"):
            self.page.evaluate(Axe().axe_script)
        violations = self.page.evaluate(_AUDIT)
        assert not violations, violations
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"]


def play(people, until=None, chance=random):
    """Random choices by these people, until the game is over for them all or `until()` is true."""
    deadline = time.monotonic() + PATIENCE
    while not (until and until()):
        results = [person.choose(chance) for person in people]
        if set(results) == {"over"}:
            assert until is None, "The game ended first."
            return
        if "chose" in results:
            deadline = time.monotonic() + PATIENCE
        else:
            assert time.monotonic() < deadline, "Nobody is offered a move."
            people[0].page.wait_for_timeout(15)
