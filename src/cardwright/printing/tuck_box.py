"""The net of a tuck box that fits the pack."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

from cardwright.deck import Card, Deck
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.pictures import Prepared
from cardwright.printing.artwork import Artwork
from cardwright.printing.content import Content
from cardwright.printing.findings import SHARP_DPI
from cardwright.printing.pack import Notes, note_facts
from cardwright.printing.pages import Caption, Face, Line, Page, Placed
from cardwright.printing.renderer import Renderer
from cardwright.printing.sheets import MARGIN
from cardwright.printing.sizes import PAPERS, Size
from cardwright.printing.theme import is_own_theme
from cardwright.progress import silent

PLAY = 1.5
"""Room around the cards, each way, so that they slide."""
_SHALLOWEST = 8.0
"""A thinner box cannot be folded by hand."""
_TONGUE, _GLUE, _TAPER = 14.0, 9.0, 2.5

_SAMPLE_SCALE = 0.38
_BORDER, _PICTURE_SHARE = 4.0, 0.66
_MOST_TRIED = 8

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


def box_page(renderer: Renderer, box: TuckBox, paper: Size, about: Notes, cards: Sequence[Card]) -> Page:
    content, page = renderer.content, box.page_on(paper)
    if page is None:
        message = tr(
            "A box {depth:.0f} mm deep does not fit on {paper} paper.", depth=box.depth, paper=paper.name
        )
        raise CardwrightError(Problem("box-too-big-for-paper", message, _make_it_fit(box)))
    left, top = (page.width - box.net[0]) / 2, (page.height - box.net[1]) / 2
    x, y = left + _GLUE, top + _TONGUE + box.depth
    front = _front(renderer, box, cards)
    sizes = {"kind": "box", "width": box.width, "height": box.height, "depth": box.depth, "tongue": _TONGUE}
    sizes["samples"] = box.height * _SAMPLE_SCALE + 2
    face = Face(
        "(box)", front.facts | sizes | {"about": note_facts(about) | {"size": 9}}, front.picture, front.parts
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


def _front(renderer: Renderer, box: TuckBox, cards: Sequence[Card]) -> Face:
    """The deck's best picture over its title. With no picture, or a back of the maker's design, the back."""
    back, deck = renderer.content.back(), renderer.content.deck
    if "layout" in back.facts or is_own_theme(renderer.theme.name):
        return back
    shape = {"picture_size": (box.width - 2 * _BORDER, box.height * _PICTURE_SHARE)}
    logo = (replace(back, id="(logo)"),) if back.picture else ()
    pictured = sorted((card for card in cards if card.picture), key=partial(_strength, deck), reverse=True)
    faces = [Face(card.id, back.facts | shape, card.picture, logo) for card in pictured[:_MOST_TRIED]]
    artwork = Artwork(renderer.artwork.picture_source, renderer.artwork.dpi)
    artwork.gather(faces, {}, silent)
    dpi = {
        name: min(found.sharpness * artwork.dpi, SHARP_DPI)
        for name, found in artwork.found.items()
        if isinstance(found, Prepared)
    }
    # The strongest card of those that print sharp or, if none does, the sharpest.
    return max((face for face in faces if face.id in dpi), key=lambda face: dpi[face.id], default=back)


def _strength(deck: Deck, card: Card) -> tuple[bool, bool, float]:
    ranks = (deck.ranking.percentile[stat.key][card.id] for stat in deck.shown_stats)
    return card.top, bool(card.battle and card.battle.kind == "character"), sum(ranks)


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
