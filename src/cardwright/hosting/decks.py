"""Finding a deck by its id, whether it is on disk or in the database."""

import asyncio
from collections import deque
from collections.abc import Container, Mapping
from dataclasses import replace
from weakref import WeakValueDictionary

from cardwright.actions.decks import OpenDeck, open_files
from cardwright.actions.examples import Example, all_examples
from cardwright.examples import example_folders
from cardwright.hosting.errors import NO_DECK, BadTokenError, NotFoundError
from cardwright.hosting.loaded_deck import LoadedDeck
from cardwright.hosting.on_disk import picture_stamps
from cardwright.hosting.pdfs import forget_pdfs
from cardwright.hosting.tasks import Once
from cardwright.hosting.tokens import hashed, may_be_id
from cardwright.messages import Fix, Problem, tr
from cardwright.messages.languages import SOURCE_LANGUAGE
from cardwright.pictures import PictureError
from cardwright.pictures.limits import UnusableError
from cardwright.storage import Database, DeckStore, DeckVersion, PictureStore, StoredDeck
from cardwright.storage.edit_tokens import EditTokenStore

_KEPT_UNUSED = 16


class DeckRegistry:
    def __init__(self, database: Database, named: dict[str, OpenDeck]) -> None:
        self.store, self.pictures = DeckStore(database), PictureStore(database)
        self.edit_tokens = EditTokenStore(database)
        self._named, self._examples = named, all_examples()
        self._on_disk: dict[str, LoadedDeck] = {}
        self._in_use: WeakValueDictionary[tuple[str, str], LoadedDeck] = WeakValueDictionary()
        self._recent: deque[LoadedDeck] = deque(maxlen=_KEPT_UNUSED)
        self._loading: Once[LoadedDeck] = Once()

    async def listed(self, language: str = SOURCE_LANGUAGE) -> list[LoadedDeck]:
        """Each example in the language comes just before its English original."""
        ids = list(self._named)
        for name in example_folders():
            translation = Example(name, language)
            ids += [translation.name, name] if translation.name in self._examples else [name]
        return [await self.loaded(deck_id) for deck_id in dict.fromkeys(ids)]

    def original_of(self, deck_id: str) -> str | None:
        """The example that this deck is a translation of."""
        example = None if deck_id in self._named else self._examples.get(deck_id)
        return example.original if example and example.is_translated else None

    async def loaded(self, deck_id: str, version: str | None = None) -> LoadedDeck:
        """The latest, unless a version is named."""
        on_disk = self._on_disk.get(deck_id)
        if on_disk is None and (deck_id in self._named or deck_id in self._examples):
            on_disk = await self._loading.get(deck_id, lambda: asyncio.to_thread(self._enter, deck_id))
            self._on_disk[deck_id] = on_disk
        if on_disk and version in (None, on_disk.version):
            return on_disk
        key = deck_id, version or (await self.uploaded(deck_id)).version
        if (loaded := self._in_use.get(key)) is None:
            loaded = await self._loading.get(key, lambda: asyncio.to_thread(self._load, *key))
            # Whoever asks just as a load ends starts another. Both must get one deck, or erasing misses one.
            loaded = self._in_use.setdefault(key, loaded)
        if loaded not in self._recent:
            self._recent.append(loaded)
        return loaded

    async def uploaded(self, deck_id: str) -> StoredDeck:
        stored = await asyncio.to_thread(self.store.find, deck_id) if may_be_id(deck_id) else None
        if stored is None or stored.token_hash is None:
            raise NotFoundError(NO_DECK)
        return stored

    async def editable(self, deck_id: str, token_hash: str | None) -> StoredDeck:
        stored = await self.uploaded(deck_id)
        if stored.token_hash != token_hash and not await self._is_kept(deck_id, token_hash):
            fix = Fix(tr("Use the deck's edit link."))
            raise BadTokenError(Problem("not-deck-owner", tr("Only the deck's owner can do that."), fix))
        return stored

    async def _is_kept(self, deck_id: str, token_hash: str | None) -> bool:
        kept = await asyncio.to_thread(self.edit_tokens.find, deck_id)
        return kept is not None and hashed(kept) == token_hash

    async def loaded_versions(self, deck_id: str) -> list[LoadedDeck]:
        versions = await asyncio.to_thread(self.store.versions, deck_id)
        return [await self.loaded(deck_id, version) for version in versions]

    async def erase(self, deck_id: str) -> None:
        """From the database and from this machine's caches. Close its tables too."""
        loaded_versions = await self.loaded_versions(deck_id)
        await asyncio.to_thread(self.store.erase, deck_id)
        await self.drop(loaded_versions)

    async def forget(self, deck_id: str, but_for: Container[str]) -> None:
        """Another server has erased it, but for these versions."""
        held = (loaded for loaded in self._in_use.values() if loaded.id == deck_id)
        await self.drop([loaded for loaded in held if loaded.version not in but_for])
        await asyncio.to_thread(forget_pdfs, deck_id)

    async def drop(self, loaded_versions: list[LoadedDeck]) -> None:
        """From memory and from this machine's caches."""
        for loaded in loaded_versions:
            self._in_use.pop((loaded.id, loaded.version), None)
            loaded.erased = True
            if loaded in self._recent:
                self._recent.remove(loaded)
        for deck_id in {loaded.id for loaded in loaded_versions}:
            await asyncio.to_thread(forget_pdfs, deck_id)
        await asyncio.to_thread(wipe_caches, [loaded.opened for loaded in loaded_versions])

    def _enter(self, deck_id: str) -> LoadedDeck:
        """Keep a copy of a deck on disk, so that its games outlive an edit of the file."""
        opened = self._named.get(deck_id) or open_files(self._examples[deck_id].files())
        content = DeckVersion(opened.deck, opened.problems)
        return LoadedDeck(deck_id, self.store.add(deck_id, None, content, picture_stamps(opened)), opened)

    def _load(self, deck_id: str, version: str) -> LoadedDeck:
        content = self.store.read(deck_id, version) if may_be_id(deck_id) and may_be_id(version) else None
        if content is None:
            raise NotFoundError(NO_DECK)
        if on_disk := self._on_disk.get(deck_id):
            opened = replace(on_disk.opened, deck=content.deck, problems=content.problems)
        else:
            opened = OpenDeck(content.deck, StoredPictures(self.pictures, content.pictures), content.problems)
        return LoadedDeck(deck_id, version, opened)


def wipe_caches(versions: list[OpenDeck]) -> None:
    from cardwright.actions.faces import forget_faces
    from cardwright.pictures import forget

    for opened in versions:
        forget_faces(opened)
        forget(opened.picture_source, [*opened.deck.pictures, *opened.deck.fonts])


class StoredPictures:
    def __init__(self, store: PictureStore, hashes: Mapping[str, str]) -> None:
        self._store, self._hashes = store, hashes

    def read(self, source: str) -> bytes:
        data = self._store.read(self.stamp(source))
        if data is None:
            raise _missing(source)
        return data

    def stamp(self, source: str) -> str:
        if source not in self._hashes:
            raise _missing(source)
        return self._hashes[source]


def _missing(source: str) -> PictureError:
    fix = Fix(tr("Upload it in a zip with the table."))
    problem = Problem("picture-not-on-server", tr("The picture is not on the server."), fix)
    return UnusableError(problem).about(source)
