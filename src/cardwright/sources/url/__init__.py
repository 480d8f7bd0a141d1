"""Any address that holds a table."""

import re
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Self

from cardwright.messages import tr, verbatim
from cardwright.sources.source import FormField, Source, setting, subject

if TYPE_CHECKING:
    from cardwright.sources.questions import Ask
    from cardwright.sources.result import FetchResult, Known
    from cardwright.sources.session import FetchSession

_WIKIMEDIA = re.compile(
    r"https?://([\w-]+\.)*(wiki(pedia|media|data|voyage|books|source|quote|versity|news)|wiktionary)\.org(/|$)",
    re.IGNORECASE,
)
_WITHOUT_SCHEME = re.compile(r"[\w-]+(\.[\w-]+)+(:\d+)?/")
_LINK = FormField(
    tr("Link"),
    tr('A Google Sheet must be shared with "Anyone with the link". The tab in the link is read.'),
    example=verbatim("https://docs.google.com/spreadsheets/…"),
)
_SHEET = FormField(tr("Name of the sheet"), tr("For a workbook with several."), is_extra=True)
_RECORDS = FormField(tr("Where the cards are"), tr("For a JSON API, as a JMESPath."), is_extra=True)
_NEXT = FormField(tr("Where the next page is named"), tr("For a JSON API, as a JMESPath."), is_extra=True)


@dataclass(frozen=True, kw_only=True)
class Url(Source):
    """A CSV or workbook, a shared Google Sheet, a table on a web page, or a JSON API."""

    title = tr("From a link")
    summary = tr("A Google Sheet, a list on Wikipedia, or any table or file on the web.")

    address: str = subject(
        "URL", "It may hold {page}, {offset} or {next}, for an API that comes in pages.", form=_LINK
    )
    table: int | None = setting(
        None, "N", "Which of a page's tables, from 1. Default: the likeliest.", asked=True
    )
    sheet: str = setting("", "NAME", "The sheet to read, in a workbook.", form=_SHEET)
    records: str = setting(
        "", "JMESPATH", "Where the cards are, in JSON. Default: its likeliest list.", form=_RECORDS
    )
    next: str = setting(
        "", "JMESPATH", "Where JSON gives the next page's address, or the value for {next}.", form=_NEXT
    )

    @property
    def is_wikimedia(self) -> bool:
        return _WIKIMEDIA.match(self.address.strip()) is not None

    def loaded(self) -> Self:
        return self.from_form()

    def from_form(self) -> Self:
        """As people copy a link: from a message, or from an address bar that hides its start."""
        address = self.address.strip().strip('<>"')
        return replace(self, address=f"https://{address}" if _WITHOUT_SCHEME.match(address) else address)

    def clarify(self, session: "FetchSession", ask: "Ask | None") -> dict[str, Any]:
        from cardwright.sources.url.download import question_about
        from cardwright.sources.url.pagination import Pagination

        if ask is None or self.table or self.sheet:
            return {}
        question = question_about(Pagination(self.address, self.records, self.next, self.cards), session)
        if question is None:
            return {}
        [answer] = ask([question])
        return {question.setting: int(answer) if question.setting == "table" else answer}

    def gather(self, session: "FetchSession", known: "Known") -> "FetchResult":
        from cardwright.sources.url.download import gather
        from cardwright.sources.url.pagination import Pagination

        asked = Pagination(self.address, self.records, self.next, self.cards)
        return gather(asked, self.table, self.sheet, session, known)


SOURCE = Url
