// Fetching from the web, in a dialog: the form, the job's progress, and the questions that it asks.

import { NOT_FOUND, Refusal } from "../../api.js";
import { h, icon, render } from "../../dom.js";
import { attempt, openDialog } from "../../feedback.js";
import { tr } from "../../i18n.js";
import { select } from "../../select.js";

/**
 * @import {FetchJob, RefreshJob, SourceQuestion} from "../../schema.js"
 * @import {WebForm} from "./form.js"
 * @typedef {FetchJob | RefreshJob} WebJob
 */

/**
 * What differs between a new deck and a refresh.
 * @typedef {object} Fetcher
 * @property {string} title
 * @property {string} action The button's label.
 * @property {(order: ReturnType<WebForm["order"]>, force: boolean) => Promise<WebJob>} start
 * @property {(id: string) => Promise<WebJob>} read
 * @property {(id: string) => Promise<unknown>} drop Cancels it, or discards what it made.
 * @property {(id: string, notes: string[], close: () => void) => Promise<unknown>} use What it has fetched.
 */

const POLL_MS = 500;

export class FetchDialog {
  /** @type {WebJob | null} */
  #job = null;
  /** @type {string[]} One for each of the job's questions. */
  #answers = [];
  /** @type {Record<string, string>} Those that the last order had. */
  #answered = {};
  /** @type {{message: string, code?: string} | null} */
  #failure = null;
  /** What is being waited for, while the job itself has no step to show. */
  #waiting = "";
  /** Counts the presses, so that an answer to an earlier one is ignored. */
  #turn = 0;
  #form;
  #fetcher;
  #dialog;

  /**
   * @param {WebForm} form
   * @param {Fetcher} fetcher
   */
  constructor(form, fetcher) {
    this.#form = form;
    this.#fetcher = fetcher;
    this.#dialog = openDialog(fetcher.title, h("div.web-fetch", {}));
    // A stray tap beside it must not end minutes of work.
    this.#dialog.removeAttribute("data-dismiss");
    this.#dialog.addEventListener("close", () => this.#stop());
    form.redraw = () => this.#draw();
    this.#draw();
    this.#focus();
  }

  /**
   * @param {Record<string, string>} answers
   * @param {boolean} force
   */
  start(answers = {}, force = false) {
    if (this.#waiting || this.#job?.step) return;
    this.#stop();
    this.#answered = answers;
    return this.#follow(() => this.#fetcher.start(this.#form.order(answers), force));
  }

  /** @param {string} id Of a job that an earlier page started. */
  resume(id) {
    return this.#follow(async () => {
      const job = await this.#read(id);
      this.#form.restore(job.order ?? {});
      return job;
    });
  }

  /**
   * One that has gone may have been used by another tab or by an earlier page, which `use` finds out.
   * @param {string} id
   */
  #read(id) {
    return this.#fetcher.read(id).catch((error) => {
      if (!(error instanceof Refusal && error.status === NOT_FOUND)) throw error;
      return /** @type {WebJob} */ ({ id });
    });
  }

  /** @param {() => Promise<WebJob>} first */
  async #follow(first) {
    const turn = ++this.#turn;
    this.#waiting = tr("Starting");
    this.#draw();
    this.#focus();
    try {
      let job = await first();
      if (turn !== this.#turn) return this.#drop(job);
      while (turn === this.#turn && job.step) {
        this.#job = job;
        this.#draw();
        await new Promise((wake) => setTimeout(wake, POLL_MS));
        if (turn === this.#turn) job = await this.#again(job);
      }
      if (turn !== this.#turn) return;
      await this.#end(job);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (turn !== this.#turn) return;
      if (error.status === NOT_FOUND) this.#stop();
      this.#failure = { message: error.message, code: error.problems[0]?.code };
    }
    this.#waiting = "";
    this.#draw();
    this.#focus();
  }

  /**
   * The job goes on while the line to the server is down.
   * @param {WebJob} job
   */
  async #again(job) {
    this.#failure = null;
    try {
      return await this.#read(job.id);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#failure = { message: error.message };
      return job;
    }
  }

  /** @param {WebJob} job */
  async #end(job) {
    this.#job = job;
    this.#answers = this.#questions.map(({ options }) => options[0].value);
    if (job.error) this.#failure = { message: job.error, code: job.problem?.code };
    if (job.error || this.#answers.length > 0) return;
    this.#waiting = tr("Preparing the cards");
    this.#draw();
    await this.#fetcher.use(job.id, job.outcome?.notes ?? [], () => {
      this.#job = null;
      this.#dialog.close();
    });
  }

  get #questions() {
    return this.#job?.outcome?.questions ?? [];
  }

  #stop() {
    this.#turn++;
    if (this.#job) this.#drop(this.#job);
    [this.#job, this.#failure, this.#waiting] = [null, null, ""];
  }

  /** @param {WebJob} job One that cannot be dropped now expires by itself. */
  #drop({ id }) {
    attempt(
      () => this.#fetcher.drop(id),
      () => {},
    );
  }

  #back() {
    this.#stop();
    this.#draw();
    this.#focus();
  }

  #focus() {
    const first = this.#dialog.querySelector(".web-fetch :is([role=alert], input, textarea, select, button)");
    if (first instanceof HTMLElement) first.focus();
  }

  #draw() {
    const failure = this.#failure;
    const step = this.#waiting
      ? this.#progress()
      : this.#questions.length > 0
        ? this.#asking()
        : this.#filling();
    render(
      /** @type {Element} */ (this.#dialog.lastChild),
      failure &&
        h("p.note.bad", { role: "alert", tabindex: -1 }, icon("warning"), h("span", {}, failure.message)),
      step,
    );
  }

  #progress() {
    const { step, place } = this.#job ?? {};
    const doing = place
      ? tr("Waiting for its turn: number {place} in the queue", { place })
      : (step?.doing ?? this.#waiting);
    const { done = 0, total = 0 } = step ?? {};
    const amount = total > 1 ? { key: "known", value: done, max: total } : { key: "unknown" };
    // The second press of a double tap lands where this has just appeared.
    const onclick = (/** @type {MouseEvent} */ { detail }) => detail < 2 && this.#back();
    const isOver = this.#job && !step;
    return h(
      "div.stack.tight",
      { key: "progress" },
      h(
        "div.row.apart",
        {},
        h("strong", { role: "status" }, doing),
        total > 1 && h("span.soft.small", {}, tr("{done} of {total}", { done, total })),
      ),
      h("progress", { ...amount, "aria-label": doing }),
      !isOver && h("div", {}, h("button.button", { onclick }, tr("Cancel"))),
    );
  }

  #filling() {
    const code = this.#failure?.code ?? "";
    const anyway = { type: "button", onclick: () => this.start(this.#answered, true) };
    return h(
      "form.stack",
      { key: "form", onsubmit: submitting(() => this.start()) },
      !this.#failure && h("p.soft", {}, this.#form.described.summary),
      this.#form.draw({
        open: ["too-many-cards", "cards-do-not-make-sets", "unknown-top-card"].includes(code),
      }),
      h(
        "div.row.web-actions",
        {},
        h("button.button.primary", {}, this.#fetcher.action),
        code === "site-changed" && h("button.button", anyway, tr("Update the rest anyway")),
      ),
    );
  }

  #asking() {
    const questions = this.#questions;
    const answer = () => {
      /** @type {Record<string, string>} */
      const answers = {};
      for (const [at, { setting }] of questions.entries())
        answers[setting] = [answers[setting], this.#answers[at]].filter(Boolean).join();
      this.start(answers);
    };
    return h(
      "form.stack",
      { key: "questions", onsubmit: submitting(answer) },
      questions.length === 1
        ? this.#tiles(questions[0])
        : [
            h("p", {}, tr("Check that each name was understood.")),
            h(
              "div.web-names",
              {},
              questions.map((question, at) => this.#list(question, at)),
            ),
          ],
      this.#form.draw({ subject: false, count: questions.length === 1 }),
      h(
        "div.row.web-actions",
        {},
        h("button.button.primary", { disabled: !this.#answers.some(Boolean) }, this.#fetcher.action),
        h("button.button", { type: "button", onclick: () => this.#back() }, tr("Back")),
      ),
    );
  }

  /** @param {SourceQuestion} question */
  #tiles({ title, options }) {
    const tiles = options.map(({ value, label, hint }) => {
      const checked = value === this.#answers[0];
      return h(
        "label.choice",
        { key: value },
        h("input", { type: "radio", name: "answer", checked, onchange: () => this.#choose(0, value) }),
        h("strong", { dir: "auto" }, label),
        hint && h("span.hint", { dir: "auto" }, hint),
      );
    });
    return h("fieldset", {}, h("legend", {}, title), h("div.choices", {}, tiles));
  }

  /**
   * @param {SourceQuestion} question
   * @param {number} at
   */
  #list({ title, options }, at) {
    const id = `web-answer-${at}`;
    /** @type {[string, string][]} */
    const worded = options.map(({ value, label, hint }) => [value, hint ? `${label} (${hint})` : label]);
    return h(
      "div.field",
      { key: at },
      h("label", { for: id, dir: "auto" }, title),
      select({ id }, worded, this.#answers[at], (value) => this.#choose(at, value)),
    );
  }

  /**
   * @param {number} at
   * @param {string} value
   */
  #choose(at, value) {
    this.#answers[at] = value;
    this.#draw();
  }
}

/** @param {() => unknown} work */
function submitting(work) {
  return (/** @type {Event} */ event) => {
    event.preventDefault();
    work();
  };
}
