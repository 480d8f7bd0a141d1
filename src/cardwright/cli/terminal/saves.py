"""Saved games as files."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Self

from cardwright.atomic import write_file
from cardwright.engine import Match, Player, Record, RecordError
from cardwright.errors import CardwrightError, reason_for
from cardwright.folders import data_folder
from cardwright.games import GAMES
from cardwright.messages import Fix, Problem, tr


@dataclass
class SavedGame:
    """A match, and the file in which it is kept up to date."""

    match: Match
    players: Sequence[Player]
    path: Path
    first_path: Path | None = None
    """In a rematch, that of the game from which the files are numbered."""

    @classmethod
    def begin(cls, match: Match, players: Sequence[Player], path: Path | None) -> Self:
        """Without a path it is kept in the data folder."""
        game = cls(match, players, path or _usual_path(match))
        game.keep_in(game.path)
        return game

    def rematch(self, match: Match) -> Self:
        first = self.first_path or self.path
        return replace(self.begin(match, self.players, _unused_like(first)), first_path=first)

    def keep_in(self, path: Path) -> None:
        """From now on. No file is ever replaced: a typing mistake could name the deck's own table."""
        if os.path.lexists(path):
            fix = Fix(tr("Choose another name for the saved game."))
            raise CardwrightError(Problem("file-exists", tr("{path} already exists.", path=str(path)), fix))
        self._write(path)
        self.first_path = None

    def update(self) -> str | None:
        """If the file can no longer be written, keep the game in the data folder and say so."""
        try:
            self._write(self.path)
        except CardwrightError as error:
            self.keep_in(_usual_path(self.match))
            return f"{error} The game is now kept in {self.path}."
        return None

    def _write(self, path: Path) -> None:
        write_file(path, Record.of(self.match, self.players).to_json())
        self.path = path


def read_record(path: Path) -> Record:
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises for a name that is too long
        fix = Fix(terminal=tr("Name a game that `cardwright play` saved."))
        raise CardwrightError(Problem("no-such-file", tr("There is no file {path}.", path=str(path)), fix))
    try:
        return Record.from_json(path.read_bytes().removeprefix(b"\xef\xbb\xbf"), GAMES)
    except OSError as error:
        message = tr("{path} could not be read ({reason}).", path=str(path), reason=reason_for(error))
        raise CardwrightError(
            Problem("file-unreadable", message, Fix(tr("Check its permissions.")))
        ) from error
    except RecordError as error:
        raise RecordError(replace(error.problem, file=str(path))) from error


def _usual_path(match: Match) -> Path:
    return _unused_like(
        data_folder() / "games" / f"{match.rules.spec.id}-{datetime.now():%Y-%m-%d-%H%M}.json"
    )


def _unused_like(path: Path) -> Path:
    names = (path if number == 1 else path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
