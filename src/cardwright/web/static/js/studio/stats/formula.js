// The field for a computed stat's formula, with a button for each stat and sign.

import { byId, h } from "../../dom.js";
import { tr } from "../../i18n.js";
import { entered, field } from "../controls.js";

const SIGNS = { "+": "+", "−": "-", "×": "*", "÷": "/" };

/**
 * @param {import("../studio.js").Studio} studio
 * @param {string} id
 * @param {string} formula
 * @param {string} [own] The id of its column, which it cannot use.
 * @param {(formula: string) => void} [change] Without it, the field belongs to its form.
 */
export function formulaField(studio, id, formula, own, change) {
  const stats = studio.draft.columns.filter((column) => column.stat && column.id !== own);
  const pieces = [...stats.map(({ label, formula_name }) => [label, formula_name]), ...Object.entries(SIGNS)];
  const buttons = pieces.map(([label, text]) => {
    const onclick = () => {
      const input = /** @type {HTMLInputElement} */ (byId(id));
      input.value = `${input.value} ${text}`.trim();
      change?.(input.value);
    };
    return h("button.tag", { type: "button", onclick }, label);
  });
  const props = {
    id,
    name: "formula",
    maxlength: 500,
    pattern: ".*\\S.*",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  };
  const input = change ? entered(props, formula, change) : h("input.input", { ...props, value: formula });
  return field(id, tr("Formula"), [input, h("div.pieces", {}, buttons)]);
}
