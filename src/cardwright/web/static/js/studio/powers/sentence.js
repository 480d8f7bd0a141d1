// A card's powers as rows of pictured words. Tapping a word opens the other choices for it.

import { h, icon } from "../../dom.js";
import { tr } from "../../i18n.js";
import { button, iconButton, tool } from "../controls.js";
import { stepSlots, tileFace, triggerSlot } from "./choices.js";
import { newPower, triggerOf } from "./model.js";

/**
 * @import {Power, PowerForm, PowerStep} from "../../schema.js"
 * @import {Slot} from "./choices.js"
 *
 * @typedef {object} SentenceProps
 * @property {PowerForm} form
 * @property {string} kind
 * @property {string[]} suits
 * @property {Power[]} powers
 * @property {(powers: Power[]) => void} change
 * @property {string} opened Which word's choices show, as `wordAt` names it.
 * @property {(word: string) => void} open
 */

/**
 * @param {number} power
 * @param {number} step
 * @param {string} slot
 */
export function wordAt(power, step, slot) {
  return `word-${power}-${step}-${slot}`;
}

/** @param {SentenceProps} props */
export function sentences(props) {
  const { form, kind, powers, change, open } = props;
  const add = () => {
    const trigger = form.triggers.find((each) => each.kind === kind) ?? form.triggers[0];
    open(wordAt(powers.length, 0, "when"));
    change([...powers, newPower(trigger)]);
  };
  return [
    powers.map((_, at) => sentence(props, at)),
    powers.length < form.most_powers &&
      button(icon("plus"), powers.length > 0 ? tr("Add another power") : tr("Add a power"), add),
  ];
}

/**
 * @param {SentenceProps} props
 * @param {number} at
 */
function sentence(props, at) {
  const { form, powers, open } = props;
  const power = powers[at];
  const change = (/** @type {Power} */ changed) =>
    props.change(changed.steps.length > 0 ? powers.with(at, changed) : powers.toSpliced(at, 1));
  const setSteps = (/** @type {PowerStep[]} */ steps) => change({ ...power, steps });
  const steps = power.steps.map((step, place) => {
    const slots = stepSlots(props, power, step, (changed) => setSteps(power.steps.with(place, changed)));
    const words = place === 0 ? [triggerSlot(form, power, change), ...slots] : slots;
    const label = power.steps.length > 1 ? tr("Remove this step") : tr("Remove this power");
    const remove = iconButton(tool("bin"), label, () => setSteps(power.steps.toSpliced(place, 1)));
    const named = (/** @type {Slot} */ slot) => wordAt(at, place, slot.name);
    const opened = words.find((slot) => named(slot) === props.opened);
    return h(
      "li.power-step",
      { key: place },
      place > 0 && h("p.then", {}, tr("Then…")),
      h(
        "div.words",
        {},
        words.map((slot) => word(slot, slot === opened, () => open(slot === opened ? "" : named(slot)))),
        remove,
      ),
      opened &&
        h("fieldset.part-choices", { key: opened.name }, h("legend", {}, opened.question), opened.choices()),
    );
  });
  const addStep = () => {
    open(wordAt(at, steps.length, "action"));
    setSteps([...power.steps, ...newPower(triggerOf(form, power)).steps]);
  };
  return h(
    "div.power",
    { key: at, role: "group", "aria-label": tr("Power {number}", { number: at + 1 }) },
    h("ol", {}, steps),
    steps.length < form.most_steps && button(icon("plus"), tr("And then…"), addStep),
  );
}

/**
 * @param {Slot} slot
 * @param {boolean} opened
 * @param {() => void} onclick
 */
function word({ name, chosen, unset }, opened, onclick) {
  const props = { key: name, "data-slot": name, is: { unset }, "aria-expanded": String(opened), onclick };
  return h("button.word", props, tileFace(chosen));
}
