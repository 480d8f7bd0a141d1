"""Reading what a walk has printed."""

from pypdf import PdfReader


def text_of(download):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(download.path()).pages).split())
