"""Fetch a deck again, keeping what its maker has changed. The merge is the one in `editing`."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardwright.actions.deck_folder import draft_of
from cardwright.actions.refresh.cards import Policy, Refresh
from cardwright.actions.refresh.pictures import refresh_pictures
from cardwright.actions.refresh.report import RefreshReport
from cardwright.actions.refresh.table_file import TableFile
from cardwright.atomic import replace_together
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.progress import Progress, silent
from cardwright.reading import SETTINGS_FILE, DeckFiles, load_files
from cardwright.reading.picture_names import PICTURE_FOLDER
from cardwright.sources.last_fetch import LAST_FETCH_FILE, read_last_fetch
from cardwright.sources.picture_downloads import PictureDownloads
from cardwright.sources.section import recalled
from cardwright.sources.session import FetchOptions, fetch_session

__all__ = ["Policy", "RefreshReport", "refresh_deck"]
_MOST_ERRORS = 5


def refresh_deck(
    deck: Path,
    policy: Policy | None = None,
    options: FetchOptions | None = None,
    progress: Progress = silent,
    *,
    overrides: Mapping[str, str] | None = None,
    dry_run: bool = False,
) -> RefreshReport:
    """`overrides` stand in for keys of [source], this once. deck.toml is never written."""
    files = _fetched_deck(deck)
    source, trusted_settings = recalled(files.settings.source, overrides or {})
    table = TableFile(files)
    opened = draft_of(files, table.reading)
    refresh = Refresh(opened.compiled, read_last_fetch(files.folder))
    with fetch_session(source, options or FetchOptions(), trusted_settings, progress) as session:
        refresh.take(source.gather(session, refresh.known), policy or Policy())
        staged = session.scratch / "staged"
        staged.mkdir()
        downloads = PictureDownloads(session, staged, files.pictures)
        refresh_pictures(refresh, files, opened.sources, downloads, session.progress)
        refresh.report.warnings[:0] = [
            each.text_with_place for each in (*session.warnings, *downloads.warnings())
        ]
        content = table.content(opened.compiled.draft, refresh.draft)
        if errors := table.new_errors(content):
            message = tr("What the site gives now would spoil the deck, so it is left as it was.")
            raise CardwrightError(Problem("refresh-would-spoil", message), *errors[:_MOST_ERRORS])
        if not dry_run:
            _save(refresh, table, content, staged)
    return refresh.report


def _fetched_deck(deck: Path) -> DeckFiles:
    folder = deck.parent if deck.name == SETTINGS_FILE else deck
    fix = Fix(terminal=tr("Only a deck that `cardwright fetch` made can be refreshed."))
    if not os.path.isfile(folder / SETTINGS_FILE):  # noqa: PTH113 - never raises
        raise CardwrightError(
            Problem("not-a-deck-folder", tr("{path} is not a deck folder.", path=str(deck)), fix)
        )
    # Confined, since this deck's table is about to be written.
    files = load_files(folder, confined=True)
    if not files.settings.source:
        message = tr("It has no [source], so there is nothing to fetch.")
        raise CardwrightError(Problem("no-source", message, fix, file=str(folder / SETTINGS_FILE)))
    return files


def _save(refresh: Refresh, table: TableFile, content: bytes, staged: Path) -> None:
    folder, path = table.files.folder, table.files.table
    if not path.is_file() or path.read_bytes() != table.original:
        message = tr("{file} was saved during the refresh, so it is left as it is.", file=str(path))
        raise CardwrightError(Problem("saved-during-refresh", message, Fix(tr("Refresh again."))))
    names = [f"{PICTURE_FOLDER}/{picture.name}" for picture in (staged / PICTURE_FOLDER).iterdir()]
    if content != table.original:
        names.append(path.relative_to(folder).as_posix())
        (staged / names[-1]).parent.mkdir(parents=True, exist_ok=True)
        (staged / names[-1]).write_bytes(content)
    refresh.last_fetch.write(staged)
    replace_together(folder, staged, [*names, LAST_FETCH_FILE])
    # The maker may have put one of them to another use.
    mentions = content + (folder / SETTINGS_FILE).read_bytes()
    for picture in refresh.unused_pictures:
        with suppress(OSError):
            if picture.is_untouched(folder) and Path(picture.file).name.encode() not in mentions:
                (folder / picture.file).unlink()
