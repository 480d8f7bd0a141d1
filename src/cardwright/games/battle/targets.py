"""Whom the steps of a power may be aimed at, and whom they reach."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from cardwright.deck import CardId, PowerStep
from cardwright.deck.parts import ACTIONS, TARGETS, TRIGGERS
from cardwright.engine import Seat
from cardwright.games.battle.card_index import Choice, Plan, target_names
from cardwright.games.battle.state import BattleState
from cardwright.games.battle.types import Aim

_WITHOUT_CHOICE = frozenset(name for name, each in TARGETS.items() if not each.chosen) - {"a random enemy"}


class PowerSource(Struct, frozen=True, gc=False):
    """The power that a step belongs to."""

    seat: Seat
    card: CardId
    when: str
    announced: bool = True
    """False for a one-word effect, whose own event says that the card is played."""


class Task(Struct, frozen=True, gc=False):
    """A step that waits to be done."""

    source: PowerSource
    step: PowerStep
    chosen: dict[str, Aim]
    """By the name of the target."""


def in_scope(state: BattleState, seat: Seat, card: CardId, step: PowerStep, name: str) -> Sequence[Aim]:
    """All whom the target's name could mean, from the seat's left, and the oldest first."""
    if name == "itself":
        return [card] if card in state.battlefield.fighters else []
    if name == "me":
        return [seat]
    on = ACTIONS[step.action].on
    if on == "attack" and state.attack:
        return [fighter.card for fighter in state.battlefield.teams[state.attack.seat]]
    known, key = state.battlefield.known.scopes, (seat, name, on)
    if (scope := known.get(key)) is None:
        scope = known[key] = _on_side(state, seat, TARGETS[name].side, players=on == "player")
    return scope


def _on_side(state: BattleState, seat: Seat, side: str, *, players: bool) -> Sequence[Aim]:
    teams = state.battlefield.teams
    seats = (
        (seat,) if side == "own" else state.rivals[seat] if side == "other" else (*state.rivals[seat], seat)
    )
    if players:
        return [each for each in seats if teams[each] or each == seat]
    return [fighter.card for each in seats for fighter in teams[each]]


def meets(state: BattleState, step: PowerStep, target: Aim) -> bool:
    """The step's condition, but for a coin. A player meets it if one of their characters does."""
    if step.condition is None or step.condition == "heads":
        return True
    if isinstance(target, int):
        return any(meets(state, step, fighter.card) for fighter in state.battlefield.teams[target])
    if step.condition == "suit":
        return state.index.suit[target] == step.suit
    fighter = state.battlefield.fighters.get(target)
    return fighter is not None and fighter.hit_points < fighter.full


def meeting(state: BattleState, step: PowerStep, targets: Iterable[Aim]) -> list[Aim]:
    return [each for each in targets if meets(state, step, each)]


def _open_to(state: BattleState, step: PowerStep, targets: Sequence[Aim]) -> Sequence[Aim]:
    if state.yet_to_play and ACTIONS[step.action].harms:
        return [each for each in targets if isinstance(each, int) or not state.is_safe(each)]
    return targets


def _changed_by(state: BattleState, step: PowerStep, targets: Sequence[Aim]) -> Sequence[Aim]:
    """Those to whom the step would do something now."""
    if step.condition and ACTIONS[step.action].on != "attack":
        targets = meeting(state, step, targets)
    if step.action == "heal":
        fighters = state.battlefield.fighters
        return [each for each in targets if isinstance(each, str) and fighters[each].needs_healing]
    return [] if step.action == "revive" and not state.battlefield.fallen else targets


def candidates(state: BattleState, seat: Seat, card: CardId, choice: Choice) -> Sequence[Aim]:
    """What a player may choose. If there is nobody, the move leaves this choice out."""
    step = choice.step
    targets = in_scope(state, seat, card, step, choice.name)
    if state.yet_to_play:
        targets = _open_to(state, step, targets)
    if not choice.narrowed:
        return targets
    return meeting(state, step, targets) if choice.place else _changed_by(state, step, targets)


def would_do_something(state: BattleState, seat: Seat, card: CardId, plan: Plan) -> bool:
    for step in plan.steps:
        name, *partner = target_names(step)
        if _changed_by(state, step, _open_to(state, step, in_scope(state, seat, card, step, name))) and (
            not partner or _open_to(state, step, in_scope(state, seat, card, step, partner[0]))
        ):
            return True
    return not plan.steps


def tasks(state: BattleState, source: PowerSource, plan: Plan, targets: Iterable[Aim] = ()) -> list[Task]:
    """The plan's steps with the move's targets, of which it takes as many as it offered choices."""
    made, given = [Task(source, step, {}) for step in plan.steps], iter(targets)
    for choice in plan.choices:
        if candidates(state, source.seat, source.card, choice):
            made[choice.place].chosen[choice.name] = next(given)
    return made


def reached(state: BattleState, task: Task, name: str) -> Sequence[Aim]:
    """Whom one of a step's targets means, as the step is done."""
    source, step = task.source, task.step
    scope = in_scope(state, source.seat, source.card, step, name)
    if name in _WITHOUT_CHOICE:
        return scope
    if name != "a random enemy" and not TRIGGERS[source.when].automatic:
        return [aim] if (aim := task.chosen.get(name)) is not None and aim in scope else []
    if not (scope := _open_to(state, step, scope)):
        return []
    if name == "a random enemy":
        return [state.chance.choice(scope)]
    return [min(scope, key=state.battlefield.hit_points_of)]
