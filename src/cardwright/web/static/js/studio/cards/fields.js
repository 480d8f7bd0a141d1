// A field for one thing about the chosen card, whether or not the deck has a column for it yet.

import { field, selectAtFirst, typing } from "../controls.js";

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
  const input = typing(studio, own, studio.cell(row, role), (text) => ({
    type: "set-cells",
    row: row.id,
    fields: { [role]: text },
  }));
  return field(id, label, input, hint);
}
