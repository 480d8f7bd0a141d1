"""The open invitation, by which people propose a card of their own. It all blocks: run it in a pool."""

import secrets
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce

from msgspec import Struct

from cardwright.community.approval import as_sent
from cardwright.community.fingerprint import fingerprint
from cardwright.community.links import Links
from cardwright.deck import SLOTS, Deck, Value
from cardwright.editing.compile import DraftReading, compile_draft
from cardwright.editing.draft import Column, Draft
from cardwright.editing.formulas import uses
from cardwright.editing.ids import new_row_id
from cardwright.hosting.errors import ConflictError, RefusalError
from cardwright.hosting.tokens import hashed
from cardwright.messages import Fix, Problem, tr, trn
from cardwright.reading import Role
from cardwright.reading.text import fold, tidy
from cardwright.storage.members import Invitation, Member, MemberStore
from cardwright.studio.editor import DraftEditor

_LONGEST = {"name": 60, "description": 300, "stat": 40, "rules": 300, "flavour": 300}
_LONGEST_FIELD = 60
_TYPED_LIKE = {"date": "2019-03-28", "year": "2019", "duration": "41:07", "feet": "5 ft 9 in"}


class ProposalField(Struct, frozen=True):
    id: str
    role: Role
    label: str
    unit: str
    like: str
    """An example of what to type."""
    words: tuple[str, ...]
    longest: int


class ProposalForm(Struct, frozen=True):
    """It shows no card of the deck, so that an invitation can be posted anywhere."""

    title: str
    description: str
    most_bytes: int
    fields: list[ProposalField]


def invite(editor: DraftEditor, store: MemberStore, links: Links) -> None:
    draft = editor.draft()
    if draft.with_role("kind") or not draft.with_role("name"):
        message = tr("People can propose cards only to a deck of stats that has a column of names.")
        raise RefusalError(Problem("deck-takes-no-proposals", message))
    store.invite(Invitation(editor.id, *links.fresh()))


def proposal_form(editor: DraftEditor) -> ProposalForm:
    compiled = editor.read().compiled
    deck, fields = compiled.deck, [_field(column, compiled) for column in _asked(compiled.draft)]
    return ProposalForm(deck.title, deck.description, editor.limits.member_picture_bytes, fields)


def propose(
    editor: DraftEditor, store: MemberStore, cells: dict[str, str], picture: tuple[bytes, str] | None
) -> str:
    """Returns the token of the proposer's own link."""
    draft, token, most = editor.draft(), secrets.token_hex(24), editor.limits.proposals
    if sum(member.standing == "proposed" for member in store.of_deck(editor.id)) >= most:
        raise _too_many(most)
    member = Member(
        editor.id, new_row_id(), "", None, hashed(token), "proposed", cells=_checked(cells, draft)
    )
    _refuse_misreadings(draft, member)
    with editor.uploader() as uploader:
        if picture:
            member = replace(member, picture=uploader.keep_picture(*picture))
        compiled = compile_draft(as_sent(draft, member))
        approved = fingerprint(compiled, compiled.deck.card[member.row_id])
        if not store.propose(replace(member, approved=approved, answered_at=int(time.time())), most):
            raise _too_many(most)
    return token


def proposed_name(draft: Draft, member: Member) -> str:
    return " ".join(filter(None, (member.cells.get(column.id) for column in draft.with_role("name"))))


def proposal_warnings(draft: Draft, proposals: Sequence[Member]) -> dict[str, list[Problem]]:
    """By row id. They are for the organiser alone, since they tell of other people's cards."""
    if not proposals:
        return {}
    compiled = compile_draft(reduce(as_sent, proposals, draft))
    in_deck = {fold(draft.text(row, "name")) for row in draft.rows}
    proposed = Counter(fold(proposed_name(draft, member)) for member in proposals)

    def warnings(member: Member) -> Iterator[Problem]:
        name = proposed_name(draft, member)
        if fold(name) in in_deck:
            yield Problem(
                "proposed-name-in-deck", tr("The deck already has a card called {name}.", name=name)
            )
        elif proposed[fold(name)] > 1:
            yield Problem(
                "name-proposed-twice", tr("Another proposed card is also called {name}.", name=name)
            )
        yield from _figure_warnings(compiled, member)

    return {member.row_id: list(warnings(member)) for member in proposals}


def _figure_warnings(compiled: DraftReading, member: Member) -> Iterator[Problem]:
    """A figure that was let in may be a doubtful one, or its column may have been changed since."""
    card, fix = compiled.deck.card.get(member.row_id), Fix(tr("If you accept the card, correct the figure."))
    doubted = {
        column.id
        for problem in compiled.reading.problems
        if (row := compiled.row_of(problem)) and row.id == member.row_id
        if (column := compiled.column_of(problem))
    }
    for column in compiled.draft.with_role("stat"):
        if card is None or not (typed := member.cells.get(column.id)):
            continue
        stat = compiled.deck.stat.get(column.key)
        if stat is None or card.values.get(column.key) is None:
            yield _unreadable(typed, stat.label if stat else column.label, fix)
        elif column.id in doubted:
            message = tr(
                "“{typed}” is read as {figure} for {stat}, which may be wrong.",
                typed=typed,
                figure=card.say(stat),
                stat=stat.label,
            )
            yield Problem("proposed-figure-doubtful", message, fix)


def _unreadable(typed: str, label: str, fix: Fix) -> Problem:
    message = tr("“{typed}” cannot be read as {stat}.", typed=typed, stat=label)
    return Problem("proposed-figure-unreadable", message, fix)


def _too_many(most: int) -> ConflictError:
    message = trn(
        "{count} card is waiting for the organiser, which is the most.",
        "{count} cards are waiting for the organiser, which is the most.",
        most,
    )
    return ConflictError(Problem("too-many-proposals", message, Fix(tr("Try another day."))))


def _asked(draft: Draft) -> list[Column]:
    """The name, the figures that the card shows or that a formula may need, and the description."""
    typed = [column for column in draft.with_role("stat") if not column.computed]
    unchosen = not any(column.shown for column in draft.with_role("stat"))
    needed = {key for column in draft.columns for key in uses(column)}
    stats = [column for column in typed if column.shown or unchosen or column.key in needed]
    fields = (column for column in draft.columns if column.role in SLOTS)
    return [*draft.with_role("name"), *stats, *fields, *draft.with_role("description")[:1]]


def _field(column: Column, compiled: DraftReading) -> ProposalField:
    stat = compiled.deck.stat.get(column.key) if column.role == "stat" else None
    return ProposalField(
        id=column.id,
        role=column.role,
        label=stat.label if stat else column.label,
        unit=stat.unit if stat and stat.kind == "number" else "",
        like=_TYPED_LIKE.get(stat.kind, "") if stat else "",
        words=stat.words if stat else (),
        longest=_LONGEST.get(column.role, _LONGEST_FIELD),
    )


def _checked(cells: dict[str, str], draft: Draft) -> dict[str, str]:
    asked = _asked(draft)
    kept = {column.id: tidy(cells.get(column.id, "")) for column in asked}
    for column in asked:
        if len(kept[column.id]) > (longest := _LONGEST.get(column.role, _LONGEST_FIELD)):
            message = trn(
                "{field} can have {count} character at most.",
                "{field} can have {count} characters at most.",
                longest,
                field=column.label,
            )
            raise RefusalError(Problem("proposed-text-too-long", message, Fix(tr("Shorten it."))))
    if not any(kept[column.id] for column in draft.with_role("name")):
        raise RefusalError(
            Problem("proposal-without-name", tr("Your card needs a name."), Fix(tr("Type one.")))
        )
    return kept


def _refuse_misreadings(draft: Draft, member: Member) -> None:
    """In words of its own, since the reader's may quote other people's cells."""
    before, after = compile_draft(draft).deck, compile_draft(as_sent(draft, member)).deck
    if (card := after.card.get(member.row_id)) is None:
        fix = Fix(tr("Check the name, and try again."))
        raise RefusalError(Problem("proposal-makes-no-card", tr("That does not make a card."), fix))
    for column in draft.with_role("stat"):
        if not (typed := member.cells.get(column.id)):
            continue
        # A column is read as a whole: one "5 kg" would give every other card that unit.
        others = _facts(before, column.key)
        if card.values.get(column.key) is None or not others <= _facts(after, column.key):
            label = before.stat[column.key].label if column.key in before.stat else column.label
            raise RefusalError(_unreadable(typed, label, Fix(tr("Type a plain figure, or leave it empty."))))


def _facts(deck: Deck, key: str) -> set[tuple[str, Value, str]]:
    known = (card for card in deck.cards if card.values.get(key) is not None)
    return {(card.id, card.values[key], deck.stat[key].unit) for card in known}
