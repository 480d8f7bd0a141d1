// Putting the cards into sets.

import { h } from "../../dom.js";
import { openDialog } from "../../feedback.js";
import { tr, trn } from "../../i18n.js";

const SIZES = [3, 4, 5, 6, 7, 8];

/** @param {import("../studio.js").Studio} studio */
export function askForSets(studio) {
  const cards = studio.draft.rows.length;
  const buttons = SIZES.filter((size) => size <= cards).map((size) => {
    const [sets, spare] = [Math.floor(cards / size), cards % size];
    const outcome = spare
      ? trn("{count} set, {spare} left over", "{count} sets, {spare} left over", sets, { spare })
      : trn("{count} set", "{count} sets", sets);
    const onclick = () => studio.edit({ type: "make-sets", size });
    return h(
      "button.choice",
      { onclick },
      h("strong", {}, tr("Sets of {size}", { size })),
      h("span.hint", {}, outcome),
    );
  });
  const words = tr(
    "The cards are coded 1A, 1B and so on, in the table’s order, and each set has its own colour. Name the sets under Look.",
  );
  const choices =
    buttons.length > 0
      ? h("div.choices.set-sizes", {}, buttons)
      : h("p.note", {}, tr("A set needs three cards: add some first."));
  openDialog(
    tr("Put the cards in sets"),
    h("form.stack", { method: "dialog" }, h("p.soft", {}, words), choices),
  );
}
