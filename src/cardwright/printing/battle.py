"""What themes are told about a battle card's powers and rarity, and the markers that go with them."""

from collections.abc import Iterator
from dataclasses import asdict

from cardwright.deck import BattleRole, Card, Deck, PowerStep
from cardwright.deck.parts import ACTIONS, ALWAYS, ONCE, TRIGGERS, WORDS_ALONE, Sign
from cardwright.icons import bundled_icon
from cardwright.messages import Reader, Text, tr, trc
from cardwright.printing.pages import Face, Facts
from cardwright.printing.rich_text import tidy

NO_DETAILS: Facts = {
    "sign": None,
    "steps": [],
    "powers": [],
    "matchups": [],
    "evolves_from": "",
    "rarity": None,
}
"""For a face that is no battle card, or has none of these."""

_MOST_GEMS = 5
_MARKERS_OF_A_KIND, _MARKERS_ON_A_CARD = 6, 12
_MARKED_ACTIONS = ("poison", "shield", "armour")
_RARITIES = {
    "common": tr("Common"),
    "uncommon": tr("Uncommon"),
    "rare": tr("Rare"),
    "epic": tr("Epic"),
    "legendary": tr("Legendary"),
}


def has_detailed_characters(deck: Deck) -> bool:
    """Their cards need a taller panel."""
    return any(
        role.kind == "character" and (role.powers or role.weak_to or role.resists or role.evolves_from)
        for role in _roles(deck)
    )


def shows_power_icons(deck: Deck) -> bool:
    """An effect of one word has a sign that the themes draw themselves."""
    return any(role.sign and not role.effect for role in _roles(deck))


def details(deck: Deck, card: Card, role: BattleRole, reader: Reader) -> Facts:
    sign, is_special = role.sign, role.kind == "special"
    written = () if role.effect else role.powers
    powers = [
        _sign(ACTIONS[power.steps[0].action].sign) | {"text": tidy(power.explain().words(reader))}
        for power in written
    ]
    base = role.evolves_from
    return {
        "sign": _sign(sign) | ({"icon": role.effect} if role.effect else {}) if sign and is_special else None,
        "steps": [_step(step) for power in written for step in power.steps],
        "powers": powers,
        "evolves_from": tidy(tr("Evolves from {card}", card=base).words(reader)) if base else "",
        "rarity": _rarity(deck, card, role.rarity, reader) if role.rarity else None,
    }


def matchups(role: BattleRole) -> Iterator[tuple[str, Text, str]]:
    """Each suit that does a character more or less harm, with its heading and by how much."""
    if role.weak_to:
        yield role.weak_to, trc("on a card, before a suit", "Weak to"), "×2"
    if role.resists:
        yield role.resists, trc("on a card, before a suit", "Resists"), "×½"


def corner_amount(role: BattleRole) -> str:
    """Of a special. One number cannot stand for several steps."""
    steps = [step for power in role.powers for step in power.steps]
    return _amount(steps[0]) if len(steps) == 1 else ""


def marker_faces(deck: Deck, reader: Reader) -> list[Face]:
    """Cards of markers to cut out, for whatever the deck's powers leave on a character."""
    powers = [power for role in _roles(deck) for power in role.powers]
    actions = {step.action for power in powers if power.when != ALWAYS for step in power.steps}
    kinds = [(ACTIONS[name].sign, ACTIONS[name].label) for name in _MARKED_ACTIONS if name in actions]
    if any(power.when == ONCE for power in powers):
        kinds.append((Sign(TRIGGERS[ONCE].icon, WORDS_ALONE.colour), trc("a marker on a power", "Used")))
    each_kind = [_sign(sign) | {"label": label.words(reader)} for sign, label in kinds]
    title, together = tr("Markers to cut out").words(reader), _MARKERS_ON_A_CARD // _MARKERS_OF_A_KIND
    groups = (each_kind[at : at + together] for at in range(0, len(each_kind), together))
    return [
        Face(
            f"(markers {number})",
            {
                "kind": "markers",
                "name": title,
                "markers": [kind for kind in group for _ in range(_MARKERS_ON_A_CARD // len(group))],
            },
        )
        for number, group in enumerate(groups, 1)
    ]


def _roles(deck: Deck) -> Iterator[BattleRole]:
    return (card.battle for card in deck.cards if card.battle)


def _sign(sign: Sign) -> Facts:
    icon = bundled_icon(sign.icon)
    return {"icon": asdict(icon) if icon else "star", "colour": sign.colour}


def _amount(step: PowerStep) -> str:
    return "" if step.amount is None else f"+{step.amount}" if step.action == "boost" else str(step.amount)


def _step(step: PowerStep) -> Facts:
    return _sign(ACTIONS[step.action].sign) | {"amount": _amount(step)}


def _rarity(deck: Deck, card: Card, rarity: str, reader: Reader) -> Facts:
    label = _RARITIES[rarity].words(reader) if rarity in _RARITIES else tidy(rarity).capitalize()
    gems = min(deck.rarities.index(rarity) + 1, _MOST_GEMS)
    return {"label": label, "gems": gems, "foil": deck.is_foil(card)}
