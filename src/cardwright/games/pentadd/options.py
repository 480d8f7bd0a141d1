"""The house rules of pentadd."""

from dataclasses import dataclass

from cardwright.deck import SET_SIZES
from cardwright.engine import Options, Preset
from cardwright.engine.options import choice, number, switch
from cardwright.messages import tr


@dataclass(frozen=True)
class PentaddOptions(Options):
    must_hold: bool = switch(tr("Must hold"), tr("You may ask only for a set of which you hold a card."))
    after_miss: str = choice(
        tr("After a miss"),
        tr("Whose turn it is when the player asked does not have the card."),
        {"next": tr("The next player"), "asked": tr("The player asked")},
    )
    set_size: int = number(
        tr("Set size"),
        tr("A deck without codes is cut into sets of this many, in table order."),
        5,
        SET_SIZES[0],
        SET_SIZES[-1],
    )


PRESETS = {
    "quartets": Preset(
        tr("Quartets"),
        tr("Ask only for a set that you have begun; whoever says no asks next."),
        PentaddOptions(must_hold=True, after_miss="asked", set_size=4),
    )
}
