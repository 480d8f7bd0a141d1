"""The PDF that anyone with a deck's link may ask for: made once, and only while it is wanted."""

import asyncio
import secrets
import threading
from weakref import WeakValueDictionary

from cardwright.cache import Cache
from cardwright.hosting.errors import NO_DECK, NotFoundError
from cardwright.hosting.loaded_deck import LoadedDeck
from cardwright.hosting.pools import BoundedPool
from cardwright.hosting.tasks import Once
from cardwright.reading.picture_names import is_address

_cache = Cache("pdfs", most_bytes=500_000_000)


class _UnwantedError(Exception):
    pass


class DeckPdfs:
    def __init__(self, printing: BoundedPool, reading: BoundedPool) -> None:
        """Two pools, so that a PDF that is made already never queues behind those that are not."""
        self._printing, self._reading = printing, reading
        self._shared: Once[bytes] = Once(cancel_unwanted=True)
        self._deck_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        # The program, its themes or its fonts may have changed since the last start.
        self._start = secrets.token_hex(8)

    async def get(self, loaded: LoadedDeck, paper: str) -> bytes:
        return await self._shared.get((loaded, paper), lambda: self._find_or_print(loaded, paper))

    async def _find_or_print(self, loaded: LoadedDeck, paper: str) -> bytes:
        key = self._start, loaded.version, paper
        if kept := await self._reading.run(_cache.read, loaded.id, key):
            return kept
        unwanted = threading.Event()
        try:
            # One deck, in all its versions and papers, takes one thread at most.
            async with self._deck_locks.setdefault(loaded.id, asyncio.Lock()):
                return await self._printing.run(_print, loaded, paper, key, unwanted)
        finally:
            unwanted.set()


def forget_pdfs(deck_id: str) -> None:
    _cache.forget(deck_id)


def _print(loaded: LoadedDeck, paper: str, key: object, unwanted: threading.Event) -> bytes:
    from cardwright.actions.print_deck import PrintChoices, print_pdf

    def stop_if_need_be(*_progress: object) -> None:
        if loaded.erased:
            raise NotFoundError(NO_DECK)
        if unwanted.is_set():
            raise _UnwantedError

    stop_if_need_be()
    pdf, report = print_pdf(loaded.opened, PrintChoices(paper=paper, complete=True), stop_if_need_be)
    # A picture that failed to download may come next time.
    downloads = loaded.opened.folder and any(map(is_address, loaded.deck.pictures))
    if not (downloads and report.problems):
        _cache.keep(loaded.id, key, pdf, ".pdf")
    if loaded.erased:
        forget_pdfs(loaded.id)
        raise NotFoundError(NO_DECK)
    return pdf
