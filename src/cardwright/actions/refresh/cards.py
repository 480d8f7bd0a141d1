"""A fetch as the two other sides of a draft's merge, and which of its differences a refresh takes."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from cardwright.actions.fetch_record import site_table, with_last_fetch
from cardwright.actions.refresh.report import CellChange, RefreshReport
from cardwright.editing.card_edits import SetCells
from cardwright.editing.compile import DraftReading
from cardwright.editing.draft import Row
from cardwright.editing.edit import apply_all
from cardwright.editing.ids import with_column_for
from cardwright.editing.merge import Difference, differences
from cardwright.editing.pairs import NewerTable, Pairs, find_pairs
from cardwright.editing.sameness import is_mangled
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, listing, shortened, tr
from cardwright.reading.identity import card_id
from cardwright.reading.text import unused
from cardwright.reading.values.column import is_figure
from cardwright.sources.last_fetch import Fetched, KeptPicture, LastFetch
from cardwright.sources.result import NAME, Entry, FetchResult, Known

_FRACTION = re.compile(r"-?\d+\.\d+")


@dataclass(frozen=True, slots=True)
class Policy:
    add_new: bool | None = None
    """None adds new cards unless they would fall outside the maker's sets."""
    remove_gone: bool = False
    force: bool = False
    """Go on though the site no longer gives some column or any of the cards."""


class Refresh:
    def __init__(self, compiled: DraftReading, last: LastFetch) -> None:
        self._before = self.draft = with_last_fetch(compiled.draft, last)
        self._has_sets, self._last = bool(compiled.deck.sets), last
        self._rows = {row.id: row for row in self.draft.rows}
        self._imported = {row.id: row for row in self.draft.imported.rows}
        self._headers = list(last.columns)
        self.cards = dict(last.cards)
        """What the next record of the fetch will hold."""
        self.in_deck: list[tuple[Entry, str]] = []
        """Each entry that is in the deck, with its row's id."""
        self.unused_pictures: list[KeptPicture] = []
        """Fetched pictures that were replaced, or whose cards were removed."""
        self.report = RefreshReport()

    @property
    def known(self) -> Known:
        kept = (row.key for row in self._imported.values() if row.id in self._rows)
        wanted = {key: self._last.cards[key].cells.get(NAME, "") for key in kept}
        return Known(wanted, frozenset(self._last.cards.keys() - wanted), self._last.columns)

    @property
    def last_fetch(self) -> LastFetch:
        return LastFetch(columns=self._headers, cards=self.cards)

    def is_new(self, row_id: str) -> bool:
        return row_id not in self._rows

    def name_of(self, row_id: str) -> str:
        """As the table had it."""
        return self.draft.text(self._rows.get(row_id) or self.draft.row(row_id), "name") or row_id

    def checked(self, result: FetchResult, *, force: bool) -> tuple[NewerTable, Pairs]:
        """Without the columns that the site has lost. Unless forced, it raises if the site has changed."""
        entries = {entry.key: entry for entry in result.entries}
        pairs = find_pairs(self._before, _fetched_table(result.columns, entries))
        lost = self._lost_columns(entries.values(), pairs)
        if not force:
            self._refuse_changed_site(lost, pairs)
        kept = [each for each in result.columns if pairs.columns.get(each) not in lost]
        return _fetched_table(kept, entries), pairs

    def take(self, result: FetchResult, policy: Policy) -> None:
        entries = {entry.key: entry for entry in result.entries}
        newer, pairs = self.checked(result, force=policy.force)
        taken, added = {*self._rows, *(card.id for card in self.cards.values())}, dict[str, str]()

        def new_id(row: Row) -> str:
            added[row.id] = unused(card_id(entries[row.id].handle or entries[row.id].name), taken, "-")
            taken.add(added[row.id])
            return added[row.id]

        headers = {column: header for header, column in pairs.columns.items()}
        for change in differences(self._before, newer, pairs, new_id):
            if self._is_wanted(change, policy, headers, entries):
                self.draft = apply_all(change.edits, self.draft)
        self._remember(newer, entries, pairs, added)
        self._write_as_the_maker_does()

    def _is_wanted(
        self, change: Difference, policy: Policy, headers: Mapping[str, str], entries: Mapping[str, Entry]
    ) -> bool:
        """Whichever way it goes, it is reported."""
        report = self.report
        match change.kind:
            case "column":
                # A renamed column keeps the maker's header.
                report.columns += [] if change.cells else [change.column]
                return not change.cells
            case "added":
                wanted = not self.has_own_sets() if policy.add_new is None else policy.add_new
                (report.added if wanted else report.waiting).append(entries[change.row].name)
                return wanted
            case "removed" if change.row in self._imported:
                (report.removed if policy.remove_gone else report.gone).append(self.name_of(change.row))
                if policy.remove_gone:
                    self.unused_pictures += filter(
                        None, [self.cards.pop(self._imported[change.row].key).picture]
                    )
                return policy.remove_gone
            case "changed":
                ids = (column for edit in change.edits if isinstance(edit, SetCells) for column in edit.cells)
                (report.kept if change.caution else report.updated).extend(
                    CellChange(self.name_of(change.row), headers[column], old, new)
                    for column, (_, old, new) in zip(ids, change.cells, strict=True)
                    if not is_mangled(old, new)
                )
                return change.caution is None
        return False

    def has_own_sets(self) -> bool:
        fetched = {column.id for column in self._before.imported.columns}
        grouping = (*self._before.with_role("code"), *self._before.with_role("set"))
        return self._has_sets and not any(column.id in fetched for column in grouping)

    def _lost_columns(self, entries: Collection[Entry], pairs: Pairs) -> dict[str, str]:
        """Headers by column id: those that most cards had and none has now, or that have no figures left."""
        headers, lost = {column: header for header, column in pairs.columns.items()}, {}
        present = {column.id for column in self._before.columns}
        for column in (each for each in self._before.imported.columns if each.id in present):
            before = [row.cells.get(column.id, "") for row in self._imported.values() if row.id in self._rows]
            test = _is_measured if 2 * sum(map(is_figure, before)) > len(before) else bool
            had = 2 * sum(map(test, before)) > len(before)
            if had and not any(test(entry.cells.get(headers.get(column.id, ""), "")) for entry in entries):
                lost[column.id] = column.header
        return lost

    def _refuse_changed_site(self, lost: Mapping[str, str], pairs: Pairs) -> None:
        fetched = self._imported.keys() & self._rows.keys()
        if lost:
            names = listing((f'"{shortened(header)}"' for header in lost.values()), most=6)
            message = tr(
                "The site no longer gives {columns}, so it may have changed, and the deck is left as it was.",
                columns=names,
            )
        elif fetched and fetched.isdisjoint(pairs.rows.values()):
            message = tr(
                "The site no longer gives any of the deck's cards, so it may have changed, "
                "and the deck is left as it was."
            )
        else:
            return
        fix = Fix(
            tr("Check it in a browser."),
            terminal=tr("Check it in a browser. To keep what you have and update the rest, add --force."),
        )
        raise CardwrightError(Problem("site-changed", message, fix))

    def _remember(
        self, newer: NewerTable, entries: Mapping[str, Entry], pairs: Pairs, added: Mapping[str, str]
    ) -> None:
        """All that the site said, whether it was taken or not, so that no change is reported twice."""
        present = {row.id for row in self.draft.rows}
        was_called = self._before.imported.headers
        renamed = {
            was_called[column]: header for header, column in pairs.columns.items() if column in was_called
        }
        self._headers = list(
            dict.fromkeys(
                [
                    *(renamed.get(each, each) for each in self._headers),
                    *(each.header for each in newer.columns),
                ]
            )
        )
        earlier = {
            row: self.cards.pop(self._imported[row].key)
            for row in pairs.rows.values()
            if row in self._imported
        }
        for row in newer.rows:
            entry, row_id = entries[row.id], pairs.rows.get(row.id) or added[row.id]
            if last := earlier.get(row_id):
                cells = {renamed.get(header, header): cell for header, cell in last.cells.items()}
                self.cards[entry.key] = Fetched(last.id, cells | row.cells, last.picture)
            elif row_id in present:
                self.cards[entry.key] = Fetched(row_id, {NAME: entry.name} | row.cells)
            if row_id in present:
                self.in_deck.append((entry, row_id))
                if self.is_new(row_id) and not row.cells.get(NAME):
                    self.draft = SetCells(row_id, fields={"name": entry.name}).apply(self.draft)

    def _write_as_the_maker_does(self) -> None:
        """With decimal commas where their spreadsheet put them, and an id where a name no longer gives it."""
        with_commas = {
            column
            for imported in self._imported.values()
            if (row := self._rows.get(imported.id))
            for column, fetched in imported.cells.items()
            if _FRACTION.fullmatch(fetched)
            and "," in row.cells.get(column, "")
            and "." not in row.cells[column]
        }
        for row in self.draft.rows:
            old = self._rows.get(row.id, Row(row.id))
            new = {column: cell for column, cell in row.cells.items() if cell != old.cells.get(column)}
            cells = {
                key: cell.replace(".", ",")
                for key, cell in new.items()
                if key in with_commas and _FRACTION.fullmatch(cell)
            }
            name = self.draft.text(row, "name")
            # Crops hang on a card's id, which would otherwise follow its name.
            if name != self.draft.text(old, "name") and (
                self.draft.with_role("id") or card_id(name) != row.id
            ):
                self.draft = with_column_for(self.draft, "id")
                cells[self.draft.with_role("id")[0].id] = self.draft.text(row, "id") or row.id
            if cells:
                self.draft = self.draft.with_row(row.with_cells(cells))


def _fetched_table(headers: Iterable[str], entries: Mapping[str, Entry]) -> NewerTable:
    return site_table(
        headers, {key: entry.cells for key, entry in entries.items()}, {key: key for key in entries}
    )


def _is_measured(cell: str) -> bool:
    """A recipe's count, or its default, gives 0 for everyone once the site has changed."""
    return is_figure(cell) and cell != "0"
