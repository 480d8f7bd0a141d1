// The form for the chosen element.

import { h, icon } from "../../dom.js";
import { tr } from "../../i18n.js";
import { select } from "../../select.js";
import { field, iconButton, tool } from "../controls.js";
import { conditionFields } from "./condition.js";
import { Inputs, numberField } from "./inputs.js";
import { FIELDS } from "./kinds.js";
import { nameOf } from "./names.js";
import { overflowsOf } from "./overflows.js";

/** @import {Designer, LayoutElement} from "./designer.js" */

const MEASURES = [tr("Left (mm)"), tr("Top (mm)"), tr("Width (mm)"), tr("Height (mm)")];
/** @type {[string, string][]} */
const AREAS = [
  ["", tr("Its own box")],
  ["card", tr("The whole card")],
  ["bleed", tr("The whole card and its bleed")],
];

/**
 * @param {Designer} designer
 * @param {LayoutElement} element
 */
export function properties(designer, element) {
  const inputs = new Inputs(designer);
  const { box } = designer.placement();
  const measures = MEASURES.map((label, at) =>
    numberField(`box-${at}`, label, box[at], { least: at < 2 ? -250 : 0.1, most: 250, step: 0.1 }, (length) =>
      designer.change({ box: box.with(at, length) }),
    ),
  );
  const area = Array.isArray(element.box) ? "" : element.box;
  const cover = (/** @type {string} */ chosen) => designer.change({ box: chosen || box });
  return h(
    "section.panel.stack.tight.pane-settings",
    { key: "element", "aria-label": tr("Settings") },
    h(
      "div.pane-head",
      {},
      h("h2", { dir: "auto" }, nameOf(designer, element)),
      iconButton(tool("copy"), tr("Duplicate"), () => designer.duplicate()),
      iconButton(tool("bin"), tr("Delete"), () => designer.remove()),
      iconButton(icon("close"), tr("Back to the layout’s settings"), () => designer.select(-1)),
    ),
    overflowsOf(designer).at(designer.row.id).includes(designer.selected) &&
      h(
        "p.note",
        {},
        icon("warning"),
        tr("It does not all fit on this card. Make the box larger, or allow a smaller size."),
      ),
    h("div.design-form", { key: element.kind }, FIELDS[element.kind](inputs, designer)),
    h("h3", {}, tr("Position")),
    h(
      "div.design-form",
      {},
      measures,
      inputs.number("rotate", tr("Rotation (°)"), 1),
      field("area", tr("It covers"), select({ id: "area" }, AREAS, area, cover)),
      conditionFields(designer, tr("Show it on"), element.when, (when) => designer.change({ when })),
      inputs.words("name", tr("Layer name")),
    ),
  );
}
