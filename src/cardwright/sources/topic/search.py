"""Searches Wikidata for the items that some words may mean, the likeliest first."""

import string
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

from msgspec import Struct

from cardwright.messages import tr
from cardwright.reading.text import fold
from cardwright.sources.mediawiki import raise_for_error
from cardwright.sources.topic.class_items import with_members
from cardwright.sources.topic.graph import Graph, is_entity
from cardwright.sources.validation import Shape, parse_reply

_LONGEST_ENDING = 3
_SHORTEST_STEM = 3
_UNRELATED = 99
_NOT_THINGS = {"Q4167410", "Q4167836", "Q13406463", "Q13442814", "Q101352"}
"""Disambiguation pages, categories, lists, scholarly articles and family names."""
_WITHOUT_OPERATORS = str.maketrans(string.punctuation, " " * len(string.punctuation))


class _Match(Struct):
    text: str = ""


class _Hit(Struct):
    id: str
    match: _Match


class _Hits(Struct):
    search: list[_Hit]


class _Page(Struct):
    title: str


class _Pages(Struct):
    search: list[_Page]


class _FullText(Struct):
    query: _Pages


@dataclass(frozen=True, slots=True)
class _Standing:
    fame: int
    """How many wikis have a page on it."""
    classes: set[str]


class Search:
    def __init__(self, graph: Graph, api: str) -> None:
        self._graph, self._api, self._language = graph, api, graph.own_languages[-1]

    def topics(self, words: str) -> list[str]:
        """Wikidata names a class in the singular, so the words are also tried without their ending."""
        stems = [words[:-cut] for cut in range(1, _LONGEST_ENDING + 1) if len(words) - cut >= _SHORTEST_STEM]
        distances: dict[str, int] = {}
        for done, stem in enumerate([words, *stems]):
            self._graph.session.progress(tr("Searching Wikidata"), done, len(stems) + 3)
            for hit in self._starting_with(stem):
                distance = _distance(words, hit.match.text)
                if distance < _UNRELATED or stem == words:
                    distances[hit.id] = min(distance, distances.get(hit.id, distance))
        distances = dict.fromkeys(self._containing(words), _UNRELATED) | distances
        standings = self._standings(list(distances))
        ranked = sorted(standings, key=lambda item: (distances[item], -standings[item].fame, item))
        return with_members(self._graph, ranked)

    def things(self, names: Sequence[str]) -> dict[str, list[str]]:
        """Beside Venus and Mars, Mercury is more likely the planet than the metal."""
        distances: dict[str, dict[str, int]] = {}
        for done, name in enumerate(names):
            self._graph.session.progress(tr("Searching Wikidata"), done, len(names))
            hits = {hit.id: _distance(name, hit.match.text) for hit in self._starting_with(name)}
            distances[name] = hits or dict.fromkeys(self._containing(name), _UNRELATED)
        standings = self._standings([item for hits in distances.values() for item in hits])
        fame_in_class: defaultdict[str, dict[str, int]] = defaultdict(dict)
        for name, hits in distances.items():
            for item in hits.keys() & standings.keys():
                for kind in standings[item].classes:
                    fame_in_class[kind][name] = max(standings[item].fame, fame_in_class[kind].get(name, 0))

        def order(name: str, item: str) -> tuple[int, int, str]:
            fames = [fame_in_class[kind] for kind in standings[item].classes]
            company = max((sum(each.values()) - each[name] for each in fames), default=0)
            return distances[name][item], -standings[item].fame - company, item

        return {
            name: [each[-1] for each in sorted(order(name, item) for item in hits if item in standings)]
            for name, hits in distances.items()
        }

    def _starting_with(self, words: str) -> list[_Hit]:
        """Labels and aliases."""
        asked = {"action": "wbsearchentities", "search": words, "language": self._language, "limit": "10"}
        return self._get(asked, _Hits).search

    def _containing(self, words: str) -> list[str]:
        """This search knows many languages' plurals, in any word. Marks and capitals would be operators."""
        if not (plain := words.translate(_WITHOUT_OPERATORS).lower().strip()):
            return []
        asked = {"action": "query", "list": "search", "srsearch": plain, "srlimit": "10", "srprop": ""}
        return [page.title for page in self._get(asked, _FullText).query.search]

    def _get(self, asked: Mapping[str, str], shape: type[Shape]) -> Shape:
        params = {**asked, "uselang": self._language, "format": "json"}
        return parse_reply(self._graph.session.client.get(self._api, params, check=raise_for_error), shape)

    def _standings(self, items: Sequence[str]) -> dict[str, _Standing]:
        query = """SELECT ?item ?fame ?class WHERE {
            ITEMS ?item wikibase:sitelinks ?fame. OPTIONAL { ?item wdt:P31 ?class } }"""
        found: dict[str, _Standing] = {}
        for row in self._graph.rows_about(items, query):
            standing = found.setdefault(row["item"], _Standing(int(row["fame"]), set()))
            standing.classes.update(filter(is_entity, [row.get("class", "")]))
        return {item: each for item, each in found.items() if each.classes.isdisjoint(_NOT_THINGS)}


def _distance(typed: str, name: str) -> int:
    """How many letters a name has beyond what it shares with the words, if it may be a form of them."""
    typed, name = fold(typed), fold(name)
    shared = sum(takewhile(bool, map(str.__eq__, typed, name)))
    extra = len(name) - shared
    return extra if shared and max(extra, len(typed) - shared) <= _LONGEST_ENDING else _UNRELATED
