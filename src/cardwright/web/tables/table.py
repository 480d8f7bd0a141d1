"""One table in memory. Every change goes the same way: check it, commit it, and only then show it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from time import monotonic

from cardwright.engine import GameOverError, Match, Seat, Step
from cardwright.errors import CardwrightError
from cardwright.hosting.errors import BadTokenError, ConflictError, NotFoundError, UnavailableError
from cardwright.hosting.loaded_deck import LoadedDeck
from cardwright.hosting.tasks import RETRY_SECONDS, in_background
from cardwright.messages import Fix, Problem, tr
from cardwright.storage import StoredTable
from cardwright.storage.notifications import ClockSet
from cardwright.web.tables.audience import Audience
from cardwright.web.tables.bots import Bots
from cardwright.web.tables.context import TableContext
from cardwright.web.tables.live_game import LiveGame
from cardwright.web.tables.lobby import Lobby, Role
from cardwright.web.tables.lobby_edits import pass_host_to
from cardwright.web.tables.messages import (
    REACTIONS,
    LobbyMessage,
    Phase,
    RoleView,
    SeatView,
    TableDeck,
    TableLink,
    TimedOut,
    encode,
)
from cardwright.web.tables.turn_timer import TurnTimer

NO_TABLE = Problem(
    "no-table",
    tr("There is no such table."),
    Fix(tr("Check the link: a table is removed when it has been unused for a long time.")),
)
UNLOADED = Problem("table-unloaded", tr("The table is being loaded again."), Fix(tr("Connect again.")))


class LiveTable:
    def __init__(
        self, stored: StoredTable, loaded: LoadedDeck, context: TableContext, game: LiveGame | None = None
    ) -> None:
        self.id, self.code, self.loaded, self.context = stored.id, stored.code, loaded, context
        self.lobby, self._revision = Lobby.from_json(stored.lobby), stored.revision
        self.game = game
        self.lock = asyncio.Lock()
        """Held from a move until its commit. Whoever looks at the game takes it first."""
        self.audience = Audience(self.id, context)
        self.timer = TurnTimer(self.audience, context)
        if game:
            self.timer.new_turn(game.seq, game.turn)
            self.timer.allow_grace()
        self._bots: Bots | None = None
        self._bots_moving = False
        self._host_change: asyncio.TimerHandle | None = None
        self.used = monotonic()
        self.marked_used_at: float = stored.used_at
        """When the database last heard that it is in use."""
        self.retired = False
        """This copy is not to be used again. If the table is still in the database, it is loaded afresh."""
        self.phase = self._phase_now()
        """As last shown, so that a move that is not yet committed does not end the game."""

    @property
    def match(self) -> Match:
        if self.retired:
            raise UnavailableError(UNLOADED)
        if self.game is None:
            raise ConflictError(Problem("not-dealt", tr("The cards have not been dealt yet.")))
        if self.game.match is None:
            raise GameOverError(Problem("game-closed", self.game.closed or tr("The game is over.")))
        return self.game.match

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
            dealt = None
            if lobby.dealt and not self.game:
                dealt = LiveGame.deal(self.loaded.deck, lobby, self.context.generator())
            deal = dealt.steps[0] if dealt else None
            if await self.context.store.replace_lobby(self.id, self._revision, lobby, deal):
                self._adopt(lobby, self._revision + 1, dealt)
                break
            await self.catch_up()

    async def commit(self, step: Step) -> bool:
        """With the lock held, store and show the step just made. False: another server's came first."""
        assert self.game
        try:
            kept = await self.context.store.append(self.id, self.game.seq, step)
        except Exception:
            await self._take_back(self.game)
            raise
        if kept:
            self._show_step(self.game)
            await self._end_if_too_long(self.game)
        else:
            await self._take_back(self.game)
            await self.catch_up()
        return kept

    async def catch_up(self) -> None:
        """With the lock held, read and show whatever the database has that this copy lacks."""
        stored = await self.context.store.read(self.id, len(self.game.steps) if self.game else 0)
        if stored is None:
            self.retire(NotFoundError(NO_TABLE))
            raise NotFoundError(NO_TABLE)
        lobby = self.lobby if stored.revision == self._revision else Lobby.from_json(stored.lobby)
        steps = [lobby.spec.read_step(step) for step in stored.steps] if lobby.dealt else []
        dealt = self._resume(lobby, [steps.pop(0)]) if steps and not self.game else None
        if stored.revision != self._revision:
            self._adopt(lobby, stored.revision, dealt)
        for step in steps:
            assert self.game
            self.game.follow(step)
            self._show_step(self.game)

    def retire(self, reason: Exception) -> None:
        self.retired = True
        for viewer in self.audience.viewers:
            viewer.dismiss(reason)
        # A waiting timer would keep this copy in memory.
        self.timer.new_turn(self.timer.seq, None)
        self._cancel_host_change()

    def review(self) -> None:
        """Start or stop whatever happens unasked. Call it when the lobby or the audience has changed."""
        if self.retired:
            return
        self._review_turn()
        self._review_host()

    def follow_clock(self, notice: ClockSet) -> None:
        if self.lobby.turn_seconds and not self.retired:
            self.timer.follow(notice, self.lobby.turn_seconds, self._review_turn)

    def lobby_message(self, role: Role) -> LobbyMessage:
        lobby, loaded, site = self.lobby, self.loaded, self.context.site
        return LobbyMessage(
            id=self.id,
            url=site.table_url(self.id),
            code=self.code,
            phase=self.phase,
            deck=TableDeck(loaded.id, loaded.version, loaded.deck.title),
            game=lobby.game,
            game_title=lobby.spec.title,
            preset=lobby.preset,
            rules=lobby.all_options,
            turn_seconds=lobby.turn_seconds,
            seats=[SeatView(each.name, each.bot, each.stand_in, each.wins) for each in lobby.seats],
            host=lobby.host,
            you=RoleView(*role, None if role.seat is None else lobby.seats[role.seat].device),
            refusal=lobby.refusal(loaded.deck),
            closed=self.game.closed if self.game else None,
            rematch=TableLink(lobby.rematch, site.table_url(lobby.rematch)) if lobby.rematch else None,
            reactions=REACTIONS,
        )

    def _resume(self, lobby: Lobby, steps: list[Step]) -> LiveGame:
        return LiveGame.resume(self.loaded.deck, lobby, steps, self.context.generator())

    async def _end_if_too_long(self, game: LiveGame) -> None:
        if game.turn is not None and game.seq >= self.context.limits.table_moves:
            # The move before it stands, and the next will bring this about again.
            with suppress(CardwrightError):
                await self.commit(self.match.end_early())

    async def _take_back(self, game: LiveGame) -> None:
        # A game cannot undo, so it is played again up to the move before.
        self.game = await asyncio.to_thread(self._resume, self.lobby, game.steps[:-1])

    def _adopt(self, lobby: Lobby, revision: int, dealt: LiveGame | None) -> None:
        self.lobby, self._revision, self.game = lobby, revision, dealt or self.game
        for viewer in list(self.audience.viewers):
            try:
                viewer.role = lobby.role(viewer.token_hash)
            except BadTokenError as removed:
                # A move of theirs may be waiting for the lock, and the seat's number is now another's.
                viewer.role = Role()
                self.audience.viewers.remove(viewer)
                viewer.dismiss(removed)
        self.show_lobby()
        self.audience.recount()
        if dealt:
            self._show_step(dealt)
        self.review()

    def show_lobby(self) -> None:
        self.phase = self._phase_now()
        for viewer in self.audience.viewers:
            viewer.send(encode(self.lobby_message(viewer.role), viewer.reader))

    def _show_step(self, game: LiveGame) -> None:
        seq, states = game.seq, {}
        for viewer in self.audience.viewers:
            key = (viewer.role.seat, viewer.reader.language)
            if key not in states:
                states[key] = encode(game.state(key[0], seq, viewer.reader), viewer.reader)
            viewer.send(states[key])
        if game.turn is None:
            self.show_lobby()
        self.timer.new_turn(seq, None if self.retired else game.turn)
        self._review_turn()

    def _phase_now(self) -> Phase:
        if self.game is None:
            return "lobby"
        return "over" if self.game.turn is None else "playing"

    def _review_turn(self) -> None:
        seconds = self.lobby.turn_seconds
        if seconds and self._waits_for_a_person() and self.audience.here:
            self.timer.run(seconds, self._review_turn)
        else:
            self.timer.stop()
        if not self._bots_moving and self._bot_to_move() is not None:
            self._bots_moving = True
            in_background(self._move_bots())

    def _waits_for_a_person(self) -> bool:
        occupant = None if self.timer.turn is None else self.lobby.seats[self.timer.turn]
        return occupant is not None and not (occupant.bot or occupant.stand_in)

    def _bot_to_move(self) -> Seat | None:
        if (seat := self.timer.turn) is None:
            return None
        occupant = self.lobby.seats[seat]
        # With every player gone, stand-ins would only finish the game without them.
        due = occupant.bot or (occupant.stand_in and self.audience.here) or self.timer.expired
        return seat if due and self.audience.leads else None

    async def _move_bots(self) -> None:
        try:
            while self._bot_to_move() is not None:
                try:
                    async with self.lock:
                        if (seat := self._bot_to_move()) is not None:
                            await self._move_bot(seat)
                except CardwrightError:
                    await asyncio.sleep(RETRY_SECONDS)
        except Exception as fault:
            self.retire(fault)
            raise
        finally:
            self._bots_moving = False

    async def _move_bot(self, seat: Seat) -> None:
        timed_out = self._waits_for_a_person()
        if self._bots is None or self._bots.match is not self.match:
            self._bots = Bots(self.match, self.context.generator())
        move = await self.context.pool.run(self._bots.choose, seat, self.lobby.seats[seat].bot)
        if await self.commit(self.match.play(seat, move)) and timed_out:
            self.audience.tell_everywhere(TimedOut(seat))

    def _review_host(self, least_wait: float = 0) -> None:
        if self._next_host() is None:
            self._cancel_host_change()
        elif self._host_change is None:
            wait = max(least_wait, self.audience.seconds_to_host_change)
            self._host_change = asyncio.get_running_loop().call_later(wait, self._change_host)

    def _next_host(self) -> Seat | None:
        return self.audience.next_host if self.audience.leads and not self.retired else None

    def _change_host(self) -> None:
        def edit(lobby: Lobby) -> Lobby:
            seat = self._next_host()
            return lobby if seat is None else pass_host_to(lobby, seat)

        self._host_change = None
        in_background(self.change(edit)).add_done_callback(lambda _: self._review_host(RETRY_SECONDS))

    def _cancel_host_change(self) -> None:
        if self._host_change:
            self._host_change.cancel()
            self._host_change = None
