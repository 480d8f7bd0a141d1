"""The words of the example decks, as translators are given them."""

import csv
import tomllib
from pathlib import Path

from cardwright.deck import SUIT_COLOURS

CONTEXT = "an example deck"
NAMED_BY_CLDR = "countries"
"""Its cards' names need no translator."""
_WORDED_COLUMNS = ("Name", "Set", "Description", "Text", "Suit", "Weak to", "Resists", "Evolves from")


def is_worded(header: str, cell: str) -> bool:
    """Kinds, powers, rarities and the four usual suits are keywords, which a card shows in its language."""
    return header in _WORDED_COLUMNS and cell not in SUIT_COLOURS


def example_words(folder: Path) -> list[str]:
    settings = tomllib.loads((folder / "deck.toml").read_text("utf-8"))
    with (folder / "cards.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    headers = [each for each in rows[0] if (folder.name, each) != (NAMED_BY_CLDR, "Name")]
    cells = [row[header] for row in rows for header in headers if is_worded(header, row[header])]
    words = [settings["title"], settings["description"], *settings.get("credits", ()), *rows[0], *cells]
    return list(dict.fromkeys(filter(None, words)))
