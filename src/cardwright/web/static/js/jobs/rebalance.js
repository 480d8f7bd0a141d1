// What pick or tune would change, and the buttons that make the change.

import { hasMembers } from "../community/organiser.js";
import { h, icon } from "../dom.js";
import { busy, toast } from "../feedback.js";
import { tr } from "../i18n.js";
import { keepDeck } from "../memory.js";
import { allFigures, figureTable } from "./figures.js";
import { isStale, staleNote } from "./progress.js";
import { factList, verdictBanner } from "./verdict.js";

/**
 * @import {Studio} from "../studio/studio.js"
 * @import {JobTracker} from "./tracker.js"
 * @typedef {JobTracker<"pick"> | JobTracker<"tune">} Tracker
 */

/**
 * By job, the address of the deck that has been made of it. A second press, while that loads, makes no other.
 * @type {Map<string, string>}
 */
const newDecks = new Map();

/**
 * @param {Studio} studio
 * @param {Tracker} tracker
 */
export function rebalanceOutcome(studio, tracker) {
  const { job } = tracker;
  if (!job?.outcome || tracker.starting) return null;
  const { changes, figures, unmet, notes, facts } = job.outcome;
  const fair = job.usable ? tr("A fair deck was found.") : tr("The deck is fair as it is.");
  const unchanged = job.usable ? [tr("Nothing has changed yet.")] : [];
  const unfair = job.usable ? tr("The best deck found is still not fair.") : tr("No change helps.");
  const community = hasMembers(studio);
  const copy = { key: "new", type: "button", onclick: busy(() => openAsNewDeck(studio, job.id)) };
  const change = { type: "button", is: { primary: community }, onclick: busy(() => apply(studio, tracker)) };
  return h(
    "div.made.stack",
    {},
    staleNote(studio, tracker),
    unmet.length > 0 ? verdictBanner("mixed", unfair, ...unmet) : verdictBanner("good", fair, ...unchanged),
    factList(facts),
    notes.length > 0 && h("p", { key: "notes" }, notes.join(" ")),
    job.usable && [changes.rows.length > 0 && figureTable(changes), allFigures(figureTable(figures))],
    job.usable &&
      !isStale(studio, tracker) &&
      h(
        "div.row",
        {},
        !community && h("button.button.primary", copy, icon("plus"), tr("Make it a new deck")),
        h("button.button", change, tr("Change this deck")),
      ),
  );
}

/**
 * @param {Studio} studio
 * @param {Tracker} tracker
 */
async function apply(studio, tracker) {
  await studio.settled();
  await studio.ask("POST", `/jobs/${tracker.job?.id}/apply`);
  await studio.refresh();
  await tracker.cancel(studio);
  toast(tr("The deck is changed. Undo brings the old one back."));
}

/**
 * @param {Studio} studio
 * @param {string} job
 */
async function openAsNewDeck(studio, job) {
  if (!newDecks.has(job)) {
    const { id, token, title } = await studio.ask("POST", `/jobs/${job}/deck`);
    keepDeck(id, { token, title });
    newDecks.set(job, `/studio/${id}#key=${token}`);
  }
  location.assign(newDecks.get(job) ?? "");
}
