"""Finds out what is at an address, and reads it as that."""

from dataclasses import replace

from httpx import URL

from cardwright.errors import CardwrightError
from cardwright.net import MissingError, RefusedError, Reply
from cardwright.net.address import parse
from cardwright.reading import Grid, Settings, read_grid
from cardwright.reading.files import safe_file_name
from cardwright.reading.settings.model import TableSettings
from cardwright.sources.markup import is_page
from cardwright.sources.result import FetchResult, Known
from cardwright.sources.session import FetchSession
from cardwright.sources.url import Url, links, paging
from cardwright.sources.url.page import page_harvest
from cardwright.sources.url.rows import grid_harvest

_NOT_SHARED = (
    "That Google Sheet is not open to the public. In the sheet, choose Share, "
    'set General access to "Anyone with the link", and copy the link again.'
)


def gather(source: Url, session: FetchSession, known: Known) -> FetchResult:
    url = parse(paging.first_address(source.address))
    if links.holds_secret(url) and not known.columns:
        session.warnings.append(
            "The address has a key or password in it: take it out of deck.toml before sharing."
        )
    session.progress("Downloading", 0, 1)
    reply = _first_reply(source, url, session)
    if not reply.body.strip():
        raise CardwrightError(f"{reply.place} sent an empty reply: check the address in a browser.")
    if is_page(reply):
        result = page_harvest(reply, source.table, session, known)
    else:
        result = grid_harvest(_grid(source, reply, session, known), Settings(), reply.url, session)
    entries = known.foremost({entry.key: entry for entry in result.entries}, source.cards)
    return replace(result, entries=entries, settings=_credited(result.settings, url, is_page(reply)))


def _first_reply(source: Url, url: URL, session: FetchSession) -> Reply:
    address = str(links.download_address(url, source.address, workbook=bool(source.sheet)))
    if links.is_google_sheet(url):
        try:
            reply = session.client.get(address)
        except (RefusedError, MissingError) as error:
            raise CardwrightError(_NOT_SHARED) from error
        if is_page(reply):
            raise CardwrightError(_NOT_SHARED)
        return reply
    for_programs = bool(source.records or source.next) or links.is_for_programs(url)
    reply = session.client.get(address, page=not for_programs)
    return session.client.get(address, page=True) if for_programs and is_page(reply) else reply


def _grid(source: Url, reply: Reply, session: FetchSession, known: Known) -> Grid:
    file = safe_file_name(reply.file_name)
    settings = TableSettings(sheet=source.sheet or None)
    if reply.body.startswith(b"PK"):
        # A workbook's pictures are read from it later, by this name.
        file = file if file.lower().endswith((".xlsx", ".xlsm", ".ods")) else f"{file}.xlsx"
        (session.scratch / file).write_bytes(reply.body)
    elif source.records or source.next or paging.is_json(reply):
        return read_grid(
            f"{file.removesuffix('.json')}.json", paging.whole(source, reply, session, known), settings
        )
    return read_grid(file, reply.body, settings)


def _credited(settings: Settings, url: URL, is_a_page: bool) -> Settings:
    """The link is printed on a card, so it never leads to a shared sheet or carries a key."""
    if links.is_google_sheet(url):
        return settings
    public = url.copy_with(userinfo=b"")
    if links.holds_secret(url) or not is_a_page:
        public = public.copy_with(raw_path=b"/")
    return replace(settings, credits=settings.credits or (f"Figures from {url.host}",), link=str(public))
