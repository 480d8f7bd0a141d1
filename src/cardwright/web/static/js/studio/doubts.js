// Showing what is in doubt about how a file was read, each with a control that reads it again.

import { api, Refusal } from "../api.js";
import { h, icon, render } from "../dom.js";
import { answerTo, openDialog } from "../feedback.js";
import { listing, tr, trn } from "../i18n.js";
import { select } from "../select.js";

/**
 * @import {ProblemView, StartedDeck} from "../schema.js"
 * @typedef {Record<string, string>} Choices The form fields that say how to read a file.
 */

/** @type {Record<string, string>} */
const LABELS = {
  sheet: tr("Sheet"),
  encoding: tr("Encoding"),
  separator: tr("Cells are separated by"),
  cards_in: tr("In the file"),
  header_row: tr("Row with the headers"),
  last_row: tr("Row with the last card"),
};
/** @type {Record<string, string>} */
export const VALUE_NAMES = {
  ",": tr("Commas"),
  ";": tr("Semicolons"),
  "\t": tr("Tabs"),
  "|": tr("Vertical bars"),
  " ": tr("Spaces"),
  rows: tr("Cards are rows"),
  columns: tr("Cards are columns"),
};
const MOST_MESSAGES = 3;

/**
 * @param {ProblemView} problem
 * @returns {string} The form field that would fix it, or nothing.
 */
export function fieldFor({ fix }) {
  const [section, key] = fix?.setting ?? [];
  return section === "table" && key in LABELS && (key !== "sheet" || fix?.values.length) ? key : "";
}

/**
 * @param {string} file Its name.
 * @param {{deck: StartedDeck | null, problems: ProblemView[], choices: Choices}} first No deck if it was refused.
 * @param {(choices: Choices) => Promise<StartedDeck>} readAgain
 * @returns {Promise<StartedDeck | null>} The last that was read.
 */
export async function settleDoubts(file, first, readAgain) {
  let { deck, problems, choices } = first;
  /** The controls show these while a reading is under way, and those in force if it fails. */
  let wanted = choices;
  let failure = "";
  let lastReading = Promise.resolve();
  /** @type {Map<string, ProblemView>} A control stays after it has settled its doubt, to be changed back. */
  const controls = new Map();
  const encodings = await api("GET", "/api/decks/start/encodings").catch(() => ({}));
  const dialog = openDialog(tr("Check how {file} was read", { file }), h("form.stack", { method: "dialog" }));
  dialog.classList.add("grows-upwards");

  /** @type {(field: string, value: string) => void} */
  const choose = (field, value) => {
    if (value === (wanted[field] ?? "")) return;
    const asked = { ...wanted, [field]: value };
    wanted = asked;
    draw();
    lastReading = lastReading.then(async () => {
      if (wanted !== asked) return;
      try {
        deck = await readAgain(asked);
        [problems, choices, failure] = [deck.doubts, asked, ""];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        failure = error.message;
        if (wanted === asked) wanted = choices;
      }
      draw();
    });
  };

  function draw() {
    for (const problem of problems) {
      const field = fieldFor(problem);
      if (field && !controls.has(field) && !(field === "sheet" && deck)) controls.set(field, problem);
    }
    const fields = [...controls].map(([field, problem]) =>
      h(
        "div.field",
        { key: field },
        problems
          .filter((each) => fieldFor(each) === field)
          .slice(0, MOST_MESSAGES)
          .map(({ row, message }) =>
            h("p.note", {}, icon("warning"), row ? tr("Row {row}: {message}", { row, message }) : message),
          ),
        h("label", { for: `read-${field}` }, LABELS[field]),
        control(field, problem, wanted[field] ?? "", encodings, (value) => choose(field, value)),
      ),
    );
    render(
      /** @type {Element} */ (dialog.lastChild),
      fields,
      failure && h("p.note.bad", { role: "alert" }, failure),
      h(
        "p.first-names",
        { role: "status", dir: "auto" },
        wanted === choices ? summary(deck) : tr("Reading it again…"),
      ),
      h("div.row", {}, h("button.button.primary", {}, deck ? tr("Use these cards") : tr("Cancel"))),
    );
  }

  draw();
  await answerTo(dialog);
  await lastReading;
  return deck;
}

/** @param {StartedDeck | null} deck */
function summary(deck) {
  if (!deck) return "";
  const { cards, first_names: names } = deck;
  const more = cards > names.length ? [trn("{count} more", "{count} more", cards - names.length)] : [];
  return trn("It makes {count} card: {names}.", "It makes {count} cards: {names}.", cards, {
    names: listing([...names, ...more]),
  });
}

/**
 * @param {string} field
 * @param {ProblemView} problem The first that asked for it.
 * @param {string} value Empty while it is left to the guess.
 * @param {Record<string, string>} encodings
 * @param {(value: string) => void} choose
 */
function control(field, problem, value, encodings, choose) {
  const id = `read-${field}`;
  if (field.endsWith("_row")) {
    const onchange = (/** @type {Event} */ { target }) => {
      const input = /** @type {HTMLInputElement} */ (target);
      if (input.reportValidity()) choose(input.value);
    };
    const min = field === "header_row" ? 0 : 1;
    return h("input.input", { id, type: "number", min, placeholder: tr("Automatic"), value, onchange });
  }
  const names = field === "encoding" ? encodings : field === "sheet" ? {} : VALUE_NAMES;
  const values = (problem.fix?.values ?? []).map(String);
  const options = values.map((each) => /** @type {const} */ ([each, names[each] ?? each]));
  const guess =
    problem.code === "guessed-encoding" && values.find((each) => each === problem.arguments.encoding);
  return select({ id }, guess ? options : [["", tr("Automatic")], ...options], value || guess || "", choose);
}
