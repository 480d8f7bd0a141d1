from typing import TYPE_CHECKING, Annotated

import typer

from cardwright.cli.arguments import AsJson, DeckName, GameName, Jobs, RuleList, Seed, Sheet, pairs
from cardwright.cli.output import plain, progress_bar, warn, write_json

if TYPE_CHECKING:
    from cardwright.actions.simulate import SimulationResult


def command(
    deck: DeckName,
    game: GameName = None,
    bots: Annotated[
        str | None,
        typer.Option(metavar="A,B,...", help="A bot a seat: random, casual or expert. Default: all casual."),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1000,
    seed: Seed = 1,
    jobs: Jobs = None,
    rule: RuleList = None,
    sheet: Sheet = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play many games, and count wins and lengths."""
    from cardwright.actions.decks import open_deck
    from cardwright.actions.simulate import simulate_games
    from cardwright.games import choose_rules

    changes = pairs(rule)
    opened = open_deck(deck, sheet=sheet)
    warn(opened.problems)
    rules = choose_rules(opened.deck, game, changes)
    seated = [bot.strip().lower() for bot in bots.split(",")] if bots else ["casual"] * rules.spec.seats[0]
    with progress_bar() as progress:
        result = simulate_games(
            opened.deck, rules, seated, games=games, seed=seed, jobs=jobs, progress=progress
        )
    if as_json:
        write_json(result)
    else:
        typer.echo(
            plain("\n".join([*map(str, rules.notices(opened.deck)), _summary(opened.deck.title, result)]))
        )


def _summary(title: str, result: "SimulationResult") -> str:
    games, rounds = result.games, result.rounds
    lines = [f"{games:,} games of {result.game} with {title}, seed {result.seed}", ""]
    for bot, wins in zip(result.bots, result.wins, strict=True):
        lines.append(f"  {bot:<8}{wins / games:7.1%}  {'█' * round(30 * wins / games)}")
    endings = ", ".join(f"{reason} {count:,}" for reason, count in result.ended.items())
    return "\n".join(
        [
            *lines,
            "",
            f"Rounds: median {rounds.median}, mean {rounds.mean:.1f}, 99% within {rounds.p99}",
            f"Ended: {endings}",
            f"Decisions: {result.decisions:,} in {result.cpu_seconds:.2f} CPU seconds",
        ]
    )
