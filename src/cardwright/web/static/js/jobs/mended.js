// What pick or tune would change, and taking that up.

import { hasMembers } from "../community/organiser.js";
import { h, icon } from "../dom.js";
import { busy, toast } from "../feedback.js";
import { keepDeck } from "../memory.js";
import { figureTable } from "./figures.js";
import { isStale, staleNote } from "./progress.js";

/**
 * @import {Studio} from "../studio/studio.js"
 * @import {Table} from "./shapes.js"
 * @import {Watch} from "./watch.js"
 */

/**
 * @param {Studio} studio
 * @param {Watch} watch
 */
export function mended(studio, watch) {
  const { job } = watch;
  if (!job?.outcome) return null;
  /** @type {{changes: Table, figures: Table, unmet: string[], notes: string[]}} */
  const { changes, figures, unmet, notes } = job.outcome;
  const fair = job.usable ? "A fair deck was found. Nothing has changed yet." : "The deck is fair as it is.";
  const short = job.usable ? "The best deck found still falls short." : "No change helps.";
  const act = (/** @type {typeof apply} */ work) => ({
    type: "button",
    onclick: busy(() => work(studio, watch)),
  });
  return h(
    "div.made.stack",
    {},
    staleNote(studio, watch),
    unmet.length > 0
      ? h("p.note", {}, icon("warning"), [short, ...unmet].join("\n"))
      : h("p.note.good", {}, icon("tick"), fair),
    notes.length > 0 && h("p", { key: "notes" }, notes.join(" ")),
    job.usable && [changes.rows.length > 0 && figureTable(changes), figureTable(figures)],
    job.usable &&
      !isStale(studio, watch) &&
      h(
        "div.row",
        {},
        !hasMembers(studio) &&
          h("button.button.primary", { ...act(asNewDeck), key: "new" }, icon("plus"), "Make it a new deck"),
        h("button.button", { ...act(apply), is: { primary: hasMembers(studio) } }, "Change this deck"),
      ),
  );
}

/**
 * @param {Studio} studio
 * @param {Watch} watch
 */
async function apply(studio, watch) {
  await studio.settled();
  await studio.ask("POST", `/jobs/${watch.job?.id}/apply`);
  await studio.refresh();
  await watch.cancel(studio);
  toast("The deck is changed. Undo brings the old one back.");
}

/**
 * @param {Studio} studio
 * @param {Watch} watch
 */
async function asNewDeck(studio, watch) {
  const { id, token, title } = await studio.ask("POST", `/jobs/${watch.job?.id}/deck`);
  keepDeck(id, { token, title });
  location.assign(`/studio/${id}#key=${token}`);
}
