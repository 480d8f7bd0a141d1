// Columns and other things to put on the card, by dragging or by a press.

import { build, h, icon } from "../../dom.js";
import { tr } from "../../i18n.js";
import { button, tool } from "../controls.js";
import { chooseFiles } from "../files.js";
import { moved } from "./geometry.js";
import { focusSelected } from "./keys.js";
import { KINDS } from "./names.js";
import { follow, pointOf } from "./pointer.js";
import { isDarkAt } from "./rendering.js";
import { addPicture, chooseFrame } from "./uploads.js";

/**
 * @import {DesignColumn} from "../../schema.js"
 * @import {Part} from "../../dom.js"
 * @import {Designer, LayoutElement} from "./designer.js"
 * @import {Point} from "./geometry.js"
 */

const LONG_TEXT = 40;

/** @param {Designer} designer */
export function palette(designer) {
  const { columns } = designer.view;
  const ofColumns = columns
    .filter(({ id }) => id)
    .map((column) =>
      chip(designer, column.label, column.stat ? tool("bars") : tool("text"), textFor(column)),
    );
  /** @type {(LayoutElement | false)[]} */
  const things = [
    { kind: "picture", box: [0, 0, 40, 30] },
    columns.some(({ stat }) => stat) && { kind: "stats", box: [0, 0, 48, 26] },
    { kind: "text", box: [0, 0, 36, 7], text: tr("Your text"), align: "centre", valign: "middle" },
    { kind: "shape", box: [0, 0, 30, 14], fill: "set", radius: 2 },
    { kind: "icons", box: [0, 0, 24, 7], icon: "round-star", align: "centre" },
    {
      kind: "qr",
      box: [0, 0, 16, 16],
      ...(designer.studio.draft.settings.link ? {} : { address: "{@name}" }),
    },
  ];
  const ofKinds = things.map(
    (each) => each && chip(designer, KINDS[each.kind].label, KINDS[each.kind].sign, each),
  );
  const choosePicture = () => chooseFiles({ accept: "image/*" }, ([file]) => addPicture(designer, file));
  return h(
    "section.panel.stack.tight.pane-add",
    { "aria-label": tr("Add") },
    h("h2", {}, tr("Add")),
    h("p.hint", {}, tr("Drag one onto the card, or tap it.")),
    h("div.design-chips", { role: "group", "aria-label": tr("Your columns") }, ofColumns),
    h("div.design-chips.kinds", { role: "group", "aria-label": tr("Other things") }, ofKinds),
    h(
      "div.row",
      {},
      button(icon("upload"), tr("A picture file"), choosePicture),
      button(tool("layout"), tr("A frame"), () => chooseFrame(designer)),
    ),
  );
}

/**
 * @param {DesignColumn} column
 * @returns {LayoutElement}
 */
function textFor({ name, stat, longest }) {
  const text = `{${name}}`;
  if (longest > LONG_TEXT) return { kind: "text", box: [0, 0, 48, 18], text, size: 8 };
  const line = /** @type {const} */ ({ kind: "text", text, align: "centre", valign: "middle" });
  return stat
    ? { ...line, box: [0, 0, 16, 8], size: 14, weight: 700 }
    : { ...line, box: [0, 0, 40, 7], size: 11 };
}

/**
 * @param {Designer} designer
 * @param {string} label
 * @param {Part} sign
 * @param {LayoutElement} element
 */
function chip(designer, label, sign, element) {
  const { width, height, bleed } = designer.view.card;
  const onpointerdown = (/** @type {PointerEvent} */ press) => {
    const source = /** @type {Element} */ (press.currentTarget);
    const carried = build(h("span.design-chip.carried", {}, sign, label));
    const move = (/** @type {PointerEvent} */ { clientX, clientY }) => {
      carried.style.translate = `${clientX}px ${clientY}px`;
      if (!carried.isConnected) document.body.append(carried);
    };
    follow(designer, press, move, (last) => {
      carried.remove();
      if (!last || source.contains(document.elementFromPoint(last.clientX, last.clientY))) return;
      const [x, y] = pointOf(designer, last);
      if (x > -bleed && y > -bleed && x < width + bleed && y < height + bleed)
        place(designer, element, [x, y]);
    });
  };
  // Each goes a little lower, so that it does not hide the last.
  const onclick = () =>
    place(designer, element, [width / 2, height * (0.3 + 0.1 * (designer.elements.length % 5))]);
  return h(
    "button.design-chip",
    { key: label, onpointerdown, onclick },
    sign,
    h("span", { dir: "auto" }, label),
  );
}

/**
 * @param {Designer} designer
 * @param {LayoutElement} element
 * @param {Point} middle
 */
function place(designer, element, [x, y]) {
  const { card } = designer.view;
  const size = /** @type {import("./geometry.js").Rectangle} */ (element.box);
  const { box } = moved({ box: size, rotate: 0 }, [x - size[2] / 2, y - size[3] / 2], card);
  const [across, down] = [card.width, card.height].map(
    (side, axis) => ([x, y][axis] + card.bleed) / (side + 2 * card.bleed),
  );
  const inked = ["text", "stats", "icons"].includes(element.kind) && designer.elements.length > 0;
  designer.add({ ...element, box, ...(inked && isDarkAt(across, down) ? { colour: "white" } : {}) });
  focusSelected();
}
