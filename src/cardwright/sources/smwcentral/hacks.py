"""Chooses the hacks, and makes a card of each."""

import re
from datetime import UTC, datetime, timedelta
from itertools import islice

from cardwright.deck import Look
from cardwright.english import some_of
from cardwright.errors import CardwrightError, unknown
from cardwright.net.address import origin, parse
from cardwright.reading import Settings
from cardwright.reading.settings.model import StatSettings
from cardwright.reading.text import fold
from cardwright.sources.markup import joined
from cardwright.sources.result import DESCRIPTION, NAME, Entry, FetchResult, Known, PictureLink, cells
from cardwright.sources.session import FetchSession
from cardwright.sources.smwcentral import DIFFICULTIES, TYPES, SmwCentral
from cardwright.sources.smwcentral.api import Api, Hack

_COLUMNS = (NAME, "Year", "Exits", "Difficulty", "Downloads", "Rating (out of 5)", "Size (KB)", DESCRIPTION)
_CODES = {f"diff_{number}": name for number, name in enumerate(DIFFICULTIES, start=1)}
_EPOCH = datetime.fromtimestamp(0, UTC)
_LAST_SECOND = 2**33


def gather(source: SmwCentral, session: FetchSession, known: Known) -> FetchResult:
    api, filters = Api(session, source.site), _filters(source)
    hacks: dict[str, Hack] = {}
    # The filters' names have changed before, and the site ignores one that it does not know.
    for hack in islice((each for each in api.hacks(filters) if _passes(each, filters)), source.cards):
        hacks[str(hack.id)] = hack
        session.progress("Hacks", len(hacks), source.cards or len(hacks))
    if not hacks:
        raise CardwrightError(
            f"SMW Central lists no {source.type} hacks like that: ask for more difficulties. "
            "If its own pages list some, its filters have changed: update Cardwright."
        )
    _add_stragglers(hacks, api, session, known)
    entries = []
    for done, (key, hack) in enumerate(hacks.items()):
        session.progress("Hacks", done, len(hacks))
        whole = (api.hack(hack.id) if hack.images is None and key not in known.dropped else None) or hack
        entries.append(_entry(key, whole, source.site))
    return FetchResult(_COLUMNS, entries, _settings(source))


def _filters(source: SmwCentral) -> dict[str, list[str]]:
    kind = source.type.lower()
    if kind not in TYPES:
        raise CardwrightError(unknown("type of hack", source.type, TYPES))
    codes = {name.lower(): code for code, name in _CODES.items()}
    wanted = re.findall(r"[^\s,]+", source.difficulty.lower())
    for name in wanted:
        if name not in codes:
            raise CardwrightError(unknown("difficulty", name, codes))
    filters = {
        "f[type][]": [] if kind == "any" else [kind.replace("-", "_")],
        "f[difficulty][]": [codes[name] for name in wanted],
        "f[hof]": ["1"] if source.hall_of_fame else [],
    }
    return {name: values for name, values in filters.items() if values}


def _passes(hack: Hack, filters: dict[str, list[str]]) -> bool:
    facts = hack.raw_fields
    has = {
        "f[type][]": [facts.type] if isinstance(facts.type, str) else facts.type,
        "f[difficulty][]": [facts.difficulty or ""],
        "f[hof]": ["1" if facts.hof in (True, "1") else "0"],
    }
    return all(set(values) & set(has[name]) for name, values in filters.items())


def _add_stragglers(hacks: dict[str, Hack], api: Api, session: FetchSession, known: Known) -> None:
    """The deck's hacks that are off the list: overtaken, or given a new number by an update."""
    names = {fold(hack.name) for key, hack in hacks.items() if key not in known.wanted}
    missing = [key for key, name in known.wanted.items() if key not in hacks and fold(name) not in names]
    for done, key in enumerate(missing):
        session.progress("Hacks further down the list", done, len(missing))
        hack = api.hack(key)
        if hack and hack.obsoleted_by:
            hack = hacks.pop(str(hack.obsoleted_by), None) or api.hack(hack.obsoleted_by)
        if hack:
            hacks[key] = hack


def _entry(key: str, hack: Hack, site: str) -> Entry:
    authors = some_of((author.name for author in hack.authors), 4)
    difficulty = _CODES.get(hack.raw_fields.difficulty or "")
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
    screenshot = joined(site, hack.images[0]) if hack.images else ""
    return Entry(
        key,
        cells(dict(zip(_COLUMNS, values, strict=True))),
        PictureLink(screenshot, authors, pixel_art=True) if screenshot else None,
        grade=DIFFICULTIES.index(difficulty) if difficulty else -1,
    )


def _settings(source: SmwCentral) -> Settings:
    kind = source.type.lower()
    return Settings(
        title="Super Mario World hacks" if kind == "any" else f"{kind.capitalize()} hacks",
        language="en",
        credits=("Figures from SMW Central", "Hacks and screenshots belong to their authors"),
        link=f"{origin(parse(source.site))}/?p=section&s=smwhacks",
        stats={
            "year": StatSettings(wins="low"),
            "difficulty": StatSettings(words=DIFFICULTIES),
            "rating": StatSettings(decimals=1),
        },
        look=Look(theme="pixel"),
    )
