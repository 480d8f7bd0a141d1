"""Asking the person at the keyboard, who may answer or may want something else."""

import os
from collections.abc import Callable
from pathlib import Path

from rich.console import RenderableType

from cardwright.cli.terminal.chooser import Chooser, TypoError
from cardwright.cli.terminal.panels import keyboard_help
from cardwright.cli.terminal.rulebook import how_to_play
from cardwright.cli.terminal.saves import SavedGame
from cardwright.cli.terminal.screen import Screen
from cardwright.engine import Move
from cardwright.errors import CardwrightError


class EndedError(Exception):
    """A player has asked to end the game on the score."""


class Keyboard:
    def __init__(self, screen: Screen, game: SavedGame) -> None:
        self._screen, self._game = screen, game

    def choose(self, chooser: Chooser, draw: Callable[[list[RenderableType]], None]) -> Move:
        """Ask until the answers name a move. `draw` shows the table above a menu."""
        draw(chooser.menu())
        while not (move := chooser.move):
            match (typed := self.ask(chooser.question())).lower():
                case "table":
                    draw(chooser.menu())
                case "back":
                    chooser.back()
                    draw(chooser.menu())
                case _:
                    self._answer(chooser, typed)
        return move

    def ask(self, question: str) -> str:
        """An answer, once the words that may be typed at any question are dealt with."""
        screen, match = self._screen, self._game.match
        while True:
            typed = screen.ask(question)
            word, _, rest = typed.partition(" ")
            match typed.lower():
                case "quit" | "q" | "exit":
                    raise EOFError
                case "help" | "?":
                    screen.show(keyboard_help())
                case "rules":
                    screen.show(how_to_play(match.rules, match.deck))
                case "end":
                    if screen.confirm("End the game on the score?"):
                        raise EndedError
                case _ if word.lower() == "save":
                    self._save(rest.strip().strip("\"'"))
                case _:
                    return typed

    def _answer(self, chooser: Chooser, typed: str) -> None:
        try:
            chooser.answer(typed)
        except TypoError as typo:
            self._screen.warn(str(typo))
        else:
            self._screen.show(*chooser.menu())

    def _save(self, name: str) -> None:
        game = self._game
        path = Path(os.path.expanduser(name))  # noqa: PTH111 - Path.expanduser raises for an unknown user
        try:
            if name and path != game.path:
                game.keep_in(path)
        except CardwrightError as error:
            self._screen.warn(str(error))
        else:
            self._screen.say(f"Saved in {game.path}")
