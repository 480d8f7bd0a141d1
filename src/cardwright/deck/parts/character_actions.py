"""The actions that are aimed at characters."""

from cardwright.deck.parts.action import Character, CharacterAction, RuleContext, Sign
from cardwright.messages import tr, trc, trn

_ENEMIES, _FRIENDS = ("an enemy", "a random enemy", "all enemies"), ("itself", "a friend", "all friends")
_HARMED, _HELPED = (*_ENEMIES, "everyone", *_FRIENDS), (*_FRIENDS, "everyone", *_ENEMIES)
_HIT_POINTS, _HIT_POINT = tr("Hit points"), trc("after the figure 1", "Hit point")


def _poison(game: RuleContext, target: Character) -> None:
    if not game.is_spared(target):
        poison, turns = max(target.poison, game.amount), max(target.poison_turns, game.turns)
        game.change(target, poison=poison, poison_turns=turns)


def _grow(game: RuleContext, target: Character) -> None:
    game.change(target, hit_points=target.hit_points + game.amount, full=target.full + game.amount)


CHARACTER_ACTIONS = (
    CharacterAction(
        "damage",
        tr("Zap"),
        tr("Takes that many hit points."),
        # Translators: An order: "Deal 3 damage to an enemy." {target} is an indirect object, with its
        # preposition.
        lambda count, target: trn(
            "hit {target} for {count}", "hit {target} for {count}", count, target=target
        ),
        form="to a character",
        counts=tr("Damage"),
        usual=4,
        targets=_HARMED,
        harms=True,
        alone=lambda amount: tr("Hit any enemy character for {amount}, whatever its suit.", amount=amount),
        synonyms=("zap",),
        sign=Sign("bright-explosion", "#c4451a"),
        wordings=[(r"^(?:deal |do )?(\d+) damage\b", r"damage \1"), (r"^hit\b(?= .*\d)", "damage")],
        rule=lambda game, target: game.hit(target, game.amount),
    ),
    CharacterAction(
        "heal",
        trc("a power", "Heal"),
        tr("Gives back that many hit points, and cures poison."),
        # Translators: An order: "Heal a friend by 3 hit points." {target} is a direct object.
        lambda count, target: trn(
            "heal {target} by {count}", "heal {target} by {count}", count, target=target
        ),
        counts=_HIT_POINTS,
        counts_one=_HIT_POINT,
        usual=3,
        targets=_HELPED,
        alone=lambda amount: tr("Heal any of your characters by {amount}, whatever its suit.", amount=amount),
        sign=Sign("health-normal", "#1f8049"),
        rule=lambda game, target: game.heal(target, game.amount),
    ),
    CharacterAction(
        "poison",
        trc("a power", "Poison"),
        tr("Takes that many hit points at the start of each of its owner's next turns. A heal cures it."),
        # Translators: An order: "Give an enemy 2 poison for 3 turns." {target} is an indirect object, with
        # its preposition.
        lambda count, target: trn(
            "give {target} {count} poison", "give {target} {count} poison", count, target=target
        ),
        form="to a character",
        counts=tr("Damage each turn"),
        usual=2,
        targets=_HARMED,
        harms=True,
        lasts=True,
        turns=3,
        sign=Sign("poison-bottle", "#5c7a12"),
        wordings=[(r"^give (.+?) (\d+) poisons?\b", r"poison \2 \1")],
        reminder=tr(
            "A poisoned character loses that many hit points at the start of each of its owner's turns, "
            "until the turns are up or it is healed."
        ),
        rule=_poison,
        announcement=lambda card, _, result: trn(
            "{card} is poisoned: {amount} damage on the next turn.",
            "{card} is poisoned: {amount} damage a turn for {count} turns.",
            result.poison_turns,
            card=card,
            amount=result.poison,
        ),
    ),
    CharacterAction(
        "shield",
        trc("a power", "Shield"),
        tr("Each shield stops one hit."),
        # Translators: An order: "Give a friend a shield." {target} is an indirect object, with its
        # preposition.
        lambda count, target: trn(
            "give {target} a shield", "give {target} {count} shields", count, target=target
        ),
        form="to a character",
        counts=tr("Shields"),
        counts_one=trc("after the figure 1", "Shield"),
        targets=_HELPED,
        lasts=True,
        sign=Sign("shield", "#1f66b8"),
        wordings=[(r"^give (.+?) (\d+) shields?\b", r"shield \2 \1")],
        reminder=tr("A shield stops one hit and is then used up. It does not stop poison."),
        rule=lambda game, target: game.protect(target, "shield", game.amount),
        announcement=lambda card, count, _: trn(
            "{card} gets a shield.", "{card} gets {count} shields.", count, card=card
        ),
    ),
    CharacterAction(
        "armour",
        trc("a power", "Armour"),
        tr("Each hit does that much less."),
        # Translators: An order: "Give a friend 2 armour." {target} is an indirect object, with its
        # preposition.
        lambda count, target: trn(
            "give {target} {count} armour", "give {target} {count} armour", count, target=target
        ),
        form="to a character",
        counts=trc("a power", "Armour"),
        targets=_HELPED,
        # Translators: A statement: "Each hit deals 1 less damage to this character." {target} is an indirect
        # object, with its preposition.
        always_clause=lambda count, target: trn(
            "each hit on {target} does {count} less",
            "each hit on {target} does {count} less",
            count,
            target=target,
        ),
        lasts=True,
        synonyms=("armor",),
        sign=Sign("breastplate", "#55657a"),
        wordings=[
            (r"^give (.+?) (\d+) armou?rs?\b", r"armour \2 \1"),
            (r"^each hit on (.+) does (\d+) less$", r"armour \2 \1"),
        ],
        reminder=tr("Each hit on the character does that much less. Armour does not stop poison."),
        rule=lambda game, target: game.protect(target, "armour", game.amount),
        announcement=lambda card, amount, _: tr("{card} gets {amount} armour.", card=card, amount=amount),
    ),
    CharacterAction(
        "grow",
        trc("a power", "Grow"),
        tr("Adds that many hit points, and raises full health by as many."),
        # Translators: An order: "Give a friend 3 extra hit points." {target} is an indirect object, with its
        # preposition.
        lambda count, target: trn(
            "give {target} {count} extra hit point",
            "give {target} {count} extra hit points",
            count,
            target=target,
        ),
        form="to a character",
        counts=_HIT_POINTS,
        counts_one=_HIT_POINT,
        usual=3,
        targets=_HELPED,
        sign=Sign("growth", "#0f7d68"),
        wordings=[(r"^give (.+) (\d+) extra hit points?", r"grow \2 \1")],
        reminder=tr("Extra hit points raise the character's full health too."),
        rule=_grow,
        announcement=lambda card, _, result: trn(
            "{card} grows to {count} hit point.",
            "{card} grows to {count} hit points.",
            result.hit_points,
            card=card,
        ),
    ),
    CharacterAction(
        "swap",
        trc("a power", "Swap"),
        tr("A friend and an enemy change sides, as they are."),
        # Translators: An order: "Make a friend and an enemy change sides." {pair} is a direct object.
        lambda _, pair: tr("make {pair} change sides", pair=pair),
        targets=("a friend", "itself", "an enemy", "a random enemy"),
        harms=True,
        paired=True,
        sign=Sign("body-swapping", "#a3338f"),
        wordings=[(r"^make (.+) and .+ change sides$", r"swap \1")],
        reminder=tr("Characters that change sides keep their damage and all else that is on them."),
        rule=lambda game, target: game.swap(target),
    ),
)
