// What elements and columns are called on the page.

import { icon } from "../../dom.js";
import { tr } from "../../i18n.js";
import { tool } from "../controls.js";

/** @import {Designer, LayoutElement} from "./designer.js" */

const PLACEHOLDER = /\{\{|\}\}|\{([^{}]+)\}/g;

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
