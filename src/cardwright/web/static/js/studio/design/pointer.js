// Dragging by mouse, pen or finger. Nothing is sent until the pointer is let go.

import { byId, render } from "../../dom.js";
import { facing, moved, resized, snapLines } from "./geometry.js";

/**
 * @import {Content} from "../../dom.js"
 * @import {Designer} from "./designer.js"
 * @import {Point} from "./geometry.js"
 */

const SLACK_PIXELS = 4;
const SNAP_PIXELS = 6;

/**
 * Follows a press until it ends. One that hardly moves is no drag, and Escape gives it up.
 * @param {Designer} designer
 * @param {PointerEvent} press
 * @param {(event: PointerEvent) => void} move
 * @param {(last: PointerEvent | null) => void} end Only after a drag. Null if it was given up.
 */
export function follow({ studio }, press, move, end) {
  if (press.button !== 0 || !press.isPrimary) return;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const finish = (/** @type {PointerEvent | null} */ last) => {
    listening.abort();
    if (!studio.dragging) return;
    studio.dragging = false;
    end(last);
    studio.redraw();
  };
  const onMove = (/** @type {PointerEvent} */ event) => {
    if (event.pointerId !== press.pointerId) return;
    studio.dragging ||= Math.hypot(event.pageX - press.pageX, event.pageY - press.pageY) > SLACK_PIXELS;
    if (studio.dragging) move(event);
  };
  addEventListener("pointermove", onMove, options);
  addEventListener("pointerup", (event) => event.pointerId === press.pointerId && finish(event), options);
  addEventListener("pointercancel", () => finish(null), options);
  addEventListener("keydown", ({ key }) => key === "Escape" && finish(null), options);
}

/**
 * @param {Designer} designer
 * @param {{clientX: number, clientY: number}} event
 * @returns {Point}
 */
export function pointOf({ view: { card } }, { clientX, clientY }) {
  const { left, top, width } = byId("stage").getBoundingClientRect();
  const scale = (card.width + 2 * card.bleed) / width;
  return [(clientX - left) * scale - card.bleed, (clientY - top) * scale - card.bleed];
}

/**
 * @param {Designer} designer
 * @param {PointerEvent} press
 * @param {number} at
 * @param {Point | "move" | "rotate"} grip
 * @param {() => Content} content The stage's, which alone is drawn again as the pointer moves.
 */
export function dragElement(designer, press, at, grip, content) {
  designer.select(at);
  designer.show({ pane: "settings" });
  const { card } = designer.view;
  const [from, start] = [designer.placement(), pointOf(designer, press)];
  const others = designer.elements.flatMap((each, other) =>
    other === at || each.hidden || each.rotate ? [] : [designer.placement(other).box],
  );
  const reach = pointOf(designer, { clientX: press.clientX + SNAP_PIXELS, clientY: 0 })[0] - start[0];
  const lines = snapLines(card, others);

  const move = (/** @type {PointerEvent} */ event) => {
    const point = pointOf(designer, event);
    /** @type {Point} */
    const by = [point[0] - start[0], point[1] - start[1]];
    const snaps = designer.snapping && !event.altKey ? { lines, reach } : undefined;
    if (grip === "move") designer.dragged = moved(from, by, card, snaps);
    else if (grip === "rotate") designer.dragged = facing(from, point, Boolean(snaps));
    else designer.dragged = resized(from, grip, by, { snaps, keepShape: event.shiftKey });
    render(byId("stage"), content());
  };
  follow(designer, press, move, (last) => {
    const to = designer.dragged;
    designer.dragged = null;
    if (last && to && designer.element) designer.change({ box: to.box, rotate: to.rotate });
  });
}
