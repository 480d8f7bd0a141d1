// A battle's events, acted out one at a time. Each leaves the table as far as it has got.

import { dealing } from "../../table/scene.js";

/**
 * @import {Moment, Tagged} from "../../table/scene.js"
 * @typedef {{card: string, hit_points: number, full: number, hits: string[], heals: string[],
 *   poison?: number, poison_turns?: number, shields?: number, armour?: number, spent?: number[]}} Fighter
 * @typedef {{hand: string[], teams: Fighter[][], hands: number[], stuns: number[], graveyard: string[],
 *   pile: number, discards: number, attack: Tagged | null, stalemate_in: number | null,
 *   lasting_armour: [string, number][], acting?: string}} View
 * `acting` is the page's own: the card whose steps are being told.
 */

const STEP_MS = 1100;
const WORDS_ALONE_MS = 4500;
/** These are told with whatever comes next. */
const UNACTED = ["got", "lost", "refilled", "saw"];

/**
 * @param {Tagged} event
 * @param {View} before
 * @param {View} after
 * @param {import("../../cards.js").Deck} deck
 * @returns {Moment<View>[]}
 */
export function act(event, before, after, deck) {
  const from = `seat-${event.seat}`;
  switch (event.type) {
    case "dealt":
      return [{ view: { ...after, hand: [] }, ms: 1300, flights: dealing("pile", after.teams.length) }];
    case "drew": {
      const view = { ...before, hands: after.hands, pile: after.pile };
      return [{ view, ms: 300, flights: [{ from: "pile", to: from }] }];
    }
    case "attacked":
      return [played(event, { ...before, attack: event }, after)];
    case "hit":
      return hit(event, before);
    case "reinforced":
    case "evolved":
      return [entered(event, before)];
    case "played": {
      const moment = played(event, { ...before, acting: event.card }, after);
      return [deck.card[event.card].battle?.powers.length ? moment : { ...moment, ms: WORDS_ALONE_MS }];
    }
    case "triggered":
      return [{ view: { ...withFighter(before, event.fighter), acting: event.card }, ms: STEP_MS }];
    case "swapped":
      return [swapped(event, before)];
    case "blocked":
      return [{ view: { ...before, attack: null }, ms: STEP_MS }];
    case "passed":
    case "sat-out":
    case "out":
      return [{ view: { ...before, stuns: after.stuns }, ms: event.type === "passed" ? 350 : 900 }];
    default: {
      const view = withFighter(before, event.fighter);
      if (event.card && event.seat !== undefined) return [played(event, view, after)];
      return event.text && !UNACTED.includes(event.type) ? [{ view, ms: STEP_MS }] : [];
    }
  }
}

/**
 * @param {View} view
 * @param {Fighter | null | undefined} fighter
 * @param {string} [inPlaceOf]
 * @returns {View}
 */
function withFighter(view, fighter, inPlaceOf = fighter?.card) {
  if (!fighter) return view;
  const teams = view.teams.map((team) => team.map((each) => (each.card === inPlaceOf ? fighter : each)));
  return { ...view, teams };
}

/**
 * A card goes from its player's hand to the centre, unless this is a step of one that is there already.
 * @param {Tagged} event
 * @param {View} before
 * @param {View} after
 * @returns {Moment<View>}
 */
function played({ seat, card, bonus, step }, before, after) {
  const cards = step ? [] : [card, bonus].filter(Boolean);
  const hand = before.hand.filter((each) => !cards.includes(each));
  const flights = cards.map((each) => ({ card: each, from: `seat-${seat}`, to: "centre" }));
  return { view: { ...before, hand, stuns: after.stuns }, ms: step ? STEP_MS : 1400, flights };
}

/**
 * @param {Tagged} event
 * @param {View} before
 * @returns {Moment<View>}
 */
function entered({ seat, fighter, base }, before) {
  const others = before.teams[seat].filter(({ card }) => card !== fighter.card);
  const teams = base
    ? withFighter(before, fighter, base).teams
    : before.teams.with(seat, [...others, fighter]);
  const hand = before.hand.filter((card) => card !== fighter.card);
  const flights = [{ card: fighter.card, from: `seat-${seat}`, to: `seat-${seat}` }];
  return { view: { ...before, hand, teams }, ms: STEP_MS, flights };
}

/**
 * @param {Tagged} event
 * @param {View} before
 * @returns {Moment<View>}
 */
function swapped({ seat, card, other, other_card, teams }, before) {
  const flights = [
    { card, from: `seat-${seat}`, to: `seat-${other}` },
    { card: other_card, from: `seat-${other}`, to: `seat-${seat}` },
  ];
  return { view: { ...before, teams }, ms: 1400, flights };
}

/**
 * @param {Tagged} event
 * @param {View} before
 * @returns {Moment<View>[]}
 */
function hit({ seat, fighter, poison }, before) {
  const { card } = fighter;
  const flights =
    before.attack && !poison ? [{ card: before.attack.card, from: "centre", to: `fighter-${card}` }] : [];
  const acting = poison ? undefined : before.acting;
  const struck = { view: { ...withFighter(before, fighter), attack: null, acting }, ms: 1200, flights };
  if (fighter.hit_points > 0) return [struck];
  const teams = before.teams.map((team) => team.filter((each) => each.card !== card));
  const view = { ...struck.view, teams, graveyard: [...before.graveyard, card] };
  return [struck, { view, ms: 700, flights: [{ card, from: `seat-${seat}`, to: "graveyard" }], event: null }];
}
