"""A deck for someone with no table: a topic or some names, looked up in Wikidata."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Self

from cardwright.messages import tr
from cardwright.sources.source import FormField, base_address, card_count, setting, subject
from cardwright.sources.wikidata import WikidataSource
from cardwright.sources.wikidata.topics import TOPIC_CARDS

if TYPE_CHECKING:
    from cardwright.sources.questions import Ask
    from cardwright.sources.result import FetchResult, Known
    from cardwright.sources.session import FetchSession

_ABOUT = FormField(
    tr("Topic or names"),
    tr("One kind of thing, or several names with commas between them. Write in the language of the cards."),
    "lines",
    example=tr("volcanoes"),
)


@dataclass(frozen=True, kw_only=True)
class TopicSearch(WikidataSource):
    """The best-known things of any kind, or those that you name, with Wikidata's figures and pictures."""

    title = tr("From a topic")
    summary = tr("The best-known things of any kind, with real figures and pictures from Wikidata.")

    about: str = subject(
        "TOPIC|NAMES", "A kind of thing; or names, separated by commas or in a .txt file.", form=_ABOUT
    )
    cards: int | None = card_count(TOPIC_CARDS, "How many of a topic's best known.")
    items: str = setting(
        "", "LIST", "What is meant, as Wikidata's numbers: Q8072. Default: ask, or the likeliest.", asked=True
    )
    search: str = base_address(
        "https://www.wikidata.org/w/api.php", "CARDWRIGHT_WIKIDATA_API", "Wikidata's own API."
    )
    stats: dict[str, str] = field(default_factory=dict)
    """By header, a property and its unit. The first fetch chooses them."""

    def loaded(self) -> Self:
        from cardwright.sources.named_files import read_text

        return replace(self, about=read_text(self.about)) if self.about.lower().endswith(".txt") else self

    def clarify(self, session: "FetchSession", ask: "Ask | None") -> dict[str, Any]:
        from cardwright.sources.topic.graph import Graph
        from cardwright.sources.topic.meanings import meant_items

        if self.items:
            return {}
        return {"items": meant_items(self.about, Graph(self.service(session)), self.search, ask)}

    def gather(self, session: "FetchSession", known: "Known") -> "FetchResult":
        from cardwright.sources.topic.cards import gather
        from cardwright.sources.topic.graph import Graph

        items = self.items or self.clarify(session, None)["items"]
        graph = Graph(self.service(session))
        return gather(graph, self.about, items, self.cards or TOPIC_CARDS, self.stats, known)


SOURCE = TopicSearch
