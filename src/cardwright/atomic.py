"""Output that is written whole or not at all."""

import secrets
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from cardwright.errors import CardwrightError, reason_for
from cardwright.messages import Fix, Problem, tr

_NAME_A_FILE = Fix(tr("Give the name of a file to write."))
_ANOTHER_FOLDER = Fix(tr("Choose another folder."))


def write_file(path: Path, content: bytes) -> None:
    with new_file(path) as draft:
        draft.write_bytes(content)


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """Yield a draft path beside `path`, which takes its place if the block succeeds."""
    with _explained(path):
        if path.is_dir():
            raise CardwrightError(
                Problem("output-is-folder", tr("{path} is a folder.", path=str(path)), _NAME_A_FILE)
            )
        # Renaming over a device or pipe would replace it, not write to it.
        if path.exists() and not path.is_file():
            message = tr("{path} is not an ordinary file.", path=str(path))
            raise CardwrightError(Problem("output-is-device", message, _NAME_A_FILE))
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = _beside(target)
        try:
            yield draft
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()


@contextmanager
def new_folder(path: Path, *, replace: bool = False) -> Iterator[Path]:
    """Yield a draft folder that becomes `path` if the block succeeds.

    A folder that holds anything is refused before the work starts, unless `replace` is set.
    """
    with _explained(path):
        refuse_occupied(path, replace=replace)
        target = path.resolve()
        draft = _beside(target)
        draft.mkdir(parents=True)
        try:
            yield draft
            refuse_occupied(path, replace=replace)
            _swap(draft, target)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def refuse_occupied(path: Path, *, replace: bool = False) -> None:
    """Raise unless a new folder may be written at `path`."""
    if path.exists() and not path.is_dir():
        fix = Fix(tr("Give the name of a folder to write."))
        raise CardwrightError(Problem("output-is-file", tr("{path} is a file.", path=str(path)), fix))
    if not path.exists() or not any(path.iterdir()):
        return
    if not replace:
        message = tr("{path} already exists and is not empty.", path=str(path))
        raise CardwrightError(Problem("output-not-empty", message, _ANOTHER_FOLDER))
    if Path.cwd().is_relative_to(path.resolve()):
        message = tr("{path} holds the folder that you are working in.", path=str(path))
        raise CardwrightError(Problem("output-holds-working-folder", message, _ANOTHER_FOLDER))


def _swap(draft: Path, target: Path) -> None:
    if not target.exists():
        draft.rename(target)
    elif not any(target.iterdir()):
        # Filled in place: it may be some shell's working folder.
        for entry in draft.iterdir():
            entry.rename(target / entry.name)
    else:
        old = target.rename(_beside(target))
        try:
            draft.rename(target)
        except BaseException:
            old.rename(target)
            raise
        shutil.rmtree(old, ignore_errors=True)


def _beside(target: Path) -> Path:
    return target.with_name(f".{target.stem[:40]}-{secrets.token_hex(4)}{target.suffix[:10]}")


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = tr("{path} could not be written ({reason}).", path=str(path), reason=reason_for(error))
        advice = tr("Check that its folder is writable and has room, and that no other program has it open.")
        raise CardwrightError(Problem("cannot-write", message, Fix(advice))) from error


def replace_together(folder: Path, new: Path, names: Sequence[str]) -> None:
    """Put the files of these names from `new` in the folder, in this order: all of them, or none."""
    name = ""
    try:
        # Copied to the deck's own disk first, so that the last steps are renames, which need no room.
        with tempfile.TemporaryDirectory(
            prefix=".refresh-", dir=folder, ignore_cleanup_errors=True
        ) as staged:
            stage = Path(staged)
            for at, name in enumerate(names):
                shutil.copyfile(new / name, stage / f"new-{at}")
                if (folder / name).exists():
                    shutil.copy2(folder / name, stage / f"old-{at}")
            done: list[tuple[Path, Path]] = []
            try:
                for at, name in enumerate(names):
                    target = folder / name
                    target.parent.mkdir(exist_ok=True)
                    (stage / f"new-{at}").replace(target)
                    done.append((stage / f"old-{at}", target))
            except BaseException:
                for old, target in reversed(done):
                    if old.exists():
                        old.replace(target)
                    else:
                        target.unlink()
                raise
    except OSError as error:
        message = tr(
            "{path} could not be written ({reason}), so the deck is left as it was.",
            path=str(folder / name),
            reason=reason_for(error),
        )
        fix = Fix(tr("Close any program that has it open, and check that its disk has room."))
        raise CardwrightError(Problem("files-not-replaced", message, fix)) from error
