"""The house rules of trumps."""

from dataclasses import dataclass

from cardwright.engine import Options, Preset
from cardwright.engine.options import choice, number, switch
from cardwright.games.stat_games import even_deal_option, picker_option
from cardwright.messages import tr, trc


@dataclass(frozen=True)
class TrumpsOptions(Options):
    top_card: str = choice(
        tr("Top card"),
        tr("When the deck's top card wins a round outright, whatever its values."),
        {
            "picker": tr("Wins when its holder picks"),
            "always": tr("Always wins"),
            "beaten-by-a": tr("Wins, except against an A card"),
            "off": tr("Is an ordinary card"),
        },
    )
    tie: str = choice(
        tr("Ties"),
        tr("Which equal values send a round to the middle."),
        {"best": tr("A tie for best"), "any": tr("Any two equal values")},
    )
    picker: str = picker_option()
    pass_after: int | None = number(
        tr("Pass the pick"),
        tr("After so many wins in a row the pick passes left, so that everyone gets to choose."),
        None,
        1,
        100,
        unset="never",
        unset_label=trc("when the pick passes", "Never"),
    )
    won_cards: str = choice(
        tr("Whittling"),
        tr("Won cards go under your pile, or aside as your score, which makes a short game."),
        {"under": tr("Off: won cards go under your pile"), "aside": tr("On: won cards go aside")},
    )
    pickup: str = choice(
        tr("Picking up"),
        tr("The order in which won cards go under a pile. In a fixed order, some games never end."),
        {"shuffled": tr("Shuffled"), "winner-first": tr("The winner's card first")},
    )
    streak_shuffle: bool = switch(
        tr("Streak shuffle"), tr("Whoever wins five rounds in a row shuffles their pile.")
    )
    deal_cards: int | None = number(
        tr("Cards each"),
        tr("Deal only so many, for a short game from a big deck."),
        None,
        1,
        5000,
        unset="all",
        unset_label=trc("cards to deal", "All"),
    )
    even_deal: bool = even_deal_option()

    @property
    def passing_streak(self) -> int | None:
        """The wins in a row that pass the pick. None too where it passes after every round anyway."""
        return self.pass_after if self.picker == "winner" else None


PRESETS = {
    "trump-style": Preset(tr("Trump style"), tr("Values alone decide."), TrumpsOptions(top_card="off")),
    "top-cards": Preset(
        tr("Top cards"), tr("The top card beats everything."), TrumpsOptions(top_card="always")
    ),
    "super-trunfo": Preset(
        tr("Super Trunfo"),
        tr("The top card beats all but the A cards."),
        TrumpsOptions(top_card="beaten-by-a"),
    ),
    "whittling": Preset(
        tr("Whittling"), tr("Won cards go aside: a short game."), TrumpsOptions(won_cards="aside")
    ),
}
