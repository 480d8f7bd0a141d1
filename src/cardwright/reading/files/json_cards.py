"""Finds the cards in a JSON document, however it wraps them, and lays them out as a grid."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.reading.codes import are_codes
from cardwright.reading.files.json_fields import RecordReader, label_of, name_value_pairs
from cardwright.reading.files.json_text import parse_json, too_deep
from cardwright.reading.files.sheet_choice import named_sheet, others_note
from cardwright.reading.grid import Declared, Grid, cell_text
from cardwright.reading.limits import MOST_NESTING, check_extent
from cardwright.reading.text import unused
from cardwright.reading.values.column import is_figure
from cardwright.reading.values.quantity import is_bare_number
from cardwright.reading.values.units import convert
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

    def __post_init__(self) -> None:
        sample = [self.fields.row(record) for record in self.records[:20]]
        self.stats = {key for row in sample for key in _figure_keys(row)}
        self.worth = len(self.records) * len(self.stats) * (2 if _named_for_cards(self.name) else 1)
        columns = ([row.get(key, "") for row in sample] for key in sample[0])
        self.codes = next(({cell.upper() for cell in cells} for cells in columns if are_codes(cells)), set())


@dataclass
class _JsonDeck:
    """Groups that are the sets of one deck."""

    groups: list[_Group]

    @property
    def worth(self) -> int:
        return sum(group.worth for group in self.groups)

    @property
    def sets(self) -> list[str]:
        """A name for each group, where there are several."""
        first, *others = self.groups
        names = [each.title if each.title != first.title else each.name for each in others]
        return [first.title if others[0].title != first.title else first.name, *names] if others else []

    @property
    def title(self) -> str:
        return "" if self.groups[0].title in self.sets else self.groups[0].title

    @property
    def declared(self) -> dict[str, Declared]:
        return self.groups[0].fields.declared

    def takes(self, group: _Group) -> bool:
        """A deck has each code once, and its units convert into one another."""
        if any(2 * len(group.codes & each.codes) > len(group.codes) for each in self.groups):
            return False
        units = [(own.unit, self.declared.get(key, own).unit) for key, own in group.fields.declared.items()]
        return all(convert(1, own, usual) is not None for own, usual in units if own and usual)


def read_json(file: str, text: str, sheet: str | None, *, recorded: bool) -> Grid:
    """`recorded` is `Settings.are_recorded`."""
    document = parse_json(file, text)
    _check_depth(file, document)
    groups = list(_groups(file, document, "", ()))
    if not groups:
        fix = Fix(tr("Make it a list such as {example}.", example='[{"name": "Lion", "speed": 80}]'))
        raise CardwrightError(Problem("json-without-cards", tr("The JSON holds no cards."), fix, file=file))
    decks = _decks(groups, split=True)
    if recorded and (sheet is None or sheet not in decks):
        # Release 0.1 joined all the groups that had the same stats.
        decks = _decks(groups, split=False)
    names = list(decks)
    name = names[0] if sheet is None else named_sheet(file, sheet, names)
    deck, notes = decks[name], others_note(file, name, names if sheet is None else [])
    chosen = name if len(names) > 1 else None
    records = [record for group in deck.groups for record in group.records]
    check_extent(file, len(records), 0)
    labelled = deck.groups[0].fields.lists
    if isinstance(records[0], list) and not any(len(each) == len(records[0]) for each in labelled):
        cells = [[cell_text(cell) for cell in record] for record in records]
        return Grid(cells, file, deck.title, chosen, problems=notes)
    rows = _rows(file, deck)
    return Grid(rows, file, deck.title, chosen, records=True, declared=deck.declared, problems=notes)


def _decks(groups: Sequence[_Group], *, split: bool) -> dict[str, _JsonDeck]:
    """By name. Groups with the same stats are one deck, unless `split` and they cannot be."""
    found: list[_JsonDeck] = []
    latest: dict[frozenset[str], _JsonDeck] = {}
    for group in groups:
        deck = latest.get(frozenset(group.stats))
        if deck and (not split or deck.takes(group)):
            deck.groups.append(group)
        else:
            found.append(_JsonDeck([group]))
            latest[frozenset(group.stats)] = found[-1]
    most = max(deck.worth for deck in found)
    decks: dict[str, _JsonDeck] = {}
    for deck in found:
        if deck.worth == most or (4 * deck.worth >= most and len(deck.groups[0].stats) > 1):
            decks[unused(deck.title or deck.groups[0].name or str(len(decks) + 1), decks, " ")] = deck
    return decks


def _rows(file: str, deck: _JsonDeck) -> list[list[str]]:
    rows = []
    headers: dict[str, None] = {}
    for group, name in zip_longest(deck.groups, deck.sets):
        for record in group.records:
            row = group.fields.row(record)
            rows.append(({} if name is None else {"Set": name}) | row | _own_units(row, group, deck))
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


def _own_units(row: Mapping[str, str], group: _Group, deck: _JsonDeck) -> dict[str, str]:
    """The cells of a later group that are in another unit than the deck's, with that unit."""
    return {
        key: f"{row[key]} {own.unit}"
        for key, own in group.fields.declared.items()
        if own.unit not in ("", deck.declared.get(key, Declared()).unit) and is_bare_number(row.get(key, ""))
    }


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
