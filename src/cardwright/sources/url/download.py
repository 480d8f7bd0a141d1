"""Finds out what is at an address, and reads it as that."""

from dataclasses import replace

from httpx import URL

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, Reader, tr, verbatim
from cardwright.net import MissingError, RefusedError, Reply
from cardwright.net.address import has_secret, parse
from cardwright.net.reply import EMPTY_REPLY
from cardwright.reading import Grid, Settings, read_grid
from cardwright.reading.files import ZIP_START, safe_file_name
from cardwright.reading.settings.model import TableSettings
from cardwright.sources.markup import is_page
from cardwright.sources.questions import QuestionOption, SourceQuestion
from cardwright.sources.result import FetchResult, Known
from cardwright.sources.session import FetchSession
from cardwright.sources.url import links, pagination
from cardwright.sources.url.page import question_about_page, result_from_page
from cardwright.sources.url.pagination import Pagination
from cardwright.sources.url.rows import result_from_grid

_NOT_SHARED = Problem(
    "sheet-not-shared",
    tr("That Google Sheet is not open to the public."),
    Fix(
        tr(
            'In the sheet, choose Share, set General access to "Anyone with the link", '
            "and copy the link again."
        )
    ),
)
_HAS_SECRET = Problem(
    "address-has-secret",
    tr("The address has a key or password in it."),
    Fix(
        terminal=tr("Take it out of deck.toml before sharing."),
        page=tr("That is not kept, so paste the link again when you refresh the deck."),
    ),
)


def gather(
    asked: Pagination, table: int | None, sheet: str, session: FetchSession, known: Known
) -> FetchResult:
    url = parse(pagination.first_address(asked.address))
    if has_secret(url) and not known.columns:
        session.warnings.append(_HAS_SECRET)
    reply = _first_reply(asked, sheet, url, session)
    if not reply.body.strip():
        raise CardwrightError(replace(EMPTY_REPLY, file=reply.place))
    if is_page(reply):
        result = result_from_page(reply, table, session, known)
    else:
        result = result_from_grid(_grid(asked, sheet, reply, session, known), Settings(), reply.url, session)
    entries = known.first({entry.key: entry for entry in result.entries}, asked.cards)
    return replace(result, entries=entries, settings=_credited(result.settings, url, is_page(reply)))


def question_about(asked: Pagination, session: FetchSession) -> SourceQuestion | None:
    """Which table or sheet is meant, if there are several. `gather` will find the reply in the cache."""
    reply = _first_reply(asked, "", parse(pagination.first_address(asked.address)), session)
    if is_page(reply):
        return question_about_page(reply)
    grid = _grid(asked, "", reply, session, Known()) if reply.body.startswith(ZIP_START) else None
    if grid is None or len(grid.sheets) < 2:
        return None
    sheets = sorted(grid.sheets, key=lambda name: name != grid.sheet)
    options = [QuestionOption(name, verbatim(name), verbatim("")) for name in sheets]
    return SourceQuestion("sheet", tr("Which sheet has the cards?"), options)


def _first_reply(asked: Pagination, sheet: str, url: URL, session: FetchSession) -> Reply:
    session.progress(tr("Downloading"), 0, 1)
    address = str(links.download_address(url, asked.address, workbook=bool(sheet)))
    if links.is_on_google_drive(url):
        try:
            reply = session.client.get(address)
        except (RefusedError, MissingError) as error:
            if error.status is None:
                raise
            raise CardwrightError(_NOT_SHARED) from error
        if is_page(reply):
            raise CardwrightError(_NOT_SHARED)
        return reply
    for_programs = bool(asked.records or asked.next) or links.is_for_programs(url)
    reply = session.client.get(address, page=not for_programs)
    return session.client.get(address, page=True) if for_programs and is_page(reply) else reply


def _grid(asked: Pagination, sheet: str, reply: Reply, session: FetchSession, known: Known) -> Grid:
    file = safe_file_name(reply.file_name)
    settings = TableSettings(sheet=sheet or None)
    if reply.body.startswith(ZIP_START):
        # A workbook's pictures are read from it later, by this name.
        file = file if file.lower().endswith((".xlsx", ".xlsm", ".ods")) else f"{file}.xlsx"
        (session.scratch / file).write_bytes(reply.body)
    elif asked.records or asked.next or pagination.is_json(reply):
        return read_grid(
            f"{file.removesuffix('.json')}.json", pagination.all_pages(asked, reply, session, known), settings
        )
    return read_grid(file, reply.body, settings, session.options.language)


def _credited(settings: Settings, url: URL, is_a_page: bool) -> Settings:
    """The link is printed on a card, so it never leads to a shared sheet or carries a key."""
    if links.is_on_google_drive(url):
        return settings
    public = url.copy_with(userinfo=b"")
    if has_secret(url) or not is_a_page:
        public = public.copy_with(raw_path=b"/")
    credit = tr("Figures from {site}", site=url.host).words(Reader(settings.language or "en"))
    return replace(settings, credits=settings.credits or (credit,), link=str(public))
