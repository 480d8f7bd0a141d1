"""The icon and colour of each part of a power: the same on the card and in the studio."""

from typing import NamedTuple

from cardwright.deck.battle import BattleRole


class Sign(NamedTuple):
    icon: str
    """One of the bundled set."""
    colour: str


WORDS_ALONE = Sign("talk", "#b0357d")
_OTHER_ACTION = Sign("sparkles", "#6f42a8")
_OTHER_ICON = "sparkles"

_ACTIONS = {
    "damage": Sign("bright-explosion", "#c4451a"),
    "heal": Sign("health-normal", "#1f8049"),
    "poison": Sign("poison-bottle", "#5c7a12"),
    "shield": Sign("shield", "#1f66b8"),
    "armour": Sign("breastplate", "#55657a"),
    "grow": Sign("growth", "#0f7d68"),
    "swap": Sign("body-swapping", "#a3338f"),
    "stun": Sign("night-sleep", "#6f42a8"),
    "draw": Sign("card-draw", "#0c7894"),
    "discard": Sign("card-discard", "#8a5230"),
    "steal": Sign("domino-mask", "#473d75"),
    "redraw": Sign("card-exchange", "#0c7f80"),
    "revive": Sign("ghost", "#8446c4"),
    "peek": Sign("spyglass", "#34548f"),
    "trade": Sign("trade", "#966410"),
    "again": Sign("clockwise-rotation", "#c22f6b"),
    "boost": Sign("power-lightning", "#a86200"),
    "double": Sign("crossed-swords", "#b3263c"),
    "block": Sign("halt", "#3a4a9f"),
    "reflect": Sign("return-arrow", "#96307a"),
}
_ICONS = {
    "": "card-play",
    "with an attack": "broadsword",
    "when attacked": "shield-impact",
    "always": "infinity",
    "on entering": "entry-door",
    "when hit": "punch",
    "when knocked out": "knockout",
    "each turn": "cycle",
    "once": "star-swirl",
    "an enemy": "crosshair",
    "a random enemy": "perspective-dice-six-faces-random",
    "all enemies": "minions",
    "a friend": "hearts",
    "all friends": "three-friends",
    "everyone": "world",
    "itself": "mirror-mirror",
    "me": "person",
    "an opponent": "human-target",
    "all opponents": "dark-squad",
    "any player": "pointing",
    "heads": "coinflip",
    "hurt": "sticking-plaster",
    "suit": "spades",
}


def action_sign(name: str) -> Sign:
    return _ACTIONS.get(name, _OTHER_ACTION)


def part_icon(name: str) -> str:
    """Of a trigger, a target or a condition."""
    return _ICONS.get(name, _OTHER_ICON)


def sign_of(role: BattleRole) -> Sign | None:
    """That of the first thing that the card does."""
    if role.powers:
        return action_sign(role.powers[0].steps[0].action)
    return WORDS_ALONE if role.kind == "special" else None
