"""The people on a community deck's cards, what each has answered, and the deck's open invitation."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Literal

from sqlalchemy import ColumnElement, delete, func, insert, select, update

from cardwright.storage.database import Database
from cardwright.storage.pictures import drop_unused
from cardwright.storage.schema import decks, invitations, members, pictures

Standing = Literal["member", "proposed", "declined", "withdrawn"]
Verdict = Literal["accepted", "declined"]


@dataclass(frozen=True, slots=True)
class Member:
    deck_id: str
    row_id: str
    salt: str
    """With the deck's edit token, it makes the token of the member's link."""
    link_hash: str | None = None
    proposer_hash: str | None = None
    """Of the token that they were given when they proposed the card."""
    standing: Standing = "member"
    approved: str | None = None
    """The fingerprint of the card that they approved."""
    picture: str | None = None
    """This and the next two wait for the organiser's answer."""
    note: str = ""
    cells: dict[str, str] = field(default_factory=dict)
    verdict: Verdict | None = None
    """The organiser's, on what they last sent."""
    answered_at: int | None = None
    revision: int = 0
    accepted_picture: str | None = None
    """The last that the organiser accepted. If that is undone, it waits for an answer again."""
    earlier_hash: str | None = None
    """Of the link that they had before the deck got a second edit token. It still works."""

    @property
    def was_in_deck(self) -> bool:
        """A proposed card gets its salt when it is first accepted."""
        return bool(self.salt)


@dataclass(frozen=True, slots=True)
class Invitation:
    deck_id: str
    salt: str
    link_hash: str


class MemberStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, people: Sequence[Member]) -> None:
        """Those whose card has a member already are skipped."""
        if people:
            with self._database.writing() as connection:
                add = self._database.insert(members).on_conflict_do_nothing()
                connection.execute(add, [asdict(member) for member in people])

    def propose(self, member: Member, most_waiting: int) -> bool:
        """False if so many are waiting already."""
        waiting = select(func.count()).select_from(members)
        with self._database.writing() as connection:
            # The lock makes servers that count at the same time take turns.
            connection.execute(select(decks.c.id).filter_by(id=member.deck_id).with_for_update())
            count = connection.scalar(waiting.filter_by(deck_id=member.deck_id, standing="proposed")) or 0
            if count < most_waiting:
                connection.execute(insert(members), asdict(member))
        return count < most_waiting

    def scrub(self) -> None:
        """Leave no trace in the database's files of what has been erased."""
        self._database.scrub()

    def of_deck(self, deck_id: str) -> list[Member]:
        return self._where(members.c.deck_id == deck_id)

    def on_card(self, deck_id: str, row_id: str) -> Member | None:
        return next(iter(self._where(members.c.deck_id == deck_id, members.c.row_id == row_id)), None)

    def holding(self, token_hash: str) -> Member | None:
        either = (members.c.link_hash == token_hash) | (members.c.proposer_hash == token_hash)
        return next(iter(self._where(either | (members.c.earlier_hash == token_hash))), None)

    def change(self, old: Member, new: Member | None) -> bool:
        """Replace or remove, with any picture that is left over. False if `old` is no longer the latest."""
        same = {"deck_id": old.deck_id, "row_id": old.row_id, "revision": old.revision}
        new = new and replace(new, revision=old.revision + 1)
        statement = update(members).values(asdict(new)) if new else delete(members)
        with self._database.writing() as connection:
            if not connection.execute(statement.filter_by(**same)).rowcount:
                return False
            if old.picture:
                drop_unused(connection, pictures.c.hash == old.picture)
        return True

    def invite(self, invitation: Invitation) -> None:
        """An invitation that is open already stays as it is."""
        with self._database.writing() as connection:
            connection.execute(
                self._database.insert(invitations).on_conflict_do_nothing(), asdict(invitation)
            )

    def invitation(self, **known: str) -> Invitation | None:
        """By its `deck_id` or its `link_hash`."""
        with self._database.reading() as connection:
            row = connection.execute(select(invitations).filter_by(**known)).first()
        return Invitation(**row._asdict()) if row else None

    def close_invitation(self, deck_id: str) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(invitations).filter_by(deck_id=deck_id))

    def _where(self, *wanted: ColumnElement[bool]) -> list[Member]:
        with self._database.reading() as connection:
            return [Member(**row._asdict()) for row in connection.execute(select(members).where(*wanted))]
