"""List the scripts' event handlers that the browser tests never run.

    scripts/test -p scripts.handler_coverage -n 2 --dist loadfile tests/browser   # record
    python -m scripts.handler_coverage                                           # list

As a pytest plugin, it records Chromium's coverage of every page that Playwright opens, in any folder of
tests. Each run adds a file to .handler-coverage/, and the list goes by them all. What was recorded of a
script that has changed since is ignored. Delete the folder to start afresh.

scripts/handlers.py says what counts as a handler.
"""

import hashlib
import json
import secrets
from collections import defaultdict
from collections.abc import Callable, Generator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import BrowserContext, CDPSession, Error, Page

from scripts.handlers import SCRIPTS, find_handlers

RESULTS = Path(__file__).resolve().parents[1] / ".handler-coverage"
_ran: dict[str, set[tuple[int, int]]] = defaultdict(set)
"""Where each function that ran starts and ends, by its script's digest."""
_sessions: dict[Page, CDPSession] = {}
_watched: set[BrowserContext] = set()


@cache
def _digest(script: Path) -> str:
    return hashlib.sha256(script.read_bytes()).hexdigest()


def _watch(page: Page) -> None:
    if page in _sessions:
        return
    with suppress(Error):
        session = _sessions[page] = page.context.new_cdp_session(page)
        session.send("Profiler.enable")
        session.send("Profiler.startPreciseCoverage", {"callCount": True})
        session.on("Debugger.paused", lambda _: _collect_and_resume(page))
        session.send("Debugger.enable")


def _collect_and_resume(page: Page) -> None:
    _collect(page)
    with suppress(Error):
        _sessions[page].send("Debugger.resume")


def _collect(page: Page) -> None:
    if page not in _sessions or page.is_closed():
        return
    with suppress(Error):
        for script in _sessions[page].send("Profiler.takePreciseCoverage")["result"]:
            file = SCRIPTS / urlsplit(script["url"]).path.rpartition("/js/")[2]
            if file.is_relative_to(SCRIPTS) and file.is_file():
                wholes = (function["ranges"][0] for function in script["functions"])
                _ran[_digest(file)] |= {
                    (each["startOffset"], each["endOffset"]) for each in wholes if each["count"]
                }


def _before(action: Callable[[Any], object], method: Callable[..., Any]) -> Callable[..., Any]:
    def both(self: object, **named: object) -> Any:
        action(self)
        return method(self, **named)

    return both


def pytest_configure(config: pytest.Config) -> None:
    new_page = BrowserContext.new_page

    def watched_page(context: BrowserContext) -> Page:
        if context not in _watched:
            _watched.add(context)
            # A document's counts go with it, so it is paused for them as it leaves.
            context.add_init_script("addEventListener('beforeunload', () => { debugger; })")
        page = new_page(context)
        page.on("popup", _watch)
        _watch(page)
        return page

    patch = pytest.MonkeyPatch()
    patch.setattr(BrowserContext, "new_page", watched_page)
    patch.setattr(Page, "close", _before(_collect, Page.close))
    patch.setattr(
        BrowserContext, "close", _before(lambda it: [*map(_collect, it.pages)], BrowserContext.close)
    )
    config.add_cleanup(patch.undo)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call() -> Generator[None, None, None]:
    try:
        yield
    finally:
        for page in list(_sessions):
            _collect(page)


def pytest_sessionfinish() -> None:
    if _ran:
        RESULTS.mkdir(exist_ok=True)
        ran = {digest: sorted(spans) for digest, spans in _ran.items()}
        (RESULTS / f"{secrets.token_hex(8)}.json").write_text(json.dumps(ran))


def main() -> None:
    runs = [json.loads(file.read_bytes()) for file in RESULTS.glob("*.json")]
    handlers = find_handlers()
    never = [
        handler
        for handler in handlers
        if not any(handler.is_at(*span) for run in runs for span in run.get(_digest(handler.file), ()))
    ]
    for handler in never:
        print(f"{handler.file.relative_to(SCRIPTS)}:{handler.line}  {handler.event}  {handler.opening}")
    print(f"{len(never)} of {len(handlers)} event handlers never ran, in {len(runs)} recorded runs.")


if __name__ == "__main__":
    main()
