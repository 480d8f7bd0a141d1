"""What routes take from a request: its token, its body, and the deck or table that it names."""

import asyncio
import re
from collections.abc import Coroutine
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar
from urllib.parse import quote

import msgspec
from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ConfigDict
from starlette.requests import ClientDisconnect

from cardwright.hosting.errors import BadTokenError, RefusalError, too_large
from cardwright.hosting.loaded_deck import LoadedDeck
from cardwright.hosting.settings import MB
from cardwright.hosting.tokens import hashed
from cardwright.messages import Problem, tr
from cardwright.printing.sizes import paper_for
from cardwright.web.services import Serving
from cardwright.web.tables.table import LiveTable

Result = TypeVar("Result")
TOKEN_OPTIONAL: dict[str, Any] = {"security": [{}]}
"""The `openapi_extra` of a route that also answers without a token."""

_described = Depends(HTTPBearer(scheme_name="token", auto_error=False))


class Body(BaseModel):
    model_config = ConfigDict(str_max_length=1000)


async def _token(request: Request, _: Annotated[object, _described]) -> str | None:
    if (header := request.headers.get("authorization")) is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() == "basic":
        # A proxy's own sign-in, which the browser repeats with every request.
        return None
    if scheme.lower() != "bearer":
        message = tr('Send a token as "{header}".', header="Authorization: Bearer TOKEN")
        raise BadTokenError(Problem("not-a-bearer-token", message))
    return token.strip()


Token = Annotated[str | None, Depends(_token)]


async def _token_hash(token: Token) -> str | None:
    return None if token is None else hashed(token)


async def _address(request: Request) -> str:
    address: str = request.state.address
    return address


async def _table(table_id: str, services: Serving) -> LiveTable:
    return await services.tables.table(table_id)


async def _loaded_deck(deck_id: str, services: Serving, version: str | None = None) -> LoadedDeck:
    return await services.decks.loaded(deck_id, version)


TokenHash = Annotated[str | None, Depends(_token_hash)]
Address = Annotated[str, Depends(_address)]
TheTable = Annotated[LiveTable, Depends(_table)]
TheDeck = Annotated[LoadedDeck, Depends(_loaded_deck)]


async def while_connected(request: Request, work: Coroutine[Any, Any, Result]) -> Result:
    """Cancels the work if the client leaves. The server itself lets a route run on."""

    async def client_leaves() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, leaving = asyncio.create_task(work), asyncio.create_task(client_leaves())
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            return working.result()
        raise leaving.exception() or ClientDisconnect
    finally:
        working.cancel()
        leaving.cancel()


def usual_paper(request: Request) -> str:
    """By the browser's own first language, whose region the page's language switch would lose."""
    return paper_for(re.split("[,;]", request.headers.get("accept-language", ""))[0])


def download_as(title: str, suffix: str) -> dict[str, str]:
    """The header that saves an answer under a user's title, whatever is in it."""
    name = " ".join(re.findall(r"\w+(?:['’]\w+)*", title))[:80] or "deck"
    plain = "-".join(re.findall("[A-Za-z0-9]+", re.sub("['’]", "", name))) or "deck"
    disposition = f"attachment; filename=\"{plain}.{suffix}\"; filename*=UTF-8''{quote(name)}.{suffix}"
    return {"content-disposition": disposition}


_MOST_BYTES = 5 * MB


@dataclass(frozen=True)
class BodyReader:
    shape: Any

    async def __call__(self, request: Request) -> Any:
        data = await request.body()
        if len(data) > _MOST_BYTES:
            raise too_large(_MOST_BYTES, tr("Change less at a time."))
        return decoded(data, self.shape)


def decoded(data: bytes, shape: Any) -> Any:
    try:
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise RefusalError(unusable_request(str(error))) from error


def unusable_request(reason: str) -> Problem:
    """`reason` is a library's own English, for a programmer."""
    return Problem(
        "invalid-request", tr("The server cannot use that request ({reason}).", reason=reason[:200])
    )


def sent(shape: object) -> Any:
    """Marks a route's argument as its body. Put it after those that check the token."""
    return Depends(BodyReader(shape))
