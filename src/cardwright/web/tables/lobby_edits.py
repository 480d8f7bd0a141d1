"""The changes that can be made to a lobby. Each returns a new one, or refuses."""

import unicodedata
from collections.abc import Container, Mapping

from msgspec.structs import replace

from cardwright.deck import Deck
from cardwright.engine import Rules, Seat
from cardwright.games import choose_rules
from cardwright.hosting.errors import ConflictError, RefusalError
from cardwright.messages import Fix, Problem, tr, trn
from cardwright.web.tables.lobby import Lobby, Occupant

LONGEST_NAME = 24
BOT_NAMES = ("Bolt", "Cog", "Fizz", "Gizmo", "Nib", "Tock", "Widget", "Zip")
"""Short enough for a phone, and more than a table has seats."""
_JOINERS = "\u200c\u200d"
"""Emoji and Persian need these. The other invisible characters only hide or reorder text."""


def open_lobby(token_hash: str, deck: Deck, rules: Rules, *, trial: bool = False) -> Lobby:
    _check_kind(deck, rules)
    return Lobby(token_hash, rules.spec.id, rules.options.values(), trial=trial)


def seat_person(lobby: Lobby, name: str, token_hash: str, *, maker: bool) -> Lobby:
    first = maker and not any(occupant.maker for occupant in lobby.seats)
    return _seat(lobby, Occupant(_clean_name(name), token_hash, maker=first))


def seat_bot(lobby: Lobby, bot: str) -> Lobby:
    lobby.spec.bot(bot)
    return _seat(lobby, Occupant(next(name for name in BOT_NAMES if not _taken(lobby, name)), bot=bot))


def unseat(lobby: Lobby, seat: Seat) -> Lobby:
    lobby.check_undealt()
    lobby.occupant(seat)
    # The chosen dealer is a person, whose number may move down with the rest.
    dealer = lobby.rules.options.dealer_seat
    options = lobby.options | {"dealer_seat": 0 if dealer == seat else dealer - (dealer > seat)}
    return replace(lobby, seats=lobby.seats[:seat] + lobby.seats[seat + 1 :], options=options)


def change_rules(lobby: Lobby, deck: Deck, game: str | None, changes: Mapping[str, object]) -> Lobby:
    lobby.check_undealt()
    before = lobby.rules
    if game:
        rules = choose_rules(deck, game, changes)
        _check_kind(deck, rules)
    else:
        rules = Rules(before.spec, before.options.with_rules(changes))
    if (rules.options.dealer, rules.options.dealer_seat) != (
        before.options.dealer,
        before.options.dealer_seat,
    ):
        lobby = lobby.with_everyone(deals=False)
    return replace(lobby, game=rules.spec.id, options=rules.options.values())


def restore_roles(lobby: Lobby, token_hash: str | None, *, keep_stand_in: bool) -> Lobby:
    """Whoever returns takes back their seat from a stand-in and, if they made the table, the host's role."""
    seat, host = lobby.role(token_hash)
    if seat is not None and lobby.seats[seat].stand_in and not keep_stand_in:
        lobby = lobby.with_occupant(seat, stand_in=False)
    if host and (seat is None or lobby.seats[seat].maker):
        lobby = lobby.with_everyone(deputy=False)
    return lobby


def move_seat(lobby: Lobby, token_hash: str | None, device: str | None) -> Lobby:
    seat = lobby.role(token_hash).seat
    return lobby if seat is None or device is None else lobby.with_occupant(seat, device=device)


def pass_host_to(lobby: Lobby, seat: Seat) -> Lobby:
    return lobby.with_everyone(deputy=False).with_occupant(seat, deputy=True)


def rematch_of(lobby: Lobby, dealer: Seat | None, winners: Container[Seat]) -> Lobby:
    seats = tuple(
        replace(occupant, deals=seat == dealer, wins=occupant.wins + (seat in winners))
        for seat, occupant in enumerate(lobby.seats)
    )
    return replace(lobby, seats=seats, dealt_under=None, rematch=None)


def _check_kind(deck: Deck, rules: Rules) -> None:
    """Any other refusal can wait for the deal, since a rule or a seat may fix it."""
    if deck.is_battle != rules.spec.battle_deck:
        rules.check(deck, rules.spec.seats[0])


def _seat(lobby: Lobby, occupant: Occupant) -> Lobby:
    lobby.check_undealt()
    if len(lobby.seats) >= lobby.spec.seats[-1]:
        full = trn(
            "The table is full: {game} takes {count} player.",
            "The table is full: {game} takes {count} players.",
            lobby.spec.seats[-1],
            game=lobby.spec.title,
        )
        raise ConflictError(Problem("table-full", full))
    if _taken(lobby, occupant.name):
        taken = tr('Somebody here is already called "{name}".', name=occupant.name)
        raise ConflictError(Problem("player-name-taken", taken, Fix(tr("Choose another name."))))
    return replace(lobby, seats=(*lobby.seats, occupant))


def _taken(lobby: Lobby, name: str) -> bool:
    return any(_as_seen(occupant.name) == _as_seen(name) for occupant in lobby.seats)


def _as_seen(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().translate(dict.fromkeys(map(ord, _JOINERS)))


def _clean_name(typed: str) -> str:
    kept = (
        each
        for each in unicodedata.normalize("NFC", typed)
        if each.isspace() or each in _JOINERS or unicodedata.category(each) not in ("Cc", "Cf", "Cs")
    )
    name = " ".join("".join(kept).split())
    if not _as_seen(name).strip() or len(name) > LONGEST_NAME:
        raise RefusalError(
            Problem(
                "bad-player-name",
                trn(
                    "Type a name of 1 to {count} character.",
                    "Type a name of 1 to {count} characters.",
                    LONGEST_NAME,
                ),
            )
        )
    return name
