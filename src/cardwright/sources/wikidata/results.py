"""A query's results, in which an item has a row for each of its values, as one entry an item."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from urllib.parse import unquote

from msgspec import Struct

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, listing, tr
from cardwright.reading import cell_text
from cardwright.reading.heading import read_heading
from cardwright.reading.text import unused
from cardwright.sources.result import DESCRIPTION, NAME, Entry, PictureLink, cells
from cardwright.sources.wikidata.topics import Topic

_FILE = "/Special:FilePath/"
_LABEL_SERVICE = 'SERVICE wikibase:label { bd:serviceParam wikibase:language "[AUTO_LANGUAGE],mul,en". }'
_NUMBER = ("#decimal", "#integer", "#double", "#float", "#int", "#long")
_DATE = re.compile(r"(-?\d+)-(\d\d-\d\d)T.*")


class Term(Struct):
    type: str
    value: str
    datatype: str = ""


class _Head(Struct):
    vars: list[str]


class _Rows(Struct):
    bindings: list[dict[str, Term]]


class QueryResults(Struct):
    head: _Head
    results: _Rows


def entries_of(results: QueryResults, topic: Topic | None) -> tuple[list[str], list[Entry]]:
    """The columns and the entries, whose pictures are names of files on Commons."""
    rows = results.results.bindings
    terms = _known_terms(rows, results.head.vars)
    pictures = [name for name in terms if any(_FILE in term.value for term in terms[name])]
    links = [name for name in terms if any(term.type == "uri" for term in terms[name])]
    item = next((name for name in links if name not in pictures), "")
    columns = _columns(
        [name for name in terms if name not in links], item, terms, topic.headers if topic else {}
    )
    title = next(iter(columns))
    in_years = {
        name
        for name, header in columns.items()
        if _are_years(terms[name]) or (topic and header in topic.years)
    }
    groups: dict[str, list[dict[str, Term]]] = {}
    for row in rows:
        if known_by := row.get(item) or row.get(title):
            groups.setdefault(known_by.value.rpartition("/entity/")[2], []).append(row)
    entries = []
    for key, group in groups.items():
        found = _known_terms(group, terms)
        values = {header: _one_value(found[name], name in in_years) for name, header in columns.items()}
        # The least, so that the same picture comes back each time.
        files = sorted(commons_file(term.value) for name in pictures[:1] for term in found[name])
        entries.append(Entry(key, cells(values), PictureLink(files[0]) if files else None))
    return list(columns.values()), entries


def commons_file(address: str) -> str:
    return unquote(address.rpartition(_FILE)[2])


def is_known(term: Term) -> bool:
    """Wikidata writes "unknown value" as a made-up node."""
    return term.type != "bnode" and "/.well-known/genid/" not in term.value


def calendar_year(year: int) -> int:
    """Wikidata counts 1 BC as the year 0. On a card it is -1."""
    return year if year > 0 else year - 1


def _known_terms(rows: Sequence[Mapping[str, Term]], variables: Iterable[str]) -> dict[str, list[Term]]:
    return {name: [row[name] for row in rows if name in row and is_known(row[name])] for name in variables}


def _columns(
    names: Sequence[str], item: str, terms: Mapping[str, list[Term]], headers: Mapping[str, str]
) -> dict[str, str]:
    """Headers by variable, the cards' names first."""
    texts = [
        name for name in names if terms[name] and not terms[name][0].datatype.endswith((*_NUMBER, "Time"))
    ]
    title = next((name for name in (f"{item}Label", "name", "label", *texts) if name in texts), None)
    if title is None:
        variable = f"?{item or 'item'}Label"
        advice = tr("Select {variable} too, and add {service}", variable=variable, service=_LABEL_SERVICE)
        raise CardwrightError(
            Problem("query-has-no-names", tr("The query gives the cards no names."), Fix(advice))
        )
    columns = {title: NAME}
    for name in sorted(names, key=lambda name: name == f"{item}Description"):
        heading = read_heading(name.removesuffix("Label"))
        written = f"{heading.label} ({heading.unit})" if heading.unit else heading.label
        header = DESCRIPTION if name == f"{item}Description" else headers.get(name, written)
        columns.setdefault(name, unused(header, columns.values(), " "))
    return columns


def _are_years(terms: Sequence[Term]) -> bool:
    """A date of which only the year is known comes as 1 January, and one BC cannot be a date here."""
    dates = [found for term in terms if (found := _DATE.fullmatch(term.value))]
    new_years_days = sum(each[2] == "01-01" for each in dates)
    return any(int(each[1]) < 1000 for each in dates) or 2 * new_years_days > len(dates)


def _one_value(terms: Sequence[Term], in_years: bool) -> str:
    """The greatest number, the earliest date, or every text."""
    with suppress(ValueError):
        if numbers := [float(term.value) for term in terms if term.datatype.endswith(_NUMBER)]:
            return cell_text(calendar_year(int(min(numbers))) if in_years else max(numbers))
    if dates := [(int(found[1]), found[2]) for term in terms if (found := _DATE.fullmatch(term.value))]:
        year, day = min(dates)
        return str(calendar_year(year)) if in_years else f"{year}-{day}"
    return str(listing(sorted({term.value for term in terms}), most=4))
