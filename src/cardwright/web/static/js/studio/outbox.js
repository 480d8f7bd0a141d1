// Edits that the server has not confirmed, kept in the browser so that they outlast the page.

import { idsOf, recall, remember } from "../memory.js";
import { newId } from "./ids.js";

/**
 * @import {Batch} from "./saving.js"
 * @typedef {{batches: Batch[], written: number, closed: boolean}} Kept
 */

/** An open page writes more often than this, even in the background. */
const ABANDONED_MS = 150_000;

/** Each page has an entry of its own, since two tabs cannot safely share one. */
export class Outbox {
  #kind;
  #own = newId("page");
  #closed = false;

  /** @param {string} deck */
  constructor(deck) {
    this.#kind = `unsaved.${deck}`;
  }

  /** @param {Batch[]} batches */
  write(batches, closed = false) {
    // By now the next page may have taken them.
    if (this.#closed) return;
    this.#closed = closed;
    const kept = { batches, written: Date.now(), closed };
    remember(`${this.#kind}.${this.#own}`, batches.length > 0 ? kept : null);
  }

  /**
   * Leaves them for the next page that opens this deck.
   * @param {Batch[]} batches
   */
  close(batches) {
    this.write(batches, true);
  }

  /**
   * Takes over the entries of pages that have gone, oldest first.
   * @param {boolean} opening Only then are those just closed taken: they may be a page that is reloading.
   */
  adopt(opening) {
    const found = idsOf(this.#kind).flatMap((page) => {
      const kept = recall(`${this.#kind}.${page}`, /** @type {Kept | null} */ (null));
      if (!kept || page === this.#own) return [];
      if (!(opening && kept.closed) && Date.now() - kept.written < ABANDONED_MS) return [];
      remember(`${this.#kind}.${page}`, null);
      return [kept];
    });
    return found.sort((a, b) => a.written - b.written);
  }
}
