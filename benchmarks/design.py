"""How long after a drag ends the layout editor shows the true card, in a real browser. The target is 300 ms.

No peer is timed: the other card makers with a live preview are hosted services or Windows programs.
"""

import os
import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.studio import EDITS, SIZES, deck_zip
from tests.layouts.frames import ornate
from tests.web.running import running_server

TARGET_MS = 300

# From the release's own time stamp to the frame after the new picture is on the page.
_TIME_NEXT_DRAG = """() => {
  const image = () => document.querySelector("#stage[data-fresh] .rendered:only-child");
  const old = document.querySelector("#stage .rendered").src;
  window.timed = new Promise((done) => addEventListener("pointerup", ({ timeStamp }) => {
    const watcher = new MutationObserver(async () => {
      if (!image() || image().src === old) return;
      watcher.disconnect();
      await image().decode();
      requestAnimationFrame(() => done(performance.now() - timeStamp));
    });
    watcher.observe(document.getElementById("stage"), { subtree: true, attributes: true, childList: true });
  }, { once: true }));
}"""


def time_drags(page: Page) -> list[float]:
    """Each moves the name to a new place, on a card with a frame and a photograph."""
    name, times = page.locator(".element-box").nth(1), []
    for drag in range(EDITS):
        page.locator("#stage[data-fresh]").wait_for()
        page.get_by_text("Saved", exact=True).wait_for()
        page.evaluate(_TIME_NEXT_DRAG)
        box = name.bounding_box()
        assert box
        x, y = box["x"] + box["width"] / 3, box["y"] + box["height"] / 2
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x, y + (-30 if drag % 2 else 45), steps=15)
        page.mouse.up()
        times.append(page.evaluate("window.timed"))
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["CARDWRIGHT_CACHE"] = str(Path(folder, "cache"))
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        with running_server(Path(folder)) as server:
            for cards in SIZES:
                deck = server.http.post("/api/decks", files={"file": ("beasts.zip", deck_zip(cards))}).json()
                page.goto(f"{server.url}/studio/{deck['id']}#design&key={deck['token']}")
                with page.expect_file_chooser() as chooser:
                    page.get_by_role("button", name="Choose a frame").click()
                chooser.value.set_files({"name": "frame.png", "mimeType": "image/png", "buffer": ornate()})
                times = sorted(time_drags(page))
                median, slow = statistics.median(times), times[int(0.9 * EDITS)]
                verdict = "meets" if slow < TARGET_MS else "misses"
                print(f"{cards} cards: median {median:.0f} ms, 90% in {slow:.0f} ms: {verdict} the target")
                page.get_by_text("Saved", exact=True).wait_for()


if __name__ == "__main__":
    main()
