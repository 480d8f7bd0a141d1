// How to play under a table's rules, and how long they take.

import { h, icon } from "../dom.js";
import { tr, trn } from "../i18n.js";

/** @import {Guide, GameLength} from "../schema.js" */

/** @param {Guide} guide */
export function howToPlay(guide) {
  const steps = guide.how_to_play.map(({ heading, text }) =>
    h("div", {}, h("dt", {}, heading), h("dd", {}, text)),
  );
  return h("dl.how-to-play", {}, steps);
}

/** @param {GameLength} length */
export function lengthTag({ low, typical, high, players }) {
  const usual = { least: roughly(low), most: roughly(high) };
  const hint =
    usual.least === usual.most
      ? trn("for {count} player", "for {count} players", players)
      : trn(
          "usually {least} to {most}, for {count} player",
          "usually {least} to {most}, for {count} players",
          players,
          usual,
        );
  const about = tr("About {time}", { time: roughly(typical) });
  return h("p.length", {}, h("span.tag.gold", {}, icon("clock"), about), " ", h("span.hint", {}, hint));
}

/** @param {number} minutes */
function roughly(minutes) {
  if (minutes >= 90) return tr("{hours:,} h", { hours: Math.round(minutes / 30) / 2 });
  const rounded = minutes > 15 ? Math.round(minutes / 5) * 5 : Math.max(1, Math.round(minutes));
  return tr("{minutes} min", { minutes: rounded });
}
