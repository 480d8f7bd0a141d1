"""How routes answer: JSON of a declared type, in the request's language."""

import json
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
from fastapi import Response

from cardwright.editing.conflicts import Clash
from cardwright.errors import CardwrightError
from cardwright.hosting.errors import code_and_status
from cardwright.messages import ProblemView, Text
from cardwright.studio.editor import ClashError
from cardwright.web.language import current_reader

Shape = TypeVar("Shape", covariant=True)


class Json(Response, Generic[Shape]):
    """A route declared `-> Json[DeckView]` is checked by mypy, and has that schema in OpenAPI."""

    media_type = "application/json"
    shape: ClassVar[Any]

    def __init__(self, content: Shape, status: int = 200) -> None:
        super().__init__(msgspec.json.encode(content, enc_hook=current_reader.get().encode), status)

    def __class_getitem__(cls, shape: Any) -> Any:
        # FastAPI leaves a return type alone only if it is a real subclass of Response.
        return type(cls.__name__, (cls,), {"shape": shape})


class Refusal(msgspec.Struct):
    """The body of every error. `code` goes with the status; each problem has a finer code of its own."""

    code: str
    message: Text
    problems: list[ProblemView]
    clashes: list[Clash] | msgspec.UnsetType = msgspec.UNSET
    """For an edit of a draft that would overwrite somebody else's."""


def refusal(error: CardwrightError) -> Response:
    code, status = code_and_status(error)
    body = Refusal(code, error.text, [ProblemView.of(problem) for problem in error.problems])
    if isinstance(error, ClashError):
        body.clashes = error.clashes
    worded = msgspec.to_builtins(body, enc_hook=current_reader.get().encode)
    # It may quote half a surrogate pair that was sent, which msgspec would refuse to write.
    content = json.dumps(worded, ensure_ascii=False).encode(errors="replace")
    return Response(content, status, media_type=Json.media_type)
