"""A ready topic as a SPARQL query."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

TOPICS = tomllib.loads(Path(__file__).with_name("topics.toml").read_text(encoding="utf-8"))
TOPIC_CARDS = 30
ENTITY = "http://www.wikidata.org/entity/"

_FAME = "Wiki pages"
_NAMESPACES = {
    "wd": ENTITY,
    "wdt": "http://www.wikidata.org/prop/direct/",
    "p": "http://www.wikidata.org/prop/",
    "pq": "http://www.wikidata.org/prop/qualifier/",
    "psn": "http://www.wikidata.org/prop/statement/value-normalized/",
    "wikibase": "http://wikiba.se/ontology#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "schema": "http://schema.org/",
}
PREFIXES = "\n".join(f"PREFIX {name}: <{address}>" for name, address in _NAMESPACES.items())


@dataclass(frozen=True, slots=True)
class TopicStat:
    property: str
    per: float | None = None
    """The size of the column's unit, in SI units."""
    year: bool = False

    def pattern(self, name: str) -> str:
        if self.per:
            # The plain value is in whatever unit its editor typed; the normalised one is in SI.
            return (
                f"?item p:{self.property} ?{name}_claim. ?{name}_claim a wikibase:BestRank; "
                f"psn:{self.property}/wikibase:quantityAmount ?{name}_raw."
            )
        return f"?item wdt:{self.property} ?{name}_raw. FILTER(isLiteral(?{name}_raw))"

    def result(self, name: str) -> str:
        if self.year:
            return f"MIN(YEAR(?{name}_raw))"
        return f"MAX(?{name}_raw) / {self.per:.0f}" if self.per else f"MAX(?{name}_raw)"


@dataclass(frozen=True, slots=True)
class Topic:
    title: str
    which: str
    """A pattern that binds ?item."""
    fame: int
    """The fewest wikis that must have a page on an item."""
    stats: dict[str, TopicStat]
    picture: str = "P18"

    @property
    def headers(self) -> dict[str, str]:
        """By the query's variable."""
        return {f"stat{at}": header for at, header in enumerate(self.stats)} | {"fame": _FAME}

    @property
    def years(self) -> list[str]:
        """The headers of the stats that are years."""
        return [header for header, stat in self.stats.items() if stat.year]

    def best_known(self, count: int, language: str) -> str:
        chosen = (
            f"{{ SELECT DISTINCT ?item ?fame WHERE {{ {self.which} ?item wikibase:sitelinks ?fame. "
            f"FILTER(?fame >= {self.fame}) }} ORDER BY DESC(?fame) ?item LIMIT {count} }}"
        )
        return self._query(chosen, language)

    def of_items(self, items: Iterable[str], language: str) -> str:
        listed = " ".join(f"wd:{item}" for item in items if re.fullmatch(r"Q\d+", item))
        return self._query(f"VALUES ?item {{ {listed} }} ?item wikibase:sitelinks ?fame.", language)

    def _query(self, chosen: str, language: str) -> str:
        stats = dict(zip(self.headers, self.stats.values(), strict=False))
        # A name that is the same in every language is kept once, under "mul".
        labels = {f"?label{at}": code for at, code in enumerate((language, "mul", "en"))}
        optional = [
            *(f'?item rdfs:label {name}. FILTER(LANG({name}) = "{code}")' for name, code in labels.items()),
            f'?item schema:description ?about. FILTER(LANG(?about) = "{language}")',
            f"?item wdt:{self.picture} ?picture.",
            *(stat.pattern(name) for name, stat in stats.items()),
        ]
        return "\n".join(
            [
                PREFIXES,
                f"SELECT ?item (SAMPLE(COALESCE({', '.join(labels)})) AS ?itemLabel)",
                "(SAMPLE(?about) AS ?itemDescription) ?picture",
                *(f"({stat.result(name)} AS ?{name})" for name, stat in stats.items()),
                f"?fame WHERE {{ {chosen}",
                *(f"OPTIONAL {{ {pattern} }}" for pattern in optional),
                "} GROUP BY ?item ?fame ?picture ORDER BY DESC(?fame) ?item",
            ]
        )


def topic_named(name: str) -> Topic | None:
    import msgspec

    return msgspec.convert(TOPICS[name], Topic) if name in TOPICS else None
