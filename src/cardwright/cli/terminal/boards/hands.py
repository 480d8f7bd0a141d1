"""Hands: the hand as a table of cards and stats, under the calls so far."""

from collections.abc import Iterator

from rich import box
from rich.cells import cell_len
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cardwright.cli.terminal.boards.board import stat_label
from cardwright.cli.terminal.boards.revealing import RevealingBoard
from cardwright.cli.terminal.chooser import KEY_STYLE, ChoicePath, MenuChoice
from cardwright.deck import CardId, Stat
from cardwright.games.hands.types import HandsMove, HandsView, Lead

_LONGEST_NAME = 24


class HandsBoard(RevealingBoard):
    def draw(self, view: HandsView) -> list[RenderableType]:
        notes = [f"{pile} won" for pile in view.piles]
        middle = f"{len(view.middle)} in the middle" if view.middle else ""
        parts: list[RenderableType] = [self.standings(notes, middle, f"{view.stock} in the stock")]
        parts += [self._hand(view, stats) for stats in self._stats_that_fit(view)]
        if view.calls:
            best = max(view.calls, key=lambda call: call.rank)
            label = stat_label(self.deck.stat[best.stat])
            parts.append(
                Text.assemble(f"To beat on {label}: ", (best.figure, "bold"), f" ({self.name(best.seat)})")
            )
        return parts

    def choice_path(self, move: HandsMove, view: HandsView) -> ChoicePath:
        card, key = self.deck.card[move.card], str(view.hand.index(move.card) + 1)
        if isinstance(move, Lead):
            stat = self.deck.stat[move.stat]
            on = MenuChoice(
                f"Lead {card.name} on which stat?", stat_label(stat), card.say(stat), thing=stat.key
            )
            return MenuChoice("Lead which card?", card.name, key=key), on
        return (MenuChoice("Answer with which card?", card.name, key=key),)

    def _hand(self, view: HandsView, stats: list[Stat]) -> Table:
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=0, border_style="dim")
        table.add_column(justify="right", style=KEY_STYLE, width=2)
        table.add_column("Your hand", width=self._names_width(view), overflow="fold")
        for stat in stats:
            led = bool(view.calls) and view.calls[0].stat == stat.key
            heading = Text(stat_label(stat), "reverse" if led else "")
            heading.append(f"\n{stat.suffix}", "not bold not reverse dim")
            table.add_column(heading, justify="right", width=self._stat_width(view, stat), overflow="fold")
        for number, card in enumerate(view.hand, start=1):
            resting = card == view.resting
            figures = [self._figure(view, card, stat) for stat in stats]
            table.add_row(
                "" if resting else str(number), self._name(view, card), *figures, style="dim" * resting
            )
        return table

    def _figure(self, view: HandsView, card: CardId, stat: Stat) -> Text:
        figure = self.deck.card[card].figure(stat)
        if not view.calls or card == view.resting:
            return Text(figure)
        if stat.key != view.calls[0].stat:
            return Text(figure, "dim")
        ahead = self.deck.ranking.rank[stat.key][card] > max(call.rank for call in view.calls)
        return Text(f"✓ {figure}", "bold green") if ahead else Text(figure)

    def _name(self, view: HandsView, held: CardId) -> str:
        card = self.deck.card[held]
        return card.name + " (admin)" * card.admin + " (resting)" * (held == view.resting)

    def _stats_that_fit(self, view: HandsView) -> Iterator[list[Stat]]:
        """In as few tables as the terminal's width allows, so that no figure is ever cut."""
        room = self.width - self._names_width(view) - 3
        stats: list[Stat] = []
        for stat in self.deck.shown_stats:
            if stats and sum(self._stat_width(view, each) + 1 for each in (*stats, stat)) > room:
                yield stats
                stats = []
            stats.append(stat)
        yield stats

    def _names_width(self, view: HandsView) -> int:
        names = ["Your hand", *(self._name(view, card) for card in view.hand)]
        return min(max(map(cell_len, names)), _LONGEST_NAME)

    def _stat_width(self, view: HandsView, stat: Stat) -> int:
        figures = [self._figure(view, card, stat).cell_len + 1 for card in view.hand]
        words = stat_label(stat).replace(" ↓", "_↓").split()
        return max(*figures, *map(cell_len, words), cell_len(stat.suffix))
