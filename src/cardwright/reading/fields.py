"""A deck's fields and icons, once its columns have their roles."""

from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath

from cardwright.deck import MOST_FIELD_LENGTH, MOST_FIELDS, MOST_ICONS, SLOTS, Card, Field
from cardwright.deck.rich_text import icon_name, icons_named
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.reading.heading import read_heading
from cardwright.reading.picture_names import is_icon_file, is_picture, written_source
from cardwright.reading.roles import Roles
from cardwright.reading.settings.model import Settings
from cardwright.reading.shape.table import ProblemLog, Table, TableColumn

FieldColumns = list[tuple[Field, TableColumn]]


def read_fields(table: Table, roles: Roles, keys: Mapping[int, str], log: ProblemLog) -> FieldColumns:
    found = [
        (Field(keys[column.position], read_heading(column.header).label, slot, column.header), column)
        for column in table.columns
        for slot in SLOTS
        if roles[column.position] == slot
    ]
    if len(found) > MOST_FIELDS:
        message = tr("A card has {most} fields at most.", most=MOST_FIELDS)
        fix = Fix(tr("Leave some columns off the cards."))
        raise CardwrightError(Problem("too-many-fields", message, fix, file=log.file or None))
    for _, column in found:
        for line, cell in zip(table.lines, column.cells, strict=True):
            if len(cell) > MOST_FIELD_LENGTH:
                message = tr("A field holds {most:,} characters at most.", most=MOST_FIELD_LENGTH)
                fix = Fix(tr("Shorten the text, or leave the column off the cards."))
                log.add(Problem("field-too-long", message, fix, severity="error"), line, column)
    return found


def own_icons(settings: Settings, files: Iterable[str], cards: Iterable[Card]) -> dict[str, str]:
    """By name: those in the icons folder, and over them those that the settings name."""
    icons = {icon_name(PurePosixPath(path).stem): path for path in files if is_icon_file(path)}
    if len(icons) > MOST_ICONS:
        # The folder holds a whole collection, or the cards' pictures.
        named = icons_named(text for card in cards for text in (card.description, *card.fields.values()))
        icons = {name: path for name, path in icons.items() if name in named}
    icons |= {
        icon_name(name): written_source(source) if is_picture(source) else source
        for name, source in settings.icons.items()
    }
    if len(icons) > MOST_ICONS:
        message = tr("A deck has {most} icons of its own at most.", most=MOST_ICONS)
        raise CardwrightError(Problem("too-many-icons", message, Fix(tr("Remove those that no card shows."))))
    return icons
