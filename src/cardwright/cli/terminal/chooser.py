"""Choosing a move a step at a time, by number or by name."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import groupby

from rich.columns import Columns
from rich.console import RenderableType
from rich.text import Text

from cardwright.engine import Move
from cardwright.messages import listing

KEY_STYLE = "bold cyan"
_MOST_NAMED = 6
_WIDEST_COLUMN = 38


@dataclass(frozen=True, slots=True)
class MenuChoice:
    """One answer on the way to a move."""

    question: str
    label: str
    detail: str = ""
    key: str = ""
    """What to type, where the table already shows it. Other choices are listed and numbered."""
    thing: object = None
    """Tells apart choices that read alike."""
    confirm: bool = False
    """Asked even where there is no other."""


ChoicePath = tuple[MenuChoice, ...]


class TypoError(Exception):
    """Its text tells the player what would do."""


class Chooser:
    def __init__(self, paths: Sequence[tuple[ChoicePath, Move]]) -> None:
        """No path may be the beginning of another."""
        self._paths = paths
        self._taken: ChoicePath = ()
        self._earlier: list[ChoicePath] = []

    @property
    def move(self) -> Move | None:
        """None until the answers leave only one."""
        return next((move for path, move in self._paths if path == self._taken), None)

    def question(self) -> str:
        first, *others = self._next_choices(self._taken).values()
        return first.question if others else f"{first.question} [Enter: {first.label}]"

    def menu(self) -> list[RenderableType]:
        unkeyed = {key: each for key, each in self._next_choices(self._taken).items() if not each.key}
        digits = len(str(len(unkeyed)))
        items = [
            Text.assemble(
                (f"{key:>{digits + 1}} ", KEY_STYLE), each.label, (each.detail and f" ({each.detail})", "dim")
            )
            for key, each in unkeyed.items()
        ]
        # One long choice would otherwise put all the short ones in a single column.
        runs = groupby(items, key=lambda item: item.cell_len > _WIDEST_COLUMN)
        return [Columns(run, column_first=True, padding=(0, 2)) for _, run in runs]

    def back(self) -> None:
        self._taken = self._earlier.pop() if self._earlier else ()

    def answer(self, typed: str) -> None:
        """Take one answer, or several with spaces between. After a TypoError nothing has changed."""
        try:
            taken = (*self._taken, _matching_choice(typed, self._next_choices(self._taken)))
        except TypoError:
            if not (taken := self._word_by_word(typed.split())):
                raise
        while len(following := tuple(self._next_choices(taken).values())) == 1 and not following[0].confirm:
            taken += following
        self._earlier.append(self._taken)
        self._taken = taken

    def _word_by_word(self, words: list[str]) -> ChoicePath:
        taken = self._taken
        try:
            for word in words:
                if not (choices := self._next_choices(taken)):
                    return ()
                taken += (_matching_choice(word, choices),)
        except TypoError:
            return ()
        return taken if words else ()

    def _next_choices(self, taken: ChoicePath) -> dict[str, MenuChoice]:
        """The choices that follow these, by what to type."""
        depth = len(taken)
        onward = dict.fromkeys(
            path[depth] for path, _ in self._paths if len(path) > depth and path[:depth] == taken
        )
        return {choice.key or str(number): choice for number, choice in enumerate(onward, start=1)}


def _matching_choice(typed: str, choices: dict[str, MenuChoice]) -> MenuChoice:
    text = _folded(typed)
    if not text and len(choices) == 1:
        return next(iter(choices.values()))
    names = {key: _folded(choice.label) for key, choice in choices.items()}
    found = [key for key in choices if _folded(key) == text]
    # One wrong digit must not play a card that happens to have that number in its name.
    if not found and text and not text.isdecimal():
        found = (
            [key for key, name in names.items() if name == text]
            or [key for key, name in names.items() if name.startswith(text)]
            or [key for key, name in names.items() if f" {text}" in name]
        )
    if len(found) == 1:
        return choices[found[0]]
    if found:
        raise TypoError(f"That could be {_either(found, choices)}.")
    raise TypoError(_advice(typed, choices, names))


def _advice(typed: str, choices: dict[str, MenuChoice], names: dict[str, str]) -> str:
    refusal = f'"{typed[:40]}" is not one of the choices. ' if typed else ""
    close = get_close_matches(_folded(typed[:40]), names.values(), n=1, cutoff=0.7)
    if nearest := [key for key, name in names.items() if name in close]:
        return f"{refusal}Did you mean {_either(nearest, choices)}?"
    return f"{refusal}Type {_either(list(choices), choices)}; or help."


def _either(keys: list[str], choices: dict[str, MenuChoice]) -> str:
    *others, last = [f"{key} ({choices[key].label})" if len(keys) < 4 else key for key in keys]
    if len(others) > _MOST_NAMED:
        others = [*others[:3], "…"]
    return str(listing([*others, last], "or"))


def _folded(text: str) -> str:
    """Without case or accents, which not every keyboard has."""
    letters = unicodedata.normalize("NFKD", " ".join(text.split()).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
