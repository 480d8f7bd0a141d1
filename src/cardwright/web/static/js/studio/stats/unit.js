// Changing a stat's unit, which either converts its figures or corrects a wrong name for them.

import { h } from "../../dom.js";
import { answerTo, attempt, openDialog } from "../../feedback.js";
import { tr } from "../../i18n.js";
import { entered } from "../controls.js";

/**
 * @import {DraftColumn, UnitExample} from "../../schema.js"
 * @import {Studio} from "../studio.js"
 */

/** @type {Map<string, string>} The unit that is being asked about, by column. */
const asked = new Map();

/**
 * @param {Studio} studio
 * @param {DraftColumn} column
 */
export function unitField(studio, { id, label, stat }) {
  const props = {
    "aria-label": tr("Unit of {column}", { column: label }),
    placeholder: tr("Unit"),
    maxlength: 20,
    autocapitalize: "off",
  };
  const change = async (/** @type {string} */ text) => {
    const unit = text.trim();
    // With no unit on one side there is nothing to convert.
    if (!unit || !stat?.unit) return studio.edit({ type: "set-column", column: id, stat: { unit } });
    asked.set(id, unit);
    await attempt(() => changeUnit(studio, id, unit));
    asked.delete(id);
    studio.redraw();
  };
  return entered(props, asked.get(id) ?? stat?.unit ?? "", change, "input.input.unit");
}

/**
 * @param {Studio} studio
 * @param {string} column
 * @param {string} unit
 */
async function changeUnit(studio, column, unit) {
  await studio.settled();
  const { example } = await studio.ask("POST", "/draft/unit", { column, unit });
  const answer = example ? await askAboutFigures(example, unit) : "convert";
  if (answer) studio.edit({ type: "set-column", column, stat: { unit }, convert: answer === "convert" });
}

/**
 * @param {UnitExample} example
 * @param {string} unit
 */
function askAboutFigures({ card, now, converted, unconverted }, unit) {
  const choice = (/** @type {string} */ value, /** @type {string} */ label, /** @type {string} */ after) =>
    h(
      "button.choice",
      { value },
      h("strong", {}, label),
      h("span.hint", {}, tr("{card}: {before} becomes {after}", { card, before: now, after })),
    );
  const choices = [
    choice("convert", tr("Convert the figures"), converted),
    choice("correct", tr("The figures are already in {unit}", { unit }), unconverted),
  ];
  const form = h("form.answers.stack.tight", { method: "dialog" }, choices);
  return answerTo(openDialog(tr("Change the unit to {unit}", { unit }), form));
}
