// The server never waits for anyone, so moves come in bursts. This shows them at a person's pace, hurries
// when they pile up, and passes over the oldest rather than fall far behind.

import { trc } from "../i18n.js";
import { recall } from "../memory.js";

/** @import {Beat} from "./beats.js" */

/** What each choice multiplies every pause by. */
const PACES = { relaxed: 1.5, normal: 1, quick: 0.55, instant: 0 };
export const PACE_LABELS = /** @type {const} */ ([
  ["relaxed", trc("a pace", "Relaxed")],
  ["normal", trc("a pace", "Normal")],
  ["quick", trc("a pace", "Quick")],
  ["instant", trc("a pace", "Instant")],
]);
const MOST_HURRY = 2;

export function chosenPace() {
  return recall("pace", /** @type {keyof typeof PACES} */ ("normal"));
}

export class Pacer {
  /** @type {Beat[]} */
  #queue = [];
  #timer = 0;
  #hurry = 1;

  /**
   * @param {object} stage
   * @param {(beat: Beat, ms: number) => void} stage.show
   * @param {(beat: Beat) => void} stage.pass Called instead of `show` for a beat that is passed over.
   * @param {() => number} stage.patience The furthest behind that it may be, in milliseconds.
   */
  constructor(stage) {
    this.stage = stage;
  }

  get busy() {
    return this.#queue.length > 0;
  }

  /** @param {Beat[]} beats The last is a rest. */
  add(beats) {
    const idle = !this.busy;
    this.#queue.push(...beats);
    if (idle) this.#advance(this.stage.patience());
  }

  /** Goes straight to the present. */
  skip() {
    if (this.busy) this.#advance(0);
  }

  /** Drops what is left unshown. */
  stop() {
    clearTimeout(this.#timer);
    this.#queue = [];
  }

  /** @param {number} patience */
  #advance(patience) {
    clearTimeout(this.#timer);
    const queue = this.#queue;
    const pace = document.hidden ? 0 : PACES[chosenPace()];
    let backlog = queue.reduce((sum, beat) => sum + beat.ms, 0);
    this.#hurry = Math.min(MOST_HURRY, Math.max(this.#hurry, (2 * backlog) / (patience + 1)));
    const scale = pace / this.#hurry;
    let next = 0;
    while (next < queue.length - 1 && (queue[next].ms * scale === 0 || backlog * scale > patience)) {
      backlog -= queue[next].ms;
      this.stage.pass(queue[next++]);
    }
    const beat = queue[next];
    this.#queue = queue.slice(next + 1);
    if (this.busy) this.#timer = setTimeout(() => this.#advance(this.stage.patience()), beat.ms * scale);
    else this.#hurry = 1;
    this.stage.show(beat, beat.ms * scale);
  }
}
