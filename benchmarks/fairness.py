"""How long after a key press the studio's fairness meter is up to date, and what it costs a game.

`python -m benchmarks.fairness`, in a real browser. The target is a second.
"""

import random
import shutil
import tempfile
import threading
from itertools import count
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from benchmarks.jobs import move_times
from tests.jobs.makers import Maker
from tests.web.players import OPEN_SOCKETS
from tests.web.running import running_server

EDITS = 8
TARGET_MS = 1000
SIZES = (30, 104, 2000)
FRESH = ".fairness[data-fresh]"

_TIME_NEXT_EDIT = """() => {
  const meter = document.querySelector(".fairness");
  window.timed = new Promise((done) => addEventListener("keydown", ({ timeStamp }) => {
    const watcher = new MutationObserver(() => {
      if (!meter.hasAttribute("data-fresh")) return;
      watcher.disconnect();
      requestAnimationFrame(() => done(performance.now() - timeStamp));
    });
    watcher.observe(meter, { attributeFilter: ["data-fresh"] });
  }, { once: true }));
}"""


def table(cards: int) -> str:
    chance = random.Random(1)
    rows = (
        f"Beast {card}," + ",".join(str(chance.randrange(10, 900)) for _ in range(6)) for card in range(cards)
    )
    return "\n".join(["Name,Speed,Weight,Height,Teeth,Lifespan,Danger", *rows])


def time_edits(page: Page) -> list[float]:
    """Each changes a figure, so the games are played anew."""
    times = []
    for edit in range(EDITS):
        page.locator("tbody tr").nth(edit).locator("td").nth(1).click()
        page.get_by_text("Saved", exact=True).wait_for()
        page.locator(FRESH).wait_for()
        page.evaluate(_TIME_NEXT_EDIT)
        page.keyboard.press("7")
        times.append(page.evaluate("window.timed"))
    page.keyboard.press("Enter")
    page.get_by_text("Saved", exact=True).wait_for()
    return times


def keep_meter_busy(maker: Maker, stop: threading.Event) -> None:
    draft = maker.draft
    row, column = draft["rows"][0]["id"], draft["columns"][1]["id"]
    for figure in count():
        edit = {"type": "set-cells", "row": row, "cells": {column: str(figure)}}
        assert maker.ok("POST", "/draft/fairness", edits=[edit])["meter"]
        if stop.is_set():
            return


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, running_server(Path(folder)) as server:
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            for cards in SIZES:
                maker = Maker.of(server, table(cards))
                page.goto(f"{server.url}/studio/{maker.id}#key={maker.token}")
                times = time_edits(page)
                verdict = "in time" if max(times) < TARGET_MS else "too slow"
                typical, slowest = median(times), max(times)
                print(f"{cards} cards: median {typical:.0f} ms, slowest {slowest:.0f} ms: {verdict}")
        stop = threading.Event()
        editing = threading.Thread(target=keep_meter_busy, args=[Maker.of(server, table(104)), stop])
        with OPEN_SOCKETS:
            idle = move_times(server)
            editing.start()
            try:
                busy = move_times(server)
            finally:
                stop.set()
                editing.join()
    for name, times in {"idle": idle, "beside a meter that never rests": busy}.items():
        print(f"a move, {name}: median {median(times):.1f} ms, 95% in {quantiles(times, n=20)[-1]:.1f} ms")


if __name__ == "__main__":
    main()
