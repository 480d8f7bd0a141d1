"""Restoring a backup. It only ever adds: a deck that differs from the one here comes back beside it."""

import zlib
from dataclasses import dataclass, replace
from typing import IO, Literal

import msgspec
from msgspec import Struct, structs

from cardwright.community.links import Links
from cardwright.community.member import MemberCard
from cardwright.community.withdrawal import was_theirs, withdraw
from cardwright.editing.deck_edits import SetDeck
from cardwright.editing.history import Snapshot
from cardwright.hosting.errors import TooLargeError
from cardwright.hosting.pools import BoundedPool
from cardwright.hosting.settings import MB, Limits
from cardwright.hosting.site import Site
from cardwright.hosting.tokens import hashed, new_token
from cardwright.messages import Fix, Problem, Reader, shortened, tr
from cardwright.owner.backup_file import BackupFile
from cardwright.storage import Database, DeckStore, PictureStore
from cardwright.storage.members import Member, MemberStore
from cardwright.storage.whole_decks import DeckRecord, WholeDeck, WholeDeckStore
from cardwright.studio.editor import DraftEditor
from cardwright.studio.erasure import CardEraser

Outcome = Literal["restored", "unchanged", "copied", "copied-before", "failed"]


class RestoredDeck(Struct, frozen=True):
    id: str
    """The copy's, if there is one."""
    title: str
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Restorer:
    database: Database
    limits: Limits
    site: Site
    pool: BoundedPool
    eraser: CardEraser

    async def restore(self, file: IO[bytes], reader: Reader) -> list[RestoredDeck]:
        backup = await self.pool.run(BackupFile, file, self.limits)
        planned = await self.pool.run(self._plan, backup)
        done = []
        for record, plan in zip(backup.records, planned, strict=True):
            adds = plan.outcome in ("restored", "copied")
            if adds and not await self.pool.run(self._add, backup, record, plan):
                done.append(structs.replace(plan, outcome="failed"))
                continue
            # Also for an earlier copy, whose restore may have been cut short before this step.
            if plan.outcome in ("copied", "copied-before"):
                await self._repeat_withdrawals(record, plan.id)
            if plan.outcome == "copied":
                title = tr("{deck} (from a backup)", deck=shortened(plan.title, 60)).words(reader)
                await self.pool.run(self._editor(plan.id).change, SetDeck({"title": title}).apply)
            done.append(plan)
        return done

    def _plan(self, backup: BackupFile) -> list[RestoredDeck]:
        """It reads all that will be added, so that a bad file or a lack of room changes nothing."""
        store, decks = WholeDeckStore(self.database), DeckStore(self.database)
        planned, counted, needed = [], store.picture_names(), 0
        for record in backup.records:
            deck, title = backup.deck(record)
            here, content = store.read(record.id), _content(deck)
            # The same each time, so that restoring twice makes one copy.
            copy_id = hashed(f"{record.id} {content}")[: len(record.id)]
            if here and _content(here) == content:
                planned.append(RestoredDeck(record.id, title, "unchanged"))
            elif here and decks.find(copy_id):
                planned.append(RestoredDeck(copy_id, title, "copied-before"))
            else:
                planned.append(
                    RestoredDeck(copy_id, title, "copied")
                    if here
                    else RestoredDeck(record.id, title, "restored")
                )
                sizes = {name: len(backup.picture(name)) for name in record.pictures}
                needed += sum(size for name, size in sizes.items() if name not in counted)
                needed += len(deck.version) + sum(map(len, deck.drafts.values()))
                counted |= sizes.keys()
        if needed and needed > (room := self.limits.stored_bytes - decks.bytes_used()):
            message = tr(
                "This backup needs {needed:,} MB, and only {room:,} MB are left, so nothing was restored.",
                needed=-(-needed // MB),
                room=max(room, 0) // MB,
            )
            raise TooLargeError(Problem("no-room-for-backup", message, Fix(tr("Delete a deck first."))))
        return planned

    def _add(self, backup: BackupFile, record: DeckRecord, plan: RestoredDeck) -> bool:
        deck, _ = backup.deck(record)
        pictures = PictureStore(self.database)
        for name in record.pictures:
            pictures.add(backup.picture(name))
        if plan.outcome == "copied":
            deck = replace(deck, record=self._copy(record, plan.id))
        return WholeDeckStore(self.database).add(deck)

    def _copy(self, record: DeckRecord, copy_id: str) -> DeckRecord:
        """The links that were sent out stay with the deck that is here, so the copy's members get others."""
        links = Links(record.token or new_token(), self.site)

        def relinked(member: Member) -> Member:
            member = replace(member, link_hash=None, proposer_hash=None, earlier_hash=None)
            if member.standing == "withdrawn" or not member.salt:
                return member
            salt, link_hash = links.fresh()
            return replace(member, salt=salt, link_hash=link_hash)

        people = list(map(relinked, record.members))
        return structs.replace(record, id=copy_id, token=links.edit_token, members=people, invitation=None)

    async def _repeat_withdrawals(self, record: DeckRecord, copy_id: str) -> None:
        """Whoever has withdrawn since the backup was made must not come back in the copy."""
        store, tokens = MemberStore(self.database), self.eraser.decks.edit_tokens
        token, copy_token = [await self.pool.run(tokens.find, each) for each in (record.id, copy_id)]
        links, copy_links = Links(token or "", self.site), Links(copy_token or "", self.site)
        gone = [
            each for each in await self.pool.run(store.of_deck, record.id) if each.standing == "withdrawn"
        ]
        for then in record.members:
            left = any(each.salt == then.salt or was_theirs(each, links, then.row_id, "") for each in gone)
            if left and (member := await self.pool.run(store.on_card, copy_id, then.row_id)):
                card = MemberCard(self._editor(copy_id), store, member)
                await withdraw(card, copy_links.token(member.salt), self.eraser)

    def _editor(self, deck_id: str) -> DraftEditor:
        return DraftEditor(self.database, self.limits, deck_id)


def _content(deck: WholeDeck) -> str:
    """A hash of what its owner would call the deck: the latest draft, and the members' answers."""
    draft = Snapshot.decode(zlib.decompress(deck.drafts[deck.record.revision])).draft
    people = sorted(deck.record.members, key=lambda member: member.row_id)
    return hashed(msgspec.json.encode([draft, people], order="deterministic").decode())
