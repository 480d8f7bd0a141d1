"""The fairness meter's games, played in one process of low priority.

In a thread they would hold Python's lock, and delay every move and edit on the server.
"""

import threading
from concurrent.futures import BrokenExecutor, Executor
from time import monotonic

import msgspec
from msgspec.structs import replace

from cardwright.actions.fairness_meter import FairnessMeter, fairness_meter, has_meter
from cardwright.cache import digest
from cardwright.deck import Card, Deck
from cardwright.editing.compile import DraftReading
from cardwright.hosting.errors import UnavailableError
from cardwright.messages import Fix, Problem, tr

_MOST_KEPT = 200
_IDLE_SECONDS = 600


class FairnessChecks:
    """The process starts when it is first needed, and ends when nobody has edited for a while."""

    def __init__(self) -> None:
        self._process: Executor | None = None
        self._used_at = 0.0
        self._kept: dict[str, FairnessMeter | None] = {}
        """Most edits change no figure, and need no games."""
        self._lock = threading.Lock()

    def meter(self, compiled: DraftReading) -> FairnessMeter | None:
        """Its cards are the ids of rows. It blocks."""
        if not has_meter(compiled.deck):
            return None
        meter, cards = self._measured(_figures_alone(compiled.deck)), compiled.deck.cards

        def rows(places: tuple[str, ...]) -> tuple[str, ...]:
            found = (compiled.row_of(cards[int(place)]) for place in places)
            return tuple(dict.fromkeys(row.id for row in found if row))

        return meter and replace(meter, faults=tuple(replace(f, cards=rows(f.cards)) for f in meter.faults))

    def drop_idle(self) -> None:
        if monotonic() - self._used_at > _IDLE_SECONDS:
            self.close()

    def close(self) -> None:
        with self._lock:
            process, self._process = self._process, None
            self._kept.clear()
        if process:
            process.shutdown(wait=False)

    def _measured(self, deck: Deck) -> FairnessMeter | None:
        from cardwright.balance.workers import background_process

        key = digest(deck.stats, deck.game, deck.rules, msgspec.json.encode(deck.cards))
        try:
            with self._lock:
                self._used_at = monotonic()
                if key in self._kept:
                    return self._kept[key]
                self._process = self._process or background_process()
                playing = self._process.submit(fairness_meter, deck)
            meter = playing.result()
        except BrokenExecutor as error:
            self.close()
            message = tr("A worker process stopped unexpectedly.")
            raise UnavailableError(Problem("worker-stopped", message, Fix(tr("Try again.")))) from error
        with self._lock:
            if len(self._kept) >= _MOST_KEPT:
                self._kept.clear()
            self._kept[key] = meter
        return meter


def _figures_alone(deck: Deck) -> Deck:
    """All that decides a game. Cards go by their places, so nothing that is kept names an erased member."""
    shown = [stat.key for stat in deck.shown_stats]
    cards = tuple(
        Card(str(at), "", {key: card.values.get(key) for key in shown}, place=card.place, top=card.top)
        for at, card in enumerate(deck.cards)
    )
    return Deck("", deck.shown_stats, cards, game=deck.game, rules=deck.rules)
