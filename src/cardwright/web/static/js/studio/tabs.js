// The studio's tabs, in order.

import { membersTab } from "../community/members-tab.js";
import { balanceTab } from "../jobs/balance-tab.js";
import { printTab } from "../jobs/print-tab.js";
import { cardsTab } from "./cards/tab.js";
import { designTab } from "./design/tab.js";
import { lookTab } from "./look-tab.js";
import { rulesTab } from "./rules-tab.js";
import { shareTab } from "./share-tab.js";
import { statsTab } from "./stats/tab.js";

/** @type {import("./studio.js").Tab[]} */
export const TABS = [
  cardsTab,
  statsTab,
  lookTab,
  designTab,
  rulesTab,
  balanceTab,
  membersTab,
  printTab,
  shareTab,
];
