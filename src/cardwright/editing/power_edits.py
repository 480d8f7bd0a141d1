"""Giving a battle card its powers."""

from contextlib import suppress

from cardwright.deck import EFFECTS, Power, powers_text
from cardwright.deck.power import usual_power
from cardwright.editing.card_edits import SetCells
from cardwright.editing.draft import Draft, Row
from cardwright.editing.edit import Edit
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.reading import Role
from cardwright.reading.battle import kind_of, whole_number
from cardwright.reading.powers import PowerError, read_powers, suit_name


class SetPowers(Edit, frozen=True):
    """Writes them into the card's Effect cell."""

    row: str
    powers: tuple[Power, ...]

    def apply(self, draft: Draft) -> Draft:
        row = draft.row(self.row)
        kind = kind_of(draft.text(row, "kind")) or ""
        if not all(power.suits_kind(kind) for power in self.powers):
            message = tr("The parts of this power do not go together on this card.")
            raise CardwrightError(Problem("power-does-not-fit", message, Fix(tr("Choose its parts again."))))
        fields: dict[Role, str] = {"effect": powers_text(self.powers)}
        if kind == "special":
            fields |= self._resized(draft.text(row, "effect").lower()) or {"amount": ""}
        return SetCells(self.row, fields=fields).apply(draft)

    def _resized(self, effect: str) -> dict[Role, str] | None:
        """An effect of one word stays so, and keeps its sentence, while only its amount changes."""
        amount = self.powers[0].steps[0].amount if self.powers else None
        if effect in EFFECTS and self.powers == (usual_power(effect, amount),):
            return {"effect": effect, "amount": str(amount or "")}
        return None


def powers_in(draft: Draft, row: Row) -> tuple[Power, ...]:
    """Of a row that makes no card yet, as its Effect may be sound all the same."""
    if kind := kind_of(draft.text(row, "kind")):
        suits = {suit_name(draft.text(each, "suit")) for each in draft.rows}
        with suppress(PowerError):
            amount = whole_number(draft.text(row, "amount")) if kind == "special" else None
            return read_powers(draft.text(row, "effect"), kind, suits, amount)
    return ()
