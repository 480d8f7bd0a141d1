"""A game with no drawing of its own: each field of its view under the field's name."""

from collections.abc import Iterator
from typing import Any

from msgspec import to_builtins
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cardwright.cli.terminal.boards.board import Board, stat_label
from cardwright.engine import View


class PlainBoard(Board):
    def draw(self, view: View) -> list[RenderableType]:
        fields = to_builtins(view).items()
        drawn = (self._field(name, value) for name, value in fields if name not in ("type", "rounds"))
        return [part for parts in drawn for part in parts]

    def _field(self, name: str, value: Any) -> Iterator[RenderableType]:
        label = Text(f"{name.replace('_', ' ').capitalize()}: ", "bold")
        items = [each for each in _items(value) if each is not None]
        if items and all(isinstance(each, str) and each in self.deck.card for each in items):
            yield label
            yield self._cards(items)
        elif items:
            yield Text.assemble(label, self._words(value))

    def _cards(self, ids: list[str]) -> Table:
        stats = self.deck.shown_stats
        table = Table.grid(padding=(0, 2))
        table.add_row("", *(Text(stat_label(stat)) for stat in stats), style="dim")
        for card in (self.deck.card[each] for each in ids):
            table.add_row(Text(card.name), *(Text(card.say(stat)) for stat in stats))
        return table

    def _words(self, value: Any) -> str:
        if isinstance(value, list | tuple | dict):
            return ", ".join(map(self._words, _items(value)))
        if isinstance(value, bool):
            return "yes" if value else "no"
        if value in self.deck.card:
            return self.deck.card[value].name
        if value in self.deck.stat:
            return stat_label(self.deck.stat[value])
        return "–" if value is None else str(value)


def _items(value: Any) -> list[Any]:
    if isinstance(value, dict):
        return list(value.values())
    return list(value) if isinstance(value, list | tuple) else [value]
