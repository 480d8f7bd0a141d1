"""A wiki's pictures at a size fit to print, with their authors and licences."""

from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import quote

from httpx import URL
from msgspec import Struct, field

from cardwright.messages import Problem, shortened, tr
from cardwright.net import BusyError, NetError, Reply
from cardwright.net.errors import TRY_LATER
from cardwright.sources.markup import absolute_url, html_text
from cardwright.sources.result import PictureLink
from cardwright.sources.session import FetchSession
from cardwright.sources.validation import parse_reply

_WIDTH = 960
"""Wikimedia serves only some widths, and this is one."""
_MOST_TITLES = 50
_LONGEST_QUERY = 6000
_LONGEST_AUTHOR = 100
_TEMPORARY_ERRORS = ("ratelimited", "maxlag", "readonly", "internal_api_error")


class _Info(Struct):
    url: str
    thumburl: str = ""
    extmetadata: dict[str, dict[str, Any]] | list[Any] = []


class _File(Struct):
    title: str
    imageinfo: list[_Info] = []


class _Renaming(Struct):
    old: str = field(name="from")
    to: str


class _Query(Struct):
    pages: list[_File]
    normalized: list[_Renaming] = []
    redirects: list[_Renaming] = []


class _Answer(Struct):
    query: _Query


class _Error(Struct):
    code: str = ""
    info: str = ""


class _Outcome(Struct):
    error: _Error | None = None


def wiki_pictures(session: FetchSession, api: str, files: Iterable[str]) -> dict[str, PictureLink]:
    """By file name. One that the wiki does not have is left out."""
    found = {}
    batches = list(_batches(dict.fromkeys(files)))
    for done, batch in enumerate(batches):
        session.progress(tr("Picture credits"), done, len(batches))
        asked: dict[str, str | int] = {
            "action": "query",
            "format": "json",
            "formatversion": 2,
            "redirects": 1,
            "prop": "imageinfo",
            "iiprop": "url|extmetadata",
            "iiextmetadatafilter": "Artist|Attribution|LicenseShortName",
            "iiurlwidth": _WIDTH,
            "titles": "|".join(f"File:{name}" for name in batch),
        }
        query = parse_reply(session.client.get(api, asked, check=raise_for_error), _Answer).query
        infos = {page.title: page.imageinfo[0] for page in query.pages if page.imageinfo}
        for name in batch:
            title = f"File:{name}"
            for renamings in (query.normalized, query.redirects):
                title = next((each.to for each in renamings if each.old == title), title)
            if info := infos.get(title):
                found[name] = PictureLink(absolute_url(api, info.thumburl or info.url), _credit(info))
    return found


def raise_for_error(reply: Reply) -> None:
    """The API reports an error with the status 200."""
    if error := parse_reply(reply, _Outcome).error:
        reason = shortened(error.info or error.code, 300).rstrip(".")
        message = tr("The wiki answered with an error: {reason}.", reason=reason)
        if error.code.startswith(_TEMPORARY_ERRORS):
            raise BusyError(URL(reply.url), Problem("wiki-busy", message, TRY_LATER))
        raise NetError(URL(reply.url), Problem("wiki-error", message))


def _batches(names: Iterable[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    for name in names:
        if len(batch) == _MOST_TITLES or (
            batch and len(quote("|File:".join([*batch, name]))) > _LONGEST_QUERY
        ):
            yield batch
            batch = []
        batch.append(name)
    if batch:
        yield batch


def _credit(info: _Info) -> str:
    facts = info.extmetadata if isinstance(info.extmetadata, dict) else {}
    texts = {name: html_text(str(fact.get("value", ""))) for name, fact in facts.items()}
    # Where an author has said how to be credited, the licence asks for those words.
    author = texts.get("Attribution") or texts.get("Artist", "")
    if len(author) > _LONGEST_AUTHOR:
        author = author[:_LONGEST_AUTHOR].rsplit(" ", 1)[0] + "…"
    return ", ".join(filter(None, (author, texts.get("LicenseShortName"))))
