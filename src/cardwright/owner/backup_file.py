"""A backup: one zip of every deck. docs/hosting.md describes the format. It all blocks."""

import hashlib
import io
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

import msgspec
from msgspec import Struct

from cardwright.editing.history import Snapshot
from cardwright.errors import CardwrightError
from cardwright.hosting.errors import ConflictError, RefusalError, TooLargeError
from cardwright.hosting.settings import MB, Limits
from cardwright.messages import Fix, Problem, Text, tr
from cardwright.storage import Database, DeckStore, DeckVersion, PictureStore
from cardwright.storage.whole_decks import DeckRecord, WholeDeck, WholeDeckStore

_FORMAT = 1
_INDEX = "cardwright-backup.json"
_MOST_ENTRY_BYTES = 100 * MB
_MOST_EXPANSION = 10
"""Drafts are stored compressed, so a backup unzips to more than the database holds."""

_NOT_A_BACKUP = Problem(
    "not-a-backup",
    tr("This file is not a Cardwright backup, or only a part of one, so nothing was restored."),
    Fix(tr("Choose a file that “Back up all decks” saved. For a spreadsheet, use “Make a deck”.")),
)
_DAMAGED = Problem(
    "backup-damaged",
    tr("This backup is damaged, so nothing was restored."),
    Fix(tr("Copy the file again, or choose another backup.")),
)
_NEWER = Problem(
    "backup-from-newer-version",
    tr("This backup was made by a newer Cardwright, so nothing was restored."),
    Fix(tr("Update Cardwright, then try again.")),
)
_TOO_LARGE = Problem(
    "backup-too-large", tr("This backup holds more than Cardwright can keep, so nothing was restored.")
)


class _Format(Struct):
    format: int


class _Index(_Format):
    decks: list[DeckRecord]


def most_backup_bytes(limits: Limits) -> int:
    """A full store, and the zip's own lists."""
    return limits.stored_bytes * 5 // 4


def backup(database: Database) -> Iterator[bytes]:
    """In pieces, so that it needs no room on the disk. The index comes last: a part is never a backup."""
    output = _Pieces()
    with zipfile.ZipFile(output, "w", compresslevel=1) as archive:
        for name, data in _entries(database):
            method = zipfile.ZIP_DEFLATED if name.endswith(".json") else zipfile.ZIP_STORED
            archive.writestr(zipfile.ZipInfo(name, time.localtime()[:6]), data, method, 1)
            yield output.take()
    yield output.take()


def _entries(database: Database) -> Iterator[tuple[str, bytes]]:
    store, pictures = WholeDeckStore(database), PictureStore(database)
    records, written = [], set[str]()
    for stored, _ in DeckStore(database).editable():
        if (deck := store.read(stored.id)) is None:
            continue
        records.append(deck.record)
        yield f"decks/{stored.id}/version.json", deck.version
        for revision, draft in deck.drafts.items():
            yield f"decks/{stored.id}/drafts/{revision}.json", zlib.decompress(draft)
        for name in sorted(deck.record.pictures - written):
            if (data := pictures.read(name)) is None:
                message = tr("A deck changed while it was being backed up.")
                raise ConflictError(Problem("deck-changed-in-backup", message, Fix(tr("Try again."))))
            written.add(name)
            yield f"pictures/{name}", data
    yield _INDEX, msgspec.json.encode(_Index(_FORMAT, records))


class _Pieces(io.RawIOBase):
    def __init__(self) -> None:
        self._pieces: list[bytes] = []

    def write(self, data: Any) -> int:
        self._pieces.append(bytes(data))
        return len(data)

    def take(self) -> bytes:
        taken, self._pieces = b"".join(self._pieces), []
        return taken


class BackupFile:
    """Whatever it returns has been checked. No name in the zip is ever used as a path."""

    def __init__(self, file: IO[bytes], limits: Limits) -> None:
        with _refused_as(_NOT_A_BACKUP):
            self._archive = zipfile.ZipFile(file)
            self._archive.getinfo(_INDEX)
        sizes = [entry.file_size for entry in self._archive.infolist()]
        if max(sizes) > _MOST_ENTRY_BYTES or sum(sizes) > limits.stored_bytes * _MOST_EXPANSION:
            raise TooLargeError(_TOO_LARGE)
        with _refused_as(_DAMAGED):
            index = self._read(_INDEX)
            if msgspec.json.decode(index, type=_Format).format > _FORMAT:
                raise RefusalError(_NEWER)
            self.records = msgspec.json.decode(index, type=_Index).decks

    def deck(self, record: DeckRecord) -> tuple[WholeDeck, str]:
        """With its title."""
        with _refused_as(_DAMAGED):
            version = self._read(f"decks/{record.id}/version.json")
            content = msgspec.json.decode(version, type=DeckVersion, dec_hook=Text.restore)
            drafts, named = {}, set(content.pictures.values())
            for revision in {*record.revisions, record.revision}:
                data = self._read(f"decks/{record.id}/drafts/{revision}.json")
                draft = Snapshot.decode(data).draft
                if revision == record.revision:
                    named |= draft.pictures()
                drafts[revision] = zlib.compress(data, 1)
        if not named <= record.pictures:
            raise RefusalError(_DAMAGED)
        return WholeDeck(record, version, drafts), content.deck.title

    def picture(self, name: str) -> bytes:
        with _refused_as(_DAMAGED):
            data = self._read(f"pictures/{name}")
        if hashlib.sha256(data).hexdigest() != name:
            raise RefusalError(_DAMAGED)
        return data

    def _read(self, name: str) -> bytes:
        entry = self._archive.getinfo(name)
        # The others cannot be unzipped a little at a time, and an entry may lie about its size.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile
        with self._archive.open(entry) as file:
            return file.read(entry.file_size + 1)


@contextmanager
def _refused_as(problem: Problem) -> Iterator[None]:
    unreadable = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError)
    try:
        yield
    except RefusalError:
        raise
    except (*unreadable, LookupError, ValueError, TypeError, CardwrightError) as error:
        raise RefusalError(problem) from error
