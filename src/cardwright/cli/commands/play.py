from pathlib import Path
from typing import Annotated

import typer

from cardwright.cli.arguments import GameName, RuleList, Sheet, pairs
from cardwright.cli.output import warn


def command(
    deck: Annotated[
        str | None,
        typer.Argument(
            metavar="DECK",
            help="A deck folder, its zip, a table, or an example such as countries or heroes.",
        ),
    ] = None,
    game: GameName = None,
    rule: RuleList = None,
    players: Annotated[
        str | None,
        typer.Option(metavar="NAME,...", help="The people who share this keyboard. Default: you alone."),
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="A,B,...", help="Bots to seat: random, casual or expert. Default: casual, as needed."
        ),
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A new file to keep the game in. Default: the data folder."),
    ] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")] = None,
    pace: Annotated[
        float, typer.Option(metavar="SECONDS", min=0, max=10, help="The pause before a bot's move.")
    ] = 0.8,
    seed: Annotated[int | None, typer.Option(help="The same seed deals the same cards.")] = None,
    sheet: Sheet = None,
) -> None:
    """Play in the terminal, against bots or passing the keyboard."""
    from random import Random

    from cardwright.cli.terminal.game import play_games
    from cardwright.cli.terminal.players import seat_players
    from cardwright.cli.terminal.saves import SavedGame, read_record
    from cardwright.engine import Chance, Match
    from cardwright.games import choose_rules

    luck = None if seed is None else Random(seed)
    if resume:
        if any(given is not None for given in (deck, game, rule or None, players, bots, seed, sheet)):
            raise typer.BadParameter(
                "a saved game has its own deck, rules and players: leave those out.", param_hint="--resume"
            )
        record = read_record(resume)
        saved = SavedGame(record.resume(), record.players, resume)
        if save and save != resume:
            saved.keep_in(save)
    elif deck is None:
        raise typer.BadParameter(
            "name a deck, such as countries, or --resume a saved game.", param_hint="DECK"
        )
    else:
        from cardwright.actions.decks import open_deck

        changes = pairs(rule)
        opened = open_deck(deck, sheet=sheet)
        warn(opened.problems)
        rules = choose_rules(opened.deck, game, changes)
        seated = seat_players(rules, players, bots)
        saved = SavedGame.begin(Match(opened.deck, rules, len(seated), chance=Chance(luck)), seated, save)
    play_games(saved, pace, luck)
