// Why something has not been saved, and what can be done about it.

import { h, icon } from "../dom.js";
import { tr, trn } from "../i18n.js";
import { iconButton } from "./controls.js";

/**
 * @import {Clash} from "../schema.js"
 * @import {Saving} from "./saving.js"
 * @import {Studio} from "./studio.js"
 */

const FEW_CLASHES = 3;
const SERVER_FAULT = 500;

/**
 * None of it takes the focus, so a key that was meant for the table never answers it.
 * @param {Studio} studio
 * @param {boolean} besideField Whether the open tab shows the refusal beside its field.
 */
export function saveNotices(studio, besideField) {
  const { saving } = studio;
  return h(
    "div.save-notices",
    { "aria-live": "assertive" },
    saving.clashes.length > 0 && clashes(saving),
    saving.lockedOut ? lockedOut(studio) : failure(saving),
    !besideField && refusal(studio),
  );
}

/** @param {Saving} saving */
function failure(saving) {
  if (!saving.failure) return null;
  const { message, status } = saving.failure;
  const kept = tr("Your changes are kept in this browser, and will be saved as soon as possible.");
  return h(
    "div.save-failure.note.bad",
    {},
    h("p", {}, `${message} ${kept}`),
    h("button.button.small", { key: "retry", onclick: () => saving.retryNow() }, tr("Try now")),
    status === SERVER_FAULT &&
      h("button.button.small", { onclick: () => saving.discardFirst() }, tr("Discard the change that fails")),
  );
}

/** @param {Studio} studio */
function lockedOut({ draft: { columns, rows } }) {
  const lines = [
    columns.map(({ header }) => header),
    ...rows.map(({ cells }) => columns.map(({ id }) => cells[id])),
  ];
  const value = lines.map((line) => line.join("\t")).join("\n");
  return h(
    "div.locked-out.note.bad",
    {},
    h("p", {}, tr("This deck has been deleted, or has a new edit link. Changes made here cannot be saved.")),
    h(
      "label",
      { for: "rescued" },
      tr("To keep your cards, copy these cells and paste them into a new deck."),
    ),
    h("textarea.input", { id: "rescued", readonly: true, rows: 3, wrap: "off", value }),
    h("a.button.small", { href: "/studio", target: "_blank" }, tr("Start a new deck")),
  );
}

/** @param {Studio} studio */
function refusal({ saving, redraw }) {
  const dismiss = () => {
    saving.refusal = null;
    redraw();
  };
  return (
    saving.refusal &&
    h(
      "div.save-refusal.note.bad",
      {},
      h("p", {}, h("strong", {}, tr("That change was not made.")), " ", saving.refusal.message),
      iconButton(icon("close"), tr("Dismiss"), dismiss),
    )
  );
}

/** @param {Saving} saving */
function clashes(saving) {
  const title = tr("Changed in two places");
  const all = (/** @type {"mine" | "theirs"} */ side, /** @type {string} */ label) =>
    h("button.button.small", { onclick: () => saving.answer(saving.clashes, side) }, label);
  const explanation = trn(
    "Somebody else, or another tab, has also changed this. Choose which to keep.",
    "Somebody else, or another tab, has also changed these {count} things. Choose which to keep for each.",
    saving.clashes.length,
  );
  return h(
    "section.clashes",
    { role: "dialog", "aria-label": title },
    h("h2", {}, title),
    h("p.soft", {}, explanation),
    h(
      "ul",
      {},
      saving.clashes.map((each) => clash(saving, each)),
    ),
    saving.clashes.length > FEW_CLASHES &&
      h("div.row", {}, all("mine", tr("Keep all of mine")), all("theirs", tr("Keep all of theirs"))),
  );
}

/**
 * One that has been answered stays where it is, so that a double tap cannot answer the next.
 * @param {Saving} saving
 * @param {Clash} one
 */
function clash(saving, one) {
  const choice = (/** @type {"mine" | "theirs"} */ side, /** @type {string} */ label) =>
    h(
      "button.clash-side",
      {
        "aria-pressed": String(saving.queue[0].answers[one.id] === side),
        onclick: () => saving.answer([one], side),
      },
      h("span.hint", {}, label),
      h("strong", { dir: "auto" }, one[side]),
    );
  return h(
    "li",
    { key: one.id },
    h(
      "div.clash",
      { role: "group", "aria-label": one.what },
      h("span.clash-name", { dir: "auto" }, one.what),
      choice("mine", tr("Keep mine")),
      choice("theirs", tr("Keep theirs")),
    ),
  );
}
