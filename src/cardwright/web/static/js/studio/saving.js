// Sends edits one batch at a time, and keeps each until the server has confirmed or refused it.

import { api, Refusal } from "../api.js";
import { toast } from "../feedback.js";
import { tr } from "../i18n.js";
import { withChanges } from "./changes.js";
import { newId } from "./ids.js";
import { Outbox } from "./outbox.js";

/**
 * @import {Clash, DraftView, Sender} from "../schema.js"
 * @import {Edit} from "./studio.js"
 */

/**
 * One step of undo, or one use of undo or redo.
 * @typedef {object} Batch
 * @property {Sender} sender
 * @property {number} revision The one on show when it was made. The server tells from it what clashes.
 * @property {Edit[]} edits
 * @property {Record<string, "mine" | "theirs">} answers
 * @property {"undo" | "redo"} [step]
 * @property {string} [undoes] The request that an undo is meant for, if that was still on its way.
 * @property {string} [field] Where it was made.
 * @property {boolean} [typing] It may still change, so it is not sent yet.
 * @property {boolean} [sent] The server may have it.
 * @property {boolean} [lastTry] It has been given up while on its way.
 */

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 8000;
const TIMEOUT_MS = 60_000;
/** A formula may count the days, and the server may be upgraded: neither is a change to the draft. */
const WHOLE_DRAFT_EVERY_MS = 600_000;
const LOCKED_OUT = [401, 403, 404];
const TRY_LATER = [0, 408, 429];

export class Saving {
  /** @type {Batch[]} */
  queue = [];
  /** @type {Refusal | null} Why the first batch has not got through. It will be tried again. */
  failure = null;
  /** @type {Clash[]} What must be answered before the first batch can be saved. */
  clashes = [];
  /** @type {{message: string, field?: string} | null} Why an edit was refused, and taken back. */
  refusal = null;
  #page = newId("page");
  #sending = false;
  #failures = 0;
  #retry = 0;
  #hadWholeDraftAt = Date.now();
  /** @type {Map<Batch, (saved: boolean) => void>} */
  #waiters = new Map();
  /** @type {(() => void)[]} */
  #idleWaiters = [];
  /** @type {(Batch | null)[]} What redo would bring back. Null is a step that the server undid. */
  #undone = [];

  /**
   * @param {{id: string, token: string}} deck
   * @param {DraftView} saved
   * @param {(overruled: boolean) => void} changed Told whether a field may no longer hold what was typed in it.
   */
  constructor(deck, saved, changed) {
    this.deck = deck;
    /** The draft as the server last gave it. */
    this.saved = saved;
    this.changed = changed;
    this.outbox = new Outbox(deck.id);
  }

  get busy() {
    return this.queue.length > 0;
  }

  /** The deck has been deleted, or its edit link replaced. */
  get lockedOut() {
    return LOCKED_OUT.includes(this.failure?.status ?? 0);
  }

  /** The edits to show on top of the saved draft. */
  get edits() {
    const undone = new Set(this.queue.map(({ undoes }) => undoes));
    return this.queue.flatMap(({ sender, edits }) => (undone.has(sender.request) ? [] : edits));
  }

  get canUndo() {
    return this.saved.undo || this.edits.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0 || (this.saved.redo && !this.busy);
  }

  /**
   * @param {Edit[]} edits
   * @param {string} [field]
   * @returns {Promise<boolean>} Whether they were saved. The person has been told why not.
   */
  send(edits, field) {
    this.#undone = [];
    if (field && this.refusal?.field === field) this.refusal = null;
    const batch = this.#add({ edits, field });
    return new Promise((done) => this.#waiters.set(batch, done));
  }

  /**
   * Keeps it in place of what was last typed there, until `commit`.
   * @param {Edit} edit
   * @param {string} field
   */
  type(edit, field) {
    const last = this.queue.at(-1);
    this.#undone = [];
    if (last?.typing && last.field === field) {
      last.edits = [edit];
      this.#update();
    } else {
      // The field has shown the person's own text since then, and not what others may have put there.
      const revision = last?.field === field ? last.revision : this.saved.revision;
      this.#add({ edits: [edit], field, revision, typing: true });
    }
  }

  commit() {
    const last = this.queue.at(-1);
    if (!last?.typing) return;
    last.typing = false;
    this.#update();
  }

  /** @returns {boolean} Whether anything was being typed. */
  dropTyped() {
    const last = this.queue.at(-1);
    if (last?.typing) this.#finish(last, false);
    return Boolean(last?.typing);
  }

  /** @returns {Batch | undefined} What was taken back, if the server never had it. */
  undo() {
    const last = this.queue.at(-1);
    const unsent = last && !last.step && !last.sent ? last : undefined;
    this.#undone.push(unsent ?? null);
    if (unsent) this.#finish(unsent, false);
    else this.#add({ step: "undo", undoes: last?.step ? undefined : last?.sender.request });
    return unsent;
  }

  /** @returns {Batch | undefined} As `undo`. */
  redo() {
    const unsent = this.#undone.pop() ?? undefined;
    this.#add(unsent ? { edits: unsent.edits } : { step: "redo" });
    return unsent;
  }

  /**
   * @param {Clash[]} clashes
   * @param {"mine" | "theirs"} side
   */
  answer(clashes, side) {
    const { answers } = this.queue[0];
    for (const { id } of clashes) answers[id] = side;
    if (this.clashes.every(({ id }) => id in answers)) this.clashes = [];
    this.#update();
  }

  retryNow() {
    this.#failures = 0;
    this.#tryAgain();
  }

  #tryAgain() {
    clearTimeout(this.#retry);
    this.#retry = 0;
    this.#update();
  }

  /** Gives up the batch that does not get through, so that those behind it can. */
  discardFirst() {
    if (this.#sending) this.queue[0].lastTry = true;
    else if (this.busy) this.#finish(this.queue[0], false);
  }

  /** @returns {Promise<void>} Resolves when nothing is waiting. */
  async idle() {
    if (this.busy) await new Promise((resolve) => this.#idleWaiters.push(() => resolve(null)));
  }

  /**
   * Goes on with what earlier pages left unsaved.
   * @param {boolean} opening
   */
  resume(opening) {
    for (const { batches, closed } of this.outbox.adopt(opening)) {
      // What is typed here next follows on from those, and must not clash with them.
      if (closed && opening) this.#page = batches[batches.length - 1].sender.page;
      this.commit();
      this.queue.push(...batches.map((batch) => ({ ...batch, typing: false })));
    }
    this.#update();
  }

  /**
   * Fetches what has been changed elsewhere.
   * @param {() => boolean} wanted Asked again when it has come.
   */
  async fetchLatest(wanted = () => true) {
    const { id, token } = this.deck;
    try {
      const draft = await api("GET", `/api/decks/${id}/draft`, {
        token,
        query: { seen: this.saved.revision },
      });
      if (!this.busy) this.failure = null;
      if (draft && draft.revision > this.saved.revision && wanted()) {
        this.saved = draft;
        this.#undone = this.#undone.filter(Boolean);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Any other failure needs no word: the next edit meets it too.
      if (LOCKED_OUT.includes(error.status)) this.failure = error;
    }
    this.changed(false);
  }

  /** @param {Partial<Batch>} parts */
  #add(parts) {
    const last = this.queue.at(-1);
    if (last) last.typing = false;
    const sender = { page: this.#page, request: newId("request") };
    /** @type {Batch} */
    const batch = { sender, revision: this.saved.revision, edits: [], answers: {}, ...parts };
    this.queue.push(batch);
    this.#update();
    return batch;
  }

  #update(overruled = false) {
    const [first] = this.queue;
    if (first && !first.typing && !this.#sending && !this.#retry && this.clashes.length === 0)
      this.#send(first);
    this.outbox.write(this.queue);
    this.changed(overruled);
    if (!this.busy) for (const resolve of this.#idleWaiters.splice(0)) resolve();
  }

  /** @param {Batch} batch */
  async #send(batch) {
    this.#sending = batch.sent = true;
    const outcome = await this.#request(batch).catch((error) =>
      error instanceof Refusal ? error : new Refusal(tr("The server is taking too long to answer.")),
    );
    // The person should see their work before choosing between it and their own.
    if (outcome instanceof Refusal && outcome.code === "conflict") await this.fetchLatest();
    this.#sending = false;
    if (outcome instanceof Refusal) this.#refused(batch, outcome);
    else this.#confirmed(batch, outcome);
  }

  /** @param {Batch} batch */
  async #request({ sender, revision, edits, answers, step }) {
    const { id, token } = this.deck;
    const base = this.saved;
    const minimal = revision === base.revision && Date.now() - this.#hadWholeDraftAt < WHOLE_DRAFT_EVERY_MS;
    const headers = minimal ? { Prefer: "return=minimal" } : undefined;
    const extras = { token, headers, signal: AbortSignal.timeout(TIMEOUT_MS) };
    const answer = await (step
      ? api("POST", `/api/decks/${id}/draft/${step}`, { ...extras, body: { revision, sender } })
      : api("PATCH", `/api/decks/${id}/draft`, { ...extras, body: { revision, sender, edits, answers } }));
    if ("patch" in answer) return withChanges(base, answer);
    this.#hadWholeDraftAt = Date.now();
    return answer;
  }

  /**
   * @param {Batch} batch
   * @param {DraftView} draft
   */
  #confirmed(batch, draft) {
    const { request } = batch.sender;
    const [mine, moved] = [draft.made_by === request, draft.revision !== this.saved.revision];
    for (const waiting of mine ? this.queue : []) {
      // Nobody else's change came between, so it was as good as made on this revision.
      if (waiting.revision === draft.revision - 1 || waiting.undoes === request)
        waiting.revision = draft.revision;
    }
    if (!mine && !moved) this.#dropUndoOf(batch);
    if (draft.revision >= this.saved.revision) this.saved = draft;
    if (batch.step) announceStep(batch.step, draft.step ?? "");
    this.#finish(batch, true, (moved && !mine) || Object.keys(batch.answers).length > 0);
  }

  /**
   * @param {Batch} batch
   * @param {Refusal} error
   */
  #refused(batch, error) {
    const { status, clashes, message, problems } = error;
    const busyDeck = problems.some(({ code }) => code === "deck-busy");
    if (batch.lastTry) this.#finish(batch, false);
    else if (status >= 500 || TRY_LATER.includes(status) || LOCKED_OUT.includes(status) || busyDeck) {
      this.failure = error;
      const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, SLOWEST_RETRY_MS);
      this.#retry = setTimeout(() => this.#tryAgain(), wait);
      this.#update();
    } else if (clashes && !this.queue.some(({ undoes }) => undoes === batch.sender.request)) {
      [this.clashes, this.failure, batch.sent] = [clashes, null, false];
      this.#update();
    } else {
      if (batch.step) this.#undone = [];
      if (!clashes) this.refusal = { message, field: batch.field };
      this.#finish(batch, false);
    }
  }

  /**
   * It changed nothing, so that undo would take back some other step.
   * @param {Batch} batch
   */
  #dropUndoOf({ sender }) {
    this.queue = this.queue.filter(({ undoes }) => undoes !== sender.request);
  }

  /**
   * @param {Batch} batch
   * @param {boolean} saved
   */
  #finish(batch, saved, overruled = !saved) {
    if (batch === this.queue[0]) {
      clearTimeout(this.#retry);
      [this.#retry, this.#failures, this.failure, this.clashes] = [0, 0, null, []];
    }
    if (!saved) this.#dropUndoOf(batch);
    this.queue = this.queue.filter((each) => each !== batch);
    this.#update(overruled && !this.queue.at(-1)?.typing);
    this.#waiters.get(batch)?.(saved);
    this.#waiters.delete(batch);
  }
}

/**
 * @param {"undo" | "redo"} step
 * @param {string} change Whole sentences.
 */
export function announceStep(step, change) {
  if (!change) toast(step === "undo" ? tr("The last change is undone.") : tr("The last change is redone."));
  else toast(step === "undo" ? tr("Undone: {change}", { change }) : tr("Redone: {change}", { change }));
}
