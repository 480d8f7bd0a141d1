"""The web to a table. A source is a folder here and a line below; its command is made from its fields."""

from cardwright.sources.github import GitHub
from cardwright.sources.members import Members
from cardwright.sources.smwcentral import SmwCentral
from cardwright.sources.source import Source
from cardwright.sources.topic import TopicSearch
from cardwright.sources.url import Url
from cardwright.sources.wikidata import Wikidata

SOURCES: dict[str, type[Source]] = {
    "topic": TopicSearch,
    "url": Url,
    "members": Members,
    "github": GitHub,
    "wikidata": Wikidata,
    "smwcentral": SmwCentral,
}
