"""The decks that ship with Cardwright: ordinary deck folders, opened by name."""

from pathlib import Path

FIRST_EXAMPLES = ("countries", "elements", "heroes")
"""Those of release 0.1, which are listed first."""


def example_folders() -> dict[str, Path]:
    settings = sorted(Path(__file__).parent.glob("*/deck.toml"))
    folders = {file.parent.name: file.parent for file in settings}
    return {name: folders[name] for name in FIRST_EXAMPLES} | folders
