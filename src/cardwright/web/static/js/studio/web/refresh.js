// Fetching a deck again from its site, and offering what has changed there.

import { h, icon } from "../../dom.js";
import { attempt, busy, toast } from "../../feedback.js";
import { tr } from "../../i18n.js";
import { showFailures } from "../files.js";
import { SITE_WORDS, Update } from "../update.js";
import { FetchDialog } from "./dialog.js";
import { WebForm } from "./form.js";

/**
 * @import {RefreshJob, SiteChanges} from "../../schema.js"
 * @import {Studio} from "../studio.js"
 */

/**
 * @param {Studio} studio
 * @param {string} [classes]
 */
export function refreshButton(studio, classes = "") {
  const onclick = busy(async () => void (await open(studio))?.start());
  return (
    studio.draft.can_refresh &&
    h(`button.button${classes}`, { key: "refresh", onclick }, icon("again"), tr("Refresh"))
  );
}

/** @param {Studio} studio */
export function sourceButtons(studio) {
  const change = h("button.button", { onclick: busy(() => open(studio)) }, tr("Change what is fetched"));
  return h("div.row", {}, refreshButton(studio), change);
}

/**
 * After a reload, or in a second tab.
 * @param {Studio} studio
 */
export function resumeRefresh(studio) {
  if (!studio.draft.can_refresh) return;
  attempt(async () => {
    const job = (await studio.ask("GET", "/jobs")).find(({ kind }) => kind === "refresh");
    if (job) await (await open(studio))?.resume(job.id);
  });
}

/** @param {Studio} studio */
async function open(studio) {
  await studio.settled();
  const form = new WebForm(await studio.ask("GET", "/draft/source"), false);
  if (document.querySelector("dialog[open]")) return null;
  const unchanged = JSON.stringify(form.order({}).source);
  const drop = (/** @type {string} */ id) => studio.ask("DELETE", `/jobs/${id}`);
  return new FetchDialog(form, {
    title: tr("Refresh from the web"),
    action: tr("Refresh"),
    async start(order, force) {
      const source = JSON.stringify(order.source) === unchanged ? null : order.source;
      return /** @type {RefreshJob} */ (
        await studio.ask("POST", "/jobs", { ...order, kind: "refresh", source, force })
      );
    },
    read: async (id) => /** @type {RefreshJob} */ (await studio.ask("GET", `/jobs/${id}`)),
    drop,
    async use(id, notes, close) {
      await offer(studio, id, notes, close);
      await drop(id).catch(() => {});
    },
  });
}

/**
 * @param {Studio} studio
 * @param {string} job
 * @param {string[]} warnings
 * @param {() => void} closeProgress
 */
async function offer(studio, job, warnings, closeProgress) {
  /** @type {SiteChanges} */
  let changes = { differences: [], record: [], has_new_source: false, has_own_sets: false };
  const compare = async (/** @type {import("../update.js").Pairs} */ same) => {
    changes = await studio.ask("POST", `/jobs/${job}/differences`, same);
    return changes.differences;
  };
  // As on the command line, a card is removed, or added outside the sets, only on request.
  const isOptional = (/** @type {string} */ kind) =>
    kind === "removed" || (kind === "added" && changes.has_own_sets);
  const update = new Update(compare, SITE_WORDS, { warnings, isOptional });
  await update.pair({ rows: {}, columns: {} });
  closeProgress();
  if (update.found.length > 0) return update.offer(studio, tr("Changes at the site"), () => changes.record);
  if (changes.has_new_source) await studio.edit(...changes.record);
  const nothing = tr("The site has nothing new for the deck.");
  if (warnings.length > 0) showFailures(nothing, warnings);
  else toast(nothing);
}
