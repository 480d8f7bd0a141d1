// Which card is on show, and which cards' text does not fit.

import { h, icon } from "../../dom.js";
import { tr, trn } from "../../i18n.js";
import { button, iconButton, tool } from "../controls.js";
import { columnsIn } from "./names.js";
import { overflowsOf } from "./overflows.js";

/**
 * @import {DraftRow} from "../../schema.js"
 * @import {Designer} from "./designer.js"
 */

/** @param {Designer} designer */
export function stepper(designer) {
  const { rows, row } = designer;
  const at = rows.indexOf(row);
  const step = (/** @type {number} */ by) => () =>
    turnTo(designer, rows[(at + by + rows.length) % rows.length]);
  return h(
    "div.stepper",
    {},
    iconButton(tool("earlier"), tr("Previous card"), rows.length > 1 && step(-1)),
    h(
      "p",
      { "aria-live": "polite" },
      h("b", { dir: "auto" }, row.name),
      h("span", {}, tr("{done} of {total}", { done: at + 1, total: rows.length })),
    ),
    iconButton(tool("later"), tr("Next card"), rows.length > 1 && step(1)),
    button(tool("text"), tr("Longest text"), () => turnTo(designer, longest(designer))),
  );
}

/** @param {Designer} designer */
export function overflowNotice(designer) {
  const { rows, row, elements } = designer;
  const { done, at } = overflowsOf(designer);
  const over = rows.filter(({ id }) => at(id).length > 0);
  const showNext = () => {
    const next = over[(over.indexOf(row) + 1) % over.length];
    designer.select(at(next.id)[0]);
    turnTo(designer, next);
  };
  const count = trn("Text does not fit on {count} card", "Text does not fit on {count} cards", over.length);
  const state = done
    ? [icon("tick"), tr("Everything fits on every card.")]
    : tr("Checking that the text fits…");
  return h(
    "div.overflows",
    {},
    over.length > 0
      ? h("button.button.small.gold", { onclick: showNext }, icon("warning"), count)
      : elements.length > 0 && h("p.hint", {}, state),
  );
}

/**
 * @param {Designer} designer
 * @param {DraftRow} row
 */
function turnTo({ studio }, row) {
  studio.chosen = row.id;
  studio.redraw();
}

/**
 * In the chosen text, or else in all the text of this side.
 * @param {Designer} designer
 */
function longest({ element, elements, rows, view, studio }) {
  const texts = (element?.kind === "text" ? [element] : elements).flatMap((each) =>
    each.kind === "text" ? columnsIn(each.text) : [],
  );
  const places = texts.map((name) => view.columns.find((column) => column.name === name)?.id ?? name);
  const length = (/** @type {DraftRow} */ row) =>
    places.reduce((sum, place) => sum + (row.cells[place] ?? studio.cell(row, place.slice(1))).length, 0);
  return rows.reduce((most, row) => (length(row) > length(most) ? row : most));
}
