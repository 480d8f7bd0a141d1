// Whether a column of text is on the card, and where.

import { h } from "../../dom.js";
import { tr } from "../../i18n.js";
import { toggle } from "../controls.js";
import { newId } from "../ids.js";
import { hasRulesCards, isField } from "./choices.js";

/** @import {DraftColumn, DraftView} from "../../schema.js" */

/** Longer text than this needs lines of its own. */
const SHORT = 30;
/** @type {Partial<Record<DraftColumn["role"], string>>} */
const ON_RULES_CARD = {
  rules: tr("In the main text."),
  flavour: tr("In italics, below the main text."),
  type: tr("In the line below the picture."),
  cost: tr("Beside the name."),
  corner: tr("In a corner at the foot."),
  detail: tr("In small type at the foot."),
};

/**
 * @param {DraftView} draft
 * @param {DraftColumn} column
 */
function place(draft, { role }) {
  if (role === "ignore") return tr("Players never see it.");
  if (role === "field" || draft.layouts.length > 0) return tr("Where a layout puts it.");
  if (hasRulesCards(draft)) return ON_RULES_CARD[role];
  return role === "flavour"
    ? tr("In italics, below the description.")
    : tr("In a line above the description.");
}

/**
 * @param {DraftView} draft
 * @param {DraftColumn} column
 * @param {(role: DraftColumn["role"]) => unknown} choose
 */
export function fieldControls(draft, column, choose) {
  const offered = column.role === "ignore" && column.formula === null && draft.layouts.length === 0;
  if (draft.battle || !(offered || isField(column))) return false;
  const long = draft.rows.some(({ cells }) => (cells[column.id] ?? "").length > SHORT);
  const likely = !long ? "detail" : hasRulesCards(draft) ? "rules" : "flavour";
  return h(
    "div.wide.row.apart",
    {},
    h("span.soft.small", {}, place(draft, column)),
    toggle(tr("On card"), isField(column), (on) => choose(on ? likely : "ignore"), {
      "aria-label": tr("{column} on card", { column: column.label }),
    }),
  );
}

/** @param {import("../studio.js").Studio} studio */
export function addField(studio) {
  const role = hasRulesCards(studio.draft) ? "rules" : "detail";
  studio.edit({ type: "add-column", column: newId("column"), header: tr("More text"), role });
}
