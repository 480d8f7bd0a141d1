"""The house rules of hands."""

from dataclasses import dataclass

from cardwright.engine import Options, Preset
from cardwright.engine.options import number, switch
from cardwright.games.stat_games import even_deal_option, picker_option
from cardwright.messages import tr, trc


@dataclass(frozen=True)
class HandsOptions(Options):
    hand_size: int = number(tr("Hand size"), tr("How many cards each player is dealt."), 7, 1, 60)
    draw: bool = switch(
        trc("taking a card", "Draw"),
        tr("After each trick everyone draws one, while the stock has enough for all."),
    )
    admin_bonus: bool = switch(
        tr("Admin Benefits"), tr("Winning a trick with an admin card draws you an extra card.")
    )
    winner_remains: bool = switch(
        tr("Winner Remains"), tr("The winning card goes back to its owner's hand, and rests for one trick.")
    )
    streak_replace: bool = switch(
        tr("Streak replace"),
        tr("Whoever wins five tricks in a row puts their hand under the stock and draws a new one."),
    )
    picker: str = picker_option()
    even_deal: bool = even_deal_option()


PRESETS = {
    "hands-style": Preset(tr("Hands style"), tr("Seven cards each, and seven tricks."), HandsOptions())
}
