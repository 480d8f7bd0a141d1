// One page of the PDF that the present choices would make, drawn by the same renderer.

import { Refusal } from "../api.js";
import { h, icon } from "../dom.js";
import { tr } from "../i18n.js";
import { form } from "./print-choices.js";
import { problemNote } from "./progress.js";

/**
 * @import {PrintRequest, SheetView} from "../schema.js"
 * @import {Studio} from "../studio/studio.js"
 */

const BAD_REQUEST = 400;

export class SheetPreview {
  /** @type {(SheetView & {page: number, approvals: string}) | null} */
  #shown = null;
  /** @type {Refusal | null} */
  #refusal = null;
  #page = 1;
  #subject = "";
  #requested = "";
  #fetching = false;

  /**
   * @param {Studio} studio
   * @param {PrintRequest} order
   * @param {object} about
   * @param {boolean} about.standsIn Whether the sheet only shows the cards of an export.
   * @param {string} about.approvals Changes when the approved cards of an approved-only order do.
   */
  draw(studio, order, { standsIn, approvals }) {
    this.#fetch(studio, order, approvals);
    const refusal = this.#fetching ? null : this.#refusal;
    const shown = this.#shown?.approvals === approvals ? this.#shown : null;
    const retry = () => {
      this.expire();
      studio.redraw();
    };
    return h(
      "section.sheet-stage.felt",
      { "aria-label": tr("Preview"), "aria-busy": this.#fetching && "true" },
      h(
        "div.sheet-holder",
        {},
        shown &&
          h("img.sheet", {
            src: `data:image/webp;base64,${shown.image}`,
            alt: tr("Page {page}, as it will print", { page: shown.page }),
          }),
        !shown && !refusal && h("p.sheet.blank", {}, tr("Laying out the cards…")),
        refusal && problemNote(refusal.message, refusal.problems[0], form),
        refusal && refusal.status !== BAD_REQUEST && h("button.button", { onclick: retry }, tr("Try again")),
      ),
      shown && [
        h(
          "div.row.centred",
          {},
          this.#pageButton(studio, -1, "previous", tr("Previous page")),
          h(
            "p.sheet-count",
            { role: "status" },
            tr("Page {page} of {pages}", { page: shown.page, pages: shown.pages }),
          ),
          this.#pageButton(studio, 1, "next", tr("Next page")),
        ),
        h("p.soft.small", {}, standsIn ? tr("These are the cards that it will hold.") : shown.instruction),
        shown.problems.map(({ message, fix }) =>
          h("p.note", {}, icon("warning"), h("span", {}, message, " ", form.fixButton(fix))),
        ),
      ],
    );
  }

  /** The next drawing asks for it again. */
  expire() {
    this.#requested = "";
  }

  /**
   * @param {Studio} studio
   * @param {number} step
   * @param {string} symbol
   * @param {string} label
   */
  #pageButton(studio, step, symbol, label) {
    const page = this.#page + step;
    const exists = page >= 1 && page <= (this.#shown?.pages ?? 0);
    const onclick = () => {
      if (exists) this.#page = page;
      studio.redraw();
    };
    const props = { key: symbol, "aria-label": label, "aria-disabled": !exists && "true", onclick };
    return h("button.button.round", props, icon(symbol));
  }

  /**
   * One at a time: the redraw that follows an answer asks for whatever is wanted by then.
   * @param {Studio} studio
   * @param {PrintRequest} order
   * @param {string} approvals
   */
  async #fetch(studio, order, approvals) {
    const subject = JSON.stringify([order, studio.draft.revision, approvals]);
    if (subject !== this.#subject) this.#page = 1;
    this.#subject = subject;
    const page = this.#page;
    if (this.#fetching || this.#requested === subject + page) return;
    this.#requested = subject + page;
    this.#fetching = true;
    try {
      this.#shown = { ...(await studio.ask("POST", "/sheet", { order, page })), page, approvals };
      this.#refusal = null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#shown = null;
      this.#refusal = error;
    } finally {
      this.#fetching = false;
      studio.redraw();
    }
  }
}
