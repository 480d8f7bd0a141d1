"""What a member approves: a hash of all that their card says of them. The theme and the sets are not in it.

Approvals are stored, so neither format may ever change. To cover something new, add a version.
"""

import hashlib
import json
from datetime import date
from typing import NamedTuple

from cardwright.deck import BattleRole, Card, Stat
from cardwright.editing.compile import DraftReading
from cardwright.reading.values.figures import whole_date

_VERSION = "v2-"
_DIGITS = 32


class _Facts(NamedTuple):
    name: str
    description: str
    tags: tuple[str, ...]
    figures: list[tuple[str, str]]
    picture: tuple[str | None, tuple[float, float] | None, float, str, str] | None
    """Its hash, focus, zoom, fit and credit."""
    battle: tuple[str, str | None, int | None, str | None] | None
    """Its kind, suit, amount and effect."""


def fingerprint(compiled: DraftReading, card: Card, *, any_figures: bool = False) -> str:
    """With `any_figures`, it covers which stats are shown and not their values."""
    facts = _facts(compiled, card, any_figures)
    document: dict[str, object] = {
        "name": facts.name,
        "description": facts.description,
        "tags": facts.tags,
        "figures": facts.figures,
        "picture": facts.picture,
        "battle": facts.battle,
    }
    if (role := card.battle) and any(details := _battle_details(role)):
        # Only a card that has some of these, so that no earlier approval is changed.
        document["battle details"] = details
    if card.fields:
        # As with cells, no approval from before there were fields is changed.
        document["fields"] = sorted(
            (each.label, card.fields[each.key]) for each in compiled.deck.fields if each.key in card.fields
        )
    if card.cells:
        # Only a layout gives a card these, so no approval from before layouts is changed.
        document["cells"] = sorted(
            (name, compiled.pictures.get(text, text)) for name, text in card.cells.items()
        )
    if card.icon:
        document["icon"] = card.icon
    return _VERSION + _digest(json.dumps(document, sort_keys=True, separators=(",", ":")))


def matches(given: str | None, compiled: DraftReading, card: Card, *, any_figures: bool = False) -> bool:
    """Whether a fingerprint, of any version, is this card's."""
    if given is None:
        return False
    if given.startswith(_VERSION):
        return given == fingerprint(compiled, card, any_figures=any_figures)
    if card.battle and card.battle.powers and not card.battle.effect:
        return False
    return not (card.cells or card.fields or card.icon) and given == _first_version(
        _facts(compiled, card, any_figures)
    )


def _battle_details(role: BattleRole) -> tuple[str | None, ...]:
    powers = None if role.effect else role.effect_text
    return powers, role.weak_to, role.resists, role.evolves_from, role.rarity


def _first_version(facts: _Facts) -> str:
    """The text that release 0.1 hashed, which had no version in front."""
    role = "BattleRole(kind={!r}, suit={!r}, amount={!r}, effect={!r})"
    battle = role.format(*facts.battle) if facts.battle else None
    return _digest(
        f"({facts.name!r}, {facts.description!r}, {facts.tags!r}, {facts.figures!r}, "
        f"{facts.picture!r}, {battle})"
    )


def _facts(compiled: DraftReading, card: Card, any_figures: bool) -> _Facts:
    picture, role, stats = card.picture, card.battle, compiled.deck.shown_stats
    return _Facts(
        card.name,
        card.description,
        card.tags,
        sorted(
            (stat.label, "" if any_figures else _figure(card, stat, compiled.deck.language)) for stat in stats
        ),
        (compiled.pictures.get(picture.source), picture.focus, picture.zoom, picture.fit, picture.credit)
        if picture
        else None,
        (role.kind, role.suit, role.amount, role.effect) if role else None,
    )


def _figure(card: Card, stat: Stat, language: str) -> str:
    """A typed figure is rounded to suit its column, so its look may change when somebody else's does."""
    value = card.values.get(stat.key)
    if isinstance(value, date):
        return whole_date(value, language)
    if stat.column is None or stat.words or not isinstance(value, int | float):
        return card.say(stat)
    return f"{float(value)} {stat.unit}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:_DIGITS]
