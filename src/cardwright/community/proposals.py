"""The open invitation, by which people propose a card of their own. It all blocks: run it in a workshop."""

import re
import secrets
import time
from dataclasses import replace
from typing import Any

from cardwright.community.approval import as_sent, fingerprint
from cardwright.deck import Deck, Value
from cardwright.editing.compile import DraftReading, compile_draft
from cardwright.editing.draft import Column, Draft
from cardwright.editing.ids import new_row_id
from cardwright.hosting.errors import ConflictError, RefusalError
from cardwright.hosting.tokens import hashed
from cardwright.reading.text import tidy
from cardwright.storage.members import Member, MemberStore
from cardwright.studio.editor import DraftEditor

_LONGEST = {"name": 60, "description": 300, "stat": 40}
_TYPED_LIKE = {"date": "2019-03-28", "year": "2019", "duration": "41:07", "feet": "5 ft 9 in"}


def describe_form(editor: DraftEditor) -> dict[str, Any]:
    """It shows no card of the deck, so that an invitation can be posted anywhere."""
    compiled, limits = editor.read().compiled, editor.limits
    return {
        "title": compiled.deck.title,
        "description": compiled.deck.description,
        "most_bytes": limits.member_picture_bytes,
        "fields": [_field(column, compiled) for column in _asked(compiled.draft)],
    }


def propose(
    editor: DraftEditor, store: MemberStore, cells: dict[str, str], picture: tuple[bytes, str] | None
) -> str:
    """Returns the token of the proposer's own link."""
    draft, token = editor.latest()[1].draft, secrets.token_hex(24)
    most = editor.limits.proposals
    full = ConflictError(f"{most} cards are waiting for the organiser, which is the most: try another day.")
    if sum(member.standing == "proposed" for member in store.of_deck(editor.id)) >= most:
        raise full
    member = Member(
        editor.id, new_row_id(), "", None, hashed(token), "proposed", cells=_checked(cells, draft)
    )
    _refuse_misreadings(draft, member)
    if picture:
        member = replace(member, picture=editor.uploader().keep_picture(*picture))
    compiled = compile_draft(as_sent(draft, member))
    approved = fingerprint(compiled, compiled.deck.card[member.row_id])
    if not store.propose(replace(member, approved=approved, answered_at=int(time.time())), most):
        raise full
    return token


def _asked(draft: Draft) -> list[Column]:
    """The name, the figures that the card shows or that a formula may need, and the description."""
    formulas = " ".join(column.stat.formula or "" for column in draft.columns)
    typed = [column for column in draft.with_role("stat") if not column.computed]
    unchosen = not any(column.shown for column in draft.with_role("stat"))
    needed = set(re.findall(r"\w+", formulas))
    stats = [column for column in typed if column.shown or unchosen or column.key in needed]
    return [*draft.with_role("name"), *stats, *draft.with_role("description")[:1]]


def _field(column: Column, compiled: DraftReading) -> dict[str, Any]:
    stat = compiled.deck.stat.get(column.key) if column.role == "stat" else None
    return {
        "id": column.id,
        "role": column.role,
        "label": stat.label if stat else column.label,
        "unit": stat.unit if stat and stat.kind == "number" else "",
        "like": _TYPED_LIKE.get(stat.kind, "") if stat else "",
        "words": stat.words if stat else (),
        "longest": _LONGEST[column.role],
    }


def _checked(cells: dict[str, str], draft: Draft) -> dict[str, str]:
    asked = _asked(draft)
    kept = {column.id: tidy(cells.get(column.id, "")) for column in asked}
    for column in asked:
        if len(kept[column.id]) > (longest := _LONGEST[column.role]):
            raise RefusalError(f"{column.label} can have {longest} characters at most: shorten it.")
    if not any(kept[column.id] for column in draft.with_role("name")):
        raise RefusalError("Your card needs a name: type one.")
    return kept


def _refuse_misreadings(draft: Draft, member: Member) -> None:
    """In words of its own, since the reader's may quote other people's cells."""
    before, after = compile_draft(draft).deck, compile_draft(as_sent(draft, member)).deck
    if (card := after.card.get(member.row_id)) is None:
        raise RefusalError("That does not make a card: check the name, and try again.")
    for column in draft.with_role("stat"):
        if not (typed := member.cells.get(column.id)):
            continue
        # A column is read as a whole: one "5 kg" would give every other card that unit.
        others = _facts(before, column.key)
        if card.values.get(column.key) is None or not others <= _facts(after, column.key):
            label = before.stat[column.key].label if column.key in before.stat else column.label
            raise RefusalError(
                f"“{typed}” cannot be read as {label}: type a plain figure, or leave it empty."
            )


def _facts(deck: Deck, key: str) -> set[tuple[str, Value, str]]:
    known = (card for card in deck.cards if card.values.get(key) is not None)
    return {(card.id, card.values[key], deck.stat[key].unit) for card in known}
