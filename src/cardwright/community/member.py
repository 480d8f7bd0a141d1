"""What one member may see and do. It all blocks: run it in a workshop."""

import time
from dataclasses import replace
from typing import Any

from cardwright.community.approval import approves, as_sent, fingerprint, status_of
from cardwright.deck import Card
from cardwright.editing.compile import DraftReading, compile_draft
from cardwright.hosting.decks import wipe_caches
from cardwright.hosting.errors import ConflictError, NotFoundError
from cardwright.storage.members import Member, MemberStore
from cardwright.studio.editor import DraftEditor

_NO_CARD = "This card is not in the deck at present."
_WIDTH = 720
"""Never a game's width: how soon a cached picture came would show who else had asked for it."""


class MemberCard:
    def __init__(self, editor: DraftEditor, store: MemberStore, member: Member) -> None:
        self.editor, self.store, self.member = editor, store, member

    def describe(self) -> dict[str, Any]:
        """Built up from what the member may know: nothing of another card, and not the deck's id."""
        member, compiled = self.member, self.compiled()
        deck, card = compiled.deck, compiled.deck.card.get(member.row_id)
        return {
            "title": deck.title,
            "status": status_of(member, compiled),
            "approved": card is not None and approves(member, compiled, card),
            "any_figures": card is not None
            and member.approved == fingerprint(compiled, card, any_figures=True),
            "verdict": member.verdict,
            "sent_picture": member.picture is not None,
            "note": member.note,
            "most_bytes": self.editor.limits.member_picture_bytes,
            "card": card
            and {
                "fingerprint": fingerprint(compiled, card),
                "name": card.name,
                "description": card.description,
                "soft_picture": self._prints_soft(compiled, card),
                "figures": [(stat.label, card.say(stat)) for stat in deck.shown_stats],
            },
        }

    def compiled(self) -> DraftReading:
        return compile_draft(as_sent(self.editor.latest()[1].draft, self.member))

    def face(self) -> bytes:
        from cardwright.actions.faces import card_image

        if self.member.row_id not in (compiled := self.compiled()).deck.card:
            raise NotFoundError(_NO_CARD)
        return card_image(self.editor.opened(compiled), self.member.row_id, width=_WIDTH)

    def approve(self, seen: str | None, *, any_figures: bool = False) -> None:
        """None takes an approval back. With `any_figures`, it outlasts an update of the figures."""
        compiled, card = self._card()
        if seen not in (None, fingerprint(compiled, card)):
            raise ConflictError("Your card has just been changed: look it over again.")
        self._answer(approved=seen and fingerprint(compiled, card, any_figures=any_figures))

    def send_picture(self, data: bytes | None, name: str = "") -> None:
        """None takes it back. Either way the card is another, which they have yet to approve."""
        self._card()
        picture = None if data is None else self.editor.uploader().keep_picture(data, name)
        self._answer(picture=picture, approved=None)

    def send_note(self, note: str) -> None:
        self._card()
        self._answer(note=note.strip())

    def become(self, new: Member | None) -> None:
        """Every change to a member is saved here, and what was drawn from a lapsed offer is forgotten."""
        old = self.member
        if (old.picture or old.cells) and not (new and (new.picture, new.cells) == (old.picture, old.cells)):
            draft = as_sent(self.editor.latest()[1].draft, old)
            own = draft.changed(rows=tuple(row for row in draft.rows if row.id == old.row_id), logo=None)
            wipe_caches([self.editor.opened(compile_draft(own))] if own.rows else [])
        if not self.store.change(old, new):
            raise ConflictError("This card was being answered for at that very moment: look at it again.")
        self.member = replace(new or old, revision=old.revision + 1)

    def _prints_soft(self, compiled: DraftReading, card: Card) -> bool:
        from cardwright.actions.faces import has_blurry_picture

        return card.picture is not None and has_blurry_picture(self.editor.opened(compiled), card.id)

    def _answer(self, **changes: Any) -> None:
        self.become(replace(self.member, **changes, verdict=None, answered_at=int(time.time())))

    def _card(self) -> tuple[DraftReading, Card]:
        compiled = self.compiled()
        if (card := compiled.deck.card.get(self.member.row_id)) is None:
            raise ConflictError(_NO_CARD)
        return compiled, card
