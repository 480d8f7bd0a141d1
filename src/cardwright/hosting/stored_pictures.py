"""A stored deck's pictures."""

from collections.abc import Mapping

from cardwright.pictures import PictureError
from cardwright.storage import PictureStore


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
    return PictureError(f'The picture "{source}" is not on the server: upload it in a zip with the table.')
