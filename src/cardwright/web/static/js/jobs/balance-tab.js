// The studio's tab that asks whether the deck is fun and fair, and rebalances it.

import { communityOf } from "../community/organiser.js";
import { h } from "../dom.js";
import { attempt } from "../feedback.js";
import { tr } from "../i18n.js";
import { tool } from "../studio/controls.js";
import { balancePanel } from "./balance-form.js";
import { pickPanel } from "./pick.js";
import { jobsTab } from "./progress.js";
import { reportPanel } from "./report.js";
import { refreshJobs } from "./tracker.js";
import { battleTunePanel, tunePanel } from "./tune.js";

/** @type {import("../studio/studio.js").Tab} */
export const balanceTab = {
  id: "balance",
  label: tr("Balance"),
  icon: tool("scales"),
  opened: (studio) => attempt(() => Promise.all([refreshJobs(studio), communityOf(studio).ask()])),
  draw(studio) {
    if (studio.draft.games.length === 0)
      return h("p.note", {}, tr("No game can be played yet: add some cards."));
    return jobsTab(() => [
      h("div.job-columns.narrow-first", {}, balancePanel(studio), reportPanel(studio)),
      h(
        "div.job-columns",
        { key: "rebalance" },
        studio.draft.battle ? battleTunePanel(studio) : [pickPanel(studio), tunePanel(studio)],
      ),
    ]);
  },
};
