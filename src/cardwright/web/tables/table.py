"""One table in memory. Every change goes the same way: check it, commit it, and only then show it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from time import monotonic

from cardwright.engine import GameOverError, Match, Step
from cardwright.errors import CardwrightError
from cardwright.hosting.errors import BadTokenError, ConflictError, NotFoundError, UnavailableError
from cardwright.hosting.loaded_deck import LoadedDeck
from cardwright.storage import StoredTable
from cardwright.web.tables.audience import Audience
from cardwright.web.tables.context import TableContext
from cardwright.web.tables.describing import describe
from cardwright.web.tables.lobby import Lobby, Role
from cardwright.web.tables.messages import Phase, encode
from cardwright.web.tables.play import LiveGame
from cardwright.web.tables.steward import Steward

NO_TABLE = "There is no such table. Check the link: a table goes when it has been unused for a long time."
PUT_AWAY = "The table has just been put away: connect again."


class LiveTable:
    def __init__(
        self, stored: StoredTable, loaded: LoadedDeck, context: TableContext, play: LiveGame | None = None
    ) -> None:
        self.id, self.code, self.loaded, self.context = stored.id, stored.code, loaded, context
        self.lobby, self._revision = Lobby.from_json(stored.lobby), stored.revision
        self.play = play
        self.lock = asyncio.Lock()
        """Held from a move until its commit. Whoever looks at the game takes it first."""
        self.audience = Audience(self.id, context.store)
        self.steward = Steward(self)
        self.used = monotonic()
        self.noted: float = stored.used_at
        """When the database last heard that it is in use."""
        self.retired = False
        """This copy is not to be used again. If the table is still in the database, it is loaded afresh."""
        self.phase = self._phase_now()
        """As last shown, so that a move that is not yet committed does not end the game."""

    @property
    def match(self) -> Match:
        if self.retired:
            raise UnavailableError(PUT_AWAY)
        if self.play is None:
            raise ConflictError("The cards have not been dealt yet.")
        if self.play.match is None:
            raise GameOverError(self.play.closed)
        return self.play.match

    @asynccontextmanager
    async def current(self) -> AsyncIterator[None]:
        """Hold the table, with all that other servers have done to it so far."""
        async with self.lock:
            if self.context.store.shared:
                await self.catch_up()
            yield

    async def change(self, edit: Callable[[Lobby], Lobby]) -> None:
        """Replace the lobby, and deal if it says so. `edit` is asked again if another server was first."""
        async with self.current():
            await self.change_held(edit)

    async def change_held(self, edit: Callable[[Lobby], Lobby]) -> None:
        while (lobby := edit(self.lobby)) != self.lobby:
            dealt = LiveGame.deal(self.loaded.deck, lobby) if lobby.dealt and not self.play else None
            deal = dealt.steps[0] if dealt else None
            if await self.context.store.replace_lobby(self.id, self._revision, lobby, deal):
                self._adopt(lobby, self._revision + 1, dealt)
                break
            await self.catch_up()

    async def commit(self, step: Step) -> bool:
        """With the lock held, store and show the step just made. False: another server's came first."""
        assert self.play
        try:
            kept = await self.context.store.append(self.id, self.play.seq, step)
        except Exception:
            await self._take_back(self.play)
            raise
        if kept:
            self._show_step(self.play)
            await self._end_if_too_long(self.play)
        else:
            await self._take_back(self.play)
            await self.catch_up()
        return kept

    async def catch_up(self) -> None:
        """With the lock held, read and show whatever the database has that this copy lacks."""
        stored = await self.context.store.read(self.id, len(self.play.steps) if self.play else 0)
        if stored is None:
            self.retire(NotFoundError(NO_TABLE))
            raise NotFoundError(NO_TABLE)
        lobby = self.lobby if stored.revision == self._revision else Lobby.from_json(stored.lobby)
        steps = [lobby.spec.read_step(step) for step in stored.steps] if lobby.dealt else []
        dealt = LiveGame.resume(self.loaded.deck, lobby, [steps.pop(0)]) if steps and not self.play else None
        if stored.revision != self._revision:
            self._adopt(lobby, stored.revision, dealt)
        for step in steps:
            assert self.play
            self.play.follow(step)
            self._show_step(self.play)

    def retire(self, reason: Exception) -> None:
        self.retired = True
        for viewer in self.audience.viewers:
            viewer.dismiss(reason)
        self.steward.stop()

    async def _end_if_too_long(self, play: LiveGame) -> None:
        if play.turn is not None and play.seq >= self.context.limits.table_moves:
            # The move before it stands, and the next will bring this about again.
            with suppress(CardwrightError):
                await self.commit(self.match.end_early())

    async def _take_back(self, play: LiveGame) -> None:
        # A game cannot undo, so it is played again up to the move before.
        self.play = await asyncio.to_thread(LiveGame.resume, self.loaded.deck, self.lobby, play.steps[:-1])

    def _adopt(self, lobby: Lobby, revision: int, dealt: LiveGame | None) -> None:
        self.lobby, self._revision, self.play = lobby, revision, dealt or self.play
        for viewer in list(self.audience.viewers):
            try:
                viewer.role = lobby.role(viewer.token_hash)
            except BadTokenError as removed:
                # A move of theirs may be waiting for the lock, and the seat's number is now another's.
                viewer.role = Role()
                self.audience.viewers.remove(viewer)
                viewer.dismiss(removed)
        self._show_lobby()
        self.audience.recount()
        if dealt:
            self._show_step(dealt)
        self.steward.review_company()

    def _show_lobby(self) -> None:
        self.phase = self._phase_now()
        for viewer in self.audience.viewers:
            viewer.send(encode(describe(self, viewer.role)))

    def _show_step(self, play: LiveGame) -> None:
        seq, states = play.seq, {}
        for viewer in self.audience.viewers:
            seat = viewer.role.seat
            if seat not in states:
                states[seat] = encode(play.state(seat, seq))
            viewer.send(states[seat])
        if play.turn is None:
            self._show_lobby()
        self.steward.new_turn(seq, play.turn)

    def _phase_now(self) -> Phase:
        if self.play is None:
            return "lobby"
        return "over" if self.play.turn is None else "playing"
