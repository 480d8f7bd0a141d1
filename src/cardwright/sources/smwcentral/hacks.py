"""Chooses the hacks, and makes a card of each."""

from datetime import UTC, datetime, timedelta
from itertools import islice

from cardwright.deck import Look
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, Reader, listing, tr
from cardwright.net.address import origin, parse
from cardwright.reading import Settings
from cardwright.reading.settings.model import StatSettings
from cardwright.reading.text import fold
from cardwright.sources.labels import labelled
from cardwright.sources.markup import absolute_url
from cardwright.sources.result import DESCRIPTION, NAME, Entry, FetchResult, Known, PictureLink, cells
from cardwright.sources.session import FetchSession
from cardwright.sources.smwcentral.api import Hack, HackApi
from cardwright.sources.smwcentral.filters import DIFFICULTIES, DIFFICULTY_CODES, Filters

_COLUMNS = (NAME, "Year", "Exits", "Difficulty", "Downloads", "Rating (out of 5)", "Size (KB)", DESCRIPTION)
_EPOCH = datetime.fromtimestamp(0, UTC)
_LAST_SECOND = 2**33


def gather(
    site: str, kind: str, filters: Filters, cards: int | None, session: FetchSession, known: Known
) -> FetchResult:
    api = HackApi(session, site)
    hacks: dict[str, Hack] = {}
    # The filters' names have changed before, and the site ignores one that it does not know.
    for hack in islice((each for each in api.hacks(filters) if _passes(each, filters)), cards):
        hacks[str(hack.id)] = hack
        session.progress(tr("Hacks"), len(hacks), cards or len(hacks))
    if not hacks:
        message = tr("SMW Central lists no {type} hacks like that.", type=kind)
        advice = tr(
            "Ask for more difficulties. "
            "If its own pages list some, its filters have changed: update Cardwright."
        )
        raise CardwrightError(Problem("no-hacks", message, Fix(advice)))
    _add_unlisted(hacks, api, session, known)
    entries = []
    for done, (key, hack) in enumerate(hacks.items()):
        session.progress(tr("Hacks"), done, len(hacks))
        whole = (api.hack(hack.id) if hack.images is None and key not in known.dropped else None) or hack
        entries.append(_entry(key, whole, site))
    return FetchResult(_COLUMNS, entries, _settings(site, kind, session.reader))


def _passes(hack: Hack, filters: Filters) -> bool:
    facts = hack.raw_fields
    has = {
        "f[type][]": [facts.type] if isinstance(facts.type, str) else facts.type,
        "f[difficulty][]": [facts.difficulty or ""],
        "f[hof]": ["1" if facts.hof in (True, "1") else "0"],
    }
    return all(set(values) & set(has[name]) for name, values in filters.items())


def _add_unlisted(hacks: dict[str, Hack], api: HackApi, session: FetchSession, known: Known) -> None:
    """The deck's hacks that are off the list: overtaken, or given a new number by an update."""
    names = {fold(hack.name) for key, hack in hacks.items() if key not in known.wanted}
    missing = [key for key, name in known.wanted.items() if key not in hacks and fold(name) not in names]
    for done, key in enumerate(missing):
        session.progress(tr("Hacks further down the list"), done, len(missing))
        hack = api.hack(key)
        if hack and hack.obsoleted_by:
            hack = hacks.pop(str(hack.obsoleted_by), None) or api.hack(hack.obsoleted_by)
        if hack:
            hacks[key] = hack


def _entry(key: str, hack: Hack, site: str) -> Entry:
    authors = str(listing((author.name for author in hack.authors), most=4))
    difficulty = DIFFICULTY_CODES.get(hack.raw_fields.difficulty or "")
    values = (
        hack.name,
        (_EPOCH + timedelta(seconds=hack.time)).year if 0 < hack.time < _LAST_SECOND else None,
        hack.raw_fields.length,
        difficulty,
        hack.downloads,
        round(hack.rating, 1) if hack.rating else None,
        max(round(hack.size / 1024), 1),
        authors and f"By {authors}",
    )
    screenshot = absolute_url(site, hack.images[0]) if hack.images else ""
    return Entry(
        key,
        cells(dict(zip(_COLUMNS, values, strict=True))),
        PictureLink(screenshot, authors, pixel_art=True) if screenshot else None,
        grade=DIFFICULTIES.index(difficulty) if difficulty else -1,
    )


def _settings(site: str, kind: str, reader: Reader) -> Settings:
    title = tr("Super Mario World hacks") if kind == "any" else tr("{type} hacks", type=kind.capitalize())
    thanks = tr("Figures from SMW Central"), tr("Hacks and screenshots belong to their authors")
    stats = {
        "year": StatSettings(wins="low"),
        "difficulty": StatSettings(words=DIFFICULTIES),
        "rating": StatSettings(decimals=1),
    }
    return Settings(
        title=title.words(reader),
        language="en",
        credits=tuple(each.words(reader) for each in thanks),
        link=f"{origin(parse(site))}/?p=section&s=smwhacks",
        stats=labelled(stats, _COLUMNS, reader),
        look=Look(theme="pixel"),
    )
