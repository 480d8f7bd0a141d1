"""Runs a query, and looks its pictures up on Commons."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, Reader, listing, shortened, tr
from cardwright.net import NetError, Reply
from cardwright.reading import Settings
from cardwright.reading.settings.model import StatSettings
from cardwright.reading.values.locales import is_language, usual_decimal_mark
from cardwright.sources.labels import labelled, worded
from cardwright.sources.mediawiki import raise_for_error, wiki_pictures
from cardwright.sources.result import NAME, Entry, FetchResult, Known
from cardwright.sources.session import FetchSession
from cardwright.sources.validation import parse_reply
from cardwright.sources.wikidata.results import QueryResults, entries_of
from cardwright.sources.wikidata.topics import TOPIC_CARDS, Topic, topic_named

_MOST_ITEMS_NAMED = 200
"""In one query, whose address must stay short."""
_BAD_QUERY = Problem(
    "bad-query",
    tr("Wikidata could not read the query (400)."),
    Fix(tr("Try it at https://query.wikidata.org, which shows where.")),
)
TIMED_OUT = Problem(
    "query-timed-out",
    tr("Wikidata gave up on the query, as it does after 60 seconds."),
    Fix(tr("Narrow it, or try again later.")),
)
_BY_STATUS = {400: _BAD_QUERY, 500: TIMED_OUT, 504: TIMED_OUT}


@dataclass(frozen=True, slots=True)
class QueryService:
    session: FetchSession
    endpoint: str
    commons: str
    language: str

    def __post_init__(self) -> None:
        if not (re.fullmatch(r"[A-Za-z-]+", self.language) and is_language(self.language)):
            message = tr('"{language}" is not a language code.', language=shortened(self.language))
            raise CardwrightError(
                Problem("unknown-language", message, Fix(tr("Give one such as en, de or pt-BR.")))
            )

    def gather(self, query: str, cards: int | None, known: Known) -> FetchResult:
        """`query` is SPARQL, or the name of a topic."""
        topic, language = topic_named(query), self.language.lower()
        if topic:
            columns, entries = self._run(topic.best_known(cards or TOPIC_CARDS, language), topic)
            missing = sorted(known.wanted.keys() - {entry.key for entry in entries})
            for start in range(0, len(missing) if entries else 0, _MOST_ITEMS_NAMED):
                batch = missing[start : start + _MOST_ITEMS_NAMED]
                entries += self._run(topic.of_items(batch, language), topic)[1]
        else:
            # The query page fills this in, so queries copied from it have it.
            columns, entries = self._run(query.replace("[AUTO_LANGUAGE]", language), None)
        if not entries:
            fix = Fix(tr("Try it at https://query.wikidata.org."))
            raise CardwrightError(
                Problem("query-found-nothing", tr("Wikidata found nothing for that query."), fix)
            )
        kept = known.first({each.key: each for each in self.named(entries)}, cards)
        self.session.check_count(len(kept))
        return FetchResult(columns, self.with_pictures(kept), _settings(self.language, topic))

    def _run(self, query: str, topic: Topic | None) -> tuple[list[str], list[Entry]]:
        self.session.progress(tr("Asking Wikidata"), 0, 1)
        results = self.select(query)
        return entries_of(results, topic) if results.results.bindings else ([], [])

    def select(self, query: str) -> QueryResults:
        # A query that ran out of time would cost the service another minute at each try.
        client = self.session.new_client(retries=1)
        try:
            reply = client.get(
                self.endpoint,
                {"query": query},
                accept="application/sparql-results+json",
                check=_check_finished,
            )
        except NetError as error:
            if error.status in _BY_STATUS:
                raise CardwrightError(_BY_STATUS[error.status]) from error
            raise
        return parse_reply(reply, QueryResults)

    def named(self, entries: Sequence[Entry]) -> list[Entry]:
        """The label service calls an item that has no label by its number."""
        nameless = [each.key for each in entries if re.fullmatch(r"(?:Q\d+)?", each.cells[NAME])]
        if nameless:
            message = tr(
                "Left out, as there is no name in that language: {items}.", items=listing(nameless, most=6)
            )
            self.session.warnings.append(Problem("item-has-no-name", message))
        return [each for each in entries if each.key not in nameless]

    def with_pictures(self, entries: Sequence[Entry]) -> list[Entry]:
        """Each one's picture is the name of a file on Commons, and becomes its address."""
        files = (each.picture.address for each in entries if each.picture)
        links = wiki_pictures(self.session, self.commons, files)
        for each in entries:
            if each.picture and (file := each.picture.address) not in links:
                message = tr('{card} has no picture: Commons has no "{file}".', card=each.name, file=file)
                self.session.warnings.append(Problem("picture-not-on-commons", message))
        return [
            replace(each, picture=links.get(each.picture.address) if each.picture else None)
            for each in entries
        ]


def _check_finished(reply: Reply) -> None:
    """Running out of time once the reply has begun, the service ends its JSON with a stack trace."""
    if b"TimeoutException" in reply.body[-20_000:]:
        raise CardwrightError(TIMED_OUT)
    if b'"error"' in reply.body[:100]:
        raise_for_error(reply)


def credited(language: str) -> Settings:
    thanks = (tr("Figures from Wikidata (CC0)"), tr("Pictures from Wikimedia Commons"))
    lines = tuple(text.words(Reader(language)) for text in thanks)
    return Settings(language=language, credits=lines, link="https://www.wikidata.org")


def _settings(language: str, topic: Topic | None) -> Settings:
    settings = credited(language)
    if usual_decimal_mark(language) != ".":
        # The cells have decimal points, whatever the deck's language.
        settings = settings.with_table(decimal=".")
    if topic is None:
        return settings
    stats = {header.lower(): StatSettings(kind="year", wins="low") for header in topic.years}
    reader = Reader(language)
    stats = labelled(stats, topic.headers.values(), reader)
    return replace(settings, title=worded(topic.title, reader), stats=stats)
