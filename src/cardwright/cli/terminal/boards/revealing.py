"""What the games that compare stats share: the cards of a round, turned over."""

from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table

from cardwright.cli.terminal.boards.board import Board
from cardwright.engine import Event
from cardwright.games.hands import types as hands
from cardwright.games.trumps import types as trumps


class RevealingBoard(Board):
    def illustrate(self, event: Event) -> list[RenderableType]:
        best: tuple[int, ...]
        if isinstance(event, trumps.Won | hands.Won):
            best, mark, style = (event.winner,), "◀ wins", "bold green"
        elif isinstance(event, trumps.Tied | hands.Tied):
            best, mark, style = event.tied, "◀ tie", "bold yellow"
        else:
            return []
        stat, table = self.deck.stat[event.stat], Table.grid(padding=(0, 2))
        for justify in ("left", "left", "right", "left"):
            table.add_column(justify=justify, overflow="fold")
        for seat, shown in enumerate(event.cards):
            if shown:
                card, ahead = self.deck.card[shown], seat in best
                table.add_row(self.name(seat), card.name, card.say(stat), mark * ahead, style=style * ahead)
        return [Padding(table, (0, 0, 0, 3), expand=False)]
