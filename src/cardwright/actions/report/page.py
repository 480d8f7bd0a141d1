"""The report as one page of HTML that needs nothing else, and runs no script."""

from base64 import b64encode
from collections.abc import Sequence
from functools import partial

import jinja2

from cardwright.actions.decks import OpenDeck
from cardwright.actions.faces import card_images
from cardwright.actions.report import summary
from cardwright.actions.report.charts import charts
from cardwright.actions.report.examples import example_story
from cardwright.actions.report.verdict import verdict_on
from cardwright.balance.measures import Report
from cardwright.messages import PAGE, Reader, tr
from cardwright.messages.templates import template_functions, worded
from cardwright.progress import Progress, silent

POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
"""The page's content security policy. A server that sends the page sends this with it."""

_CARDS_BESIDE_A_FINDING = 3
_THUMBNAIL_WIDTH = 220
_DRAWN_TOGETHER = 12


def report_page(opened: OpenDeck, report: Report, progress: Progress = silent, reader: Reader = PAGE) -> str:
    # Drawing every card would take longer than playing the games, so only those that stand out are drawn.
    strongest, weakest = summary.extreme_cards(report)
    findings = [(each, each.cards[:_CARDS_BESIDE_A_FINDING]) for each in report.shown_findings]
    pictured = {card.id for card in (*strongest, *weakest)}.union(*(cards for _, cards in findings))
    thumbnails = _thumbnails(opened, sorted(pictured), progress)

    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__ or "", "templates"),
        autoescape=True,
        finalize=worded,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters["percent"] = lambda share: f"{share:.2%}"
    pages.globals |= template_functions(reader)
    return pages.get_template("report.html").render(
        report=report,
        deck=opened.deck,
        summary=summary,
        verdict=verdict_on(report),
        findings=findings,
        charts=charts(report),
        story=partial(example_story, opened.deck, report),
        strongest=strongest,
        weakest=weakest,
        thumbnails=thumbnails,
        policy=POLICY,
    )


def _thumbnails(opened: OpenDeck, cards: Sequence[str], progress: Progress) -> dict[str, str]:
    """As data addresses."""
    images: list[bytes] = []
    for start in range(0, len(cards), _DRAWN_TOGETHER):
        progress(tr("Drawing cards"), start, len(cards))
        images += card_images(opened, cards[start : start + _DRAWN_TOGETHER], width=_THUMBNAIL_WIDTH)
    addresses = (f"data:image/webp;base64,{b64encode(image).decode()}" for image in images)
    return dict(zip(cards, addresses, strict=True))
