"""The manual is true: its references are current, its links lead somewhere, and its commands work."""

import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

from cardwright.balance import workers
from cardwright.cli.main import build_app
from cardwright.examples import example_folders
from scripts.reference import pages
from tests.command import cardwright

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "THIRD-PARTY.md", *sorted((ROOT / "docs").rglob("*.md"))]
NEVER_END = {"app", "serve", "--watch"}
NEED_NO_DECK = {"rules", "calibrate", "replay", "--resume", "--battle"}


def name(page):
    return page.relative_to(ROOT).as_posix()


def commands(page):
    text = page.read_text(encoding="utf-8").replace("\\\n", " ")
    lines = re.findall(r"^(?: {4}|\$ )?cardwright ([a-z-].*)", text, re.MULTILINE)
    return [shlex.split(line, comments=True) for line in lines]


def runnable(page):
    """The commands that need no file of the reader's and no site. Other tests supply those."""
    return [
        words
        for words in commands(page)
        if NEVER_END.isdisjoint(words) and set(words[:2]) & (NEED_NO_DECK | set(example_folders()))
    ]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_generated_references_are_current():
    for path, text in pages().items():
        assert path.read_text(encoding="utf-8") == text, "Run: python -m scripts.reference"


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_every_link_leads_somewhere(page):
    broken = []
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", page.read_text(encoding="utf-8")):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert not broken


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"({name(page)})" not in readme] == []


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=name)
def test_every_command_and_flag_shown_exists(page):
    root = get_command(build_app())
    for words in commands(page):
        command = root
        while getattr(command, "commands", None):
            command = command.commands[words.pop(0)]
        flags = {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}
        assert {word for word in words if re.match("--?[a-z]", word)} <= flags | {"--help"}


@pytest.mark.parametrize("page", [page for page in PAGES if runnable(page)], ids=name)
def test_the_commands_shown_run_in_their_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CARDWRIGHT_DATA", str(tmp_path / "data"))
    monkeypatch.setattr(workers, "core_count", lambda: 1)  # The other cores have tests of their own.
    for words in runnable(page):
        run = cardwright(*words)
        assert run.returncode == 0, (words, run.stderr)
        assert "-o" not in words or Path(words[words.index("-o") + 1]).exists()
