"""Chooses the stats that most items have, and the best-known items that have them. A gap stays a gap."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, shortened, tr, trn
from cardwright.reading import Role, Settings
from cardwright.reading.heading import read_heading
from cardwright.reading.settings.model import StatSettings
from cardwright.sources.result import DESCRIPTION, NAME, Entry, FetchResult, Known, PictureLink, cells
from cardwright.sources.topic.class_items import best_known
from cardwright.sources.topic.graph import Graph, is_entity
from cardwright.sources.topic.meanings import check_topic_size, split_names
from cardwright.sources.topic.measures import NO_UNIT, Measure
from cardwright.sources.topic.statements import YEAR, Statements, statements_about
from cardwright.sources.wikidata.query import credited
from cardwright.sources.wikidata.results import commons_file

_MOST_STATS = 6
_SPARE = 3
"""So many items are looked at for each card, since some have no figures."""
_PICTURES = """SELECT ?item ?choice ?file WHERE { ITEMS
  { ?item wdt:P18 ?file BIND(1 AS ?choice) } UNION { ?item wdt:P41 ?file BIND(2 AS ?choice) }
  UNION { ?item wdt:P154 ?file BIND(3 AS ?choice) } }"""
"""Its image, or else its flag, or else its logo."""

Figures = dict[Measure, dict[str, float]]
"""Each one's, by item."""


def gather(
    graph: Graph, about: str, meant: str, cards: int, stats: Mapping[str, str], known: Known
) -> FetchResult:
    """`stats` are those of an earlier fetch, if there was one."""
    items, is_topic = _numbers(meant), len(split_names(about)) == 1
    check_topic_size(cards if is_topic else len(items))
    pool = best_known(graph, items[0], cards * _SPARE) if is_topic else items
    wanted = [item for item in known.wanted if is_topic and is_entity(item)]
    graph.session.progress(tr("Figures"), 0, 2)
    statements = statements_about(graph, [*pool, *wanted])
    labels = graph.texts([*pool, *wanted], "rdfs:label")
    if is_topic:
        pool = [item for item in pool if item in labels]
    measures = [Measure.parse(each) for each in stats.values()] or _best_filled(statements, pool, cards)
    figures = {each: each.figures(statements.get(each.property, {})) for each in measures}
    if is_topic:
        filled = (item for item in pool if 2 * sum(item in each for each in figures.values()) >= len(figures))
        pool = list(dict.fromkeys([*list(filled)[:cards], *wanted]))
    graph.session.progress(tr("Figures"), 1, 2)
    headers = dict(zip(stats, measures, strict=True)) if stats else _headers(graph, _playable(figures, pool))
    if not headers:
        message = tr(
            'Wikidata has no figures that most of these share, for "{words}".', words=shortened(about)
        )
        fix = Fix(tr("Try another topic, or start from a list of names and type your own figures."))
        raise CardwrightError(Problem("topic-has-no-figures", message, fix))
    if is_topic and len(pool) < cards:
        message = trn(
            "Wikidata has enough figures for only {count} of them.",
            "Wikidata has enough figures for only {count} of them.",
            len(pool),
        )
        graph.session.note("topic-has-few-items", message)
    entries = _entries(graph, pool, labels, {header: figures[each] for header, each in headers.items()})
    title = _capitalised(split_names(about)[0]) if is_topic else shortened(", ".join(split_names(about)))
    return FetchResult(
        [NAME, *headers, *[DESCRIPTION] * any(entry.cells[DESCRIPTION] for entry in entries)],
        entries,
        _settings(title, graph.service.language, headers),
        {"stats": {header: str(each) for header, each in headers.items()}},
    )


def _numbers(meant: str) -> list[str]:
    items = list(dict.fromkeys(re.findall(r"[^\s,]+", meant.upper())))
    if not items or not all(map(is_entity, items)):
        message = tr('"{text}" is not a list of the numbers of items in Wikidata.', text=shortened(meant))
        raise CardwrightError(Problem("not-wikidata-items", message, Fix(tr("Write each one like Q8072."))))
    return items


def _best_filled(statements: Statements, pool: Sequence[str], cards: int) -> list[Measure]:
    """One year at most: the others would rank the cards in much the same way."""
    measures = (Measure.suiting(name, by_item) for name, by_item in sorted(statements.items()))
    figures = {each: each.figures(statements[each.property]) for each in measures}
    ranked = sorted(
        _playable(figures, pool, min(cards, len(pool))),
        key=lambda each: (-len(figures[each].keys() & pool), int(each.property[1:])),
    )
    spare_years = [each for each in ranked if each.unit == YEAR][1:]
    return [each for each in ranked if each not in spare_years][:_MOST_STATS]


def _playable(figures: Figures, items: Sequence[str], cards: int | None = None) -> list[Measure]:
    """Those that half of the cards can have, and on which most cards do not tie."""

    def is_playable(by_item: Mapping[str, float]) -> bool:
        counts = Counter(by_item[item] for item in items if item in by_item)
        filled = counts.total()
        return (
            len(counts) > 1 and 2 * filled >= (cards or len(items)) and max(counts.values()) <= 0.7 * filled
        )

    return [measure for measure, by_item in figures.items() if is_playable(by_item)]


def _headers(graph: Graph, measures: Sequence[Measure]) -> dict[str, Measure]:
    units = [each.unit for each in measures if each.unit != NO_UNIT]
    names = graph.texts([*(each.property for each in measures), *units], "rdfs:label")
    names |= graph.texts(units, "wdt:P5061")
    headers: dict[str, Measure] = {}
    for each in measures:
        label = _capitalised(_without_brackets(names.get(each.property, each.property)))
        unit = "" if each.unit in (NO_UNIT, YEAR) else _without_brackets(names.get(each.unit, each.unit))
        if read_heading(label).key in {read_heading(header).key for header in (NAME, DESCRIPTION, *headers)}:
            label = f"{label} {each.property}"
        headers[f"{label} ({unit})" if unit else label] = each
    return headers


def _entries(
    graph: Graph, items: Sequence[str], labels: Mapping[str, str], columns: Mapping[str, Mapping[str, float]]
) -> list[Entry]:
    about = graph.texts(items, "schema:description", own_language_only=True)
    # The least, so that the same picture comes back each time.
    choices = sorted(
        (row["choice"], row["file"], row["item"])
        for row in graph.rows_about(items, _PICTURES)
        if "file" in row
    )
    pictures = {item: PictureLink(commons_file(file)) for _, file, item in reversed(choices)}
    entries = [
        Entry(
            item,
            cells(
                {NAME: _capitalised(labels.get(item, "")), DESCRIPTION: _capitalised(about.get(item, ""))}
                | {header: by_item.get(item) for header, by_item in columns.items()}
            ),
            pictures.get(item),
        )
        for item in items
    ]
    return graph.service.with_pictures(graph.service.named(entries))


def _settings(title: str, language: str, headers: Mapping[str, Measure]) -> Settings:
    # The cells have decimal points, whatever the deck's language.
    stats = {
        read_heading(header).key: StatSettings(kind="year", wins="low")
        if each.unit == YEAR
        else StatSettings(kind="number", decimal=".")
        for header, each in headers.items()
    }
    roles: dict[str, Role] = dict.fromkeys(headers, "stat")
    return replace(credited(language), title=title, columns=roles, stats=stats)


def _capitalised(text: str) -> str:
    """Wikidata starts a common noun with a small letter. "iPhone" stays as it is."""
    return text[:1].upper() + text[1:] if text.partition(" ")[0].islower() else text


def _without_brackets(text: str) -> str:
    """In a header, they would be read as its unit."""
    return " ".join(re.sub(r"[()\[\]]", " ", text).split())
