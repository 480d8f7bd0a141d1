"""A deck from a web page: which table, and where its pictures really are."""

import re
from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import unquote

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, Reader, Text, by_medium, joined, listing, tr, trn, verbatim
from cardwright.net import Reply
from cardwright.reading import Grid, Settings, read_deck
from cardwright.reading.settings.model import TableSettings
from cardwright.reading.values.locales import is_language
from cardwright.sources.markup import WebPage
from cardwright.sources.mediawiki import wiki_pictures
from cardwright.sources.questions import QuestionOption, SourceQuestion
from cardwright.sources.result import PICTURE, Entry, FetchResult, Known
from cardwright.sources.session import FetchSession
from cardwright.sources.url.rows import result_from_grid
from cardwright.sources.url.tables import PageTable, page_tables

_WIKI_FILE = re.compile(r"/[0-9a-f]/[0-9a-f]{2}/([^/?]+)")
_LICENCE = re.compile(r"creativecommons\.org/licenses/([a-z-]+)/([\d.]+)")
_MOST_TOLD = 6
_MOST_OFFERED = 30


def result_from_page(reply: Reply, number: int | None, session: FetchSession, known: Known) -> FetchResult:
    page = WebPage(reply)
    tables = page_tables(page)
    table = _chosen(tables, number, known, reply.place)
    # In the studio, the user has been shown them all.
    if not (known.columns or session.options.restrictions):
        _note_choice(tables, table, session)
    # It decides whether "1.234" is about one, or about a thousand.
    language = page.attribute("html", "lang")
    settings = Settings(
        language=language if is_language(language) else None, table=TableSettings(header_row=1)
    )
    grid = Grid([table.headers, *table.rows], reply.place, _title(page, table))
    name = next((each.position for each in read_deck(grid, settings).columns if each.role == "name"), 1)
    if any(pictures := table.pictures(page, name - 1)):
        rows = [[*row, picture] for row, picture in zip(grid.rows, [PICTURE, *pictures], strict=True)]
        grid, settings = replace(grid, rows=rows), settings.with_role(f"#{len(rows[0])}", "picture")
    result = result_from_grid(grid, settings, reply.url, session)
    return replace(
        result,
        entries=_with_wiki_pictures(result.entries, page, session),
        settings=replace(
            result.settings, credits=_credits(page, reply, Reader(result.settings.language or "en"))
        ),
    )


def question_about_page(reply: Reply) -> SourceQuestion | None:
    tables = [(at, each) for at, each in enumerate(page_tables(WebPage(reply)), start=1) if each.worth]
    tables.sort(key=lambda each: -each[1].worth)
    options = [
        QuestionOption(
            str(at),
            verbatim(table.title[:80]) if table.title else tr("Table {number}", number=at),
            joined([_size(table), verbatim(" · ".join(table.rows[0])[:120])], "\n"),
        )
        for at, table in tables[:_MOST_OFFERED]
    ]
    return SourceQuestion("table", tr("Which table has the cards?"), options) if len(options) > 1 else None


def _size(table: PageTable) -> Text:
    columns = listing(table.headers, most=5)
    return trn("{count:,} row of {columns}", "{count:,} rows of {columns}", len(table.rows), columns=columns)


def _chosen(tables: Sequence[PageTable], number: int | None, known: Known, place: str) -> PageTable:
    if not any(table.worth for table in tables):
        advice = tr(
            "If a browser shows one, a script draws it: give the address of the file or API behind it, "
            "or copy it into a spreadsheet."
        )
        raise CardwrightError(
            Problem("page-has-no-table", tr("The page has no table of figures."), Fix(advice), file=place)
        )
    if number and number > len(tables) and not known.columns:
        message = joined(
            [tr("The page has no table {number}. It has:", number=number), _menu(tables, tables)], "\n"
        )
        raise CardwrightError(Problem("no-such-table", message, file=place))
    names = set(known.wanted.values())

    def score(at: int) -> tuple[float, ...]:
        """A refresh knows its table by its cards and headers, since others may have been put above it."""
        table = tables[at]
        shared = len(set(table.headers) & set(known.columns)) / max(len(known.columns), 1)
        held = len(names & {cell for row in table.rows for cell in row}) / max(len(names), 1)
        return shared + held, at + 1 == number, table.worth

    return tables[max(range(len(tables)), key=score)]


def _menu(tables: Sequence[PageTable], shown: Sequence[PageTable]) -> Text:
    lines = (
        trn(
            "{number}. {title}: {count:,} row of {columns}",
            "{number}. {title}: {count:,} rows of {columns}",
            len(table.rows),
            number=at,
            title=table.title[:60] or tr("Untitled"),
            columns=listing(table.headers, most=5),
        )
        for at, table in enumerate(tables, start=1)
        if table in shown
    )
    return joined((joined([" ", line]) for line in lines), "\n")


def _note_choice(tables: Sequence[PageTable], chosen: PageTable, session: FetchSession) -> None:
    session.note(
        "table-chosen", joined([tr("Took this table from the page:"), _menu(tables, [chosen])], "\n")
    )
    others = sorted(
        (each for each in tables if each is not chosen and each.worth), key=lambda each: -each.worth
    )
    if others:
        heading = by_medium(terminal=tr("For another, add --table and its number:"))
        session.note("other-tables", joined([heading, _menu(tables, others[:_MOST_TOLD])], "\n"))


def _title(page: WebPage, table: PageTable) -> str:
    title = re.sub(r"^List of (?:the )?", "", page.title or table.title)[:80]
    return title[:1].upper() + title[1:]


def _credits(page: WebPage, reply: Reply, reader: Reader) -> tuple[str, ...]:
    stated = _LICENCE.search(page.attribute('link[rel="license"], link[rel="copyright"]', "href"))
    licence = f" (CC {stated[1].upper()} {stated[2]})" if stated else ""
    host = reply.url.split("/")[2]
    credit = tr('Figures from "{title}", {site}', title=page.title[:120], site=host)
    return (credit.words(reader) + licence,) if page.title else ()


def _with_wiki_pictures(entries: Sequence[Entry], page: WebPage, session: FetchSession) -> list[Entry]:
    """A wiki shows thumbnails. Its API has them large, and knows who made them."""
    api = page.address(page.attribute('link[rel="EditURI"]', "href")).partition("?")[0]
    found = {each.key: _WIKI_FILE.search(each.picture.address) for each in entries if each.picture}
    files = {key: unquote(file[1]) for key, file in found.items() if file}
    if not api.endswith("/api.php") or not files:
        return list(entries)
    try:
        links = wiki_pictures(session, api, files.values())
    except CardwrightError as error:
        # Not the thumbnails instead: they print badly, and their licences ask for a credit.
        message = tr("The wiki did not give its pictures, so refresh the deck later.")
        cause = session.explain(error).text_with_place
        session.warnings.append(Problem("wiki-gave-no-pictures", message, Fix(cause)))
        return [replace(each, picture=None) for each in entries]
    return [replace(each, picture=links.get(files.get(each.key, ""), each.picture)) for each in entries]
