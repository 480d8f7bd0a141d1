"""Use a built app as people do: `python -m scripts.app.smoke dist/Cardwright/cardwright`.

`PYTHON -m cardwright` will do too, but has no double click. It says how long each step took, and stops at
the first fault.
"""

import io
import json
import os
import random
import re
import shlex
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

import httpx
import pypdf
import xlsxwriter
from websockets.sync.client import connect

from scripts.app.contents import PACKAGE, ROOT

PATIENCE = 300
SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>'
BROWSER = """import json, os, pathlib, sys
pathlib.Path(sys.argv[1]).write_text(json.dumps([sys.argv[2], os.environ.get("LD_LIBRARY_PATH")]))
"""


@contextmanager
def step(name: str) -> Iterator[None]:
    print(f"{name}: ", end="", flush=True)
    start = time.perf_counter()
    yield
    print(f"{time.perf_counter() - start:.2f} s", flush=True)


def wait_for(condition: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return result


def client(url: str) -> httpx.Client:
    return httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE)


def answers(http: httpx.Client) -> bool:
    try:
        return http.get("/healthz").is_success
    except httpx.TransportError:
        return False


def text_of(pdf: bytes) -> str:
    return "".join(page.extract_text() for page in pypdf.PdfReader(io.BytesIO(pdf)).pages).lower()


def animals() -> list[list[Any]]:
    chance = random.Random(1)
    names = ["Löwe", "Bär", "Möwe", "Kröte", "Käfer", "Würger", "Hyäne", "Mücke", "Rüssler", "Häher"]
    rows = [[name, *chance.sample(range(1, 99), 4)] for name in names]
    return [["Name", "Größe", "Stärke", "Glück", "Tempo"], *rows]


class Program:
    def __init__(self, command: list[str], folder: Path) -> None:
        self.command, self.folder = command, folder
        own = {"CARDWRIGHT_CACHE": str(folder / "cache"), "CARDWRIGHT_DATA": str(folder / "data")}
        self.environment = os.environ | own

    def run(self, *arguments: str) -> str:
        done = subprocess.run(
            [*self.command, *arguments],
            cwd=self.folder,
            env=self.environment,
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    @contextmanager
    def serving(self, *arguments: str) -> Iterator[httpx.Client]:
        with subprocess.Popen(
            [*self.command, *arguments],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process:
            try:
                said = ""
                while not (address := re.search(r"http://127\.0\.0\.1:\d+", said)):
                    said += (line := process.stdout.readline())
                    assert line, f"It did not start:\n{said}"
                with client(address[0]) as http:
                    yield http
            finally:
                process.terminate()
                said = process.stdout.read()
                assert "Traceback" not in said, said


def use_commands(program: Program) -> None:
    folder = program.folder
    with step("--version"):
        assert program.run("--version").startswith("cardwright ")
    with step("Every command is there"):
        listed = re.findall(r"^  (\w+) ", program.run("--help").partition("Commands:")[2], re.MULTILINE)
        assert sorted(listed) == sorted(file.stem for file in (PACKAGE / "cli/commands").glob("[a-z]*.py"))
    with step("Read a workbook, and a CSV file from an old Excel"):
        with xlsxwriter.Workbook(folder / "Tiere.xlsx") as workbook:
            sheet = workbook.add_worksheet()
            for number, row in enumerate(animals()):
                sheet.write_row(number, 0, row)
        lines = [";".join(map(str, row)) for row in animals()]
        (folder / "Tiere.csv").write_bytes("\r\n".join(lines).encode("cp1252"))
        for name in ("Tiere.xlsx", "Tiere.csv"):
            assert "Löwe" in [
                card["name"] for card in json.loads(program.run("show", name, "--json"))["cards"]
            ]
    with step("Print at home"):
        program.run("print", "countries", "-o", "Länder.pdf")
        assert "brazil" in text_of((folder / "Länder.pdf").read_bytes())
    with step("Print for a shop"):
        program.run("print", "Tiere.xlsx", "--for", "press", "-o", "press.pdf")
        assert "löwe" in text_of((folder / "press.pdf").read_bytes())
    with step("Simulate in worker processes"):
        words = ["simulate", "heroes", "--game", "battle", "--bots", "casual,random", "--games", "40"]
        assert json.loads(program.run(*words, "--jobs", "2", "--json"))["games"] == 40


def use_pages(http: httpx.Client) -> None:
    with step("Pages, scripts, icons and languages"):
        for page in ("/", "/studio", "/d/countries"):
            parts = re.findall(r'/static/[^" #]+', http.get(page).raise_for_status().text)
            assert parts, f"{page} names no script or style."
            for part in parts:
                kind = http.get(part).raise_for_status().headers["content-type"]
                assert "javascript" in kind or not part.endswith(".js"), (part, kind)
        assert http.get("/api/icons", params={"search": "cat"}).json()["icons"]
        assert http.get("/api/openapi.json").json()["paths"]
        for catalogue in (PACKAGE / "locales").glob("*.po"):
            language = catalogue.stem.replace("_", "-")
            assert f'lang="{language}"' in http.get("/", headers={"accept-language": language}).text


def play_a_game(http: httpx.Client) -> None:
    with step("Play a bot to the end"):
        table = http.post("/api/tables", json={"deck": "countries"}).raise_for_status().json()
        path, host = f"/api/tables/{table['id']}", {"authorization": f"Bearer {table['token']}"}
        seat = http.post(f"{path}/seats", json={"name": "Zoë"}).raise_for_status().json()
        http.post(f"{path}/seats", json={"bot": "expert"}, headers=host).raise_for_status()
        http.post(f"{path}/start", headers=host).raise_for_status()
        with connect(str(http.base_url.copy_with(scheme="ws", path=f"{path}/socket")), proxy=None) as socket:
            socket.send(json.dumps({"type": "hello", "token": seat["token"]}))
            while not (heard := json.loads(socket.recv(PATIENCE))).get("outcome"):
                assert heard["type"] != "error", heard
                if heard.get("moves"):
                    move = random.choice(heard["moves"])
                    socket.send(json.dumps({"type": "move", "seq": heard["seq"], "move": move}))
        assert http.get("/api/decks/countries/cards/brazil").raise_for_status().content[8:12] == b"WEBP"


def use_the_studio(http: httpx.Client, workbook: Path) -> None:
    with step("Start a deck, and send pictures"):
        files = {"file": (workbook.name, workbook.read_bytes())}
        deck = http.post("/api/decks/start/file", files=files).raise_for_status().json()
        path, key = f"/api/decks/{deck['id']}", {"authorization": f"Bearer {deck['token']}"}
        for picture in (SVG, (ROOT / "tests/pictures/sideways.heic").read_bytes()):
            sent = http.post(f"{path}/draft/pictures", files={"file": ("picture", picture)}, headers=key)
            assert sent.is_success, sent.text

    def run_job(kind: str, **choices: Any) -> dict[str, Any]:
        with step(f"The {kind} job"):
            order = {"kind": kind, **choices}
            job = http.post(f"{path}/jobs", json=order, headers=key).raise_for_status().json()
            deadline = time.monotonic() + PATIENCE
            while job["state"] in ("waiting", "running") and time.monotonic() < deadline:
                time.sleep(0.2)
                job = http.get(f"{path}/jobs/{job['id']}", headers=key).json()
            assert job["state"] == "done", job
            return job

    def file_of(job: dict[str, Any]) -> bytes:
        return http.get(job["file"]["url"]).raise_for_status().content

    run_job("check")
    assert "löwe" in text_of(file_of(run_job("print")))
    assert len(zipfile.ZipFile(io.BytesIO(file_of(run_job("export", to="png")))).namelist()) > 10
    assert b"<svg" in file_of(run_job("balance", games=40))
    assert run_job("pick", cards=8, stats=3)["usable"]
    assert run_job("tune", invented={"gluck": None})["outcome"]


def double_click(program: Program) -> None:
    """With no arguments, and a browser that only notes what it was asked to open."""
    opened, browser = program.folder / "opened.txt", program.folder / "browser.py"
    browser.write_text(BROWSER, encoding="utf-8")
    opened.touch()
    words = shlex.join([Path(sys.executable).as_posix(), browser.as_posix(), opened.as_posix()])
    options: dict[str, Any] = {"env": program.environment | {"BROWSER": f"{words} %s"}}
    if sys.platform == "win32":
        options["creationflags"] = subprocess.CREATE_NEW_CONSOLE
    else:
        options |= dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)

    def start(**variables: str) -> tuple[subprocess.Popen[bytes], str]:
        opened.write_bytes(b"")
        process = subprocess.Popen(program.command, **options | {"env": options["env"] | variables})
        started.callback(process.kill)
        url, libraries = json.loads(wait_for(opened.read_bytes))
        assert libraries == os.environ.get("LD_LIBRARY_PATH"), "The browser would load the app's libraries."
        return process, url

    with ExitStack() as started:
        with step("A double click opens the browser"):
            first, url = start()
            http = started.enter_context(client(url.partition("#")[0]))
            http.get("/").raise_for_status()
        ticket = {"authorization": f"Bearer {url.rpartition('=')[2]}"}
        token = http.post("/api/owner/token", headers=ticket).raise_for_status().json()["token"]
        try:
            with step("A second one opens the same app"):
                second, again = start()
                assert again.startswith(str(http.base_url))
                assert second.wait(PATIENCE) == 0
            if sys.platform == "win32":
                assert first.wait(PATIENCE) == 0, "Its console window would stay open."
        finally:
            http.post("/api/owner/quit", headers={"authorization": f"Bearer {token}"}).raise_for_status()
        with step("Quit"):
            wait_for(lambda: not answers(http))
            assert first.wait(PATIENCE) == 0
        with step("A start that fails says why"):
            _, url = start(CARDWRIGHT_DATA=str(browser))
            message = Path(url2pathname(urlsplit(url).path))
            assert browser.name in message.read_text(encoding="utf-8")
            message.unlink()


def main(command: list[str]) -> None:
    # The space and the accent are in many a home folder's name.
    with tempfile.TemporaryDirectory(prefix="Zoë's cards ", ignore_cleanup_errors=True) as folder:
        program = Program(command, Path(folder))
        use_commands(program)
        with program.serving("serve", "--port", "0", "--no-open") as http:
            use_pages(http)
            play_a_game(http)
            use_the_studio(http, program.folder / "Tiere.xlsx")
        if len(command) == 1:
            double_click(program)


if __name__ == "__main__":
    main([str(Path(sys.argv[1]).absolute()), *sys.argv[2:]])
