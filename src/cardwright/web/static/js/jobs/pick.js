// Choosing a fair deck from a big table.

import { hasMembers } from "../community/organiser.js";
import { h, icon } from "../dom.js";
import { tr } from "../i18n.js";
import { JobForm, moreChoices } from "./form.js";
import { progress, startButton } from "./progress.js";
import { rebalanceOutcome } from "./rebalance.js";
import { JobTracker } from "./tracker.js";

/** @import {Studio} from "../studio/studio.js" */

const SET_SIZES = [3, 4, 5, 6, 7, 8].map((size) => /** @type {const} */ ([size, String(size)]));
const pickJob = new JobTracker("pick");
const wishes = {
  cards: /** @type {number | null} */ (null),
  stats: /** @type {number | null} */ (null),
  keep: /** @type {string[]} */ ([]),
  keep_stats: /** @type {string[]} */ ([]),
  without_stats: /** @type {string[]} */ ([]),
  set_size: /** @type {number | null} */ (null),
  seed: 1,
  minutes: /** @type {number | null} */ (null),
  prefer: /** @type {string | null} */ (null),
};
const form = new JobForm("pick", wishes, { valuesOf: ({ kind: _, ...choices }) => choices });

/**
 * @param {Studio} studio
 * @param {string} column
 */
function hasNumbers({ draft }, column) {
  const cells = draft.rows.slice(0, 50).flatMap((row) => row.cells[column] || []);
  return cells.filter((cell) => /^\s*\d/.test(cell)).length > cells.length / 2;
}

/** @param {Studio} studio */
export function pickPanel(studio) {
  form.prepare(studio, pickJob.job);
  const { draft } = studio;
  /** @type {[string, string][]} */
  const stats = draft.columns.filter(({ stat }) => stat).map(({ key, label }) => [key, label]);
  /** @type {[string, string][]} */
  const cards = draft.rows.flatMap(({ card, name }) => (card ? [[card, name]] : []));
  /** @type {[string, string][]} */
  const fame = draft.columns
    .filter((column) => column.stat || (column.role === "ignore" && hasNumbers(studio, column.id)))
    .map(({ id, key, label, stat }) => [stat ? key : id, tr("By {column}", { column: label })]);
  // Its column may have been removed.
  if (!fame.some(([column]) => column === wishes.prefer)) wishes.prefer = null;
  const usual = { cards: Math.min(30, draft.cards), stats: Math.min(6, stats.length) };
  const pick = () =>
    pickJob.start(studio, {
      kind: "pick",
      ...wishes,
      cards: wishes.cards ?? usual.cards,
      stats: wishes.stats ?? usual.stats,
    });
  const more = [
    form.several("keep", tr("Always keep these cards"), tr("Add a card…"), cards),
    form.several("keep_stats", tr("Always keep these stats"), tr("Add a stat…"), stats),
    form.several("without_stats", tr("Never use these stats"), tr("Add a stat…"), stats),
    form.choice("set_size", tr("Cards in a set"), [[null, tr("Whatever fits")], ...SET_SIZES]),
    form.number(
      "seed",
      tr("Shuffle number"),
      { min: 0, max: 1e9, required: true },
      tr("Another number gives other cards."),
    ),
  ];
  const { keep, keep_stats, without_stats, set_size, seed } = wishes;
  const inUse = [keep.length, keep_stats.length, without_stats.length, set_size, seed !== 1];
  const preferHint = tr("Choose a column such as population or views.");
  const putBack = tr("The other cards are left out. You can put them back from the list of members.");
  return h(
    "form.panel.stack",
    { key: "pick", "aria-label": tr("Pick"), onsubmit: form.submit(pick) },
    h("h2", {}, tr("Pick the best cards")),
    h("p.soft", {}, tr("From a big table, choose the cards and stats that play best. No figure is changed.")),
    hasMembers(studio) && h("p.soft", { key: "members" }, putBack),
    h(
      "div.job-fields",
      {},
      form.number("cards", tr("Cards, of {count}", { count: draft.cards }), {
        min: 4,
        max: draft.cards,
        placeholder: usual.cards,
      }),
      form.number("stats", tr("Stats, of {count}", { count: stats.length }), {
        min: 1,
        max: stats.length,
        placeholder: usual.stats,
      }),
    ),
    h(
      "div.job-fields",
      {},
      form.number(
        "minutes",
        tr("Minutes a game"),
        { min: 1, max: 1440, placeholder: tr("Short") },
        tr("For two players."),
      ),
      form.choice(
        "prefer",
        tr("Prefer well-known cards"),
        [[null, tr("No preference")], ...fame],
        preferHint,
      ),
    ),
    moreChoices(tr("Favourites and sets"), inUse.filter(Boolean).length, more),
    startButton(pickJob, "gold", icon("cards"), tr("Pick")),
    progress(studio, pickJob, form),
    rebalanceOutcome(studio, pickJob),
  );
}
