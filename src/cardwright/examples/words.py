"""The words of the example decks that are offered in other languages, as translators are given them."""

import csv
import tomllib
from pathlib import Path

TRANSLATED = ("countries", "animals", "food", "stars")
CONTEXT = "an example deck"
WORDED_COLUMNS = ("Name", "Set", "Description")
NAMED_BY_CLDR = "countries"
"""Its cards' names need no translator."""


def example_words(folder: Path) -> list[str]:
    settings = tomllib.loads((folder / "deck.toml").read_text("utf-8"))
    with (folder / "cards.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    columns = [each for each in WORDED_COLUMNS if (folder.name, each) != (NAMED_BY_CLDR, "Name")]
    cells = [row.get(column, "") for column in columns for row in rows]
    words = [settings["title"], settings["description"], *settings["credits"], *rows[0], *cells]
    return list(dict.fromkeys(filter(None, words)))
