// A field for one thing about the chosen card, whether or not the deck has a column for it yet.

import { h } from "../../dom.js";
import { tr } from "../../i18n.js";
import { field, selectAtFirst, typing } from "../controls.js";
import { isField } from "../stats/choices.js";

/**
 * @param {import("../studio.js").Studio} studio
 * @param {string} role
 * @param {string} label
 * @param {string} [hint]
 * @param {import("../../dom.js").Props} [props]
 */
export function cardField(studio, role, label, hint, props) {
  const { row } = studio;
  const id = String(props?.id ?? `card-${role}`);
  const own = { ...props, id, "data-card": row.id, onmousedown: role === "name" ? selectAtFirst : null };
  /** @type {(text: string) => import("../studio.js").Edit} */
  const edit = (text) => ({ type: "set-cells", row: row.id, fields: { [role]: text } });
  const control = role === "description" ? "textarea.input" : "input.input";
  return field(id, label, typing(studio, own, studio.cell(row, role), edit, control), hint);
}

/**
 * The chosen card's text in each column that is a field.
 * @param {import("../studio.js").Studio} studio
 * @param {boolean} all Short ones too, which the table edits as well.
 */
export function textFields(studio, all) {
  const { row, draft } = studio;
  const isLong = (/** @type {string} */ role) => ["rules", "flavour", "field"].includes(role);
  const columns = draft.columns.filter((column) => isField(column) && (all || isLong(column.role)));
  const fields = columns.map((column) => {
    const id = `text-${column.id}`;
    const long = isLong(column.role);
    const input = typing(
      studio,
      { id, "data-card": row.id, rows: long && (column.role === "rules" ? 4 : 2) },
      studio.cell(row, column),
      (text) => ({ type: "set-cells", row: row.id, cells: { [column.id]: text } }),
      long ? "textarea.input" : "input.input",
    );
    return field(id, column.label, input);
  });
  const hint = tr("Type **bold**, *italic*, or :coin: for an icon.");
  return [fields, columns.some(({ role }) => isLong(role)) && h("p.soft.small", {}, hint)];
}
