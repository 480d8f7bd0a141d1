"""Fetch a deck again, keeping what its maker has changed."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardwright.errors import CardwrightError
from cardwright.progress import Progress, silent
from cardwright.reading import SETTINGS_FILE, DeckFiles, load_files
from cardwright.reading.picture_names import PICTURE_FOLDER
from cardwright.sources.last_fetch import LAST_FETCH_FILE, read_last_fetch
from cardwright.sources.merging.changes import Changes
from cardwright.sources.merging.merge import Merge, Policy
from cardwright.sources.merging.pictures import merge_pictures
from cardwright.sources.merging.sheet import Sheet
from cardwright.sources.merging.swap import swap_in
from cardwright.sources.picture_downloads import PictureDownloads
from cardwright.sources.section import recalled
from cardwright.sources.session import FetchOptions, fetch_session


def refresh_deck(
    deck: Path,
    policy: Policy | None = None,
    options: FetchOptions | None = None,
    progress: Progress = silent,
    *,
    overrides: Mapping[str, str] | None = None,
    dry_run: bool = False,
) -> Changes:
    """`overrides` stand in for keys of [source], this once. deck.toml is never written."""
    files = _fetched_deck(deck)
    source, vouched = recalled(files.settings.source, overrides or {})
    merge = Merge(Sheet(files), read_last_fetch(files.folder))
    with fetch_session(source, options or FetchOptions(), vouched, progress) as session:
        merge.take(source.gather(session, merge.known), policy or Policy())
        draft = session.scratch / "draft"
        draft.mkdir()
        downloads = PictureDownloads(session, draft, files.pictures)
        merge_pictures(merge, downloads, session.progress)
        merge.changes.warnings[:0] = session.warnings + downloads.warnings()
        content = merge.sheet.content()
        if errors := merge.sheet.new_errors(content):
            told = "\n".join(map(str, errors[:5]))
            raise CardwrightError(
                f"What the site gives now would spoil the deck, so it is left as it was:\n{told}"
            )
        if not dry_run:
            _save(merge, content, draft)
    return merge.changes


def _fetched_deck(deck: Path) -> DeckFiles:
    folder = deck.parent if deck.name == SETTINGS_FILE else deck
    if not os.path.isfile(folder / SETTINGS_FILE):  # noqa: PTH113 - never raises
        raise CardwrightError(f"{deck} is not a deck folder: name one that `cardwright fetch` made.")
    # Confined, since this deck's table is about to be written.
    files = load_files(folder, confined=True)
    if not files.settings.source:
        raise CardwrightError(
            f"{folder / SETTINGS_FILE} has no [source], so there is nothing to fetch: "
            "only a deck that `cardwright fetch` made can be refreshed."
        )
    return files


def _save(merge: Merge, content: bytes, draft: Path) -> None:
    folder, table = merge.sheet.files.folder, merge.sheet.files.table
    if not table.is_file() or table.read_bytes() != merge.sheet.original:
        raise CardwrightError(f"{table} was saved during the refresh, so it is left as it is: refresh again.")
    names = [f"{PICTURE_FOLDER}/{path.name}" for path in (draft / PICTURE_FOLDER).iterdir()]
    if merge.sheet.is_changed:
        names.append(table.relative_to(folder).as_posix())
        (draft / names[-1]).parent.mkdir(parents=True, exist_ok=True)
        (draft / names[-1]).write_bytes(content)
    merge.last_fetch.write(draft)
    swap_in(folder, draft, [*names, LAST_FETCH_FILE])
    # The maker may have put one of them to another use.
    mentions = content + (folder / SETTINGS_FILE).read_bytes()
    for picture in merge.needless:
        with suppress(OSError):
            if picture.is_untouched(folder) and Path(picture.file).name.encode() not in mentions:
                (folder / picture.file).unlink()
