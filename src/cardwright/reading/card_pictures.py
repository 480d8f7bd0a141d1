"""Gives each card its picture: from the settings, else its cell, else a file called after it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import get_close_matches
from operator import attrgetter

from cardwright.deck import Card, Picture
from cardwright.memo import remembered, remembered_each
from cardwright.messages import Fix, Problem, tr
from cardwright.reading.picture_names import PictureFinder
from cardwright.reading.settings.model import CardSettings, Settings, settings_warning
from cardwright.reading.shape.table import ProblemLog

_NO_CHOICE = CardSettings()


def with_pictures(
    cards: Sequence[Card], settings: Settings, files: Iterable[str], log: ProblemLog
) -> list[Card]:
    finder, ids = remembered(PictureFinder, tuple(files)), list(map(attrgetter("id"), cards))
    choices = _choices(cards, ids, settings.cards)
    sources = remembered_each(_source, cards, choices, given=(finder,))
    lacking, near = {}, {}
    if None in sources:
        lacking = {card.name: card for card, source in zip(cards, sources, strict=True) if source is None}
        near = finder.nearly_matching(lacking, filter(None, sources))
    for name, path in near.items():
        message = tr("{card} is given {file}, which is spelt almost the same.", card=name, file=path)
        fix = Fix(tr("Rename the file if it is not theirs."))
        note = Problem("picture-name-guessed", message, fix, severity="note")
        log.add(note, lacking[name].row, card=lacking[name].id)
    _report_unknown_ids(set(ids), settings, log)
    return remembered_each(_with_picture, cards, sources, choices, given=(near,))


def _choices(
    cards: Sequence[Card], ids: Sequence[str], chosen: dict[str, CardSettings]
) -> list[CardSettings]:
    if not chosen:
        return [_NO_CHOICE] * len(cards)
    if len(own := list(filter(None, map(chosen.get, ids)))) == len(cards):
        return own
    # The copies of a row look alike unless one has settings of its own.
    firsts: dict[tuple[int | None, str], str] = {}
    originals = (firsts.setdefault((card.row, card.name), card.id) for card in cards)
    return [
        chosen.get(each) or chosen.get(first, _NO_CHOICE) for each, first in zip(ids, originals, strict=True)
    ]


def _source(finder: PictureFinder, card: Card, chosen: CardSettings) -> str | None:
    """Empty for a card that is to have none, and None where none is found."""
    if written := card.picture.source if card.picture and chosen.picture is None else chosen.picture:
        return finder.named(written)
    coded = card.code and f"{card.code} {card.name}"
    return "" if chosen.picture == "" else finder.matching(coded, card.id, card.name, card.code)


def _with_picture(near: dict[str, str], card: Card, source: str | None, chosen: CardSettings) -> Card:
    source = source or near.get(card.name)
    if not (source or card.picture or chosen.icon):
        return card
    credit = card.picture.credit if card.picture and chosen.credit is None else chosen.credit
    picture = Picture(source, chosen.focus, chosen.zoom, chosen.fit, credit or "") if source else None
    return replace(card, picture=picture, icon=chosen.icon)


def _report_unknown_ids(ids: set[str], settings: Settings, log: ProblemLog) -> None:
    if settings.cards.keys() <= ids:
        return
    for count, unknown in enumerate(key for key in settings.cards if key not in ids):
        nearest = get_close_matches(unknown, ids, n=1) if count < 10 else []
        fix = Fix(terminal=tr("`cardwright show --json` lists the ids."))
        if nearest:
            fix = Fix(tr('Did you mean "{name}"?', name=nearest[0]))
        message = tr('No card has the id "{id}", so this does nothing.', id=unknown)
        log.problems.append(settings_warning(Problem("unknown-card-id", message, fix), "cards", unknown))
