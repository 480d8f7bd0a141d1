"""The organiser's side: who has a link, and who has answered. It all blocks: run it in a workshop."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardwright.community.approval import as_sent, status_of
from cardwright.community.links import Links
from cardwright.community.member import MemberCard
from cardwright.editing.compile import DraftReading
from cardwright.hosting.errors import ConflictError, RefusalError
from cardwright.reading.writing import csv_bytes
from cardwright.storage.members import Member, MemberStore, Verdict
from cardwright.studio.editor import DraftEditor
from cardwright.studio.erasure import CardEraser


def is_community(editor: DraftEditor, store: MemberStore) -> bool:
    return bool(store.of_deck(editor.id) or store.invitation(deck_id=editor.id))


def enrol(editor: DraftEditor, store: MemberStore, links: Links, compiled: DraftReading) -> list[Member]:
    """Give a link to each card that has none, and return everyone."""
    known = {member.row_id for member in store.of_deck(editor.id)}
    store.add(
        [Member(editor.id, row.id, *links.fresh()) for row in compiled.draft.rows if row.id not in known]
    )
    return store.of_deck(editor.id)


def describe_roll(
    editor: DraftEditor, store: MemberStore, links: Links, *, begin: bool = False
) -> dict[str, Any]:
    """Once links have been asked for, or an invitation opened, new cards get theirs unasked."""
    compiled, limits = editor.read().compiled, editor.limits
    started = begin or is_community(editor, store)
    members = {member.row_id: member for member in enrol(editor, store, links, compiled)} if started else {}
    invitation = store.invitation(deck_id=editor.id)
    draft = compiled.draft
    names = [column.id for column in draft.with_role("name")]
    proposed = sorted((each for each in members.values() if each.standing == "proposed"), key=_waiting_since)
    return {
        "started": started,
        "members": [
            _entry(member, draft.text(row, "name"), compiled)
            | {"link": links.to_card(member.salt), "left_out": draft.is_left_out(row)}
            for row in draft.rows
            if (member := members.get(row.id)) and member.standing == "member"
        ],
        "proposals": [
            _entry(each, " ".join(filter(None, map(each.cells.get, names))), compiled) for each in proposed
        ],
        "withdrawn": sum(member.standing == "withdrawn" for member in members.values()),
        "invitation": invitation and links.to_invitation(invitation.salt),
        "most_proposals": limits.proposals,
    }


def mail_merge(editor: DraftEditor, store: MemberStore, links: Links) -> bytes:
    """With the columns that are on no card, since that is where an address would be."""
    draft = editor.latest()[1].draft
    spare, rows = draft.with_role("ignore"), {row.id: row for row in draft.rows}
    lines = [
        [each["name"], each["link"], each["status"]]
        + [rows[each["row"]].cells.get(column.id, "") for column in spare]
        for each in describe_roll(editor, store, links, begin=True)["members"]
        if each["row"] in rows
    ]
    return csv_bytes([["Name", "Private link", "Answer", *(column.label for column in spare)], *lines])


def approved_cards(
    editor: DraftEditor, store: MemberStore, compiled: DraftReading, only: Sequence[str]
) -> tuple[str, ...]:
    """The ids of those among `only`, or among all, whose members approve of them as they now are."""
    from cardwright.printing.pack import chosen_cards

    members = store.of_deck(editor.id)
    rows = {member.row_id for member in members if status_of(member, compiled) == "approved"}
    cards = [
        card.id
        for card in chosen_cards(compiled.deck, only)
        if (row := compiled.row_of(card)) and row.id in rows
    ]
    if not cards:
        raise RefusalError("None of these cards is approved yet: wait for answers, or take all the cards.")
    return tuple(cards)


def _entry(member: Member, name: str, compiled: DraftReading) -> dict[str, Any]:
    return {
        "row": member.row_id,
        "revision": member.revision,
        "name": name,
        "status": status_of(member, compiled),
        "sent_picture": member.picture is not None,
        "note": member.note,
        "answered_at": member.answered_at,
    }


def _waiting_since(member: Member) -> int:
    return member.answered_at or 0


async def accept(member_card: MemberCard, links: Links, eraser: CardEraser) -> None:
    """As one edit, which undo takes back. An approval of the card as it was sent stands."""
    member, editor, run = member_card.member, member_card.editor, eraser.pool.run
    accepted = replace(_answered(member, "accepted"), standing="member")
    if member.standing == "proposed":
        salt, link_hash = links.fresh()
        accepted = replace(accepted, salt=salt, link_hash=link_hash)
    await run(editor.change, lambda draft: as_sent(draft, member))
    try:
        await run(member_card.become, accepted)
    except ConflictError:
        # They may have withdrawn in the moment that the edit took, which has then put their card in.
        if await run(member_card.store.on_card, editor.id, member.row_id) is None:
            await eraser.erase(editor, member.row_id)
        raise


def decline(member_card: MemberCard) -> None:
    """What was sent is erased. The link stays, so that its holder can be told."""
    member = member_card.member
    declined = replace(
        _answered(member, "declined"),
        standing="declined" if member.standing == "proposed" else member.standing,
        approved=None if member.picture or member.cells else member.approved,
    )
    member_card.become(declined)
    member_card.store.scrub()


def _answered(member: Member, verdict: Verdict) -> Member:
    return replace(member, picture=None, note="", cells={}, verdict=verdict)
