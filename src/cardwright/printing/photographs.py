"""Putting the photographs into a PDF that was laid out with their proxies.

Typst decodes and keeps every picture, though it writes a JPEG out as it came. For a deck of photographs that
is a third of its time and most of its memory.
"""

import re
from collections.abc import Iterable

from cardwright.pictures import Proxy

_JPEG = re.compile(rb"\n(\d+) 0 obj\s*<<([^<>]*/DCTDecode[^<>]*)>>\s*stream\r?\n")
_SIZES = re.compile(rb"/(Length|Width|Height) (\d+)")
_TRAILER = re.compile(rb"trailer\s*<<(.*)>>\s*startxref\s*(\d+)\s*%%EOF\s*", re.DOTALL)


def with_photographs(pdf: bytes, proxies: Iterable[Proxy]) -> bytes:
    """Typst's PDF with an update appended, in which each proxy's object holds its original."""
    waiting = {proxy.path.read_bytes(): proxy for proxy in proxies}
    if not waiting:
        return pdf
    parts, length = [pdf + b"\n"], len(pdf) + 1
    places: list[bytes] = []
    for found in _JPEG.finditer(pdf):
        number, entries = found.groups()
        proxy = waiting.get(pdf[found.end() : found.end() + int(dict(_SIZES.findall(entries))[b"Length"])])
        if proxy is None:
            # A deck's own icon is laid out as itself.
            continue
        jpeg = proxy.original.read_bytes()
        sizes = b"/Length %d/Width %d/Height %d" % (len(jpeg), proxy.width, proxy.height)
        head = b"%s 0 obj\n<<%s%s>>\nstream\n" % (number, _SIZES.sub(b"", entries), sizes)
        places.append(number + b" 1\n%010d 00000 n \n" % length)
        parts += (whole := (head, jpeg, b"\nendstream\nendobj\n"))
        length += sum(map(len, whole))
    trailer = _TRAILER.fullmatch(pdf, pdf.rindex(b"trailer"))
    assert trailer, "A PDF 1.4 ends with a plain trailer."
    index = b"xref\n0 1\n0000000000 65535 f \n" + b"".join(places)
    end = b"trailer\n<<%s/Prev %s>>\nstartxref\n%d\n%%%%EOF\n" % (trailer[1], trailer[2], length)
    return b"".join([*parts, index, end])
