"""Edit tokens that are kept whole, so that the owner of a computer can always get into its decks.

A deck has one at most, and its members' links are made from it. It is the deck's own token, or else a
second one that works beside that.
"""

from collections.abc import Callable
from dataclasses import asdict

from sqlalchemy import select, update

from cardwright.storage.database import Database
from cardwright.storage.members import Invitation, Member
from cardwright.storage.schema import decks, edit_tokens, invitations, members


class EditTokenStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, deck_id: str) -> str | None:
        with self._database.reading() as connection:
            token: str | None = connection.scalar(select(edit_tokens.c.token).filter_by(deck_id=deck_id))
        return token

    def keep(self, deck_id: str, token: str, link_hash: Callable[[str], str] | None = None) -> None:
        """Unless it has one. For a second token, `link_hash` gives each link's new hash from its salt."""
        add = self._database.insert(edit_tokens).values(deck_id=deck_id, token=token).on_conflict_do_nothing()
        with self._database.writing() as connection:
            exists = connection.scalar(select(decks.c.id).filter_by(id=deck_id))
            if not (exists and connection.scalar(add.returning(edit_tokens.c.deck_id)) and link_hash):
                return
            for row in connection.execute(select(members).filter_by(deck_id=deck_id)).all():
                if (member := Member(**row._asdict())).salt:
                    change = update(members).filter_by(deck_id=deck_id, row_id=member.row_id)
                    hashes = {"link_hash": link_hash(member.salt), "earlier_hash": member.link_hash}
                    connection.execute(change.values(hashes | {"revision": member.revision + 1}))
            if salt := connection.scalar(select(invitations.c.salt).filter_by(deck_id=deck_id)):
                renewed = asdict(Invitation(deck_id, salt, link_hash(salt)))
                connection.execute(update(invitations).filter_by(deck_id=deck_id).values(renewed))
