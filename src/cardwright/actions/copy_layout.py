"""Give a deck a starter layout of its own, to edit."""

from pathlib import Path

from cardwright.actions.deck_folder import draft_of
from cardwright.actions.decks import find_deck
from cardwright.atomic import write_file
from cardwright.editing.starter_layouts import starter_layout, starter_size
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.printing.sizes import Size
from cardwright.reading import SETTINGS_FILE
from cardwright.reading.layouts.parse import layout_text
from cardwright.reading.settings.write import amended


def copy_layout(name: str, folder: Path) -> tuple[Path, Size]:
    """It goes first among the deck's layouts that have no condition. Returns its file and the card size."""
    if not folder.is_dir():
        fix = Fix(terminal=tr("Make a deck folder with `cardwright new`."))
        raise CardwrightError(Problem("not-a-folder", tr("{path} is not a folder.", path=str(folder)), fix))
    files = find_deck(folder)
    compiled = draft_of(files, reading := files.read()).compiled
    layout, size = starter_layout(name, compiled), starter_size(name, compiled.deck)
    # A draft gives a header to a column that has none in the table.
    names = compiled.draft.column_names()
    in_table = {names.get(f"c{column.position}"): column.name for column in reading.columns}
    layout = layout.with_columns(lambda column: in_table.get(column, column))
    if (file := folder / layout.file).exists():
        message = tr("{path} already exists.", path=str(file))
        raise CardwrightError(Problem("layout-exists", message, Fix(tr("Move it away to start again."))))
    listed, settings = list(files.settings.look.layouts), folder / SETTINGS_FILE
    others = compiled.deck.layouts
    listed.insert(next((at for at, each in enumerate(others) if not each.when), len(listed)), layout.file)
    settings.touch()
    naming_it = amended(settings, "look", {"size": size.name, "layouts": listed})
    file.parent.mkdir(exist_ok=True)
    write_file(file, layout_text(layout).encode())
    write_file(settings, naming_it)
    return file, size
