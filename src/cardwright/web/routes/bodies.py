"""Reading a JSON body into one of the package's own types."""

from dataclasses import dataclass
from typing import Any

import msgspec
from fastapi import Depends, Request

from cardwright.hosting.errors import RefusalError, too_large
from cardwright.hosting.settings import MB
from cardwright.messages import Problem, tr

_MOST_BYTES = 5 * MB


@dataclass(frozen=True)
class BodyReader:
    shape: Any

    async def __call__(self, request: Request) -> Any:
        data = await request.body()
        if len(data) > _MOST_BYTES:
            raise too_large(_MOST_BYTES, tr("Change less at a time."))
        return decoded(data, self.shape)


def decoded(data: bytes, shape: Any) -> Any:
    try:
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise RefusalError(unusable_request(str(error))) from error


def unusable_request(reason: str) -> Problem:
    """`reason` is a library's own English, for a programmer."""
    return Problem(
        "invalid-request", tr("The server cannot use that request ({reason}).", reason=reason[:200])
    )


def sent(shape: object) -> Any:
    """Marks a route's argument as its body. Put it after those that check the token."""
    return Depends(BodyReader(shape))
