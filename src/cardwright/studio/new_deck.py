"""A new deck, from a file, a fetch, an example or nothing. It all blocks: run it in `pools.slow`."""

import secrets
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import islice

from cardwright.actions.examples import all_examples
from cardwright.editing.advice import missing_pictures
from cardwright.editing.battle_deck import MakeBattle
from cardwright.editing.deck_edits import SetDeck
from cardwright.editing.deck_language import from_english, with_headers_worded
from cardwright.editing.draft import Draft
from cardwright.editing.history import Snapshot, version_of
from cardwright.editing.importing import draft_from
from cardwright.editing.new_drafts import battle_deck, stat_deck, with_made_up_stats
from cardwright.editing.table_shape import TableCorner, TableShape, needs_rereading
from cardwright.errors import suggestion
from cardwright.examples import example_folders
from cardwright.hosting.errors import NotFoundError, TooLargeError
from cardwright.hosting.settings import Limits
from cardwright.hosting.tokens import hashed, new_id, new_token
from cardwright.messages import PAGE, Fix, Problem, Reader, Text, shortened, tr
from cardwright.pictures import FolderPictures, Frame, prepare
from cardwright.printing.theme import DEFAULT_THEME
from cardwright.storage import Database, DeckStore, DeckVersion, PictureStore
from cardwright.studio.editor import DraftEditor
from cardwright.studio.sent_deck import SentDeck
from cardwright.studio.uploads import MOST_CELL_BYTES, TOO_MANY_CELLS, Upload, Uploader, cell_bytes

_EXAMPLE_FRAME = Frame(1000, 1000, fit="whole")
_NAMES_SHOWN = 6
_MADE_UP = Problem(
    "made-up-figures",
    tr("The cards have made-up figures, so you can play at once."),
    Fix(tr("Type over them, and rename them under Columns.")),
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
    cards: int
    first_names: list[str]
    sheets: tuple[str, ...] = ()
    doubts: tuple[Problem, ...] = ()
    """Those that only reading the file in another way can fix."""


class DeckCreator:
    def __init__(self, database: Database, limits: Limits) -> None:
        self._database, self._limits = database, limits
        self._uploader = Uploader(DeckStore(database), PictureStore(database), limits)

    def from_file(
        self,
        sent: SentDeck,
        shape: TableShape,
        reader: Reader = PAGE,
        *,
        allow_errors: bool,
        battle: bool = False,
    ) -> Started:
        """With `battle`, its rows are the characters of a battle deck."""
        with self._uploader:
            upload = self._uploader.read(sent, shape, allow_errors=allow_errors)
            doubts = tuple(filter(needs_rereading, upload.reading.problems))
            return replace(self._from_upload(upload, reader, battle), sheets=upload.sheets, doubts=doubts)

    def from_fetch(self, sent: SentDeck, deck_id: str, token: str, reader: Reader = PAGE) -> Started:
        """`sent` is the zip of a folder that was just fetched. No figure is made up for it."""
        with self._uploader:
            upload = self._uploader.read(sent, TableShape(), allow_errors=False)
            failures = tuple(each for each in upload.version.problems if each not in upload.reading.problems)
            draft, doubts = upload.draft, list[Problem]()
            if upload.reading.deck.language == PAGE.language != reader.language and not _asks_language(draft):
                draft, doubts = from_english(draft, reader.language)
            draft = with_headers_worded(_without_picture_paths(draft))
            return self.from_draft(draft, (*failures, *doubts), keys=(deck_id, token))

    def corner(self, sent: SentDeck, shape: TableShape) -> TableCorner:
        return self._uploader.corner(sent, shape)

    def from_names(self, names: Sequence[str], title: str, reader: Reader) -> Started:
        return self.from_draft(_titled(stat_deck(names, secrets.randbits(32), reader), title), (_MADE_UP,))

    def blank_battle(self, title: str, reader: Reader) -> Started:
        return self.from_draft(_titled(battle_deck(reader), title))

    def from_example(self, name: str) -> Started:
        examples = all_examples()
        if name not in examples:
            message = tr('There is no example "{name}".', name=shortened(name))
            raise NotFoundError(
                Problem("unknown-example", message, suggestion(shortened(name), example_folders()))
            )
        files = examples[name].files()
        reading, pictures = files.read(), FolderPictures(files.folder)

        def keep(source: str) -> str:
            return self._uploader.keep_clean_picture(
                prepare(pictures, source, _EXAMPLE_FRAME).path.read_bytes()
            )

        with self._uploader:
            sources = reading.deck.pictures
            with ThreadPoolExecutor(2) as threads:
                hashes = dict(zip(sources, threads.map(keep, sources), strict=True))
            return self.from_draft(_without_picture_paths(draft_from(reading, files.settings, hashes)))

    def from_draft(
        self,
        draft: Draft,
        problems: tuple[Problem, ...] = (),
        version: DeckVersion | None = None,
        keys: tuple[str, str] | None = None,
    ) -> Started:
        """`keys` are its id and its token. By default they are random."""
        if cell_bytes(draft) > MOST_CELL_BYTES:
            raise TooLargeError(TOO_MANY_CELLS)
        deck_id, token = keys or (new_id(), new_token())
        editor = DraftEditor(self._database, self._limits, deck_id)
        compiled = editor.checked(draft, before=draft)
        first = Snapshot(draft).publishing(version or version_of(compiled))
        self._uploader.use_room(first.size)
        editor.drafts.start(editor.id, hashed(token), first)
        deck, awaited = compiled.deck, {advice.row for advice in missing_pictures(compiled)}
        notes = [each.text for each in problems if not each.column and each.card not in awaited]
        names = list(map(shortened, islice(dict.fromkeys(card.name for card in deck.cards), _NAMES_SHOWN)))
        return Started(editor.id, token, deck.title, problems, notes, len(deck.cards), names)

    def _from_upload(self, upload: Upload, reader: Reader, battle: bool) -> Started:
        deck, draft, doubts = upload.reading.deck, upload.draft, list[Problem]()
        if not upload.has_language and reader.language != deck.language:
            draft, doubts = from_english(draft, reader.language)
        if battle:
            has_theme = draft.settings.look.theme != DEFAULT_THEME
            return self.from_draft(MakeBattle(keep_theme=has_theme).apply(draft))
        if not (deck.stats or deck.is_battle or deck.layouts or deck.has_rules_cards):
            return self.from_draft(with_made_up_stats(draft, secrets.randbits(32), reader), (_MADE_UP,))
        # Until its first edit the deck is the file's own, whose rows and columns its warnings speak of.
        same = not upload.reading.errors and replace(deck.look, logo="", layouts=()) == draft.settings.look
        version = upload.version if same and draft is upload.draft else None
        return self.from_draft(draft, (*upload.version.problems, *doubts), version)


def _asks_language(fetched: Draft) -> bool:
    """Whether its source's form let the user choose the language of the cards."""
    from cardwright.sources.section import stored_source

    source = fetched.imported.source
    return source is not None and hasattr(stored_source(source.settings), "language")


def _without_picture_paths(draft: Draft) -> Draft:
    return draft.without_columns({column.id for column in draft.with_role("picture")})


def _titled(draft: Draft, title: str) -> Draft:
    return SetDeck({"title": title}).apply(draft) if title.strip() else draft
