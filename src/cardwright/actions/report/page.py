"""The report as one page of HTML that needs nothing else, and runs no script."""

from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import jinja2

from cardwright.actions.decks import OpenDeck
from cardwright.actions.faces import card_image
from cardwright.actions.report import summary
from cardwright.actions.report.charts import charts
from cardwright.actions.report.examples import example_story
from cardwright.actions.report.verdict import verdict_on
from cardwright.balance.measures import Report
from cardwright.balance.workers import core_count
from cardwright.messages import PAGE, Reader, tr
from cardwright.messages.templates import template_functions, worded
from cardwright.progress import Progress, silent

POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
"""The page's content security policy. A server that sends the page sends this with it."""

_CARDS_BESIDE_A_FINDING = 3
_THUMBNAIL_WIDTH = 260


def report_page(opened: OpenDeck, report: Report, progress: Progress = silent, reader: Reader = PAGE) -> str:
    # Drawing every card would take longer than playing the games, so only those that stand out are drawn.
    strongest, weakest = summary.extreme_cards(report)
    findings = [(each, each.cards[:_CARDS_BESIDE_A_FINDING]) for each in report.shown_findings]
    pictured = {card.id for card in (*strongest, *weakest)}.union(*(cards for _, cards in findings))
    thumbnails = {}
    with ThreadPoolExecutor(core_count()) as threads:
        images = threads.map(lambda card: card_image(opened, card, width=_THUMBNAIL_WIDTH), pictured)
        for card, image in zip(pictured, images, strict=True):
            thumbnails[card] = f"data:image/webp;base64,{b64encode(image).decode()}"
            progress(tr("Drawing cards"), len(thumbnails), len(pictured))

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
