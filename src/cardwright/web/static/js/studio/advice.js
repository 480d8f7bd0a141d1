// What the deck's maker should know: the reader's findings, and those that come of drawing the cards.

import { h, icon } from "../dom.js";
import { tr } from "../i18n.js";
import { recall, remember } from "../memory.js";
import { iconButton } from "./controls.js";
import { fixControls } from "./fixes.js";

/**
 * @import {Advice} from "../schema.js"
 * @import {Studio} from "./studio.js"
 */

const QUIET_MS = 1500;
const AT_A_TIME = 12;
const MOST_CHECKED = 200;
/** @type {Map<string, {face: string | null, advice: Advice[]}>} By row: what was found, and on which face. */
const checked = new Map();
let checking = false;

/**
 * All but the notes on guesses.
 * @param {Studio} studio
 */
export function thingsToCheck(studio) {
  const { rows, advice } = studio.draft;
  if (!checking && unchecked(studio).length > 0) checkFaces(studio);
  const drawn = rows.flatMap(({ id, face }) =>
    checked.get(id)?.face === face ? (checked.get(id)?.advice ?? []) : [],
  );
  return [...advice, ...drawn].filter(({ severity, row }) => severity !== "note" || row);
}

/** @param {Studio} studio */
function unchecked({ draft, row }) {
  const rows = new Set([row, ...draft.rows.slice(0, MOST_CHECKED)]);
  return [...rows].filter(({ id, face }) => face && checked.get(id)?.face !== face);
}

/**
 * A few cards at a time, and only in a pause, so that the preview never waits for it.
 * @param {Studio} studio
 */
async function checkFaces(studio) {
  checking = true;
  const { revision } = studio.draft;
  await new Promise((resume) => setTimeout(resume, QUIET_MS));
  if (studio.unsaved.length === 0 && !studio.dragging && studio.draft.revision === revision) {
    const rows = unchecked(studio).slice(0, AT_A_TIME);
    // Printing makes the same checks, so nothing is lost if these cannot be had.
    /** @type {Advice[]} */
    const found = await studio
      .ask("POST", "/draft/checks", { revision, rows: rows.map(({ id }) => id) })
      .catch(() => []);
    for (const { id, face } of rows) checked.set(id, { face, advice: found.filter(({ row }) => row === id) });
  }
  checking = false;
  studio.redraw();
}

/**
 * @param {Studio} studio
 * @param {Advice} advice
 */
export function note(studio, advice) {
  const is = { bad: advice.severity === "error" };
  return h("p.note", { is }, icon("warning"), h("span", {}, advice.message, fixControls(studio, advice)));
}

/**
 * What was said about the file when the deck was begun, until it is dismissed.
 * @param {Studio} studio
 */
export function firstNotes(studio) {
  const { id, notes } = recall("studio-notes", { id: "", notes: /** @type {string[]} */ ([]) });
  const dismiss = () => {
    remember("studio-notes", null);
    studio.redraw();
  };
  if (id !== studio.id || notes.length === 0) return null;
  const items = notes.map((text) => h("li", {}, text));
  return h(
    "div.first-notes.note",
    {},
    h("ul", { tabindex: 0, "aria-label": tr("Notes on your deck") }, items),
    iconButton(icon("close"), tr("Dismiss"), dismiss),
  );
}
