"""Wikidata's facts, with pictures from Wikimedia Commons."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from cardwright.errors import CardwrightError, suggestion
from cardwright.messages import Fix, Problem, joined, shortened, tr
from cardwright.sources.source import FormField, Source, base_address, card_count, setting, subject
from cardwright.sources.wikidata.topics import TOPIC_CARDS, TOPICS

if TYPE_CHECKING:
    from cardwright.sources.result import FetchResult, Known
    from cardwright.sources.session import FetchSession
    from cardwright.sources.wikidata.query import QueryService


@dataclass(frozen=True, kw_only=True)
class WikidataSource(Source):
    """What the sources that ask Wikidata's query service share."""

    language: str = setting(
        "en",
        "CODE",
        "The language of the names.",
        form=FormField(tr("Language of the cards"), control="language"),
    )
    endpoint: str = base_address(
        "https://query.wikidata.org/sparql", "CARDWRIGHT_WIKIDATA_ENDPOINT", "The query service."
    )
    commons: str = base_address(
        "https://commons.wikimedia.org/w/api.php", "CARDWRIGHT_COMMONS_API", "The API of Commons."
    )

    @property
    def is_wikimedia(self) -> bool:
        return True

    def service(self, session: "FetchSession") -> "QueryService":
        from cardwright.sources.wikidata.query import QueryService

        return QueryService(session, self.endpoint, self.commons, self.language)


@dataclass(frozen=True, kw_only=True)
class Wikidata(WikidataSource):
    """A ready topic or your own SPARQL query, with Commons pictures, their authors and licences."""

    title = tr("A Wikidata query")
    summary = tr("For those who write SPARQL: a card for each item that it finds.")

    query: str = subject(
        "TOPIC|QUERY",
        f"{', '.join(TOPICS)}; or a SPARQL query, or a file of one.",
        form=FormField(tr("SPARQL query"), control="code"),
    )
    cards: int | None = card_count(None, f"How many. Default: a topic's {TOPIC_CARDS} best known.")

    def loaded(self) -> Self:
        from cardwright.sources.named_files import read_text

        if self.query in TOPICS or "{" in self.query:
            return self
        if not Path(self.query).suffix and not Path(self.query[:200]).is_file():
            advice = joined([suggestion(self.query, TOPICS).advice, tr("Or give a file with a query in it.")])
            message = tr('There is no topic "{name}".', name=shortened(self.query))
            raise CardwrightError(Problem("unknown-topic", message, Fix(advice)))
        return replace(self, query=read_text(self.query))

    def gather(self, session: "FetchSession", known: "Known") -> "FetchResult":
        return self.service(session).gather(self.query, self.cards, known)


SOURCE = Wikidata
