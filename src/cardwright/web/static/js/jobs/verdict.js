// What the bots' games come to, in plain words.

import { h, icon } from "../dom.js";

/** @import {Fact, Verdict} from "../schema.js" */

/**
 * @param {Verdict["tone"]} tone
 * @param {string} title
 * @param {...string} lines
 */
export function verdictBanner(tone, title, ...lines) {
  const details = lines.map((line) => h("p", {}, line));
  return h(
    "div.deck-verdict",
    { key: "verdict", "data-tone": tone },
    icon(tone === "good" ? "tick" : "warning"),
    h("div", {}, h("h3", {}, title), details),
  );
}

/** @param {Fact[]} facts */
export function factList(facts) {
  const items = facts.map(({ title, text }) => h("div", {}, h("dt", {}, title), h("dd.soft", {}, text)));
  return facts.length > 0 && h("dl.deck-facts", { key: "facts" }, items);
}
