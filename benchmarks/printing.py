"""Printing a deck of photographs, whole process, beside protograf and the first release. For Linux and macOS.

python -m benchmarks.printing [pdf] [frame] [png] [memory] [scale] [preview] [faces] [example] [--rounds N]
"""

import argparse
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from statistics import median

import httpx

from benchmarks.peers import PEERS, python_with
from benchmarks.release import release_environment

PEER_SCRIPT = Path(__file__).with_name("protograf_deck.py")


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu: float
    megabytes: float


def deck(cards: int = 104, size: tuple[int, int] = (1200, 900)) -> Path:
    """Made once and kept, in another process so that its memory is not counted as a child's."""
    folder = PEERS / f"photos-{cards}-{size[0]}"
    if not (folder / "whole").exists():
        print(f"Making {cards} photographs of {size[0]} x {size[1]}...", file=sys.stderr)
        code = f"import pathlib, benchmarks.photo_deck as d; d.write_deck(pathlib.Path(), {cards}, {size})"
        folder.mkdir(parents=True, exist_ok=True)
        run([sys.executable, "-c", code], folder, PYTHONPATH=str(PEER_SCRIPT.parents[1]))
        (folder / "whole").touch()
    return folder


def framed_deck() -> Path:
    """The same cards in a layout with a frame."""
    folder = PEERS / "photos-framed"
    if not (folder / "pictures/frame.png").exists():
        shutil.copytree(deck(), folder, dirs_exist_ok=True)
        code = "import pathlib, benchmarks.photo_deck as d; d.write_frame(pathlib.Path())"
        run([sys.executable, "-c", code], folder, PYTHONPATH=str(PEER_SCRIPT.parents[1]))
    shutil.copyfile(PEER_SCRIPT.with_name("framed.toml"), folder / "framed.toml")
    (folder / "deck.toml").write_text('[look]\nlayouts = ["framed.toml"]\n')
    return folder


def run(command: list[object], folder: Path, **environment: str) -> Run:
    start = time.perf_counter()
    words = list(map(str, command))
    process = subprocess.Popen(words, cwd=folder, env=os.environ | environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(words)} failed.")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Run(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak)


def ours(scratch: Path, folder: Path, *arguments: object, cached: bool = False, release: bool = False) -> Run:
    cache = scratch / ("cache-of-release" if release else "cache")
    if not cached:
        shutil.rmtree(cache, ignore_errors=True)
    places = {"CARDWRIGHT_CACHE": str(cache), "CARDWRIGHT_DATA": str(scratch / "data")}
    environment = (release_environment() if release else {}) | places
    return run([sys.executable, "-m", "cardwright", *arguments], folder, **environment)


def printed(
    scratch: Path, folder: Path, *, cached: bool = False, backs: str = "none", release: bool = False
) -> Run:
    """Fronts only unless asked, as protograf's are."""
    options = ("-o", scratch / "deck.pdf", "--paper", "a4", "--backs", backs)
    return ours(scratch, folder, "print", ".", *options, cached=cached, release=release)


def protograf(scratch: Path, kind: str, folder: Path | None = None) -> Run:
    return run(
        [python_with("protograf", "protograf==0.5.2"), PEER_SCRIPT, kind, scratch / "peer"], folder or deck()
    )


def compare(rounds: int, works: dict[str, Callable[[], Run]]) -> None:
    """Each in turn, every round. The ratio is the first one's time over this one's."""
    runs = [[work() for work in works.values()] for _ in range(rounds)]
    for place, name in enumerate(works):
        mine = [each[place] for each in runs]
        clock = median(each[0].seconds / each[place].seconds for each in runs)
        cpu = median(each[0].cpu / each[place].cpu for each in runs)
        seconds, spent = median(one.seconds for one in mine), median(one.cpu for one in mine)
        print(
            f"  {name:22} {seconds:6.2f} s {spent:6.2f} CPU s {max(one.megabytes for one in mine):5.0f} MB"
            f" {clock:5.1f} x by the clock {cpu:5.1f} x by CPU"
        )


def pdf(scratch: Path, rounds: int) -> None:
    print("104 cards to an A4 PDF (targets: 6 x by CPU with an empty cache, 8 x cached, 12 MB)")
    works = {
        "protograf": lambda: protograf(scratch, "pdf"),
        "release, empty cache": lambda: printed(scratch, deck(), release=True),
        "empty cache": lambda: printed(scratch, deck()),
        "pictures cached": lambda: printed(scratch, deck(), cached=True),
        "cached, with backs": lambda: printed(scratch, deck(), cached=True, backs="long-edge"),
    }
    compare(rounds, works)
    mine, theirs = ((folder / "deck.pdf").stat().st_size / 1e6 for folder in (scratch, scratch / "peer"))
    print(f"  file, with backs: {mine:.1f} MB; protograf's: {theirs:.1f} MB")


def frame(scratch: Path, rounds: int) -> None:
    print("104 cards with a frame to an A4 PDF (targets: 4 x with an empty cache, 500 MB)")
    folder = framed_deck()
    works = {
        "protograf": lambda: protograf(scratch, "pdf", folder),
        "empty cache": lambda: printed(scratch, folder),
    }
    compare(rounds, works)
    mine, theirs = ((each / "deck.pdf").stat().st_size / 1e6 for each in (scratch, scratch / "peer"))
    print(f"  file: {mine:.1f} MB; protograf's: {theirs:.1f} MB")


def png(scratch: Path, rounds: int) -> None:
    print("104 cards to PNGs at 300 dpi (target: 3 x)")
    export = ("export", ".", "--to", "png", "-o", scratch / "pngs", "--force")
    works = {
        "protograf": lambda: protograf(scratch, "png"),
        "empty cache": lambda: ours(scratch, deck(), *export),
    }
    compare(rounds, works)


def memory(scratch: Path, rounds: int) -> None:
    print("104 cards with 12-megapixel photographs (target: 500 MB)")
    compare(rounds, {"empty cache": lambda: printed(scratch, deck(size=(4000, 3000)))})


def scale(scratch: Path, rounds: int) -> None:
    print("1,040 cards beside 104, with an empty cache (target: 12 x at most)")
    compare(rounds, {"1,040": lambda: printed(scratch, deck(1040)), "104": lambda: printed(scratch, deck())})


def example(scratch: Path, rounds: int) -> None:
    print("`cardwright print countries` beside the first release (target: 1 x by CPU)")
    command = ("print", "countries", "-o", scratch / "countries.pdf", "--paper", "a4")
    for cached in (False, True):
        state = "cached" if cached else "empty cache"
        works: dict[str, Callable[[], Run]] = {
            f"{name}, {state}": partial(
                ours, scratch, scratch, *command, cached=cached, release=name == "release"
            )
            for name in ("release", "ours")
        }
        compare(rounds, works)


def faces(scratch: Path, rounds: int) -> None:
    print("A new server draws all faces of 104 cards, beside the first release (target: 2 x by CPU)")
    works = {
        "release": lambda: served(scratch, release_environment()),
        "ours": lambda: served(scratch, dict(os.environ)),
    }
    compare(rounds, works)


def served(scratch: Path, environment: dict[str, str]) -> Run:
    """From the first request for a card to the last answer, as the server's process counts it. For Linux."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    home = tempfile.mkdtemp(dir=scratch)
    command = [sys.executable, "-m", "cardwright", "serve", str(deck()), "--port", str(port), "--no-limits"]
    places = {"CARDWRIGHT_CACHE": f"{home}/cache", "CARDWRIGHT_DATA": f"{home}/data"}
    server = subprocess.Popen(command, env=environment | places, stdout=subprocess.DEVNULL)

    def spent() -> float:
        fields = Path(f"/proc/{server.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    try:
        transport = httpx.HTTPTransport(retries=8)
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", transport=transport, timeout=300) as http:
            listed = http.get(f"/api/decks/{deck().name}/faces").json()
            start, before = time.perf_counter(), spent()
            for address in (listed["back"], *(card["image"] for card in listed["cards"])):
                http.get(address).raise_for_status()
        peak = Path(f"/proc/{server.pid}/status").read_text().partition("VmHWM:")[2].split()[0]
        return Run(time.perf_counter() - start, spent() - before, int(peak) * 1024 / 1e6)
    finally:
        server.terminate()
        server.wait()


def preview(scratch: Path, rounds: int) -> None:
    from cardwright.actions.decks import open_deck
    from cardwright.actions.faces import card_image
    from cardwright.printing.theme import bundled_themes

    print("The studio's picture of one card after an edit, in a running process")
    os.environ["CARDWRIGHT_CACHE"] = str(scratch / "previews")
    opened = open_deck(deck())
    first, *others = opened.deck.cards
    for theme in bundled_themes():
        times, cpu = [], time.process_time()
        for edit in range(5 * rounds):
            cards = (replace(first, name=f"Edit {edit}"), *others)
            edited = replace(opened.deck, cards=cards, look=replace(opened.deck.look, theme=theme))
            start = time.perf_counter()
            card_image(replace(opened, deck=edited), first.id, width=560, quick=True)
            times.append(1000 * (time.perf_counter() - start))
        cpu = 1000 * (time.process_time() - cpu) / len(times)
        print(f"  {theme:22} median {median(times):4.0f} ms, slowest {max(times):4.0f} ms, {cpu:4.0f} CPU ms")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (pdf, frame, png, memory, scale, preview, faces, example)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), help=f"any of {', '.join(parts)}")
    parser.add_argument("--rounds", type=int, default=3)
    asked = parser.parse_args()
    # pip compiled the peer's modules as it installed them. A first, untimed run does the same for ours.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder:
        printed(Path(folder), deck())
        for name in asked.parts:
            parts[name](Path(folder), asked.rounds)
