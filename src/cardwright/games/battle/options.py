"""The house rules of battle."""

from dataclasses import dataclass

from cardwright.engine import Options, Preset
from cardwright.engine.options import choice, number, round_limit
from cardwright.messages import tr


@dataclass(frozen=True)
class BattleOptions(Options):
    match: str = choice(
        tr("Matching"),
        tr("What a number card must share with the character that it attacks or heals."),
        {
            "suit": tr("The same suit"),
            "colour": tr("The same colour"),
            "any": tr("Any card on any character"),
        },
    )
    hit_points: int = number(
        tr("Hit points"), tr("For each character that has none of its own."), 11, 1, 9999
    )
    starting_characters: int = number(
        tr("Characters each"), tr("How many each player is dealt, face up."), 2, 1, 6
    )
    starting_hand: int = number(
        tr("Starting hand"), tr("How many cards each player holds at the start."), 0, 0, 10
    )
    round_limit: int = round_limit(300)


PRESETS = {
    "pokehero": Preset(tr("PokéHero"), tr("The standard battle: suits must match."), BattleOptions()),
    "little-ones": Preset(
        tr("Little ones"), tr("Match red or black, not the suit."), BattleOptions(match="colour")
    ),
}
