"""Gives each card its picture: from the settings, else its cell, else a file called after it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import get_close_matches

from cardwright.deck import Card, Picture
from cardwright.messages import (
    Fix,
    Problem,
    tr,
)
from cardwright.reading.picture_names import PictureFinder
from cardwright.reading.settings.model import CardSettings, Settings, settings_warning
from cardwright.reading.shape.table import ProblemLog


def with_pictures(
    cards: Sequence[Card], settings: Settings, files: Iterable[str], log: ProblemLog
) -> list[Card]:
    finder = PictureFinder(files)
    firsts: dict[tuple[int | None, str], str] = {}
    choices = []
    sources: list[str | None] = []
    for card in cards:
        # The copies of a row look alike unless one has settings of its own.
        first = firsts.setdefault((card.row, card.name), card.id)
        chosen = settings.cards.get(card.id) or settings.cards.get(first) or CardSettings()
        written = card.picture.source if card.picture and chosen.picture is None else chosen.picture
        choices.append(chosen)
        if written:
            sources.append(finder.named(written))
        else:
            coded = card.code and f"{card.code} {card.name}"
            sources.append(
                "" if chosen.picture == "" else finder.matching(coded, card.id, card.name, card.code)
            )
    lacking = {card.name: card for card, source in zip(cards, sources, strict=True) if source is None}
    near = finder.nearly_matching(lacking, filter(None, sources))
    for name, path in near.items():
        message = tr("{card} is given {file}, which is spelt almost the same.", card=name, file=path)
        fix = Fix(tr("Rename the file if it is not theirs."))
        note = Problem("picture-name-guessed", message, fix, severity="note")
        log.add(note, lacking[name].row, card=lacking[name].id)
    _report_unknown_ids(cards, settings, log)
    return [
        replace(card, picture=_picture(source or near.get(card.name), card, chosen), icon=chosen.icon)
        for card, source, chosen in zip(cards, sources, choices, strict=True)
    ]


def _picture(source: str | None, card: Card, chosen: CardSettings) -> Picture | None:
    credit = card.picture.credit if card.picture and chosen.credit is None else chosen.credit
    return Picture(source, chosen.focus, chosen.zoom, chosen.fit, credit or "") if source else None


def _report_unknown_ids(cards: Sequence[Card], settings: Settings, log: ProblemLog) -> None:
    ids = {card.id for card in cards}
    for count, unknown in enumerate(key for key in settings.cards if key not in ids):
        nearest = get_close_matches(unknown, ids, n=1) if count < 10 else []
        fix = Fix(terminal=tr("`cardwright show --json` lists the ids."))
        if nearest:
            fix = Fix(tr('Did you mean "{name}"?', name=nearest[0]))
        message = tr('No card has the id "{id}", so this does nothing.', id=unknown)
        log.problems.append(settings_warning(Problem("unknown-card-id", message, fix), "cards", unknown))
