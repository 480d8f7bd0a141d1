"""The net of a tuck box that fits the pack."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from cardwright.deck import Card
from cardwright.errors import CardwrightError
from cardwright.messages import (
    Fix,
    Problem,
    tr,
)
from cardwright.printing.content import Content
from cardwright.printing.pack import Notes, note_facts
from cardwright.printing.pages import Caption, Face, Line, Page, Placed
from cardwright.printing.sheets import MARGIN
from cardwright.printing.sizes import PAPERS, Size

PLAY = 1.5
"""Room around the cards, each way, so that they slide."""
_SHALLOWEST = 8.0
"""A thinner box cannot be folded by hand."""
_TONGUE, _GLUE, _TAPER = 14.0, 9.0, 2.5

_SAMPLE_SCALE = 0.38

_Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class TuckBox:
    """Inside measurements. Its net runs: glue flap, front, side, rear, side."""

    width: float
    height: float
    depth: float

    @classmethod
    def holding(cls, count: int, card: Size, thickness: float) -> "TuckBox":
        return cls(card.width + PLAY, card.height + PLAY, max(_SHALLOWEST, count * thickness + PLAY))

    @property
    def net(self) -> tuple[float, float]:
        return _GLUE + 2 * (self.width + self.depth), self.height + 2 * self.depth + _TONGUE

    def page_on(self, paper: Size) -> Size | None:
        across, down = self.net
        pages = (paper, paper.turned())
        return next(
            (p for p in pages if across <= p.width - 2 * MARGIN and down <= p.height - 2 * MARGIN), None
        )


def box_page(content: Content, box: TuckBox, paper: Size, about: Notes, cards: Sequence[Card]) -> Page:
    page = box.page_on(paper)
    if page is None:
        message = tr(
            "A box {depth:.0f} mm deep does not fit on {paper} paper.", depth=box.depth, paper=paper.name
        )
        raise CardwrightError(Problem("box-too-big-for-paper", message, _make_it_fit(box)))
    left, top = (page.width - box.net[0]) / 2, (page.height - box.net[1]) / 2
    x, y = left + _GLUE, top + _TONGUE + box.depth
    back = content.back()
    sizes = {"kind": "box", "width": box.width, "height": box.height, "depth": box.depth, "tongue": _TONGUE}
    sizes["samples"] = box.height * _SAMPLE_SCALE + 2
    face = Face(
        "(box)", back.facts | sizes | {"about": note_facts(about) | {"size": 9}}, back.picture, back.parts
    )
    outline, folds = _net(box)
    lines = [Line(x + a[0], y + a[1], x + b[0], y + b[1]) for a, b in pairwise([*outline, outline[0]])]
    lines[:0] = [replace(line, style="halo") for line in lines]
    lines += [Line(x + a[0], y + a[1], x + b[0], y + b[1], "fold") for a, b in folds]
    steps = (
        tr("Print on card at Actual size."),
        tr("Cut round the outline; score and fold the dashed lines."),
        tr("Glue the white flaps inside."),
    )
    captions = [
        Caption(
            step.words(content.reader), x + box.width + box.depth + 3, top + 2 + 3.4 * n, box.width, size=7.5
        )
        for n, step in enumerate(steps)
    ]
    placed = (Placed(face, x, y), *_samples(content, cards, box, x + box.width + box.depth, y))
    return Page(page.width, page.height, placed, tuple(lines), tuple(captions))


def _make_it_fit(box: TuckBox) -> Fix:
    larger = next((name for name, other in PAPERS.items() if box.page_on(other)), None)
    if larger is None:
        return Fix(
            tr("Share the cards between several boxes."),
            terminal=tr("Share the cards between boxes with --only."),
            setting=("job", "only"),
        )
    return Fix(
        tr("Use {paper} paper, or share the cards between several boxes.", paper=PAPERS[larger].name),
        terminal=tr("Use --paper {paper}, or share the cards between boxes with --only.", paper=larger),
        setting=("job", "paper"),
        values=(larger,),
    )


def _samples(content: Content, cards: Sequence[Card], box: TuckBox, x: float, y: float) -> list[Placed]:
    """Two of the cards, small, at the foot of the rear. One is the top card if there is one."""
    best = next((card for card in cards if card.top), cards[0])
    shown = {card.id: card for card in (best, cards[len(cards) // 2])}.values()
    width, height = (box.width - PLAY) * _SAMPLE_SCALE, (box.height - PLAY) * _SAMPLE_SCALE
    left = x + (box.width - len(shown) * (width + 1) + 1) / 2
    top = y + box.height - height - 7.5
    return [
        Placed(content.front(card), left + number * (width + 1), top, scale=_SAMPLE_SCALE)
        for number, card in enumerate(shown)
    ]


def _net(box: TuckBox) -> tuple[list[_Point], list[tuple[_Point, _Point]]]:
    """The cut, clockwise from the top left of the front, and the folds. The lid hinges on the front."""
    w, h, d, t = box.width, box.height, box.depth, _TAPER
    flap = min(d, _TONGUE)
    a, b, c = w + d, 2 * w + d, 2 * (w + d)

    def tab(start: float, end: float, y: float, reach: float) -> list[_Point]:
        inward = t if end > start else -t
        return [(start, y), (start + inward, y + reach), (end - inward, y + reach), (end, y)]

    outline: list[_Point] = [(0, 0), *tab(0, w, -d, -_TONGUE), *tab(w, a, 0, -flap), *tab(b, c, 0, -flap)]
    outline += [*tab(c, b, h, flap), *tab(b, a, h, d - 1), *tab(a, w, h, flap), (w, h + d), (0, h + d)]
    outline += [(0, h), (-_GLUE, h - t), (-_GLUE, t)]
    folds = [((x, 0.0), (x, h)) for x in (0, w, a, b)]
    return outline, [*folds, ((0, -d), (w, -d)), ((0, 0), (a, 0)), ((b, 0), (c, 0)), ((0, h), (c, h))]
