"""The organiser's view: who has a link, and who has answered. It all blocks: run it in a pool."""

from collections.abc import Sequence
from functools import reduce

from msgspec import Struct

from cardwright.community.approval import MemberStatus, approves, as_sent, may_be_printed, status_of
from cardwright.community.links import Links
from cardwright.community.proposals import proposal_warnings, proposed_name
from cardwright.editing.compile import DraftReading, compile_draft
from cardwright.editing.draft import Draft
from cardwright.hosting.errors import RefusalError
from cardwright.messages import Fix, Problem, ProblemView, Reader, tr
from cardwright.reading.writing import csv_bytes
from cardwright.storage.members import Member, MemberStore
from cardwright.studio.editor import DraftEditor


class _Entry(Struct, frozen=True):
    row: str
    revision: int
    name: str
    status: MemberStatus
    sent_picture: bool
    note: str
    answered_at: int | None


class MemberEntry(_Entry, frozen=True):
    link: str
    left_out: bool
    approved: bool
    """As it is in the deck, or with the picture that they have sent."""


class ProposalEntry(_Entry, frozen=True):
    warnings: list[ProblemView]


class MembersView(Struct, frozen=True):
    started: bool
    members: list[MemberEntry]
    proposals: list[ProposalEntry]
    withdrawn: int
    invitation: str | None
    most_proposals: int


def is_community(editor: DraftEditor, store: MemberStore) -> bool:
    return bool(store.of_deck(editor.id) or store.invitation(deck_id=editor.id))


def members_view(
    editor: DraftEditor, store: MemberStore, links: Links, *, begin: bool = False
) -> MembersView:
    """Once links have been asked for, or an invitation opened, new cards get theirs too."""
    if not (begin or is_community(editor, store)):
        return MembersView(False, [], [], 0, None, editor.limits.proposals)
    compiled, invitation = editor.read().compiled, store.invitation(deck_id=editor.id)
    everyone = _with_links(editor.id, store, links, compiled.draft)
    return MembersView(
        started=True,
        members=_member_entries([each for each in everyone if each.standing == "member"], compiled, links),
        proposals=_proposal_entries([each for each in everyone if each.standing == "proposed"], compiled),
        withdrawn=sum(each.standing == "withdrawn" for each in everyone),
        invitation=links.to_invitation(invitation.salt) if invitation else None,
        most_proposals=editor.limits.proposals,
    )


def mail_merge(editor: DraftEditor, store: MemberStore, links: Links, reader: Reader) -> bytes:
    """With the columns that are on no card, since that is where an address would be."""
    draft = editor.draft()
    private, rows = draft.with_role("ignore"), {row.id: row for row in draft.rows}
    lines = [
        [each.name, each.link, each.status, *(rows[each.row].cells.get(column.id, "") for column in private)]
        for each in members_view(editor, store, links, begin=True).members
        if each.row in rows
    ]
    headers = [text.words(reader) for text in (tr("Name"), tr("Private link"), tr("Answer"))]
    return csv_bytes([[*headers, *(column.label for column in private)], *lines])


def approved_cards(
    editor: DraftEditor, store: MemberStore, compiled: DraftReading, only: Sequence[str]
) -> tuple[str, ...]:
    """The ids of those among `only`, or among all, whose members approve of them as they now are."""
    from cardwright.printing.pack import chosen_cards

    rows = {member.row_id for member in store.of_deck(editor.id) if may_be_printed(member, compiled)}
    cards = [
        card.id
        for card in chosen_cards(compiled.deck, only)
        if (row := compiled.row_of(card)) and row.id in rows
    ]
    if not cards:
        fix = Fix(tr("Wait for answers, or take all the cards."))
        raise RefusalError(Problem("none-approved", tr("None of these cards is approved yet."), fix))
    return tuple(cards)


def _with_links(deck_id: str, store: MemberStore, links: Links, draft: Draft) -> list[Member]:
    """Give a link to each card that has none, and return everyone."""
    known = {member.row_id for member in store.of_deck(deck_id)}
    store.add([Member(deck_id, row.id, *links.fresh()) for row in draft.rows if row.id not in known])
    return store.of_deck(deck_id)


def _member_entries(members: list[Member], compiled: DraftReading, links: Links) -> list[MemberEntry]:
    draft, by_row = compiled.draft, {member.row_id: member for member in members}
    # No picture affects another card, so one reading serves for them all.
    senders = [member for member in members if member.picture and member.approved]
    with_pictures = compile_draft(reduce(as_sent, senders, draft)) if senders else compiled
    return [
        MemberEntry(
            *_entry(member, draft.text(row, "name"), compiled),
            link=links.to_card(member.salt),
            left_out=draft.is_left_out(row),
            approved=approves(member, compiled) or approves(member, with_pictures),
        )
        for row in draft.rows
        if (member := by_row.get(row.id))
    ]


def _proposal_entries(proposals: list[Member], compiled: DraftReading) -> list[ProposalEntry]:
    """The longest waiting first."""
    warnings = proposal_warnings(compiled.draft, proposals)
    return [
        ProposalEntry(
            *_entry(each, proposed_name(compiled.draft, each), compiled),
            warnings=[ProblemView.of(problem) for problem in warnings[each.row_id]],
        )
        for each in sorted(proposals, key=lambda each: each.answered_at or 0)
    ]


def _entry(
    member: Member, name: str, compiled: DraftReading
) -> tuple[str, int, str, MemberStatus, bool, str, int | None]:
    status, sent_picture = status_of(member, compiled), member.picture is not None
    return member.row_id, member.revision, name, status, sent_picture, member.note, member.answered_at
