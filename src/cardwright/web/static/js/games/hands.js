// Hands: a fan of cards, and the calls so far.

import { h, icon } from "../dom.js";
import { tr, trc, trn } from "../i18n.js";
import { select } from "../select.js";
import { fan, heldCard, pile, reveal, showdown, takings } from "../table/pieces.js";
import { cardChoice, dealing } from "../table/scene.js";

/**
 * @import {Tagged} from "../table/scene.js"
 * @import {Drawing, Moment, Scene} from "../table/scene.js"
 * @typedef {{seat: number, stat: string, figure: string, rank: number}} Call
 * @typedef {{hand: string[], played: string | null, resting: string | null, order: number[], calls: Call[],
 *   hands: number[], piles: number[], middle: string[], stock: number}} View
 */

/** More than this do not fit across a phone, so they are put in order. */
const MOST_UNSORTED = 8;
/** The stat by which a big hand is looked through for a lead. */
let browsing = "";

/**
 * @param {Tagged} event
 * @param {View} before
 * @param {View} after
 * @returns {Moment<View>[]}
 */
export function act(event, before, after) {
  switch (event.type) {
    case "dealt":
      return [{ view: { ...after, hand: [] }, ms: 1100, flights: dealing("stock", after.hands.length) }];
    case "called": {
      const calls = [...before.calls, /** @type {Call & Tagged} */ (event)];
      const hand = before.hand.filter((card) => after.hand.includes(card));
      const hands = before.hands.map((count, seat) => count - Number(seat === event.seat));
      const flights = [{ from: `seat-${event.seat}`, to: `slot-${event.seat}` }];
      return [{ view: after.calls.length > 0 ? after : { ...before, calls, hand, hands }, ms: 800, flights }];
    }
    case "won":
    case "tied":
      return [
        { view: before, ms: 2200 + 150 * before.order.length },
        { view: after, ms: 600, flights: takings(event, before.middle), event: null },
      ];
    case "drew":
      return [
        {
          view: after,
          ms: 700,
          flights: event.seats.map((/** @type {number} */ seat) => ({ from: "stock", to: `seat-${seat}` })),
        },
      ];
    case "replaced":
      return [{ view: after, ms: 1200, flights: [{ from: `seat-${event.seat}`, to: "stock" }] }];
    default:
      return [];
  }
}

/**
 * @param {Scene<View>} scene
 * @returns {Drawing}
 */
export function draw(scene) {
  const { view, event, deck } = scene;
  const stat = deck.stat[event?.stat ?? view.calls[0]?.stat];
  const heading = stat && [
    h("strong", {}, stat.label),
    icon(stat.wins === "low" ? "down" : "up"),
    stat.wins === "low" ? tr("lowest wins") : tr("highest wins"),
  ];
  return {
    prompt: prompt(scene),
    hand: hand(scene),
    over: scene.picked.card && chosen(scene, scene.picked.card),
    centre: [
      h(
        "div.trick-head",
        {},
        pile(scene, "stock", view.stock),
        h("p.trick-stat", {}, heading || sorter(scene)),
        view.middle.length > 0 && pile(scene, "middle", view.middle.length, view.middle.at(-1)),
      ),
      h("div.trick", {}, event?.cards ? reveal(scene, event, view.order) : trick(scene)),
    ],
    seat: (seat) => ({ cards: view.hands[seat], note: trn("{count} won", "{count} won", view.piles[seat]) }),
  };
}

/** @param {Call[]} calls */
function bestCalls(calls) {
  const best = Math.max(...calls.map((call) => call.rank));
  return calls.filter((call) => call.rank === best);
}

/** @param {Scene<View>} scene */
function prompt({ view, deck, picked }) {
  const [best] = bestCalls(view.calls);
  if (!best) return picked.card ? tr("Now pick the stat to call") : tr("Your lead: choose a card");
  const { label, wins } = deck.stat[best.stat];
  const call = { figure: best.figure, stat: label };
  return wins === "low"
    ? tr("Your turn: go under {figure} on {stat}", call)
    : tr("Your turn: beat {figure} on {stat}", call);
}

/** @param {Scene<View>} scene */
function trick(scene) {
  const { order, calls, played } = scene.view;
  const ahead = bestCalls(calls);
  const slots = order.map((seat) => {
    const call = calls.find((each) => each.seat === seat);
    const best = call && ahead.includes(call);
    const mark =
      best && calls.length > 1 && (ahead.length > 1 ? trc("as good as the best", "Level") : tr("Ahead"));
    return { seat, empty: !call, card: seat === scene.me ? played : null, figure: call?.figure, best, mark };
  });
  return showdown(scene, slots);
}

/** @param {Scene<View>} scene */
function hand(scene) {
  const { view, offers, deck } = scene;
  const called = view.played || view.calls.length === view.order.length ? "" : view.calls[0]?.stat;
  const big = view.hand.length > MOST_UNSORTED;
  const stat = called || (big && choosesLead(scene) ? browsing : "");
  const order = big ? view.calls[0]?.stat || browsing : "";
  const cards = view.hand.toSorted((a, b) =>
    order ? deck.card[b].ranks[order] - deck.card[a].ranks[order] : 0,
  );
  const fanned = fan(scene, cards, (card) => {
    const action = cardChoice(scene, card);
    return {
      action,
      dull: offers.length > 0 && !action,
      tag: card === view.resting ? tr("Resting") : deck.card[card].figures[stat],
    };
  });
  // A new order starts from its best card, wherever the last was scrolled to.
  return h("div", { key: order }, fanned);
}

/** @param {Scene<View>} scene */
function choosesLead({ offers }) {
  return offers.some(({ move }) => move.type === "lead");
}

/** @param {Scene<View>} scene */
function sorter(scene) {
  const options = scene.deck.stats.map(
    ({ key, label }) => /** @type {const} */ ([key, tr("By {stat}", { stat: label })]),
  );
  const sort = (/** @type {string} */ stat) => {
    browsing = stat;
    scene.pick({});
  };
  return (
    scene.view.hand.length > MOST_UNSORTED &&
    choosesLead(scene) &&
    select({ "aria-label": tr("Sort my hand") }, [["", tr("Sort my hand")], ...options], browsing, sort)
  );
}

/**
 * The chosen card, held up to be read and then played.
 * @param {Scene<View>} scene
 * @param {string} card
 */
function chosen(scene, card) {
  const offers = scene.offers.filter(({ move }) => move.card === card);
  const answer = offers.find(({ move }) => move.type === "answer");
  return h(
    "div.chosen",
    { "data-next": true, key: card },
    heldCard(scene, card, { offers, marked: scene.view.calls[0]?.stat }),
    h(
      "div.row.centred",
      {},
      answer && h("button.button.gold", answer.props, tr("Play this card")),
      h("button.button.small", { key: "back", onclick: () => scene.pick({}) }, tr("Put it back")),
    ),
  );
}
