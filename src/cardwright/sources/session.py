"""One visit to the web: its clients and pace, what it has to report, and how it resumes."""

import math
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from cardwright.cache import Cache
from cardwright.errors import CardwrightError
from cardwright.messages import Text
from cardwright.net import Client, NetError, Pacer, RequestTimeouts
from cardwright.net.client import DAY
from cardwright.progress import Progress, silent
from cardwright.sources.source import Source

PAUSE = 0.5

_unfinished = Cache("unfinished-fetches", most_bytes=100_000)


@dataclass(frozen=True, slots=True)
class FetchOptions:
    contact: str = ""
    pause: float | None = None
    """Seconds between requests to one host. None leaves it to the source."""


class FetchSession:
    def __init__(
        self,
        options: FetchOptions,
        vouched: frozenset[str],
        progress: Progress,
        since: float,
        stack: ExitStack,
    ) -> None:
        self.options = options
        self.vouched = vouched
        """The settings that the user gave in this run. A deck.toml may be anybody's."""
        self.scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="cardwright-")))
        self.notes: list[str] = []
        self.warnings: list[str] = []
        self._progress, self._since, self._stack = progress, since, stack
        self._step: tuple[Text | str, int, int] = ("Starting", 0, 1)
        self._pacer = Pacer(PAUSE if options.pause is None else options.pause, sleep=self._wait)
        self.client = self.new_client()

    def new_client(
        self,
        credentials: Mapping[str, Mapping[str, str]] | None = None,
        *,
        pause: float | None = None,
        retries: int = RequestTimeouts().retries,
    ) -> Client:
        """`pause` is for a site that is known to need a longer one. The user's own goes before it."""
        own_pace = pause is not None and self.options.pause is None
        client = Client(
            contact=self.options.contact,
            credentials=credentials,
            since=self._since,
            pacer=Pacer(pause or 0, sleep=self._wait) if own_pace else self._pacer,
            timeouts=RequestTimeouts(retries=retries),
        )
        return self._stack.enter_context(client)

    def progress(self, doing: Text | str, done: int, total: int) -> None:
        self._step = (doing, done, total)
        self._progress(*self._step)

    def _wait(self, seconds: float) -> None:
        if seconds > 4:
            self._progress(f"Waiting {math.ceil(seconds)} s for the site", *self._step[1:])
        time.sleep(seconds)
        self._progress(*self._step)


@contextmanager
def fetch_session(
    source: Source, options: FetchOptions, vouched: frozenset[str], progress: Progress = silent
) -> Iterator[FetchSession]:
    """Saved replies stand in for new ones only while a run that was cut short is being finished.

    Otherwise a sheet that had just been mended would come back as it was.
    """
    since = time.time()
    with suppress(ValueError):
        began = float(_unfinished.read(source, "began") or b"")
        since = began if 0 <= since - began < DAY else since
    _unfinished.keep(source, "began", repr(since).encode())
    try:
        with ExitStack() as stack:
            yield FetchSession(options, vouched, progress, since, stack)
    except Exception as error:
        if isinstance(error, NetError) and error.is_temporary:
            raise CardwrightError(
                f"{error}\nThe same command will carry on from where it stopped."
            ) from error
        _unfinished.forget(source)
        raise
    _unfinished.forget(source)
