"""The copy that a backup's deck becomes when a different one is here. It is stored in one step."""

import time
import zlib
from dataclasses import dataclass, replace

from cardwright.community.links import Links
from cardwright.community.withdrawal import for_another_deck, was_theirs, with_another_card
from cardwright.editing.compile import compile_draft
from cardwright.editing.draft import Draft
from cardwright.editing.history import Snapshot, version_of
from cardwright.hosting.tokens import hashed, new_token
from cardwright.storage.decks import EncodedVersion
from cardwright.storage.json_parts import encoded
from cardwright.storage.members import Member
from cardwright.storage.whole_decks import DeckRecord, HeldPicture, WholeDeck


@dataclass(frozen=True, slots=True)
class Original:
    """The deck that is here."""

    members: list[Member]
    links: Links

    def rows_withdrawn_from(self, backup: WholeDeck) -> set[str]:
        """The ids of the backup's cards and proposals whose people have withdrawn since it was made."""
        then = backup.record.members
        known = {each.row_id for each in then}
        withdrawn = [
            each for each in self.members if each.standing == "withdrawn" and each.row_id not in known
        ]
        salts, present = {each.salt for each in withdrawn}, {each.row_id for each in self.members}
        # A card may have got its member after the backup was made.
        rows = known | {row.id for row in latest_draft(backup).rows}
        return {
            *(row for row in rows if any(was_theirs(each, self.links, row, "") for each in withdrawn)),
            *(each.row_id for each in then if each.standing == "member" and each.salt in salts),
            # A proposal that is withdrawn leaves no record.
            *({each.row_id for each in then if each.standing in ("proposed", "declined")} - present),
        }


def latest_draft(deck: WholeDeck) -> Draft:
    return Snapshot.decode(zlib.decompress(deck.drafts[deck.record.revision])).draft


def copy_of(backup: WholeDeck, original: Original, copy_id: str, title: str) -> WholeDeck:
    """It has an edit token and members' links of its own, and no undo history."""
    gone, draft = original.rows_withdrawn_from(backup), latest_draft(backup)
    for row_id in gone:
        draft = with_another_card(draft, row_id).erased(row_id)
    draft = draft.changed(settings=replace(draft.settings, title=title))
    version = version_of(compile_draft(draft))

    links = Links(new_token(), original.links.site)
    earlier_links = Links(backup.record.token or "", links.site)
    withdrawn = {
        each.row_id: for_another_deck(each, its_links)
        for members, its_links in ((backup.record.members, earlier_links), (original.members, original.links))
        for each in members
        if each.standing == "withdrawn"
    }
    staying = [
        _relinked(each, links)
        for each in backup.record.members
        if each.standing != "withdrawn" and each.row_id not in gone
    ]
    record = DeckRecord(
        id=copy_id,
        token_hash=hashed(links.edit_token),
        token=links.edit_token,
        revision=0,
        revisions=[0],
        version=EncodedVersion(version).name,
        saved_at=int(time.time()),
        version_pictures=sorted(set(version.pictures.values())),
        draft_pictures=[HeldPicture(name, 0, True) for name in sorted(draft.pictures())],
        members=[*staying, *withdrawn.values()],
        invitation=None,
    )
    return WholeDeck(record, encoded(version), {0: zlib.compress(Snapshot(draft).encode(), 1)})


def _relinked(member: Member, links: Links) -> Member:
    """The links that were sent out stay with the original."""
    salt, link_hash = links.fresh() if member.salt else ("", None)
    return replace(member, salt=salt, link_hash=link_hash, proposer_hash=None, earlier_hash=None)
