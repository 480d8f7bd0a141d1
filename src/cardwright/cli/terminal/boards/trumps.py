"""Trumps: the top card, with a number beside each stat."""

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from cardwright.cli.terminal.boards.board import card_count, stat_label
from cardwright.cli.terminal.boards.colours import badge, set_colour
from cardwright.cli.terminal.boards.revealing import RevealingBoard
from cardwright.cli.terminal.chooser import KEY_STYLE, ChoicePath, MenuChoice
from cardwright.deck import Card
from cardwright.deck.rich_text import plain_text
from cardwright.engine import Event
from cardwright.games.trumps.types import Pick, Tied, TrumpsView, Won

_CARD_WIDTH = 52


class TrumpsBoard(RevealingBoard):
    def draw(self, view: TrumpsView) -> list[RenderableType]:
        assert view.card
        notes = [card_count(size) if size else "out" for size in view.piles]
        if view.aside:
            notes = [f"{note}, {aside} won" for note, aside in zip(notes, view.aside, strict=True)]
        middle = f"{len(view.middle)} in the middle" if view.middle else ""
        return [self.standings(notes, middle), "", self._face(self.deck.card[view.card])]

    def choice_path(self, move: Pick, view: TrumpsView) -> ChoicePath:
        stat = self.deck.stat[move.stat]
        return (MenuChoice("Which stat?", stat.label, key=str(self.deck.shown_stats.index(stat) + 1)),)

    def illustrate(self, event: Event) -> list[RenderableType]:
        if not isinstance(event, Won | Tied):
            return []
        stat, own = stat_label(self.deck.stat[event.stat]), event.picker == self.narrator.reader
        pick = f"You pick {stat}" if own else f"{self.name(event.picker)} picks {stat}"
        return ["", Text(pick, "bold"), *super().illustrate(event)]

    def _face(self, card: Card) -> Panel:
        deck = self.deck
        colour = set_colour(
            deck, next((at for at, own in enumerate(deck.sets) if own.key == card.set_key), 0)
        )
        rows = Table.grid(padding=(0, 1), expand=True)
        rows.add_column(justify="right", style=KEY_STYLE)
        rows.add_column(ratio=1, overflow="fold")
        rows.add_column(justify="right", style="bold", overflow="fold")
        rows.add_column(style="dim", overflow="fold")
        for number, stat in enumerate(deck.shown_stats, start=1):
            key = str(number) if stat.key in deck.ranking.pickable[card.id] else ""
            unit = "" if card.values.get(stat.key) is None else stat.suffix
            rows.add_row(key, stat_label(stat), card.figure(stat), unit)
        about = [Text(f"{plain_text(text)}\n", "italic dim")] if (text := self.deck.summary(card)) else []
        lowest = "↓ lowest wins" if any(stat.wins == "low" for stat in deck.shown_stats) else ""
        return Panel(
            Group(*about, rows),
            title=badge("  ".join(filter(None, (card.code, card.name, "★ top card" * card.top))), colour),
            title_align="left",
            subtitle=Text(lowest, "default dim"),
            subtitle_align="right",
            border_style=colour,
            width=_CARD_WIDTH,
        )
