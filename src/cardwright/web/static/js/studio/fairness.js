// How fair and lively the deck is, and which cards hold it back. The server plays it after each change.

import { isFinal, Refusal } from "../api.js";
import { h, icon, unseen } from "../dom.js";
import { tr, trn } from "../i18n.js";
import { goTo } from "./cards/cursor.js";

/**
 * @import {DraftRow, FairnessMeter, MeterFault} from "../schema.js"
 * @import {Studio} from "./studio.js"
 */

/** Longer than the gap between two keys, and long enough for the preview to go first. */
const QUIET_MS = 250;
const RETRY_MS = 4000;
/** The server judges no smaller deck. */
const FEWEST_CARDS = 8;
const CARDS_NAMED = 12;

/** @type {FairnessMeter | null | undefined} The last answer. Null is for a deck that has no meter. */
let meter;
/** @type {Map<string, MeterFault>} By row, its first fault in that answer. */
let marked = new Map();
/** The draft that is on the page, and the one that the answer is about. */
let [wanted, answered] = ["", ""];
let [asking, unfolded, timer] = [false, false, 0];

/** @param {Studio} studio */
function suits({ draft }) {
  return draft.game === "trumps" && draft.cards >= FEWEST_CARDS;
}

/**
 * The last answer stays until the next comes, so that nothing jumps while someone types.
 * @param {Studio} studio
 */
export function fairnessMeter(studio) {
  const now = suits(studio) ? JSON.stringify([studio.draft.revision, studio.unsaved]) : "";
  if (now !== wanted) {
    wanted = now;
    askAfter(studio, QUIET_MS);
  }
  if (!now) [meter, marked, answered] = [undefined, new Map(), ""];
  if (!now || meter === null) return null;
  const marks = marked.size > 0 && trn("{count} card marked", "{count} cards marked", marked.size);
  const ontoggle = (/** @type {Event} */ { target }) => {
    unfolded = /** @type {HTMLDetailsElement} */ (target).open;
    studio.redraw();
  };
  return h(
    "details.fairness",
    {
      key: "fairness",
      "data-tone": meter?.tone,
      "data-fresh": wanted === answered,
      open: unfolded,
      ontoggle,
    },
    h(
      "summary",
      {},
      h("strong", { "aria-live": "polite" }, meter?.title ?? tr("Bots are trying the deck…")),
      [marks, ...(meter?.figures ?? [])].map((words) => words && [" ", h("span", {}, words)]),
    ),
    unfolded && reasons(studio),
  );
}

/** @param {Studio} studio */
function reasons(studio) {
  const faults = (meter?.faults ?? []).map((fault) => {
    const ids = new Set(fault.cards);
    const rows = studio.draft.rows.filter(({ id }) => ids.has(id));
    const names = rows
      .slice(0, CARDS_NAMED)
      .map(({ id, name }) => h("button.place", { onclick: () => show(studio, id) }, name || tr("No name")));
    const more = rows.length - names.length;
    const cards = h("p.marked-cards", {}, names, more > 0 && trn("{count} more", "{count} more", more));
    return h("li", {}, h("p.fault", {}, fault.mark && sign(fault), fault.text), rows.length > 0 && cards);
  });
  return h(
    "div.fairness-reasons",
    { tabindex: 0, role: "group", "aria-label": tr("What the bots found") },
    faults.length > 0 && h("ul", {}, faults),
    h(
      "p",
      {},
      tr("After each change, two bots play Trumps with your deck."),
      " ",
      h("a", { href: "#balance" }, tr("Get the full report, with fixes")),
    ),
  );
}

/**
 * @param {Studio} studio
 * @param {string} row
 */
function show(studio, row) {
  if (location.hash === "#stats") {
    addEventListener("hashchange", () => goTo(studio, row), { once: true });
    location.hash = "cards";
  } else goTo(studio, row);
}

/** @param {MeterFault} fault */
function sign({ mark }) {
  return h("span.fairness-sign", { "data-mark": mark }, icon(mark === "weak" ? "down" : "up"));
}

/**
 * For a row of the table, or a tile.
 * @param {DraftRow} row
 */
export function fairnessMark({ id }) {
  const fault = marked.get(id);
  return fault && h("span.fairness-mark", { title: fault.text }, sign(fault), unseen(` ${fault.text}`));
}

/**
 * The same in words, beside the chosen card.
 * @param {DraftRow} row
 */
export function fairnessNote({ id }) {
  const fault = marked.get(id);
  return fault && h("p.fairness-note", { id: "fairness-note" }, sign(fault), fault.text);
}

/**
 * @param {Studio} studio
 * @param {number} ms
 */
function askAfter(studio, ms) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = 0;
    ask(studio);
  }, ms);
}

/**
 * One at a time. An answer about a draft that has changed since is dropped.
 * @param {Studio} studio
 */
async function ask(studio) {
  if (asking || !wanted || wanted === answered) return;
  const asked = wanted;
  const [revision, edits] = JSON.parse(asked);
  asking = true;
  try {
    const answer = await studio.ask("POST", "/draft/fairness", { revision, edits });
    if (asked !== wanted) return;
    [meter, answered] = [answer.meter, asked];
    const faults = (meter?.faults ?? []).toReversed();
    marked = new Map(faults.flatMap((fault) => fault.cards.map((row) => [row, fault])));
    studio.redraw();
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof TypeError)) throw error;
    // Editing goes on without the meter, and saving explains a refused edit.
    if (!isFinal(error) && asked === wanted) askAfter(studio, RETRY_MS);
  } finally {
    asking = false;
    if (asked !== wanted && !timer) ask(studio);
  }
}
