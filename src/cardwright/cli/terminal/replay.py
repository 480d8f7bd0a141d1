"""A recorded game as a story. It runs no rules, so a game stays readable after they change."""

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cardwright.engine import Record, Seat
from cardwright.engine.steps import GameOver
from cardwright.errors import CardwrightError, suggestion
from cardwright.messages import Problem, listing, shortened, tr


def replay_text(record: Record, player: str | None) -> list[RenderableType]:
    names = [each.name for each in record.players]
    story = Table.grid(padding=(0, 2))
    story.add_column(justify="right", style="dim")
    story.add_column(overflow="fold")
    for seq, text in record.story(None if player is None else _seat_of(player, names)):
        story.add_row(str(seq or ""), str(text))
    title = Text(f"{record.spec.title} with {record.deck.title}", "bold underline")
    return [title, f"Players: {', '.join(names)}", "", story, "", Text(_ending(record, names), "bold")]


def _seat_of(player: str, names: list[str]) -> Seat:
    for seat, name in enumerate(names):
        if name.casefold() == player.casefold():
            return seat
    message = tr('There is no player "{name}".', name=shortened(player))
    raise CardwrightError(Problem("unknown-player", message, suggestion(player, names)))


def _ending(record: Record, names: list[str]) -> str:
    for event in record.steps[-1].events:
        if isinstance(event, GameOver) and event.scores and names:
            scores = map(record.spec.score_text, event.scores)
            return (
                f"Scores: {listing(f'{name} {score}' for name, score in zip(names, scores, strict=False))}."
            )
    return "The game is not over: `cardwright play --resume FILE` goes on with it."
