"""A deck's fields and icons, once its columns have their roles."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from cardwright.deck import MOST_FIELD_LENGTH, MOST_FIELDS, MOST_ICONS, SLOTS, Card, Deck, Field, Slot
from cardwright.deck.rich_text import icon_name, icons_named
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.reading.column_profile import ColumnProfile
from cardwright.reading.field_roles import guess_costs
from cardwright.reading.heading import read_heading
from cardwright.reading.picture_names import is_icon_file, is_picture, written_source
from cardwright.reading.private_columns import is_private
from cardwright.reading.roles import Roles
from cardwright.reading.settings.model import Settings
from cardwright.reading.shape.table import ProblemLog, Table, TableColumn
from cardwright.reading.stats import StatColumn
from cardwright.reading.vocabulary import means

FieldColumns = list[tuple[Field, TableColumn]]


def read_fields(
    table: Table, roles: Roles, keys: Mapping[int, str], settings: Settings, log: ProblemLog
) -> FieldColumns:
    found = [
        (_field(column, keys[column.position], slot, several=list(roles.values()).count(slot) > 1), column)
        for column in table.columns
        for slot in SLOTS
        if roles[column.position] == slot
    ]
    found = [
        (replace(field, label=chosen_label(column, settings) or field.label), column)
        for field, column in found
    ]
    if len(found) > MOST_FIELDS:
        message = tr("A card has {most} fields at most.", most=MOST_FIELDS)
        fix = Fix(tr("Leave some columns off the cards."))
        raise CardwrightError(Problem("too-many-fields", message, fix, file=log.file or None))
    for column in (each for _, each in found if max(map(len, each.cells), default=0) > MOST_FIELD_LENGTH):
        for line, cell in zip(table.lines, column.cells, strict=True):
            if len(cell) > MOST_FIELD_LENGTH:
                message = tr("A field holds {most:,} characters at most.", most=MOST_FIELD_LENGTH)
                fix = Fix(tr("Shorten the text, or leave the column off the cards."))
                log.add(Problem("field-too-long", message, fix, severity="error"), line, column)
    return found


def chosen_label(column: TableColumn, settings: Settings) -> str | None:
    return settings.field_labels.get(column.name) or settings.field_labels.get(f"#{column.position}")


def _field(column: TableColumn, key: str, slot: Slot, *, several: bool) -> Field:
    header = column.header
    general = means(header, "description", "general")
    labelled = {"rules": several and not general, "cost": several, "corner": True, "detail": True}.get(
        slot, False
    )
    # A header such as "Range (m)" keeps its unit, since a field's cells have none added.
    heading = read_heading(header)
    return Field(
        key,
        header if heading.unit else heading.label,
        slot,
        header,
        labelled and header.lower() not in ("", slot),
    )


def with_costs(stats: Sequence[StatColumn], fields: FieldColumns, settings: Settings) -> list[StatColumn]:
    """The stats, with those that are a rules card's costs marked."""
    rules = [column for field, column in fields if field.slot == "rules"]
    if settings.are_recorded or not rules:
        return list(stats)
    stated = {key for key, chosen in settings.stats.items() if chosen.cost is not None}
    profiles = [ColumnProfile(each.column) for each in stats if each.column and each.stat.key not in stated]
    costs = {each.column.position for each in guess_costs(profiles, list(map(ColumnProfile, rules)))}
    return [
        replace(each, stat=replace(each.stat, cost=True)) if each.stat.column in costs else each
        for each in stats
    ]


def report_left_off(table: Table, roles: Roles, chosen: Roles, deck: Deck, log: ProblemLog) -> None:
    """Names each column of text that a guess has left off the cards, and nothing that is in it."""
    in_layouts = {name for layout in deck.layouts for name in layout.columns()}
    for column in table.columns:
        if roles[column.position] != "ignore" or column.position in chosen or column.name in in_layouts:
            continue
        each = ColumnProfile(column)
        if deck.is_battle or not column.header or not each.sample or log.has(column):
            continue
        if each.pictures and deck.layouts:
            continue  # It may be their shared frame.
        message = tr("It is not on the cards.")
        if is_private(each):
            message = tr("It seems to be private, so it is not on the cards.")
        role = "detail" if not each.sentences else "rules" if deck.has_rules_cards else "flavour"
        role = "picture" if each.pictures else role
        fix = Fix(
            terminal=tr(
                'To show it, set "{column}" = "{role}" under [columns] in deck.toml.',
                column=column.name,
                role=role,
            ),
            page=tr("To show it, choose where on the card it goes."),
            setting=("columns", column.name),
            values=(role,),
        )
        log.add(Problem("column-left-off", message, fix, severity="note"), column=column)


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
