// For a first-time player: each rule, shown once, on the first turn that it matters.

import { h } from "../dom.js";
import { tr } from "../i18n.js";
import { recall, remember } from "../memory.js";

/**
 * @import {Deck} from "../cards.js"
 * @import {Guide, State} from "../schema.js"
 * @typedef {{key: string, heading: string, text: string}} Tip
 */

/** @returns {string[]} */
function seenTips() {
  return recall("tips", []);
}

/**
 * The first that this browser has not seen, of those that bear on this turn.
 * @param {string} game
 * @param {{guide: Guide, deck: Deck}} setup
 * @param {State} state
 * @returns {Tip | undefined}
 */
export function tipFor(game, { guide, deck }, { moves, unplayable }) {
  const tips = guide.how_to_play
    .filter((rule) => moves.some(({ type }) => rule.moves.includes(type)))
    .map(({ heading, text, moves: types }) => ({ key: `${game} ${types}`, heading, text }));
  const [card, reason] = Object.entries(unplayable ?? {})[0] ?? [];
  if (card) {
    const text = tr("{card}: {reason}. Tap any dimmed card to see why.", {
      card: deck.card[card].name,
      reason,
    });
    tips.push({ key: `${game} unplayable`, heading: tr("Dimmed cards cannot be played now"), text });
  }
  return tips.find(({ key }) => !seenTips().includes(key));
}

/** @param {Tip} tip */
export function markSeen({ key }) {
  remember("tips", [...new Set([...seenTips(), key])]);
}

/**
 * @param {Tip} tip
 * @param {() => void} onclick
 */
export function drawTip({ heading, text }, onclick) {
  const close = h("button.button.small", { onclick }, tr("Got it"));
  return h("div.tip", { role: "note" }, close, h("h3", {}, heading), h("p", {}, text));
}
