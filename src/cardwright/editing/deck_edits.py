"""Edits to the deck as a whole: its words, its look and its house rules."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardwright.deck import Deck, Look
from cardwright.editing.draft import Draft
from cardwright.editing.edit import Edit
from cardwright.editing.layout_scaling import fitted
from cardwright.errors import CardwrightError, suggestion
from cardwright.games import rule_problems
from cardwright.messages import Fix, Problem, shortened, tr
from cardwright.printing.sizes import Size, card_size, usual_size
from cardwright.printing.theme import DEFAULT_THEME, bundled_themes, theme_folder
from cardwright.reading import Settings, settings_from
from cardwright.reading.settings.write import settings_data

_OWN = (
    "title",
    "description",
    "language",
    "credits",
    "link",
    "game",
    "sets",
    "suits",
    "look",
    "rules",
    "own_rules",
)
_MOST_CHARACTERS = 20_000


class SetDeck(Edit, frozen=True):
    changes: dict[str, Any]
    """Keys of deck.toml. Sections are merged key by key, and null takes a key away, but for a rule."""
    fit_layouts: bool = False
    """If the cards' size changes, the layouts are scaled to it."""

    def apply(self, draft: Draft) -> Draft:
        if stranger := next((key for key in self.changes if key not in _OWN), None):
            message = tr('There is no setting "{name}".', name=shortened(stranger))
            raise CardwrightError(Problem("unknown-deck-setting", message, suggestion(stranger, _OWN)))
        settings = checked_settings(_merged(settings_data(draft.settings), self.changes))
        _check_look(settings.look)
        _check_rules(settings)
        changed = draft.changed(settings=settings)
        if not self.fit_layouts or (old := _size_of(draft)) == (new := _size_of(changed)):
            return changed
        return changed.changed(layouts=tuple(fitted(layout, old, new) for layout in draft.layouts))


def _size_of(draft: Draft) -> Size:
    return card_size(draft.settings.look.size or usual_size(battle=bool(draft.with_role("kind"))))


def checked_settings(data: Mapping[str, Any]) -> Settings:
    if len(json.dumps(data, ensure_ascii=False)) > _MOST_CHARACTERS:
        message = tr("A deck's settings hold {most:,} characters at most.", most=_MOST_CHARACTERS)
        raise CardwrightError(Problem("settings-too-long", message, Fix(tr("Shorten some."))))
    settings, problems = settings_from(data)
    if problems:
        raise CardwrightError(replace(problems[0], file=None))
    return settings


def usable(settings: Settings) -> Settings:
    """Without what a file may name and the studio cannot use: a theme file, or a mistaken size or rule."""
    look = settings.look
    if look.theme not in bundled_themes():
        look = replace(look, theme=DEFAULT_THEME)
    try:
        _check_look(look)
    except CardwrightError:
        look = replace(look, size="")
    try:
        _check_rules(settings)
    except CardwrightError:
        settings = replace(settings, game="", rules={})
    return replace(settings, look=look)


def _merged(old: Mapping[str, Any], changes: Mapping[str, Any], path: tuple[str, ...] = ()) -> dict[str, Any]:
    merged, is_rule = dict(old), len(path) == 2 and path[0] == "rules"
    for key, value in changes.items():
        if isinstance(value, dict) and len(path) < 2:
            inner = old.get(key)
            merged[key] = _merged(inner if isinstance(inner, dict) else {}, value, (*path, key))
        elif value is None and not is_rule:
            merged.pop(key, None)
        else:
            merged[key] = value
    return merged


def _check_look(look: Look) -> None:
    theme_folder(look.theme or DEFAULT_THEME)
    if look.size:
        card_size(look.size)


def _check_rules(settings: Settings) -> None:
    if not settings.game and not settings.rules:
        return
    found = rule_problems(Deck("", (), (), game=settings.game, rules=settings.rules))
    if mistake := next((problem for problem in found if problem.severity == "error"), None):
        raise CardwrightError(replace(mistake, file=None))
