"""SMW Central's two public calls: a page of the list of hacks, and one hack."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from cardwright.net import MissingError
from cardwright.net.address import Params
from cardwright.sources.session import FetchSession
from cardwright.sources.validation import parse_reply

_PAUSE = 4
"""The site does not say what its limit is, and answers 429 to quick paging."""
_MOST_PAGES = 200


class Author(Struct):
    name: str


class HackFields(Struct):
    difficulty: str | None = None
    length: int | str | None = None
    type: list[str] | str = []
    hof: Any = None


class Hack(Struct):
    id: int
    name: str
    time: int
    downloads: int
    size: int
    authors: list[Author]
    raw_fields: HackFields
    rating: float | None = None
    images: list[str] | None = None
    obsoleted_by: int | None = None


class _Listing(Struct):
    data: list[Hack]
    last_page: int


class HackApi:
    def __init__(self, session: FetchSession, site: str) -> None:
        self._client, self._address = session.new_client(pause=_PAUSE), f"{site.rstrip('/')}/ajax.php"

    def hacks(self, filters: Params) -> Iterator[Hack]:
        """By most downloads. A page is asked for only when it is reached."""
        for page in range(1, _MOST_PAGES + 1):
            asked: Params = {"a": "getsectionlist", "s": "smwhacks", "n": page, "o": "downloads", "d": "desc"}
            listing = parse_reply(self._client.get(self._address, {**asked, **filters}), _Listing)
            yield from listing.data
            if page >= listing.last_page or not listing.data:
                return

    def hack(self, number: int | str) -> Hack | None:
        try:
            return parse_reply(self._client.get(self._address, {"a": "getfile", "v": 2, "id": number}), Hack)
        except MissingError:
            return None
