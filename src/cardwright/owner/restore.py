"""Restoring a backup. It only ever adds: a deck that differs from the one here comes back beside it."""

from dataclasses import dataclass
from typing import IO, Literal

import msgspec
from msgspec import Struct, structs

from cardwright.community.links import Links
from cardwright.community.member import MemberCard
from cardwright.community.withdrawal import withdraw
from cardwright.hosting.errors import TooLargeError
from cardwright.hosting.pools import BoundedPool
from cardwright.hosting.settings import MB, Limits
from cardwright.hosting.site import Site
from cardwright.hosting.tokens import hashed
from cardwright.messages import Fix, Problem, Reader, shortened, tr
from cardwright.owner.backup_file import BackupFile
from cardwright.owner.deck_copy import Original, copy_of, latest_draft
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
            if adds and not await self.pool.run(self._add, backup, record, plan, reader):
                done.append(structs.replace(plan, outcome="failed"))
                continue
            if plan.outcome == "copied-before":
                await self._repeat_withdrawals(backup, record, plan.id)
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
                needed += len(deck.stored_version) + sum(map(len, deck.drafts.values()))
                counted |= sizes.keys()
        if needed and needed > (room := self.limits.stored_bytes - decks.bytes_used()):
            message = tr(
                "This backup needs {needed:,} MB, and only {room:,} MB are left, so nothing was restored.",
                needed=-(-needed // MB),
                room=max(room, 0) // MB,
            )
            raise TooLargeError(Problem("no-room-for-backup", message, Fix(tr("Delete a deck first."))))
        return planned

    def _add(self, backup: BackupFile, record: DeckRecord, plan: RestoredDeck, reader: Reader) -> bool:
        deck, _ = backup.deck(record)
        if plan.outcome == "copied":
            title = tr("{deck} (from a backup)", deck=shortened(plan.title, 60)).words(reader)
            deck = copy_of(deck, self._original(record.id), plan.id, title)
        pictures = PictureStore(self.database)
        for name in deck.record.pictures:
            pictures.add(backup.picture(name))
        return WholeDeckStore(self.database).add(deck)

    async def _repeat_withdrawals(self, backup: BackupFile, record: DeckRecord, copy_id: str) -> None:
        """From a copy that was made before they withdrew."""
        run, store = self.pool.run, MemberStore(self.database)
        (deck, _), original = await run(backup.deck, record), await run(self._original, record.id)
        editor, links = DraftEditor(self.database, self.limits, copy_id), await run(self._links, copy_id)
        gone = await run(original.rows_withdrawn_from, deck)
        rows = (await run(editor.latest))[1].draft.rows
        await run(store.add, [Member(copy_id, row.id, *links.fresh()) for row in rows if row.id in gone])
        for member in await run(store.of_deck, copy_id):
            if member.row_id in gone:
                await withdraw(MemberCard(editor, store, member), links.token(member.salt), self.eraser)

    def _original(self, deck_id: str) -> Original:
        return Original(MemberStore(self.database).of_deck(deck_id), self._links(deck_id))

    def _links(self, deck_id: str) -> Links:
        return Links(self.eraser.decks.edit_tokens.find(deck_id) or "", self.site)


def _content(deck: WholeDeck) -> str:
    """A hash of what its owner would call the deck: the latest draft, and the members' answers."""
    people = sorted(deck.record.members, key=lambda member: member.row_id)
    return hashed(msgspec.json.encode([latest_draft(deck), people], order="deterministic").decode())
