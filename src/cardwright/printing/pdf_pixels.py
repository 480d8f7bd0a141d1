"""The pages of one of Typst's PDFs as pixels."""

import re

import pypdfium2
from PIL.Image import Image

from cardwright.printing.pdf_join import PDFIUM

_PROFILED = re.compile(rb"(?<= 0 obj\n)\[/ICCBased (\d+) 0 R\](?=\nendobj)")
_PLAIN = {b"1": b"/DeviceGray", b"3": b"/DeviceRGB"}


def rasterised(pdf: bytes, ppi: float) -> list[Image]:
    """In RGB."""
    # A hair under, because PDFium rounds a page's pixels up.
    scale = ppi / 72 * (1 - 1e-5)
    pdf, images = _without_profiles(pdf), []
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            bitmap = page.render(scale=scale, rev_byteorder=True)
            images.append(bitmap.to_pil())
            # Closed here, not by the garbage collector, which would run outside the lock.
            bitmap.close()
            page.close()
    return images


def _without_profiles(pdf: bytes) -> bytes:
    """Typst marks its colours as sRGB, and PDFium would spend a third of its time converting them to sRGB.

    Pictures are in sRGB once prepared. Each replacement keeps its length, so that no object moves.
    """

    def plain(space: re.Match[bytes]) -> bytes:
        channels = re.search(rb"\n%s 0 obj\n<</Length \d+/N (\d)/Range" % space[1], pdf)
        return _PLAIN.get(channels[1] if channels else b"", space[0]).ljust(len(space[0]))

    return _PROFILED.sub(plain, pdf, count=2)
