// Preset reactions, which show for a moment beside a seat. There is no free chat: children play.

import { byId, h, render } from "../dom.js";
import { tr } from "../i18n.js";
import { announce } from "./log.js";

/** @import {LocalSeats} from "./local-seats.js" */

const SHOWN_MS = 3500;

export class Reactions {
  /** @type {Map<number, {text: string, timer: number}>} */
  #showing = new Map();

  /**
   * @param {LocalSeats} local
   * @param {() => number | null} speaker The seat that this device speaks for.
   * @param {() => void} changed
   */
  constructor(local, speaker, changed) {
    this.local = local;
    this.changed = changed;
    const buttons = Object.entries(local.lobby.reactions).map(([reaction, text]) => {
      const onclick = () => {
        local.socket(speaker())?.send({ type: "react", reaction });
        byId("reactions").hidePopover();
      };
      return h("button.button", { onclick }, text);
    });
    render(byId("reactions"), buttons);
  }

  /**
   * @param {number} seat
   * @param {string} reaction
   */
  show(seat, reaction) {
    const { reactions, seats } = this.local.lobby;
    const clear = () => {
      this.#showing.delete(seat);
      this.changed();
    };
    clearTimeout(this.#showing.get(seat)?.timer);
    this.#showing.set(seat, { text: reactions[reaction], timer: setTimeout(clear, SHOWN_MS) });
    announce(tr("{player}: {reaction}", { player: seats[seat].name, reaction: reactions[reaction] }));
  }

  /** @param {number} seat */
  of(seat) {
    return this.#showing.get(seat)?.text;
  }
}
