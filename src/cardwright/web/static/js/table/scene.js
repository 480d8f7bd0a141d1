// What passes between the table and a game's module, games/NAME.js, whose styles are css/games/NAME.css.

/**
 * @import {Deck} from "../cards.js"
 * @import {Content, Props} from "../dom.js"
 * @import {SeatView, State} from "../schema.js"
 * @typedef {State["moves"][number]} Tagged A move, view or event, which only its game reads.
 * @typedef {State["events"][number]} GameEvent
 */

/**
 * All that a game needs to draw one moment.
 * @template [View=any]
 * @typedef {object} Scene
 * @property {Deck} deck
 * @property {SeatView[]} seats
 * @property {number | null} me Whose cards are shown. Null for a watcher.
 * @property {number | null} turn
 * @property {View} view
 * @property {number[]} scores By seat, once the whole move is done.
 * @property {Tagged | null} event What is being acted out, if anything.
 * @property {GameEvent[]} [ownEvents] What `me` has been told since making a move, secrets included.
 * @property {Offer[]} offers The moves that may be made now.
 * @property {Record<string, string>} unplayable By card, why one in the hand has no offer.
 * @property {Tagged | null} sent The move on its way to the server.
 * @property {Record<string, any>} picked The parts of a move that have been chosen so far.
 * @property {(picked: Record<string, any>) => void} pick
 */

/**
 * A move, with the props that make a button of it.
 * @typedef {{move: Tagged, label: string, props: Props}} Offer
 */

/**
 * @typedef {object} Drawing
 * @property {Content} [prompt] What to do now, when there are offers.
 * @property {Content} [status] What is going on, where the game can say it better than whose turn it is.
 * @property {Content} centre
 * @property {boolean} [roomForTip] Nothing in the centre is needed now, so a rule may be shown there.
 * @property {Content} [hand]
 * @property {Content} [over] What lies on top of the table.
 * @property {(seat: number) => SeatDrawing} seat
 */

/**
 * @typedef {object} SeatDrawing
 * @property {number} [cards] How many it holds.
 * @property {Content} [note] A few words under its name.
 * @property {boolean} [out]
 * @property {string | false} [says] In a speech bubble.
 * @property {Props} [action] Makes a button of it.
 * @property {Content} [extra] What lies in front of it.
 */

/**
 * A card, or a back, that flies between two `data-spot`s. Where the card's own face is on the table, that
 * is the start or the end instead.
 * @typedef {{card?: string, from: string, to: string}} Flight
 */

/**
 * One moment of an event. `event: null` draws the table as the event has left it.
 * @template [View=any]
 * @typedef {{view: View, ms: number, flights?: Flight[], event?: null}} Moment
 */

/**
 * A game's module exports these.
 * @typedef {object} GameModule
 * @property {(scene: Scene) => Drawing} draw
 * @property {(event: Tagged, before: any, after: any, deck: Deck) => Moment[]} act `before` is the view of
 *   the last moment shown, and `after` the view once the whole move is done.
 */

/** Props for a button that the arrow keys reach, as they do every move. */
export const CHOICE = { "data-choice": true };

/**
 * Props that choose a card as the first part of a move, or put it back. None if no move has it.
 * @param {Scene} scene
 * @param {string} card
 */
export function cardChoice({ offers, picked, pick }, card) {
  if (!offers.some(({ move }) => move.card === card)) return undefined;
  const pressed = picked.card === card;
  return { ...CHOICE, "aria-pressed": String(pressed), onclick: () => pick(pressed ? {} : { card }) };
}

/**
 * A deal, as a few backs to each seat in turn.
 * @param {string} from
 * @param {number} seats
 * @returns {Flight[]}
 */
export function dealing(from, seats) {
  return Array.from({ length: seats * 3 }, (_, count) => ({ from, to: `seat-${count % seats}` }));
}
