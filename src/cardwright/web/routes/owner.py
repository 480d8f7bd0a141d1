"""What only the owner of this computer may do."""

from typing import Annotated

from fastapi import APIRouter, Depends
from msgspec import Struct

from cardwright.hosting.owner import Owner, not_owner
from cardwright.web.answers import Json
from cardwright.web.routes.dependencies import Token
from cardwright.web.services import Serving


async def _owner(token: Token, services: Serving) -> Owner:
    if services.owner is None or not services.owner.accepts(token):
        raise not_owner()
    return services.owner


router = APIRouter(prefix="/api/owner", dependencies=[Depends(_owner)])
ticket_router = APIRouter(prefix="/api/owner")


class OwnerToken(Struct):
    token: str


class OwnerTicket(Struct):
    ticket: str


@ticket_router.post("/token")
async def redeem_ticket(ticket: Token, services: Serving) -> Json[OwnerToken]:
    """Send the ticket as the token."""
    if services.owner is None:
        raise not_owner()
    return Json(OwnerToken(services.owner.redeem(ticket)))


@router.post("/tickets", status_code=201)
async def make_ticket(owner: Annotated[Owner, Depends(_owner)]) -> Json[OwnerTicket]:
    return Json(OwnerTicket(owner.new_ticket()), 201)


@router.post("/quit", status_code=204)
async def quit_app(services: Serving) -> None:
    services.stop()
