"""Edits to a deck's layouts, and to the pictures and fonts that they use."""

from collections import Counter
from dataclasses import replace
from typing import Annotated

from msgspec import Meta, field

from cardwright.deck.layout import MOST_FONTS, MOST_LAYOUTS, DeckPath, Layout
from cardwright.editing.compile import compile_draft
from cardwright.editing.draft import Draft, Hash, files_in
from cardwright.editing.edit import Edit
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.reading.layouts.files import is_font
from cardwright.reading.picture_names import is_picture

_MOST_FILES = 2000


class SetLayouts(Edit, frozen=True):
    layouts: Annotated[tuple[Layout, ...], Meta(max_length=MOST_LAYOUTS)] | None = None
    """All of them, in order. Null leaves them as they are."""
    files: dict[DeckPath, Hash | None] = field(default_factory=dict)
    """Stored pictures and fonts to add, as "pictures/frame.png" or "fonts/own.ttf". Null removes one."""

    def apply(self, draft: Draft) -> Draft:
        layouts = draft.layouts if self.layouts is None else self.layouts
        dropped = files_in(draft.layouts) - files_in(layouts)
        kept = {path: name for path, name in draft.files.items() if path not in dropped}
        files = {path: name for path, name in (kept | self.files).items() if name}
        _check_names(layouts)
        _check_files(files)
        draft = draft.changed(layouts=layouts, files=files)
        reading = compile_draft(draft).reading
        if mistake := next((each for each in reading.errors if each.code == "unknown-column"), None):
            raise CardwrightError(replace(mistake, file=None))
        return draft.changed(layouts=reading.deck.layouts)


def _check_names(layouts: tuple[Layout, ...]) -> None:
    for name, count in Counter(layout.name.casefold() for layout in layouts).items():
        if count > 1:
            message = tr('Two layouts are called "{name}".', name=name)
            raise CardwrightError(Problem("repeated-layout", message, Fix(tr("Rename one."))))


def _check_files(files: dict[str, str]) -> None:
    for path in (path for path in files if not (is_font(path) or is_picture(path))):
        message = tr('"{name}" is not the name of a picture or a font.', name=path)
        raise CardwrightError(Problem("not-a-layout-file", message))
    if len(files) > _MOST_FILES or sum(map(is_font, files)) > MOST_FONTS:
        message = tr(
            "A deck's layouts have {pictures:,} pictures and {fonts} fonts at most.",
            pictures=_MOST_FILES,
            fonts=MOST_FONTS,
        )
        raise CardwrightError(Problem("too-many-layout-files", message, Fix(tr("Remove some."))))
