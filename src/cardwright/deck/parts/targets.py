"""Whom a step of a power can be aimed at, and on what condition."""

from typing import Literal

from msgspec import Struct

from cardwright.messages import Text, tr

Side = Literal["own", "other", "both"]
Condition = Literal["heads", "hurt", "suit"]


class Target(Struct, frozen=True):
    name: str
    side: Side
    icon: str
    label: Text
    automatic: str | None = None
    """Only a target that the player chooses has one: whom it means in a power that acts by itself."""
    several: bool = False

    @property
    def chosen(self) -> bool:
        return self.automatic is not None


_TARGETS = (
    Target("an enemy", "other", "crosshair", tr("An enemy"), "the weakest enemy"),
    Target("a random enemy", "other", "perspective-dice-six-faces-random", tr("A random enemy")),
    Target("all enemies", "other", "minions", tr("All enemies"), several=True),
    Target("a friend", "own", "hearts", tr("A friend"), "your weakest character"),
    Target("all friends", "own", "three-friends", tr("All friends"), several=True),
    Target("everyone", "both", "world", tr("Everyone"), several=True),
    Target("itself", "own", "mirror-mirror", tr("Itself")),
    Target("me", "own", "person", tr("Me")),
    Target("an opponent", "other", "human-target", tr("An opponent"), "the next player"),
    Target("all opponents", "other", "dark-squad", tr("All opponents"), several=True),
    Target("any player", "both", "pointing", tr("Any player"), "me"),
)
TARGETS = {target.name: target for target in _TARGETS}

CONDITIONS: dict[Condition, tuple[Text, str]] = {
    "heads": (tr("If a coin lands heads"), "coinflip"),
    "hurt": (tr("If hurt"), "sticking-plaster"),
    "suit": (tr("If it has this suit"), "spades"),
}
"""Each with its label and its icon."""


def partner_of(target: str) -> str:
    """The other character of a paired action."""
    return "an enemy" if TARGETS[target].side == "own" else "a friend"
