"""The decks that ship with Cardwright: ordinary deck folders, opened by name."""

from pathlib import Path

FIRST_EXAMPLES = ("countries", "elements", "heroes")
"""Those of release 0.1, which are listed first."""
COVERS = Path(__file__).with_name("covers")
"""Drawn by scripts/draw_covers.py."""


def example_folders() -> dict[str, Path]:
    settings = sorted(Path(__file__).parent.glob("*/deck.toml"))
    folders = {file.parent.name: file.parent for file in settings}
    return {name: folders[name] for name in FIRST_EXAMPLES} | folders


def example_cover(name: str, folder: Path | None) -> Path | None:
    """None unless the deck in this folder is an example."""
    is_example = folder is not None and folder.resolve().parent == COVERS.resolve().parent
    return file if is_example and (file := COVERS / f"{name}.webp").is_file() else None
