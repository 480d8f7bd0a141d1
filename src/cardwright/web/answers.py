"""How routes answer: JSON of a declared type, in the request's language."""

from typing import Any, ClassVar, Generic, TypeVar

import msgspec
from fastapi import Response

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
