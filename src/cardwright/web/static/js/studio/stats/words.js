// A stat whose values are words, and their order.

import { h, icon } from "../../dom.js";
import { tr } from "../../i18n.js";

/** @import {DraftColumn} from "../../schema.js" */

const MOST_WORDS = 12;

/**
 * The few words that a column holds, in the reader's order where it knows one.
 * @param {import("../studio.js").Studio} studio
 * @param {DraftColumn} column
 */
export function wordsIn({ draft }, { id, words, stat }) {
  const cells = draft.rows
    .map((row) => row.cells[id])
    .filter((cell) => /^[^\d]*\p{L}[^\d]*$/u.test(cell ?? ""));
  const all = [...(stat?.words ?? []), ...words, ...cells];
  const distinct = [...new Map(all.toReversed().map((word) => [word.toLowerCase(), word])).values()];
  const wordy =
    words.length > 0 ||
    stat?.words.length ||
    (2 * cells.length > draft.rows.length && distinct.length < cells.length);
  return wordy && distinct.length > 1 && distinct.length <= MOST_WORDS
    ? all.filter((word, at) => distinct.includes(word) && all.indexOf(word) === at)
    : [];
}

/**
 * A first order for a column that has been declared to hold words.
 * @param {import("../studio.js").Studio} studio
 * @param {DraftColumn} column
 */
export function distinctCells({ draft }, { id, words }) {
  const all = [...words, ...draft.rows.flatMap(({ cells }) => cells[id] || [])];
  return [...new Map(all.map((word) => [word.toLowerCase(), word])).values()];
}

/**
 * @param {DraftColumn} column
 * @param {string[]} order
 * @param {string[]} found All that the column holds, which may be more.
 * @param {(order: string[]) => void} reorder
 */
export function wordOrder({ label }, order, found, reorder) {
  const items = order.map((word, at) => {
    const onclick = () => reorder(order.with(at - 1, word).with(at, order[at - 1]));
    const swap =
      at > 0 &&
      h(
        "button.swap",
        {
          onclick,
          title: tr("Swap"),
          "aria-label": tr("Swap {first} and {second}", { first: order[at - 1], second: word }),
        },
        "⇄",
      );
    return h("li", {}, swap, h("span.tag", { dir: "auto" }, word));
  });
  const strays = found.filter((word) => !order.includes(word));
  return h(
    "div.word-order.wide",
    {},
    h("span.hint", {}, tr("Low to high")),
    h("ol.row", { "aria-label": tr("Order of {column}", { column: label }) }, items),
    strays.map((word) =>
      h("button.button.small", { key: word, onclick: () => reorder([...order, word]) }, icon("plus"), word),
    ),
  );
}
