// The card, with its guides and a box over each element.

import { h } from "../../dom.js";
import { tr } from "../../i18n.js";
import { centreOf, placementOf } from "./geometry.js";
import { onKey } from "./keys.js";
import { nameOf } from "./names.js";
import { overflowsOf } from "./overflows.js";
import { dragElement } from "./pointer.js";
import { rendering, standIn } from "./rendering.js";

/**
 * @import {Designer} from "./designer.js"
 * @import {Placement, Point} from "./geometry.js"
 */

/** @type {Point[]} */
const HANDLES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

/** @param {Designer} designer */
export function stage(designer) {
  const { fresh, src, failure } = rendering(designer);
  const props = {
    id: "stage",
    role: "group",
    "aria-label": tr("The card"),
    "data-fresh": fresh,
    is: { guided: designer.guides },
    onkeydown: (/** @type {KeyboardEvent} */ event) => onKey(designer, event),
  };
  const onpointerdown = (/** @type {PointerEvent} */ { target }) =>
    /** @type {Element} */ (target).closest(".element-box, .selection") || designer.select(-1);
  return [
    h(
      "div.stage-room",
      { onpointerdown, vars: { ...designer.view.card } },
      h("div.stage", props, content(designer, src)),
    ),
    failure && h("p.note.bad", { role: "alert" }, failure),
  ];
}

/**
 * @param {Designer} designer
 * @param {string} [src]
 */
function content(designer, src) {
  const redraw = () => content(designer, rendering(designer).src);
  /** @param {number} at @param {Point | "move" | "rotate"} grip */
  const drag = (at, grip) => (/** @type {PointerEvent} */ event) =>
    dragElement(designer, event, at, grip, redraw);
  const { elements, element, selected, dragged } = designer;
  const overflowing = overflowsOf(designer).at(designer.row.id);
  const boxes = elements.map(
    (each, at) =>
      !each.hidden &&
      !each.locked &&
      h("button.element-box", {
        key: at,
        is: { overflowing: overflowing.includes(at) },
        "aria-label": nameOf(designer, each),
        "aria-pressed": String(at === selected),
        "aria-describedby": "stage-keys",
        vars: boxVars(designer.placement(at)),
        onpointerdown: drag(at, "move"),
        onfocus: () => designer.select(at),
      }),
  );
  const handles = [
    h("span.handle.turn", { title: tr("Rotate"), onpointerdown: drag(selected, "rotate") }),
    HANDLES.map(([across, down]) =>
      h("span.handle", {
        key: `${across} ${down}`,
        "data-handle": `${across} ${down}`,
        vars: { across, down },
        onpointerdown: drag(selected, [across, down]),
      }),
    ),
  ];
  const lines = dragged?.snappedTo?.map(
    (at, axis) =>
      at !== undefined && h("span.snap-line", { key: `snap ${axis}`, is: { level: axis }, vars: { at } }),
  );
  return [
    h("div.stage-picture", {}, pictures(designer, src)),
    h("div.guide-cut"),
    h("div.guide-safe"),
    boxes,
    element &&
      h(
        "div.selection",
        {
          is: { fixed: element.locked || element.hidden, thin: designer.placement().box[3] < 9 },
          vars: boxVars(designer.placement()),
        },
        handles,
      ),
    lines,
  ];
}

/**
 * @param {Designer} designer
 * @param {string} [src]
 */
function pictures(designer, src) {
  const moving = standIn(designer);
  const card =
    src && h("img.rendered", { src: moving?.rest ?? src, alt: designer.row.name, draggable: "false" });
  if (!moving) return card;
  const [from, to] = [placementOf(moving.from, designer.view.card), designer.placement()];
  const [[fromX, fromY], [toX, toY]] = [centreOf(from.box), centreOf(to.box)];
  // Letters keep their size in a box that grows.
  const [wider, taller] = [2, 3].map((side) =>
    moving.from.kind === "text" ? 1 : to.box[side] / from.box[side],
  );
  const vars = { ...boxVars(from), fromX, fromY, toX, toY, wider, taller, turn: to.rotate };
  const is = { cropped: !moving.exact };
  return [card, h("img.moving", { src: moving.element, alt: "", draggable: "false", is, vars })];
}

/** @param {Placement} placement */
function boxVars({ box: [x, y, w, h], rotate }) {
  return { x, y, w, h, rotate };
}
