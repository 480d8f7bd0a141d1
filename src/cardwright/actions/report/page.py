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
from cardwright.balance.measures import Report
from cardwright.balance.workers import core_count
from cardwright.messages import PAGE, Reader, tr
from cardwright.messages.templates import template_functions, worded
from cardwright.progress import Progress, silent

POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
"""The page's content security policy. A server that sends the page sends this with it."""

_MOST_PICTURED = 120
_THUMBNAIL_WIDTH = 260


def report_page(opened: OpenDeck, report: Report, progress: Progress = silent, reader: Reader = PAGE) -> str:
    cards = summary.ranked_cards(report)
    half = _MOST_PICTURED // 2
    pictured = cards if len(cards) <= _MOST_PICTURED else cards[:half] + cards[-half:]
    thumbnails = {}
    with ThreadPoolExecutor(core_count()) as threads:
        images = threads.map(lambda card: card_image(opened, card.id, width=_THUMBNAIL_WIDTH), pictured)
        drawn = charts(report, reader)
        for card, image in zip(pictured, images, strict=True):
            thumbnails[card.id] = image
            progress(tr("Drawing cards"), len(thumbnails), len(pictured))

    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__ or "", "templates"),
        autoescape=True,
        finalize=worded,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters["inline"] = lambda data, kind: f"data:{kind};base64,{b64encode(data).decode()}"
    pages.globals |= template_functions(reader)
    return pages.get_template("report.html").render(
        report=report,
        deck=opened.deck,
        summary=summary,
        charts=drawn,
        story=partial(example_story, opened.deck, report),
        cards=cards,
        pictured=pictured,
        thumbnails=thumbnails,
        policy=POLICY,
    )
