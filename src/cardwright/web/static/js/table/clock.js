// A countdown, as for the turn timer.

import { h, icon } from "../dom.js";

const URGENT_SECONDS = 10;

export class Clock {
  #deadline = 0;
  #timer = 0;

  /** @param {(urgent: boolean) => void} tick Called each second; `urgent` once, when time grows short. */
  constructor(tick) {
    this.tick = tick;
  }

  /** @param {number | null} seconds Null stops it. */
  set(seconds) {
    clearInterval(this.#timer);
    this.#deadline = seconds === null ? 0 : Date.now() + seconds * 1000;
    if (seconds !== null) this.#timer = setInterval(() => this.tick(this.#left() === URGENT_SECONDS), 1000);
  }

  get time() {
    const left = this.#left();
    return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  }

  draw() {
    if (!this.#deadline) return null;
    const is = { urgent: this.#left() <= URGENT_SECONDS };
    return h("span.clock", { role: "timer", is }, icon("clock"), this.time);
  }

  #left() {
    return Math.max(0, Math.round((this.#deadline - Date.now()) / 1000));
  }
}
