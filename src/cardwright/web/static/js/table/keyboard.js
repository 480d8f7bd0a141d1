// Playing by keyboard: arrows go round the choices, a digit makes one, Escape takes a step back.

import { byId } from "../dom.js";
import { focus } from "../focus.js";
import { tr } from "../i18n.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export const KEY_HELP = tr(
  "Arrow keys go round your choices and Enter makes one; so do 1 to 9. Escape takes a step back, or skips to the present.",
);

/** The buttons of the step now being chosen: those marked `data-next` if there are any, or else all. */
function choices() {
  const all = [...byId("board").querySelectorAll("[data-choice]")];
  const next = all.filter((choice) => choice.closest("[data-next]"));
  return /** @type {HTMLElement[]} */ (next.length > 0 ? next : all);
}

/**
 * Redraws after part of a move is chosen or taken back. The focus goes on to the next step, or back to
 * what had been chosen.
 * @param {() => void} draw
 */
export function movingOn(draw) {
  const chosen = byId("board").querySelector('[aria-pressed="true"]:not([data-next])');
  draw();
  const [first] = choices();
  if (!first?.closest("[data-next]")) focus(chosen);
  else if (!document.activeElement?.closest("[data-next]")) focus(first);
}

/** @param {() => void} stepBack */
export function listenToKeys(stepBack) {
  document.addEventListener("keydown", (event) => {
    const elsewhere = event.target instanceof Element && event.target.closest("input, select, [popover]");
    const covered = document.querySelector("dialog[open], :popover-open");
    if (elsewhere || covered || event.altKey || event.ctrlKey || event.metaKey) return;
    const offered = choices();
    const step = STEPS[event.key];
    if (event.key === "Escape") stepBack();
    else if (/^[1-9]$/.test(event.key) && !event.repeat) offered[Number(event.key) - 1]?.click();
    else if (step && offered.length > 0) {
      const at = offered.indexOf(/** @type {HTMLElement} */ (document.activeElement));
      focus(offered.at(at < 0 ? Math.min(step, 0) : (at + step) % offered.length));
      event.preventDefault();
    }
  });
}
