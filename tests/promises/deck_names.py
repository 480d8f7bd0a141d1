"""The names that a stored deck may hold in its cells, its layouts and its look, with what each means."""

import json
from dataclasses import asdict

from cardwright.deck.battle import RARITIES
from cardwright.deck.layout import CARD_FACTS, NAMED_COLOURS, SET_COLOURS
from cardwright.deck.parts import ACTIONS, TRIGGERS, actions_for, targets_for
from cardwright.editing.starter_layouts import STARTERS
from cardwright.icons.bundle import icon_names
from cardwright.icons.vocabulary import entries
from cardwright.printing.typefaces import font_families
from cardwright.printing.words import LABELS
from cardwright.reading.powers import PowerError, read_powers

# An Effect cell is stored as it was typed, so everyday wording must go on meaning the same.
_TYPED_POWERS = {
    "special": (
        "Deal three damage to every enemy.",
        "Hit an enemy for 6 if a coin lands heads",
        "Give all your characters 2 extra hit points and draw a card",
        "Give an opponent 2 poison for 4 turns if it is fire",
        "Discard 2 random cards, then make an opponent draw 1",
        "Make a friend and an enemy change sides if the first is hurt",
        "Make an opponent change their hand for new cards",
        "Change your hand for new cards and go again",
        "Look at an opponent's hand, then swap hands",
        "Take the top character of the graveyard into your hand",
        "Play with an attack to add 2 to the damage",
        "Play when attacked to send the attack back",
        "stun enemy for 2 turns; heal everybody by 1",
    ),
    "character": (
        "Each hit on this character does 1 less. Your attacks of its suit do 2 more.",
        "When it comes into play, stun the next player for 1 turn",
        "When it is hit, hit the weakest enemy for 1",
        "When it dies, heal your weakest character by 2",
        "At the start of your turn, heal myself 1",
        "Once, as your turn, draw 1 if you have a hurt character",
    ),
}


def powers():
    for action in ACTIONS.values():
        yield from (f"power action {action.name} or {name}" for name in action.synonyms)
    for when, trigger in TRIGGERS.items():
        for action in actions_for(when):
            bare = f"{when}{': ' * bool(when)}{action.name}{' 2' * bool(action.counts)}"
            yield f"power {bare} means {_meaning(bare, trigger.kind)}"
            yield from (f"power {bare} {target}" for target in targets_for(when, action))
    for kind, texts in _TYPED_POWERS.items():
        yield from (f"power {text} means {_meaning(text, kind)}" for text in texts)
    yield from (f"rarity {name}" for name in RARITIES)


def _meaning(text, kind):
    try:
        read = read_powers(text, kind, ("fire",))
    except PowerError:
        return "nothing"
    steps = ([power.when, *asdict(step).values()] for power in read for step in power.steps)
    return json.dumps([list(filter(None, step)) for step in steps])


def looks():
    yield from (f"layout column {name}" for name in CARD_FACTS)
    yield from (f"layout colour {name}" for name in SET_COLOURS)
    yield from (f"layout colour {name} is {value}" for name, value in NAMED_COLOURS.items())
    yield from (f"layout starter {name}" for name in STARTERS)
    yield from (f"font {name}" for name in font_families())
    yield from (f"label {name}" for name in LABELS)
    yield from (f"icon {name}" for name in icon_names())
    # Such as :coin:, which is no icon's own name.
    yield from (f"icon {word.replace(' ', '-')}" for word in entries("things", "en"))
