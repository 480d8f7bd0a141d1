// The list of a side's elements, with the topmost first.

import { h, icon } from "../../dom.js";
import { tr } from "../../i18n.js";
import { iconButton, tool } from "../controls.js";
import { KINDS, nameOf } from "./names.js";

/** @import {Designer, LayoutElement} from "./designer.js" */

/** @param {Designer} designer */
export function layers(designer) {
  const { elements, element, selected } = designer;
  const shift = (/** @type {number} */ by) =>
    Boolean(element && elements[selected + by]) && (() => designer.reorder(selected + by));
  return h(
    "section.panel.stack.tight.pane-layers",
    { "aria-label": tr("Layers") },
    h(
      "div.pane-head",
      {},
      h("h2", {}, tr("Layers")),
      iconButton(icon("up"), tr("Bring forward"), shift(1)),
      iconButton(icon("down"), tr("Send backward"), shift(-1)),
    ),
    elements.length > 0
      ? h("ul.layers", {}, elements.map((each, at) => layer(designer, each, at)).reverse())
      : h("p.hint", {}, tr("This side keeps its usual look until you add something to it.")),
  );
}

/**
 * @param {Designer} designer
 * @param {LayoutElement} element
 * @param {number} at
 */
function layer(designer, element, at) {
  const name = nameOf(designer, element);
  const { locked = false, hidden = false } = element;
  const chosen = at === designer.selected;
  return h(
    "li",
    { key: at, is: { chosen, locked, unshown: hidden } },
    h(
      "button.layer-name",
      { "aria-pressed": String(chosen), onclick: () => designer.select(at) },
      KINDS[element.kind].sign,
      h("span", { dir: "auto" }, name),
    ),
    iconButton(
      tool(locked ? "locked" : "unlocked"),
      locked ? tr("Unlock {name}", { name }) : tr("Lock {name}", { name }),
      () => designer.change({ locked: !locked }, { at }),
    ),
    iconButton(
      hidden ? tool("hidden") : icon("eye"),
      hidden ? tr("Show {name}", { name }) : tr("Hide {name}", { name }),
      () => designer.change({ hidden: !hidden }, { at }),
    ),
  );
}
