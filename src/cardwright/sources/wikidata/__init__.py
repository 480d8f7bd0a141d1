"""Wikidata's facts, with pictures from Wikimedia Commons."""

import tomllib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from cardwright.errors import CardwrightError, unknown
from cardwright.sources.source import Source, base_address, setting, subject

if TYPE_CHECKING:
    from cardwright.sources.result import FetchResult, Known
    from cardwright.sources.session import FetchSession

TOPICS = tomllib.loads(Path(__file__).with_name("topics.toml").read_text(encoding="utf-8"))
TOPIC_CARDS = 30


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

    def loaded(self) -> Self:
        from cardwright.sources.shapes import file_text

        if self.query in TOPICS or "{" in self.query:
            return self
        if not Path(self.query).suffix and not Path(self.query[:200]).is_file():
            raise CardwrightError(
                f"{unknown('topic', self.query, TOPICS)} Or give a file with a query in it."
            )
        return replace(self, query=file_text(self.query))

    def gather(self, session: "FetchSession", known: "Known") -> "FetchResult":
        from cardwright.sources.wikidata.asking import gather

        return gather(self, session, known)
