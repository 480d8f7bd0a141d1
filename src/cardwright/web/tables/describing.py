"""A table's lobby as one person sees it."""

from functools import cache
from typing import TYPE_CHECKING, Any

from cardwright.deck import RuleValue
from cardwright.engine import GameSpec, Options
from cardwright.web.tables.lobby import Lobby, Role
from cardwright.web.tables.messages import REACTIONS, LobbyMessage

if TYPE_CHECKING:
    from cardwright.web.tables.table import LiveTable


def describe(table: "LiveTable", role: Role) -> LobbyMessage:
    lobby, loaded, site = table.lobby, table.loaded, table.context.site
    return LobbyMessage(
        id=table.id,
        url=site.table_url(table.id),
        code=table.code,
        phase=table.phase,
        deck={"id": loaded.id, "version": loaded.version, "title": loaded.deck.title},
        game=lobby.game,
        preset=_preset(lobby),
        rules=lobby.options,
        turn_seconds=lobby.turn_seconds,
        seats=[
            {"name": each.name, "bot": each.bot, "stand_in": each.stand_in, "wins": each.wins}
            for each in lobby.seats
        ],
        host=lobby.host,
        you=role._asdict(),
        refusal=lobby.refusal(loaded.deck),
        closed=table.play.closed if table.play else None,
        rematch={"id": lobby.rematch, "url": site.table_url(lobby.rematch)} if lobby.rematch else None,
        reactions=REACTIONS,
    )


def _preset(lobby: Lobby) -> str | None:
    presets = _presets_own_rules(lobby.spec).items()
    return next((name for name, rules in presets if rules.items() <= lobby.options.items()), None)


@cache
def _presets_own_rules(spec: GameSpec[Any]) -> dict[str, dict[str, RuleValue]]:
    """Without those that every game has: it is still whittling when there are stakes."""
    common = Options.described()
    return {
        name: {key: value for key, value in preset.options.values().items() if key not in common}
        for name, preset in spec.presets.items()
    }
