"""The best-known members of a class, by queries that end in time however large the class is.

A subquery with a LIMIT bounds the work of each step and fixes the order of the joins. No query has a
hint, which only one engine would understand.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.sources.topic.graph import Graph, Row
from cardwright.sources.wikidata.query import TIMED_OUT

MOST_LISTED = 20_000
"""A class with more members than this is searched from the side of the best-known items."""
_FAME_BANDS = (500, 120, 90, 70, 55, 45, 38, 32)
_MOST_ROWS = 300_000
_MOST_TRIED = 24
_SAMPLE = 500


@dataclass(frozen=True, slots=True)
class _Relation:
    property: str
    is_chain: bool = False
    """A member is any number of these steps from the topic. Otherwise it is one from any subclass."""

    def members(self, topic: str) -> str:
        if self.is_chain:
            return f"?item wdt:{self.property}+ wd:{topic}."
        return f"{_subclasses(topic)} ?item wdt:{self.property} ?class."

    def members_among(self, items: str, topic: str) -> str:
        path = f"wdt:{self.property}{'+' * self.is_chain}"
        # With the class left open, an engine can only start from the items.
        linked = f"{{ SELECT ?item ?fame ?class WHERE {{ {items} ?item {path} ?class }} LIMIT {_MOST_ROWS} }}"
        return (
            f"{linked} FILTER(STR(?class) = STR(wd:{topic}))"
            if self.is_chain
            else f"{linked} {_subclasses(topic)}"
        )


_INSTANCE, _SUBCLASS = _Relation("P31"), _Relation("P279")
_RELATIONS = (_INSTANCE, _Relation("P106"), _Relation("P39"), _Relation("P171", is_chain=True))
"""Instance of, occupation, position held and parent taxon: volcanoes, astronauts, popes and sharks."""


def with_members(graph: Graph, items: Sequence[str]) -> list[str]:
    """Those of the first that are classes of something, in the same order."""
    links = "|".join(f"wdt:{each.property}" for each in (*_RELATIONS, _SUBCLASS))
    probes = [
        f"{{ SELECT (wd:{item} AS ?topic) WHERE {{ ?item {links} wd:{item} }} LIMIT 1 }}"
        for item in items[:_MOST_TRIED]
    ]
    rows = graph.rows(f"SELECT ?topic WHERE {{ {' UNION '.join(probes)} }}") if probes else []
    return [item for item in items if {"topic": item} in rows]


def best_known(graph: Graph, topic: str, count: int) -> list[str]:
    """By how many wikis have a page on each. Of "fruit" there are few single ones, but many kinds."""
    found = _best(graph, _usual_relation(graph, topic), topic, count)
    if len(found) < count / 4:
        found = max(found, _best(graph, _SUBCLASS, topic, count), key=_total_fame)
    return [row["item"] for row in found]


def _usual_relation(graph: Graph, topic: str) -> _Relation:
    samples = (
        f'{{ SELECT ("{link}" AS ?link) WHERE {{ ?item wdt:{link} wd:{topic} }} LIMIT {_SAMPLE} }}'
        for link in (each.property for each in _RELATIONS)
    )
    rows = graph.rows(
        f"SELECT ?link (COUNT(*) AS ?uses) WHERE {{ {' UNION '.join(samples)} }} GROUP BY ?link"
    )
    uses = {row["link"]: int(row["uses"]) for row in rows if "link" in row}
    # A taxon has few children, and may have as many stray instances.
    return max(_RELATIONS, key=lambda each: uses.get(each.property, 0) * (10 if each.is_chain else 1))


def _best(graph: Graph, relation: _Relation, topic: str, count: int) -> list[Row]:
    graph.session.progress(tr("Finding the best known"), 0, len(_FAME_BANDS))
    members = f"{{ SELECT ?item WHERE {{ {relation.members(topic)} }} LIMIT {MOST_LISTED} }}"
    size = _in_time(graph, f"SELECT (COUNT(*) AS ?size) WHERE {{ {members} }}")
    listed = _ranked(f"{members} ?item wikibase:sitelinks ?fame. FILTER(?fame > 0)", count)
    if size and int(size[0]["size"]) < MOST_LISTED:
        return graph.rows(listed)
    found: list[Row] = []
    for done, (above, least) in enumerate(pairwise(_FAME_BANDS), start=1):
        graph.session.progress(tr("Finding the best known"), done, len(_FAME_BANDS))
        # Fixed values are looked up in an index, where a FILTER would read every item's count.
        fames = f"VALUES ?fame {{ {' '.join(map(str, range(least, above)))} }}"
        famous = (
            f"{{ SELECT ?item ?fame WHERE {{ {fames} ?item wikibase:sitelinks ?fame }} LIMIT {_MOST_ROWS} }}"
        )
        band = _in_time(graph, _ranked(relation.members_among(famous, topic), count - len(found)))
        found += band or []
        if band is None or len(found) == count:
            break
    if len(found) < count and size:
        known = {row["item"] for row in found}
        rest = [row for row in _in_time(graph, listed) or [] if row["item"] not in known]
        if rest and len(found) < count / 3:
            message = tr("The topic is too large to search in full, so some well-known ones may be missing.")
            graph.session.note("topic-searched-in-part", message, Fix(tr("A narrower topic does better.")))
        found += rest[: count - len(found)]
    if not found and not size:
        raise CardwrightError(
            Problem(TIMED_OUT.code, TIMED_OUT.message, Fix(tr("A narrower topic does better.")))
        )
    return found


def _subclasses(topic: str) -> str:
    return f"{{ SELECT ?class WHERE {{ ?class wdt:P279* wd:{topic} }} LIMIT {MOST_LISTED} }}"


def _ranked(pattern: str, count: int) -> str:
    return f"SELECT DISTINCT ?item ?fame WHERE {{ {pattern} }} ORDER BY DESC(?fame) ?item LIMIT {count}"


def _in_time(graph: Graph, query: str) -> list[Row] | None:
    try:
        return graph.rows(query)
    except CardwrightError as error:
        if error.problem.code != TIMED_OUT.code:
            raise
        return None


def _total_fame(rows: Sequence[Row]) -> int:
    return sum(int(row["fame"]) for row in rows)
