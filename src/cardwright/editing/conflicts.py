"""Whether two people, each starting from the same draft, have changed the same thing."""

from collections.abc import Iterator
from dataclasses import asdict

from cardwright.editing.draft import Draft

_Place = tuple[str, ...]


def clashes(base: Draft, mine: Draft, theirs: Draft) -> list[str]:
    """Names each thing that both changed, and not alike."""
    was, ours, others = (dict(_parts(draft)) for draft in (base, mine, theirs))
    places = [
        place
        for place in ours | others | was
        if was.get(place) != ours.get(place) != others.get(place) != was.get(place)
    ]
    return list(dict.fromkeys(_named(place, (base, mine, theirs)) for place in places))


def _parts(draft: Draft) -> Iterator[tuple[_Place, object]]:
    """Order is left out: a move loses nothing."""
    for name, value in (asdict(draft.settings) | {"logo": draft.logo}).items():
        for inner, part in value.items() if isinstance(value, dict) else [("", value)]:
            yield ("deck", name, inner), part
    for column in draft.columns:
        for name, value in (asdict(column.stat) | {"role": column.role, "shown": column.shown}).items():
            yield ("column", column.id, name), [value]
    for row in draft.rows:
        yield ("picture", row.id), (row.photo, row.drawing)
        # An empty cell is a part too, so that filling it clashes with removing its card or its column.
        for column in draft.columns:
            yield ("cell", row.id, column.id), row.cells.get(column.id, "")


def _named(place: _Place, drafts: tuple[Draft, ...]) -> str:
    cards = {row.id: draft.text(row, "name") or "a card" for draft in reversed(drafts) for row in draft.rows}
    labels = {column.id: column.label for draft in reversed(drafts) for column in draft.columns}
    match place:
        case ("cell", row, column):
            return f"{labels[column]} of {cards[row]}"
        case ("picture", row):
            return f"the picture of {cards[row]}"
        case ("column", column, _):
            return f"the column {labels[column]}"
    return f"the deck's {place[1]}"
