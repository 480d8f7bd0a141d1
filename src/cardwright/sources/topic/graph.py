"""Small queries about items that are known by number. Nothing that a user typed goes into one."""

import re
from collections.abc import Iterable, Iterator

from cardwright.sources.wikidata.query import QueryService
from cardwright.sources.wikidata.results import is_known
from cardwright.sources.wikidata.topics import ENTITY, PREFIXES

Row = dict[str, str]
"""By variable. An item or a property is given by its number, and an unknown value is absent."""

_NUMBER = re.compile(r"[PQ][1-9][0-9]{0,11}")
_BATCH = 100
"""In one query, whose address must stay short."""


def is_entity(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None


class Graph:
    def __init__(self, service: QueryService) -> None:
        self.service, self.session = service, service.session
        code = service.language.lower()
        self.own_languages = list(dict.fromkeys([code, code.partition("-")[0]]))

    def rows(self, query: str) -> list[Row]:
        found = self.service.select(f"{PREFIXES}\n{query}").results.bindings
        return [
            {name: term.value.removeprefix(ENTITY) for name, term in row.items() if is_known(term)}
            for row in found
        ]

    def rows_about(self, items: Iterable[str], query: str) -> Iterator[Row]:
        """ITEMS in the query stands for a VALUES clause that binds ?item."""
        names = [f"wd:{item}" for item in dict.fromkeys(items) if is_entity(item)]
        for start in range(0, len(names), _BATCH):
            values = f"VALUES ?item {{ {' '.join(names[start : start + _BATCH])} }}"
            yield from self.rows(query.replace("ITEMS", values))

    def texts(self, items: Iterable[str], link: str, *, own_language_only: bool = False) -> dict[str, str]:
        """By item, its label or other text, in the language nearest to the user's that has one."""
        # A name that is the same in every language is kept once, under "mul".
        codes = [*self.own_languages, *([] if own_language_only else ["mul", "en"])]
        quoted = ", ".join(f'"{code}"' for code in codes)
        query = f"""SELECT ?item ?text (LANG(?text) AS ?code) WHERE {{
            ITEMS ?item {link} ?text. FILTER(LANG(?text) IN ({quoted})) }}"""
        rows = sorted(self.rows_about(items, query), key=lambda row: (codes.index(row["code"]), row["text"]))
        return {row["item"]: row["text"] for row in reversed(rows)}
