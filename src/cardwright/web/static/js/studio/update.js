// Showing what a newer spreadsheet or a site would change, and making the changes that are ticked.

import { Refusal } from "../api.js";
import { h, render } from "../dom.js";
import { answerTo, attempt, openDialog, toast } from "../feedback.js";
import { COLON, tr, trn } from "../i18n.js";
import { select } from "../select.js";
import { asForm, showFailures, waitFor } from "./files.js";

/** @import {Difference} from "../schema.js" */
/** @import {Studio} from "./studio.js" */
/** @typedef {{rows: Record<string, string>, columns: Record<string, string>}} Pairs */

const KINDS = {
  column: tr("New column"),
  added: tr("New card"),
  changed: tr("Changed"),
  layouts: tr("Layouts"),
};
const FILE_WORDS = {
  removed: tr("Not in the file: remove"),
  picture: tr("The file has a new picture."),
  take: tr("Take the file's values"),
  differs: (/** @type {number} */ cards) =>
    trn(
      "The file differs from what you typed on {count} card.",
      "The file differs from what you typed on {count} cards.",
      cards,
    ),
};
export const SITE_WORDS = {
  removed: tr("No longer at the site: remove"),
  picture: tr("The site has a new picture."),
  take: tr("Take the site's values"),
  differs: (/** @type {number} */ cards) =>
    trn(
      "The site differs from what you typed on {count} card.",
      "The site differs from what you typed on {count} cards.",
      cards,
    ),
};
const CAUTIONS = {
  corrected: tr("Undoes your correction"),
  picture: tr("Replaces your picture"),
  own: tr("You made this card"),
  design: tr("Replaces your design"),
  approved: tr("Needs approving again"),
  withdrew: tr("They withdrew"),
};
/** Those that need a decision come first. */
const ORDER = ["withdrew", "corrected", "approved", "design", null, "picture", "own"];

/**
 * @param {Studio} studio
 * @param {File} file
 */
export async function offerUpdate(studio, file) {
  await studio.settled();
  /** @param {Pairs} same */
  const compare = (same) => {
    const form = asForm(file);
    form.set("same", JSON.stringify(same));
    return studio.ask("POST", "/draft/differences", form);
  };
  const update = new Update(compare, FILE_WORDS);
  try {
    await waitFor(tr("Reading {file}", { file: file.name }), () => update.pair({ rows: {}, columns: {} }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return showFailures(tr("The deck has not been changed"), [error.message]);
  }
  if (update.found.length === 0)
    return toast(tr("{file} has nothing new for the deck.", { file: file.name }));
  await update.offer(studio, tr("Changes in {file}", { file: file.name }));
}

export class Update {
  /** @type {Difference[]} In the order in which their edits are made. */
  found = [];
  /** @type {Pairs} What the user has said is the deck's own under another name. */
  #same = { rows: {}, columns: {} };
  /** @type {Map<string, boolean>} The user's own ticks, which outlast a new comparison. */
  #ticks = new Map();
  /** @type {Element | null} */
  #form = null;
  #comparing = false;
  #failure = "";
  #compare;
  #words;
  #warnings;
  #isOptional;

  /**
   * @param {(same: Pairs) => Promise<Difference[]>} compare
   * @param {typeof FILE_WORDS} words
   * @param {{warnings?: string[], isOptional?: (kind: string) => boolean}} more An optional kind starts unticked.
   */
  constructor(compare, words, { warnings = [], isOptional = () => false } = {}) {
    this.#compare = compare;
    this.#words = words;
    this.#warnings = warnings;
    this.#isOptional = isOptional;
  }

  /** @param {Pairs} same */
  async pair(same) {
    this.found = await this.#compare(same);
    this.#same = same;
  }

  /** @param {Difference} change */
  isTicked(change) {
    const isSafe = !change.caution || change.caution === "approved";
    return this.#ticks.get(keyOf(change)) ?? (isSafe && !this.#isOptional(change.kind));
  }

  /**
   * @param {Studio} studio
   * @param {string} title
   * @param {() => Difference["edits"]} closing The edits that follow those that are ticked.
   */
  async offer(studio, title, closing = () => []) {
    const dialog = openDialog(title, h("form.stack", { method: "dialog" }));
    this.#form = /** @type {Element} */ (dialog.lastChild);
    this.#draw();
    if ((await answerTo(dialog)) !== "yes") return;
    const edits = this.found.filter((each) => this.isTicked(each)).flatMap((each) => each.edits);
    if (edits.length > 0 && (await studio.edit(...edits, ...closing())))
      toast(tr("The deck is updated. Undo takes it all back."));
  }

  /**
   * @param {Difference[]} changes
   * @param {boolean} ticked
   */
  #tick(changes, ticked) {
    for (const change of changes) this.#ticks.set(keyOf(change), ticked);
    this.#draw();
  }

  /** @param {Pairs} same */
  async #compareAgain(same) {
    [this.#comparing, this.#failure] = [true, ""];
    this.#draw();
    await attempt(
      () => this.pair(same),
      (reason) => {
        this.#failure = reason;
      },
    );
    this.#comparing = false;
    this.#draw();
  }

  #draw() {
    if (!this.#form) return;
    const place = (/** @type {Difference} */ { caution }) => ORDER.indexOf(caution ?? null);
    const listed = this.found.toSorted((a, b) => place(a) - place(b));
    const ticked = this.found.filter((each) => this.isTicked(each)).length;
    render(
      this.#form,
      h("p.soft", {}, tr("Only the changes that are ticked will be made. Your own work stays.")),
      this.#notes(),
      h(
        "ul.differences",
        { tabindex: 0, "aria-label": tr("Changes"), "aria-busy": this.#comparing && "true" },
        listed.map((each) => this.#item(each)),
      ),
      h(
        "div.row",
        {},
        h(
          "button.button.primary",
          { value: "yes", disabled: ticked === 0 || this.#comparing },
          tr("Update the deck"),
        ),
        h("button.button", {}, tr("Cancel")),
        h(
          "span.soft.small",
          { role: "status" },
          trn("{count} change is ticked.", "{count} changes are ticked.", ticked),
        ),
      ),
    );
  }

  #notes() {
    const approved = this.found.filter((each) => each.caution === "approved" && this.isTicked(each));
    const cards = new Set(approved.map((each) => each.row).filter(Boolean)).size;
    const corrected = this.found.filter((each) => each.caution === "corrected" && !this.isTicked(each));
    const paired = Object.keys(this.#same.rows).length + Object.keys(this.#same.columns).length;
    return [
      this.#failure && h("p.note.bad", { key: "failure", role: "alert" }, this.#failure),
      this.#warnings.length > 0 &&
        h("p.note.web-warnings", { key: "warnings", tabindex: 0 }, this.#warnings.join("\n")),
      approved.length > 0 &&
        note(
          "approved",
          approved.some((each) => each.kind === "column")
            ? tr("A change to a column would end every member's approval.")
            : trn(
                "{count} approved card would need approving again.",
                "{count} approved cards would need approving again.",
                cards,
              ),
          tr("Leave those as they are"),
          () => this.#tick(approved, false),
        ),
      corrected.length > 1 &&
        note("corrected", this.#words.differs(corrected.length), this.#words.take, () =>
          this.#tick(corrected, true),
        ),
      paired > 0 &&
        note(
          "paired",
          trn(
            "You have matched {count} new name to an old one.",
            "You have matched {count} new names to old ones.",
            paired,
          ),
          tr("Undo the matching"),
          () => this.#compareAgain({ rows: {}, columns: {} }),
        ),
    ];
  }

  /** @param {Difference} change */
  #item(change) {
    const { kind, name, caution, cells = [] } = change;
    const isRenamed = kind === "column" && cells.length > 0;
    const onchange = (/** @type {Event} */ { target }) =>
      this.#tick([change], /** @type {HTMLInputElement} */ (target).checked);
    const title = h(
      "span",
      {},
      h("strong", { dir: "auto" }, name || tr("A card with no name")),
      " ",
      h(
        `span.tag.${isRenamed || kind === "layouts" ? "changed" : kind === "column" ? "added" : kind}`,
        {},
        isRenamed ? tr("Renamed column") : { ...KINDS, removed: this.#words.removed }[kind],
      ),
      caution && [" ", h("span.tag.removed", {}, CAUTIONS[caution])],
    );
    const details = cells.map(([label, was, now]) =>
      h(
        "span.hint",
        {},
        !isRenamed && label + COLON,
        was && [h("del", {}, was), " → "],
        h("ins", {}, now || tr("empty")),
      ),
    );
    const box = h("input", { type: "checkbox", checked: this.isTicked(change), onchange });
    const picture = change.picture && h("span.hint", {}, this.#words.picture);
    return h(
      "li",
      { key: keyOf(change) },
      h("label.choice", {}, box, title, details, picture),
      this.#sameAs(change),
    );
  }

  /** @param {Difference} change */
  #sameAs({ kind, name, row, column = "", candidates = [] }) {
    if (candidates.length === 0) return null;
    const [side, id] =
      kind === "column" ? /** @type {const} */ (["columns", column]) : /** @type {const} */ (["rows", row]);
    /** @type {[string, string][]} */
    const options = candidates.map((each) => [each.id, tr("It is {name}, renamed", { name: each.name })]);
    const label = tr("Is {name} new, or renamed?", { name });
    return select(
      { "aria-label": label, disabled: this.#comparing },
      [["", tr("It is new")], ...options],
      "",
      (ours) => this.#compareAgain({ ...this.#same, [side]: { ...this.#same[side], [id]: ours } }),
    );
  }
}

/** @param {Difference} change */
function keyOf({ kind, row, column, caution, picture }) {
  return [kind, row, column, caution, picture].join(" ");
}

/**
 * @param {string} key
 * @param {string} text
 * @param {string} action
 * @param {() => unknown} onclick
 */
function note(key, text, action, onclick) {
  return h(
    "div.note.row.apart",
    { key },
    text,
    h("button.button.small", { type: "button", onclick }, action),
  );
}
