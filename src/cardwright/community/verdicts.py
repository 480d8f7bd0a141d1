"""Accepting or declining what a member has sent, and undoing that.

A picture or a proposed card is answered first. A note that came with it then waits for its own answer.
"""

from dataclasses import replace

from cardwright.community.approval import as_sent
from cardwright.community.links import Links
from cardwright.community.member import MemberCard
from cardwright.editing.draft import Row
from cardwright.editing.history import Sender
from cardwright.hosting.errors import ConflictError
from cardwright.hosting.settings import Limits
from cardwright.messages import Fix, Problem, tr
from cardwright.storage import Database
from cardwright.storage.members import Member, MemberStore
from cardwright.studio.editor import DraftEditor, SavedDraft
from cardwright.studio.erasure import CardEraser
from cardwright.studio.recent_drafts import RecentDrafts


def check_waiting(member: Member, seen: int) -> None:
    """Raises unless they have sent something, and it is still what the organiser saw at this revision."""
    if seen != member.revision:
        message = tr("They have answered again since this page was updated.")
        raise ConflictError(Problem("member-answered-again", message, Fix(tr("Look at it again."))))
    if not (member.picture or member.note or member.cells):
        raise ConflictError(Problem("nothing-sent", tr("They have sent nothing that waits for your answer.")))


async def accept(member_card: MemberCard, links: Links, eraser: CardEraser) -> None:
    """As one edit, which undo takes back. An approval of the card as it was sent stands."""
    member, editor, run = member_card.member, member_card.editor, eraser.pool.run
    if not (member.picture or member.cells):
        return await run(member_card.save, replace(member, note="", verdict="accepted"))
    accepted = _accepted(member)
    if not member.was_in_deck:
        salt, link_hash = links.fresh()
        accepted = replace(accepted, salt=salt, link_hash=link_hash)
    saved = await run(editor.change, lambda draft: as_sent(draft, member))
    if member.standing == "member":
        accepted = replace(accepted, approved=await run(member_card.approval_of, saved.compiled))
    try:
        await run(member_card.save, accepted)
    except ConflictError:
        # They may have withdrawn in the moment that the edit took, which has then put their card in.
        if await run(member_card.store.on_card, editor.id, member.row_id) is None:
            await eraser.erase(editor, member.row_id)
        raise


async def decline(member_card: MemberCard, eraser: CardEraser) -> None:
    """What was sent is erased. The link stays, so that its holder can be told."""
    member, editor, run = member_card.member, member_card.editor, eraser.pool.run
    declined = replace(member, picture=None, cells={}, verdict="declined")
    if member.standing == "proposed":
        if member.was_in_deck:
            await eraser.erase(editor, member.row_id)
        declined = replace(declined, standing="declined", approved=None, note="", accepted_picture=None)
    elif member.picture:
        approved = await run(lambda: member_card.approval_of(editor.read().compiled))
        declined = replace(declined, approved=approved)
    else:
        declined = replace(declined, note="")
    await run(member_card.save, declined)
    await run(member_card.store.scrub)


class CommunityEditor(DraftEditor):
    """After undo, what had been accepted waits for an answer again. After redo, it is accepted again."""

    def __init__(self, database: Database, limits: Limits, deck_id: str, recent: RecentDrafts) -> None:
        super().__init__(database, limits, deck_id, recent)
        self._members = MemberStore(database)

    def step(self, seen: int, sender: Sender | None = None, *, back: bool) -> SavedDraft:
        if not (members := self._members.of_deck(self.id)):
            return super().step(seen, sender, back=back)
        before, saved = self.draft(), super().step(seen, sender, back=back)
        old, new = ({row.id: row for row in draft.rows} for draft in (before, saved.draft))
        for member in members:
            if (changed := (_undone if back else _redone)(member, old, new)) is not None:
                # If they have answered at this very moment, their answer stands.
                self._members.change(member, changed)
        return saved


def _undone(member: Member, old: dict[str, Row], new: dict[str, Row]) -> Member | None:
    was, now = old.get(member.row_id), new.get(member.row_id)
    if member.standing != "member" or was is None:
        return None
    waiting = replace(member, picture=member.picture or _photo(was), verdict=None)
    if now is None:
        return replace(waiting, standing="proposed", cells=was.cells) if member.proposer_hash else None
    return (
        waiting if member.accepted_picture and _photo(was) == member.accepted_picture != _photo(now) else None
    )


def _redone(member: Member, old: dict[str, Row], new: dict[str, Row]) -> Member | None:
    was, now = old.get(member.row_id), new.get(member.row_id)
    if now is None:
        return None
    if member.standing == "proposed" and member.was_in_deck:
        # They may have sent another picture since.
        return replace(_accepted(member), picture=None if member.picture == _photo(now) else member.picture)
    return (
        _accepted(member) if was and member.picture and _photo(now) == member.picture != _photo(was) else None
    )


def _accepted(member: Member) -> Member:
    return replace(
        member, standing="member", picture=None, cells={}, verdict="accepted", accepted_picture=member.picture
    )


def _photo(row: Row) -> str | None:
    return row.photo.hash if row.photo else None
