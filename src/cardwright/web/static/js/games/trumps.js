// Trumps: your top card, the reveal and the middle.

import { h, unseen } from "../dom.js";
import { tr, trn } from "../i18n.js";
import { heldCard, pile, reveal, showdown, takings } from "../table/pieces.js";
import { dealing } from "../table/scene.js";
import { rivals } from "../table/seats.js";

/**
 * @import {Tagged} from "../table/scene.js"
 * @import {Drawing, Moment, Scene} from "../table/scene.js"
 * @typedef {{card: string | null, piles: number[], aside: number[] | null, middle: string[]}} View
 */

/**
 * @param {Tagged} event
 * @param {View} before
 * @param {View} after
 * @returns {Moment<View>[]}
 */
export function act(event, before, after) {
  switch (event.type) {
    case "dealt":
      return [{ view: { ...after, card: null }, ms: 1100, flights: dealing("centre", after.piles.length) }];
    case "won":
    case "tied":
      return [
        { view: before, ms: 2000 + 150 * event.cards.filter(Boolean).length },
        { view: { ...after, card: null }, ms: 600, flights: takings(event, before.middle), event: null },
      ];
    case "out":
    case "pick-passed":
    case "streak-shuffle":
      return [{ view: after, ms: 900 }];
    default:
      return [];
  }
}

/**
 * @param {Scene<View>} scene
 * @returns {Drawing}
 */
export function draw(scene) {
  const { view, event, me, offers, sent } = scene;
  const order = me === null ? rivals(scene) : [me, ...rivals(scene)];
  const card = !event?.cards && view.card;
  return {
    prompt: [
      card && [unseen(tr("Your card is {card}.", { card: scene.deck.card[card].name })), " "],
      tr("Your turn: pick a stat"),
    ],
    status: event?.cards && whoPicks(scene, event),
    hand: card && heldCard(scene, card, { offers, marked: sent?.stat }),
    centre: [
      event?.cards ? reveal(scene, event, order) : faceDown(scene),
      view.middle.length > 0 && pile(scene, "middle", view.middle.length, view.middle.at(-1)),
    ],
    seat: (seat) => ({
      cards: view.piles[seat],
      note: view.aside && trn("{count} won", "{count} won", view.aside[seat]),
      out: view.piles[seat] === 0 && !view.aside,
    }),
  };
}

/**
 * @param {Scene<View>} scene
 * @param {Tagged} event
 */
function whoPicks({ deck, seats, me }, { picker, stat: key }) {
  const stat = deck.stat[key].label;
  return picker === me
    ? tr("You pick {stat}", { stat })
    : tr("{player} picks {stat}", { player: seats[picker].name, stat });
}

/**
 * The others' next cards, waiting to be turned over.
 * @param {Scene<View>} scene
 */
function faceDown(scene) {
  const { view, me } = scene;
  // The last round's cards are still on their way, and your next is about to come up.
  if (me !== null && view.piles[me] > 0 && !view.card) return null;
  const slots = rivals(scene).flatMap((seat) => (view.piles[seat] > 0 ? { seat } : []));
  return h("div.waiting", { is: { beside: view.card }, "aria-hidden": "true" }, showdown(scene, slots));
}
