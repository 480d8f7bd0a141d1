"""What is shown around a game: its players and rules before it, the scores after it, and help."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from cardwright.cli.terminal.chooser import KEY_STYLE
from cardwright.engine import Match
from cardwright.messages import listing, trn

_HELP = {
    "2, or a name": "Choose. The first letters of a name will do, and two answers may share a line.",
    "back": "Take back the last answer, while the move is not yet made.",
    "table": "Draw the table again.",
    "rules": "How to play, under this table's rules.",
    "save FILE": "Keep the game in that file from now on.",
    "end": "End the game now: the best score wins.",
    "quit": "Leave, as Ctrl-C does. The game is saved, and can be resumed.",
}


def introduction(match: Match, names: Sequence[str]) -> Panel:
    deck, rules, options = match.deck, match.rules, match.rules.options
    house = options.written({key: value for key, value in options.changes().items() if key != "stakes"})
    lines = [Text(str(rules.spec.about)), _labelled("Players", str(listing(names)))]
    if house:
        lines.append(_labelled("House rules", ", ".join(house)))
    if options.stakes:
        lines.append(_labelled("Stakes", options.stakes))
    lines += [Text(str(notice), "yellow") for notice in rules.notices(deck)]
    lines += [Text(credit, "dim") for credit in (*deck.credits, deck.link) if credit]
    return Panel(
        Group(*lines),
        title=Text(f"{rules.spec.title} with {deck.title}", "bold default"),
        title_align="left",
        subtitle=Text("Type help at any question", "dim default"),
        subtitle_align="right",
        border_style="cyan",
    )


def scoreboard(match: Match, names: Sequence[str]) -> Panel:
    outcome = match.outcome
    assert outcome
    table = Table.grid(padding=(0, 2))
    for seat in sorted(
        range(match.seats), key=lambda seat: (seat not in outcome.winners, -outcome.scores[seat])
    ):
        won, score = seat in outcome.winners, str(match.rules.spec.score_text(outcome.scores[seat]))
        table.add_row("★" * won, names[seat], score, style="bold green" * won)
    title = Text(str(trn("After {count} round", "After {count} rounds", match.rounds)), "bold default")
    return Panel(table, title=title, title_align="left", border_style="green", expand=False)


def keyboard_help() -> RenderableType:
    table = Table.grid(padding=(0, 2))
    for word, meaning in _HELP.items():
        table.add_row(Text(f" {word}", KEY_STYLE), meaning)
    return table


def _labelled(label: str, text: str) -> Text:
    return Text.assemble((f"{label}: ", "bold"), text)
