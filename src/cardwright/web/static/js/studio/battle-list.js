// The dialog that starts a battle deck from a list of characters.

import { byId, h, icon } from "../dom.js";
import { busy, openDialog } from "../feedback.js";
import { tr } from "../i18n.js";
import { recall, remember } from "../memory.js";
import { chooseFiles } from "./files.js";
import { battleFromFiles, fromCells } from "./new-deck.js";

const NAMES = "battle-names";

export const isAskingForList = () => document.getElementById(NAMES) !== null;

/** It stays open behind a refusal, and the browser keeps the names until they have made a deck. */
export function askForList() {
  const names = () => /** @type {HTMLTextAreaElement} */ (byId(NAMES)).value;
  const onsubmit = busy(async () => {
    if (await fromCells(names(), "battle")) remember(NAMES, null);
  });
  const kept = { value: recall(NAMES, ""), oninput: () => remember(NAMES, names() || null) };
  const onclick = () => chooseFiles({ multiple: true }, battleFromFiles);
  const dialog = openDialog(
    tr("A battle from your list"),
    h(
      "form.stack.tight",
      { onsubmit },
      h(
        "div.field",
        {},
        h("label", { for: NAMES }, tr("The heroes, one on each line")),
        h("textarea.input", {
          id: NAMES,
          rows: 6,
          required: true,
          spellcheck: "false",
          autofocus: true,
          ...kept,
        }),
      ),
      h(
        "div.row",
        {},
        h("button.button.primary", {}, tr("Make the cards")),
        h("button.button", { type: "button", onclick }, icon("sheet"), tr("Open a spreadsheet")),
      ),
      h(
        "p.hint",
        {},
        tr(
          "A spreadsheet may also have the columns Suit, Hit points, Weak to and Rarity. You can choose photos of your drawings together with it.",
        ),
      ),
    ),
  );
  // A tap beside it is more likely meant to put a phone's keyboard away.
  dialog.removeAttribute("data-dismiss");
}
