// What is wrong with the cards, each with a way to the card that has it.

import { h, icon, unseen } from "../dom.js";
import { COLON, tr, trn } from "../i18n.js";

/**
 * @import {CardFinding} from "../schema.js"
 * @import {Studio} from "../studio/studio.js"
 * @import {JobForm} from "./form.js"
 */

const AT_FIRST = 4;
const SEVERITIES = { error: tr("Error"), warning: tr("Warning"), note: tr("Note") };

/**
 * @param {Studio} studio
 * @param {CardFinding[]} findings
 * @param {JobForm<any>} [form] Where some of them can be fixed.
 */
export function findingList(studio, findings, form) {
  const items = findings.map(({ message, severity, row, place, fix }) => {
    const show = () => {
      studio.chosen = row ?? "";
    };
    const where = row ? h("a", { href: "#cards", onclick: show }, place || tr("This card")) : place;
    const words = [where && h("strong", {}, where, COLON), message, " ", form?.fixButton(fix)];
    return h(
      "li.finding",
      { "data-severity": severity },
      icon(severity === "note" ? "help" : "warning"),
      h("p", {}, unseen(SEVERITIES[severity] + COLON), words),
    );
  });
  const others = items.slice(AT_FIRST);
  const more = trn("{count} more thing", "{count} more things", others.length);
  return [
    items.length > 0 && h("ul.findings", {}, items.slice(0, AT_FIRST)),
    others.length > 0 && h("details", {}, h("summary", {}, more), h("ul.findings", {}, others)),
  ];
}
