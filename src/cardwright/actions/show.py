"""A deck as JSON, for `show --json` and the server alike."""

from dataclasses import asdict, replace
from datetime import date
from typing import Any

from cardwright.actions.decks import OpenDeck
from cardwright.deck import Card, Stat
from cardwright.messages import Problem, ProblemView, untranslated
from cardwright.pictures import PictureError
from cardwright.reading.picture_names import is_address


def deck_json(opened: OpenDeck) -> dict[str, Any]:
    deck = opened.deck
    return {
        "title": deck.title,
        "description": deck.description,
        "language": deck.language,
        "credits": list(deck.credits),
        "link": deck.link,
        "sets": [{"key": each.key, "name": each.name} for each in deck.sets],
        "stats": [_stat_json(stat) for stat in deck.stats],
        "cards": [_card_json(card) for card in deck.cards],
        "warnings": [problem_json(problem) for problem in opened.problems],
    }


def with_missing_pictures(opened: OpenDeck) -> OpenDeck:
    """Add a warning for each picture file that is not there. Nothing is opened or downloaded."""
    problems = list(opened.problems)
    for card in {card.picture.source: card for card in opened.deck.cards if card.picture}.values():
        try:
            if card.picture and not is_address(card.picture.source):
                opened.picture_source.stamp(card.picture.source)
        except PictureError as error:
            problems.append(untranslated(f"{card.name}: {error}", card.row, card=card.id))
    return replace(opened, problems=tuple(problems))


def problem_json(problem: Problem) -> ProblemView:
    return ProblemView.of(problem)


def _stat_json(stat: Stat) -> dict[str, Any]:
    return {
        "key": stat.key,
        "label": stat.label,
        "header": stat.header,
        "column": stat.column,
        "unit": stat.unit,
        "wins": stat.wins,
        "shown": stat.shown,
        "kind": stat.kind,
        "suffix": stat.suffix,
        "words": list(stat.words),
    }


def _card_json(card: Card) -> dict[str, Any]:
    common = {
        "id": card.id,
        "name": card.name,
        "code": card.code,
        "top": card.top,
        "set": card.set_key,
        "tags": list(card.tags),
        "picture": card.picture and card.picture.source,
    }
    if card.battle:
        return common | asdict(card.battle) | {"copies": 1, "text": card.description}
    values = {
        key: value.isoformat() if isinstance(value, date) else value for key, value in card.values.items()
    }
    return common | {"description": card.description, "values": values, "figures": card.figures}
