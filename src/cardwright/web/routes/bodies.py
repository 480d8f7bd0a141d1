"""Reading a JSON body into one of the package's own types."""

from dataclasses import dataclass
from typing import Any

import msgspec
from fastapi import Depends, Request

from cardwright.hosting.errors import RefusalError, TooLargeError
from cardwright.hosting.settings import MB

_MOST_BYTES = 5 * MB


@dataclass(frozen=True)
class BodyReader:
    shape: Any

    async def __call__(self, request: Request) -> Any:
        data = await request.body()
        if len(data) > _MOST_BYTES:
            raise TooLargeError(
                f"That is more than the {_MOST_BYTES // MB} MB allowed: change less at a time."
            )
        try:
            return msgspec.json.decode(data, type=self.shape)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise RefusalError(f"The server cannot use that request ({str(error)[:200]}).") from error


def sent(shape: object) -> Any:
    """Marks a route's argument as its body. Put it after those that check the token."""
    return Depends(BodyReader(shape))
