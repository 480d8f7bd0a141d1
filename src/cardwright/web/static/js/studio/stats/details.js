// The settings of a column that few people need.

import { h } from "../../dom.js";
import { toast } from "../../feedback.js";
import { tr } from "../../i18n.js";
import { select } from "../../select.js";
import { button, entered, field, toggle, tool } from "../controls.js";
import { readingChoices } from "./choices.js";
import { formulaField } from "./formula.js";
import { distinctCells } from "./words.js";

/**
 * @import {DraftColumn} from "../../schema.js"
 * @import {Studio} from "../studio.js"
 * @typedef {(changes: Record<string, unknown>) => unknown} SetStat
 */

const USUAL_RANGE = [1, 100];
/** @type {(readonly [number | null, string])[]} */
const DECIMALS = [
  [null, tr("As needed")],
  ...[0, 1, 2, 3].map((places) => /** @type {const} */ ([places, `${places}`])),
];

/**
 * @param {Studio} studio
 * @param {DraftColumn} column
 */
export function statDetails(studio, column) {
  const { id, label, role, stat, formula_shown: formula, decimals } = column;
  /** @type {SetStat} */
  const set = (changes) => studio.edit({ type: "set-column", column: id, stat: changes });
  const remove = () => {
    studio.edit({ type: "remove-column", column: id });
    toast(tr("{name} is removed. Undo brings it back.", { name: label }));
  };
  const typed = role === "stat" && formula === null;
  const figures = studio.draft.rows.map((row) => Number(row.cells[id])).filter(Number.isFinite);
  const range = [
    Math.min(USUAL_RANGE[0], ...figures),
    figures.length > 0 ? Math.max(2, ...figures) : USUAL_RANGE[1],
  ];
  const places = select({ id: `decimals-${id}` }, DECIMALS, decimals, (count) => set({ decimals: count }));
  return h(
    "div.column-details.wide.stack.tight",
    {},
    formula !== null && formulaField(studio, `formula-${id}`, formula, id, (text) => set({ formula: text })),
    h(
      "div.pairs",
      {},
      typed && readingFields(studio, column, set),
      stat?.kind === "number" && field(`decimals-${id}`, tr("Decimal places"), places),
    ),
    typed &&
      stat?.kind === "number" &&
      toggle(tr("Made up, so balancing may change it"), Boolean(stat.invented), (on) =>
        set({ invented: on ? range : null }),
      ),
    h("div", {}, button(tool("bin"), tr("Remove this column"), remove)),
  );
}

/**
 * @param {Studio} studio
 * @param {DraftColumn} column
 * @param {SetStat} set
 */
function readingFields(studio, column, set) {
  const { id, stat, settings } = column;
  const choices = readingChoices(studio, column);
  const kind = stat?.words.length ? "words" : (stat?.kind ?? "number");
  const kinds = [...(choices.kind ?? []), /** @type {const} */ (["words", tr("Words in order")])];
  const chooseKind = (/** @type {string} */ chosen) =>
    set(
      chosen === "words"
        ? { kind: null, words: distinctCells(studio, column) }
        : { kind: chosen, words: null },
    );
  const guessed = (/** @type {"decimal" | "date_order"} */ key, /** @type {string} */ label) => {
    /** @type {[string | null, string][]} */
    const options = [[null, tr("Automatic")], ...(choices[key] ?? [])];
    const list = select({ id: `${key}-${id}` }, options, settings[key] ?? null, (value) =>
      set({ [key]: value }),
    );
    return field(`${key}-${id}`, label, list);
  };
  const plainUnit = { id: `typed_in-${id}`, maxlength: 20, placeholder: stat?.unit, autocapitalize: "off" };
  return [
    field(`kind-${id}`, tr("Read as"), select({ id: `kind-${id}` }, kinds, kind, chooseKind)),
    kind === "number" && guessed("decimal", tr("Decimal mark")),
    kind === "date" && guessed("date_order", tr("Order of the date")),
    kind === "number" &&
      Boolean(stat?.unit) &&
      field(
        plainUnit.id,
        tr("Unit of plain numbers"),
        entered(plainUnit, settings.typed_in ?? "", (unit) => set({ typed_in: unit.trim() || null })),
      ),
  ];
}
