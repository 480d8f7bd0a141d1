"""Wikidata's facts, with pictures from Wikimedia Commons."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from cardwright.errors import CardwrightError, suggestion
from cardwright.messages import Fix, Problem, joined, shortened, tr
from cardwright.sources.source import Source, base_address, setting, subject
from cardwright.sources.wikidata.topics import TOPIC_CARDS, TOPICS

if TYPE_CHECKING:
    from cardwright.sources.result import FetchResult, Known
    from cardwright.sources.session import FetchSession


@dataclass(frozen=True, kw_only=True)
class Wikidata(Source):
    """A ready topic or your own SPARQL query, with Commons pictures, their authors and licences."""

    query: str = subject("TOPIC|QUERY", f"{', '.join(TOPICS)}; or a SPARQL query, or a file of one.")
    cards: int | None = setting(None, "N", f"How many. Default: a topic's {TOPIC_CARDS} best known.")
    language: str = setting("en", "CODE", "The language of the names.")
    endpoint: str = base_address(
        "https://query.wikidata.org/sparql", "CARDWRIGHT_WIKIDATA_ENDPOINT", "The query service."
    )
    commons: str = base_address(
        "https://commons.wikimedia.org/w/api.php", "CARDWRIGHT_COMMONS_API", "The API of Commons."
    )

    @property
    def is_wikimedia(self) -> bool:
        return True

    def loaded(self) -> Self:
        from cardwright.sources.validation import read_text

        if self.query in TOPICS or "{" in self.query:
            return self
        if not Path(self.query).suffix and not Path(self.query[:200]).is_file():
            advice = joined([suggestion(self.query, TOPICS).advice, tr("Or give a file with a query in it.")])
            message = tr('There is no topic "{name}".', name=shortened(self.query))
            raise CardwrightError(Problem("unknown-topic", message, Fix(advice)))
        return replace(self, query=read_text(self.query))

    def gather(self, session: "FetchSession", known: "Known") -> "FetchResult":
        from cardwright.sources.wikidata.query import QueryService

        return QueryService(session, self.endpoint, self.commons, self.language).gather(
            self.query, self.cards, known
        )
