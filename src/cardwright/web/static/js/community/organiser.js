// A deck's members and their answers as the organiser's page knows them, and the ways to act on them.

import { Refusal } from "../api.js";
import { busy } from "../feedback.js";

/**
 * @import {MemberEntry, MembersView, ProposalEntry} from "../schema.js"
 * @import {Studio} from "../studio/studio.js"
 */

export const POLL_MS = 5000;

/** @type {Community | undefined} */
let community;

/**
 * The page has one, which several tabs consult.
 * @param {Studio} studio
 */
export function communityOf(studio) {
  community ??= new Community(studio);
  return community;
}

/** @param {Studio} studio */
export function hasMembers(studio) {
  return Boolean(communityOf(studio).answers?.started);
}

/**
 * Whether an approved-only print has their card.
 * @param {MemberEntry} member
 */
export function isApproved({ approved, sent_picture: sent }) {
  return approved && !sent;
}

/** @param {MemberEntry} member */
export function hasRequest({ note, sent_picture: sent }) {
  return sent || Boolean(note);
}

export class Community {
  /** @type {MembersView | null} */
  answers = null;
  /** Why `answers` may be out of date. Empty if the last fetch worked. */
  failure = "";
  #polled = { time: 0, revision: -1, underWay: false };
  /** Requests go one at a time, so that a slow answer never replaces a newer one. */
  #lastRequest = Promise.resolve();

  /** @param {Studio} studio */
  constructor(studio) {
    this.studio = studio;
  }

  /**
   * Every request about members is answered with them all. It is made once this page's edits are saved.
   * @param {() => Promise<MembersView>} [request]
   */
  async ask(request) {
    await this.studio.settled();
    await this.#send(request);
    await this.studio.refresh();
  }

  /** Fetches the answers, without holding up any typing. A failure is kept for the Members tab to show. */
  async poll() {
    if (this.#polled.underWay) return;
    this.#polled = { time: Date.now(), revision: this.studio.draft.revision, underWay: true };
    try {
      await this.#send();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failure = error.message;
      this.studio.redraw();
    } finally {
      this.#polled.underWay = false;
    }
  }

  /**
   * Call it while drawing the answers. An edit or an undo may have changed them.
   * @param {boolean} afterEveryEdit
   */
  keepFresh(afterEveryEdit) {
    const { time, revision } = this.#polled;
    const stale = afterEveryEdit ? revision !== this.studio.draft.revision : Date.now() - time > POLL_MS;
    if (time === 0 || (stale && this.answers?.started)) this.poll();
  }

  /**
   * A button's handler. A refusal usually means that somebody has answered meanwhile.
   * @param {() => Promise<MembersView>} request
   */
  action(request) {
    return busy(() =>
      this.ask(request).catch(async (error) => {
        await this.poll();
        throw error;
      }),
    );
  }

  /**
   * A handler that accepts or declines what the page shows of a member's request.
   * @param {MemberEntry | ProposalEntry} member
   * @param {"accept" | "decline"} verdict
   */
  verdict({ row, revision }, verdict) {
    const path = /** @type {const} */ (`/members/${encodeURIComponent(row)}/${verdict}`);
    return this.action(() => this.studio.ask("POST", path, { revision }));
  }

  /** @param {() => Promise<MembersView>} request */
  #send(request = () => this.studio.ask("GET", "/members")) {
    const done = this.#lastRequest.then(request).then((answers) => {
      this.answers = answers;
      this.failure = "";
      this.studio.redraw();
    });
    this.#lastRequest = done.catch(() => {});
    return done;
  }
}
