"""Reading every text that a page shows, while all its controls are pressed."""

import re

from cardwright.sources.members import _EXAMPLE as RECIPE
from cardwright.sources.smwcentral.filters import DIFFICULTIES, TYPES
from cardwright.web.tables.lobby_edits import BOT_NAMES
from tests.community.people import Organiser

# Notes every text that the page ever has, however briefly, for eyes or for screen readers.
WATCH = """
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
GUARD = """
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
_TYPED_ICON = "round-star"
"""The one that a new icon element shows. Its name is typed into cards."""
NAMES = re.compile("|".join(map(re.escape, (*_THEIR_WORDS, *BOT_NAMES, _TYPED_ICON))))


def press_everything(reader, address=None):
    if address:
        reader.page.goto(address)
    reader.page.evaluate(_PRESS_EVERYTHING)


def started(server, **start):
    made = server.http.post("/api/decks/start", json=start).raise_for_status().json()
    return Organiser(server, made["id"], made["token"])
