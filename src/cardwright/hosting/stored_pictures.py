"""A stored deck's pictures."""

from collections.abc import Mapping

from cardwright.messages import Fix, Problem, tr
from cardwright.pictures import PictureError
from cardwright.pictures.limits import UnusableError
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
    fix = Fix(tr("Upload it in a zip with the table."))
    problem = Problem("picture-not-on-server", tr("The picture is not on the server."), fix)
    return UnusableError(problem).about(source)
