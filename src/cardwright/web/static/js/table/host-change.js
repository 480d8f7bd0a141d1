// The warning that the host's role is about to pass to another player.

import { h } from "../dom.js";
import { tr } from "../i18n.js";
import { Clock } from "./clock.js";
import { announce } from "./log.js";

/** @import {LocalSeats} from "./local-seats.js" */

export class HostChangeNotice {
  /** @type {number | null} */
  #seat = null;
  /** It waits for the clock's first tick, so that a host who only reloads alarms nobody. */
  #shown = false;

  /**
   * @param {LocalSeats} local
   * @param {() => void} changed
   */
  constructor(local, changed) {
    this.local = local;
    this.clock = new Clock(() => {
      if (!this.#shown) announce(this.#words());
      this.#shown = true;
      changed();
    });
  }

  /** @param {import("../schema.js").Presence} presence */
  follow({ host_change: change }) {
    this.#seat = change?.seat ?? null;
    if (!change) this.#shown = false;
    this.clock.set(change?.seconds ?? null);
  }

  /** @param {string} style A class. */
  draw(style) {
    const words = this.#shown && this.#words();
    return words && h(`p.host-change.${style}`, {}, words);
  }

  #words() {
    const { lobby, seats, shared, status } = this.local;
    const next = lobby.seats[this.#seat ?? -1];
    if (!next || status !== "online" || lobby.phase === "over") return "";
    const { time } = this.clock;
    return !shared && seats[0] === this.#seat
      ? tr("The host is away. In {time} you become the host.", { time })
      : tr("The host is away. In {time} the host will be {player}.", { time, player: next.name });
  }
}
