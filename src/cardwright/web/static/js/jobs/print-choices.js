// What is to be printed or exported: the order that the form's choices stand for, and the other way round.

import { pageData } from "../dom.js";
import { recall, remember } from "../memory.js";
import { JobForm } from "./form.js";

/** @import {ExportRequest, PrintRequest} from "../schema.js" */

/** These are the printer's, and so are remembered from deck to deck. */
const PRINTER = {
  paper: /** @type {string} */ (pageData().paper),
  backs: /** @type {NonNullable<PrintRequest["backs"]>} */ ("long-edge"),
  right: /** @type {number | null} */ (null),
  down: /** @type {number | null} */ (null),
};
const CARDS = {
  size: "",
  theme: "",
  only: /** @type {string[]} */ ([]),
  approved: false,
  rules: /** @type {boolean | null} */ (null),
  credits: /** @type {boolean | null} */ (null),
  blanks: /** @type {number | null} */ (null),
};
export const USUAL_THICKNESS = 0.32;

export const choices = {
  purpose: /** @type {"home" | "shop" | "proof" | "box" | "labels" | "pictures" | "files"} */ ("home"),
  shop: /** @type {"press" | "drivethru"} */ ("press"),
  shopBacks: true,
  picturesFor: /** @type {ExportRequest["to"]} */ ("png"),
  file: /** @type {ExportRequest["to"]} */ ("zip"),
  private: false,
  hosted_at: "",
  bleed: /** @type {number | null} */ (null),
  thickness: /** @type {number | null} */ (null),
  ...CARDS,
  ...recall("printer", PRINTER),
};

export const form = new JobForm("print", choices, {
  valuesOf: choicesOf,
  fieldsFor: {
    target: ["shop", "purpose"],
    to: ["file", "picturesFor"],
    backs: ["backs", "shopBacks"],
    offset: ["right"],
  },
  changed: (key, value) =>
    key in PRINTER && remember("printer", { ...recall("printer", PRINTER), [key]: value }),
});

export function chooseApprovedOnly() {
  form.set("purpose", "home");
  form.set("approved", true);
}

export function isExport() {
  return choices.purpose === "pictures" || choices.purpose === "files";
}

export function takesEveryCard() {
  return choices.purpose === "files" || (choices.only.length === 0 && !choices.approved);
}

/** @returns {ExportRequest} */
export function exportOrder() {
  if (choices.purpose === "files")
    return { kind: "export", to: choices.file, private: choices.file === "zip" && choices.private };
  const hosted_at = choices.picturesFor === "tts" ? choices.hosted_at : "";
  return { kind: "export", ...cardChoices(choices), to: choices.picturesFor, hosted_at };
}

/**
 * Also what the preview shows. An export has no sheets, so a proof of its cards stands in.
 * @returns {PrintRequest}
 */
export function printOrder() {
  const { purpose, paper, backs, bleed, right, down, thickness } = choices;
  if (purpose === "files") return { kind: "print", target: "proof", paper };
  const cards = { kind: /** @type {const} */ ("print"), ...cardChoices(choices) };
  switch (purpose) {
    case "home": {
      const [x, y] = backs.endsWith("-edge") ? [right, down] : [];
      return { ...cards, target: "home", paper, backs, bleed, offset: [x ?? 0, y ?? 0] };
    }
    case "shop":
      return { ...cards, target: choices.shop, bleed, backs: choices.shopBacks ? "long-edge" : "none" };
    case "box":
      return { ...cards, target: "box", paper, thickness: thickness ?? USUAL_THICKNESS };
    case "labels":
      return { ...cards, target: "labels", paper, rules: null, credits: null, blanks: null };
    default:
      return { ...cards, target: "proof", paper };
  }
}

/**
 * Whether the form's choices are those of this order.
 * @param {PrintRequest | ExportRequest} order
 */
export function isShown(order) {
  const given = new Map(Object.entries(order));
  const shown = Object.entries(isExport() ? exportOrder() : printOrder());
  return shown.every(([name, value]) => JSON.stringify(value) === JSON.stringify(given.get(name)));
}

/**
 * @param {Required<PrintRequest> | Required<ExportRequest>} order
 * @returns {Record<string, unknown>}
 */
function choicesOf(order) {
  const cards = cardChoices(order);
  if (order.kind === "export")
    return ["zip", "xlsx", "csv"].includes(order.to)
      ? { purpose: "files", file: order.to, private: order.private }
      : { ...cards, purpose: "pictures", picturesFor: order.to, hosted_at: order.hosted_at };
  const { target, paper, backs, bleed, offset, thickness } = order;
  if (target === "press" || target === "drivethru")
    return { ...cards, purpose: "shop", shop: target, shopBacks: backs !== "none", bleed };
  const sheets = { ...cards, purpose: target, paper };
  if (target === "box") return { ...sheets, thickness };
  if (target !== "home") return sheets;
  const shift = backs.endsWith("-edge") && { right: offset[0] || null, down: offset[1] || null };
  return { ...sheets, backs, bleed, ...shift };
}

/** @param {typeof CARDS} source */
function cardChoices({ size, theme, only, approved, rules, credits, blanks }) {
  return { size, theme, only, approved, rules, credits, blanks };
}
