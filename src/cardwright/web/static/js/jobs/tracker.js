// The deck's latest job of each kind: starting it, following it and cancelling it.
//
// The page keeps asking for the whole list, since a job may also be started in another tab, lose its file
// when an approval ends, or be erased when a member withdraws.

import { NOT_FOUND, Refusal } from "../api.js";
import { tr } from "../i18n.js";

/**
 * @import {Answer} from "../api.js"
 * @import {Studio} from "../studio/studio.js"
 * @typedef {Answer<"GET", "/api/decks/ID/jobs">[number]} Job
 */

/**
 * @template {Job["kind"]} Kind
 * @typedef {Extract<Job, {kind: Kind}>} JobOf
 */

const POLL_MS = { running: 500, waiting: 1500, idle: 5000 };
/** @type {JobTracker<any>[]} */
const trackers = [];
/** Numbers the requests, so that a late answer never replaces a newer one. */
let requests = 0;
let timer = 0;

export const jobList = {
  loaded: false,
  /** Why the last request for it failed. */
  outage: "",
};

/**
 * Fetches the jobs now, and then from time to time.
 * @param {Studio} studio
 */
export async function refreshJobs(studio) {
  const request = ++requests;
  try {
    const jobs = await studio.ask("GET", "/jobs");
    for (const tracker of trackers) tracker.receive(jobs, request);
    Object.assign(jobList, { loaded: true, outage: "" });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    jobList.outage = error.message;
    // The deck has been deleted, and its jobs with it.
    if (error.status === NOT_FOUND) for (const tracker of trackers) tracker.receive([], request);
  }
  pollLater(studio);
  studio.redraw();
}

/** @param {Studio} studio */
function pollLater(studio) {
  const states = trackers.map(({ job }) => job?.state);
  const pace = states.includes("running") ? "running" : states.includes("waiting") ? "waiting" : "idle";
  const needed = () => pace !== "idle" || (!document.hidden && document.querySelector(".jobs-tab"));
  clearTimeout(timer);
  timer = setTimeout(() => (needed() ? refreshJobs(studio) : pollLater(studio)), POLL_MS[pace]);
}

/** @template {Job["kind"]} Kind */
export class JobTracker {
  /** @type {JobOf<Kind> | null} */
  job = null;
  /**
   * Why it could not be started, or that it has gone.
   * @type {Refusal | null}
   */
  refusal = null;
  /** From the press of the button until the server has taken the job. */
  starting = false;
  /** Whether this page saw the job under way. */
  watched = false;
  #cancelling = false;
  #knownSince = 0;
  /** @type {((job: JobOf<Kind>) => void) | undefined} */
  #whenDone;

  /** @param {Kind} kind */
  constructor(kind) {
    this.kind = kind;
    trackers.push(this);
  }

  get underWay() {
    return this.starting || Boolean(this.job?.step);
  }

  /**
   * For a button, whose presses are ignored while its job is under way.
   * @param {Studio} studio
   * @param {NonNullable<Job["order"]> & {kind: Kind}} order
   * @param {(job: JobOf<Kind>) => void} [whenDone]
   */
  start(studio, order, whenDone) {
    if (!this.underWay) this.replace(studio, order, whenDone);
  }

  /**
   * As `start`, in place of any that is under way.
   * @param {Studio} studio
   * @param {NonNullable<Job["order"]> & {kind: Kind}} order
   * @param {(job: JobOf<Kind>) => void} [whenDone]
   */
  async replace(studio, order, whenDone) {
    if (this.starting) return;
    this.starting = true;
    this.refusal = null;
    studio.redraw();
    try {
      await studio.settled();
      this.#show(await studio.ask("POST", "/jobs", order));
      this.#whenDone = whenDone;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal = error;
    } finally {
      this.starting = false;
      this.#knownSince = ++requests;
      pollLater(studio);
      studio.redraw();
    }
  }

  /**
   * Stops it, or discards what it made.
   * @param {Studio} studio
   */
  async cancel(studio) {
    this.#cancelling = true;
    this.#whenDone = undefined;
    try {
      await studio.ask("DELETE", `/jobs/${this.job?.id}`);
      this.#show(null);
    } finally {
      this.#cancelling = false;
      this.#knownSince = ++requests;
      studio.redraw();
    }
  }

  /**
   * @param {Job[]} jobs
   * @param {number} request The number of the request that brought them.
   */
  receive(jobs, request) {
    if (this.starting || this.#cancelling || request < this.#knownSince) return;
    this.#knownSince = request;
    const had = this.job;
    this.#show(jobs.find(({ kind }) => kind === this.kind) ?? null);
    if (had && !this.job)
      this.refusal = new Refusal(tr("This job is no longer on the server. Run it again."));
    if (this.job?.state !== "done") return;
    this.#whenDone?.(this.job);
    this.#whenDone = undefined;
  }

  /** @param {Job | null} job */
  #show(job) {
    if (job?.id !== this.job?.id) {
      this.refusal = null;
      this.watched = Boolean(job?.step);
      this.#whenDone = undefined;
    }
    this.job = /** @type {JobOf<Kind> | null} */ (job);
  }
}
