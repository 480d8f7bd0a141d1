"""What one edit in the studio costs the server, and how long after a key press the card is redrawn.

The cost is the CPU time of a real server, beside that of the first release. It is read from /proc, so this
needs Linux. With `cpu` or `browser` as its argument, only that part runs.

No peer is timed: the other card makers with a live preview are hosted services or Windows programs.
"""

import io
import os
import random
import shutil
import statistics
import sys
import tempfile
import zipfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from benchmarks.release import release_environment
from tests.web.running import RunningServer, running_server

EDITS = 30
TARGET_MS = 200
ROUNDS, WARMING = 4, 25
SIZES = (30, 104, 1000)
PHOTOS = 10

# From the key's own time stamp to the frame after the new picture has been decoded.
_TIME_NEXT_EDIT = """() => {
  const image = () => document.querySelector("#preview [data-fresh] img");
  const old = document.querySelector("#preview img").src;
  window.timed = new Promise((done) => addEventListener("keydown", ({ timeStamp }) => {
    const watcher = new MutationObserver(async () => {
      if (!image() || image().src === old) return;
      watcher.disconnect();
      await image().decode();
      requestAnimationFrame(() => done(performance.now() - timeStamp));
    });
    watcher.observe(document.getElementById("preview"), { subtree: true, attributes: true, childList: true });
  }, { once: true }));
}"""


def deck_zip(cards: int) -> bytes:
    """Six stats, and a photograph on every card."""
    chance, file = random.Random(1), io.BytesIO()
    lines = ["Name,Picture,Speed (km/h),Weight (kg),Height (cm),Teeth,Lifespan,Danger"]
    for card in range(cards):
        figures = ",".join(str(chance.randrange(1, 900)) for _ in range(6))
        lines.append(f"Beast {card},{card % PHOTOS}.jpg,{figures}")
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("cards.csv", "\n".join(lines))
        for number in range(PHOTOS):
            blotches = Image.frombytes("RGB", (160, 120), chance.randbytes(160 * 120 * 3))
            with archive.open(f"{number}.jpg", "w") as photo:
                blotches.resize((1600, 1200), Image.Resampling.BICUBIC).save(photo, "JPEG")
    return file.getvalue()


def time_edits(page: Page) -> list[float]:
    """Each is a letter typed into a name, so no picture is ever found in a cache."""
    times = []
    for edit in range(EDITS):
        if edit % 10 == 0:
            page.locator("tbody tr").nth(edit // 10 + 1).locator("td").first.click()
            page.keyboard.press("F2")
        page.locator("#preview [data-fresh] img").wait_for()
        page.evaluate(_TIME_NEXT_EDIT)
        page.keyboard.press(chr(ord("a") + edit % 26))
        times.append(page.evaluate("window.timed"))
    return times


class Editor:
    """Changes figures and names of random cards, one to a request."""

    def __init__(self, server: RunningServer, cards: int) -> None:
        deck = server.http.post("/api/decks", files={"file": ("beasts.zip", deck_zip(cards))}).json()
        self.server, self.path, self.chance = server, f"/api/decks/{deck['id']}/draft", random.Random(2)
        self.headers = {"Authorization": f"Bearer {deck['token']}", "Prefer": "return=minimal"}
        draft = server.http.get(self.path, headers=self.headers).json()
        self.revision, self.rows = draft["revision"], [row["id"] for row in draft["rows"]]
        self.columns = [column for column in draft["columns"] if column["role"] in ("name", "stat")]
        self.sizes: list[int] = []

    def cpu_of_edits(self, count: int) -> float:
        """Milliseconds for each."""
        before = self._cpu()
        for _ in range(count):
            column, figure = self.chance.choice(self.columns), self.chance.randrange(1, 900)
            cells = {column["id"]: f"Brute {self.revision}" if column["role"] == "name" else str(figure)}
            edit = {"type": "set-cells", "row": self.chance.choice(self.rows), "cells": cells}
            body = {"revision": self.revision, "edits": [edit]}
            answer = self.server.http.patch(self.path, json=body, headers=self.headers).raise_for_status()
            self.revision = answer.json()["revision"]
            self.sizes.append(len(answer.content))
        return (self._cpu() - before) / count

    def _cpu(self) -> float:
        fields = Path(f"/proc/{self.server.process.pid}/stat").read_text().rpartition(") ")[2].split()
        return (int(fields[11]) + int(fields[12])) * 1000 / os.sysconf("SC_CLK_TCK")


def cost_of_an_edit() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(Path(folder, "now"), seeded=False) as now,
        running_server(Path(folder, "then"), seeded=False, env=release_environment()) as then,
    ):
        small, large, released = Editor(now, 100), Editor(now, 1000), Editor(then, 1000)
        # From then on each save also deletes an old version.
        for editor in (small, large, released):
            editor.cpu_of_edits(WARMING)
        turns = ((small, 25), (large, 25), (released, 5))
        rounds = [[editor.cpu_of_edits(count) for editor, count in turns] for _ in range(ROUNDS)]
    at_100, at_1000, before = map(statistics.fmean, zip(*rounds, strict=True))
    print(f"One edit, CPU ms: {at_100:.1f} at 100 cards, {at_1000:.1f} at 1,000, {before:.0f} in the release")
    print(f"{before / at_1000:.1f}x the release's speed (target 5x)")
    print(f"{at_1000 / at_100:.2f}x the cost at 100 cards (target 2x at most)")
    print(
        f"Answer at 1,000 cards: median {statistics.median(large.sizes):,.0f} bytes, largest "
        f"{max(large.sizes):,} (target 10,000); the release's {max(released.sizes):,}"
    )


def time_to_preview() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["CARDWRIGHT_CACHE"] = str(Path(folder, "cache"))
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        with running_server(Path(folder)) as server:
            for cards in SIZES:
                deck = server.http.post("/api/decks", files={"file": ("beasts.zip", deck_zip(cards))}).json()
                page.goto(f"{server.url}/studio/{deck['id']}#key={deck['token']}")
                times = sorted(time_edits(page))
                median, slow = statistics.median(times), times[int(0.9 * EDITS)]
                verdict = "meets" if slow < TARGET_MS else "misses"
                print(f"{cards} cards: median {median:.0f} ms, 90% in {slow:.0f} ms: {verdict} the target")
                page.get_by_text("Saved", exact=True).wait_for()


if __name__ == "__main__":
    for name, part in (("cpu", cost_of_an_edit), ("browser", time_to_preview)):
        if sys.argv[1:] in ([], [name]):
            part()
