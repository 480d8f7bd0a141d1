"""Where the packaged app starts. It has no Python beside it, so it is also its own jobs and workers."""

import io
import multiprocessing
import os
import runpy
import subprocess
import sys
import tempfile
import traceback
from contextlib import redirect_stderr
from pathlib import Path
from typing import TextIO

_DETACHED = "CARDWRIGHT_DETACHED"
_BROWSER_SECONDS = 3


def main() -> None:
    _hide_bundled_libraries()
    multiprocessing.freeze_support()
    match sys.argv[1:]:
        case ["-P", "-m", module, *arguments]:
            # As Python would, so that code which starts `sys.executable` need not know that it is packaged.
            sys.argv[1:] = arguments
            runpy.run_module(module, run_name="__main__", alter_sys=True)
        case []:
            _open_app()
        case _:
            _run_command()


def _run_command() -> None:
    from cardwright.cli.main import main as command_line

    command_line()


def _hide_bundled_libraries() -> None:
    """A browser or `ssh` that this starts must load the system's libraries, and not the app's."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    elif sys.platform == "win32":
        import ctypes

        os.add_dll_directory(str(Path(__file__).parents[2]))
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    # The app's own processes then find its libraries afresh.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def _open_app() -> None:
    """A double click."""
    detached = os.environ.pop(_DETACHED, None)
    if not detached and _should_detach():
        _start_detached()
        return
    sys.argv.append("app")
    if not detached and sys.stderr.isatty():
        _run_command()
    else:
        _run_showing_errors()


def _should_detach() -> bool:
    """Explorer opens a console that would stay. Finder will not start a program that is still running."""
    if sys.platform == "win32":
        import ctypes

        sharing_the_console = ctypes.windll.kernel32.GetConsoleProcessList((ctypes.c_ulong * 2)(), 2)
        return sharing_the_console == 1 and sys.stdout.isatty()
    return sys.platform == "darwin" and os.getppid() == 1


def _start_detached() -> None:
    flags = 0
    if sys.platform == "win32":
        # A console with no window. Jobs and tunnels share it, where each would otherwise open its own.
        flags = subprocess.CREATE_NO_WINDOW
    subprocess.Popen(
        [sys.executable],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=os.environ | {_DETACHED: "1"},
        creationflags=flags,
        start_new_session=True,
    )


class _CopiedStream(io.StringIO):
    def __init__(self, original: TextIO) -> None:
        super().__init__()
        self._original = original

    def write(self, text: str) -> int:
        self._original.write(text)
        return super().write(text)


def _run_showing_errors() -> None:
    """With no terminal, a failure would look as if nothing had happened."""
    errors = _CopiedStream(sys.stderr)
    try:
        with redirect_stderr(errors):
            _run_command()
    except SystemExit as stop:
        if stop.code == 1:
            _show(errors.getvalue())
        raise
    except Exception:
        _show(traceback.format_exc())
        raise


def _show(error: str) -> None:
    from cardwright.cli.browser import has_browser, open_browser
    from cardwright.messages import tr

    heading = tr("Cardwright has stopped.")
    # With its byte order mark, a browser and Notepad both take it for UTF-8.
    with tempfile.NamedTemporaryFile(
        "w", encoding="utf-8-sig", prefix="cardwright-error-", suffix=".txt", delete=False
    ) as file:
        file.write(f"{heading}\n\n{error}")
    if has_browser():
        open_browser(Path(file.name).as_uri()).join(_BROWSER_SECONDS)
