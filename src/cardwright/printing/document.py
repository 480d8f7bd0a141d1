"""From planned pages to one PDF."""

import math
from collections.abc import Sequence

from cardwright.messages import tr
from cardwright.printing.artwork import THREADS, in_threads
from cardwright.printing.choices import Backs
from cardwright.printing.compiler import age_typst_cache
from cardwright.printing.pages import Face, Facts, Page, page_of
from cardwright.printing.pdf_share import with_pictures_shared
from cardwright.printing.renderer import Renderer
from cardwright.progress import Progress

Reports = dict[str, list[Facts]]

_BATCH = 20
"""Faces drawn at once. Typst keeps the last ten batches' pictures decoded, so this bounds memory."""
_FEW = 120
"""So few faces need no bound, and each batch costs time: they are drawn in one for each thread."""


def batches(pages: Sequence[Page], faces: int | None = None) -> list[Sequence[Page]]:
    """Of about one size, and as many for each thread, so that none is left to finish alone."""
    placed = sum(len(page.placed) for page in pages)
    turns = 1 if faces is None and placed <= _FEW else math.ceil(placed / (faces or _BATCH) / THREADS)
    count = min(len(pages), THREADS * max(1, turns))
    return [pages[len(pages) * at // count : len(pages) * (at + 1) // count] for at in range(count)]


def draw(
    renderer: Renderer, pages: Sequence[Page], progress: Progress, backs: Backs = "none"
) -> tuple[bytes, Reports]:
    """The document, and what the theme reported of each face. Pages that are alike are drawn once."""
    different = list(dict.fromkeys(pages))
    renderer.gather_pictures([placed.face for page in different for placed in page.placed], progress)
    groups = batches(different)
    drawing = in_threads(lambda group: (renderer.pdf(group), renderer.reports(group)), groups)
    # Imported only now, while the threads are in Typst, so that it delays nothing.
    from cardwright.printing.pdf_join import join_pdfs

    parts: list[bytes] = []
    reports: Reports = {}
    for part, said in drawing:
        parts.append(part)
        reports |= said
        progress(tr("Drawing pages"), sum(map(len, groups[: len(parts)])), len(different))
    found = {page: (part, place) for part, group in enumerate(groups) for place, page in enumerate(group)}
    pdf = join_pdfs(parts, [found[page] for page in pages], renderer.content.facts["title"], backs)
    return with_pictures_shared(pdf) if renderer.content.deck.files else pdf, reports


def lay_out(renderer: Renderer, faces: Sequence[Face], progress: Progress) -> Reports:
    """What the theme reports of each face, without making a document."""
    renderer.gather_pictures(faces, progress)
    reports: Reports = {}
    for said in in_threads(renderer.reports, batches([page_of(face, renderer.size) for face in faces])):
        reports |= said
        age_typst_cache()
        progress(tr("Laying out cards"), len(reports), len(faces))
    return reports
