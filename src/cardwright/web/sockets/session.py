"""The conversation on one socket: hello first, then moves and reactions, taken in order."""

import asyncio
from typing import Protocol

import msgspec

from cardwright.errors import CardwrightError
from cardwright.hosting.errors import RefusalError, TooFastError, UnavailableError, code_and_status
from cardwright.hosting.settings import Rate
from cardwright.hosting.tasks import log
from cardwright.hosting.tokens import hashed
from cardwright.messages import PAGE, Fix, Problem, ProblemView, listing, tr
from cardwright.web.language import reader_for
from cardwright.web.services import Services
from cardwright.web.tables import viewers
from cardwright.web.tables.lobby import Role
from cardwright.web.tables.messages import (
    REACTIONS,
    ErrorMessage,
    Hello,
    Incoming,
    MakeMove,
    Ping,
    Pong,
    React,
    Reaction,
    encode,
)
from cardwright.web.tables.table import LiveTable
from cardwright.web.throttle import Bucket

NO_HELLO = 4400
_FAILED, _TRY_LATER = 1011, 1013
_MOST_WAITING = 100
_REACTIONS = Rate(at_once=3, a_minute=60)
_TOO_FAST = Problem(
    "too-many-messages", tr("Too many messages came too fast."), Fix(tr("Connect again in a moment."))
)
_decode = msgspec.json.Decoder(Incoming).decode


class Connection(Protocol):
    def send(self, message: bytes) -> None: ...

    def close(self, code: int) -> None: ...


class SocketSession:
    def __init__(self, connection: Connection, services: Services, table_id: str) -> None:
        self._connection, self._tables, self._table_id = connection, services.tables, table_id
        self.token_hash: str | None = None
        self.role, self.reader = Role(), PAGE
        self.greeted = False
        self._over = self._gone = False
        self._table: LiveTable | None = None
        self._waiting: list[Hello | MakeMove | React] = []
        self._worker: asyncio.Task[None] | None = None
        rates = services.throttle.rates
        self._messages = Bucket(rates.messages) if rates else None
        self._reactions = Bucket(_REACTIONS)

    def send(self, message: bytes) -> None:
        self._connection.send(message)

    def dismiss(self, error: Exception) -> None:
        self._over = True
        if isinstance(error, CardwrightError):
            status = self._refuse(error)
            self._connection.close(_TRY_LATER if status == UnavailableError.status else 4000 + status)
        else:
            self._connection.close(_FAILED)

    def end(self) -> None:
        """The connection has gone. A move already sent is still made."""
        if self._table:
            viewers.leave(self._table, self)
        self._gone = True

    def count_message(self) -> bool:
        allowed = len(self._waiting) < _MOST_WAITING and (self._messages is None or self._messages.take())
        if not allowed:
            self.dismiss(TooFastError(_TOO_FAST))
        return allowed

    def receive(self, data: bytes) -> None:
        if not self.count_message():
            return
        try:
            message = self._read(data)
        except RefusalError as error:
            if self.greeted:
                self._refuse(error)
            else:
                self.dismiss(error)
            return
        if isinstance(message, Ping):
            self.send(encode(Pong()))
            return
        self.greeted = True
        self._waiting.append(message)
        if self._worker is None:
            self._worker = asyncio.create_task(self._work())

    def _read(self, data: bytes) -> Incoming:
        try:
            message: Incoming = _decode(data)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            unknown = tr("That is not a message that this server takes ({reason}).", reason=str(error))
            raise RefusalError(Problem("bad-socket-message", unknown)) from error
        if isinstance(message, Hello) == self.greeted:
            raise RefusalError(Problem("hello-first", tr('Say "hello" first, and only once.')))
        return message

    async def _work(self) -> None:
        while self._waiting and not self._over:
            try:
                await self._act(self._waiting.pop(0))
            except CardwrightError as error:
                if self._table:
                    self._refuse(error)
                else:
                    self.dismiss(error)
            except Exception as error:  # noqa: BLE001 - a fault in one game must not spread
                log.exception("A table failed, and will be loaded afresh")
                self.dismiss(error)
                if self._table:
                    self._table.retire(error)
        self._worker = None

    async def _act(self, message: Hello | MakeMove | React) -> None:
        match message:
            case MakeMove() if self._table:
                await viewers.move(self._table, self, message)
                # A move that counts is paced by the game and the disk, however fast its player is.
                if self._messages:
                    self._messages.give_back()
            case React() if self._table:
                self._react(self._table, message.reaction)
            case Hello():
                await self._greet(message)

    async def _greet(self, hello: Hello) -> None:
        self.token_hash = None if hello.token is None else hashed(hello.token)
        self.reader = reader_for(hello.language or "")
        table = await self._tables.table(self._table_id)
        await viewers.join(table, self, hello)
        self._table = table
        if self._gone:
            viewers.leave(table, self)

    def _react(self, table: LiveTable, reaction: str) -> None:
        if self.role.seat is None or reaction not in REACTIONS:
            allowed = tr("Only a player can react, with one of: {names}.", names=listing(REACTIONS, "commas"))
            raise RefusalError(Problem("bad-reaction", allowed))
        if self._reactions.take():
            table.audience.tell_everywhere(Reaction(self.role.seat, reaction))

    def _refuse(self, error: CardwrightError) -> int:
        code, status = code_and_status(error)
        problems = [ProblemView.of(problem) for problem in error.problems]
        self.send(encode(ErrorMessage(code, error.text, problems), self.reader))
        return status
