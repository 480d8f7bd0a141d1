"""A page used with a real pointer and keyboard, through either driver."""

import json
import os
import time
from pathlib import Path

from tests.web.players import PATIENCE

# Classic WebDriver cannot listen before a page starts. A fault as early as that leaves the page empty.
_WATCH = """if (!window.watched) {
  window.watched = true;
  // The page would drop a press so soon after the last, on the same spot, as half of a double tap.
  let presses = 0;
  addEventListener("mousedown", () => presses++, true);
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => performance.now() + 1000 * presses });
  Object.defineProperty(MouseEvent.prototype, "detail", { get() { return Number(this.isTrusted); } });
  const note = (fault) => sessionStorage.faults = (sessionStorage.faults ?? "") + fault + "\\n";
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
}"""

_FIND = """(selector, words) => [...document.querySelectorAll(selector)].find((each) =>
  each.checkVisibility() && (each.ariaLabel ?? each.textContent).includes(words))"""

# Only once it has stopped moving, and nothing lies over it.
_CENTRE = """(element) => {
  if (!element) return null;
  element.scrollIntoView({ block: "center", behavior: "instant" });
  const box = element.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  const still = window.lastCentre === String([x, y]);
  window.lastCentre = String([x, y]);
  return still && element.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}"""


class Page:
    def __init__(self, driver, url):
        self.driver, self._url = driver, url

    def open(self, path):
        self.driver.open(self._url + path)

    def value(self, expression):
        script = f"(() => {{ {_WATCH}; return JSON.stringify(({expression}) ?? null) }})()"
        return json.loads(self.driver.evaluate(script))

    def wait_for(self, expression):
        deadline = time.monotonic() + PATIENCE
        while not (value := self.value(expression)):
            assert time.monotonic() < deadline, (
                expression,
                self.faults,
                self.value("document.body.innerText"),
            )
            time.sleep(0.1)
        return value

    def element(self, selector, words=""):
        """An expression for the first visible one that has these words."""
        return f"({_FIND})({json.dumps(selector)}, {json.dumps(words)})"

    def sees(self, selector, words=""):
        self.wait_for(f"Boolean({self.element(selector, words)})")

    def click(self, selector, words=""):
        self.click_at(*self.wait_for(f"({_CENTRE})({self.element(selector, words)})"))

    def click_at(self, x, y):
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            *({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")),
        ]
        self.driver.perform({"type": "pointer", "id": "mouse", "actions": steps})

    def type(self, text):
        steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.driver.perform({"type": "key", "id": "keys", "actions": steps})

    @property
    def faults(self):
        return self.value("sessionStorage.faults")

    def check(self, name):
        """No script has failed, and nothing sticks out sideways. SCREENSHOTS names a folder for pictures."""
        if folder := os.environ.get("SCREENSHOTS"):
            time.sleep(1)
            self.driver.screenshot().save(Path(folder, f"{type(self.driver).__name__}-{name}.png"))
        assert not self.faults
        self.wait_for("document.documentElement.scrollWidth <= innerWidth")
