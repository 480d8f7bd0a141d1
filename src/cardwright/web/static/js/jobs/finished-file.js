// The file that a print or an export has made: what it holds, and a link to it.

import { h, icon } from "../dom.js";
import { busy, toast } from "../feedback.js";
import { LOCALE, tr, trn } from "../i18n.js";
import { findingList } from "./findings.js";
import { choices, form } from "./print-choices.js";
import { staleNote } from "./progress.js";
import { jobList, refreshJobs } from "./tracker.js";

/**
 * @import {ExportOutcome, PrintOutcome} from "../schema.js"
 * @import {Studio} from "../studio/studio.js"
 * @import {Job, JobTracker} from "./tracker.js"
 */

const MEGABYTES = new Intl.NumberFormat(LOCALE, {
  style: "unit",
  unit: "megabyte",
  maximumFractionDigits: 1,
});

/** @param {Job} job */
export function save({ file }) {
  if (file) Object.assign(document.createElement("a"), { href: file.url, download: "" }).click();
}

/**
 * @param {Studio} studio
 * @param {JobTracker<"print"> | JobTracker<"export">} tracker
 */
export function finishedFile(studio, tracker) {
  const { job } = tracker;
  if (!job?.file || !job.outcome) return null;
  const { file, outcome } = job;
  const { findings } = outcome;
  // It may have been withdrawn since the page last asked, and a dead link would say nothing.
  const onclick = busy(async () => {
    await refreshJobs(studio);
    if (jobList.outage) toast(jobList.outage);
    else if (tracker.job?.id === job.id) save(tracker.job);
  });
  const label = tr("Download, {size}", { size: MEGABYTES.format(Math.max(0.1, file.bytes / 1e6)) });
  const toLookAt = trn("{count} thing to look at", "{count} things to look at", findings.length);
  return h(
    "div.made.stack.tight",
    {},
    h(
      "div.row.apart",
      {},
      h("h3", {}, tracker.watched ? tr("Your file is ready") : tr("The file that you made last")),
      h("a.button.small", { href: file.url, download: true, onclick }, icon("download"), label),
    ),
    staleNote(studio, tracker),
    h("p", {}, h("strong", {}, contents(outcome).filter(Boolean).join(" · "))),
    h("p", {}, outcome.instruction),
    "pages" in outcome && [missingCards(outcome.left_out), preflight(outcome.checked)],
    findings.length > 0 && h("details", {}, h("summary", {}, toLookAt), findingList(studio, findings, form)),
  );
}

/** @param {PrintOutcome | ExportOutcome} outcome */
function contents(outcome) {
  const cards = trn("{count} card", "{count} cards", outcome.cards);
  if (!("pages" in outcome)) return [cards];
  const { rules, credits, markers, blank } = outcome.extras;
  return [
    cards,
    rules && trn("{count} rules card", "{count} rules cards", rules),
    credits && trn("{count} credits card", "{count} credits cards", credits),
    markers && trn("{count} card of markers", "{count} cards of markers", markers),
    blank && trn("{count} blank card", "{count} blank cards", blank),
    outcome.size,
    trn("{count} page", "{count} pages", outcome.pages),
    outcome.paper,
  ];
}

/** @param {string[]} kinds */
function missingCards(kinds) {
  if (kinds.length === 0 || !["home", "shop"].includes(choices.purpose)) return null;
  const one = kinds[0] === "rules" ? tr("It has no rules card.") : tr("It has no credits card.");
  const words = kinds.length > 1 ? tr("It has no rules or credits card.") : one;
  return h("p.hint", {}, words, " ", form.fixButton({ text: "", setting: ["job", kinds[0]], values: [] }));
}

/** @param {string[]} claims */
function preflight(claims) {
  const ticks = claims.map((claim) => h("li.finding", { "data-severity": "good" }, icon("tick"), claim));
  const scope = tr("These were checked in the finished file. It is not a full PDF/X validation.");
  return (
    ticks.length > 0 && [
      h("h3", {}, tr("Preflight report")),
      h("ul.findings", { key: "preflight" }, ticks),
      h("p.hint", { key: "scope" }, scope),
    ]
  );
}
