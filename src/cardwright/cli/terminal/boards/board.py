"""What the terminal draws of any game: its sentences, and its moves by their labels."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from cardwright import messages
from cardwright.cli.terminal.chooser import ChoicePath, MenuChoice
from cardwright.deck import CardId, Stat
from cardwright.engine import Event, GameSpec, Narrator, Seat, seen_by
from cardwright.messages import listing, trn


class Board:
    """A game as one reader sees it. It is given views and events, so it cannot show what is hidden."""

    def __init__(self, spec: GameSpec[Any], narrator: Narrator, width: int) -> None:
        self.spec, self.narrator, self.deck, self.width = spec, narrator, narrator.deck, width

    def draw(self, view: Any) -> list[RenderableType]:
        """The table, on the reader's turn."""
        return []

    def choice_path(self, move: Any, view: Any) -> ChoicePath:
        """The answers that choose a move."""
        return (MenuChoice("Your move?", str(self.spec.label(move, self.narrator)), thing=move),)

    def unplayable(self, reasons: Mapping[CardId, messages.Text]) -> list[RenderableType]:
        """A line for each reason why cards in the hand cannot be played."""
        names: dict[str, list[str]] = {}
        for card, reason in reasons.items():
            names.setdefault(str(reason), []).append(self.name_in_hand(card))
        return [
            Text(f" {listing(dict.fromkeys(cards), most=6)}: {reason}", "dim")
            for reason, cards in names.items()
        ]

    def illustrate(self, event: Event) -> list[RenderableType]:
        """What goes above an event's sentence."""
        return []

    def tell(self, events: Iterable[Event]) -> list[RenderableType]:
        told: list[RenderableType] = []
        for event in seen_by(self.narrator.reader, events):
            told += self.illustrate(event)
            if sentence := str(self.spec.tell(event, self.narrator)):
                running_on = told and isinstance(told[-1], str)
                told.append(f"{told.pop()} {sentence}" if running_on else sentence)
        return told

    def name_in_hand(self, card: CardId) -> str:
        return self.narrator.card(card)

    def name(self, seat: Seat) -> str:
        return "You" if seat == self.narrator.reader else self.narrator.names[seat]

    def standings(self, notes: Sequence[str], *extras: str) -> Text:
        """Each player with a note, and then what lies on the table."""
        players = [Text.assemble((self.name(seat), "bold"), f" {note}") for seat, note in enumerate(notes)]
        items = [*players, *(Text(extra, "dim") for extra in extras if extra)]
        return self.in_a_row(items, "  │  ")

    def in_a_row(self, items: Sequence[Text], between: str) -> Text:
        """Wrapped between the items, never inside one."""
        lines = [items[0]]
        for item in items[1:]:
            longer = Text.assemble(lines[-1], (between, "dim"), item)
            lines[-1:] = [longer] if longer.cell_len <= self.width else [lines[-1], item]
        return Text("\n").join(lines)


def stat_label(stat: Stat) -> str:
    return f"{stat.label} ↓" if stat.wins == "low" else stat.label


def card_count(count: int) -> str:
    return str(trn("{count} card", "{count} cards", count))
