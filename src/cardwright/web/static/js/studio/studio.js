// One deck's draft as this page knows it, and the ways to change it.

import { api, request } from "../api.js";
import { Saving } from "./saving.js";

/** @import {Answer, Body, KnownPath, Method} from "../api.js" */

/** @import {Column, Draft, Edit, Row} from "./shapes.js" */

const PAUSE_MS = 1200;

export class Studio {
  /**
   * What is being typed: the preview shows it at once, and it is saved after a pause.
   * @type {Edit | null}
   */
  typed = null;
  typingIn = "";
  /** The id of the row that the preview shows. */
  chosen = "";
  #pause = 0;

  /**
   * @param {string} id
   * @param {string} token
   * @param {Draft} draft
   * @param {() => void} redraw
   */
  constructor(id, token, draft, redraw) {
    this.id = id;
    this.token = token;
    this.draft = draft;
    this.redraw = redraw;
    this.saving = new Saving(this);
  }

  get row() {
    return this.draft.rows.find((row) => row.id === this.chosen) ?? this.draft.rows[0];
  }

  /** Edits that have been made here, and that the draft does not have yet. */
  get unsaved() {
    return this.typed ? [...this.saving.waiting, this.typed] : this.saving.waiting;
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
   * Saves these as one step of undo.
   * @param {...Edit} edits
   */
  edit(...edits) {
    this.commit();
    return this.saving.send(edits);
  }

  /**
   * @param {Edit} edit
   * @param {string} field The id of the element that it is typed in.
   */
  type(edit, field) {
    if (field !== this.typingIn) this.commit();
    this.typingIn = field;
    clearTimeout(this.#pause);
    this.typed = edit;
    this.#pause = setTimeout(() => this.commit(), PAUSE_MS);
    this.redraw();
  }

  /** Lets the field show what the draft has. What was typed in it since the last save is dropped. */
  dropTyped() {
    this.typed = null;
    this.typingIn = "";
    this.redraw();
  }

  commit() {
    const edit = this.typed;
    this.typed = null;
    if (edit) this.saving.send([edit]);
  }

  /** @param {"undo" | "redo"} step */
  step(step) {
    this.commit();
    this.dropTyped();
    return this.saving.send([], step);
  }

  /** Resolves when everything has been saved: await it before printing or playing. */
  async settled() {
    if (this.unsaved.length > 0) await this.edit();
  }

  /** Fetches what has been changed elsewhere, unless that would pull the rug from under an edit. */
  async refresh() {
    const idle = () => !this.typed && !this.saving.busy && !document.querySelector("dialog[open]");
    /** @type {Draft | null} */
    const draft = idle() ? await this.ask("GET", `/draft?seen=${this.draft.revision}`) : null;
    if (!draft || !idle() || draft.revision < this.draft.revision) return;
    this.draft = draft;
    this.saving.caughtUp();
    this.redraw();
  }

  /** @param {string} role */
  column(role) {
    return this.draft.columns.find((column) => column.role === role);
  }

  /**
   * A cell's text, with what has been typed since the last save.
   * @param {Row} row
   * @param {Column | string} place A column, or the role of one that may not exist yet.
   */
  cell(row, place) {
    const column = typeof place === "string" ? this.column(place) : place;
    const role = typeof place === "string" ? place : place.role;
    // A name may be in two columns.
    const saved = place === "name" ? row.name : row.cells[column?.id ?? ""];
    const texts = this.unsaved
      .filter((edit) => edit.type === "set-cells" && edit.row === row.id)
      .map((edit) => edit.cells?.[column?.id ?? ""] ?? edit.fields?.[role]);
    return /** @type {string} */ (texts.findLast((text) => text != null) ?? saved ?? "");
  }
}
