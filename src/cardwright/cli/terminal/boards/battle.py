"""Battle: every team with its health bars, and the hand."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import chain, repeat

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cardwright import messages
from cardwright.cli.terminal.boards.board import Board, card_count
from cardwright.cli.terminal.boards.colours import badge, set_colour
from cardwright.cli.terminal.chooser import ChoicePath, MenuChoice
from cardwright.deck import BattleRole, CardId
from cardwright.deck.parts import ONCE
from cardwright.engine import Seat
from cardwright.games.battle.card_index import one_word_effect
from cardwright.games.battle.types import (
    Aim,
    Attack,
    BattleMove,
    BattleView,
    Evolve,
    Fighter,
    Heal,
    Pass,
    PayBack,
    Play,
    Reinforce,
    TakeHit,
    Use,
)
from cardwright.messages import trn

_SUIT_SIGNS = {"hearts": "♥", "diamonds": "♦", "clubs": "♣", "spades": "♠"}
_SPECIAL_COLOUR = "#7a3b96"
_BAR = 11


class BattleBoard(Board):
    def draw(self, view: BattleView) -> list[RenderableType]:
        facts = [f"Draw pile {view.pile}", f"discards {view.discards}"]
        if view.graveyard:
            facts.append(f"top of the graveyard: {self.narrator.card(view.graveyard[-1])}")
        if view.stalemate_in is not None:
            turns = view.stalemate_in
            facts.append(
                str(trn("stalemate after {count} quiet turn", "stalemate after {count} quiet turns", turns))
            )
        chips = [self._chip(card) for card in sorted(view.hand, key=self._sorting)]
        hand = self.in_a_row([Text("Your hand" if chips else "Your hand is empty", "bold"), *chips], " ")
        return [self._teams(view), *self._powers(view), Text(", ".join(facts), "dim"), hand]

    def unplayable(self, reasons: Mapping[CardId, messages.Text]) -> list[RenderableType]:
        return [*super().unplayable(reasons), ""]

    def name_in_hand(self, card: CardId) -> str:
        return self._mark(card) if self._role(card).kind == "number" else self.narrator.card(card)

    def choice_path(self, move: BattleMove, view: BattleView) -> ChoicePath:
        question = "Your move?"
        if attack := view.attack:
            damage = self._role(attack.target).takes(attack.damage, self._role(attack.card).suit)
            question = f"{damage} damage is coming. Your answer?"
        if isinstance(move, Pass | TakeHit):
            return (MenuChoice(question, str(self.spec.label(move, self.narrator))),)
        name = self.narrator.card(move.card)
        card = MenuChoice(question, name, self._detail(move), thing=move.card)
        if isinstance(move, Play):
            return card, *self._play(move, view)
        if isinstance(move, Evolve):
            return card, self._target(f"{name}: on whom?", move.target, view)
        if isinstance(move, Use) and move.seat is not None:
            size = card_count(view.hands[move.seat])
            return card, MenuChoice(f"Play {name} on whom?", self.name(move.seat), size, thing=move.seat)
        if isinstance(move, Reinforce | Use):
            return (card,)
        return (card, *self._aim(move, view))

    def _detail(self, move: Attack | Heal | PayBack | Reinforce | Use | Play | Evolve) -> str:
        role = self._role(move.card)
        if role.kind == "number":
            return self._mark(move.card)
        if isinstance(move, Reinforce | Evolve):
            return "bring into play" if isinstance(move, Reinforce) else f"evolves from {role.evolves_from}"
        if role.kind == "character":
            return "use its power"
        return (str(role.explain()) or self.deck.spoken_description(self.deck.card[move.card])).removesuffix(
            "."
        )

    def _aim(self, move: Attack | Heal | PayBack, view: BattleView) -> ChoicePath:
        aim = self._first_target(move.card, move.target, view, "Heal" if isinstance(move, Heal) else "Hit")
        return (aim,) if isinstance(move, PayBack) else (aim, self._bonus(move.bonus))

    def _first_target(self, card: CardId, target: CardId, view: BattleView, verb: str) -> MenuChoice:
        # Always asked, since the same card might have hit or healed.
        aim = self._target(f"{self.narrator.card(card)}: on whom?", target, view)
        return replace(aim, label=f"{verb} {aim.label}", confirm=True)

    def _play(self, move: Play, view: BattleView) -> ChoicePath:
        """The bonus is asked for before the targets, since it may add some."""
        role, name, targets = self._role(move.card), self.narrator.card(move.card), list(move.targets)
        if role.kind == "character":
            power = [each for each in role.powers if each.when == ONCE][move.power]
            path = [MenuChoice("Which power?", str(power.explain()), thing=move.power)]
        elif move.bonus and (role.kind == "number" or one_word_effect(role)):
            path = [self._first_target(move.card, str(targets.pop(0)), view, "Hit"), self._bonus(move.bonus)]
            name = self.narrator.card(move.bonus)
        else:
            path = [self._bonus(move.bonus)]
        questions = chain([f"{name}: on whom?"], repeat("And then on whom?"))
        return (*path, *map(self._target, questions, targets, repeat(view)))

    def _target(self, question: str, target: Aim, view: BattleView) -> MenuChoice:
        if isinstance(target, int):
            return MenuChoice(question, self.name(target), card_count(view.hands[target]), thing=target)
        seat, fighter = next(
            (seat, each) for seat, team in enumerate(view.teams) for each in team if each.card == target
        )
        state = f"{self.name(seat)}, {fighter.hit_points}/{fighter.full}"
        return MenuChoice(question, self.narrator.card(target), state, thing=target)

    def _bonus(self, bonus: CardId | None) -> MenuChoice:
        if bonus is None:
            return MenuChoice("Add a bonus?", "No bonus")
        role = self._role(bonus)
        extra = f"+{role.amount}" if role.effect else str(role.explain()).removesuffix(".")
        return MenuChoice("Add a bonus?", self.narrator.card(bonus), extra, thing=bonus)

    def _powers(self, view: BattleView) -> list[Text]:
        """A line for each character, in play or in the hand, that has more to it than hit points."""
        lines: dict[str, None] = {}
        for card in (*(each.card for team in view.teams for each in team), *view.hand):
            role = self._role(card)
            facts = [
                str(role.explain()),
                role.weak_to and f"Weak to {role.weak_to}.",
                role.resists and f"Resists {role.resists}.",
            ]
            if role.kind == "character" and any(facts):
                lines[f" {self.narrator.card(card)}: {' '.join(filter(None, facts))}"] = None
        return [Text(line, "dim") for line in lines]

    def _teams(self, view: BattleView) -> Table:
        table = Table.grid(padding=(0, 1))
        for justify in ("left", "left", "left", "left", "right", "left"):
            table.add_column(justify=justify, overflow="fold")
        for seat, team in enumerate(view.teams):
            player = self._player(view, seat)
            if not team:
                table.add_row(player)
            for at, fighter in enumerate(team):
                aimed_at = view.attack is not None and view.attack.target == fighter.card
                table.add_row(
                    "" if at else player,
                    badge(self._mark(fighter.card), self._colour(fighter.card)),
                    self.narrator.card(fighter.card),
                    _health(fighter),
                    f"{fighter.hit_points}/{fighter.full}",
                    Text.assemble(
                        (_status(fighter, dict(view.lasting_armour).get(fighter.card, 0)), "cyan"),
                        ("◀ attacked" * aimed_at, "bold red"),
                    ),
                )
        return table

    def _player(self, view: BattleView, seat: Seat) -> Text:
        note = card_count(view.hands[seat]) if view.teams[seat] else "out"
        stun = f", stunned for {view.stuns[seat]}" if view.stuns[seat] and view.teams[seat] else ""
        extra = f", extra moves: {view.extra_moves[seat]}" if view.extra_moves[seat] else ""
        return Text.assemble((self.name(seat), "bold"), (f" {note}{stun}{extra} ", "dim"))

    def _chip(self, card: CardId) -> Text:
        name = "" if self._role(card).kind == "number" else self.narrator.card(card)
        return badge(f"{name} {self._mark(card)}".strip(), self._colour(card))

    def _mark(self, card: CardId) -> str:
        """ "7♥" for a number card, "♥" for a character, and nothing for a special."""
        role = self._role(card)
        suit = _SUIT_SIGNS.get(role.suit or "") or f" {role.suit or ''}"
        return f"{role.amount if role.kind == 'number' else ''}{suit}".strip()

    def _colour(self, card: CardId) -> str:
        suit = self._role(card).suit
        return set_colour(self.deck, self.deck.suits.index(suit)) if suit else _SPECIAL_COLOUR

    def _sorting(self, card: CardId) -> tuple[bool, str, int]:
        role = self._role(card)
        return role.kind != "number", role.suit or "", role.amount or 0

    def _role(self, card: CardId) -> BattleRole:
        role = self.deck.card[card].battle
        assert role
        return role


def _health(fighter: Fighter) -> Text:
    share = fighter.hit_points / fighter.full
    filled = max(1, round(share * _BAR))
    colour = "green" if share > 0.6 else "yellow" if share > 0.3 else "red"
    return Text.assemble(("■" * filled, colour), ("·" * (_BAR - filled), "dim"))


def _status(fighter: Fighter, lasting_armour: int) -> str:
    armour = fighter.armour + lasting_armour
    marks = (
        fighter.poison and f"poison {fighter.poison} ({fighter.poison_turns} more)",
        fighter.shields and f"shields {fighter.shields}",
        armour and f"armour {armour}",
        fighter.spent and "power used",
    )
    return "".join(f"[{mark}] " for mark in marks if mark)
