// The studio's tab that asks whether the deck is fun and fair, and mends it.

import { rollOf } from "../community/organiser.js";
import { h } from "../dom.js";
import { attempt } from "../feedback.js";
import { tool } from "../studio/controls.js";
import { picking, pickPanel } from "./pick.js";
import { questionPanel } from "./question.js";
import { judging, reportPanel } from "./report.js";
import { tunePanel, tuning } from "./tune.js";
import { Watch } from "./watch.js";

/** @type {import("../studio/shapes.js").Tab} */
export const balanceTab = {
  id: "balance",
  label: "Balance",
  icon: tool("scales"),
  opened: (studio) =>
    attempt(() => Promise.all([Watch.resume(studio, judging, picking, tuning), rollOf(studio).ask()])),
  draw(studio) {
    if (studio.draft.games.length === 0) return h("p.note", {}, "No game can be played yet: add some cards.");
    return h(
      "div.stack",
      {},
      h("div.job-columns.narrow-first", {}, questionPanel(studio), reportPanel(studio)),
      !studio.draft.battle && h("div.job-columns", { key: "mending" }, pickPanel(studio), tunePanel(studio)),
    );
  },
};
