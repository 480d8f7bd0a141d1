// The host's choice of a turn timer.

import { h } from "../dom.js";
import { tr, trc, trn } from "../i18n.js";
import { select } from "../select.js";

const USUAL_SECONDS = [null, 15, 30, 60, 120, 300];

/** @param {number | null} seconds */
export function timerWords(seconds) {
  if (seconds === null) return trc("no time limit for a turn", "Off");
  return seconds % 60 === 0
    ? trn("{count} minute", "{count} minutes", seconds / 60)
    : trn("{count} second", "{count} seconds", seconds);
}

/**
 * @param {string} id
 * @param {number | null} chosen
 * @param {(seconds: number | null) => void} choose
 * @param {import("../dom.js").Content} [complaint] Why the last choice was refused.
 */
export function timerField(id, chosen, choose, complaint) {
  const options = [...new Set([...USUAL_SECONDS, chosen])].map(
    (each) => /** @type {const} */ ([each, timerWords(each)]),
  );
  return h(
    "div.field",
    { key: "timer" },
    h("label", { for: id }, tr("Turn timer")),
    select({ id, "aria-describedby": `${id}-hint` }, options, chosen, choose),
    h("p.hint", { id: `${id}-hint` }, tr("When time runs out, a bot makes that one move.")),
    complaint,
  );
}
