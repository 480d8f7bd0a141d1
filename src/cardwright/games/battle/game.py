"""The rules of battle: the turn, an attack and its answer, and the ending."""

from collections.abc import Iterable

from msgspec.structs import replace

from cardwright.deck import CardId, Deck
from cardwright.deck.parts import ACTIONS, ALWAYS, ON_ENTERING, ONCE, TURN, WHEN_ATTACKED, WITH_ATTACK
from cardwright.engine import Chance, Event, Outcome, Seat, best_score_wins
from cardwright.games.battle import hit_points
from cardwright.games.battle.card_index import card_index, is_attack
from cardwright.games.battle.chain import run_chain, start_turn
from cardwright.games.battle.moves import answers, turn_moves
from cardwright.games.battle.options import BattleOptions
from cardwright.games.battle.state import BattleState, Blow, strength
from cardwright.games.battle.steps import perform
from cardwright.games.battle.targets import PowerSource, Task, meets, reached, tasks
from cardwright.games.battle.types import (
    Aim,
    Attack,
    Attacked,
    BattleMove,
    BattleView,
    Dealt,
    Evolve,
    Evolved,
    Heal,
    Healed,
    MovesAgain,
    Out,
    Pass,
    Passed,
    PayBack,
    Play,
    Played,
    Reinforce,
    Reinforced,
    SatOut,
    TakeHit,
    Teams,
    Triggered,
    Use,
)

STALEMATE_TURNS_EACH = 5


class Battle(BattleState):
    def __init__(self, deck: Deck, options: BattleOptions, seats: int, dealer: Seat, chance: Chance) -> None:
        super().__init__(card_index(deck, options), seats, options.direction, dealer, chance)
        self.options = options
        self.outcome: Outcome | None = None
        self.rounds = 0
        self.stalemate_in: int | None = None
        self.standing = tuple(range(seats))
        """The seats that are still in."""
        self.to_do: tuple[Task, ...] = ()
        """The rest of the move, which waits while a defender answers."""
        self.bonus: CardId | None = None
        """Played with the move, and not yet added to its attack."""
        self._scored: tuple[Teams, tuple[int, ...]] = (), ()

    def deal(self) -> list[Event]:
        index, options, piles = self.index, self.options, self.piles
        order = (self.turn, *self.rivals[self.turn])
        characters = self.chance.shuffled(index.reinforcements)
        dealt = order * options.starting_characters
        for seat, card in zip(dealt, characters, strict=False):
            self.battlefield.enter(seat, index.fresh[card])
        piles.pile = self.chance.shuffled(characters[len(dealt) :] + index.others)
        events: list[Event] = [Dealt(self.battlefield.teams, len(piles.pile), self.turn)]
        if options.starting_hand:
            for seat in order:
                events += piles.draw(seat, options.starting_hand)
        return events if self._begin_turn(self.turn, events) else self._end_turn(events)

    def legal_moves(self) -> list[BattleMove]:
        return answers(self) if self.attack else turn_moves(self)

    def view(self, seat: Seat | None) -> BattleView:
        piles, battlefield = self.piles, self.battlefield
        armour = battlefield.known.armour if self.index.lasting["armour"] else ()
        return BattleView(
            () if seat is None else tuple(piles.hands[seat]),
            battlefield.teams,
            tuple(map(len, piles.hands)),
            self.stuns,
            battlefield.graveyard,
            len(piles.pile),
            len(piles.discards),
            self.attack,
            self.stalemate_in,
            self.rounds,
            self.extra_moves,
            self.yet_to_play,
            hit_points.certain_armour(self) if armour is None else armour,
        )

    def scores(self) -> tuple[int, ...]:
        # A report asks after every move, and many moves change no character.
        if (teams := self.battlefield.teams) is not self._scored[0]:
            self._scored = teams, tuple(map(strength, teams))
        return self._scored[1]

    def play(self, move: BattleMove) -> list[Event]:
        # Moves have no subclasses, and `isinstance` is slow to say no to a class with a metaclass.
        if type(move) is Pass:
            return self._end_turn([Passed(self.turn)])
        events: list[Event] = []
        index = self.index
        if type(move) is Attack:
            if move.bonus or move.card in index.specials:
                self._attack_with(move.card, move.target, move.bonus, (), events)
            else:  # the commonest move of all
                self.piles.hands[self.turn].remove(move.card)
                self._declare(move.card, move.target, index.amount[move.card], events)
        elif self.attack:
            self._answer(self.attack, move, events)
        elif type(move) is Heal:
            events.append(self._heal(move))
        elif type(move) is Use:
            self._use(move, events)
        elif type(move) is Reinforce:
            events.append(self._reinforce(move.card))
        elif type(move) is Evolve:
            events.append(self._evolve(move))
        elif type(move) is Play:
            self._play(move, events)
        if self.attack:
            return events
        return self._end_turn(events) if index.plain and not self.any_fell else self._finish_move(events)

    def _put_down(self, card: CardId) -> CardId | None:
        """The card leaves the hand. A special is discarded; a number card is returned, for its target."""
        if card in self.index.specials:
            self.piles.spend(self.turn, card)
            return None
        self.piles.hands[self.turn].remove(card)
        return card

    def _attack_with(
        self, card: CardId, target: CardId, bonus: CardId | None, aims: Iterable[Aim], events: list[Event]
    ) -> None:
        self._put_down(card)
        if bonus:
            self._add_bonus(bonus, aims)
        self._declare(card, target, self.index.amount[card], events)

    def _add_bonus(self, bonus: CardId, aims: Iterable[Aim]) -> None:
        """What it does besides changing the attack comes last."""
        if bonus in self.index.invented:
            steps = tasks(self, PowerSource(self.turn, bonus, WITH_ATTACK), self.index.bonuses[bonus], aims)
            self.to_do += tuple(task for task in steps if ACTIONS[task.step.action].on != "attack")
        self.bonus = bonus
        self.piles.spend(self.turn, bonus)

    def _declare(
        self, card: CardId, target: CardId, damage: int, events: list[Event], step: bool = False
    ) -> None:
        piles, defender, bonus = self.piles, self.battlefield.owner[target], self.bonus
        boosters = self.index.boosters
        if bonus or (boosters and not boosters.keys().isdisjoint(self.battlefield.fighters)):
            damage = self._raised(card, Blow(target, damage), events)
        attack = Attacked(self.turn, card, target, bonus, defender, damage, step)
        events.append(attack)
        # Asked even without an answer in hand: a pause only for its holder would give the card away.
        if piles.hands[defender] and not self.stuns[defender] and piles.open_answers < len(piles.answers):
            self.attack, self.turn = attack, defender
        else:
            hit_points.hit(self, target, damage, None if card in self.index.specials else card, events)

    def _raised(self, card: CardId, blow: Blow, events: list[Event]) -> int:
        """The damage with the boosts of the attacker's characters, and the move's bonus."""
        seat, index = self.turn, self.index
        steps = [
            Task(PowerSource(seat, character, ALWAYS), step, {})
            for owner, character, step in hit_points.always_steps(self, "boost")
            if owner == seat and index.suit[card] == index.suit[character] is not None
        ]
        if bonus := self.bonus:
            self.bonus, source = None, PowerSource(seat, bonus, WITH_ATTACK)
            steps += [Task(source, step, {}) for step in index.plans[WITH_ATTACK][bonus].steps]
        for task in steps:
            if ACTIONS[task.step.action].on == "attack":
                perform(self, task, events, blow)
        return blow.damage

    def _answer(self, attack: Attacked, move: BattleMove, events: list[Event]) -> None:
        target: CardId | None = attack.target
        damage, number = attack.damage, None if attack.card in self.index.specials else attack.card
        if type(move) is not TakeHit:
            assert isinstance(move, PayBack | Play)
            blow = self._defend(attack, move, events)
            damage = blow.damage
            target = blow.target if not blow.blocked and blow.target in self.battlefield.fighters else None
        self.attack, self.turn = None, attack.seat
        if target:
            hit_points.hit(self, target, damage, number, events)
        elif number:
            self.piles.discards.append(number)

    def _defend(self, attack: Attacked, move: PayBack | Play, events: list[Event]) -> Blow:
        blow, aims = (
            Blow(attack.target, attack.damage),
            move.targets if type(move) is Play else (move.target,),
        )
        source = PowerSource(attack.defender, move.card, WHEN_ATTACKED, announced=type(move) is Play)
        steps = tasks(self, source, self.index.plans[WHEN_ATTACKED][move.card], aims)
        self.piles.spend(attack.defender, move.card)
        if source.announced:
            events.append(Played(attack.defender, move.card, WHEN_ATTACKED))
        for task in steps:
            perform(self, task, events, blow)
        return blow

    def _heal(self, move: Heal) -> Healed:
        was, number = self.battlefield.fighters[move.target], self._put_down(move.card)
        if move.bonus:
            self.piles.spend(self.turn, move.bonus)
        fighter = hit_points.heal(self, was, self.index.size(move), number)
        gain = fighter.hit_points - was.hit_points
        return Healed(self.turn, move.card, move.bonus, gain, fighter, cured=was.poison > 0)

    def _reinforce(self, card: CardId) -> Reinforced:
        self.piles.hands[self.turn].remove(card)
        self.battlefield.enter(self.turn, self.index.fresh[card])
        self.changed = True
        self.set_off(card, ON_ENTERING)
        return Reinforced(self.turn, self.index.fresh[card])

    def _evolve(self, move: Evolve) -> Evolved:
        """It keeps all that has happened to the character below it, but is never knocked out by evolving."""
        fresh, was = self.index.fresh, self.battlefield.fighters[move.target]
        gain = fresh[move.card].full - fresh[was.card].full
        fighter = replace(
            was,
            card=move.card,
            hit_points=max(1, was.hit_points + gain),
            full=was.full + gain,
            spent=(),
            under=(was.card, *was.under),
        )
        self.piles.hands[self.turn].remove(move.card)
        self.battlefield.cover(was.card, fighter)
        self.changed = True
        self.set_off(move.card, ON_ENTERING)
        return Evolved(self.turn, was.card, fighter)

    def _use(self, move: Use, events: list[Event]) -> None:
        [step] = self.index.plans[TURN][move.card].steps
        chosen: dict[str, Aim] = {} if move.seat is None else {step.target or "": move.seat}
        self.piles.spend(self.turn, move.card)
        perform(self, Task(PowerSource(self.turn, move.card, TURN, announced=False), step, chosen), events)

    def _play(self, move: Play, events: list[Event]) -> None:
        seat, card, index, aims = self.turn, move.card, self.index, iter(move.targets)
        if card in index.fresh:
            self.to_do = tuple(tasks(self, PowerSource(seat, card, ONCE), index.once[card][move.power], aims))
            was = self.battlefield.fighters[card]
            self.battlefield.update(fighter := replace(was, spent=(*was.spent, move.power)))
            events.append(Triggered(seat, card, ONCE, fighter))
        elif card not in index.invented:
            self._attack_with(card, CardId(next(aims)), move.bonus, aims, events)
        else:
            self.to_do = tuple(tasks(self, PowerSource(seat, card, TURN), index.plans[TURN][card], aims))
            self.piles.spend(seat, card)
            if move.bonus:
                self._add_bonus(move.bonus, aims)
            events.append(Played(seat, card, TURN, move.bonus))

    def _do_next_step(self, events: list[Event]) -> None:
        task, self.to_do = self.to_do[0], self.to_do[1:]
        source, step = task.source, task.step
        if source.when != ONCE and is_attack(step):
            for target in map(CardId, reached(self, task, "an enemy")):
                if meets(self, step, target) and not self.is_safe(target):
                    if hit_points.coin_allows(self, source.seat, step, events):
                        self._declare(source.card, target, step.amount or 0, events, step=True)
                    return
        perform(self, task, events)

    def _finish_move(self, events: list[Event]) -> list[Event]:
        while self.to_do and not self.attack:
            self._do_next_step(events)
        if self.attack:
            return events
        self.bonus, seat = None, self.turn
        if self.pending:
            run_chain(self, events)
        if self.any_fell:
            self._put_out(events)
        if self.extra_moves[seat] and not self.outcome and seat in self.standing and not self.stuns[seat]:
            self.set_extra_moves(seat, self.extra_moves[seat] - 1)
            events.append(MovesAgain(seat))
            return events
        return self._end_turn(events)

    def _put_out(self, events: list[Event]) -> None:
        """All who have lost their last character in one move go out together."""
        self.any_fell, teams = False, self.battlefield.teams
        out = tuple(seat for seat in self.standing if not teams[seat])
        if not out:
            return
        self.standing = tuple(seat for seat in self.standing if teams[seat])
        self.rivals = [tuple([other for other in rivals if teams[other]]) for rivals in self.rivals]
        for seat in out:
            self.stun(seat, 0)
            events += Out(seat), *self.piles.discard_hand(seat)
        if len(self.standing) < 2:
            self.outcome = Outcome(self.standing or out, self.scores(), "last-player")

    def _end_turn(self, events: list[Event]) -> list[Event]:
        """Go on to the next player who has a choice to make."""
        while True:
            self.rounds += 1
            if self.agains[self.turn]:
                self.agains[self.turn] = 0
                self.set_extra_moves(self.turn, 0)
            if self.piles.has_run_out:
                self._count_towards_stalemate()
            self.changed = False
            if self.outcome or self.rounds >= self.options.round_limit:
                return events
            seat = self.turn = self.rivals[self.turn][0]
            if self.index.plain and not (self.yet_to_play or self.stuns[seat]):
                events += self.piles.draw(seat, 1)
                return events
            if self._begin_turn(seat, events):
                return events

    def _begin_turn(self, seat: Seat, events: list[Event]) -> bool:
        """Whether the player gets to move."""
        if not self.index.plain:
            start_turn(self, seat, events)
            if self.any_fell:
                self._put_out(events)
            if self.outcome or seat not in self.standing:
                return False
        if seat in self.yet_to_play:
            self.note_first_turn(seat)
        events += self.piles.draw(seat, 1)
        if not self.stuns[seat]:
            return True
        self.stun(seat, self.stuns[seat] - 1)
        events.append(SatOut(seat, self.stuns[seat]))
        return False

    def _count_towards_stalemate(self) -> None:
        if self.changed or self.stalemate_in is None:
            self.stalemate_in = STALEMATE_TURNS_EACH * len(self.standing)
        if not self.changed:
            self.stalemate_in -= 1
            if not self.stalemate_in:
                self.outcome = best_score_wins(self.scores(), "stalemate")
