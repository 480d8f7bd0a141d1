// Measured figures, alone and in tables.

import { h, unseen } from "../dom.js";
import { tr } from "../i18n.js";

/**
 * @import {Content} from "../dom.js"
 * @import {FigureTable, FigureView} from "../schema.js"
 */

/** @param {FigureView} figure */
export function figure({ value, interval }) {
  return [value, interval && h("small.interval", {}, unseen(` ${tr("Likely range:")} `), interval)];
}

/**
 * The statistics, folded away.
 * @param {...Content} content
 */
export function allFigures(...content) {
  return h(
    "details",
    { key: "figures" },
    h("summary", {}, tr("All the figures")),
    h("div.stack", {}, content),
  );
}

/**
 * @param {FigureTable} table
 * @param {(row: number) => Content} [action] For a last column.
 */
export function figureTable({ title, headers, rows, note, meanings }, action) {
  const numeric = headers.map((_, at) => typeof rows[0]?.[at] !== "string");
  const head = headers.map((header, at) =>
    h("th", { scope: "col", is: { numeric: numeric[at] } }, header || unseen(tr("Measure"))),
  );
  const body = rows.map(([first, ...cells], at) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, String(first), meanings[at] && h("span.meaning", {}, " ", meanings[at])),
      cells.map((cell, place) =>
        typeof cell === "string"
          ? h("td", {}, cell)
          : h("td.numeric", { "data-label": headers[place + 1] }, figure(cell)),
      ),
      action && h("td.numeric.choose", {}, action(at)),
    ),
  );
  const last = action && h("th", { scope: "col" }, unseen(tr("Choose")));
  return h(
    "div.stack.tight",
    { key: title },
    h("h3", {}, title),
    h(
      "div.figures",
      { tabindex: 0, role: "group", "aria-label": title, is: { stacks: meanings.length > 0 } },
      h("table", {}, h("thead", {}, h("tr", {}, head, last)), h("tbody", {}, body)),
    ),
    note && h("p.hint", {}, note),
  );
}
