"""Taking a table, a zip or a deck's whole folder from a request."""

from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import Depends, File, Request, Response, UploadFile
from fastapi.routing import APIRoute

from cardwright.studio.sent_deck import SentDeck
from cardwright.web.language import wanted_languages

MOST_FOLDER_FILES = 5_000
"""As in studio/folders.js."""

Folder = Annotated[
    list[UploadFile] | None,
    File(description="With these, `file` is one file of a deck's folder. Each is named by its path."),
]


class _FolderRequest(Request):
    def form(self, **limits: Any) -> Any:
        return super().form(**limits | {"max_files": MOST_FOLDER_FILES})


class FolderRoute(APIRoute):
    """For routes that take a folder, which may have more than the 1,000 files that FastAPI would read."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()

        async def with_more_files(request: Request) -> Response:
            return await handler(_FolderRequest(request.scope, request.receive))

        return with_more_files


async def _language(request: Request) -> str:
    """The first choice, whether or not Cardwright has been translated into it."""
    return wanted_languages(request.headers).partition(",")[0].partition(";")[0].strip() or "en"


SenderLanguage = Annotated[str, Depends(_language)]


def short_name(file: UploadFile) -> str:
    """For messages. Its end is kept, as that tells its type."""
    return (file.filename or "")[-100:]


def sent_deck(file: UploadFile, folder: list[UploadFile] | None, language: str) -> SentDeck:
    """It blocks."""
    if not folder:
        return SentDeck(file.filename or "", file.file.read(), language)
    return SentDeck.of_folder(((each.filename or "", each.file.read()) for each in (file, *folder)), language)
