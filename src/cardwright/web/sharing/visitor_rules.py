"""What a visitor may ask for. A route that is not named here is closed to them until the owner allows it."""

from collections.abc import Sequence
from contextvars import ContextVar
from functools import cached_property
from re import Pattern
from typing import Literal

from fastapi.routing import iter_route_contexts
from starlette.routing import BaseRoute

from cardwright.hosting.errors import ForbiddenError
from cardwright.messages import Fix, Problem, tr

current_visitor: ContextVar[Literal["plays", "makes"] | None] = ContextVar("visitor", default=None)
"""What this request's sender may do, if they are a visitor, so that pages offer no more."""

_OWNERS = "/api/owner/"
_FILES = "/static/"
_TABLE, _DECK, _CARD = "/api/tables/{table_id}", "/api/decks/{deck_id}", "/api/community/card"
_OPEN = {
    "GET": {
        *("/", "/d/{deck_id}", "/t/{table_id}", "/j/{code}", "/card", "/propose"),
        *("/healthz", "/favicon.ico", "/locales/{language}.json", "/api/openapi.json"),
        *("/api/decks", "/api/codes/{code}", "/api/icons/{name}", "/api/community/invitation"),
        *(_DECK + end for end in ("", "/games", "/faces", "/cards/{card}", "/back", "/cover")),
        *(_TABLE + end for end in ("", "/guide", "/length", "/replay", "/qr.svg", "/seat.svg")),
        *(_CARD + end for end in ("", "/face")),
    },
    "POST": {
        *("/api/tables", "/api/community/invitation"),
        *(_TABLE + end for end in ("/seats", "/seats/{seat}/stand-in", "/start", "/end", "/rematch")),
    },
    "PATCH": {_TABLE},
    "PUT": {_CARD + end for end in ("/approval", "/note", "/picture")},
    "DELETE": {f"{_TABLE}/seats/{{seat}}", f"{_TABLE}/seats/{{seat}}/stand-in", _CARD, f"{_CARD}/picture"},
}
_ONLY_PLAY = Problem(
    "visitors-only-play",
    tr("Visitors can play here, but cannot make, change or print decks."),
    Fix(tr("Whoever invited you can allow that, under “Invite friends”.")),
)
_NEVER = Problem("owner-only", tr("That can be done only on the computer that runs Cardwright."))


class VisitorRules:
    def __init__(self, routes: Sequence[BaseRoute]) -> None:
        """They are first looked at when a visitor comes, so routes may still be added."""
        self._routes = routes

    def check(self, method: str, path: str, *, may_make: bool) -> None:
        """Before anything of the request's body is read."""
        if path.startswith(_OWNERS):
            raise ForbiddenError(_NEVER)
        if may_make or path.startswith(_FILES):
            return
        method = "GET" if method == "HEAD" else method
        # The route that would answer decides: /api/decks/anything fits an open one too.
        fitting = [(methods, route) for methods, pattern, route in self._patterns if pattern.match(path)]
        route = next((route for methods, route in fitting if not methods or method in methods), None)
        # With no route, the answer is "not found" or "wrong method".
        if route is not None and route not in _OPEN.get(method, ()):
            raise ForbiddenError(_ONLY_PLAY)

    @cached_property
    def _patterns(self) -> list[tuple[set[str] | None, Pattern[str], str]]:
        return [
            (route.methods, route.path_regex, route.path_format or "")
            for route in iter_route_contexts(self._routes)
        ]
