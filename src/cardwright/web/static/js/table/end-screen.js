// Once a game is over: its end screen, its replay, and the way on to a rematch.

import { h, icon } from "../dom.js";
import { busy } from "../feedback.js";
import { tr } from "../i18n.js";
import { showOnBoard } from "./board.js";
import { announce, showLogUpTo } from "./log.js";
import { Replay } from "./replay.js";
import { results } from "./results.js";

/**
 * @import {State} from "../schema.js"
 * @import {LocalSeats} from "./local-seats.js"
 * @import {Reactions} from "./reactions.js"
 * @import {GameSetup} from "./game.js"
 */

const TIME_TO_READ_MS = 2500;

export class EndScreen {
  /** @type {Replay | null} */
  #replay = null;
  /** @type {State | undefined} */
  #state;
  #rematchKnown;
  /** @type {number | null} */
  #shownAt = null;
  #leaving = 0;

  /**
   * @param {LocalSeats} local
   * @param {GameSetup} setup
   * @param {Reactions} reactions
   */
  constructor(local, setup, reactions) {
    this.local = local;
    this.setup = setup;
    this.reactions = reactions;
    // Someone who comes back to an old game wants to see it, not to be sent on.
    this.mayFollow = !local.lobby.rematch;
    this.#rematchKnown = Boolean(local.lobby.rematch);
  }

  /** @param {State | undefined} state The last. */
  draw(state) {
    this.#state = state;
    this.#shownAt ??= Date.now();
    const { local, setup, reactions } = this;
    if (local.lobby.rematch && !this.#rematchKnown) announce(tr("There is a rematch."));
    this.#rematchKnown = Boolean(local.lobby.rematch);
    if (this.#replay) return this.#replay.draw();
    showOnBoard(results(local, state, { deck: setup.deck, reactions, replay: () => this.#watch() }));

    // A rematch is dealt at once, so its players follow rather than keep it waiting.
    const next = local.lobby.rematch;
    if (!next || !this.mayFollow || local.seats.length === 0) return;
    this.mayFollow = false;
    this.#leaving = setTimeout(() => local.moveTo(next.id), this.#shownAt + TIME_TO_READ_MS - Date.now());
  }

  closeReplay() {
    this.#replay?.stop();
    this.#replay = null;
    showLogUpTo(Infinity);
    this.draw(this.#state);
  }

  async #watch() {
    const { local, setup } = this;
    clearTimeout(this.#leaving);
    const me = local.shared ? null : (local.seats[0] ?? null);
    const { states } = await local.replay(me);
    const table = { deck: setup.deck, seats: local.lobby.seats, me };
    this.#replay = new Replay(setup.game, table, states, {
      close: () => this.closeReplay(),
      notice: () => this.#rematchNotice(),
    });
  }

  #rematchNotice() {
    const { local } = this;
    const go = h(
      "button.button.small.gold",
      { onclick: busy(() => local.goToRematch()) },
      icon("again"),
      tr("Go to the rematch"),
    );
    return local.lobby.rematch && h("p.rematch-notice", {}, tr("There is a rematch."), go);
  }
}
