"""The example decks by name, each in every language: `countries-de`."""

import os
from dataclasses import replace
from functools import cache
from itertools import groupby, starmap, zip_longest
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from cardwright.actions.example_words import CONTEXT, NAMED_BY_CLDR, is_worded
from cardwright.editing.ids import ID_HEADER
from cardwright.examples import example_folders
from cardwright.messages.languages import SOURCE_LANGUAGE, country_names, languages, translated
from cardwright.reading import DeckFiles, load_files
from cardwright.reading.settings.model import StatSettings


class Example(NamedTuple):
    original: str
    language: str

    @property
    def is_translated(self) -> bool:
        return self.language != SOURCE_LANGUAGE

    @property
    def name(self) -> str:
        return f"{self.original}-{self.language.lower()}" if self.is_translated else self.original

    def files(self, sheet: str | None = None) -> DeckFiles:
        files = load_files(example_folders()[self.original], sheet=sheet)
        return _translated(files, self) if self.is_translated else files


@cache
def all_examples() -> dict[str, Example]:
    names = example_folders()
    found = [Example(name, language) for language in languages() for name in names]
    return {example.name: example for example in found}


def example_named(name: str | Path) -> Example | None:
    """A file goes before an example of its name."""
    return None if os.path.lexists(name) else all_examples().get(str(name))


def _translated(files: DeckFiles, example: Example) -> DeckFiles:
    """The same cards, ids and stat keys in other words. What was guessed from the English is now stated."""
    language, reading, settings = example.language, files.read(), files.settings

    def word(text: str) -> str:
        return text and translated(language, text, None, 1, CONTEXT)[0]

    def cell(header: str, text: str) -> str:
        if (example.original, header) == (NAMED_BY_CLDR, "Name"):
            return country_names(language)[text]
        return word(text) if is_worded(header, text) else text

    headers, *body = files.grid.rows
    first_copies = (next(copies) for _, copies in groupby(reading.deck.cards, attrgetter("row")))
    rows = [
        [*starmap(cell, zip_longest(headers, row, fillvalue="")), card.id]
        for row, card in zip(body, first_copies, strict=True)
    ]
    stats = {
        column.key: replace(
            settings.stats.get(column.key, StatSettings()),
            column=word(column.header),
            wins=reading.deck.stat[column.key].wins,
        )
        for column in reading.columns
        if column.role == "stat"
    }
    roles = {word(column.header): column.role for column in reading.columns if column.role != "stat"}
    settings = replace(
        settings.with_table(decimal="."),
        title=word(reading.deck.title),
        description=word(settings.description),
        language=language,
        credits=tuple(map(word, settings.credits)),
        columns={**roles, ID_HEADER: "id"},
        stats=stats,
        suits={word(suit): colour for suit, colour in settings.suits.items()},
    )
    grid = replace(files.grid, rows=[[*map(word, headers), ID_HEADER], *rows])
    return replace(files, grid=grid, settings=settings)
