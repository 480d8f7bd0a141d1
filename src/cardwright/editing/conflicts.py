"""Making a change on a draft that somebody else has changed meanwhile, without overwriting their work."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal

import msgspec
from msgspec import Struct

from cardwright.editing.changes import DESIGN_PARTS, Contents, Part, changed_parts, name_of, with_parts_of
from cardwright.editing.draft import Draft
from cardwright.editing.edit import placed
from cardwright.errors import CardwrightError
from cardwright.messages import Text, listing, shortened, tr, verbatim

Change = Callable[[Draft], Draft]
"""Pure: it may be run several times."""
Side = Literal["mine", "theirs"]

_MOST_NAMED = 3
_LONGEST_VALUE = 200


class Clash(Struct, frozen=True):
    """Something that both changed, and not alike."""

    id: str
    """Names it in an answer. It changes with their value, so an answer never overwrites a newer one."""
    what: Text
    mine: Text
    theirs: Text
    row: str | None
    column: str | None


class KnownDraft:
    """What the maker of a change knew: the draft that they saw, and their own changes since."""

    def __init__(self, seen: Draft | None, own: Iterable[tuple[Draft, Draft]] = ()) -> None:
        """`seen` is None if it is too old to have been kept. `own` has each change's before and after."""
        self.drafts = [Contents(seen)] if seen else []
        self._seen = self.drafts[0] if seen else None
        self._own: dict[Part, object] = {}
        for before, after in own:
            self.drafts.insert(0, made := Contents(after))
            self._own |= {part: made.value(part) for part in changed_parts(Contents(before), made)}

    def value(self, part: Part) -> object:
        return self._own.get(part, self._seen and self._seen.value(part))


def merge_change(
    change: Change, known: KnownDraft, latest: Draft, answers: Mapping[str, Side]
) -> tuple[Draft, list[Clash]]:
    """The latest draft with the change, as answered, and the clashes that have no answer yet."""
    start = latest
    try:
        result = change(start)
    except CardwrightError:
        # It may be a change to a card or a column that they have removed.
        start = _with_missing(latest, known.drafts)
        result = change(start)
    theirs, before, mine = Contents(latest), Contents(start), Contents(result)

    # All that clashes with one removal is one question. Its key is then that card or column alone.
    removals: dict[Part, list[Part]] = defaultdict(list)
    overwritten = []
    for part in changed_parts(before, mine):
        if owner := _removed_owner(part, before, theirs):
            removals[owner].append(part)
        elif known.value(part) == theirs.value(part) or _removed_owner(part, mine, before):
            # Either they have left it alone, or its card or column is a new one of mine.
            continue
        elif owner := _removed_owner(part, theirs, mine):
            removals[owner].append(part)
        else:
            overwritten.append(part)

    clashes = {part: _clash(part, [part], mine, theirs) for part in overwritten}
    removed = {owner: _clash(owner, parts, mine, theirs) for owner, parts in removals.items()}
    kept = {owner for owner, clash in removed.items() if answers.get(clash.id) == "mine"}
    yielded = [part for part, clash in clashes.items() if answers.get(clash.id) == "theirs"]
    result = with_parts_of(theirs, yielded, result)
    result = _with_missing(result, [theirs], only=removed.keys() - kept)
    result = _without(result, set(_owners(before)) - set(_owners(theirs)) - kept)
    return result, [clash for clash in (*clashes.values(), *removed.values()) if clash.id not in answers]


def _owners(contents: Contents) -> list[Part]:
    return [*(Part(row) for row in contents.rows), *(Part(None, column) for column in contents.columns)]


def _removed_owner(part: Part, before: Contents, after: Contents) -> Part | None:
    if part.row in before.rows and part.row not in after.rows:
        return Part(part.row)
    if part.column in before.columns and part.column not in after.columns:
        return Part(None, part.column)
    return None


def _with_missing(draft: Draft, sources: Sequence[Contents], only: set[Part] | None = None) -> Draft:
    """With the cards and columns that it lacks put back, each where its source has it."""
    for source in sources:
        present = set(_owners(Contents(draft)))
        missing = {each for each in _owners(source) if each not in present and (only is None or each in only)}
        rows, columns = draft.rows, draft.columns
        for row, following in reversed(list(zip(source.rows, [*source.rows, None][1:], strict=True))):
            if Part(row) in missing:
                rows = placed(rows, source.rows[row], following)
        for key, following in reversed(list(zip(source.columns, [*source.columns, None][1:], strict=True))):
            if Part(None, key) in missing:
                columns = placed(columns, source.columns[key], following)
                cells = {row.id: row.cells.get(key, "") for row in source.draft.rows}
                rows = tuple(row.with_cells({key: cells.get(row.id, "")}) for row in rows)
        draft = draft.changed(rows=rows, columns=columns)
    return draft


def _without(draft: Draft, owners: set[Part]) -> Draft:
    rows = tuple(row for row in draft.rows if Part(row.id) not in owners)
    return draft.changed(rows=rows).without_columns({each.column for each in owners if each.column})


def _clash(key: Part, parts: Sequence[Part], mine: Contents, theirs: Contents) -> Clash:
    identity = msgspec.json.encode([key, [theirs.value(part) for part in parts]])
    what = listing(dict.fromkeys(name_of(part, theirs, mine) for part in parts), most=_MOST_NAMED)
    sides = (_side(parts, mine), _side(parts, theirs))
    return Clash(hashlib.sha256(identity).hexdigest()[:16], what, *sides, key.row, key.column)


def _side(parts: Sequence[Part], contents: Contents) -> Text:
    if parts[0].row is not None and parts[0].row not in contents.rows:
        return tr("Card removed")
    if parts[0].column is not None and parts[0].column not in contents.columns:
        return tr("Column removed")
    return listing((_in_words(part, contents.value(part)) for part in parts), most=_MOST_NAMED)


def _in_words(part: Part, value: object) -> Text:
    if part.column is None and not part.path:
        return tr("No picture") if value is None else tr("A new picture")
    if value and part.path[0:1] in DESIGN_PARTS:
        return tr("A new version")
    match value:
        case None | "" | () | []:
            return tr("Empty")
        case bool():
            return tr("On") if value else tr("Off")
        case tuple() | list():
            return listing(map(str, value), "commas")
    return verbatim(shortened(str(value), _LONGEST_VALUE))
