"""A table's seats and rules. It is stored as JSON, and replaced whole."""

from functools import cache
from typing import Any, NamedTuple, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cardwright.deck import Deck, RuleValue
from cardwright.engine import GameSpec, Options, Rules, Seat
from cardwright.games import GAMES
from cardwright.hosting.errors import BadTokenError, ConflictError, ForbiddenError, NotFoundError
from cardwright.messages import Fix, Problem, Text, tr


class Occupant(Struct, frozen=True, omit_defaults=True):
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
    device: str | None = None
    """The last that the seat was moved to. Pages on other devices give the seat up."""


class Role(NamedTuple):
    seat: Seat | None = None
    host: bool = False


class Lobby(Struct, frozen=True, omit_defaults=True):
    token_hash: str
    game: str
    options: dict[str, RuleValue]
    seats: tuple[Occupant, ...] = ()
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
            raise ConflictError(
                Problem(
                    "table-needs-newer-version",
                    tr('This table plays "{game}", which needs a newer Cardwright.', game=self.game),
                )
            )
        return GAMES[self.game]

    @property
    def rules(self) -> Rules:
        return Rules(self.spec, self.spec.options().with_rules(self.options))

    @property
    def all_options(self) -> dict[str, RuleValue]:
        """With the defaults of rules that were added after the table was stored."""
        return {key: option.default for key, option in self.spec.options.described().items()} | self.options

    @property
    def preset(self) -> str | None:
        """The one that the rules match, if any."""
        presets, options = _presets_own_rules(self.spec).items(), self.all_options
        return next((name for name, rules in presets if rules.items() <= options.items()), None)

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
        for seat, occupant in enumerate(self.seats):
            if occupant.token_hash == token_hash:
                return Role(seat, occupant.maker or occupant.deputy)
        raise BadTokenError(
            Problem("seat-gone", tr("You have no seat at this table. It may have been removed."))
        )

    def check_host(self, token_hash: str | None, *, or_seat: Seat | None = None) -> Role:
        if token_hash is None:
            raise BadTokenError(
                Problem(
                    "host-token-missing", tr("Only the host can do that."), Fix(tr("Send the table's token."))
                )
            )
        role = self.role(token_hash)
        if not role.host and (or_seat is None or role.seat != or_seat):
            raise ForbiddenError(Problem("host-only", tr("Only the host can do that.")))
        return role

    def check_undealt(self) -> None:
        if self.dealt:
            raise ConflictError(
                Problem("already-dealt", tr("The cards have been dealt, so the seats and rules are fixed."))
            )

    def refusal(self, deck: Deck) -> Text | None:
        """Why the cards cannot be dealt yet."""
        problem = None if self.dealt else self.rules.refusal(deck, len(self.seats))
        return problem.text if problem else None

    def occupant(self, seat: Seat) -> Occupant:
        if not 0 <= seat < len(self.seats):
            raise NotFoundError(Problem("empty-seat", tr("Nobody sits in seat {number}.", number=seat)))
        return self.seats[seat]

    def with_occupant(self, seat: Seat, **changes: bool | str) -> Self:
        changed = replace(self.occupant(seat), **changes)
        return replace(self, seats=(*self.seats[:seat], changed, *self.seats[seat + 1 :]))

    def with_everyone(self, **changes: bool) -> Self:
        return replace(self, seats=tuple(replace(occupant, **changes) for occupant in self.seats))

    def _first(self, mark: str) -> Seat | None:
        return next((seat for seat, occupant in enumerate(self.seats) if getattr(occupant, mark)), None)


@cache
def _presets_own_rules(spec: GameSpec[Any]) -> dict[str, dict[str, RuleValue]]:
    """Without those that every game has: it is still whittling when there are stakes."""
    common = Options.described()
    return {
        name: {key: value for key, value in preset.options.values().items() if key not in common}
        for name, preset in spec.presets.items()
    }
