"""Finds the cards in a JSON document, however it wraps them, and lays them out as a grid."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from cardwright.errors import CardwrightError
from cardwright.messages import (
    Fix,
    Problem,
    tr,
)
from cardwright.reading.files.json_fields import RecordReader, label_of, name_value_pairs
from cardwright.reading.files.json_text import parse_json, too_deep
from cardwright.reading.files.sheet_choice import named_sheet, others_note
from cardwright.reading.grid import Grid, cell_text
from cardwright.reading.limits import MOST_NESTING, check_extent
from cardwright.reading.values.column import is_figure
from cardwright.reading.vocabulary import means, mentions

_TITLES = ("deck", "deckName", "deck_name", "collection", "theme")

Holders = tuple[Mapping[str, Any], ...]


@dataclass
class _Group:
    """Records that may be cards."""

    name: str
    records: list[Any]
    fields: RecordReader
    title: str
    sets: list[str] = field(default_factory=list)
    """Each record's set, once groups are joined."""

    def __post_init__(self) -> None:
        sample = [self.fields.row(record) for record in self.records[:20]]
        self.stats = {key for row in sample for key in _figure_keys(row)}
        self.worth = len(self.records) * len(self.stats) * (2 if _named_for_cards(self.name) else 1)


def read_json(file: str, text: str, sheet: str | None) -> Grid:
    document = parse_json(file, text)
    _check_depth(file, document)
    groups = _joined(list(_groups(file, document, "", ())))
    if not groups:
        fix = Fix(tr("Make it a list such as {example}.", example='[{"name": "Lion", "speed": 80}]'))
        raise CardwrightError(Problem("json-without-cards", tr("The JSON holds no cards."), fix, file=file))
    most = max(group.worth for group in groups)
    decks = [
        group for group in groups if 4 * group.worth >= most and (len(group.stats) > 1 or group.worth == most)
    ]
    names = [group.title or group.name or str(number) for number, group in enumerate(decks, start=1)]
    name = names[0] if sheet is None else named_sheet(file, sheet, names)
    group, notes = decks[names.index(name)], others_note(file, name, names if sheet is None else [])
    chosen = name if len(names) > 1 else None
    check_extent(file, len(group.records), 0)
    if isinstance(group.records[0], list) and not any(
        len(each) == len(group.records[0]) for each in group.fields.lists
    ):
        cells = [[cell_text(cell) for cell in record] for record in group.records]
        return Grid(cells, file, group.title, chosen, problems=notes)
    return Grid(
        _rows(file, group),
        file,
        group.title,
        chosen,
        records=True,
        declared=group.fields.declared,
        problems=notes,
    )


def _rows(file: str, group: _Group) -> list[list[str]]:
    rows = []
    headers: dict[str, None] = {}
    for at, record in enumerate(group.records):
        rows.append(({"Set": group.sets[at]} if group.sets else {}) | group.fields.row(record))
        headers |= dict.fromkeys(rows[-1])
        check_extent(file, 0, len(headers))
    # A field spelt "Speed" on one card and "speed" on another is one field.
    spellings: dict[str, list[str]] = {}
    for header in headers:
        alike = spellings.setdefault(header.strip().casefold(), [])
        clash = any(header in row and other in row for row in rows for other in alike)
        (spellings.setdefault(f"\0{header}", []) if clash else alike).append(header)
    return [
        [names[0] for names in spellings.values()],
        *(
            [next((row[name] for name in names if name in row), "") for names in spellings.values()]
            for row in rows
        ),
    ]


def _check_depth(file: str, document: object) -> None:
    level = [document]
    for _ in range(MOST_NESTING):
        inner = (
            node.values() if isinstance(node, dict) else node
            for node in level
            if isinstance(node, dict | list)
        )
        level = [child for children in inner for child in children if isinstance(child, dict | list)]
    if level:
        raise too_deep(file)


def _figure_keys(row: Mapping[str, str]) -> list[str]:
    return [key for key, cell in row.items() if is_figure(cell) and not mentions(key, "identifier")]


def _groups(file: str, node: Any, name: str, holders: Holders) -> Iterator[_Group]:
    records = _records(node)
    if records and not _are_groups(records):
        title = next(filter(None, map(_title, holders)), "")
        yield _Group(name, records, RecordReader(holders, node), title)
    elif isinstance(node, dict | list):
        if len(node) > 1000:
            message = tr("The JSON is not a list of cards, or splits them into more than 1,000 groups.")
            raise CardwrightError(
                Problem("too-many-groups", message, Fix(tr("Make it a list of cards.")), file=file)
            )
        for key, child in node.items() if isinstance(node, dict) else ((name, child) for child in node):
            yield from _groups(file, child, key, (node, *holders) if isinstance(node, dict) else holders)


def _title(holder: Mapping[str, Any]) -> str:
    about = [
        inner for key, inner in holder.items() if key in ("info", "meta", "deck") and isinstance(inner, dict)
    ]
    named = [value for key, value in holder.items() if key in _TITLES and isinstance(value, str)]
    return next(filter(None, [*map(label_of, [holder, *about]), *named]), "")


def _records(node: Any) -> list[Any]:
    """The node's children as records, if they are alike."""
    if isinstance(node, list):
        rows = [
            row for row in node if isinstance(row, list) and not any(isinstance(c, dict | list) for c in row)
        ]
        objects = [item for item in node if isinstance(item, dict)]
        return max(objects, rows, key=len) if 2 * max(len(objects), len(rows)) > len(node) else []
    if not isinstance(node, dict) or len(node) < 2:
        return []
    objects_by_key = {key: item for key, item in node.items() if isinstance(item, dict)}
    if len(objects_by_key) > max(1, 0.7 * len(node)):
        return _keyed(objects_by_key)
    if all(
        isinstance(item, list) and item and not isinstance(item[0], dict | list) for item in node.values()
    ):
        return _of_lists(node)
    return []


def _keyed(objects: dict[str, dict[str, Any]]) -> list[Any]:
    first, second, *_ = objects.values()
    if 2 * len(first.keys() & second.keys()) < max(min(len(first), len(second)), 1):
        return []
    if all(key.isdecimal() for key in first) and not any(isinstance(cell, dict) for cell in first.values()):
        # As pandas writes a table: each column keyed by row number.
        return [{header: column.get(row) for header, column in objects.items()} for row in first]
    header = "Key" if any(means(key, "name") for key in first) else "Name"
    return [{header: key, **item} for key, item in objects.items()]


def _of_lists(lists: dict[str, list[Any]]) -> list[Any]:
    if any(not is_figure(cell_text(item[0])) and item[0] is not None for item in lists.values()):
        even = len({len(item) for item in lists.values()}) == 1
        return (
            [dict(zip(lists, row, strict=True)) for row in zip(*lists.values(), strict=True)] if even else []
        )
    return [{"Name": key, "Stat": item} for key, item in lists.items()]


def _are_groups(records: Sequence[Any]) -> bool:
    """Whether these are decks or sets, each with cards of its own, rather than cards."""
    fields = RecordReader((), None)
    for record in records[:3]:
        if not isinstance(record, dict):
            return False
        own = _figure_keys(fields.row({key: v for key, v in record.items() if not _records(v)}))
        held = [_records(value) for key, value in record.items() if not own or _named_for_cards(key)]
        named = [
            found for found in held if len(found) > 1 and isinstance(found[0], dict) and label_of(found[0])
        ]
        groups = [found for found in named if not name_value_pairs(found)]
        if not any(_figure_keys(fields.row(found[0])) or _are_groups(found) for found in groups):
            return False
    return True


def _named_for_cards(key: str) -> bool:
    return mentions(key.rstrip("sn"), "thing") or mentions(key, "thing")


def _joined(groups: Sequence[_Group]) -> list[_Group]:
    """Groups with the same stats are the sets of one deck."""
    decks: dict[frozenset[str], _Group] = {}
    for group in groups:
        first = decks.setdefault(frozenset(group.stats), group)
        if first is not group:
            by_title = group.title != first.title
            first.sets = first.sets or [first.title if by_title else first.name] * len(first.records)
            first.sets += [group.title if by_title else group.name] * len(group.records)
            first.records = [*first.records, *group.records]
            first.worth += group.worth
    for group in decks.values():
        group.title = "" if group.title in group.sets else group.title
    return list(decks.values())
