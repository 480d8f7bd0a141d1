"""Joining drawn pages into one PDF. PDFium does it in a third of pypdf's time, import included."""

import ctypes
import io
import re
import threading
from collections.abc import Sequence

import pypdfium2

from cardwright.printing.choices import Backs

PDFIUM = threading.Lock()
"""PDFium must never be in use by two threads."""

_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}

# PDFium can set neither a title nor the print dialog, but keeps those of the document that it starts from.
_COVER = """%PDF-1.4
1 0 obj <</Type/Catalog /Pages 2 0 R /ViewerPreferences <</PrintScaling/None /Duplex/{duplex}>> >> endobj
2 0 obj <</Type/Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type/Page /Parent 2 0 R /MediaBox [0 0 1 1]>> endobj
4 0 obj <</Title <FEFF{title}> /Creator (Cardwright)>> endobj
trailer <</Root 1 0 R /Info 4 0 R /Size 5>>
"""


def join_pdfs(parts: Sequence[bytes], order: Sequence[tuple[int, int]], title: str, backs: Backs) -> bytes:
    """`order` gives each page as a part and a page of it. Readers are asked not to scale, and how to flip."""
    cover = _COVER.format(
        duplex=_DUPLEX.get(backs, "Simplex"), title=title.encode("utf-16-be", "replace").hex()
    )
    with PDFIUM, pypdfium2.PdfDocument(cover.encode()) as book:
        book.del_page(0)
        places: list[int] = []
        for number, part in enumerate(parts):
            # All of a part's pages at once, so that they share its fonts and pictures.
            wanted = [place for place, (source, _) in enumerate(order) if source == number]
            with pypdfium2.PdfDocument(part) as pages:
                book.import_pages(pages, [order[place][1] for place in wanted])
            places += wanted
        moves = sorted(range(len(places)), key=places.__getitem__)
        pypdfium2.raw.FPDF_MovePages(book, (ctypes.c_int * len(moves))(*moves), len(moves), 0)
        file = io.BytesIO()
        book.save(file)
    # PDFium names each file at random. Without that optional name, a deck always gives the same bytes.
    body, _, trailer = file.getvalue().rpartition(b"trailer")
    return body + b"trailer" + re.sub(rb"/ID ?\[[^]]*\]", b"", trailer)
