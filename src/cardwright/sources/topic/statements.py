"""Items' quantities and dates, from their best-ranked statements."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from cardwright.sources.topic.graph import Graph, Row
from cardwright.sources.wikidata.results import calendar_year

YEAR = "year"
"""Stands for the unit of a date."""

_DATES = {"P569", "P571", "P575", "P577", "P580", "P585", "P606", "P619", "P729", "P1619"}
"""Those on which a thing began: birth, inception, discovery, publication, first flight, opening and so on."""
_NOT_STATS = {
    *("P1181", "P1352", "P8687"),  # A number's own value, a place in some ranking, followers on some site.
    *("P1538", "P1539", "P1540", "P6343", "P6344", "P1831"),  # Parts of a population, which rank as it does.
    *("P2997", "P2999", "P3000", "P3001", "P3270", "P3271", "P2855", "P2884"),  # Laws and standards.
    *("P2573", "P3864"),  # Not for a game: children out of school, suicides.
}
_YEAR_PRECISION = 9
_QUERY = """SELECT ?item ?property ?amount ?unit ?siAmount ?siUnit ?time ?precision ?asOf WHERE {
  { SELECT ?item ?claim ?statement WHERE { ITEMS ?item ?claim ?statement. ?statement a wikibase:BestRank }
    LIMIT 200000 }
  ?property wikibase:claim ?claim; wikibase:statementValue ?link; wikibase:propertyType ?type.
  FILTER(?type IN (wikibase:Quantity, wikibase:Time))
  ?statement ?link ?value.
  OPTIONAL { ?value wikibase:quantityAmount ?amount; wikibase:quantityUnit ?unit }
  OPTIONAL { ?value wikibase:quantityNormalized ?si. ?si wikibase:quantityAmount ?siAmount;
             wikibase:quantityUnit ?siUnit }
  OPTIONAL { ?value wikibase:timeValue ?time; wikibase:timePrecision ?precision }
  OPTIONAL { ?statement pq:P585 ?asOf }
  OPTIONAL { ?statement pq:P518 ?part } FILTER(!BOUND(?part))
}"""
"""A statement that applies to a part (P518) is not about the whole."""


@dataclass(frozen=True, slots=True)
class Statement:
    amount: float
    unit: str
    si_amount: float
    si_unit: str
    """The same as `unit` where Wikidata cannot convert it, as with money."""
    as_of: str = ""


Statements = dict[str, dict[str, list[Statement]]]
"""By property, and then by item."""


def statements_about(graph: Graph, items: Iterable[str]) -> Statements:
    found: Statements = defaultdict(dict)
    for row in graph.rows_about(items, _QUERY):
        statement = _year(row) if row["property"] in _DATES else _quantity(row)
        if statement and row["property"] not in _NOT_STATS:
            found[row["property"]].setdefault(row["item"], []).append(statement)
    return dict(found)


def _quantity(row: Row) -> Statement | None:
    if "amount" not in row or "unit" not in row:
        return None
    amount, si_amount = float(row["amount"]), float(row.get("siAmount", row["amount"]))
    statement = Statement(amount, row["unit"], si_amount, row.get("siUnit", row["unit"]), row.get("asOf", ""))
    return statement if math.isfinite(amount) and math.isfinite(si_amount) else None


def _year(row: Row) -> Statement | None:
    """A date that is known only to its century has a year all the same, which nobody meant."""
    date = re.match(r"(-?\d{1,4})-", row.get("time", ""))
    if not date or int(row["precision"]) < _YEAR_PRECISION:
        return None
    year = calendar_year(int(date[1]))
    return Statement(year, YEAR, year, YEAR)
