// Which cards have more text than the open side holds. They are checked a few at a time, in pauses.

import { Refusal } from "../../api.js";
import { sortedJson } from "./rendering.js";

/** @import {Designer} from "./designer.js" */

const QUIET_MS = 700;
const AT_A_TIME = 30;

let checkedFor = "";
/** @type {Map<string, number[]>} By row, the places of the elements that overflow. */
let checked = new Map();
let checking = false;

/**
 * What is known so far.
 * @param {Designer} designer
 */
export function overflowsOf(designer) {
  const { elements, rows, view, side, studio } = designer;
  const key = sortedJson([side, elements, view.card, studio.draft.settings]) + designer.viewKey;
  if (key !== checkedFor) [checkedFor, checked] = [key, new Map()];
  const done = elements.length === 0 || rows.every(({ id }) => checked.has(id));
  if (!done && !checking) checkSome(designer);
  return { done, at: (/** @type {string} */ row) => checked.get(row) ?? [] };
}

/** @param {Designer} designer */
async function checkSome(designer) {
  const { studio } = designer;
  const found = checked;
  checking = true;
  if (found.size === 0 || studio.dragging) await pause();
  if (found === checked && !studio.dragging && designer.layout) {
    const waiting = [designer.row, ...designer.rows].map(({ id }) => id).filter((id) => !found.has(id));
    const rows = [...new Set(waiting)].slice(0, AT_A_TIME);
    try {
      const over = await studio.ask("POST", "/draft/design/overflows", { ...designer.asked, rows });
      for (const id of rows)
        found.set(
          id,
          over.flatMap(({ row, element }) => (row === id ? element : [])),
        );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await pause(5);
    }
  }
  checking = false;
  studio.redraw();
}

function pause(times = 1) {
  return new Promise((resume) => setTimeout(resume, times * QUIET_MS));
}
