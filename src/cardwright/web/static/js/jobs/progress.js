// What every job shows: the button that starts it, its progress, and why it failed.

import { h, icon } from "../dom.js";
import { busy } from "../feedback.js";
import { tr } from "../i18n.js";
import { jobList } from "./tracker.js";

/**
 * @import {Content} from "../dom.js"
 * @import {ProblemView} from "../schema.js"
 * @import {Studio} from "../studio/studio.js"
 * @import {JobForm} from "./form.js"
 * @import {Job, JobTracker} from "./tracker.js"
 * @typedef {JobTracker<any>} AnyTracker
 */

/**
 * A tab waits for the list of jobs, since its forms show their orders.
 * @param {() => Content} content
 */
export function jobsTab(content) {
  const waiting = jobList.outage
    ? problemNote(jobList.outage)
    : h("p.soft", { role: "status" }, tr("Loading…"));
  return h("div.jobs-tab.stack", {}, jobList.loaded ? content() : waiting);
}

/**
 * The button stays while the job runs, and so keeps the focus.
 * @param {AnyTracker} tracker
 * @param {string} classes
 * @param {...Content} label
 */
export function startButton({ underWay, starting }, classes, ...label) {
  const state = { "aria-disabled": underWay && "true", "aria-busy": starting && "true" };
  return h(`button.button.${classes}`, { type: "submit", ...state }, label);
}

/**
 * @param {Studio} studio
 * @param {AnyTracker} tracker
 * @param {JobForm<any>} [form] Where its problem can be fixed.
 */
export function progress(studio, tracker, form) {
  /** @type {Job | null} */
  const job = tracker.job;
  const { refusal, starting } = tracker;
  const step = job?.step;
  const doing = job?.place
    ? tr("Waiting for its turn: number {place} in the queue", { place: job.place })
    : step?.doing;
  const problem = refusal?.message ?? (step ? jobList.outage : !starting && job?.error);
  const cancel = { type: "button", onclick: busy(() => tracker.cancel(studio)) };
  // Without a value, a bar shows that something is going on and not how much.
  const amount = step?.total ? { key: "known", value: step.done, max: step.total } : { key: "unknown" };
  return [
    h("p.unseen", { role: "status" }, doing ?? (job?.state === "done" && tr("Finished."))),
    step &&
      h(
        "div.job-progress",
        { key: `progress-${job.kind}` },
        h("span", {}, doing),
        h("progress", { ...amount, "aria-label": doing }),
        h("button.button.small", cancel, tr("Cancel")),
      ),
    problem && problemNote(problem, refusal ? refusal.problems[0] : job?.problem, form),
  ];
}

/**
 * @param {string} message
 * @param {ProblemView | null} [problem]
 * @param {JobForm<any>} [form]
 */
export function problemNote(message, problem, form) {
  const words = h("span", {}, message, " ", form?.fixButton(problem?.fix));
  return h("p.note.bad", { key: "problem", role: "alert" }, icon("warning"), words);
}

/**
 * @param {Studio} studio
 * @param {AnyTracker} tracker
 */
export function isStale(studio, { job }) {
  return !job || job.revision < studio.draft.revision || studio.unsaved.length > 0;
}

/**
 * @param {Studio} studio
 * @param {AnyTracker} tracker
 */
export function staleNote(studio, tracker) {
  const words = tr("The deck has changed since, so this is out of date.");
  return isStale(studio, tracker) && h("p.note", { key: "stale" }, icon("clock"), words);
}
