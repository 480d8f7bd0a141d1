"""Edits to cards: their cells, their order, their sets."""

from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from cardwright.deck import SET_SIZES, SLOTS, BattleRole, code_at, powers_text
from cardwright.editing.compile import compile_draft
from cardwright.editing.deck_edits import SetDeck
from cardwright.editing.draft import Draft, Row
from cardwright.editing.edit import Edit, NewId, TypedText, placed
from cardwright.editing.ids import with_column_for
from cardwright.editing.units import with_unit
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr, trn
from cardwright.reading import Role
from cardwright.reading.limits import MOST_CELL_LENGTH
from cardwright.reading.text import tidy


class SetCells(Edit, frozen=True):
    row: str
    cells: dict[str, Annotated[str, Meta(max_length=MOST_CELL_LENGTH)]] = field(default_factory=dict)
    """By column id."""
    fields: dict[Role, TypedText] = field(default_factory=dict)
    """By role. A column is added for a role that has none."""
    from_file: bool = False
    """They are a newer spreadsheet's, and so become what the draft's last import said."""

    def apply(self, draft: Draft) -> Draft:
        if self.from_file:
            # A new column of that spreadsheet may have been declined.
            columns = (column for column in draft.columns if column.id in self.cells)
            cells = {column.id: column.tidied(self.cells[column.id]) for column in columns}
        else:
            columns = (draft.column(key) for key in self.cells)
            cells = {column.id: with_unit(column, column.tidied(self.cells[column.id])) for column in columns}
        for role, text in self.fields.items():
            if role in ("stat", "ignore", *SLOTS):
                message = tr('Many columns may have the role "{role}".', role=role)
                raise CardwrightError(Problem("role-not-unique", message, Fix(tr("Name one by its id."))))
            draft = with_column_for(draft, role) if text else draft
            # A name that was in two columns is now all in the first.
            columns_of_role = draft.with_role(role)[: None if role == "name" else 1]
            cells |= {
                column.id: "" if at else column.tidied(text) for at, column in enumerate(columns_of_role)
            }
        was = draft.row(self.row)
        draft = draft.with_row(was.with_cells(cells))
        if draft.with_role("evolves_from") and not self.from_file:
            draft = _follow_name(draft, draft.text(was, "name"), draft.text(draft.row(self.row), "name"))
        return (
            draft.changed(last_import=draft.imported.with_cells({self.row: cells}))
            if self.from_file
            else draft
        )


def _follow_name(draft: Draft, old: str, new: str) -> Draft:
    """A character that is renamed keeps its evolutions."""
    if not old or not new or any(draft.text(row, "name") == old for row in draft.rows):
        return draft
    column = draft.with_role("evolves_from")[0].id
    rows = (
        row.with_cells({column: new}) if row.cells.get(column, "").casefold() == old.casefold() else row
        for row in draft.rows
    )
    return draft.changed(rows=tuple(rows))


class AddCard(Edit, frozen=True):
    row: NewId
    before: str | None = None
    like: str | None = None
    """A card to copy."""

    def apply(self, draft: Draft) -> Draft:
        # A request whose answer was lost is sent again.
        if any(row.id == self.row for row in draft.rows):
            return draft
        if self.like:
            row = replace(draft.row(self.like), id=self.row)
            own = [column.id for role in ("code", "place", "top", "id") for column in draft.with_role(role)]
            return draft.changed(rows=placed(draft.rows, row.with_cells(dict.fromkeys(own, "")), self.before))
        draft = draft.changed(rows=placed(draft.rows, Row(self.row), self.before))
        name = tr("Card {number}", number=len(draft.rows)).words(draft.reader)
        named = SetCells(self.row, fields={"name": name})
        return named.apply(draft) if draft.with_role("name") else draft


class RemoveCard(Edit, frozen=True):
    row: str
    from_file: bool = False
    """A newer spreadsheet lacks it, so it is new again if a later one has it."""

    def apply(self, draft: Draft) -> Draft:
        return draft.erased(self.row) if self.from_file else draft.without_row(self.row)


class MoveCard(Edit, frozen=True):
    row: str
    before: str | None = None

    def apply(self, draft: Draft) -> Draft:
        return draft.changed(rows=placed(draft.rows, draft.row(self.row), self.before))


class SetTopCard(Edit, frozen=True):
    row: str | None

    def apply(self, draft: Draft) -> Draft:
        unmarked = {column.id: "" for column in draft.with_role("top")}
        draft = draft.changed(rows=tuple(row.with_cells(unmarked) for row in draft.rows))
        return SetCells(self.row, fields={"top": "yes"}).apply(draft) if self.row else draft


class RenameSuit(Edit, frozen=True):
    """It keeps its colour, so that it still matches what it did."""

    suit: TypedText
    name: TypedText

    def apply(self, draft: Draft) -> Draft:
        if not (name := tidy(self.name).lower()):
            raise CardwrightError(
                Problem("suit-without-name", tr("A suit needs a name."), Fix(tr("Type one.")))
            )
        compiled = compile_draft(draft)
        for card in compiled.deck.cards:
            if card.battle and (cells := self._cells(card.battle, name)) and (row := compiled.row_of(card)):
                draft = SetCells(row.id, fields=cells).apply(draft)
        changes: dict[str, object] = {"suits": {self.suit: None, name: compiled.deck.suit_colour(self.suit)}}
        if icon := draft.settings.look.suit_icons.get(self.suit):
            changes["look"] = {"suit_icons": {self.suit: None, name: icon}}
        return SetDeck(changes).apply(draft)

    def _cells(self, role: BattleRole, name: str) -> dict[Role, str]:
        """The card's cells that name the suit, as they should now be."""
        named: dict[Role, str | None] = {"suit": role.suit, "weak_to": role.weak_to, "resists": role.resists}
        cells = {column: name for column, suit in named.items() if suit == self.suit}
        powers = tuple(power.with_suit_renamed(self.suit, name) for power in role.powers)
        if powers != role.powers:
            cells["effect"] = powers_text(powers)
        return cells


class MakeSets(Edit, frozen=True):
    """Code the cards 1A, 1B and so on, in their order. Any left over get no code."""

    size: Annotated[int, Meta(ge=SET_SIZES[0], le=SET_SIZES[-1])]

    def apply(self, draft: Draft) -> Draft:
        if len(draft.rows) < self.size:
            message = trn(
                "A set of {count} needs {count} card.", "A set of {count} needs {count} cards.", self.size
            )
            raise CardwrightError(Problem("too-few-for-a-set", message, Fix(tr("Add some first."))))
        draft = with_column_for(draft, "code")
        code, coded = draft.with_role("code")[0].id, len(draft.rows) // self.size * self.size
        codes = [code_at(at, self.size) if at < coded else "" for at in range(len(draft.rows))]
        rows = [row.with_cells({code: each}) for row, each in zip(draft.rows, codes, strict=True)]
        return draft.changed(rows=tuple(rows))
