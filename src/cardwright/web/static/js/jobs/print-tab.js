// The studio's tab for printing and exporting, with a check of the cards beforehand.

import { unapprovedNote } from "../community/leaving-out.js";
import { rollOf } from "../community/organiser.js";
import { h, icon } from "../dom.js";
import { attempt } from "../feedback.js";
import { tool } from "../studio/controls.js";
import { counted, listed } from "../words.js";
import { findingList } from "./findings.js";
import { Form } from "./form.js";
import { choices, isExport, order, rememberPrinter, sheetOrder, takesEveryCard } from "./print-choices.js";
import { choiceFields, purposeTiles } from "./print-form.js";
import { isStale, progress, staleNote, startButton, starting } from "./progress.js";
import { Sheet } from "./sheet.js";
import { Watch } from "./watch.js";

/**
 * @import {Studio} from "../studio/studio.js"
 * @import {Job} from "./shapes.js"
 */

const [checking, printing, exporting] = [new Watch("check"), new Watch("print"), new Watch("export")];
const sheet = new Sheet();
/**
 * The order with which this page last started each.
 * @type {Map<Watch, string>}
 */
const ordered = new Map();

/** @type {import("../studio/shapes.js").Tab} */
export const printTab = {
  id: "print",
  label: "Print",
  icon: tool("printer"),
  opened(studio) {
    sheet.expire();
    attempt(async () => {
      await studio.settled();
      await Watch.resume(studio, checking, printing, exporting);
      if (isStale(studio, checking) || checking.job?.error) checking.start(studio);
      await rollOf(studio).ask();
    });
  },
  draw(studio) {
    return h(
      "div.job-columns.printing",
      {},
      choicesPanel(studio),
      sheet.draw(studio, sheetOrder(), isExport()),
      checkPanel(studio),
    );
  },
};

/** @param {Studio} studio */
function choicesPanel(studio) {
  const watch = isExport() ? exporting : printing;
  const form = new Form("print", choices, () => {
    rememberPrinter();
    studio.redraw();
  });
  const fields = choiceFields(studio, form);
  const make = async () => {
    ordered.set(watch, JSON.stringify(order()));
    const file = (await watch.start(studio, order()))?.file;
    if (file) Object.assign(document.createElement("a"), { href: file.url, download: "" }).click();
  };
  // A file that was made with other choices would pass for one made with these.
  const current = (ordered.get(watch) ?? JSON.stringify(order())) === JSON.stringify(order());
  return h(
    "form.panel.stack",
    { onsubmit: starting(watch, make) },
    h("h2", {}, "Print or export"),
    purposeTiles(studio, form),
    fields,
    takesEveryCard() && unapprovedNote(rollOf(studio), "This will have"),
    startButton(watch, "primary.big", icon("download"), isExport() ? "Export" : "Make the PDF"),
    progress(studio, watch),
    current && watch.job?.file && madeFile(studio, watch, watch.job),
  );
}

/**
 * @param {Studio} studio
 * @param {Watch} watch
 * @param {Job} job
 */
function madeFile(studio, watch, { outcome, file }) {
  const { checked = [], left_out: missed = [], findings } = outcome;
  const size = `${Math.max(0.1, (file?.bytes ?? 0) / 1e6).toFixed(1)} MB`;
  const ticks = checked.map((/** @type {string} */ claim) =>
    h("li.finding", { "data-gravity": "sound" }, icon("tick"), claim),
  );
  return h(
    "div.made.stack.tight",
    {},
    h(
      "div.row.apart",
      {},
      h("h3", {}, ordered.has(watch) ? "Your file is ready" : "The file that you made last"),
      h("a.button.small", { href: file?.url, download: true }, icon("download"), `Download, ${size}`),
    ),
    staleNote(studio, watch),
    h("p", {}, `${contents(outcome)}. ${outcome.instruction}`),
    missed.length > 0 &&
      ["home", "shop"].includes(choices.purpose) &&
      h("p.hint", {}, `It has no ${missed.join(" or ")} card: “More choices” adds them.`),
    ticks.length > 0 && [
      h("h3", {}, "Preflight report"),
      h("ul.findings", { key: "preflight" }, ticks),
      h(
        "p.hint",
        { key: "scope" },
        "These were checked in the finished file. It is not a full PDF/X validation.",
      ),
    ],
    findings.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, `${counted(findings.length, "thing")} to look at`),
        findingList(studio, findings),
      ),
  );
}

/** @param {{cards: number, extras?: Record<string, number>, size?: string, pages?: number, paper?: string}} made */
function contents({ cards, extras = {}, size, pages, paper }) {
  const others = Object.entries(extras).map(([kind, count]) => counted(count, `${kind} card`));
  const where = pages ? `, ${size}, on ${counted(pages, "page")}${paper ? ` of ${paper}` : ""}` : "";
  return listed([counted(cards, "card"), ...others]) + where;
}

/** @param {Studio} studio */
function checkPanel(studio) {
  const findings = checking.job?.outcome?.findings;
  const sound = "Nothing is amiss in the figures, the rules, the text or the pictures.";
  return h(
    "form.panel.stack",
    { key: "check", onsubmit: starting(checking, () => checking.start(studio)) },
    h("div.row.apart", {}, h("h2", {}, "Before you print"), startButton(checking, "small", "Check again")),
    progress(studio, checking),
    findings && staleNote(studio, checking),
    findings?.length === 0 && h("p.note.good", {}, icon("tick"), sound),
    findings && findingList(studio, findings),
  );
}
