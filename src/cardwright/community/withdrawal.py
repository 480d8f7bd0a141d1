"""A member's withdrawal, after which the database cannot tell who it was."""

import asyncio
import hmac
from dataclasses import replace

from cardwright.community.links import Links
from cardwright.community.member import MemberCard
from cardwright.editing.card_edits import AddCard
from cardwright.editing.compile import compile_draft
from cardwright.editing.draft import Draft
from cardwright.editing.ids import new_row_id
from cardwright.reading.text import fold
from cardwright.storage.members import Member
from cardwright.studio.erasure import CardEraser

_OWN_KEY = "key "


async def withdraw(member_card: MemberCard, token: str, eraser: CardEraser) -> None:
    """`token` is their link's. It is given up last, so after a crash pressing again finishes the work."""
    member, editor = member_card.member, member_card.editor
    if member.standing == "withdrawn":
        return
    run = eraser.pool.run
    name = await run(_name_in_deck, member_card)
    # A proposal is in the deck's history if its acceptance was undone, and in the deck if it was cut short.
    if member.was_in_deck or name is not None:
        await run(member_card.save, replace(member, approved=None, picture=None, note="", cells={}))
        await run(editor.change, lambda draft: with_another_card(draft, member.row_id))
        await eraser.erase(editor, member.row_id)
    # A row's id may be made from a name, so it goes too.
    marks = " ".join(_marks(token, member.row_id, name or ""))
    withdrawn = Member(editor.id, marks, member.salt, member.link_hash, member.proposer_hash, "withdrawn")
    await run(member_card.save, withdrawn if member.standing == "member" else None)
    await asyncio.to_thread(member_card.store.scrub)


def was_theirs(withdrawn: Member, links: Links, row_id: str, name: str) -> bool:
    """Whether a card in a newer spreadsheet is that of this member, who withdrew."""
    return not set(withdrawn.row_id.split()).isdisjoint(_marks(_key(withdrawn, links), row_id, name))


def for_another_deck(withdrawn: Member, links: Links) -> Member:
    """Marks cannot be made again for another edit token, so their key takes the place of the salt."""
    return Member("", withdrawn.row_id, _OWN_KEY + _key(withdrawn, links), standing="withdrawn")


def _key(withdrawn: Member, links: Links) -> str:
    salt = withdrawn.salt
    return salt.removeprefix(_OWN_KEY) if salt.startswith(_OWN_KEY) else links.token(salt)


def _marks(token: str, row_id: str, name: str) -> list[str]:
    """Keyed by a token made from the edit token, so only who has that can try a name against them."""
    known_by = filter(None, (row_id, fold(name)))
    return [hmac.digest(token.encode(), text.encode(), "sha256")[:16].hex() for text in known_by]


def _name_in_deck(member_card: MemberCard) -> str | None:
    draft = member_card.editor.draft()
    return next((draft.text(row, "name") for row in draft.rows if row.id == member_card.member.row_id), None)


def with_another_card(draft: Draft, leaving: str) -> Draft:
    """A deck must have a card, and the last member may leave like any other."""
    return (
        draft if compile_draft(draft.without_row(leaving)).deck.cards else AddCard(new_row_id()).apply(draft)
    )
