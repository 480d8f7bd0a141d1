// What elements and columns are called on the page.

import { icon, pageData } from "../../dom.js";
import { tr } from "../../i18n.js";
import { tool } from "../controls.js";

/** @import {Designer, LayoutElement} from "./designer.js" */

/** A column's name in braces, or a doubled brace, as the server reads them. */
const PLACEHOLDER = new RegExp(pageData().placeholder, "g");

export const KINDS = {
  text: { label: tr("Text"), sign: tool("text") },
  picture: { label: tr("Picture"), sign: tool("photo") },
  stats: { label: tr("Stat table"), sign: tool("bars") },
  icons: { label: tr("Icons"), sign: icon("star") },
  shape: { label: tr("Shape"), sign: tool("shape") },
  qr: { label: tr("QR code"), sign: tool("qr") },
};

/** @param {string} template */
export function columnsIn(template) {
  return [...template.matchAll(PLACEHOLDER)].flatMap(([, name]) => name ?? []);
}

/**
 * A template as its field shows it: "{The card’s name}" for "{@name}".
 * @param {Designer} designer
 * @param {string} template
 */
export function shownTemplate(designer, template) {
  return renamed(template, factLabels(designer));
}

/**
 * The reverse of `shownTemplate`.
 * @param {Designer} designer
 * @param {string} typed
 */
export function storedTemplate(designer, typed) {
  return renamed(
    typed,
    factLabels(designer).map(([name, label]) => [label, name]),
  );
}

/**
 * A fact keeps its own name where a column has its label.
 * @param {Designer} designer
 */
function factLabels(designer) {
  const all = columnChoices(designer);
  const taken = new Set(all.map(([name]) => name.toLowerCase()));
  return all.filter(([name, label]) => name.startsWith("@") && !taken.has(label.toLowerCase()));
}

/**
 * @param {string} template
 * @param {string[][]} pairs Each name with its new one.
 */
function renamed(template, pairs) {
  return template.replace(PLACEHOLDER, (all, name) => {
    const pair = pairs.find(([old]) => old.toLowerCase() === name?.toLowerCase());
    return pair ? `{${pair[1]}}` : all;
  });
}

/**
 * @param {Designer} designer
 * @returns {[string, string][]} Each column's name in a layout, with its label.
 */
export function columnChoices({ view }) {
  return view.columns.map(({ name, label }) => [name, label]);
}

/**
 * @param {Designer} designer
 * @param {LayoutElement} element
 */
export function nameOf({ view }, element) {
  const labelOf = (/** @type {string} */ name) =>
    view.columns.find((each) => each.name === name)?.label ?? name;
  const { label } = KINDS[element.kind];
  if (element.name) return element.name;
  if (element.kind === "text")
    return (
      element.text
        .replace(PLACEHOLDER, (all, name) => (name ? labelOf(name) : all[0]))
        .trim()
        .replace(/\n+/g, " · ") || label
    );
  if (element.kind === "picture" && element.file) return element.file.split("/").at(-1) ?? label;
  if (element.kind === "stats" && element.stats?.length === 1) return labelOf(element.stats[0]);
  if (element.kind === "shape" && element.box === "bleed") return tr("Background");
  return "column" in element && element.column ? labelOf(element.column) : label;
}
