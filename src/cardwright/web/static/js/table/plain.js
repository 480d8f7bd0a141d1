// The table of a game that has no drawing of its own: each field of its view under the field's name, and a
// button for each move.

import { enlarge, face } from "../cards.js";
import { h } from "../dom.js";
import { tr, trn } from "../i18n.js";

/**
 * @import {Deck} from "../cards.js"
 * @import {GameModule} from "./scene.js"
 */

const TIME_TO_READ_MS = 1400;
/** Shown elsewhere, or not part of the game. */
const PASSED_OVER = ["type", "rounds", "seq", "text", "to", "routine"];

/** @type {GameModule["act"]} */
export function act(event, _, after) {
  return event.text ? [{ view: after, ms: TIME_TO_READ_MS }] : [];
}

/** @type {GameModule["draw"]} */
export function draw({ deck, view, event, offers, scores }) {
  const told = fields(event ?? {}).filter(([, value]) => cardsIn(deck, value).length > 0);
  const rows = [...told, ...fields(view)].map(([name, value]) => row(deck, name, value));
  const buttons = offers.map(({ label, props }) => h("button.button", props, label));
  return {
    prompt: tr("Your turn: choose a move"),
    centre: h("div.plain", { tabindex: 0, role: "group", "aria-label": tr("The table") }, h("dl", {}, rows)),
    hand: h("div.plain-moves", {}, buttons),
    seat: (seat) => ({ note: trn("{count} point", "{count} points", scores[seat]) }),
  };
}

/** @param {object} message */
function fields(message) {
  return Object.entries(message).filter(
    ([name, value]) => !PASSED_OVER.includes(name) && items(value).length,
  );
}

/**
 * @param {unknown} value
 * @returns {any[]}
 */
function items(value) {
  return (value instanceof Object ? Object.values(value) : [value]).filter((each) => each !== null);
}

/**
 * None unless it holds cards alone.
 * @param {Deck} deck
 * @param {unknown} value
 */
function cardsIn(deck, value) {
  const cards = items(value).map((each) => deck.cards.find((card) => card.id === each));
  return cards.every((card) => card !== undefined) ? cards : [];
}

/**
 * @param {Deck} deck
 * @param {string} name
 * @param {unknown} value
 */
function row(deck, name, value) {
  const cards = cardsIn(deck, value).map((card) =>
    h("button", { key: card.id, onclick: () => enlarge(deck, card), "aria-haspopup": "dialog" }, face(card)),
  );
  return h(
    "div",
    { key: name },
    h("dt", {}, name.replaceAll("_", " ")),
    h("dd", {}, cards.length > 0 ? cards : words(deck, value)),
  );
}

/**
 * @param {Deck} deck
 * @param {unknown} value
 * @returns {string}
 */
function words(deck, value) {
  if (value instanceof Object) {
    const each = Object.values(value).map((item) => words(deck, item));
    return each.join(", ");
  }
  if (typeof value === "boolean") return value ? tr("yes") : tr("no");
  const stat = deck.stats.find(({ key }) => key === value);
  const named = { stat: stat?.label ?? "" };
  if (stat) return stat.wins === "low" ? tr("{stat}, lowest wins", named) : tr("{stat}, highest wins", named);
  return cardsIn(deck, value)[0]?.name ?? String(value ?? "–");
}
