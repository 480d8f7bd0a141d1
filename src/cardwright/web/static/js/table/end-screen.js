// Once a game is over: its end screen, its replay, and the way on to a rematch.

import { showOnBoard } from "./board.js";
import { ending } from "./ending.js";
import { showLogUpTo } from "./log.js";
import { Replay } from "./replay.js";

/**
 * @import {Outcome} from "../protocol.js"
 * @import {Party} from "./local-seats.js"
 * @import {Reactions} from "./reactions.js"
 * @import {Setting} from "./game.js"
 */

const TIME_TO_READ_MS = 2500;

export class Aftermath {
  /** @type {Replay | null} */
  #replay = null;
  /** @type {Outcome | null} */
  #outcome = null;
  /** @type {number | null} */
  #shownAt = null;
  #leaving = 0;

  /**
   * @param {Party} party
   * @param {Setting} setting
   * @param {Reactions} reactions
   */
  constructor(party, setting, reactions) {
    this.party = party;
    this.setting = setting;
    this.reactions = reactions;
    // Someone who comes back to an old game wants to see it, not to be sent on.
    this.mayFollow = !party.lobby.rematch;
  }

  /** @param {Outcome | null} outcome */
  draw(outcome) {
    this.#outcome = outcome;
    this.#shownAt ??= Date.now();
    if (this.#replay) return;
    const { party, setting, reactions } = this;
    const { deck, about } = setting;
    showOnBoard(ending(party, outcome, { deck, score: about.score, reactions, replay: () => this.#watch() }));

    // A rematch is dealt at once, so its players follow rather than keep it waiting.
    const next = party.lobby.rematch;
    if (!next || !this.mayFollow || party.seats.length === 0) return;
    this.mayFollow = false;
    this.#leaving = setTimeout(() => party.moveTo(next.id), this.#shownAt + TIME_TO_READ_MS - Date.now());
  }

  closeReplay() {
    this.#replay?.stop();
    this.#replay = null;
    showLogUpTo(Infinity);
    this.draw(this.#outcome);
  }

  async #watch() {
    const { party, setting } = this;
    clearTimeout(this.#leaving);
    const me = party.shared ? null : (party.seats[0] ?? null);
    const { states } = await party.replay(me);
    const table = { deck: setting.deck, seats: party.lobby.seats, me };
    this.#replay = new Replay(setting.game, table, states, () => this.closeReplay());
  }
}
