"""A cell takes the site's new value only if the maker left it as it was fetched."""

import re
from dataclasses import dataclass, replace

from cardwright.english import some_of
from cardwright.errors import CardwrightError
from cardwright.reading.identity import card_id
from cardwright.reading.text import fold, quoted, unused
from cardwright.reading.values.column import is_figure
from cardwright.sources.last_fetch import Fetched, KeptPicture, LastFetch
from cardwright.sources.merging.changes import CellChange, Changes
from cardwright.sources.merging.matching import columns_by_header, former_keys, rows_by_key
from cardwright.sources.merging.sameness import is_mangled, is_same
from cardwright.sources.merging.sheet import Row, Sheet
from cardwright.sources.result import CARD_ID, NAME, Entry, FetchResult, Known

_FRACTION = re.compile(r"-?\d+\.\d+")


@dataclass(frozen=True, slots=True)
class Policy:
    add_new: bool | None = None
    """None adds new cards unless they would fall outside the maker's sets."""
    remove_gone: bool = False
    force: bool = False
    """Go on though the site no longer gives some column or any of the cards."""


class Merge:
    def __init__(self, sheet: Sheet, last_fetch: LastFetch) -> None:
        self.sheet, self.changes = sheet, Changes()
        self.cards = dict(last_fetch.cards)
        """The next ledger's."""
        self.live: list[tuple[Entry, Row]] = []
        """The entries that are in the deck."""
        self.needless: list[KeptPicture] = []
        """Fetched pictures that were replaced, or whose cards were removed."""
        self._last_fetch = last_fetch
        self._headers = list(last_fetch.columns)
        self._rows = rows_by_key(sheet, last_fetch)
        fetched = set(self._rows.values())
        self._makers_rows = {
            fold(self.name_of(row)) or row.id: row for row in sheet.rows if row not in fetched
        }
        self._pairs = [(row, last_fetch.cards[key]) for key, row in self._rows.items()]
        self._columns = columns_by_header(sheet, last_fetch.columns, self._pairs)
        self._with_commas = {header for header in self._columns if self._has_decimal_commas(header)}

    @property
    def known(self) -> Known:
        wanted = {key: self._last_fetch.cards[key].cells.get(NAME, "") for key in self._rows}
        return Known(wanted, frozenset(self._last_fetch.cards.keys() - wanted), self._last_fetch.columns)

    @property
    def last_fetch(self) -> LastFetch:
        return LastFetch(columns=self._headers, cards=self.cards)

    def take(self, result: FetchResult, policy: Policy) -> None:
        former = former_keys(result.entries, self._last_fetch)
        found, lost = set(former.values()), self._lost_columns(result)
        if not policy.force:
            self._refuse_changed_site(lost, found)
        self._add_columns(result)
        add_new = not self._has_own_sets() if policy.add_new is None else policy.add_new
        for whole in result.entries:
            entry = replace(
                whole, cells={header: cell for header, cell in whole.cells.items() if header not in lost}
            )
            if entry.key in former:
                self._update(entry, self.cards.pop(former[entry.key]), self._rows.get(former[entry.key]))
            else:
                self._admit(entry, add_new)
        for key in [key for key in self._rows if key not in found]:
            name = self.name_of(self._rows[key])
            (self.changes.removed if policy.remove_gone else self.changes.gone).append(name)
            if policy.remove_gone:
                self.sheet.remove(self._rows[key])
                self.needless += filter(None, [self.cards.pop(key).picture])

    def name_of(self, row: Row) -> str:
        return row[self.sheet.column("name")] or row.id

    def _has_decimal_commas(self, header: str) -> bool:
        column = self._columns[header]
        return any(
            _FRACTION.fullmatch(card.cells.get(header, "")) and "," in row[column] and "." not in row[column]
            for row, card in self._pairs
        )

    def _has_own_sets(self) -> bool:
        columns = {self.sheet.column("code"), self.sheet.column("set")}
        return bool(self.sheet.reading.deck.sets) and columns.isdisjoint(self._columns.values())

    def _lost_columns(self, result: FetchResult) -> list[str]:
        """Those that most cards had and none has now, or that have lost all their figures."""
        lost = []
        for header in self._columns:
            before = [card.cells.get(header, "") for _, card in self._pairs]
            test = _is_measured if 2 * sum(map(is_figure, before)) > len(before) else bool
            had = 2 * sum(map(test, before)) > len(before)
            if had and not any(test(entry.cells.get(header, "")) for entry in result.entries):
                lost.append(header)
        return lost

    def _refuse_changed_site(self, lost: list[str], found: set[str]) -> None:
        if lost or (self._rows and found.isdisjoint(self._rows)):
            what = some_of(map(quoted, lost)) if lost else "any of the deck's cards"
            raise CardwrightError(
                f"The site no longer gives {what}, so it may have changed, and the deck is left as it was. "
                "Check it in a browser. To keep what you have and update the rest, add --force."
            )

    def _add_columns(self, result: FetchResult) -> None:
        new = [header for header in result.columns if header not in self._headers]
        self._headers += new
        for header, column in columns_by_header(self.sheet, new, []).items():
            if column not in self._columns.values():
                self._columns[header] = column
        for header in new:
            if header not in self._columns:
                self._columns[header] = self.sheet.add_column(header)
                self.changes.columns.append(header)

    def _update(self, entry: Entry, last: Fetched, row: Row | None) -> None:
        self.cards[entry.key] = Fetched(last.id, last.cells | entry.cells, last.picture)
        if row is None:
            return
        self.live.append((entry, row))
        name = self.name_of(row)
        for header, column in self._columns.items():
            own, old = row[column], last.cells.get(header, "")
            new = entry.cells.get(header, old)
            if is_mangled(own, new):
                self._write(row, header, new)
            elif new != old and not is_same(own, new):
                untouched = is_same(own, old)
                if header not in self.changes.columns:
                    told = self.changes.updated if untouched else self.changes.kept
                    told.append(CellChange(name, header, own, new))
                if untouched:
                    self._write(row, header, new)

    def _admit(self, entry: Entry, add_new: bool) -> None:
        # The maker may have typed this card in already.
        if row := self._makers_rows.pop(fold(entry.name), None):
            self._update(entry, Fetched(row.id, {}), row)
        elif add_new:
            taken = {row.id for row in self.sheet.rows} | {card.id for card in self.cards.values()}
            row = self.sheet.add_row(unused(card_id(entry.handle or entry.name), taken, "-"))
            for header, cell in ({NAME: entry.name} | entry.cells).items():
                if header in self._columns:
                    self._write(row, header, cell)
            self.cards[entry.key] = Fetched(row.id, {NAME: entry.name} | entry.cells)
            self.live.append((entry, row))
            self.changes.added.append(entry.name)
        else:
            self.changes.waiting.append(entry.name)

    def _write(self, row: Row, header: str, cell: str) -> None:
        with_comma = header in self._with_commas and _FRACTION.fullmatch(cell)
        row[self._columns[header]] = cell.replace(".", ",") if with_comma else cell
        if header == NAME:
            self._pin_id(row)

    def _pin_id(self, row: Row) -> None:
        """Crops hang on a card's id, which would otherwise follow its name."""
        column = self.sheet.column("id")
        if column is None and card_id(self.name_of(row)) != row.id:
            column = self.sheet.add_column(CARD_ID, "id")
        if column is not None and not row[column]:
            row[column] = row.id


def _is_measured(cell: str) -> bool:
    """A recipe's count, or its default, gives 0 for everyone once the site has changed."""
    return is_figure(cell) and cell != "0"
