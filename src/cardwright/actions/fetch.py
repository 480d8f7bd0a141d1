"""Make a deck folder from the web."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cardwright.actions.deck_folder import new_deck_folder
from cardwright.actions.decks import OpenDeck, checked_reading, open_deck
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.progress import Progress, silent
from cardwright.reading import SETTINGS_FILE, Role, Settings, load_files
from cardwright.reading.heading import read_heading
from cardwright.reading.identity import card_ids
from cardwright.reading.interpret import title_from
from cardwright.reading.settings.model import StatSettings, TableSettings
from cardwright.reading.settings.write import settings_text
from cardwright.reading.writing import TABLE_FILE, csv_bytes
from cardwright.sources.last_fetch import Fetched, LastFetch
from cardwright.sources.picture_downloads import PictureDownloads
from cardwright.sources.questions import Ask
from cardwright.sources.result import CARD_ID, CREDIT, NAME, PICTURE, FetchResult, Known
from cardwright.sources.section import masked, section
from cardwright.sources.session import FetchOptions, FetchSession, fetch_session
from cardwright.sources.sets import arranged, check_sets
from cardwright.sources.source import Source

_PREFACE = """\
# This deck's settings. Change them, the table and the pictures as you like:
# `cardwright refresh` fetches [source] again, and keeps what you have changed.
"""


@dataclass(frozen=True, slots=True)
class FetchChoices:
    title: str | None = None
    sets: int | None = None
    top: str | None = None
    """The top card's name. In a deck with sets, the source's foremost card is the default."""
    force: bool = False


@dataclass(frozen=True, slots=True)
class FetchReport:
    opened: OpenDeck
    notes: list[Problem]
    warnings: list[Problem]


def fetch_deck(
    source: Source,
    folder: Path,
    choices: FetchChoices | None = None,
    options: FetchOptions | None = None,
    progress: Progress = silent,
    ask: Ask | None = None,
) -> FetchReport:
    """`ask` settles what was meant, where there is doubt."""
    choices, options = choices or FetchChoices(), options or FetchOptions()
    source = source if options.restrictions else source.loaded()
    _refuse(source, folder, choices)
    with (
        new_deck_folder(folder, force=choices.force) as staged,
        fetch_session(source, options, frozenset(source.settings()), progress) as session,
    ):
        source, fetched = gathered(source, session, Known(), ask)
        if not fetched.entries:
            fix = Fix(tr("Check what you asked for in a browser."))
            raise CardwrightError(Problem("no-cards-fetched", tr("The site gave no cards."), fix))
        _write_cards(fetched, choices, session, staged)
        title = choices.title or fetched.settings.title or title_from(folder.resolve().name)
        roles = _private_columns(fetched) | fetched.settings.columns
        kept = masked(section(source)) if options.restrictions else section(source)
        settings = replace(_without_empty_labels(fetched), title=title, columns=roles, source=kept)
        _write_settings(settings, staged)
        checked_reading(load_files(staged))
    return FetchReport(open_deck(folder), session.notes, session.warnings)


def gathered(
    source: Source, session: FetchSession, known: Known, ask: Ask | None
) -> tuple[Source, FetchResult]:
    """The source as the deck should keep it, and what it gave."""
    session.check_count(source.cards or 0)
    addresses: dict[str, Any] = dict(session.options.addresses)
    source = replace(source, **replace(source, **addresses).clarify(session, ask))
    fetched = replace(source, **addresses).gather(session, known)
    session.check_count(len(fetched.entries))
    return replace(source, **fetched.remember), fetched


def _refuse(source: Source, folder: Path, choices: FetchChoices) -> None:
    """What is known to be wrong before any site is troubled."""
    if choices.sets and source.cards:
        check_sets(source.cards, choices.sets)
    if not choices.force and (folder / SETTINGS_FILE).is_file():
        fix = Fix(
            terminal=tr(
                "Update it with `cardwright refresh`, choose another folder, or add --force to replace it."
            )
        )
        raise CardwrightError(
            Problem("deck-exists", tr("{folder} already holds a deck.", folder=str(folder)), fix)
        )


def _write_cards(fetched: FetchResult, choices: FetchChoices, session: FetchSession, staged: Path) -> None:
    placed = arranged(fetched.entries, choices.sets, choices.top)
    if clash := next((header for header in placed[0][1] if header in fetched.columns), None):
        message = tr('The table has a "{column}" column of its own.', column=clash)
        raise CardwrightError(
            Problem(
                "own-sets-column",
                message,
                Fix(terminal=tr("Leave out --sets and --top."), page=tr("Leave the number of sets empty.")),
            )
        )
    ids = card_ids([entry.handle or entry.name for entry, _ in placed], [(entry.key,) for entry, _ in placed])
    downloads, cards, rows = PictureDownloads(session, staged), {}, []
    for done, ((entry, added), card) in enumerate(zip(placed, ids, strict=True)):
        session.progress(tr("Pictures"), done, len(placed))
        cells, picture = {NAME: entry.name} | entry.cells, downloads.fetch(entry, card)
        cards[entry.key] = Fetched(card, cells, picture)
        shown = {PICTURE: picture.file, CREDIT: picture.credit} if picture else {}
        rows.append(cells | added | entry.private | shown | {CARD_ID: card})
    empty = [header for header in fetched.columns if not any(row.get(header) for row in rows)]
    session.warnings += [
        Problem("empty-column", tr('The site gave no card a "{column}".', column=header)) for header in empty
    ] + downloads.warnings()
    last = [header for header in (PICTURE, CREDIT, CARD_ID) if any(row.get(header) for row in rows)]
    headers = [*fetched.columns, *placed[0][1], *_private_columns(fetched), *last]
    (staged / TABLE_FILE).write_bytes(
        csv_bytes([headers, *([row.get(h, "") for h in headers] for row in rows)])
    )
    LastFetch(columns=list(fetched.columns), cards=cards).write(staged)


def _without_empty_labels(fetched: FetchResult) -> Settings:
    """A translated label would make a stat of a column that has no figures."""
    empty = (
        header for header in fetched.columns if not any(each.cells.get(header) for each in fetched.entries)
    )
    keys = {read_heading(header).key for header in empty}
    stats = {
        key: stat
        for key, stat in fetched.settings.stats.items()
        if not (key in keys and stat.label and stat == StatSettings(label=stat.label))
    }
    return replace(fetched.settings, stats=stats)


def _private_columns(fetched: FetchResult) -> dict[str, Role]:
    return {header: "ignore" for entry in fetched.entries for header in entry.private}


def _write_settings(settings: Settings, staged: Path) -> None:
    # Plain, or a member called Max would be taken for a row of totals.
    text = settings_text(replace(settings, table=TableSettings(TABLE_FILE, plain=True)))
    (staged / SETTINGS_FILE).write_text(_PREFACE + text, encoding="utf-8")
