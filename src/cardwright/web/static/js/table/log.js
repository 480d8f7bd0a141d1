// The game in words: a log to read, and the same sentences spoken to screen readers.

import { build, byId, h } from "../dom.js";

/** @import {GameEvent} from "./scene.js" */

const MOST_SPOKEN = 8;

/** @param {GameEvent[]} events */
export function record(events) {
  const list = byId("log-entries");
  for (const { seq, text } of events) {
    if (!text) continue;
    const last = /** @type {HTMLElement | null} */ (list.lastElementChild);
    if (last?.dataset.seq === String(seq)) last.append(` ${text}`);
    else list.append(build(h("li", { "data-seq": seq }, text)));
  }
}

/** @param {number} seq A replay hides the moves after it, which would give the game away. */
export function showLogUpTo(seq) {
  for (const entry of byId("log-entries").querySelectorAll("li"))
    entry.hidden = Number(entry.dataset.seq) > seq;
}

/** @param {string} text */
export function announce(text) {
  if (!text) return;
  const voice = byId("voice");
  voice.append(build(h("p", {}, text)));
  while (voice.childElementCount > MOST_SPOKEN) voice.firstElementChild?.remove();
}
