"""What the holder of the edit token does with members. docs/community.md describes these addresses."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Response

from cardwright.community.links import Links
from cardwright.community.member import MemberCard
from cardwright.community.organiser import accept, decline, describe_roll, mail_merge
from cardwright.community.withdrawal import withdraw
from cardwright.hosting.errors import ConflictError, NotFoundError, RefusalError
from cardwright.storage.members import Invitation, Member
from cardwright.studio.editor import DraftEditor
from cardwright.web.routes.bodies import sent
from cardwright.web.routes.dependencies import answer, download_as
from cardwright.web.routes.openapi import giving
from cardwright.web.routes.studio.dependencies import TheEditor, TheLinks
from cardwright.web.routes.studio.draft import Seen
from cardwright.web.services import Services, Serving

router = APIRouter(prefix="/api/decks/{deck_id}")


async def _member_card(row: str, editor: TheEditor, services: Serving) -> MemberCard:
    member = await asyncio.to_thread(services.members.on_card, editor.id, row) if row.isprintable() else None
    if member is None or member.standing not in ("member", "proposed"):
        raise NotFoundError("This card has no member now: they may have withdrawn.")
    return MemberCard(editor, services.members, member)


_TheMemberCard = Annotated[MemberCard, Depends(_member_card)]


async def _roll_after(
    work: Callable[[], object], editor: DraftEditor, links: Links, services: Services
) -> Response:
    await services.pools.quick.run(work)
    return await read_roll(editor, links, services)


@router.get("/members")
async def read_roll(editor: TheEditor, links: TheLinks, services: Serving) -> Response:
    return answer(await services.pools.quick.run(describe_roll, editor, services.members, links))


@router.post("/members")
async def make_links(editor: TheEditor, links: TheLinks, services: Serving) -> Response:
    return answer(await services.pools.quick.run(describe_roll, editor, services.members, links, begin=True))


@router.get("/members.csv", responses=giving("text/csv"))
async def download_links(editor: TheEditor, links: TheLinks, services: Serving) -> Response:
    table = await services.pools.quick.run(mail_merge, editor, services.members, links)
    return Response(table, media_type="text/csv", headers=download_as("private links", "csv"))


@router.get("/members/{row}/face", responses=giving("image/webp"))
async def face_as_sent(member_card: _TheMemberCard, services: Serving) -> Response:
    return Response(await services.pools.drawing.run(member_card.face), media_type="image/webp")


@router.post("/members/{row}/link")
async def replace_link(member_card: _TheMemberCard, links: TheLinks, services: Serving) -> Response:
    """For one that went to the wrong person, so whatever was answered with it is void."""
    if (member := member_card.member).standing == "proposed":
        raise ConflictError("This card is not in the deck yet: accept or decline it.")
    afresh = Member(member.deck_id, member.row_id, *links.fresh())
    return await _roll_after(lambda: member_card.become(afresh), member_card.editor, links, services)


@router.post("/members/{row}/{verdict}")
async def give_verdict(
    verdict: Literal["accept", "decline"],
    member_card: _TheMemberCard,
    links: TheLinks,
    seen: Annotated[Seen, sent(Seen)],
    services: Serving,
) -> Response:
    member = member_card.member
    if seen.revision != member.revision:
        raise ConflictError("They have answered again since this page last heard: look it over first.")
    if not (member.picture or member.note or member.cells):
        raise ConflictError("They have sent nothing that waits for your word.")
    await (
        accept(member_card, links, services.eraser)
        if verdict == "accept"
        else services.pools.quick.run(decline, member_card)
    )
    return await read_roll(member_card.editor, links, services)


@router.delete("/members/{row}")
async def erase_member(member_card: _TheMemberCard, links: TheLinks, services: Serving) -> Response:
    """For one who tells the organiser that they withdraw, and does not use their link."""
    await withdraw(member_card, links.token(member_card.member.salt), services.eraser)
    return await read_roll(member_card.editor, links, services)


@router.put("/invitation")
async def open_invitation(editor: TheEditor, links: TheLinks, services: Serving) -> Response:
    def invite() -> None:
        draft = editor.latest()[1].draft
        if draft.with_role("kind") or not draft.with_role("name"):
            raise RefusalError("People can propose cards only to a deck of stats that has a column of names.")
        services.members.invite(Invitation(editor.id, *links.fresh()))

    return await _roll_after(invite, editor, links, services)


@router.delete("/invitation")
async def close_invitation(editor: TheEditor, links: TheLinks, services: Serving) -> Response:
    return await _roll_after(lambda: services.members.close_invitation(editor.id), editor, links, services)
