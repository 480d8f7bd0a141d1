// The main parts of the balance report: its findings, its headlines, and house rules side by side.

import { h, icon } from "../dom.js";
import { busy, toast } from "../feedback.js";
import { tr } from "../i18n.js";
import { balanceForm, balanceJob } from "./balance-form.js";
import { allFigures, figure, figureTable } from "./figures.js";
import { progress, staleNote } from "./progress.js";
import { factList, verdictBanner } from "./verdict.js";

/**
 * @import {Content} from "../dom.js"
 * @import {BalanceFinding, VariantsView} from "../schema.js"
 * @import {Studio} from "../studio/studio.js"
 * @typedef {VariantsView["rules"][number]} Rules
 */

/** @param {Studio} studio */
export function reportPanel(studio) {
  const { job } = balanceJob;
  if (!job?.outcome) return placeholder(studio);
  const { game, subtitle, verdict, findings, headlines, method, variants } = job.outcome;
  /** @type {(rules: Rules, words: string, label?: string) => Content} */
  const useButton = (rules, words, label) => {
    if (inUse(studio, game, rules)) return h("span.tag", {}, tr("In use"));
    const onclick = busy(() => useRules(studio, game, rules));
    return h("button.button.small", { "aria-label": label, onclick }, words);
  };
  return h(
    "section.panel.stack",
    { "aria-label": tr("Balance report") },
    h(
      "div.row.apart",
      {},
      h("div", {}, h("h2", {}, tr("The verdict")), h("p.soft", {}, subtitle)),
      h("a.button", { href: job.file?.url, target: "_blank" }, icon("eye"), tr("Charts and every card")),
    ),
    staleNote(studio, balanceJob),
    progress(studio, balanceJob, balanceForm),
    verdict && verdictBanner(verdict.tone, verdict.title, verdict.text),
    findings.length > 0 &&
      h(
        "ul.findings.verdicts",
        {},
        findings.map((each) => finding(each, each.rules && useButton(each.rules, tr("Play this way")))),
      ),
    verdict && factList(verdict.facts),
    variants.map(({ table, rules }) =>
      figureTable(table, (at) =>
        useButton(rules[at], tr("Use"), tr("Use {rules}", { rules: String(table.rows[at][0]) })),
      ),
    ),
    allFigures(
      h(
        "dl.headlines",
        {},
        headlines.map(({ label, figure: measured, meaning }) =>
          h("div", {}, h("dt", {}, label), h("dd.headline", {}, figure(measured)), h("dd.hint", {}, meaning)),
        ),
      ),
      h("p.hint", {}, method),
    ),
  );
}

/** @param {Studio} studio */
function placeholder(studio) {
  const playing = balanceJob.job?.state === "running";
  return h(
    "div.report-placeholder",
    {},
    icon("bot"),
    h("p", {}, h("strong", {}, playing ? tr("The bots are playing.") : tr("The report will appear here."))),
    progress(studio, balanceJob, balanceForm),
    h("p.soft", {}, tr("How long does a game last? Is any card unbeatable, or hopeless? Does skill count?")),
  );
}

/**
 * @param {BalanceFinding} found
 * @param {Content} action
 */
function finding({ severity, text, mend: fix, story }, action) {
  const isProblem = severity === "problem";
  return h(
    "li.finding",
    { "data-severity": isProblem ? "error" : "note" },
    icon(isProblem ? "warning" : "help"),
    h("div", {}, h("p", {}, h("strong", {}, text), " ", fix), action, story.length > 0 && exampleGame(story)),
  );
}

/** @param {string[]} story */
function exampleGame(story) {
  const moves = story.map((line) => h("li", { dir: "auto" }, line));
  return h("details.example-game", {}, h("summary", {}, tr("Watch an example game")), h("ul", {}, moves));
}

/**
 * @param {Studio} studio
 * @param {string} game
 * @param {Rules} rules Those that differ from the game's defaults.
 */
async function useRules(studio, game, rules) {
  const saved = await studio.edit(
    { type: "set-deck", changes: { rules: { [game]: null } } },
    { type: "set-deck", changes: { game, rules: { [game]: rules } } },
  );
  if (saved) toast(tr("These are now the deck’s house rules."));
}

/**
 * @param {Studio} studio
 * @param {string} game
 * @param {Rules} rules
 */
function inUse({ draft }, game, rules) {
  const options = draft.games.find(({ id }) => id === game)?.options ?? [];
  const wanted = { ...Object.fromEntries(options.map((option) => [option.key, option.default])), ...rules };
  return game === draft.game && Object.entries(wanted).every(([key, value]) => draft.rules[key] === value);
}
