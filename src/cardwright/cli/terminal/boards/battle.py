"""Battle: every team with its health bars, and the hand."""

from collections.abc import Mapping

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cardwright import messages
from cardwright.cli.terminal.boards.board import Board, badge, card_count, set_colour
from cardwright.cli.terminal.chooser import ChoicePath, MenuChoice
from cardwright.deck import BattleRole, CardId
from cardwright.engine import Seat
from cardwright.games.battle.types import (
    Attack,
    BattleMove,
    BattleView,
    Fighter,
    Heal,
    PayBack,
    Reinforce,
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
        return [self._teams(view), Text(", ".join(facts), "dim"), hand]

    def unplayable(self, reasons: Mapping[CardId, messages.Text]) -> list[RenderableType]:
        return [*super().unplayable(reasons), ""]

    def name_in_hand(self, card: CardId) -> str:
        return self._mark(card) if self._role(card).kind == "number" else self.narrator.card(card)

    def route(self, move: BattleMove, view: BattleView) -> ChoicePath:
        question = f"{view.attack.damage} damage is coming. Your answer?" if view.attack else "Your move?"
        if not isinstance(move, Attack | Heal | PayBack | Reinforce | Use):
            return (MenuChoice(question, str(self.spec.label(move, self.narrator))),)
        role, name = self._role(move.card), self.narrator.card(move.card)
        detail = {"number": self._mark(move.card), "character": "bring into play"}.get(role.kind)
        card = MenuChoice(question, name, detail or str(role.explain()).removesuffix("."), thing=move.card)
        if isinstance(move, Use) and move.seat is not None:
            size = card_count(view.hands[move.seat])
            return card, MenuChoice(f"Play {name} on whom?", self.name(move.seat), size, thing=move.seat)
        if isinstance(move, Reinforce | Use):
            return (card,)
        return (card, *self._aim(move, view))

    def _aim(self, move: Attack | Heal | PayBack, view: BattleView) -> ChoicePath:
        seat, fighter = next(
            (seat, each) for seat, team in enumerate(view.teams) for each in team if each.card == move.target
        )
        label = f"{'Heal' if isinstance(move, Heal) else 'Hit'} {self.narrator.card(move.target)}"
        state = f"{self.name(seat)}, {fighter.hit_points}/{fighter.full}"
        # Always asked, since the same card might have hit or healed.
        aim = MenuChoice(
            f"{self.narrator.card(move.card)}: on whom?", label, state, thing=move.target, confirm=True
        )
        if isinstance(move, PayBack):
            return (aim,)
        if move.bonus is None:
            return aim, MenuChoice("Add a bonus?", "No bonus")
        extra = f"+{self._role(move.bonus).amount}"
        return aim, MenuChoice("Add a bonus?", self.narrator.card(move.bonus), extra, thing=move.bonus)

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
                    Text("◀ attacked" * aimed_at, "bold red"),
                )
        return table

    def _player(self, view: BattleView, seat: Seat) -> Text:
        note = card_count(view.hands[seat]) if view.teams[seat] else "out"
        stun = f", stunned for {view.stuns[seat]}" if view.stuns[seat] and view.teams[seat] else ""
        return Text.assemble((self.name(seat), "bold"), (f" {note}{stun} ", "dim"))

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
