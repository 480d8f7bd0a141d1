"""A draft as the studio's page is told of it. It blocks: run it in a workshop."""

import hashlib
from dataclasses import asdict
from typing import Any

from cardwright.actions.guide import games_for
from cardwright.deck import Card, Deck
from cardwright.editing.advice import advice_on, left_out, missing_pictures
from cardwright.editing.compile import DraftReading, typed_columns
from cardwright.editing.draft import Column, Row
from cardwright.games import choose_rules, rule_problems
from cardwright.printing.pages import Face
from cardwright.reading.settings.write import settings_data
from cardwright.studio.editor import DraftEditor, SavedDraft


def describe(editor: DraftEditor, saved: SavedDraft) -> dict[str, Any]:
    from cardwright.actions.renderer import renderer_for

    compiled, draft, deck = saved.compiled, saved.draft, saved.compiled.deck
    renderer, rules = renderer_for(editor.opened(compiled)), choose_rules(deck)

    def stamp(face: Face) -> str:
        """Changes when the face would look different, so that the page fetches only those."""
        looks = (renderer.stamp, face.facts, face.picture, renderer.artwork.stamp(face))
        return hashlib.sha256(repr(looks).encode()).hexdigest()[:16]

    cards = {row.id: card for card in reversed(deck.cards) if (row := compiled.row_of(card))}
    faces = {row: stamp(renderer.content.front(card)) for row, card in cards.items()}
    offered = zip(typed_columns(draft), compiled.reading.columns, strict=False)
    words = {column.id: reading.words for column, reading in offered}
    return {
        "revision": saved.stored.revision,
        "version": saved.stored.version,
        "undo": bool(saved.snapshot.undo),
        "redo": bool(saved.snapshot.redo),
        "title": deck.title,
        "cards": len(deck.cards),
        "battle": bool(draft.with_role("kind")),
        "aspect": renderer.size.width / renderer.size.height,
        "back": stamp(renderer.content.back()),
        "logo": draft.logo,
        "settings": settings_data(draft.settings),
        "sets": [{"key": each.key, "name": each.name, "cards": len(each.cards)} for each in deck.sets],
        "suits": [{"name": suit, "colour": deck.suit_colour(suit)} for suit in deck.suits],
        "rules": asdict(rules.options),
        "game": rules.spec.id,
        "games": games_for(deck, rules),
        "columns": [_column(column, deck, words.get(column.id, ())) for column in draft.columns],
        "rows": [_row(compiled, row, cards.get(row.id), faces.get(row.id)) for row in draft.rows],
        "advice": advice_on(compiled, [*compiled.reading.problems, *rule_problems(deck)])
        + missing_pictures(compiled)
        + left_out(draft),
    }


def _column(column: Column, deck: Deck, words: tuple[str, ...]) -> dict[str, Any]:
    stat = deck.stat.get(column.key) if column.role == "stat" else None
    return {
        "id": column.id,
        "key": column.key,
        "header": column.header,
        "label": stat.label if stat else column.label,
        "role": column.role,
        "formula": column.stat.formula,
        "decimals": column.stat.decimals,
        "stat": stat and asdict(stat),
        "words": words,
    }


def _row(compiled: DraftReading, row: Row, card: Card | None, face: str | None) -> dict[str, Any]:
    stats = compiled.deck.stat
    computed = (
        column for column in compiled.draft.with_role("stat") if column.computed and column.key in stats
    )
    return {
        "id": row.id,
        "cells": row.cells | {column.id: card.figure(stats[column.key]) for column in computed if card},
        "photo": row.photo,
        "drawing": row.drawing,
        "name": card.name if card else compiled.draft.text(row, "name"),
        "card": card and card.id,
        "top": bool(card and card.top),
        "does": str(card.battle.explain()) if card and card.battle else "",
        "face": face,
    }
