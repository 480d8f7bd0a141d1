// The host's choice of a turn timer.

import { h } from "../dom.js";
import { attempt } from "../feedback.js";
import { select } from "../select.js";
import { counted } from "../words.js";

const USUAL_SECONDS = [null, 15, 30, 60, 120, 300];

/** @param {number | null} seconds */
export function timerWords(seconds) {
  if (seconds === null) return "Off";
  return seconds % 60 === 0 ? counted(seconds / 60, "minute") : counted(seconds, "second");
}

/**
 * @param {import("../table/local-seats.js").Party} party
 * @param {string} id
 * @param {(reason: string) => void} [complain]
 */
export function timerField(party, id, complain) {
  const chosen = party.lobby.turn_seconds;
  const options = [...new Set([...USUAL_SECONDS, chosen])].map(
    (each) => /** @type {const} */ ([each, timerWords(each)]),
  );
  const choose = (/** @type {number | null} */ seconds) =>
    attempt(() => party.request("PATCH", "", { body: { turn_seconds: seconds } }), complain);
  return h(
    "div.field",
    { key: "timer" },
    h("label", { for: id }, "Turn timer"),
    select({ id, "aria-describedby": `${id}-hint` }, options, chosen, choose),
    h("p.hint", { id: `${id}-hint` }, "When time runs out, a bot makes that one move."),
  );
}
