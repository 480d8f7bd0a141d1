"""Where Cardwright keeps its own files."""

import os
from functools import cache
from pathlib import Path


def cache_folder() -> Path:
    """For what can be made or fetched again."""
    import platformdirs

    return Path(os.environ.get("CARDWRIGHT_CACHE") or platformdirs.user_cache_dir("cardwright", False))


def data_folder() -> Path:
    """For what must last: the server's database, printer offsets, what was last printed."""
    import platformdirs

    return Path(os.environ.get("CARDWRIGHT_DATA") or platformdirs.user_data_dir("cardwright", False))


@cache
def translation_files() -> dict[str, Path]:
    """By language, as "pt-BR". A translator's own folder goes before the bundled one."""
    folders = [
        Path(__file__).with_name("locales"),
        *map(Path, filter(None, [os.getenv("CARDWRIGHT_TRANSLATIONS")])),
    ]
    return {file.stem.replace("_", "-"): file for folder in folders for file in sorted(folder.glob("*.po"))}
