"""A new deck, from a file, an example or nothing. It all blocks: run it in a workshop."""

import secrets
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from cardwright.actions.decks import find_deck
from cardwright.editing.advice import missing_pictures
from cardwright.editing.draft import Draft
from cardwright.editing.history import Snapshot, version_of
from cardwright.editing.importing import draft_from
from cardwright.editing.starters import stat_deck, with_made_up_stats
from cardwright.editing.table_shape import TableShape
from cardwright.errors import unknown
from cardwright.examples import example_folders
from cardwright.hosting.errors import NotFoundError
from cardwright.hosting.settings import Limits
from cardwright.hosting.tokens import hashed, new_id, new_token
from cardwright.messages import Problem, Text, untranslated
from cardwright.pictures import FolderPictures, Frame, prepare
from cardwright.storage import Database, DeckStore, DeckVersion, PictureStore
from cardwright.studio.editor import DraftEditor
from cardwright.studio.uploads import Upload, Uploader

_EXAMPLE_FRAME = Frame(1000, 1000, fit="whole")
_GUESSED = TableShape()
_MADE_UP = untranslated(
    "The cards have made-up figures, so you can play at once. Type over them, and rename them under Columns.",
    severity="note",
)


@dataclass(frozen=True, slots=True)
class Started:
    id: str
    token: str
    title: str
    problems: tuple[Problem, ...]
    notes: list[Text]
    """Those of the problems that are about the file, and that its draft will not show."""
    sheets: tuple[str, ...] = ()


class Starter:
    def __init__(self, database: Database, limits: Limits) -> None:
        self._database, self._limits = database, limits
        self._uploader = Uploader(DeckStore(database), PictureStore(database), limits)

    def from_file(
        self, file_name: str, data: bytes, sheet: str | None, layout: TableShape = _GUESSED, *, mendable: bool
    ) -> Started:
        upload = self._uploader.read(file_name, data, sheet, layout.imposed_on, mendable=mendable)
        return replace(self._from_upload(upload), sheets=upload.sheets)

    def _from_upload(self, upload: Upload) -> Started:
        deck, draft = (
            upload.reading.deck,
            draft_from(upload.reading, upload.settings, upload.pictures, upload.layers),
        )
        if not deck.stats and not deck.is_battle:
            return self.from_draft(with_made_up_stats(draft, secrets.randbits(32)), (_MADE_UP,))
        # Until its first edit the deck is the file's own, whose rows and columns its warnings speak of.
        sound = not upload.reading.errors and replace(deck.look, logo="") == draft.settings.look
        return self.from_draft(draft, upload.version.problems, upload.version if sound else None)

    def from_names(self, names: Sequence[str]) -> Started:
        return self.from_draft(stat_deck(names, secrets.randbits(32)), (_MADE_UP,))

    def from_example(self, name: str) -> Started:
        examples = example_folders()
        if name not in examples:
            raise NotFoundError(unknown("example", name[:40], examples))
        files = find_deck(examples[name])
        reading, picture_source = files.read(), FolderPictures(files.folder)

        def keep(source: str) -> str:
            return self._uploader.keep_clean_picture(
                prepare(picture_source, source, _EXAMPLE_FRAME).path.read_bytes()
            )

        sources = reading.deck.pictures
        with ThreadPoolExecutor(2) as threads:
            hashes = dict(zip(sources, threads.map(keep, sources), strict=True))
        draft = draft_from(reading, files.settings, hashes)
        file_names = draft.with_role("picture")
        return self.from_draft(draft.without_columns({column.id for column in file_names}))

    def from_draft(
        self, draft: Draft, problems: tuple[Problem, ...] = (), version: DeckVersion | None = None
    ) -> Started:
        editor, token = DraftEditor(self._database, self._limits, new_id()), new_token()
        compiled = editor.checked(draft, before=draft)
        first = Snapshot(draft).publishing(version or version_of(compiled))
        self._uploader.use_room(len(first.draft))
        editor.drafts.start(editor.id, hashed(token), first)
        awaited = {advice.row for advice in missing_pictures(compiled)}
        notes = [each.text for each in problems if not each.column and each.card not in awaited]
        return Started(editor.id, token, compiled.deck.title, problems, notes)
