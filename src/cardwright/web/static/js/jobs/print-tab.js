// The studio's tab for printing and exporting, with a check of the cards beforehand.

import { unapprovedNote } from "../community/leaving-out.js";
import { communityOf, hasMembers, POLL_MS } from "../community/organiser.js";
import { h, icon } from "../dom.js";
import { attempt } from "../feedback.js";
import { tr } from "../i18n.js";
import { tool } from "../studio/controls.js";
import { findingList } from "./findings.js";
import { finishedFile, save } from "./finished-file.js";
import {
  choices,
  exportOrder,
  form,
  isExport,
  isShown,
  printOrder,
  takesEveryCard,
} from "./print-choices.js";
import { choiceFields, purposeTiles } from "./print-form.js";
import { isStale, jobsTab, progress, staleNote, startButton } from "./progress.js";
import { SheetPreview } from "./sheet.js";
import { JobTracker, jobList, refreshJobs } from "./tracker.js";

/** @import {Studio} from "../studio/studio.js" */

const checkJob = new JobTracker("check");
const printJob = new JobTracker("print");
const exportJob = new JobTracker("export");
const sheet = new SheetPreview();
let approvalsTimer = 0;

/** @type {import("../studio/studio.js").Tab} */
export const printTab = {
  id: "print",
  label: tr("Print"),
  icon: tool("printer"),
  opened(studio) {
    sheet.expire();
    attempt(() => communityOf(studio).ask());
    clearInterval(approvalsTimer);
    approvalsTimer = setInterval(() => pollApprovals(studio), POLL_MS);
    checkIfNeeded(studio);
  },
  draw: (studio) =>
    jobsTab(() => {
      form.prepare(studio, printJob.job, exportJob.job);
      return h(
        "div.job-columns.printing",
        {},
        choicesPanel(studio),
        sheet.draw(studio, printOrder(), { standsIn: isExport(), approvals: approvals(studio) }),
        checkPanel(studio),
      );
    }),
};

/** @param {Studio} studio */
async function checkIfNeeded(studio) {
  await refreshJobs(studio);
  if (jobList.loaded && (isStale(studio, checkJob) || checkJob.job?.error))
    await checkJob.replace(studio, { kind: "check" });
}

/**
 * Members answer without a change to the deck.
 * @param {Studio} studio
 */
function pollApprovals(studio) {
  const shown = !document.hidden && document.querySelector(".printing");
  if (shown && (hasMembers(studio) || choices.approved)) communityOf(studio).poll();
}

/**
 * It changes whenever an approved-only preview may have other cards.
 * @param {Studio} studio
 */
function approvals(studio) {
  const members = printOrder().approved ? (communityOf(studio).answers?.members ?? []) : [];
  return members.map(({ row, revision }) => `${row} ${revision}`).join();
}

/** @param {Studio} studio */
function choicesPanel(studio) {
  const [chosen, other] = isExport() ? [exportJob, printJob] : [printJob, exportJob];
  const make = () =>
    isExport() ? exportJob.start(studio, exportOrder(), save) : printJob.start(studio, printOrder(), save);
  return h(
    "form.panel.stack",
    { onsubmit: form.submit(make) },
    h("h2", {}, tr("Print or export")),
    purposeTiles(studio),
    choiceFields(studio),
    takesEveryCard() && unapprovedNote(communityOf(studio), "file"),
    startButton(chosen, "primary.big", icon("download"), isExport() ? tr("Export") : tr("Make the PDF")),
    jobSection(studio, chosen),
    other.job?.step && jobSection(studio, other),
  );
}

/**
 * A file that was made with other choices must not pass for one made with these.
 * @param {Studio} studio
 * @param {typeof printJob | typeof exportJob} tracker
 */
function jobSection(studio, tracker) {
  const { job } = tracker;
  const differs = job?.order && !isShown(job.order) ? job.order : null;
  const words = job?.step
    ? tr("This file is being made with other choices.")
    : tr("Your last file was made with other choices.");
  const show = { type: "button", onclick: () => differs && form.show(differs) };
  return [
    (!differs || !job?.error || tracker.refusal) && progress(studio, tracker, form),
    differs
      ? !job?.error &&
        h("p.hint", { key: job?.kind }, words, " ", h("button.fix-link", show, tr("Show those choices")))
      : !tracker.starting && finishedFile(studio, tracker),
  ];
}

/** @param {Studio} studio */
function checkPanel(studio) {
  const findings = checkJob.job?.outcome?.findings;
  const allWell = tr("Nothing is wrong with the figures, the rules, the text or the pictures.");
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    checkJob.start(studio, { kind: "check" });
  };
  const again = startButton(checkJob, "small", tr("Check again"));
  return h(
    "form.panel.stack",
    { key: "check", onsubmit },
    h("div.row.apart", {}, h("h2", {}, tr("Before you print")), again),
    progress(studio, checkJob),
    findings && staleNote(studio, checkJob),
    findings?.length === 0 && h("p.note.good", {}, icon("tick"), allWell),
    findings && findingList(studio, findings),
  );
}
