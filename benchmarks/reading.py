"""Reading a messy table: how time grows with its rows, the largest allowed, and what a refusal costs.

The yardstick is pandas reading the same file as a whole process. It only splits the cells, and leaves
"1.204,5 kg" as text, so it is a floor for a Python tool and not a rival. A part's name, such as
`beside_the_release`, runs only that part.
"""

import csv
import json
import os
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

import xlsxwriter

from benchmarks.peers import python_with
from benchmarks.release import release_environment

ROUNDS = 5
SIZES = (100, 1_000, 10_000)
SHOW = [sys.executable, "-m", "cardwright", "show", "--json"]
UPLOAD = """
import pathlib, sys
from cardwright.errors import CardwrightError
from cardwright.reading import load_files
try:
    load_files(pathlib.Path(sys.argv[1]), confined=True).read(most_cards=2_000)
except CardwrightError as error:
    sys.exit(3 if error.problem.code == "too-many-cards" else 1)
"""
PANDAS = {"csv": "read_csv({!r}, sep=';')", "xlsx": "read_excel({!r})", "json": "read_json({!r})"}


def messy_rows(count: int) -> list[list[str]]:
    chance = random.Random(1)
    rows = [
        ["Name", "Weight (kg)", "Height", "Views", "Joined", "Best time", "Share", "Lifespan", "Fun fact"]
    ]
    for number in range(count):
        some = chance.randrange
        weight = f"{some(10**6) / 10:,.1f}".translate(str.maketrans(".,", ",."))
        rows.append(
            [
                f"Beast {number}",
                weight + chance.choice([" kg", " g", ""]),
                f"{some(1, 9)}' {some(12)}\"",
                chance.choice([f"{some(999)}k", f"{some(10**5)}", "n/a"]),
                f"{some(1, 29)}/{some(1, 13)}/{some(1990, 2025)}",
                f"{some(60)}:{some(60):02}",
                f"{some(100)}%",
                f"{some(9)}-{some(10, 90)}",
                f"Seen {some(10**4)} times; never twice in one place.",
            ]
        )
    return rows


def save(rows: list[list[str]], path: Path) -> None:
    if path.suffix == ".json":
        path.write_text(json.dumps([dict(zip(rows[0], row, strict=True)) for row in rows[1:]]))
    elif path.suffix == ".csv":
        with path.open("w", newline="") as file:
            csv.writer(file, delimiter=";").writerows(rows)
    else:
        with xlsxwriter.Workbook(path) as book:
            sheet = book.add_worksheet()
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row)


def run(*command: object, expect: int = 0, env: dict[str, str] | None = None) -> tuple[float, float, float]:
    """Seconds, CPU seconds and peak megabytes of one process."""
    start = time.perf_counter()
    process = subprocess.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=env
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != expect:
        sys.exit(f"{command} exited with {process.returncode}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes


def growth(folder: Path) -> None:
    peer = python_with("pandas", "pandas", "openpyxl")
    print("\nformat    rows  seconds  CPU s  pandas CPU s  CPU ratio")
    for kind, call in PANDAS.items():
        for count in SIZES:
            path = folder / f"{count}.{kind}"
            save(messy_rows(count), path)
            code = f"import pandas; pandas.{call.format(str(path))}"
            pairs = [(run(*SHOW, path), run(peer, "-c", code)) for _ in range(ROUNDS)]
            seconds, cpu = (median(ours[at] for ours, _ in pairs) for at in (0, 1))
            floor, ratio = median(other[1] for _, other in pairs), median(a[1] / b[1] for a, b in pairs)
            print(f"{kind:6} {count:7,} {seconds:8.2f} {cpu:6.2f} {floor:13.2f} {ratio:10.2f}")


def beside_the_release(folder: Path) -> None:
    released = release_environment()
    print("csv rows  CPU s  release CPU s  CPU ratio")
    for count in SIZES:
        save(messy_rows(count), path := folder / f"{count}.csv")
        pairs = [(run(*SHOW, path)[1], run(*SHOW, path, env=released)[1]) for _ in range(ROUNDS)]
        now, then = map(median, zip(*pairs, strict=True))
        print(f"{count:8,} {now:6.2f} {then:14.2f} {median(a / b for a, b in pairs):10.2f}")


def widest(path: Path) -> None:
    """10,000 cards with 200 columns, which repeat the messy ones with other values."""
    cells = [cell for row in messy_rows(30_000)[1:] for cell in row[1:]]
    headers = messy_rows(0)[0][1:]
    with path.open("w", newline="") as file:
        table = csv.writer(file, delimiter=";")
        table.writerow(["Name", *(f"{at // 8} {headers[at % 8]}" for at in range(199))])
        for number in range(10_000):
            start = number * 1_000 % (len(cells) - 1_000 + 8)
            table.writerow([f"Beast {number}", *cells[start : start + 199]])


def largest(folder: Path) -> None:
    path = folder / "largest.csv"
    widest(path)
    print("\n10,000 x 200 CSV              seconds  CPU s  peak MB  target")
    for label, command, expect, target in (
        ("show", SHOW, 0, "60 CPU s"),
        ("refused at 2,000 cards", [sys.executable, "-c", UPLOAD], 3, "5 s, 500 MB"),
    ):
        seconds, cpu, megabytes = run(*command, path, expect=expect)
        print(f"{label:28} {seconds:8.2f} {cpu:6.2f} {megabytes:8.0f}  {target}")


def repeated(path: Path, start: str, piece: str, megabytes: int) -> None:
    # Written in parts: a child's peak memory starts at its parent's.
    with path.open("w") as file:
        file.write(start)
        for _ in range(megabytes):
            file.write(piece * (10**6 // len(piece)))


def far_cell(path: Path) -> None:
    with xlsxwriter.Workbook(path) as book:
        book.add_worksheet().write(1_048_575, 16_383, 1)


def inflating(path: Path) -> None:
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("cards.csv", "w") as member,
    ):
        for _ in range(1100):
            member.write(b"0" * 2**20)


def refusals(folder: Path) -> None:
    cases: dict[str, Callable[[Path], None]] = {
        "rows.csv": lambda path: repeated(path, "Name,Size\n", "a,1\n", 50),
        "wide-rows.csv": lambda path: repeated(path, "", "12," * 199 + "1\n", 50),
        "columns.csv": lambda path: repeated(path, "", "a,", 50),
        "size.csv": lambda path: repeated(path, "", "a,1\n", 60),
        "records.json": lambda path: repeated(path, "[", '{"a":1},', 50),
        "nesting.json": lambda path: repeated(path, "", "[", 50),
        "far-cell.xlsx": far_cell,
        "inflating.zip": inflating,
    }
    print("\nrefused         seconds  CPU s  peak MB")
    for name, make in cases.items():
        make(folder / name)
        seconds, cpu, megabytes = run(*SHOW, folder / name, expect=1)
        (folder / name).unlink()
        print(f"{name:15} {seconds:7.2f} {cpu:6.2f} {megabytes:8.0f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for part in (beside_the_release, growth, refusals, largest):
            if sys.argv[1:] in ([], [part.__name__]):
                part(Path(scratch))
