"""One fetch: its clients and pace, what it has to report, and how it resumes."""

import math
import os
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol

from cardwright.cache import Cache
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, Reader, Text, by_medium, joined, tr, trn
from cardwright.net import AddressGuard, Client, NetError, Pacer, RequestTimeouts
from cardwright.net.client import DAY, LimitWait
from cardwright.progress import Progress, silent
from cardwright.sources.contact import NO_CONTACT, saved_contact, wikimedia_problem

PAUSE = 0.5

_RESUMES = by_medium(terminal=tr("The same command will carry on from where it stopped."))
_unfinished = Cache("unfinished-fetches", most_bytes=100_000)


@dataclass(frozen=True, slots=True)
class Restrictions:
    """On a fetch that a server makes for somebody else, who is lent none of its own tokens or files."""

    guard: AddressGuard
    most_cards: int
    most_picture_bytes: int
    """Of all the pictures together."""


@dataclass(frozen=True, slots=True)
class FetchOptions:
    contact: str = ""
    pause: float | None = None
    """Seconds between requests to one host. None leaves it to the source."""
    language: str | None = None
    """The user's. By default, the system's."""
    token: str = field(default="", repr=False)
    addresses: Mapping[str, str] = field(default_factory=dict)
    """By field, the base addresses to use in place of the source's own. The deck does not keep them."""
    restrictions: Restrictions | None = None


class _Source(Protocol):
    """Its `repr` tells one fetch from another."""

    @property
    def is_wikimedia(self) -> bool: ...


class FetchSession:
    def __init__(
        self,
        options: FetchOptions,
        trusted_settings: frozenset[str],
        progress: Progress,
        since: float,
        stack: ExitStack,
        *,
        is_wikimedia: bool,
    ) -> None:
        self._is_wikimedia = is_wikimedia
        if not (options.contact or options.restrictions):
            saved = saved_contact() if is_wikimedia else ""
            options = replace(options, contact=os.environ.get("CARDWRIGHT_CONTACT") or saved)
        self.options = options
        self.reader = Reader(options.language or "en")
        """For whom a source words the deck's title and credits."""
        self.trusted_settings = trusted_settings
        """The settings that the user gave in this run. A deck.toml may be anybody's."""
        self.scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="cardwright-")))
        self.notes: list[Problem] = []
        self.warnings: list[Problem] = []
        self._progress, self._since, self._stack = progress, since, stack
        self._step: tuple[Text, int, int] = (tr("Starting"), 0, 1)
        self._pacer = Pacer(PAUSE if options.pause is None else options.pause, sleep=self._wait)
        if is_wikimedia and not self.options.contact:
            self.warnings.append(NO_CONTACT)
        self.client = self.new_client()

    def new_client(
        self,
        credentials: Mapping[str, Mapping[str, str]] | None = None,
        *,
        pause: float | None = None,
        retries: int = RequestTimeouts().retries,
        headers: Mapping[str, str] | None = None,
        limit_wait: LimitWait | None = None,
    ) -> Client:
        """`pause` is for a site that is known to need a longer one. The user's own goes before it."""
        own_pace = pause is not None and self.options.pause is None
        client = Client(
            contact=self.options.contact,
            credentials=credentials,
            headers=headers,
            limit_wait=limit_wait,
            since=self._since,
            guard=self.options.restrictions.guard if self.options.restrictions else None,
            pacer=Pacer(pause or 0, sleep=self._wait) if own_pace else self._pacer,
            timeouts=RequestTimeouts(retries=retries),
        )
        return self._stack.enter_context(client)

    def token(self, *variables: str) -> str:
        """The one that the user gave, or else that in the first of their environment's variables."""
        own = () if self.options.restrictions else map(os.environ.get, variables)
        return next(filter(None, (self.options.token, *own)), "").strip()

    def check_count(self, cards: int) -> None:
        """Call it before asking for anything card by card."""
        if (limits := self.options.restrictions) and cards > limits.most_cards:
            message = trn(
                "A deck on this server has {count:,} card at most.",
                "A deck on this server has {count:,} cards at most.",
                limits.most_cards,
            )
            fix = Fix(tr("Ask for fewer cards."), setting=("source", "cards"))
            raise CardwrightError(Problem("too-many-cards", message, fix))

    def progress(self, doing: Text, done: int, total: int) -> None:
        self._step = (doing, done, total)
        self._progress(*self._step)

    def note(self, code: str, message: Text, fix: Fix | None = None) -> None:
        self.notes.append(Problem(code, message, fix, severity="note"))

    def explain(self, error: CardwrightError) -> Problem:
        """The error's problem, with what is known of why this site fails."""
        if self._is_wikimedia and isinstance(error, NetError):
            return wikimedia_problem(error, self.options.contact, may_quote=not self.options.restrictions)
        return error.problem

    def _wait(self, seconds: float) -> None:
        if seconds > 4:
            self._progress(
                tr("Waiting {seconds} s for the site", seconds=math.ceil(seconds)), *self._step[1:]
            )
        time.sleep(seconds)
        self._progress(*self._step)


@contextmanager
def fetch_session(
    source: _Source, options: FetchOptions, trusted_settings: frozenset[str], progress: Progress = silent
) -> Iterator[FetchSession]:
    """Saved replies stand in for new ones only while a run that was cut short is being finished.

    Otherwise a sheet that had just been corrected would come back as it was.
    """
    since = time.time()
    with suppress(ValueError):
        began = float(_unfinished.read(source, "began") or b"")
        since = began if 0 <= since - began < DAY else since
    _unfinished.keep(source, "began", repr(since).encode())
    with ExitStack() as stack:
        session = FetchSession(
            options, trusted_settings, progress, since, stack, is_wikimedia=source.is_wikimedia
        )
        try:
            yield session
        except NetError as error:
            problem = session.explain(error)
            if not error.is_temporary:
                _unfinished.forget(source)
                raise CardwrightError(problem) from error
            fix = Fix(joined([problem.fix.text if problem.fix else None, _RESUMES], "\n"))
            raise CardwrightError(replace(problem, fix=fix)) from error
        except Exception:
            _unfinished.forget(source)
            raise
    _unfinished.forget(source)
