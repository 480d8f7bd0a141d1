// The fields for a colour, and for a gradient's colours.

import { h, icon } from "../../dom.js";
import { tr } from "../../i18n.js";
import { select } from "../../select.js";
import { button, field, iconButton, typedIn } from "../controls.js";

/** @import {Designer} from "./designer.js" */

const MOST_STOPS = 8;
/** @type {[string, string][]} */
const OF_THE_SET = [
  ["set", tr("The card’s main colour")],
  ["set-dark", tr("Main colour, dark")],
  ["set-light", tr("Main colour, light")],
  ["set-pale", tr("Main colour, pale")],
  ["on-set", tr("Readable on the main colour")],
];

/**
 * @param {Designer} designer
 * @param {{id: string, label: string, optional?: boolean, main?: boolean}} about
 * @param {string} colour
 * @param {(colour: string) => void} change
 * @param {import("../../dom.js").Content} [beside]
 */
export function colourField({ view }, { id, label, optional, main }, colour, change, beside) {
  const literal = view.colours[colour] ?? (colour.startsWith("#") ? colour : "");
  const full = literal.length < 7 ? literal.replace(/\w/g, "$&$&") : literal;
  const [solid, alpha] = [full.slice(0, 7) || "#808080", full.slice(7)];
  /** @type {[string, string][]} */
  const sources = [[literal ? colour : solid, tr("One colour")]];
  if (main) sources.push(["set", tr("The colour of the card’s set")]);
  else sources.push(...OF_THE_SET);
  for (const { id, name, label, stat } of view.columns)
    if ((id && !stat) || colour === `{${name}}`)
      sources.push([`{${name}}`, tr("From {column}", { column: label })]);
  if (optional || !colour) sources.unshift(["", tr("No colour")]);
  const swatch = h("input.swatch", {
    type: "color",
    "aria-label": tr("Choose a colour: {label}", { label }),
    is: { any: !literal },
    value: solid,
    onchange: (/** @type {Event} */ event) => change(typedIn(event) + alpha),
  });
  const opacity = h("input.opacity", {
    type: "range",
    min: 0,
    max: 255,
    "aria-label": tr("Opacity: {label}", { label }),
    title: tr("Opacity"),
    vars: { colour: solid },
    value: Number.parseInt(alpha || "ff", 16),
    onchange: (/** @type {Event} */ event) =>
      change(solid + Number(typedIn(event)).toString(16).padStart(2, "0").replace("ff", "")),
  });
  const row = h(
    "div.field-row",
    {},
    swatch,
    select({ id }, sources, colour, change),
    literal && opacity,
    beside,
  );
  return field(id, label, row);
}

/** @param {Designer} designer */
export function gradientFields(designer) {
  /** @type {string[]} */
  const stops = designer.value("gradient");
  const set = (/** @type {string[]} */ gradient) =>
    designer.change({ gradient: gradient.length > 1 ? gradient : [] });
  const fields = stops.map((stop, at) =>
    colourField(
      designer,
      { id: `stop-${at}`, label: tr("Gradient colour {number}", { number: at + 1 }) },
      stop,
      (colour) => set(stops.with(at, colour)),
      iconButton(icon("close"), tr("Remove colour {number}", { number: at + 1 }), () =>
        set(stops.toSpliced(at, 1)),
      ),
    ),
  );
  const more = () => set([...(stops.length > 0 ? stops : [designer.value("fill") || "set"]), "white"]);
  const label = stops.length > 0 ? tr("Add a colour") : tr("Make it a gradient");
  return [fields, stops.length < MOST_STOPS && h("div.wide", {}, button(icon("plus"), label, more))];
}
