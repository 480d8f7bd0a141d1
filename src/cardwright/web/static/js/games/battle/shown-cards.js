// What lies over a battle for a while: a card that is words alone, or a hand that has been peeked at.

import { enlarge, face } from "../../cards.js";
import { h } from "../../dom.js";
import { tr } from "../../i18n.js";
import { CHOICE } from "../../table/scene.js";

/**
 * @import {Scene, Tagged} from "../../table/scene.js"
 * @import {View} from "./moments.js"
 */

/** @type {WeakSet<Tagged>} */
const putAway = new WeakSet();

/** @param {Scene<View>} scene */
export function shownCards(scene) {
  return wordsAlone(scene) || peekedHand(scene);
}

/** @param {Scene<View>} scene */
function wordsAlone({ deck, event }) {
  const card = event?.type === "played" && deck.card[event.card];
  if (!card || card.battle?.powers.length) return undefined;
  const words = h("p", { lang: deck.language, dir: "auto" }, card.description);
  return h("div.shown-cards.words-alone", { key: "words" }, face(card), words);
}

/**
 * It stays until it is put away, since a bot's next move may come before it has been read.
 * @param {Scene<View>} scene
 */
function peekedHand({ deck, seats, ownEvents = [], picked, pick }) {
  const seen = ownEvents.find((event) => event.type === "saw" && !putAway.has(event));
  if (!seen) return undefined;
  const onclick = () => {
    putAway.add(seen);
    pick(picked);
  };
  const cards = /** @type {string[]} */ (seen.cards).map((id) => {
    const read = () => enlarge(deck, deck.card[id]);
    return h(
      "li",
      { key: id },
      h("button", { "aria-haspopup": "dialog", onclick: read }, face(deck.card[id])),
    );
  });
  const heading = tr("Only you see {player}’s hand", { player: seats[seen.seat].name });
  return h(
    "section.shown-cards",
    { key: "peek", "aria-label": heading },
    h("h2", {}, heading),
    cards.length > 0 ? h("ul", {}, cards) : h("p", {}, tr("It is empty.")),
    h("button.button.gold", { ...CHOICE, "data-next": true, onclick }, tr("Got it")),
  );
}
