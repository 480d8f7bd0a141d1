"""Ready-made powers, for a child to take and change."""

from typing import NamedTuple

from cardwright.deck import Kind
from cardwright.messages import Text, tr, trc


class PowerIdea(NamedTuple):
    name: Text
    effect: str
    """As an Effect cell holds it. Empty for a card that is words alone."""
    words: Text | None = None


IDEAS: dict[Kind, tuple[PowerIdea, ...]] = {
    "special": (
        PowerIdea(tr("Fireball"), "damage 6 an enemy"),
        PowerIdea(tr("Bubble"), "shield 1 a friend"),
        PowerIdea(tr("Stinky socks"), "poison 2 an enemy for 3 turns"),
        PowerIdea(tr("Earthquake"), "damage 3 everyone"),
        PowerIdea(tr("Vampire"), "damage 3 an enemy, then heal 3 a friend"),
        PowerIdea(tr("Lucky shot"), "damage 8 an enemy if heads"),
        PowerIdea(tr("Double attack"), "with an attack: double"),
        PowerIdea(tr("Dodge"), "when attacked: block"),
        PowerIdea(tr("Quick hands"), "draw 1, then again"),
        PowerIdea(tr("Spy"), "peek an opponent"),
        PowerIdea(tr("Switcheroo"), "swap"),
        PowerIdea(tr("Picnic"), "heal 3 all friends"),
        PowerIdea(tr("Meteor shower"), "damage 2 all enemies"),
        PowerIdea(tr("Runaway rocket"), "damage 7 a random enemy"),
        PowerIdea(tr("Finishing blow"), "damage 7 an enemy if hurt"),
        PowerIdea(tr("Growth spurt"), "grow 4 a friend"),
        PowerIdea(tr("Saucepan helmet"), "armour 2 a friend for 3 turns"),
        PowerIdea(tr("Pillow fort"), "shield 1 all friends for 2 turns"),
        PowerIdea(tr("Swamp gas"), "poison 1 all enemies for 3 turns"),
        PowerIdea(tr("Lullaby"), "stun 1 all opponents"),
        PowerIdea(tr("Pickpocket"), "peek an opponent, then steal 1 an opponent"),
        PowerIdea(tr("Butterfingers"), "discard 2 an opponent"),
        PowerIdea(tr("Swap shop"), "trade an opponent"),
        PowerIdea(tr("Whirlwind"), "redraw everyone"),
        PowerIdea(tr("Birthday"), "draw 1 everyone, then draw 2"),
        PowerIdea(tr("Second chance"), "revive, then again"),
        PowerIdea(tr("Magic mirror"), "when attacked: reflect if heads"),
        PowerIdea(tr("Poison dart"), "with an attack: boost 1, then poison 1 an enemy for 3 turns"),
        PowerIdea(tr("Cannonball"), "damage 9 an enemy, then damage 3 a friend"),
        PowerIdea(tr("Everyone dances"), "", tr("Everyone stands up and dances for ten seconds!")),
        PowerIdea(tr("Robot voice"), "", tr("Pick a player. They talk like a robot until their next turn.")),
    ),
    "character": (
        PowerIdea(tr("Thick skin"), "always: armour 1"),
        PowerIdea(tr("Regrows"), "each turn: heal 1 itself"),
        PowerIdea(tr("Explodes"), "when knocked out: damage 4 all enemies"),
        PowerIdea(tr("Battle cry"), "on entering: stun 1 an opponent"),
        PowerIdea(tr("Super move"), "once: damage 6 an enemy"),
        PowerIdea(tr("Team captain"), "always: boost 1"),
        PowerIdea(tr("Prickly"), "when hit: damage 1 an enemy"),
        PowerIdea(tr("Slimy"), "when hit: poison 1 an enemy for 2 turns"),
        PowerIdea(tr("Bodyguard"), "on entering: shield 1 all friends"),
        PowerIdea(tr("Nurse"), "each turn: heal 1 a friend"),
        PowerIdea(tr("Bookworm"), "each turn: draw 1 if heads"),
        PowerIdea(tr("Crackling"), "each turn: damage 1 a random enemy if heads"),
        PowerIdea(tr("Treasure chest"), "when knocked out: draw 3"),
        PowerIdea(tr("Hides in its shell"), "once: shield 2 itself"),
        PowerIdea(trc("a character's power", "Giant"), "once: grow 5 itself"),
        PowerIdea(tr("Sticky fingers"), "on entering: steal 1 an opponent"),
    ),
}
