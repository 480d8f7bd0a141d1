"""A member's card: as it is, as it would be with what they have sent, and whether they have approved it."""

import hashlib
from dataclasses import astuple
from typing import Literal

from cardwright.deck import Card, Stat
from cardwright.editing.card_edits import AddCard, SetCells
from cardwright.editing.compile import DraftReading
from cardwright.editing.draft import Draft, Photo
from cardwright.editing.picture_edits import SetPicture
from cardwright.storage.members import Member

Status = Literal["waiting", "approved", "changed", "asking", "proposed", "declined", "withdrawn", "absent"]


def fingerprint(compiled: DraftReading, card: Card, *, any_figures: bool = False) -> str:
    """Of all that the card says of its member. The theme and the sets are not theirs to approve.

    With `any_figures`, it covers which stats are shown and not their values.
    """
    stats = compiled.deck.shown_stats
    figures = sorted((stat.label, "" if any_figures else _fact(card, stat)) for stat in stats)
    picture = card.picture and (compiled.pictures.get(card.picture.source), *astuple(card.picture)[1:])
    said = (card.name, card.description, card.tags, figures, picture, card.battle)
    return hashlib.sha256(repr(said).encode()).hexdigest()[:32]


def _fact(card: Card, stat: Stat) -> str:
    """A typed figure is rounded to suit its column, so its look may change when somebody else's does."""
    value = card.values.get(stat.key)
    if stat.column is None or stat.words or not isinstance(value, int | float):
        return card.say(stat)
    return f"{float(value)} {stat.unit}"


def approves(member: Member, compiled: DraftReading, card: Card) -> bool:
    return member.approved in (fingerprint(compiled, card), fingerprint(compiled, card, any_figures=True))


def status_of(member: Member, compiled: DraftReading) -> Status:
    if member.standing != "member":
        return member.standing
    if (card := compiled.deck.card.get(member.row_id)) is None:
        return "absent"
    if member.picture or member.note:
        return "asking"
    if member.approved is None:
        return "waiting"
    return "approved" if approves(member, compiled, card) else "changed"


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
