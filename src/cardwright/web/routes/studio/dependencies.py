"""What the routes that need a deck's edit token take from a request."""

from typing import Annotated

from fastapi import Depends

from cardwright.community.links import Links
from cardwright.studio.editor import DraftEditor
from cardwright.web.routes.dependencies import Token, TokenHash
from cardwright.web.services import Serving


async def _editor(deck_id: str, token: TokenHash, services: Serving) -> DraftEditor:
    await services.decks.editable(deck_id, token)
    return services.editor(deck_id)


TheEditor = Annotated[DraftEditor, Depends(_editor)]
"""For a route with `{deck_id}` that only the holder of the edit token may use."""


async def _links(_: TheEditor, token: Token, services: Serving) -> Links:
    return Links(token or "", services.site)


TheLinks = Annotated[Links, Depends(_links)]
