"""What one member may see and do. It all blocks: run it in a pool."""

import time
from dataclasses import replace
from typing import Any

from msgspec import Struct

from cardwright.community.approval import MemberStatus, approves, as_sent, put_back, status_of
from cardwright.community.fingerprint import fingerprint, matches
from cardwright.community.links import Links
from cardwright.deck import Card
from cardwright.editing.compile import DraftReading, compile_draft
from cardwright.hosting.decks import wipe_caches
from cardwright.hosting.errors import ConflictError, NotFoundError
from cardwright.messages import Fix, Problem, tr
from cardwright.storage.members import Member, MemberStore, Verdict
from cardwright.studio.editor import DraftEditor

_NOT_IN_DECK = Problem("member-card-absent", tr("This card is not in the deck at present."))
_CARD_CHANGED = Problem(
    "member-card-changed", tr("Your card has just been changed."), Fix(tr("Look at it again."))
)
_ANSWERED_TWICE = Problem(
    "member-answer-conflict",
    tr("Somebody else changed this answer at the same moment."),
    Fix(tr("Look at it again.")),
)
_WIDTH = 720
"""Never a game's width: how soon a cached picture came would show who else had asked for it."""


class OwnCardView(Struct, frozen=True):
    fingerprint: str
    name: str
    description: str
    soft_picture: bool
    """It is so small that it will print blurry."""
    figures: list[tuple[str, str]]
    fields: list[tuple[str, str]]


class MemberPageView(Struct, frozen=True):
    """Built up from what the member may know: nothing of another card, and not the deck's id."""

    title: str
    status: MemberStatus
    approved: bool
    any_figures: bool
    verdict: Verdict | None
    sent_picture: bool
    note: str
    most_bytes: int
    card: OwnCardView | None


class MemberCard:
    def __init__(self, editor: DraftEditor, store: MemberStore, member: Member) -> None:
        self.editor, self.store, self.member = editor, store, member

    def view(self) -> MemberPageView:
        member, compiled = self.member, self.compiled()
        card = compiled.deck.card.get(member.row_id)
        return MemberPageView(
            title=compiled.deck.title,
            status=status_of(member, compiled),
            approved=approves(member, compiled),
            any_figures=card is not None and matches(member.approved, compiled, card, any_figures=True),
            verdict=member.verdict,
            sent_picture=member.picture is not None,
            note=member.note,
            most_bytes=self.editor.limits.member_picture_bytes,
            card=self._card_view(compiled, card) if card else None,
        )

    def compiled(self) -> DraftReading:
        """The deck with what they have sent."""
        return compile_draft(as_sent(self.editor.draft(), self.member))

    def face(self, *, even_if_left_out: bool = False) -> bytes:
        from cardwright.actions.faces import card_image

        draft, row_id = as_sent(self.editor.draft(), self.member), self.member.row_id
        compiled = compile_draft(put_back(draft, row_id) if even_if_left_out else draft)
        if row_id not in compiled.deck.card:
            raise NotFoundError(_NOT_IN_DECK)
        return card_image(self.editor.opened(compiled), row_id, width=_WIDTH)

    def approve(self, seen: str | None, *, any_figures: bool = False) -> None:
        """None takes an approval back. With `any_figures`, it outlasts an update of the figures."""
        compiled, card = self._card()
        if seen is not None and not matches(seen, compiled, card):
            raise ConflictError(_CARD_CHANGED)
        self._answer(approved=seen and fingerprint(compiled, card, any_figures=any_figures))

    def send_picture(self, data: bytes | None, name: str = "") -> None:
        """None takes it back. Either way, only an approval of the card that the deck has still counts."""
        self._card()
        with self.editor.uploader() as uploader:
            picture = None if data is None else uploader.keep_picture(data, name)
            self._answer(picture=picture, approved=self.approval_of(self.editor.read().compiled))

    def send_note(self, note: str) -> None:
        self._card()
        self._answer(note=note.strip())

    def replace_link(self, links: Links) -> None:
        """Whatever was answered with the old one is dropped."""
        if self.member.standing == "proposed":
            fix = Fix(tr("Accept or decline it."))
            raise ConflictError(Problem("proposal-has-no-link", tr("This card is not in the deck yet."), fix))
        self.save(Member(self.member.deck_id, self.member.row_id, *links.fresh()))

    def approval_of(self, compiled: DraftReading) -> str | None:
        """Their approval, if it is of their card in this draft, left out or not."""
        if (draft := put_back(compiled.draft, self.member.row_id)) is not compiled.draft:
            compiled = compile_draft(draft)
        return self.member.approved if approves(self.member, compiled) else None

    def save(self, new: Member | None) -> None:
        """Every change to a member is saved here. Images drawn from what they no longer offer are erased."""
        old = self.member
        if (old.picture or old.cells) and not (new and (new.picture, new.cells) == (old.picture, old.cells)):
            draft = put_back(as_sent(self.editor.draft(), old), old.row_id)
            own = draft.changed(rows=tuple(row for row in draft.rows if row.id == old.row_id), logo=None)
            wipe_caches([self.editor.opened(compile_draft(own))] if own.rows else [])
        if not self.store.change(old, new):
            raise ConflictError(_ANSWERED_TWICE)
        self.member = replace(new or old, revision=old.revision + 1)

    def _card_view(self, compiled: DraftReading, card: Card) -> OwnCardView:
        figures = [(stat.label, card.say(stat)) for stat in compiled.deck.shown_stats]
        blurry = self._prints_blurry(compiled, card)
        description, fields = compiled.deck.spoken_description(card), compiled.deck.spoken_fields(card)
        return OwnCardView(fingerprint(compiled, card), card.name, description, blurry, figures, fields)

    def _prints_blurry(self, compiled: DraftReading, card: Card) -> bool:
        from cardwright.actions.faces import has_blurry_picture

        return card.picture is not None and has_blurry_picture(self.editor.opened(compiled), card.id)

    def _answer(self, **changes: Any) -> None:
        self.save(replace(self.member, **changes, verdict=None, answered_at=int(time.time())))

    def _card(self) -> tuple[DraftReading, Card]:
        compiled = self.compiled()
        if (card := compiled.deck.card.get(self.member.row_id)) is None:
            raise ConflictError(_NOT_IN_DECK)
        return compiled, card
