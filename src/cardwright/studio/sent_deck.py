"""A table or a zip that has been sent to the server, opened so that a crash leaves nothing private on disk.

A zip's photos are read from memory. The rest lies in a scratch folder, which is locked while it is in use.
"""

import io
import posixpath
import secrets
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from filelock import FileLock

from cardwright.actions.decks import unpack_upload
from cardwright.editing.table_shape import TableShape
from cardwright.messages import Fix, Problem, tr
from cardwright.pictures import FolderPictures, PictureSource
from cardwright.pictures.limits import MOST_BYTES, UnusableError, too_many_bytes
from cardwright.reading import DeckFiles
from cardwright.reading.files import safe_file_name
from cardwright.reading.files.archive import DAMAGE, member_paths
from cardwright.reading.picture_names import is_picture

_PREFIX = "cardwright-upload-"
_LONGEST_PATH = 1000
_DAMAGED = Problem(
    "picture-zip-damaged", tr("The picture is damaged in the zip."), Fix(tr("Zip the deck again."))
)


class SentDeck:
    def __init__(self, name: str, data: bytes, language: str = "en") -> None:
        """`language` is the sender's. It helps with a file that is not Unicode."""
        self.name, self.data, self.language = safe_file_name(name), data, language

    @classmethod
    def of_folder(cls, files: Iterable[tuple[str, bytes]], language: str) -> "SentDeck":
        """Each path starts with the folder's name. As a zip, it gets the same checks as any other."""
        by_path = {path[-_LONGEST_PATH:]: data for path, data in files}
        with ZipFile(packed := io.BytesIO(), "w") as archive:
            for path, data in by_path.items():
                if (member := ZipInfo(path)).filename:
                    archive.writestr(member, data)
        return cls(f"{next(iter(by_path)).partition('/')[0]}.zip", packed.getvalue(), language)

    def files(self, scratch: Path, shape: TableShape) -> DeckFiles:
        files = unpack_upload(
            self.name,
            self.data,
            scratch,
            sheet=shape.sheet,
            encoding=shape.encoding,
            separator=shape.separator,
            language=self.language,
            leave_empty=is_picture,
        )
        return shape.imposed_on(files)

    def pictures(self, files: DeckFiles) -> PictureSource:
        if self.name.lower().endswith(".zip"):
            return _ZippedPictures(files.folder, self.name, self.data)
        return FolderPictures(files.folder, confined=True)


class _ZippedPictures(FolderPictures):
    def __init__(self, folder: Path, name: str, data: bytes) -> None:
        super().__init__(folder, confined=True)
        self._archive = ZipFile(io.BytesIO(data))
        paths = member_paths(name, self._archive)
        self._members = {"/".join(parts): member for member, parts in paths.items()}

    def read(self, source: str) -> bytes:
        if (member := self._members.get(posixpath.normpath(source))) is None:
            return super().read(source)
        if member.file_size > MOST_BYTES:
            raise too_many_bytes().about(source)
        try:
            with self._archive.open(member) as file:
                return file.read(member.file_size + 1)
        except DAMAGE as error:
            raise UnusableError(_DAMAGED).about(source) from error


@contextmanager
def scratch_folder() -> Iterator[Path]:
    folder = Path(tempfile.gettempdir(), _PREFIX + secrets.token_hex(16))
    with _removed_afterwards(folder):
        folder.mkdir(mode=0o700)
        yield folder


def remove_abandoned_folders() -> None:
    """Those of a server that was killed during an upload. The system has released their locks."""
    for folder in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        # One that is in use raises a TimeoutError, and another user's a PermissionError.
        with suppress(OSError):
            if folder.is_dir():
                with _removed_afterwards(folder):
                    pass


@contextmanager
def _removed_afterwards(folder: Path) -> Iterator[None]:
    lock_file = folder.with_suffix(".lock")
    lock = FileLock(lock_file, blocking=False, mode=0o600)
    lock.acquire()
    try:
        yield
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        lock.release()
        with suppress(OSError):
            lock_file.unlink()
