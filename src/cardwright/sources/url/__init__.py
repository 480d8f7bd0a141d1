"""Any address that holds a table."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardwright.sources.source import Source, setting, subject

if TYPE_CHECKING:
    from cardwright.sources.result import FetchResult, Known
    from cardwright.sources.session import FetchSession

_WIKIMEDIA = re.compile(
    r"https?://([\w-]+\.)*(wiki(pedia|media|data|voyage|books|source|quote|versity|news)|wiktionary)\.org(/|$)",
    re.IGNORECASE,
)


@dataclass(frozen=True, kw_only=True)
class Url(Source):
    """A CSV or workbook, a shared Google Sheet, a table on a web page, or a JSON API."""

    address: str = subject("URL", "It may hold {page}, {offset} or {next}, for an API that comes in pages.")
    table: int | None = setting(None, "N", "Which of a page's tables, from 1. Default: the likeliest.")
    sheet: str = setting("", "NAME", "The sheet to read, in a workbook.")
    records: str = setting("", "JMESPATH", "Where the cards are, in JSON. Default: its likeliest list.")
    next: str = setting("", "JMESPATH", "Where JSON gives the next page's address, or the value for {next}.")

    @property
    def is_wikimedia(self) -> bool:
        return _WIKIMEDIA.match(self.address.strip()) is not None

    def gather(self, session: "FetchSession", known: "Known") -> "FetchResult":
        from cardwright.sources.url.download import gather
        from cardwright.sources.url.pagination import Pagination

        asked = Pagination(self.address, self.records, self.next, self.cards)
        return gather(asked, self.table, self.sheet, session, known)
