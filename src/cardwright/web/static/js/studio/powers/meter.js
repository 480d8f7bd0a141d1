// How strong the card being built is. The server plays some games with it after each change.

import { h } from "../../dom.js";
import { tr } from "../../i18n.js";

/**
 * @import {PowerStrength} from "../../schema.js"
 * @import {Studio} from "../studio.js"
 */

/**
 * The last answer. It has no `strength` if the card could not be measured.
 * @type {{row: string, revision: number, strength?: PowerStrength} | undefined}
 */
let measured;
let asking = false;

/** @param {Studio} studio */
function latest({ row, draft, unsaved }) {
  const own = measured?.row === row.id ? measured : undefined;
  const fresh = own?.revision === draft.revision && unsaved.length === 0;
  const strength = own?.strength;
  return { fresh, strength, title: fresh ? (strength?.label ?? tr("Hard to say")) : tr("Trying it out…") };
}

/**
 * On a phone the meter scrolls away as the choices open, so its verdict is repeated where it stays in sight.
 * @param {Studio} studio
 */
export function strengthVerdict(studio) {
  const { fresh, strength, title } = latest(studio);
  const props = { key: "verdict", "data-level": fresh ? strength?.level : null, "aria-hidden": "true" };
  return studio.row.powers.length > 0 && h("p.power-verdict", props, title);
}

/** @param {Studio} studio */
export function strengthMeter(studio) {
  const { row, draft, unsaved } = studio;
  if (row.powers.length === 0) return null;
  const { fresh, strength, title } = latest(studio);
  if (!fresh && !asking && unsaved.length === 0) measure(studio, row.id, draft.revision);
  const wins = strength && strength.level !== "unknown" ? strength.holder_wins.value : 0;
  return h(
    "div.power-meter",
    { key: "meter", "data-level": fresh ? strength?.level : null, "aria-busy": String(!fresh) },
    h("strong", { "aria-live": "polite" }, title),
    h("meter", { value: wins, "aria-label": tr("Strength") }),
    h("p.hint", {}, fresh ? strength?.text : null),
  );
}

/**
 * One at a time: the redraw at the end asks again if the card has changed meanwhile.
 * @param {Studio} studio
 * @param {string} row
 * @param {number} revision
 */
async function measure(studio, row, revision) {
  asking = true;
  // Building goes on without the meter, so a failure is not worth an interruption.
  const strength = await studio.ask("POST", "/draft/strength", { row }).catch(() => undefined);
  measured = { row, revision, strength };
  asking = false;
  studio.redraw();
}
