from typing import Annotated

import typer

from cardwright.cli.arguments import RuleList, Sheet, pairs


def command(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help="A game or preset. Without one, they are listed.")
    ] = None,
    rule: RuleList = None,
    deck: Annotated[
        str | None,
        typer.Option("--deck", metavar="DECK", help="Explain it for this deck and its house rules."),
    ] = None,
    sheet: Sheet = None,
) -> None:
    """Explain a game and its house rules."""
    from cardwright.cli.terminal.rulebook import all_games, one_game
    from cardwright.cli.terminal.screen import Screen
    from cardwright.games import choose_rules

    changes, cards = pairs(rule), None
    if deck is not None:
        from cardwright.actions.decks import open_deck

        cards = open_deck(deck, sheet=sheet).deck
    if game or cards:
        Screen().show(*one_game(choose_rules(cards, game, changes), cards))
    elif changes:
        raise typer.BadParameter("name the game that the rule is for.", param_hint="GAME")
    else:
        Screen().show(*all_games())
