"""A member's card: as it is, as it would be with what they have sent, and whether they have approved it."""

from typing import Literal

from cardwright.community.fingerprint import matches
from cardwright.deck import Card
from cardwright.editing.card_edits import AddCard, SetCells
from cardwright.editing.compile import DraftReading
from cardwright.editing.draft import Draft, Photo
from cardwright.editing.picture_edits import SetPicture
from cardwright.storage.members import Member

MemberStatus = Literal[
    "waiting", "approved", "changed", "asking", "proposed", "declined", "withdrawn", "absent"
]


def approves(member: Member, compiled: DraftReading, card: Card | None = None) -> bool:
    """Whether their approval is of their card as this draft has it."""
    card = card or compiled.deck.card.get(member.row_id)
    return card is not None and any(
        matches(member.approved, compiled, card, any_figures=lasting) for lasting in (False, True)
    )


def may_be_printed(member: Member, compiled: DraftReading) -> bool:
    """A note does not hold a card back. A picture does, since the card is about to change."""
    return member.standing == "member" and not member.picture and approves(member, compiled)


def status_of(member: Member, compiled: DraftReading) -> MemberStatus:
    if member.standing != "member":
        return member.standing
    if member.row_id not in compiled.deck.card:
        return "absent"
    if member.picture or member.note:
        return "asking"
    if member.approved is None:
        return "waiting"
    return "approved" if approves(member, compiled) else "changed"


def as_sent(draft: Draft, member: Member) -> Draft:
    """The draft as it would be if the organiser accepted what this member has sent."""
    row = member.row_id
    if member.standing == "proposed":
        # The organiser may have removed a column since.
        cells = {each.id: member.cells[each.id] for each in draft.columns if each.id in member.cells}
        draft = SetCells(row, cells).apply(AddCard(row).apply(draft))
    if member.picture and any(each.id == row for each in draft.rows):
        # The old picture's credit would be a false one for the new.
        draft = SetCells(row, fields={"credit": ""}).apply(
            SetPicture(row, Photo(member.picture)).apply(draft)
        )
    return draft


def put_back(draft: Draft, row_id: str) -> Draft:
    """The draft as it would be if this card had not been left out."""
    if any(row.id == row_id and draft.is_left_out(row) for row in draft.rows):
        return SetCells(row_id, fields={"copies": ""}).apply(draft)
    return draft
