// The keyboard on the card.

import { byId } from "../../dom.js";
import { moved, resized } from "./geometry.js";

/**
 * @import {Designer} from "./designer.js"
 * @import {Placement, Point} from "./geometry.js"
 */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const [STEP, LONG_STEP, TURN] = [0.5, 5, 15];

/**
 * @param {Designer} designer
 * @param {KeyboardEvent} event
 */
export function onKey(designer, event) {
  const { element, studio } = designer;
  if (!element || element.locked || studio.dragging || event.altKey) return;
  const control = event.ctrlKey || event.metaKey;
  const from = designer.placement();
  // A run of presses is one step of undo, as typing is.
  const put = (/** @type {Placement} */ { box, rotate }) =>
    studio.type(designer.withChanges({ box, rotate }), `place of ${designer.selected}`, "");
  if (event.key in ARROWS) {
    const by = /** @type {Point} */ (
      ARROWS[event.key].map((way) => way * (event.shiftKey ? LONG_STEP : STEP))
    );
    put(control ? resized(from, [1, 1], by) : moved(from, by, designer.view.card));
  } else if (event.code === "KeyR" && !control) {
    put({ ...from, rotate: (from.rotate + (event.shiftKey ? -TURN : TURN)) % 360 });
  } else if (event.code === "KeyD" && control) {
    designer.duplicate();
    focusSelected();
  } else if (["Delete", "Backspace"].includes(event.key)) designer.remove();
  else if (event.key === "Escape") designer.select(-1);
  else return;
  event.preventDefault();
}

/** Once the page has been drawn again, so that the keys work on what has just been added. */
export function focusSelected() {
  queueMicrotask(() => {
    const box = byId("stage").querySelector('[aria-pressed="true"]');
    if (box instanceof HTMLElement) box.focus({ preventScroll: true });
  });
}
