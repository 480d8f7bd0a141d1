"""What a deck's cards can do under given rules, worked out once for all the games played with it."""

from collections.abc import Iterable

from msgspec import Struct

from cardwright.deck import EFFECTS, BattleRole, CardId, Deck, Effect, PowerStep
from cardwright.deck.parts import (
    ACTIONS,
    ALWAYS,
    ONCE,
    TARGETS,
    TRIGGERS,
    TURN,
    WHEN_ATTACKED,
    WITH_ATTACK,
    partner_of,
)
from cardwright.deck.power import usual_power
from cardwright.games.battle.options import BattleOptions
from cardwright.games.battle.types import Attack, Fighter, Heal, Reinforce
from cardwright.games.per_deck import per_deck


class Choice(Struct, frozen=True):
    """A target that the player chooses."""

    place: int
    """Of its step in the plan."""
    step: PowerStep
    name: str
    narrowed: bool
    """Whether only those are offered to whom the step would do something."""


class Plan(Struct, frozen=True):
    """All that a card does at one of its moments."""

    steps: tuple[PowerStep, ...]
    choices: tuple[Choice, ...]
    attacks: bool
    certain: bool
    """It can always do something, once no character is safe."""
    steady: bool
    """Its moves depend only on who is in play, and not on their health."""


def target_names(step: PowerStep) -> tuple[str, ...]:
    if step.target is None:
        return ()
    return (step.target, partner_of(step.target)) if ACTIONS[step.action].paired else (step.target,)


def is_attack(step: PowerStep) -> bool:
    """Whether it is one, as a step of a special."""
    return step.action == "damage" and step.target == "an enemy"


def _depends_on_health(step: PowerStep) -> bool:
    return step.action in ("heal", "revive") or step.condition == "hurt"


def _is_judged_in_advance(place: int, step: PowerStep) -> bool:
    # An earlier step may yet hurt a character, so health counts only for the first.
    by_suit = step.condition == "suit" and ACTIONS[step.action].on != "attack"
    return by_suit or (place == 0 and _depends_on_health(step))


def _plan(given: Iterable[PowerStep]) -> Plan:
    steps = tuple(given)
    choices = (
        Choice(place, step, name, name == step.target and _is_judged_in_advance(place, step))
        for place, step in enumerate(steps)
        for name in target_names(step)
        if TARGETS[name].chosen
    )
    by_health = [_depends_on_health(step) for step in steps]
    certain = any(
        not depends and step.condition != "suit" for step, depends in zip(steps, by_health, strict=True)
    )
    steady = not any(by_health[: 1 if certain else None])
    return Plan(steps, tuple(choices), any(map(is_attack, steps)), certain, steady)


class CardIndex:
    def __init__(self, deck: Deck, match: str, hit_points: int) -> None:
        roles = {card.id: card.battle for card in deck.cards if card.battle}
        self.effect: dict[CardId, Effect] = {
            card: own for card, role in roles.items() if (own := one_word_effect(role))
        }
        """The specials that one word describes. Their moves and events are named after them."""
        self.amount = {
            card: (role.powers[0].steps[0].amount if card in self.effect else role.amount) or 0
            for card, role in roles.items()
        }
        self.suit = {card: role.suit for card, role in roles.items()}
        self.group = {card: _group(deck, role.suit, match) for card, role in roles.items()}
        self.numbers = [card for card, role in roles.items() if role.kind == "number"]
        self.specials = frozenset(card for card, role in roles.items() if role.kind == "special")
        self.invented = self.specials - self.effect.keys()
        self.boosts, self.reflects = self.with_effect("boost"), self.with_effect("reflect")
        self._index_characters(deck, roles, hit_points)
        self._index_powers(roles)
        self._index_number_moves()
        self.others = [card for card in roles if card not in self.reinforcements]
        """Those that are never dealt face up."""
        with_powers = any(roles[card].powers for card in self.fresh)
        self.plain = not (self.invented or with_powers or self.weak_to or self.resists or self.bases)
        """It has nothing but number cards, one-word effects and characters with hit points."""

    def _index_characters(self, deck: Deck, roles: dict[CardId, BattleRole], hit_points: int) -> None:
        characters = {card: role for card, role in roles.items() if role.kind == "character"}
        self.fresh = {
            card: Fighter(card, full := role.amount or hit_points, full, (), ())
            for card, role in characters.items()
        }
        """Each character as it comes into play."""
        self.weak_to = {card: role.weak_to for card, role in characters.items() if role.weak_to}
        self.resists = {card: role.resists for card, role in characters.items() if role.resists}
        self.bases = {
            card: frozenset(base for base in characters if deck.card[base].name == role.evolves_from)
            for card, role in characters.items()
            if role.evolves_from
        }
        """By evolution, the characters that it can go on."""
        self.reinforcements = {card: Reinforce(card) for card in characters if card not in self.bases}

    def _index_powers(self, roles: dict[CardId, BattleRole]) -> None:
        self.plans: dict[str, dict[CardId, Plan]] = {when: {} for when in TRIGGERS}
        """By trigger and card. Two powers of a card that have one trigger both act."""
        self.once: dict[CardId, list[Plan]] = {}
        """But each `once` is used on its own."""
        for card, role in roles.items():
            for when in dict.fromkeys(power.when for power in role.powers):
                steps = (step for power in role.powers if power.when == when for step in power.steps)
                self.plans[when][card] = _plan(steps)
            if card in self.plans[ONCE]:
                self.once[card] = [_plan(power.steps) for power in role.powers if power.when == ONCE]
            if role.kind == "special" and not role.powers:
                self.plans[TURN][card] = _plan(())
        self.answers = self.plans[WHEN_ATTACKED]
        self.bonuses = self.plans[WITH_ATTACK]
        alike: dict[Plan, CardId] = {}
        self.first_alike = {card: alike.setdefault(plan, card) for card, plan in self.bonuses.items()}
        """By bonus, the deck's first that does the same."""
        self.lasting: dict[str, dict[CardId, list[PowerStep]]] = {"armour": {}, "boost": {}}
        """By action and character, the steps of its `always` powers."""
        for card, plan in self.plans[ALWAYS].items():
            for step in plan.steps:
                self.lasting.setdefault(step.action, {}).setdefault(card, []).append(step)
        self.boosters = self.lasting["boost"]
        self.invented_plans = {card: plan for card, plan in self.plans[TURN].items() if card in self.invented}

    def _index_number_moves(self) -> None:
        group, damage_specials, heal_specials = (
            self.group,
            self.with_effect("damage"),
            self.with_effect("heal"),
        )
        self.without_target = frozenset({*self.effect, *self.reinforcements}) - {
            *damage_specials,
            *heal_specials,
            *self.reflects,
        }
        """The cards that give a `Use`, a `Reinforce` or a plain bonus."""
        self.attacks: dict[CardId, dict[CardId, Attack]] = {}
        """By character, the cards that can attack it, each with its move."""
        self.heals: dict[CardId, dict[CardId, Heal]] = {}
        for target in self.fresh:
            wanted, weakness = group[target], self.weak_to.get(target)
            matching = [card for card in self.numbers if wanted is None or group[card] in (wanted, None)]
            strong = [card for card in self.numbers if self.suit[card] == weakness] if weakness else []
            self.attacks[target] = {
                card: Attack(card, target) for card in matching + strong + damage_specials
            }
            self.heals[target] = {card: Heal(card, target) for card in matching + heal_specials}

    def with_effect(self, effect: Effect) -> list[CardId]:
        return [card for card, own in self.effect.items() if own == effect]

    def size(self, move: Attack | Heal) -> int:
        """Of the card with its bonus, before any power changes it."""
        return self.amount[move.card] + (self.amount[move.bonus] if move.bonus in self.boosts else 0)


def one_word_effect(role: BattleRole) -> Effect | None:
    """`damage 3 an enemy` is the effect `damage` with an amount of 3."""
    if role.kind != "special" or len(role.powers) != 1:
        return None
    step = role.powers[0].steps[0]
    usual = role.powers[0] == usual_power(step.action, step.amount)
    return next((effect for effect in EFFECTS if usual and effect == step.action), None)


def _group(deck: Deck, suit: str | None, match: str) -> str | None:
    """Cards of one group match. None matches all."""
    if suit is None or match == "any":
        return None
    return deck.suit_colour(suit) if match == "colour" else suit


_index = per_deck(CardIndex)


def card_index(deck: Deck, options: BattleOptions) -> CardIndex:
    return _index(deck, options.match, options.hit_points)
