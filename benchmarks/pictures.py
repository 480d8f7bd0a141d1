"""Photographs prepared for cards on two threads, beside the central crop of Pillow's `ImageOps.fit`."""

import os
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from PIL import Image, ImageOps

from benchmarks.photo_deck import write_deck
from cardwright.pictures import FolderPictures, Frame, prepare

WINDOW = (660, 480)
ROUNDS = 3


def timed(work: Callable[[Path], object], photos: list[Path]) -> tuple[float, float]:
    """Seconds on the clock and of CPU."""
    clock, cpu = time.perf_counter(), time.process_time()
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(work, photos))
    return time.perf_counter() - clock, time.process_time() - cpu


def compare(folder: Path, cards: int, size: tuple[int, int]) -> None:
    write_deck(folder, cards, size)
    photos, picture_source = sorted(folder.glob("pictures/*")), FolderPictures(folder / "pictures")

    def ours(path: Path) -> None:
        prepare(picture_source, path.name, Frame(*WINDOW))

    def pillow(path: Path) -> None:
        with Image.open(path) as image:
            ImageOps.fit(ImageOps.exif_transpose(image), WINDOW).save(folder / path.name, quality=88)

    works = {"Pillow": pillow, "empty cache": ours, "cached": ours}
    rounds = []
    for number in range(ROUNDS):
        os.environ["CARDWRIGHT_CACHE"] = str(folder / f"cache-{number}")
        rounds.append({name: timed(work, photos) for name, work in works.items()})
    print(f"{cards} photographs of {size[0]} x {size[1]}")
    for name in works:
        clock, cpu = (median(each[name][part] for each in rounds) for part in (0, 1))
        ratio = median(each["Pillow"][0] / each[name][0] for each in rounds)
        print(f"  {name:12} {clock:6.3f} s  {cpu:6.3f} CPU s  {ratio:6.1f} x Pillow")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        compare(Path(scratch, "ordinary"), 104, (1200, 900))
        compare(Path(scratch, "large"), 12, (4000, 3000))
