// One deck's draft as this page shows it, and the ways to change it.

import { api, request } from "../api.js";
import { fieldBeingEdited } from "../dom.js";
import { described, predicted } from "./prediction.js";
import { announceStep, Saving } from "./saving.js";

/**
 * @import {Answer, Body, KnownPath, Method} from "../api.js"
 * @import {DraftColumn, DraftRow, DraftView, EditBatch} from "../schema.js"
 * @typedef {EditBatch["edits"][number]} Edit
 */

/**
 * One of the studio's tabs. `draw` is called again whenever the draft changes, or `studio.redraw()` is.
 * @typedef {object} Tab
 * @property {string} id
 * @property {string} label
 * @property {import("../dom.js").Part} icon
 * @property {(studio: Studio) => import("../dom.js").Content} draw
 * @property {(studio: Studio) => void} [opened] Called each time that it is chosen.
 * @property {(studio: Studio, files: File[]) => unknown} [dropped] For a tab with its own use for files.
 * @property {(draft: DraftView) => boolean} [suits] Without it, every deck has the tab.
 */

const PAUSE_MS = 1200;

export class Studio {
  /** The id of the row that the preview shows. */
  chosen = "";
  /** While something is dragged, requests that can wait do. */
  dragging = false;
  /** @type {DraftView | null} */
  #draft = null;
  /** @type {{field: string, text: string, savedAs?: string} | null} */
  #typing = null;
  #pause = 0;

  /**
   * @param {string} id
   * @param {string} token
   * @param {DraftView} saved
   * @param {() => void} redraw
   */
  constructor(id, token, saved, redraw) {
    this.id = id;
    this.token = token;
    this.redraw = redraw;
    this.saving = new Saving({ id, token }, saved, (overruled) => {
      this.#draft = null;
      if (overruled) this.#typing = null;
      redraw();
    });
  }

  /** The saved draft with every edit made here, whether or not the server has confirmed it. */
  get draft() {
    this.#draft ??= predicted(this.saving.saved, this.unsaved);
    return this.#draft;
  }

  get row() {
    const { rows } = this.draft;
    // A card that has gone was most likely one just added, at the end.
    return rows.find((row) => row.id === this.chosen) ?? rows[this.chosen ? rows.length - 1 : 0];
  }

  /** Edits that the server has not confirmed. */
  get unsaved() {
    return this.saving.edits;
  }

  /** Whether a field has been typed in since the caret came to it. */
  get isTyping() {
    return this.#typing !== null;
  }

  /** A field that is saved by Enter or by leaving it, while it holds text that has not been. */
  get unentered() {
    const field = fieldBeingEdited();
    return field instanceof HTMLElement && field.closest("[data-saved-on-change]") ? field : null;
  }

  /**
   * @template {Method} M
   * @template {string} P
   * @param {M} method
   * @param {KnownPath<M, P, `/api/decks/${string}`>} path What follows /api/decks/ID.
   * @param {Body<M, `/api/decks/${string}${P}`>} [body]
   */
  request(method, path, body) {
    return request(method, /** @type {any} */ (`/api/decks/${this.id}${path}`), { token: this.token, body });
  }

  /**
   * As `request`, for an answer in JSON.
   * @template {Method} M
   * @template {string} P
   * @param {M} method
   * @param {KnownPath<M, P, `/api/decks/${string}`>} path
   * @param {Body<M, `/api/decks/${string}${P}`>} [body]
   * @returns {Promise<Answer<M, `/api/decks/${string}${P}`>>}
   */
  async ask(method, path, body) {
    return api(method, /** @type {any} */ (`/api/decks/${this.id}${path}`), { token: this.token, body });
  }

  /**
   * Shows these at once, and saves them as one step of undo.
   * @param {...Edit} edits
   * @returns {Promise<boolean>} Whether they were saved. The person has been told why not.
   */
  edit(...edits) {
    this.#typing = null;
    return this.saving.send(edits);
  }

  /**
   * As `edit`, for text that is still being typed. It is sent after a pause.
   * @param {Edit} edit
   * @param {string} field Names what is being typed.
   * @param {string} text
   */
  type(edit, field, text) {
    this.#typing = { field, text };
    this.saving.type(edit, field);
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.saving.commit(), PAUSE_MS);
  }

  /**
   * What a field should hold. The server tidies text, which must not happen between two keys.
   * @param {string} field
   * @param {string} text What the draft has.
   */
  textOf(field, text) {
    const typing = this.#typing;
    if (typing?.field !== field) return text;
    if (this.saving.busy) return typing.text;
    typing.savedAs ??= text;
    if (typing.savedAs === text) return typing.text;
    this.#typing = null;
    return text;
  }

  /** The caret has left its field. */
  commit() {
    this.#typing = null;
    this.saving.commit();
    this.redraw();
  }

  /** Drops what has been typed since the last pause, and says whether there was any. */
  dropTyped() {
    return this.saving.dropTyped();
  }

  /** @param {"undo" | "redo"} step */
  step(step) {
    if (!(step === "undo" ? this.saving.canUndo : this.saving.canRedo)) return;
    this.#typing = null;
    const unsent = this.saving[step]();
    if (unsent) announceStep(step, described(this.draft, unsent.edits));
  }

  /** Resolves when everything has been saved: await it before printing or playing. */
  settled() {
    this.saving.commit();
    return this.saving.idle();
  }

  /** Fetches what has been changed elsewhere, unless an edit is under way that was begun without it. */
  async refresh() {
    const idle = () => !this.saving.busy && !this.unentered && !document.querySelector("dialog[open]");
    if (idle() && !this.dragging) await this.saving.fetchLatest(idle);
  }

  /** @param {string} role */
  column(role) {
    return this.draft.columns.find((column) => column.role === role);
  }

  /**
   * @param {DraftRow} row
   * @param {DraftColumn | string} place A column, or the role of one that may not exist yet.
   */
  cell(row, place) {
    // A name may be in two columns.
    if (place === "name") return row.name;
    return row.cells[(typeof place === "string" ? this.column(place) : place)?.id ?? ""] ?? "";
  }
}
