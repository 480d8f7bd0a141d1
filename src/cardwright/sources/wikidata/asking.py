"""Runs a query, and looks its pictures up on Commons."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cardwright.english import some_of
from cardwright.errors import CardwrightError
from cardwright.net import NetError
from cardwright.reading import Settings
from cardwright.reading.settings.model import StatSettings
from cardwright.reading.values.figures import is_language
from cardwright.sources.mediawiki import wiki_pictures
from cardwright.sources.result import NAME, Entry, FetchResult, Known
from cardwright.sources.session import FetchSession
from cardwright.sources.shapes import reply_shaped
from cardwright.sources.wikidata import TOPIC_CARDS, Wikidata
from cardwright.sources.wikidata.results import Results, entries_of
from cardwright.sources.wikidata.topics import Topic, topic_named

_MOST_ITEMS_NAMED = 200
"""In one query, whose address must stay short."""
_MENDS = {
    400: "Wikidata could not read the query (400): try it at https://query.wikidata.org, which shows where.",
    500: "Wikidata gave up on the query (500), as it does after 60 seconds: narrow it, or try again later.",
}


def gather(source: Wikidata, session: FetchSession, known: Known) -> FetchResult:
    if not (re.fullmatch(r"[A-Za-z-]+", source.language) and is_language(source.language)):
        raise CardwrightError(
            f'"{source.language}" is not a language code: give one such as en, de or pt-BR.'
        )
    if not session.options.contact:
        session.notes.append("Wikimedia answers faster if it knows who asks: give your email with --contact.")
    topic, language = topic_named(source.query), source.language.lower()
    if topic:
        columns, entries = _ask(
            source, session, topic.best_known(source.cards or TOPIC_CARDS, language), topic
        )
        missing = sorted(known.wanted.keys() - {entry.key for entry in entries})
        for start in range(0, len(missing) if entries else 0, _MOST_ITEMS_NAMED):
            query = topic.just(missing[start : start + _MOST_ITEMS_NAMED], language)
            entries += _ask(source, session, query, topic)[1]
    else:
        # The query page fills this in, so queries copied from it have it.
        columns, entries = _ask(source, session, source.query.replace("[AUTO_LANGUAGE]", language), None)
    if not entries:
        raise CardwrightError("Wikidata found nothing for that query: try it at https://query.wikidata.org.")
    kept = known.foremost({each.key: each for each in _named(entries, session)}, source.cards)
    return FetchResult(columns, _with_pictures(kept, source, session), _settings(source, topic))


def _ask(
    source: Wikidata, session: FetchSession, query: str, topic: Topic | None
) -> tuple[list[str], list[Entry]]:
    session.progress("Asking Wikidata", 0, 1)
    # A query that ran out of time would cost the service another minute at each try.
    client = session.new_client(retries=1)
    try:
        reply = client.get(source.endpoint, {"query": query}, accept="application/sparql-results+json")
    except NetError as error:
        if error.status in _MENDS:
            raise CardwrightError(_MENDS[error.status]) from error
        raise
    # Running out of time once the reply has begun, it ends the JSON with a stack trace.
    if b"TimeoutException" in reply.body[-20_000:]:
        raise CardwrightError(_MENDS[500])
    results = reply_shaped(reply, Results)
    return entries_of(results, topic.headers if topic else {}) if results.results.bindings else ([], [])


def _named(entries: Sequence[Entry], session: FetchSession) -> list[Entry]:
    """The label service calls an item that has no label by its number."""
    nameless = [each.key for each in entries if re.fullmatch(r"(?:Q\d+)?", each.cells[NAME])]
    if nameless:
        session.warnings.append(f"Left out, for want of a name in that language: {some_of(nameless)}.")
    return [each for each in entries if each.key not in nameless]


def _with_pictures(entries: Sequence[Entry], source: Wikidata, session: FetchSession) -> list[Entry]:
    links = wiki_pictures(session, source.commons, (each.picture.address for each in entries if each.picture))
    for each in entries:
        if each.picture and each.picture.address not in links:
            session.warnings.append(f'{each.name} has no picture: Commons has no "{each.picture.address}".')
    return [
        replace(each, picture=links.get(each.picture.address) if each.picture else None) for each in entries
    ]


def _settings(source: Wikidata, topic: Topic | None) -> Settings:
    years = [header for header, measure in topic.stats.items() if measure.year] if topic else []
    return Settings(
        title=topic.title if topic else None,
        language=source.language,
        credits=("Figures from Wikidata (CC0)", "Pictures from Wikimedia Commons"),
        link="https://www.wikidata.org",
        stats={header.lower(): StatSettings(kind="year", wins="low") for header in years},
    )
