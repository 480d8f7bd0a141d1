"""Stores once what the parts of a joined PDF each brought along, such as a frame that is on every card."""

import re

_REFERENCE = re.compile(rb"\b(\d+) 0 R\b")
_SHARED = re.compile(rb"/Subtype ?/Image|/N \d|/ICCBased")
"""A picture, and the colour profile and colour space that it refers to."""


def with_pictures_shared(pdf: bytes) -> bytes:
    """For a file as PDFium writes it: its objects one after another, then one plain table of them."""
    table = int(pdf[pdf.rindex(b"startxref") :].split()[1])
    trailer = pdf[pdf.rindex(b"trailer") : pdf.rindex(b"startxref")]
    starts = sorted(map(int, re.findall(rb"(\d{10}) \d{5} n", pdf[table:])))
    objects: dict[bytes, tuple[bytes, bytes]] = {}
    for start, end in zip(starts, [*starts[1:], table], strict=True):
        number, _, body = pdf[start:end].partition(b" 0 obj")
        head, mark, stream = body.partition(b"stream")
        objects[number] = head, mark + stream
    # Two pictures are alike only once their masks and profiles have been found to be.
    while same := _repeats(objects):
        objects = {
            number: (_redirected(head, same), stream)
            for number, (head, stream) in objects.items()
            if number not in same
        }
    parts, entries = [pdf[: starts[0]]], [b"xref\n0 1\n0000000000 65535 f \n"]
    length = starts[0]
    for number in sorted(objects, key=int):
        entries.append(b"%s 1\n%010d 00000 n \n" % (number, length))
        parts += (whole := (number, b" 0 obj", *objects[number]))
        length += sum(map(len, whole))
    return b"".join([*parts, *entries, trailer, b"startxref\n%d\n%%%%EOF\n" % length])


def _repeats(objects: dict[bytes, tuple[bytes, bytes]]) -> dict[bytes, bytes]:
    """For each repeat's number, that of the first like it."""
    firsts: dict[tuple[bytes, bytes], bytes] = {}
    shared = (
        number for number, (head, _) in objects.items() if _SHARED.search(head) and b"/Page" not in head
    )
    return {
        number: first for number in shared if (first := firsts.setdefault(objects[number], number)) != number
    }


def _redirected(head: bytes, same: dict[bytes, bytes]) -> bytes:
    return _REFERENCE.sub(lambda found: same.get(found[1], found[1]) + b" 0 R", head)
