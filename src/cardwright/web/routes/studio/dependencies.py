"""What the routes that need a deck's edit token take from a request."""

import asyncio
from typing import Annotated

from fastapi import Depends

from cardwright.community.links import Links
from cardwright.studio.editor import DraftEditor
from cardwright.web.routes.dependencies import Token, TokenHash
from cardwright.web.services import Serving


async def _editor(deck_id: str, token: Token, token_hash: TokenHash, services: Serving) -> DraftEditor:
    await services.decks.editable(deck_id, token_hash)
    if services.owner and token:
        await services.owned_decks.note_token(deck_id, token)
    return services.editor(deck_id)


TheEditor = Annotated[DraftEditor, Depends(_editor)]
"""For a route with `{deck_id}` that only the holder of the edit token may use."""


async def _links(editor: TheEditor, token: Token, services: Serving) -> Links:
    kept = await asyncio.to_thread(services.decks.edit_tokens.find, editor.id)
    return Links(kept or token or "", services.site)


TheLinks = Annotated[Links, Depends(_links)]
