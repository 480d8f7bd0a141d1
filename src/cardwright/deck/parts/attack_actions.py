"""The actions that change an attack."""

from cardwright.deck.parts.action import Attack, AttackAction, RuleContext, Sign
from cardwright.deck.parts.triggers import ALWAYS, WHEN_ATTACKED, WITH_ATTACK
from cardwright.messages import tr, trc, trn


def _boost(game: RuleContext, attack: Attack) -> None:
    attack.amount += game.amount


def _double(_: RuleContext, attack: Attack) -> None:
    attack.times *= 2


ATTACK_ACTIONS = (
    AttackAction(
        "boost",
        trc("a power", "Boost"),
        tr("The attack does that much more."),
        # Translators: An order, as in "Play with an attack: add 3 to the damage."
        lambda count, _: trn("add {count} to the damage", "add {count} to the damage", count),
        counts=tr("Extra damage"),
        usual=3,
        only=(WITH_ATTACK, WHEN_ATTACKED, ALWAYS),
        # Translators: A statement: "Your attacks of this character's suit deal 2 more damage."
        always_clause=lambda count, _: trn(
            "your attacks of its suit do {count} more", "your attacks of its suit do {count} more", count
        ),
        alone=lambda amount: tr("Play with an attack or a heal to add {amount}.", amount=amount),
        synonyms=("bonus",),
        sign=Sign("power-lightning", "#a86200"),
        wordings=[(r"^(?:add|your attacks of its suit do) (\d+) (to the damage|more)$", r"boost \1")],
        rule=_boost,
    ),
    AttackAction(
        "double",
        trc("a power", "Double"),
        tr("The attack does twice as much."),
        # Translators: An order, as in "Play with an attack: double the damage."
        lambda *_: tr("double the damage"),
        only=(WITH_ATTACK, WHEN_ATTACKED),
        sign=Sign("crossed-swords", "#b3263c"),
        rule=_double,
    ),
    AttackAction(
        "block",
        trc("a power", "Block"),
        tr("The attack does nothing."),
        # Translators: An order, as in "Play when attacked: block the attack."
        lambda *_: tr("block the attack"),
        only=(WHEN_ATTACKED,),
        sign=Sign("halt", "#3a4a9f"),
        rule=lambda game, _: game.block(),
    ),
    AttackAction(
        "reflect",
        tr("Pay back"),
        tr("The attack hits one of the attacker's characters instead."),
        # Translators: An order, as in "Play when attacked: send the attack back."
        lambda *_: tr("send the attack back"),
        targets=("an enemy",),
        harms=True,
        only=(WHEN_ATTACKED,),
        alone=lambda _: tr("Play when attacked: the hit bounces back at one of their characters."),
        synonyms=("pay back", "payback"),
        sign=Sign("return-arrow", "#96307a"),
        wordings=[(r"^send the attack back$", "reflect")],
        rule=lambda game, _: game.reflect(),
    ),
)
