// Asking for a new stat: typed in, made up, or computed from the others.

import { byId, h } from "../../dom.js";
import { openDialog } from "../../feedback.js";
import { tr } from "../../i18n.js";
import { field, typedIn } from "../controls.js";
import { newId, randomNumber } from "../ids.js";
import { formulaField } from "./formula.js";

const WAYS = {
  typed: [tr("I will type them"), tr("A figure for each card.")],
  dice: [tr("Make them up"), tr("From 1 to 100, by chance.")],
  formula: [tr("Work them out"), tr("From other stats, as power ÷ weight.")],
};

/** @param {import("../studio.js").Studio} studio */
export function askForStat(studio) {
  const onsubmit = (/** @type {Event} */ { target }) => {
    const form = new FormData(/** @type {HTMLFormElement} */ (target));
    const [header, way, formula] = ["header", "way", "formula"].map((name) => String(form.get(name)));
    const column = newId("column");
    /** @type {import("../studio.js").Edit[]} */
    const dice = way === "dice" ? [{ type: "roll-dice", columns: [column], seed: randomNumber() }] : [];
    studio.edit({ type: "add-column", column, header, formula: way === "formula" ? formula : null }, ...dice);
  };
  const onchange = (/** @type {Event} */ event) => {
    const needed = typedIn(event) === "formula";
    Object.assign(byId("new-formula"), { required: needed, disabled: !needed });
  };
  const ways = Object.entries(WAYS).map(([value, [label, hint]]) =>
    h(
      "label.choice",
      {},
      h("input", { type: "radio", name: "way", value, checked: value === "typed" }),
      h("strong", {}, label),
      h("span.hint", {}, hint),
    ),
  );
  const name = h("input.input", {
    id: "stat-name",
    name: "header",
    required: true,
    pattern: ".*\\S.*",
    maxlength: 60,
    autofocus: true,
    autocomplete: "off",
  });
  openDialog(
    tr("Add a stat"),
    h(
      "form.new-stat.stack",
      { method: "dialog", onsubmit },
      field("stat-name", tr("Name"), name, tr("Put any unit in brackets: Top speed (km/h).")),
      h("fieldset", { onchange }, h("legend", {}, tr("Its figures")), h("div.stack.tight", {}, ways)),
      h("div.if-formula", {}, formulaField(studio, "new-formula", "")),
      h("div", {}, h("button.button.primary", {}, tr("Add it"))),
    ),
  );
}
