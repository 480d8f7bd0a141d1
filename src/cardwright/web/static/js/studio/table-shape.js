// Asking where a file's headers are, and whether its cards are rows or columns.

import { h, render } from "../dom.js";
import { answerTo, openDialog } from "../feedback.js";
import { tr } from "../i18n.js";
import { segments, toggle } from "./controls.js";
import { VALUE_NAMES } from "./doubts.js";

/**
 * @import {TableCorner} from "../schema.js"
 * @typedef {Omit<TableCorner, "cells">} TableShape
 */

const WAYS = /** @type {const} */ ([
  ["rows", VALUE_NAMES.rows],
  ["columns", VALUE_NAMES.columns],
]);

/**
 * @param {TableCorner} corner The top left of the file, and the guess.
 * @param {boolean} replace Whether to suggest deleting the misread deck.
 * @returns {Promise<(TableShape & {replace: boolean}) | null>} Null if the question is dismissed.
 */
export async function askTableShape({ cells, ...guess }, replace) {
  const dialog = openDialog(tr("Where are the headers?"), h("form.stack", { method: "dialog" }));
  let chosen = { ...guess, replace };
  /** @param {Partial<typeof chosen>} changes */
  const choose = (changes) => {
    chosen = { ...chosen, ...changes };
    render(
      /** @type {Element} */ (dialog.lastChild),
      segments(tr("In the file"), [...WAYS], chosen.cards_in, (cards_in) =>
        choose({ cards_in, header_row: 1 }),
      ),
      lines(cells, chosen, (header_row) => choose({ header_row })),
      toggle(tr("Delete the misread deck and its games"), chosen.replace, (on) => choose({ replace: on })),
      h(
        "div.row",
        {},
        h("button.button.primary", { value: "yes" }, tr("Make a new deck")),
        h("button.button", {}, tr("Cancel")),
      ),
    );
  };
  choose({});
  return (await answerTo(dialog)) === "yes" ? chosen : null;
}

/**
 * The file's rows, or its columns laid as rows, each to be chosen as the headers.
 * @param {string[][]} cells
 * @param {TableShape} shape
 * @param {(number: number) => void} choose
 */
function lines(cells, { cards_in, header_row }, choose) {
  const across = Array.from({ length: Math.max(0, ...cells.map((row) => row.length)) }, (_, at) => at);
  const all = cards_in === "rows" ? cells : across.map((at) => cells.map((row) => row[at] ?? ""));
  const name = (/** @type {number} */ at) =>
    cards_in === "rows"
      ? tr("Row {number}", { number: at + 1 })
      : tr("Column {letter}", { letter: String.fromCharCode(65 + at) });
  /** @type {(number: number, title: string, words: string) => import("../dom.js").Part} */
  const line = (number, title, words) =>
    h(
      "label.header-line",
      { key: `${cards_in} ${number}`, is: { above: number > 0 && number < header_row } },
      h("input", {
        type: "radio",
        name: "header",
        checked: number === header_row,
        onchange: () => choose(number),
      }),
      h("strong", {}, title),
      " ",
      h("bdi", {}, words),
    );
  return h(
    "div.header-lines",
    { role: "radiogroup", "aria-label": tr("The headers") },
    all.map((texts, at) => texts.some(Boolean) && line(at + 1, name(at), texts.filter(Boolean).join(" · "))),
    line(0, tr("Nowhere"), tr("It begins with a card.")),
  );
}
