"""The parts in which two drafts differ: what each holds, what it is called, and how to put one back."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from dataclasses import replace as replace_settings
from typing import Any

from msgspec.structs import replace

from cardwright.editing.deck_edits import checked_settings
from cardwright.editing.draft import Column, Draft, Row
from cardwright.games import GAMES
from cardwright.messages import Text, joined, listing, shortened, tr, trn, verbatim
from cardwright.reading.heading import read_heading
from cardwright.reading.settings.model import StatSettings
from cardwright.reading.settings.write import settings_data

DESIGN_PARTS = (("layouts",), ("files",), ("icon_files",))
"""How the paths start of those that are not settings."""
_MOST_NAMED = 3
_COLUMN_FIELDS = ("role", "shown")
_STAT_FIELDS = tuple(each.name for each in fields(StatSettings))
_SETTING_NAMES = {
    "title": tr("the deck's title"),
    "description": tr("the deck's description"),
    "credits": tr("the credits"),
    "link": tr("the deck's link"),
    "language": tr("the deck's language"),
    "game": tr("the deck's game"),
    "sets": tr("the name of a set"),
    "suits": tr("the suits"),
    "theme": tr("the theme"),
    "size": tr("the card size"),
    "colour": tr("the main colour"),
    "set_colours": tr("the colours"),
    "automatic_icons": tr("the icons"),
    "suit_icons": tr("the icons"),
    "icons": tr("the icons"),
    "icon_files": tr("the icons"),
    "labels": tr("the words on the cards"),
}


@dataclass(frozen=True, slots=True)
class Part:
    """A cell has a row and a column, a card's picture only a row, and a setting a path.

    The path of a column's setting is its one name. The picture on the back has none of the three.
    """

    row: str | None = None
    column: str | None = None
    path: tuple[str, ...] = ()


class Contents:
    """A draft, for looking up many of its parts."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.rows = {row.id: row for row in draft.rows}
        self.columns = {column.id: column for column in draft.columns}
        self.settings = dict(_leaves(settings_data(draft.settings)))
        self.settings |= {("layouts", layout.name): layout for layout in draft.layouts}
        self.settings |= {("files", path): name for path, name in draft.files.items()}
        self.settings |= {("icon_files", name): picture for name, picture in draft.icons.items()}

    def value(self, part: Part) -> object:
        """None where it is empty, or its card or column is not there."""
        if part.row is not None:
            if not (row := self.rows.get(part.row)):
                return None
            if part.column is not None:
                return row.cells.get(part.column)
            return (row.photo, row.drawing, row.icon) if row.photo or row.drawing or row.icon else None
        if part.column is not None:
            column, [name] = self.columns.get(part.column), part.path
            return column and getattr(column if name in _COLUMN_FIELDS else column.stat, name)
        return self.settings.get(part.path) if part.path else self.draft.logo

    def card_name(self, row_id: str) -> Text:
        name = self.draft.text(self.rows[row_id], "name")
        return verbatim(shortened(name)) if name else tr("a card with no name")


def changed_parts(before: Contents, after: Contents) -> list[Part]:
    """Order is left out: a move loses nothing."""
    parts = []
    for row_id in before.rows | after.rows:
        old, new = (each.rows.get(row_id) or Row(row_id) for each in (before, after))
        if old != new:
            parts += [*(Part(row_id, column) for column in old.cells | new.cells), Part(row_id)]
    for column in before.columns | after.columns:
        parts += [Part(None, column, (name,)) for name in (*_COLUMN_FIELDS, *_STAT_FIELDS)]
    parts += [*(Part(path=path) for path in before.settings | after.settings), Part()]
    return [part for part in parts if before.value(part) != after.value(part)]


def with_parts_of(source: Contents, parts: Sequence[Part], draft: Draft) -> Draft:
    """The draft, which has these parts' cards and columns, with what the source holds in them."""
    rows, columns = {row.id: row for row in draft.rows}, {column.id: column for column in draft.columns}
    for part in parts:
        if part.row is not None:
            rows[part.row] = _row_with(rows[part.row], part.column, source.rows[part.row])
        elif part.column is not None:
            columns[part.column] = _column_with(columns[part.column], part.path[0], source.value(part))
        elif part.path[:1] in DESIGN_PARTS:
            draft = _with_design_part(draft, part.path, source.draft)
        elif part.path:
            data = settings_data(draft.settings)
            _copy_setting(source.settings, part.path, data)
            draft = draft.changed(settings=checked_settings(data))
        else:
            draft = draft.changed(logo=source.draft.logo)
    return draft.changed(rows=tuple(rows.values()), columns=tuple(columns.values()))


def name_of(part: Part, *drafts: Contents) -> Text:
    """For a list or a heading, in the words of the first draft that has its card and its column."""
    card = next((each.card_name(part.row) for each in drafts if part.row and part.row in each.rows), None)
    label = next(
        (_label(each.columns[part.column]) for each in drafts if part.column and part.column in each.columns),
        None,
    )
    if card and label is not None:
        return tr("{column} of {card}", column=shortened(label), card=card)
    if card:
        return tr("the picture of {card}", card=card)
    if label is not None:
        return tr("the column {column}", column=shortened(label))
    match part.path:
        case ():
            return tr("the picture on the back")
        case ("layouts", name):
            return tr('the layout "{name}"', name=name)
        case ("files", path):
            return tr('the file "{name}"', name=path.rpartition("/")[2])
        case ("rules", game, rule) if game in GAMES and rule in GAMES[game].options.described():
            return tr('the rule "{rule}"', rule=GAMES[game].options.described()[rule].label)
        case ("look", name, *_) | (name, *_) if name in _SETTING_NAMES:
            return _SETTING_NAMES[name]
    return tr("the deck's settings")


def summary(before: Draft, after: Draft) -> Text:
    """What was done to make one from the other, in whole sentences."""
    old, new = Contents(before), Contents(after)
    rows, columns = old.rows.keys() & new.rows.keys(), old.columns.keys() & new.columns.keys()
    parts = [
        part
        for part in changed_parts(old, new)
        if (part.row is None or part.row in rows) and (part.column is None or part.column in columns)
    ]
    added, removed = _only_in(new, old), _only_in(old, new)
    names = list(dict.fromkeys(name_of(part, old) for part in parts[:_MOST_NAMED]))
    if len(parts) > _MOST_NAMED:
        names[-1:] = [trn("{count} other thing", "{count} other things", len(parts) - len(names) + 1)]
    said = joined(
        [
            tr("Added {things}.", things=added) if added else None,
            tr("Removed {things}.", things=removed) if removed else None,
            tr("Changed {things}.", things=listing(names)) if names else None,
        ]
    )
    if said:
        return said
    if list(old.rows) != list(new.rows):
        return tr("Changed the order of the cards.")
    if list(old.columns) != list(new.columns):
        return tr("Changed the order of the columns.")
    if before.layouts != after.layouts:
        return tr("Changed the order of the layouts.")
    return tr("Changed how the table is read.")


def _label(column: Column) -> str:
    """As the table's heading shows it, without its unit."""
    return column.stat.label or (
        read_heading(column.header).label if column.role == "stat" else column.header
    )


def _only_in(one: Contents, other: Contents) -> Text:
    cards = [one.card_name(row) for row in one.rows if row not in other.rows]
    columns = [name_of(Part(None, column), one) for column in one.columns if column not in other.columns]
    return listing([*cards, *columns], most=_MOST_NAMED)


def _leaves(data: Mapping[str, Any], path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], object]]:
    for key, value in data.items():
        if isinstance(value, dict):
            yield from _leaves(value, (*path, key))
        else:
            yield (*path, key), value


def _copy_setting(
    source: Mapping[tuple[str, ...], object], path: tuple[str, ...], data: dict[str, Any]
) -> None:
    for key in path[:-1]:
        data = data.setdefault(key, {})
    if path in source:
        data[path[-1]] = source[path]
    else:
        data.pop(path[-1], None)


def _with_design_part(draft: Draft, path: tuple[str, ...], source: Draft) -> Draft:
    kind, name = path
    if kind == "files":
        files = draft.files | {name: source.files.get(name, "")}
        return draft.changed(files={file: stored for file, stored in files.items() if stored})
    if kind == "icon_files":
        icons = draft.icons | {name: source.icons.get(name, "")}
        return draft.changed(icons={icon: stored for icon, stored in icons.items() if stored})
    wanted = {each.name: each for each in source.layouts if each.name == name}
    layouts = {each.name: each for each in draft.layouts if each.name != name or wanted} | wanted
    return draft.changed(layouts=tuple(layouts.values()))


def _row_with(row: Row, column: str | None, source: Row) -> Row:
    if column is None:
        return replace(row, photo=source.photo, drawing=source.drawing, icon=source.icon)
    return row.with_cells({column: source.cells.get(column, "")})


def _column_with(column: Column, name: str, value: Any) -> Column:
    if name in _COLUMN_FIELDS:
        return replace(column, **{name: value})
    return replace(column, stat=replace_settings(column.stat, **{name: value}))
