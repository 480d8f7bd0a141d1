"""Starting a game, ending it early, and going on to the next."""

from msgspec.structs import replace

from cardwright.engine import RuleError
from cardwright.hosting.errors import BadTokenError, ConflictError, ForbiddenError
from cardwright.hosting.tokens import id_after
from cardwright.messages import Fix, Problem, tr
from cardwright.web.tables.lobby import Lobby
from cardwright.web.tables.lobby_edits import rematch_of
from cardwright.web.tables.registry import TableRegistry
from cardwright.web.tables.table import LiveTable


async def start(table: LiveTable, token_hash: str | None) -> None:
    """Starting twice is starting once."""

    def edit(lobby: Lobby) -> Lobby:
        lobby.check_host(token_hash)
        try:
            if not lobby.dealt:
                lobby.rules.check(table.loaded.deck, len(lobby.seats))
        except RuleError as error:
            raise ConflictError(*error.problems) from error
        return _dealt(lobby)

    await table.change(edit)


async def end_early(table: LiveTable, token_hash: str | None) -> None:
    async with table.current():
        table.lobby.check_host(token_hash)
        while not await table.commit(table.match.end_early()):
            pass  # A move through another server got in first.


async def rematch(
    tables: TableRegistry, table: LiveTable, token_hash: str | None, *, deal: bool
) -> LiveTable:
    if token_hash is None:
        raise BadTokenError(
            Problem(
                "rematch-players-only",
                tr("Only a player can ask for a rematch."),
                Fix(tr("Send your seat's token.")),
            )
        )
    async with table.current():
        if not table.lobby.role(token_hash).host and not deal:
            raise ForbiddenError(
                Problem(
                    "rematch-changes-host-only",
                    tr("Only the host can change the game or the players before a rematch."),
                )
            )
        if table.game is None or table.phase != "over":
            raise ConflictError(
                Problem("rematch-too-early", tr("A rematch must wait until this game is over."))
            )
        match = table.game.match
        dealer = match.next_dealer() if match else None
        winners = match.outcome.winners if match and match.outcome else ()
        loaded = table.loaded if table.lobby.trial else await tables.latest(table.loaded)
        following = await tables.open(loaded, rematch_of(table.lobby, dealer, winners), id_after(table.id))
        if deal and table.lobby.rematch is None:
            deck = following.loaded.deck
            await following.change(lambda lobby: lobby if lobby.refusal(deck) else _dealt(lobby))
        await table.change_held(lambda lobby: replace(lobby, rematch=following.id))
    return following


def _dealt(lobby: Lobby) -> Lobby:
    return lobby if lobby.dealt else replace(lobby, dealt_under=lobby.spec.revision)
