// The dialog that starts a battle deck from a list of characters.

import { h, icon } from "../dom.js";
import { openDialog } from "../feedback.js";
import { tr } from "../i18n.js";
import { chooseFiles } from "./files.js";
import { battleFromFiles, fromCells } from "./new-deck.js";

const NAMES = "battle-names";

export const isAskingForList = () => document.getElementById(NAMES) !== null;

/** It stays open behind a refusal, so that nothing typed is lost. */
export function askForList() {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    fromCells(/** @type {HTMLTextAreaElement} */ (document.getElementById(NAMES)).value, "battle");
  };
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
        h("textarea.input", { id: NAMES, rows: 6, required: true, spellcheck: "false", autofocus: true }),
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
  // A stray tap beside it would lose the names.
  dialog.removeAttribute("data-dismiss");
}
