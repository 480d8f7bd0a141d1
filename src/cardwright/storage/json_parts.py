"""JSON in parts, so that after an edit only the part that has changed is encoded and compressed again."""

import zlib
from collections.abc import Sequence
from typing import Any

import msgspec

from cardwright.memo import remembered_each
from cardwright.messages import Text

GAP: Any = msgspec.Raw(b"\0")
"""Stands for a value that is encoded apart. No JSON holds this byte."""

_ITEMS_IN_A_PART = 50
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"


def encoded(content: object) -> bytes:
    return msgspec.json.encode(content, enc_hook=Text.store)


def list_parts(items: Sequence[object], key: str) -> list[bytes]:
    each = remembered_each(encoded, items, key=key)
    starts = range(0, len(each), _ITEMS_IN_A_PART)
    return [b"[", *(b"," * bool(at) + b",".join(each[at : at + _ITEMS_IN_A_PART]) for at in starts), b"]"]


def with_gaps_filled(outline: object, *fillings: Sequence[bytes]) -> list[bytes]:
    """The parts of a value's JSON, given those of each `GAP` in it."""
    first, *rest = encoded(outline).split(b"\0")
    return [
        first,
        *(part for filling, after in zip(fillings, rest, strict=True) for part in (*filling, after)),
    ]


def compressed(parts: Sequence[bytes], key: str) -> bytes:
    """One ordinary zlib stream. No part's blocks refer to another's, so they can be used again."""
    checksum = zlib.adler32(b"")
    for part in parts:
        checksum = zlib.adler32(part, checksum)
    blocks = remembered_each(_deflated, parts, key=key)
    return b"".join([_ZLIB_HEADER, *blocks, _LAST_BLOCK, checksum.to_bytes(4, "big")])


def _deflated(part: bytes) -> bytes:
    compressor = zlib.compressobj(1, wbits=-zlib.MAX_WBITS)
    return compressor.compress(part) + compressor.flush(zlib.Z_SYNC_FLUSH)
