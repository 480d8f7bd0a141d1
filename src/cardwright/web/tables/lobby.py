"""All that is agreed about a table, apart from the moves. It is stored as JSON, and replaced whole."""

from typing import Any, NamedTuple, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cardwright.deck import Deck, RuleValue
from cardwright.engine import GameSpec, Rules, Seat
from cardwright.games import GAMES
from cardwright.hosting.errors import BadTokenError, ConflictError, ForbiddenError, NotFoundError


class Sitter(Struct, frozen=True, omit_defaults=True):
    name: str
    token_hash: str | None = None
    bot: str | None = None
    stand_in: bool = False
    maker: bool = False
    """Sat down with the table's own token."""
    deputy: bool = False
    """Is the host until the maker returns."""
    deals: bool = False
    """Won the game before this one."""
    wins: int = 0
    """At the tables of which this is a rematch."""


class Role(NamedTuple):
    seat: Seat | None = None
    host: bool = False


class Lobby(Struct, frozen=True, omit_defaults=True):
    token_hash: str
    game: str
    options: dict[str, RuleValue]
    seats: tuple[Sitter, ...] = ()
    turn_seconds: int | None = None
    dealt_under: int | None = None
    """The revision of the game's rules at the deal. None before it."""
    rematch: str | None = None
    trial: bool = False
    """Plays a version of the deck that was made for it, which its rematches keep."""

    @classmethod
    def from_json(cls, text: str) -> Self:
        return msgspec.json.decode(text, type=cls)

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    @property
    def dealt(self) -> bool:
        return self.dealt_under is not None

    @property
    def spec(self) -> GameSpec[Any]:
        if self.game not in GAMES:
            raise ConflictError(f'This table plays "{self.game}", which needs a newer Cardwright.')
        return GAMES[self.game]

    @property
    def rules(self) -> Rules:
        return Rules(self.spec, self.spec.options().with_rules(self.options))

    @property
    def host(self) -> Seat | None:
        deputy = self._first("deputy")
        return self._first("maker") if deputy is None else deputy

    @property
    def dealer(self) -> Seat | None:
        return self._first("deals")

    def role(self, token_hash: str | None) -> Role:
        if token_hash is None:
            return Role()
        if token_hash == self.token_hash:
            return Role(None, True)
        for seat, sitter in enumerate(self.seats):
            if sitter.token_hash == token_hash:
                return Role(seat, sitter.maker or sitter.deputy)
        raise BadTokenError("That token has no seat at this table. The seat may have been removed.")

    def check_host(self, token_hash: str | None, *, or_seat: Seat | None = None) -> Role:
        if token_hash is None:
            raise BadTokenError("Only the host can do that: send the table's token.")
        role = self.role(token_hash)
        if not role.host and (or_seat is None or role.seat != or_seat):
            raise ForbiddenError("Only the host can do that.")
        return role

    def check_undealt(self) -> None:
        if self.dealt:
            raise ConflictError("The cards have been dealt, so the seats and rules are fixed.")

    def refusal(self, deck: Deck) -> str | None:
        """Why the cards cannot be dealt yet."""
        return None if self.dealt else self.rules.refusal(deck, len(self.seats))

    def sitter(self, seat: Seat) -> Sitter:
        if not 0 <= seat < len(self.seats):
            raise NotFoundError(f"Nobody sits in seat {seat}.")
        return self.seats[seat]

    def with_sitter(self, seat: Seat, **changes: bool) -> Self:
        changed = replace(self.sitter(seat), **changes)
        return replace(self, seats=(*self.seats[:seat], changed, *self.seats[seat + 1 :]))

    def with_everyone(self, **changes: bool) -> Self:
        return replace(self, seats=tuple(replace(sitter, **changes) for sitter in self.seats))

    def _first(self, mark: str) -> Seat | None:
        return next((seat for seat, sitter in enumerate(self.seats) if getattr(sitter, mark)), None)
