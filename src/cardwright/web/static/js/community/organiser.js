// The members and their answers as the organiser's page knows them, and the ways to act on them.

import { attempt, busy } from "../feedback.js";

/**
 * @import {Studio} from "../studio/studio.js"
 * @typedef {{row: string, revision: number, name: string, status: string, sent_picture: boolean,
 *   note: string, answered_at: number | null, link?: string, left_out?: boolean}} Member
 * @typedef {{started: boolean, members: Member[], proposals: Member[], withdrawn: number,
 *   invitation: string | null, most_proposals: number}} Answers
 */

/** @type {Roll | undefined} */
let roll;

/**
 * The page's one roll, which several tabs consult.
 * @param {Studio} studio
 */
export function rollOf(studio) {
  roll ??= new Roll(studio);
  return roll;
}

/** @param {Studio} studio */
export function hasMembers(studio) {
  return Boolean(rollOf(studio).answers?.started);
}

export class Roll {
  /** @type {Answers | null} */
  answers = null;
  #asked = 0;

  /** @param {Studio} studio */
  constructor(studio) {
    this.studio = studio;
  }

  /**
   * Every request about members is answered with them all.
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async ask(method = "GET", path = "/members", body = undefined) {
    const turn = ++this.#asked;
    await this.studio.settled();
    const answers = await this.studio.ask(method, path, body);
    if (turn === this.#asked || method !== "GET") this.answers = answers;
    this.studio.redraw();
    await this.studio.refresh();
  }

  /**
   * A button's handler. A refusal usually means that somebody has answered meanwhile.
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  action(method, path, body) {
    return busy(() =>
      this.ask(method, path, body).catch(async (error) => {
        await attempt(() => this.ask());
        throw error;
      }),
    );
  }
}

/** @param {Member} member */
export function pathOf({ row }) {
  return `/members/${encodeURIComponent(row)}`;
}
