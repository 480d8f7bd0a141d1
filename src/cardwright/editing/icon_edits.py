"""Saying what a name such as :coin: shows in the cards' text."""

from dataclasses import replace
from typing import Annotated

from msgspec import Meta

from cardwright.deck.rich_text import icon_name, icons_named
from cardwright.editing.compile import compile_draft
from cardwright.editing.draft import Draft, Hash
from cardwright.editing.edit import Edit
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr


class SetTextIcon(Edit, frozen=True):
    """With neither `hash` nor `bundled`, the deck forgets the name."""

    name: Annotated[str, Meta(max_length=200)]
    hash: Hash | None = None
    """A picture of the maker's own."""
    bundled: Annotated[str, Meta(pattern=r"^[a-z0-9-]{0,60}\Z")] = ""

    def apply(self, draft: Draft) -> Draft:
        name = icon_name(self.name)
        if (self.hash or self.bundled) and icons_named([f":{name}:"]) != {name}:
            message = tr('"{name}" cannot be the name of an icon.', name=self.name)
            fix = Fix(tr("Give its file a short name of letters and digits."))
            raise CardwrightError(Problem("not-an-icon-name", message, fix))
        own = {key: picture for key, picture in (draft.icons | {name: self.hash}).items() if picture}
        bundled = {key: icon for key, icon in draft.settings.icons.items() if icon_name(key) != name}
        if self.bundled and not self.hash:
            bundled[name] = self.bundled
        draft = draft.changed(icons=own, settings=replace(draft.settings, icons=bundled))
        # Reading refuses a deck with too many.
        compile_draft(draft)
        return draft
