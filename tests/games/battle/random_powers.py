"""Seeded random powers, and decks full of them."""

from dataclasses import replace
from random import Random

from cardwright.deck import BattleRole, Card, Deck, Power
from cardwright.deck.parts import TRIGGERS, actions_for, may_last, targets_for
from cardwright.deck.power import usual_step

SUITS = ("fire", "water", "leaf")


def random_step(random, when, most):
    action = random.choice(actions_for(when))
    step = usual_step(when, action.name, random.randint(1, most if action.usual > 1 else min(most, 2)))
    if (targets := targets_for(when, action)) and random.random() < 0.5:
        step = replace(step, target=random.choice(targets))
    if may_last(when, action) and random.random() < 0.4:
        step = replace(step, turns=random.randint(1, 4))
    condition = random.choice([None] * 6 + ["heads", "hurt", "suit"])
    return replace(step, condition=condition, suit=random.choice(SUITS) if condition == "suit" else None)


def random_power(random, kind, most=5):
    when = random.choice([name for name, trigger in TRIGGERS.items() if trigger.kind == kind])
    return Power(when, tuple(random_step(random, when, most) for _ in range(random.choice([1, 1, 2, 3]))))


def random_deck(seed, most=5):
    """Twelve characters, three evolutions, sixteen specials and the number cards of three suits."""
    random = Random(seed)

    def powers(kind):
        return tuple(random_power(random, kind, most) for _ in range(random.choice([1, 1, 1, 2])))

    roles = {
        f"Beast {at}": BattleRole(
            "character",
            SUITS[at % 3],
            random.randint(8, 16),
            powers=powers("character"),
            weak_to=random.choice([None, *SUITS]),
            resists=random.choice([None, None, *SUITS]),
            evolves_from=f"Beast {random.randrange(at)}" if at >= 12 else None,
        )
        for at in range(15)
    }
    roles |= {f"Trick {at}": BattleRole("special", powers=powers("special")) for at in range(13)}
    roles |= {"Dance": BattleRole("special"), "Bonus": BattleRole("special", amount=3, effect="boost")}
    roles |= {"PayBack": BattleRole("special", effect="reflect")}
    roles |= {f"{suit} {size}": BattleRole("number", suit, size) for suit in SUITS for size in range(2, 10)}
    cards = (
        Card(name.lower().replace(" ", "-"), name, description="Dance!" * (name == "Dance"), battle=role)
        for name, role in roles.items()
    )
    return Deck(f"Random powers {seed}", (), tuple(cards), game="battle")
