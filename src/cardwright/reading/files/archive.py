"""Opens zips with care: a deck folder's, and a workbook, which is one too."""

import io
import re
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from cardwright.errors import CardwrightError, is_disk_full, reason_for
from cardwright.messages import Fix, Problem, tr
from cardwright.reading.limits import MOST_NESTING, MOST_UNZIPPED_BYTES, MOST_ZIP_MEMBERS, check_unzipped_size

# An encrypted member raises RuntimeError, and an unknown compression its subclass NotImplementedError.
DAMAGE = (OSError, BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, KeyError, OverflowError)


@contextmanager
def opened_zip(file: str, source: Path | bytes, most: int = MOST_UNZIPPED_BYTES) -> Iterator[ZipFile]:
    """A zip whose stated sizes are within the limits. Python reads no member past its stated size."""
    try:
        with ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source) as archive:
            members = archive.infolist()
            if len(members) > MOST_ZIP_MEMBERS:
                message = tr("The zip holds more than {most:,} files.", most=MOST_ZIP_MEMBERS)
                raise CardwrightError(
                    Problem("too-many-files", message, Fix(tr("Zip the deck alone.")), file=file)
                )
            size = sum(member.file_size for member in members)
            check_unzipped_size(file, size, most, tr("Leave out what the deck does not need."))
            yield archive
    except DAMAGE as error:
        message, fix = tr("The file is damaged or has a password."), Fix(tr("Save it again, without one."))
        raise CardwrightError(Problem("damaged-zip", message, fix, file=file)) from error


def unpack(
    file: str, source: Path | bytes, folder: Path, leave_empty: Callable[[str], bool] | None = None
) -> None:
    """`leave_empty` says, by its name, whether only an empty file should stand for a member."""
    with opened_zip(file, source) as archive:
        for member, parts in member_paths(file, archive).items():
            target = folder.joinpath(*parts)
            try:
                target.parent.mkdir(parents=True, exist_ok=True)
                with archive.open(member) as packed, target.open("wb") as unpacked:
                    if not (leave_empty and leave_empty(parts[-1])):
                        shutil.copyfileobj(packed, unpacked)
            except OSError as error:
                raise _not_unzipped(file, "/".join(parts), folder, error) from error


def member_paths(file: str, archive: ZipFile) -> dict[ZipInfo, tuple[str, ...]]:
    """Without hidden files, and without the one folder that a zip is usually wrapped in."""
    paths = {member: _path(file, member) for member in archive.infolist() if _is_file(member)}
    paths = {
        member: parts
        for member, parts in paths.items()
        if parts and not any(part.startswith((".", "__MACOSX")) for part in parts)
    }
    while paths and len({parts[0] for parts in paths.values()}) == 1 < min(map(len, paths.values())):
        paths = {member: parts[1:] for member, parts in paths.items()}
    return paths


def _not_unzipped(file: str, member: str, folder: Path, error: OSError) -> CardwrightError:
    message = tr("{name} could not be unzipped ({reason}).", name=member[:80], reason=reason_for(error))
    fix = Fix(tr("Zip the deck again."))
    if is_disk_full(error):
        fix = Fix(
            terminal=tr("Make room in {folder}.", folder=str(folder.parent)),
            page=tr("The server's disk is full. Try again later."),
        )
    return CardwrightError(Problem("not-unzipped", message, fix, file=file))


def _is_file(member: ZipInfo) -> bool:
    return bool(member.filename) and not member.is_dir()


def _path(file: str, member: ZipInfo) -> tuple[str, ...]:
    name = member.filename
    if not member.flag_bits & 0x800:
        # macOS writes names in UTF-8 without saying so.
        recoded = name.encode("cp437", errors="replace").decode("utf-8", errors="replace")
        name = name if "\ufffd" in recoded else recoded
    parts = PurePosixPath(name.replace("\\", "/")).parts
    if len(parts) > MOST_NESTING or any(
        part in ("..", "/", "//") or re.search("[:\0]", part) for part in parts
    ):
        message = tr("The zip holds a path that leads outside it ({path}).", path=name[:80])
        raise CardwrightError(Problem("path-outside-zip", message, Fix(tr("Zip the deck again.")), file=file))
    return parts
