"""Joins the pages of a JSON API into one document."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, listing, tr, trn
from cardwright.net import MissingError, NetError, Reply
from cardwright.reading.limits import MOST_ROWS, MOST_TABLE_BYTES
from cardwright.sources.markup import absolute_url
from cardwright.sources.result import Known
from cardwright.sources.session import FetchSession
from cardwright.sources.validation import KeyPlace, search_json

_MOST_PAGES = 500
_FURTHEST_SOUGHT = 1000
_DEEPEST = 4
_MORE = re.compile(r"next|has_?more|cursor|continu", re.IGNORECASE)
_PAGE_COUNT = re.compile(r"(?:total_?|num_?)?pages|last_?page|page_?count", re.IGNORECASE)
_MORE_PAGES = Problem(
    "more-pages",
    tr("The API seems to have more pages, and only the first was read."),
    Fix(tr("To read on, put {slots} in the address.", slots=listing(("{page}", "{offset}", "{next}"), "or"))),
)
_NEXT_NAMES = ("next", "next_page", "next_page_url", "next_url", "nextPage", "nextLink", "@odata.nextLink")
_NEXT_HOLDERS = ("links", "_links", "info", "meta", "paging", "pagination")

_KeyPath = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Pagination:
    address: str
    """It may hold {page}, {offset} or {next}."""
    records: str
    next: str
    """Both are JMESPath, or empty."""
    cards: int | None


def first_address(pattern: str) -> str:
    """An empty cursor is left out, as many APIs refuse one."""
    return _filled(re.sub(r"(?<=[?&])[^?&=]+=\{next\}&?", "", pattern).rstrip("?&"), 1, 0, "")


def is_json(reply: Reply) -> bool:
    with suppress(NetError):
        return isinstance(reply.json(), dict | list)
    return False


def all_pages(asked: Pagination, reply: Reply, session: FetchSession, known: Known) -> bytes:
    """The first page with the others' records added, since it may hold the labels and units of them all."""
    document = reply.json()
    path = max(_lists(document, ()), key=lambda each: len(repr(_at(document, each))), default=None)
    records = _records(asked, document, path)
    if not records and asked.records:
        message = tr('The reply has no list of cards at "{path}".', path=asked.records)
        fix = Fix(tr("Check it against the reply in a browser."))
        raise CardwrightError(Problem("no-records-at-path", message, fix, file=reply.place))
    page, latest, size, pages = document, list(records), len(reply.body), 1
    unseen = set(known.wanted.values())
    while latest and not _are_enough(asked, len(records), unseen := _not_in(latest, unseen)):
        address = _next_address(asked, reply, page, pages + 1, len(records))
        if not address:
            if pages == 1 and not asked.next and _hints_at_more(page):
                session.warnings.append(_MORE_PAGES)
            break
        if pages == _MOST_PAGES or size > MOST_TABLE_BYTES:
            fix = Fix(terminal=tr("Say how many cards you want, with --cards."))
            raise CardwrightError(
                Problem("too-many-pages", tr("The API has too many pages."), fix, file=reply.place)
            )
        session.progress(
            tr("Page {number}", number=pages + 1), len(records), asked.cards or len(records) + len(latest)
        )
        try:
            reply = session.client.get(address)
        except MissingError:
            # Where pages are counted, that is how some sites say that there are no more.
            if not _is_counted(asked):
                raise
            break
        page, size, pages = None if reply.status == 204 else reply.json(), size + len(reply.body), pages + 1
        found = _records(asked, page, path)
        # Others send the last page, or the first, again.
        latest = [] if found and found[0] in records and found[-1] in records else found
        records += latest
    if pages > 1:
        message = trn(
            "Read {records:,} records from {count} page.",
            "Read {records:,} records from {count} pages.",
            pages,
            records=len(records),
        )
        session.note("pages-read", message)
    return json.dumps(records if asked.records else document).encode()


def _are_enough(asked: Pagination, count: int, unseen: set[str]) -> bool:
    """A refresh reads on for the deck's cards that have slipped down the list, within reason."""
    if asked.cards is None:
        return count > MOST_ROWS
    return count >= asked.cards and (not unseen or count >= _FURTHEST_SOUGHT)


def _not_in(records: list[Any], names: set[str]) -> set[str]:
    text = repr(records)
    return {name for name in names if name not in text}


def _filled(pattern: str, page: int, offset: int, token: str) -> str:
    counted = pattern.replace("{page}", str(page)).replace("{offset}", str(offset))
    return counted.replace("{next}", quote(token, safe=""))


def _is_counted(asked: Pagination) -> bool:
    return "{page}" in asked.address or "{offset}" in asked.address


def _lists(node: Any, path: _KeyPath) -> Iterator[_KeyPath]:
    if isinstance(node, list) and node and isinstance(node[0], dict | list):
        yield path
    elif isinstance(node, dict) and len(path) < _DEEPEST:
        for key, child in node.items():
            yield from _lists(child, (*path, key))


def _at(node: Any, path: _KeyPath) -> Any:
    for key in path:
        node = node.get(key) if isinstance(node, dict) else None
    return node


def _records(asked: Pagination, page: Any, path: _KeyPath | None) -> list[Any]:
    if asked.records:
        found = search_json(asked.records, page, KeyPlace(keys=("records",)))
    else:
        found = None if path is None else _at(page, path)
    return found if isinstance(found, list) else []


def _next_address(asked: Pagination, reply: Reply, page: Any, number: int, offset: int) -> str:
    if asked.next:
        said = search_json(asked.next, page, KeyPlace(keys=("next",)))
        if said is None or said is False or said == "":
            return ""
        if "{next}" in asked.address or _is_counted(asked):
            return _filled(asked.address, number, offset, str(said))
        return absolute_url(reply.url, str(said))
    if _is_counted(asked):
        return _filled(asked.address, number, offset, "")
    return reply.next_page or absolute_url(reply.url, next(_next_links(page), ""))


def _next_links(page: Any) -> Iterator[str]:
    for holder in ((), *((name,) for name in _NEXT_HOLDERS)):
        for name in _NEXT_NAMES:
            link = _at(page, (*holder, name, "href")) or _at(page, (*holder, name))
            if isinstance(link, str) and link.startswith(("http://", "https://", "/", "?")):
                yield link


def _hints_at_more(page: Any) -> bool:
    holders = (page, *(_at(page, (name,)) for name in _NEXT_HOLDERS))
    return any(
        (value and _MORE.search(key)) or (_PAGE_COUNT.fullmatch(key) and isinstance(value, int) and value > 1)
        for holder in holders
        if isinstance(holder, dict)
        for key, value in holder.items()
    )
