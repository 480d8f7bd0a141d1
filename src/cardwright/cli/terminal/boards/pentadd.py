"""Pentadd: a row for each set, with the cards held and the codes to ask for."""

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cardwright.cli.terminal.boards.board import Board, card_count
from cardwright.cli.terminal.boards.colours import badge, set_colour
from cardwright.cli.terminal.chooser import KEY_STYLE, ChoicePath, MenuChoice
from cardwright.games.pentadd.types import Ask, PentaddView, SetInPlay

_NARROWEST_CARD = 12
_LONGEST_NAME = 16


class PentaddBoard(Board):
    def draw(self, view: PentaddView) -> list[RenderableType]:
        notes = [
            (card_count(size) if size else "out") + (f", {self.spec.score_text(score)}" if score else "")
            for size, score in zip(view.hands, view.scores, strict=True)
        ]
        parts: list[RenderableType] = [self.standings(notes), "", self._begun(view)]
        others = [each for each in view.sets if set(each.cards) <= set(view.missing)]
        if others:
            spans = ", ".join(f"{each.name} ({each.codes[0]}–{each.codes[-1]})" for each in others)
            parts.append(Text(f"Not begun: {spans}", "dim"))
        laid = [(each, seat) for each, seat in zip(view.sets, view.laid, strict=True) if seat is not None]
        if laid:
            parts.append(
                Text("Laid: " + ", ".join(f"{each.name} ({self.name(by)})" for each, by in laid), "dim")
            )
        return parts

    def choice_path(self, move: Ask, view: PentaddView) -> ChoicePath:
        wanted = next(each for each in view.sets if move.card in each.cards)
        code, name = wanted.codes[wanted.cards.index(move.card)], self.narrator.card(move.card)
        size = card_count(view.hands[move.seat])
        whom = MenuChoice(f"Ask whom for {code} {name}?", self.name(move.seat), size, thing=move.seat)
        return MenuChoice("Ask for which card?", name, key=code), whom

    def _begun(self, view: PentaddView) -> Table:
        begun = [(at, each) for at, each in enumerate(view.sets) if set(each.cards) & set(view.hand)]
        names = min(max(Text(each.name).cell_len for _, each in begun) + 2, _LONGEST_NAME)
        size = len(view.sets[0].cards)
        across = max(1, min(size, (self.width - names) // (_NARROWEST_CARD + 1)))
        table = Table.grid(padding=(0, 1))
        table.add_column(no_wrap=True, width=names)
        for _ in range(across):
            table.add_column(no_wrap=True, max_width=(self.width - names) // across - 1)
        for index, each in begun:
            cards = self._cards(view, each)
            for start in range(0, size, across):
                title = "" if start else badge(each.name.ljust(names - 2), set_colour(self.deck, index))
                table.add_row(title, *cards[start : start + across])
        return table

    def _cards(self, view: PentaddView, wanted: SetInPlay) -> list[Text]:
        """A held card has a tick where a missing one has the code to ask by."""
        return [
            Text(f"{'✓'.rjust(len(code))} {self.narrator.card(card)}", "bold green")
            if card in view.hand
            else Text.assemble((code, KEY_STYLE), " ", self.narrator.card(card))
            for card, code in zip(wanted.cards, wanted.codes, strict=True)
        ]
