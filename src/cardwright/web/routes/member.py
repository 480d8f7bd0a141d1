"""What the holder of a private link or an invitation does. docs/api.md describes these addresses."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Annotated

import msgspec
from fastapi import APIRouter, Depends, Form, Response, UploadFile
from fastapi.responses import HTMLResponse
from msgspec import Meta, Struct

from cardwright.community.links import card_url
from cardwright.community.member import MemberCard, MemberPageView
from cardwright.community.proposals import ProposalForm, proposal_form, propose
from cardwright.community.withdrawal import withdraw
from cardwright.hosting.errors import BadTokenError, RefusalError
from cardwright.messages import Fix, Problem, tr
from cardwright.studio.editor import DraftEditor
from cardwright.web.answers import Json
from cardwright.web.pages import page
from cardwright.web.routes.dependencies import Address, Token, TokenHash, sent
from cardwright.web.routes.openapi import giving
from cardwright.web.routes.uploads import short_name
from cardwright.web.services import Services, Serving

router = APIRouter()


class Approval(Struct, frozen=True, forbid_unknown_fields=True):
    fingerprint: str | None
    any_figures: bool = False


class Note(Struct, frozen=True, forbid_unknown_fields=True):
    text: Annotated[str, Meta(max_length=500, pattern=r"^[^\x00]*\Z")]


class ProposedCard(Struct, frozen=True):
    """The proposer's own private link."""

    token: str
    url: str


async def _member_card(token: TokenHash, services: Serving) -> MemberCard:
    member = await asyncio.to_thread(services.members.holding, token) if token else None
    if member is None:
        fix = Fix(tr("Check that all of it was copied, or ask the organiser for a new one."))
        raise BadTokenError(Problem("unknown-member-link", tr("This link opens no card."), fix))
    return MemberCard(services.editor(member.deck_id), services.members, member)


async def _invited_to(token: TokenHash, services: Serving) -> DraftEditor:
    invitation = await asyncio.to_thread(services.members.invitation, link_hash=token) if token else None
    if invitation is None:
        message = tr("This invitation has been closed, or only part of its link was copied.")
        raise BadTokenError(Problem("unknown-invitation", message))
    return services.editor(invitation.deck_id)


_TheMemberCard = Annotated[MemberCard, Depends(_member_card)]
_InvitedTo = Annotated[DraftEditor, Depends(_invited_to)]


async def _card_after(
    work: Callable[[], None], member_card: MemberCard, services: Services, address: str
) -> Json[MemberPageView]:
    services.throttle.spend("answers", address)
    await services.pools.slow.run(work)
    return await read_card(member_card, services)


@router.get("/card", include_in_schema=False)
async def card_page() -> HTMLResponse:
    return page("member.html", heading=tr("Your card"), module="card")


@router.get("/propose", include_in_schema=False)
async def invitation_page() -> HTMLResponse:
    return page("member.html", heading=tr("Propose your card"), module="propose")


@router.get("/api/community/card")
async def read_card(member_card: _TheMemberCard, services: Serving) -> Json[MemberPageView]:
    return Json(await services.pools.quick.run(member_card.view))


@router.get("/api/community/card/face", responses=giving("image/webp"))
async def read_face(member_card: _TheMemberCard, services: Serving) -> Response:
    return Response(await services.pools.drawing.run(member_card.face), media_type="image/webp")


@router.put("/api/community/card/approval")
async def approve(
    member_card: _TheMemberCard,
    approval: Annotated[Approval, sent(Approval)],
    address: Address,
    services: Serving,
) -> Json[MemberPageView]:
    work = partial(member_card.approve, approval.fingerprint, any_figures=approval.any_figures)
    return await _card_after(work, member_card, services, address)


@router.put("/api/community/card/note")
async def send_note(
    member_card: _TheMemberCard, note: Annotated[Note, sent(Note)], address: Address, services: Serving
) -> Json[MemberPageView]:
    return await _card_after(lambda: member_card.send_note(note.text), member_card, services, address)


@router.put("/api/community/card/picture")
async def send_picture(
    member_card: _TheMemberCard, file: UploadFile, address: Address, services: Serving
) -> Json[MemberPageView]:
    return await _card_after(
        lambda: member_card.send_picture(*_picture(file)), member_card, services, address
    )


@router.delete("/api/community/card/picture")
async def take_picture_back(
    member_card: _TheMemberCard, address: Address, services: Serving
) -> Json[MemberPageView]:
    return await _card_after(lambda: member_card.send_picture(None), member_card, services, address)


@router.delete("/api/community/card", status_code=204)
async def withdraw_card(member_card: _TheMemberCard, token: Token, services: Serving) -> None:
    await withdraw(member_card, token or "", services.eraser)


@router.get("/api/community/invitation")
async def read_invitation(editor: _InvitedTo, services: Serving) -> Json[ProposalForm]:
    return Json(await services.pools.quick.run(proposal_form, editor))


@router.post("/api/community/invitation", status_code=201)
async def propose_card(
    editor: _InvitedTo,
    address: Address,
    cells: Annotated[str, Form()],
    services: Serving,
    file: UploadFile | None = None,
) -> Json[ProposedCard]:
    services.throttle.spend("answers", address)
    try:
        typed = msgspec.json.decode(cells, type=dict[str, str])
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        message = tr('Send "cells" as a JSON object of texts, by the ids of the fields.')
        raise RefusalError(Problem("invalid-request", message)) from error
    token = await services.pools.slow.run(
        lambda: propose(editor, services.members, typed, _picture(file) if file else None)
    )
    return Json(ProposedCard(token, card_url(services.site, token)), 201)


def _picture(file: UploadFile) -> tuple[bytes, str]:
    return file.file.read(), short_name(file)
