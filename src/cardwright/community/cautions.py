"""What a newer spreadsheet would do to the members. It blocks: run it in a pool."""

from collections.abc import Iterable

from msgspec.structs import replace

from cardwright.community.approval import approves
from cardwright.community.links import Links
from cardwright.community.withdrawal import was_theirs
from cardwright.editing.compile import compile_draft
from cardwright.editing.edit import apply_all
from cardwright.editing.merge import Difference
from cardwright.editing.picture_edits import SetPicture
from cardwright.storage.members import MemberStore
from cardwright.studio.editor import DraftEditor


def with_cautions(
    editor: DraftEditor, store: MemberStore, links: Links, found: list[Difference]
) -> list[Difference]:
    """Marks the changes that would end an approval, and the cards of those who withdrew."""
    members = store.of_deck(editor.id)
    if not members:
        return found
    before = editor.read().compiled
    approved = [
        member
        for member in members
        if (card := before.deck.card.get(member.row_id)) and approves(member, before, card)
    ]

    def lapsing_after(changes: Iterable[Difference]) -> set[str]:
        after = compile_draft(apply_all([edit for each in changes for edit in each.edits], before.draft))
        cards = after.deck.card
        return {
            each.row_id
            for each in approved
            if each.row_id not in cards or not approves(each, after, cards[each.row_id])
        }

    lapsing = lapsing_after(each for each in found if each.kind == "changed" and not each.caution)
    gone = [member for member in members if member.standing == "withdrawn"]

    def marked(change: Difference) -> Difference:
        if change.kind == "added" and any(was_theirs(each, links, change.row, change.name) for each in gone):
            # Their picture would have to be stored, ticked or not.
            edits = [edit for edit in change.edits if not isinstance(edit, SetPicture)]
            return replace(change, edits=edits, caution="withdrew")
        if change.kind == "changed" and not change.caution and change.row in lapsing:
            return replace(change, caution="approved")
        if change.kind == "column" and approved and lapsing_after([change]):
            return replace(change, caution="approved")
        return change

    return [marked(each) for each in found]
