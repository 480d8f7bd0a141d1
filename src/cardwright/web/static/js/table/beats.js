// From a move's state to the beats in which the table acts it out.

import * as throws from "./throws.js";

/**
 * @import {State} from "../schema.js"
 * @import {GameEvent, Tagged} from "./scene.js"
 * @import {Flight, GameModule} from "./scene.js"
 *
 * @typedef {object} Beat
 * @property {State} state
 * @property {Tagged | null} view
 * @property {number | null} turn
 * @property {Tagged | null} event
 * @property {Flight[]} flights
 * @property {number} ms How long it lasts at the usual pace. 0 is the table at rest after the move.
 * @property {GameEvent[]} told The events whose sentences come with it.
 * @property {string} story The move so far, in words. Empty leaves the last words standing.
 */

const BOT_THINKS_MS = 900;
const STAKES_MS = 2200;
const STORY_CHARACTERS = 125;
/** As many as the four lines hold. */
const LONGEST_STORY = 170;

/**
 * @param {{game: GameModule, deck: import("../cards.js").Deck}} setup
 * @param {State | null} last The state before.
 * @param {State} state
 * @param {boolean} byBot A bot answers at once, which leaves nobody time to see whose turn it was.
 * @returns {Beat[]}
 */
export function beatsOf({ game, deck }, last, state, byBot) {
  const after = state.view;
  if (!after || state.seq !== (last?.seq ?? -1) + 1) return [restAt(state)];
  const base = { state, turn: last?.turn ?? null, event: null, flights: [], told: [], story: "" };
  let view = last?.view ?? after;
  /** @type {Beat[]} */
  const beats = byBot ? [{ ...base, view, ms: BOT_THINKS_MS }] : [];
  let told = 0;
  state.events.forEach((event, place) => {
    /** @type {GameModule} */
    const actor = throws.EVENTS.includes(event.type) ? throws : game;
    if (actor === game && view.type !== after.type) view = after;
    const moments = event.type === "stakes" ? [{ view, ms: STAKES_MS }] : actor.act(event, view, after, deck);
    const story = storyOf(state.events.slice(0, place + 1));
    for (const moment of moments) {
      beats.push({ ...base, event, ...moment, story, told: state.events.slice(told, place + 1) });
      told = place + 1;
      view = moment.view;
    }
  });
  return [...beats, { ...restAt(state), told: state.events.slice(told) }];
}

/**
 * @param {State} state
 * @returns {Beat}
 */
export function restAt(state) {
  const { view, turn, events } = state;
  const latest = events.findLast((event) => event.text && !event.routine)?.seq;
  const story = storyOf(events.filter((event) => event.seq === latest));
  return { state, view, turn, event: null, flights: [], ms: 0, told: events, story };
}

/**
 * The latest sentences that fit on a phone. A routine one, such as a draw, never pushes another out. The log
 * has them all.
 * @param {GameEvent[]} events
 */
function storyOf(events) {
  const main = events.filter((event) => event.text && !event.routine);
  if (main.length === 0) return "";
  const wordsOf = (/** @type {GameEvent[]} */ some) => some.flatMap((event) => event.text || []).join(" ");
  if (wordsOf(events).length <= STORY_CHARACTERS) return wordsOf(events);
  while (main.length > 1 && wordsOf(main).length > LONGEST_STORY) main.shift();
  return wordsOf(main);
}
