// The big pictured choices for each part of a power.

import { h } from "../../dom.js";
import { tr, trn } from "../../i18n.js";
import { suitTitle } from "../../suits.js";
import { entered } from "../controls.js";
import { iconPicture } from "../icon-picker.js";
import { actionOf, triggerOf, withAction, withTrigger } from "./model.js";

/**
 * @import {Content} from "../../dom.js"
 * @import {Power, PowerForm, PowerStep} from "../../schema.js"
 * @typedef {{label: string, icon?: string, colour?: string, figure?: number}} Tile
 */

/**
 * One word of the sentence, and the choices that open when it is tapped.
 * @typedef {object} Slot
 * @property {string} name
 * @property {string} question
 * @property {Tile} chosen
 * @property {boolean} [unset] The sentence is whole without it.
 * @property {() => Content} choices
 */

const QUICK_NUMBERS = [1, 2, 3, 4, 5, 6, 8, 10];
const FOR_GOOD = { label: tr("For good"), icon: "infinity" };
const NO_CONDITION = { label: tr("No matter what"), icon: "check-mark" };

/**
 * @param {Tile} tile
 * @returns {Content}
 */
export function tileFace({ label, icon, colour, figure }) {
  const picture = icon ? iconPicture(icon) : figure;
  return [h("span.part-picture", { vars: colour ? { colour } : {} }, picture), " ", h("span", {}, label)];
}

/**
 * @param {Tile} tile
 * @param {boolean} chosen
 * @param {() => void} onclick
 */
function choice(tile, chosen, onclick) {
  const props = { key: tile.figure ?? tile.label, "aria-pressed": String(chosen), onclick };
  return h("button.part", props, tileFace(tile));
}

/**
 * @param {PowerForm} form
 * @param {Power} power
 * @param {(power: Power) => void} change
 * @returns {Slot}
 */
export function triggerSlot(form, power, change) {
  const chosen = triggerOf(form, power);
  const offered = form.triggers.filter(({ kind }) => kind === chosen.kind);
  const tiles = () =>
    offered.map((each) => choice(each, each === chosen, () => change(withTrigger(power, each))));
  const choices = () => [h("div.parts", {}, tiles()), h("p.hint", {}, chosen.meaning)];
  return { name: "when", question: tr("When?"), chosen, choices };
}

/**
 * Only those that this step's action has a use for.
 * @param {{form: PowerForm, suits: string[]}} offer
 * @param {Power} power
 * @param {PowerStep} step
 * @param {(step: PowerStep) => void} change
 * @returns {Slot[]}
 */
export function stepSlots({ form, suits }, power, step, change) {
  const trigger = triggerOf(form, power);
  const action = actionOf(trigger, step);
  const { targets } = action;
  const counts = step.amount === 1 ? action.counts_one : action.counts;
  const actions = () =>
    trigger.actions.map((each) => choice(each, each === action, () => change(withAction(step, each))));
  const aims = () =>
    targets.map((each) =>
      choice(each, each.name === step.target, () => change({ ...step, target: each.name })),
    );
  const slots = [
    {
      name: "action",
      question: tr("What happens?"),
      chosen: action,
      choices: () => [h("div.parts", {}, actions()), h("p.hint", {}, action.meaning)],
    },
    counts !== null && {
      name: "amount",
      question: tr("How much?"),
      chosen: { label: counts, figure: step.amount ?? 0, colour: action.colour },
      choices: () => numbers(step.amount, form.most_amount, (amount) => change({ ...step, amount })),
    },
    targets.length > 1 && {
      name: "target",
      question: tr("To whom?"),
      chosen: targets.find(({ name }) => name === step.target) ?? targets[0],
      choices: () => h("div.parts", {}, aims()),
    },
    action.lasts && turnsSlot(step, form.most_turns, action.usual.turns === null, change),
    conditionSlot(form, suits, step, change),
  ];
  return slots.filter((slot) => slot !== false);
}

/**
 * @param {PowerStep} step
 * @param {number} most
 * @param {boolean} endless Whether it may last for good.
 * @param {(step: PowerStep) => void} change
 * @returns {Slot}
 */
function turnsSlot(step, most, endless, change) {
  const { turns } = step;
  const forGood = endless && choice(FOR_GOOD, !turns, () => change({ ...step, turns: null }));
  return {
    name: "turns",
    question: tr("For how many turns?"),
    chosen: turns ? { label: trn("{count} turn", "{count} turns", turns), icon: "hourglass" } : FOR_GOOD,
    unset: !turns,
    choices: () => numbers(turns, most, (chosen) => change({ ...step, turns: chosen }), forGood),
  };
}

/**
 * @param {PowerForm} form
 * @param {string[]} suits
 * @param {PowerStep} step
 * @param {(step: PowerStep) => void} change
 * @returns {Slot}
 */
function conditionSlot(form, suits, step, change) {
  const conditions = form.conditions.flatMap(({ name, label, icon }) =>
    (name === "suit" ? suits : [null]).map((suit) => ({
      condition: /** @type {PowerStep["condition"]} */ (name),
      suit,
      icon,
      label: suit ? tr("If it is {suit}", { suit: suitTitle(suit) }) : label,
    })),
  );
  const offered = [{ ...NO_CONDITION, condition: null, suit: null }, ...conditions];
  const chosen = offered.find(({ condition, suit }) => condition === step.condition && suit === step.suit);
  const tiles = () =>
    offered.map((each) =>
      choice(each, each === chosen, () => change({ ...step, condition: each.condition, suit: each.suit })),
    );
  return {
    name: "condition",
    question: tr("Only sometimes?"),
    chosen: chosen?.condition ? chosen : { label: tr("Only if…"), icon: "help" },
    unset: !step.condition,
    choices: () => h("div.parts", {}, tiles()),
  };
}

/**
 * @param {PowerStep["amount"]} chosen
 * @param {number} most
 * @param {(number: number) => void} choose
 * @param {Content} [other] One more choice.
 */
function numbers(chosen, most, choose, other) {
  const tiles = QUICK_NUMBERS.map((figure) =>
    choice({ label: "", figure }, figure === chosen, () => choose(figure)),
  );
  const typed = (/** @type {string} */ text) =>
    choose(Math.min(most, Math.max(1, Math.round(Number(text || chosen)))));
  const props = { type: "number", min: 1, max: most, inputmode: "numeric" };
  return [
    h("div.parts", {}, tiles, other),
    h("label.any-number", {}, tr("Or any number"), entered(props, String(chosen ?? ""), typed)),
  ];
}
