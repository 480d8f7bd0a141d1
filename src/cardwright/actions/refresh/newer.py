"""What a stored deck's site has now. The studio compares it with the deck, and the user ticks the changes."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from cardwright.actions.fetch import gathered
from cardwright.actions.refresh.cards import Refresh
from cardwright.actions.stored_fetch import last_fetch_of
from cardwright.editing.compile import DraftReading
from cardwright.messages import Problem, tr
from cardwright.progress import Progress
from cardwright.reading.identity import card_ids
from cardwright.sources.last_fetch import KeptPicture
from cardwright.sources.picture_downloads import PictureDownloads
from cardwright.sources.questions import Ask
from cardwright.sources.result import NAME
from cardwright.sources.section import masked, section
from cardwright.sources.session import FetchOptions, fetch_session
from cardwright.sources.source import Source

SITE_DATA_FILE = "site.json"


class SiteCard(Struct, frozen=True):
    id: str
    """The one that a fetch would give it."""
    key: str
    cells: dict[str, str]
    private: dict[str, str]
    picture: KeptPicture | None
    """It has no file if it is still the one that the deck last took."""


class SiteData(Struct, frozen=True):
    source: dict[str, Any]
    columns: list[str]
    cards: list[SiteCard]
    has_own_sets: bool
    """A new card would be in none of them."""


def fetch_newer(
    compiled: DraftReading,
    source: Source,
    folder: Path,
    options: FetchOptions,
    progress: Progress,
    ask: Ask | None,
    *,
    force: bool,
) -> tuple[SiteData, list[Problem]]:
    """New pictures go into `folder`. Returns warnings too."""
    last = last_fetch_of(compiled.draft)
    refresh = Refresh(compiled, last)
    known = refresh.known
    with fetch_session(source, options, frozenset(options.addresses), progress) as session:
        source, fetched = gathered(source, session, known, ask)
        table, _ = refresh.checked(fetched, force=force)
        entries = [entry for entry in fetched.entries if entry.key not in known.dropped]
        ids = card_ids([entry.handle or entry.name for entry in entries], [(entry.key,) for entry in entries])
        downloads, cards = PictureDownloads(session, folder), []
        for done, (entry, card) in enumerate(zip(entries, ids, strict=True)):
            session.progress(tr("Pictures"), done, len(entries))
            old = last.cards.get(entry.key)
            cells = entry.cells if old else {NAME: entry.name} | entry.cells
            cards.append(
                SiteCard(
                    card,
                    entry.key,
                    cells,
                    entry.private,
                    downloads.fetch(entry, card, old.picture if old else None),
                )
            )
    columns = [column.header for column in table.columns]
    data = SiteData(masked(section(source)), columns, cards, refresh.has_own_sets())
    return data, [*session.warnings, *downloads.warnings()]
