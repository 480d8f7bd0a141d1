"""Give a deck its own copy of a theme."""

import shutil
from pathlib import Path

from cardwright.atomic import new_folder, write_file
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.printing.theme import ENTRY, theme_folder
from cardwright.reading import SETTINGS_FILE
from cardwright.reading.settings.write import amended

OWN_THEME = f"theme/{ENTRY}"


def copy_theme(name: str, folder: Path) -> bool:
    """Returns whether the folder has settings, which then name the copy. A copy is never overwritten."""
    source, settings = theme_folder(name), folder / SETTINGS_FILE
    if folder.is_file():
        fix = Fix(terminal=tr("Make a deck folder from it with `cardwright new`."))
        raise CardwrightError(Problem("not-a-folder", tr("{path} is a file.", path=str(folder)), fix))
    if (folder / OWN_THEME).exists():
        message = tr("{path} already exists.", path=str(folder / OWN_THEME))
        raise CardwrightError(Problem("theme-exists", message, Fix(tr("Move it away to start again."))))
    with new_folder((folder / OWN_THEME).parent) as staged:
        shutil.copytree(source, staged, dirs_exist_ok=True, copy_function=shutil.copyfile)
        naming_it = amended(settings, "look", {"theme": OWN_THEME}) if settings.is_file() else None
    if naming_it:
        write_file(settings, naming_it)
    return naming_it is not None
