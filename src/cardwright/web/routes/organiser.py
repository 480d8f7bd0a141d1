"""What the holder of the edit token does with members. docs/api.md describes these addresses."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Response

from cardwright.community.member import MemberCard
from cardwright.community.organiser import MembersView, mail_merge, members_view
from cardwright.community.proposals import invite
from cardwright.community.verdicts import accept, check_waiting, decline
from cardwright.community.withdrawal import withdraw
from cardwright.hosting.errors import NotFoundError
from cardwright.messages import Problem, tr
from cardwright.web.answers import Json
from cardwright.web.language import current_reader
from cardwright.web.routes.dependencies import download_as, sent
from cardwright.web.routes.openapi import giving
from cardwright.web.routes.studio.dependencies import TheEditor, TheLinks
from cardwright.web.routes.studio.draft import Seen
from cardwright.web.services import Serving

router = APIRouter(prefix="/api/decks/{deck_id}")


async def _member_card(row: str, editor: TheEditor, services: Serving) -> MemberCard:
    member = await asyncio.to_thread(services.members.on_card, editor.id, row) if row.isprintable() else None
    if member is None or member.standing not in ("member", "proposed"):
        raise NotFoundError(Problem("no-member", tr("This card has no member now. They may have withdrawn.")))
    return MemberCard(editor, services.members, member)


_TheMemberCard = Annotated[MemberCard, Depends(_member_card)]


@router.get("/members")
async def read_roll(editor: TheEditor, links: TheLinks, services: Serving) -> Json[MembersView]:
    return Json(await services.pools.quick.run(members_view, editor, services.members, links))


@router.post("/members")
async def make_links(editor: TheEditor, links: TheLinks, services: Serving) -> Json[MembersView]:
    return Json(await services.pools.quick.run(members_view, editor, services.members, links, begin=True))


@router.get("/members.csv", responses=giving("text/csv"))
async def download_links(editor: TheEditor, links: TheLinks, services: Serving) -> Response:
    reader = current_reader.get()
    table = await services.pools.quick.run(mail_merge, editor, services.members, links, reader)
    # Translators: the name of a file.
    headers = download_as(tr("private links").words(reader), "csv")
    return Response(table, media_type="text/csv", headers=headers)


@router.get("/members/{row}/face", responses=giving("image/webp"))
async def face_as_sent(member_card: _TheMemberCard, services: Serving) -> Response:
    image = await services.pools.drawing.run(member_card.face, even_if_left_out=True)
    return Response(image, media_type="image/webp")


@router.post("/members/{row}/link")
async def replace_link(member_card: _TheMemberCard, links: TheLinks, services: Serving) -> Json[MembersView]:
    """For one that went to the wrong person, so whatever was answered with it is dropped."""
    await services.pools.quick.run(member_card.replace_link, links)
    return await read_roll(member_card.editor, links, services)


@router.post("/members/{row}/{verdict}")
async def give_verdict(
    verdict: Literal["accept", "decline"],
    member_card: _TheMemberCard,
    links: TheLinks,
    seen: Annotated[Seen, sent(Seen)],
    services: Serving,
) -> Json[MembersView]:
    """Accept or decline a member's picture or proposed card; or their note, if they have sent neither."""
    check_waiting(member_card.member, seen.revision)
    eraser = services.eraser
    await (accept(member_card, links, eraser) if verdict == "accept" else decline(member_card, eraser))
    return await read_roll(member_card.editor, links, services)


@router.delete("/members/{row}")
async def erase_member(member_card: _TheMemberCard, links: TheLinks, services: Serving) -> Json[MembersView]:
    """For one who tells the organiser that they withdraw, and does not use their link."""
    await withdraw(member_card, links.token(member_card.member.salt), services.eraser)
    return await read_roll(member_card.editor, links, services)


@router.put("/invitation")
async def open_invitation(editor: TheEditor, links: TheLinks, services: Serving) -> Json[MembersView]:
    await services.pools.quick.run(invite, editor, services.members, links)
    return await read_roll(editor, links, services)


@router.delete("/invitation")
async def close_invitation(editor: TheEditor, links: TheLinks, services: Serving) -> Json[MembersView]:
    await services.pools.quick.run(services.members.close_invitation, editor.id)
    return await read_roll(editor, links, services)
